//! Saving an encounter, and checking one that comes back.

use ysgarth_combat::Area;
use ysgarth_core::{Characteristic, Characteristics, Key};
use ysgarth_data::{DataError, Format, MAX_NUMBER, Rulebook};
use ysgarth_magic::Casting;

use super::{
    Combatant, Deed, Encounter, Phase, Question, Refusal, TurnOrder, Work, script::Answers,
};
use crate::{Error, Stats, error::At};

/// The most weapons, spells or lasting effects that one combatant may have.
const MAX_ITEMS: usize = 1000;

/// The most weapons and spells of all combatants together, so that a save fits in a file.
const MAX_ITEMS_IN_ALL: usize = 50_000;

pub(super) fn editions(book: &Rulebook) -> impl Iterator<Item = String> {
    book.packs().iter().map(|pack| match &pack.edition {
        Some(edition) => format!("{}@{edition}", pack.name),
        None => pack.name.clone(),
    })
}

impl Encounter {
    /// The encounter format and its versions.
    pub const FORMAT: Format = Format { name: "encounter", oldest: 1, newest: 1 };

    /// Reads a saved encounter.
    ///
    /// # Errors
    /// If the version is out of range, the rulebook is not the one that it began with, or the
    /// state is not one that an encounter can be in.
    pub fn from_json(book: &Rulebook, text: &str) -> Result<Self, Error> {
        let encounter: Self = Self::FORMAT.read(text)?;
        encounter.check(book).map(|()| encounter)
    }

    /// Writes the encounter, on one line.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an encounter has only text for keys")
    }

    /// Makes the checks of [`Encounter::from_json`], for a state that was deserialised some other
    /// way.
    ///
    /// # Errors
    /// The first check that fails.
    pub fn check(&self, book: &Rulebook) -> Result<(), Error> {
        Self::FORMAT.check(self.version).at("version")?;
        self.check_rulebook(book)?;
        at_most(self.combatants.len(), "combatants", Self::MAX_COMBATANTS)?;
        check_room(self.combatants.iter()).at("combatants")?;
        for (at, it) in self.combatants.iter().enumerate() {
            it.check(book).map_err(|error| error.at(&format!("combatants[{at}]")))?;
        }
        holds(self.combatants.is_sorted_by(|a, b| a.id < b.id), "combatants")?;
        holds(self.now.of > 0 && self.now.tick <= self.now.of, "now")?;
        DataError::bound(self.revision, 0, u32::MAX / 2).at("revision")?;
        DataError::bound(self.round, 0, u32::MAX / 2).at("round")?;

        let acting = self.acting.as_ref().and_then(|id| self.combatant(id));
        let settled = self.answers == Answers::default()
            && self.landing.is_empty()
            && !self.combatants.iter().any(Combatant::is_due);
        let fits = match self.phase {
            Phase::Resolve => self.inquire(book, false).0 != Question::Idle {},
            Phase::Act => settled && acting.is_some_and(|it| it.can_declare(self)),
            Phase::Turn => settled && self.order == TurnOrder::Host,
            Phase::Calm | Phase::Idle => settled,
        };
        holds(fits && self.acting.is_some() == (self.phase == Phase::Act), "phase")
    }

    pub(super) fn check_rulebook(&self, book: &Rulebook) -> Result<(), Error> {
        if !editions(book).eq(self.packs.iter().map(String::as_str)) {
            let loaded = editions(book).collect::<Vec<_>>().join(", ");
            return Err(Refusal::OtherPacks { saved: self.packs.join(", "), loaded }).at("packs");
        }
        if self.rulings != *book.rulings() {
            return Err(Refusal::OtherRulings).at("rulings");
        }
        Ok(())
    }
}

impl Combatant {
    pub(super) fn check(&self, book: &Rulebook) -> Result<(), Error> {
        check_id(&self.id).at("id")?;
        self.stats.check(book).at("stats")?;
        let (activity, wounds) = (&self.activity, &self.condition.wounds);
        at_most(self.condition.effects.len(), "effects", MAX_ITEMS).at("condition")?;
        holds(
            wounds.severed.len() <= Area::ALL.len()
                && !wounds.severed.iter().any(|it| it.is_vital()),
            "condition.wounds.severed",
        )?;
        let carried = |key: &Key| self.stats.weapons.get(key).is_some_and(|it| it.is_carried());
        let once = |(at, key)| carried(key) && !self.dropped[..at].contains(key);
        holds(self.dropped.iter().enumerate().all(once), "dropped")?;
        DataError::bound(activity.ap.0, 0, MAX_NUMBER).at("activity.ap")?;
        holds(activity.ongoing.len() <= book.actions().iter().len(), "activity.ongoing")?;
        let working = activity.doing.as_ref().is_some_and(|it| it.deed == Deed::Work);
        let task_fits = activity.task.as_ref().map_or(!working, |task| {
            let bounded = match &task.work {
                Work::Cast(it) => {
                    it.targets.len().max(it.spend.len()) <= Casting::MAX_LEVEL as usize
                }
                Work::Perform(_) => true,
            };
            bounded && (task.paid < task.total || working)
        });
        holds(task_fits, "activity.task")
    }
}

impl Stats {
    /// Makes the checks that a stat block must pass to join an encounter.
    ///
    /// # Errors
    /// The first number out of bounds, or spell that the rulebook lacks.
    pub fn check(&self, book: &Rulebook) -> Result<(), Error> {
        DataError::bound(self.ap.0, 0, MAX_NUMBER).at("ap")?;
        DataError::bound(self.hp.0, 1, MAX_NUMBER).at("hp")?;
        for one in Characteristic::ALL {
            DataError::bound(self.characteristics[one], 0, Characteristics::MAX)
                .at(one.key())
                .at("characteristics")?;
        }
        at_most(self.weapons.len(), "weapons", MAX_ITEMS)?;
        for (key, weapon) in &self.weapons {
            check_id(key).at("weapons")?;
            DataError::bound(weapon.ap.0, 1, MAX_NUMBER).at("ap").at(key).at("weapons")?;
        }
        at_most(self.magic.spells.len(), "spells", MAX_ITEMS).at("magic")?;
        for key in self.magic.spells.keys().filter(|key| book.spells().get(key).is_none()) {
            // A stat block holds keys, so another spelling is refused with the right one.
            let right = book.spells().find(key).at(key).at("magic.spells")?;
            let mut problem = ysgarth_data::Problem::new(DataError::UnknownName {
                kind: "spell",
                name: key.to_string(),
            });
            problem.suggestion = Some(right.key.clone());
            Err::<(), _>(problem).at(key).at("magic.spells")?;
        }
        Ok(())
    }
}

pub(super) fn check_room<'a>(all: impl Iterator<Item = &'a Combatant>) -> Result<(), DataError> {
    let items = all.map(|it| it.stats.weapons.len() + it.stats.magic.spells.len()).sum();
    DataError::at_most(items, "weapons and spells in the encounter", MAX_ITEMS_IN_ALL)
}

/// Hosts expand a dotted key into nested objects.
fn check_id(id: &Key) -> Result<(), Refusal> {
    let fits = (1..=Key::MAX_NAME).contains(&id.len()) && !id.contains('.');
    if fits { Ok(()) } else { Err(Refusal::BadId { id: id.clone() }) }
}

fn at_most(count: usize, what: &'static str, limit: usize) -> Result<(), Error> {
    DataError::at_most(count, what, limit).at(what)
}

fn holds(condition: bool, path: &str) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(Refusal::Inconsistent).at(path) }
}
