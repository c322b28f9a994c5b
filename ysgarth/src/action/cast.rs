//! A spell from a sheet.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Dice, Effort, Explain, Key, Odds, Rating};
use ysgarth_data::{Problem, Row, SpellEntry};
use ysgarth_magic::{
    Aspect, Cast, CastError, CastOutcome, Casting, Magnitude, Pool, Resistance, Spell,
};

use crate::{Action, ActionError, Error, Sheet, error::At, well_known::*};

/// What to cast.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CastRequest {
    /// The spell, with or without its discipline.
    pub spell: String,
    /// The Casting Level. 1 is the spell as listed.
    #[serde(default = "first_level")]
    #[schemars(range(min = 1, max = Casting::MAX_LEVEL))]
    pub level: u32,
    /// The effort spent on the rating.
    #[serde(default)]
    pub effort: Effort,
    /// The pool that pays.
    #[serde(default)]
    pub pool: Pool,
    /// The Casting skill, if not the best.
    #[serde(default)]
    pub casting: Option<String>,
    /// What the steps are spent on, in order. The last takes the rest.
    #[serde(default)]
    pub spend: Vec<Aspect>,
    /// The gamemaster's adjustment to the rating.
    #[serde(default)]
    pub modifier: i32,
    /// The gamemaster's adjustment to the mana.
    #[serde(default)]
    pub mp_adjustment: i32,
    /// The gamemaster's adjustment to the AP.
    #[serde(default)]
    pub ap_adjustment: i32,
}

pub(crate) fn first_level() -> u32 {
    1
}

impl CastRequest {
    /// The spell as listed, from the mage's pool.
    pub fn new(spell: impl Into<String>) -> Self {
        Self {
            spell: spell.into(),
            level: first_level(),
            effort: Effort::NORMAL,
            pool: Pool::Mage,
            casting: None,
            spend: Vec::new(),
            modifier: 0,
            mp_adjustment: 0,
            ap_adjustment: 0,
        }
    }
}

/// A spell that is ready to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellCast {
    key: Key,
    spell: Spell,
    cast: Cast,
    spend: Vec<Aspect>,
    aiming: Rating,
}

/// How a cast went, and what the spell does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpellOutcome {
    /// The spell's key.
    pub spell: Key,
    /// The roll and the costs. Their fields are serialised beside the others.
    #[serde(flatten)]
    pub cast: CastOutcome,
    /// Its range, duration and size with the steps spent, unless it failed.
    pub magnitude: Option<Magnitude>,
    /// How a target withstands it.
    pub resistance: Resistance,
    /// For a missile spell, the caster's rating to hit with it.
    pub aiming: Option<Rating>,
}

impl Sheet<'_> {
    /// Prepares a spell, with a full pool of mana (ruling `casting-facility`).
    ///
    /// ```
    /// use ysgarth::{Action, CastRequest, Character, Characteristics, Rulebook, Sheet, Tape};
    ///
    /// let book = Rulebook::standard();
    /// let mut mage = Character::new(Characteristics::all(13));
    /// let skills = [("spell-casting", 10), ("pyromancer", 8), ("pyromancer/flamepoint", 4)];
    /// mage.skills.extend(skills.map(|(key, levels)| (key.into(), levels)));
    ///
    /// // Casting 20 x 4 points / (Difficulty 2 x Casting Level 2).
    /// let request = CastRequest { level: 2, ..CastRequest::new("Flamepoint") };
    /// let cast = Sheet::new(&book, &mage)?.cast(&request, &mut ())?;
    /// let outcome = cast.roll(&mut Tape::new(&[20]), &mut ())?;
    /// assert_eq!((outcome.cast.rating.0, outcome.cast.mp.0), (20, 6));
    /// assert_eq!(outcome.magnitude.unwrap().effect.damage().0, 10);
    /// # Ok::<(), ysgarth::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the spell is unknown or unlearned, the level is out of range, or the mana is too little.
    pub fn cast(&self, request: &CastRequest, why: &mut impl Explain) -> Result<SpellCast, Error> {
        let (book, magic) = (self.book(), self.resolved.magic());
        let entry = self.find_spell(&request.spell).at("spell")?;
        let casting = match &request.casting {
            None => self.resolved.rating(self.resolved.best_within(CASTING), why),
            Some(name) => self.resolved.rating(&self.casting_skill(name).at("casting")?, why),
        };
        let (spell, &CastRequest { level, effort, modifier, ap_adjustment, .. }) =
            (entry.spell(), request);
        let listed = magic.plan(&entry.key, &spell, request.mp_adjustment);
        let plan = Casting { casting, level, effort, modifier, ap_adjustment, ..listed };
        let mana = request.pool.of(self.mage_mp, self.priest_mp);
        let cast = plan.prepare(mana, book.rulings(), why).map_err(|error| {
            let field = if error == CastError::NotLearned { "spell" } else { "level" };
            Error::from(error).at(field)
        })?;
        Ok(SpellCast {
            key: entry.key.clone(),
            spell,
            cast,
            spend: request.spend.clone(),
            aiming: magic.aiming,
        })
    }

    fn find_spell(&self, name: &str) -> Result<&Row<SpellEntry>, Problem> {
        let book = self.book();
        let path = name.split_once('/');
        let under_discipline =
            path.is_some_and(|(first, _)| book.disciplines().find(first).is_ok());
        let key = under_discipline.then(|| book.skill_key(name)).transpose()?;
        key.and_then(|key| book.spell_at(&key)).map_or_else(|| book.spells().find(name), Ok)
    }

    /// "Singing" is the Casting skill here, not the music.
    fn casting_skill(&self, name: &str) -> Result<Key, Error> {
        let below = self.resolved.skill_key(&format!("{CASTING}/{name}"));
        match below.or_else(|_| self.find_skill(name))? {
            skill if skill.is_within(CASTING) => Ok(skill),
            skill => Err(ActionError::NotACastingSkill { skill }.into()),
        }
    }
}

impl SpellCast {
    /// The spell's key.
    pub fn spell(&self) -> &Key {
        &self.key
    }

    /// The exact chance of each result of the casting roll.
    pub fn odds(&self) -> Odds<CastOutcome> {
        self.cast.odds()
    }
}

impl Action for SpellCast {
    type Outcome = SpellOutcome;

    fn roll<D: Dice<Stop: Into<Error>>>(
        &self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<SpellOutcome, Error> {
        let (cast, resistance) =
            (self.cast.roll(dice, why).map_err(Into::into)?, self.spell.resistance);
        Ok(SpellOutcome {
            spell: self.key.clone(),
            cast,
            magnitude: self.spell.magnitude(&cast, &self.spend),
            resistance,
            aiming: (resistance == Resistance::Missile).then_some(self.aiming),
        })
    }

    fn most_faces(&self) -> usize {
        1
    }
}
