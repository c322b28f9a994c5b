//! The arguments and results that only JavaScript needs.

use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ysgarth::{
    Action, Cause, Character, Encounter, Error, Key, Report, Rulebook, Rulings, Seeded, Sheet,
    Simulation, Stats, Step, Summary,
    data::{
        ActionEntry, ArmorEntry, DisciplineEntry, Map, RaceEntry, SkillEntry, SkillList,
        SpellEntry, Table, WeaponEntry,
    },
    encounter::{Event, Log, LogEntry, Prompt, Style, Tactics},
    rules::{Ask, Dice, DiceError},
};

/// A seed, which keeps all 64 bits by crossing as text when a JavaScript number cannot hold them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seed(pub(crate) u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;
        struct Digits;

        impl de::Visitor<'_> for Digits {
            type Value = Seed;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number below 2^53, or a bigint or digits below 2^64")
            }

            fn visit_u64<E: de::Error>(self, seed: u64) -> Result<Seed, E> {
                (seed <= MAX_SAFE_INTEGER).then_some(Seed(seed)).ok_or_else(|| self.refuse())
            }

            fn visit_str<E: de::Error>(self, digits: &str) -> Result<Seed, E> {
                digits.parse().map(Seed).map_err(|_| self.refuse())
            }
        }

        impl Digits {
            fn refuse<E: de::Error>(&self) -> E {
                E::invalid_value(de::Unexpected::Other("seed"), self)
            }
        }

        deserializer.deserialize_any(Digits)
    }
}

impl JsonSchema for Seed {
    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A seed from 0 to 2^64 - 1. Past 2^53 - 1, give a bigint or its digits.",
            "tsType": "number | bigint | string",
        })
    }
}

/// The dice for one action.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Rolling {
    /// The same seed always gives the same faces.
    Seed(Seed),
    /// The faces, in the order in which they are asked for: the actor's d100, the dodge's, the
    /// parry's, and on a hit two d10.
    Dice(Vec<u8>),
}

impl Rolling {
    pub(crate) fn report<A: Action>(
        &self,
        prepare: impl FnOnce(&mut Option<Vec<Step>>) -> Result<A, Error>,
    ) -> Result<Report<A::Outcome>, Error> {
        let mut why = Some(Vec::new());
        let action = prepare(&mut why)?;
        let why = why.unwrap_or_default();
        let (mut dice, mut faces) = match self {
            Self::Seed(seed) => (Some(Seeded::new(seed.0)), Vec::new()),
            Self::Dice(faces) => (None, faces.clone()),
        };
        // A seed only supplies the faces, so that the rules are compiled for one kind of dice.
        loop {
            let report = action.report_faces(&faces, why.clone());
            match (report.as_ref().map_err(|error| &*error[0].cause), &mut dice) {
                (Err(Cause::Dice(DiceError::NeedsRoll { ask })), Some(dice)) => {
                    let Ok(face) = dice.roll(Ask::one(ask.purpose, ask.die), &mut (), |face| face);
                    faces.push(face);
                }
                _ => return report,
            }
        }
    }
}

/// What a command did.
#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Applied {
    /// The encounter afterwards. Save it, and pass it to the next call.
    pub(crate) encounter: Encounter,
    /// What happened, secrets included. Give a player only `eventsFor` them.
    pub(crate) events: Vec<Event>,
    /// What is asked next, as the gamemaster sees it. A player's is in their view.
    pub(crate) prompt: Prompt,
    /// The command as a log keeps it, with the faces that were rolled for it.
    pub(crate) entry: LogEntry,
    /// The log with that entry added, if one was given.
    pub(crate) log: Option<Log>,
}

/// A run of fights between the same sides.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct SimulationRequest {
    /// Two or more sides.
    sides: Vec<Vec<Fighter>>,
    /// How many fights to run.
    fights: u32,
    /// The seed. Each fight's dice come from it and the fight's index.
    seed: Seed,
    /// The index of the first fight, for a run that is split over workers or frames.
    #[serde(default)]
    first: u32,
    /// Each side's tactics, in order. A side left over is balanced.
    #[serde(default)]
    tactics: Vec<Style>,
    /// The rounds after which a fight is a draw: by default, 100.
    #[serde(default)]
    max_rounds: Option<u32>,
}

/// One of a side.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum Fighter {
    /// A character file.
    Character(Box<Character>),
    /// A stat block.
    Stats(Box<Stats>),
}

impl Fighter {
    fn stats(self, book: &Rulebook) -> Result<Stats, Error> {
        match self {
            Self::Stats(stats) => Ok(*stats),
            Self::Character(character) => {
                let version = Character::FORMAT.check(character.version);
                version.map_err(|error| Error::from(error).at("character.version"))?;
                Ok(Sheet::new(book, &character).map_err(|error| error.at("character"))?.stats())
            }
        }
    }
}

impl SimulationRequest {
    pub(crate) fn run(self, book: &Rulebook) -> Result<Summary, Error> {
        let mut sides = Vec::new();
        for (at, fighters) in self.sides.into_iter().enumerate() {
            let mut side = Vec::new();
            for (place, fighter) in fighters.into_iter().enumerate() {
                side.push(
                    fighter.stats(book).map_err(|it| it.at(&format!("sides[{at}][{place}]")))?,
                );
            }
            sides.push(side);
        }
        if self.tactics.len() > sides.len() {
            let error = ysgarth::data::DataError::TooMany { what: "tactics", limit: sides.len() };
            return Err(Error::from(error).at("tactics"));
        }
        let simulation = Simulation::new(book, sides, self.seed.0)?
            .with_tactics(self.tactics.iter().map(|style| style as &dyn Tactics))
            .with_max_rounds(self.max_rounds.unwrap_or(Simulation::DEFAULT_ROUNDS))?;
        let first = u64::from(self.first);
        Ok(simulation.run(first..first + u64::from(self.fights))?.summary())
    }
}

/// A rulebook's tables, with its homebrew merged in. Each is by key.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Tables<'b> {
    /// The names of its packs, bottom first.
    packs: Vec<&'b str>,
    /// The rulings in force.
    rulings: &'b Rulings,
    /// The skills and disciplines, by path.
    #[schemars(with = "Map<Key, SkillEntry>")]
    skills: ByKey<'b, SkillEntry>,
    /// The magical disciplines.
    #[schemars(with = "Map<Key, DisciplineEntry>")]
    disciplines: ByKey<'b, DisciplineEntry>,
    /// The spells.
    #[schemars(with = "Map<Key, SpellEntry>")]
    spells: ByKey<'b, SpellEntry>,
    /// The weapons, shields and unarmed attacks.
    #[schemars(with = "Map<Key, WeaponEntry>")]
    weapons: ByKey<'b, WeaponEntry>,
    /// The types of armor.
    #[schemars(with = "Map<Key, ArmorEntry>")]
    armor: ByKey<'b, ArmorEntry>,
    /// The other things to spend AP on.
    #[schemars(with = "Map<Key, ActionEntry>")]
    actions: ByKey<'b, ActionEntry>,
    /// The races.
    #[schemars(with = "Map<Key, RaceEntry>")]
    races: ByKey<'b, RaceEntry>,
    /// The cultures.
    #[schemars(with = "Map<Key, SkillList>")]
    cultures: ByKey<'b, SkillList>,
    /// The professions.
    #[schemars(with = "Map<Key, SkillList>")]
    professions: ByKey<'b, SkillList>,
}

impl<'b> Tables<'b> {
    pub(crate) fn of(book: &'b Rulebook) -> Self {
        Self {
            packs: book.packs().iter().map(|pack| pack.name.as_str()).collect(),
            rulings: book.rulings(),
            skills: ByKey(book.skills()),
            disciplines: ByKey(book.disciplines()),
            spells: ByKey(book.spells()),
            weapons: ByKey(book.weapons()),
            armor: ByKey(book.armor()),
            actions: ByKey(book.actions()),
            races: ByKey(book.races()),
            cultures: ByKey(book.cultures()),
            professions: ByKey(book.professions()),
        }
    }
}

struct ByKey<'b, E>(&'b Table<E>);

impl<E: Serialize> Serialize for ByKey<'_, E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|row| (&row.key, &**row)))
    }
}

/// A section of the language file that has a template for each code.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Section {
    Step,
    Event,
    Prompt,
    Finding,
    Error,
}

impl Section {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Event => "event",
            Self::Prompt => "prompt",
            Self::Finding => "finding",
            Self::Error => "error",
        }
    }
}

/// A condition after rest.
#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Rested {
    /// The wounds, fatigue, mana and lasting spells afterwards.
    pub(crate) condition: ysgarth::encounter::Condition,
    /// What a countdown that ran out did.
    pub(crate) change: Option<ysgarth::combat::Change>,
    /// The steps behind the mana regained.
    pub(crate) why: Vec<Step>,
}

/// A skill's rating.
#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Rated {
    /// The rating.
    pub(crate) rating: ysgarth::Rating,
    /// The steps behind it.
    pub(crate) why: Vec<Step>,
}
