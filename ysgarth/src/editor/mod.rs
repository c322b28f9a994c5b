//! What a character builder asks and does, for new characters and those in play.

mod change;
mod progress;

use ysgarth_core::{Characteristics, Key, errors};
use ysgarth_data::{Character, Creation, Rulebook};

pub use change::{Edit, edit, obstacles};
pub use progress::{
    EntryProgress, GroupPoints, ListProgress, ParentPoints, Points, Progress, progress,
};

use crate::{
    audit::characteristic_budget, generate::least_scores, sheet::Resolved, well_known::HUMAN,
};

errors! {
    /// Why an edit is refused, or a character cannot be generated.
    pub enum BuildError {
        BreaksRule { finding: &'static str, reason: String } = "breaks-rule",
            "that would break a rule: {reason}";
        TooFewPoints { skill: Key, actual: u32, by: u32 } = "too-few-points",
            "{skill} has {actual} points, so {by} cannot be taken off";
        NoBudget = "no-budget", "free creation has no points to spend: choose standard or quick";
        NoneToChoose { kind: &'static str } = "none-to-choose", "the rulebook has no {kind}";
        CannotGenerate { culture: Key, profession: Key, reason: String } = "cannot-generate",
            "no legal {culture} {profession} was found under these packs; in the last try, {reason}";
    }
}

/// A character to start from. It breaks no rule, and has only the points that every character
/// must have: 9 in each characteristic, under the printed budgets. A free one has an average 13.
///
/// ```
/// use ysgarth::{Creation, Rulebook, audit, blank};
///
/// let book = Rulebook::standard();
/// let found = audit(&book, &blank(&book, Creation::Standard))?;
/// assert!(found.is_legal() && !found.is_finished());
/// # Ok::<(), ysgarth::Error>(())
/// ```
pub fn blank(book: &Rulebook, creation: Creation) -> Character {
    let human = book.races().get(HUMAN).map(|race| &**race);
    let scores = book.budget(creation).map_or(Characteristics::all(13), |budget| {
        least_scores(&characteristic_budget(budget, human))
    });
    Character { creation, ..Character::new(scores) }
}

/// Adds to a character's `packs` each one that its choices come from.
pub(crate) fn record_packs(it: &Resolved<'_>, character: &mut Character) {
    let book = it.book;
    let mut needed = vec![false; book.packs().len()];
    let mut need = |pack: Option<usize>| pack.into_iter().for_each(|pack| needed[pack] = true);
    need(it.race.filter(|_| character.race.is_some()).map(|row| row.pack));
    need(it.culture.map(|row| row.pack));
    need(it.profession.map(|row| row.pack));
    it.weapons.iter().for_each(|row| need(Some(row.pack)));
    it.worn.iter().for_each(|(_, armor)| need(armor.map(|row| row.pack)));
    for key in it.levels.keys().chain(it.own.keys()) {
        need(book.spell_at(key).map(|row| row.pack));
        need(
            book.tree().nearest(key).and_then(|it| book.skills().get(&it.key)).map(|row| row.pack),
        );
    }
    for (pack, needed) in book.packs().iter().zip(needed) {
        let is_pack = |name: &String| ysgarth_core::fold(name) == ysgarth_core::fold(&pack.name);
        if needed && !pack.is_bundled() && !character.packs.iter().any(is_pack) {
            character.packs.push(pack.name.clone());
        }
    }
}
