//! Changing a character, all or nothing.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::Key;
use ysgarth_data::{Character, DataError, Earned, Rulebook, Worn};

use super::{BuildError, record_packs};
use crate::{
    Error, Finding, FindingCode, Sheet, audit, audit::board::Board, error::At, sheet::Resolved,
};

/// One change to a character. A `skill` is a path in any spelling, or a name that only one skill
/// has. A spell needs its discipline in front only if it could go under two of the character's.
///
/// ```
/// let edit: ysgarth::Edit = ysgarth::data::from_json(r#"{ "raise": { "skill": "dagger" } }"#)?;
/// assert_eq!(edit, ysgarth::Edit::raise("dagger", 1));
/// # Ok::<(), ysgarth::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Edit {
    /// Adds Skill Points earned in play. From then on the lists no longer apply (ruling `in-play`).
    Award(Earned),
    /// Spends Skill Points on a primary skill, or passes points down to any other. It is refused
    /// if there are [`obstacles`].
    Raise {
        /// The skill or spell.
        skill: String,
        /// How many points. One if left out.
        #[serde(default = "one")]
        by: u32,
    },
    /// Takes points back, and with them whatever the skills below can no longer hold. The skills
    /// that come last in the file give way first.
    Lower {
        /// The skill or spell.
        skill: String,
        /// How many points. One if left out.
        #[serde(default = "one")]
        by: u32,
    },
    /// Declares a skill of the character's own, with no points yet (ruling `own-skills`).
    Declare {
        /// The primary or secondary skill that it goes under.
        under: String,
        /// Its name.
        name: String,
    },
    /// Chooses the culture, or none.
    Culture(Option<String>),
    /// Chooses the profession, or none.
    Profession(Option<String>),
    /// Chooses the race, or human.
    Race(Option<String>),
    /// Sets the weapons and shields carried.
    Weapons(Vec<String>),
    /// Sets the armor worn, or none.
    Armor(Option<Worn>),
}

fn one() -> u32 {
    1
}

impl Edit {
    /// An [`Edit::Raise`].
    pub fn raise(skill: impl Into<String>, by: u32) -> Self {
        Self::Raise { skill: skill.into(), by }
    }

    /// An [`Edit::Lower`].
    pub fn lower(skill: impl Into<String>, by: u32) -> Self {
        Self::Lower { skill: skill.into(), by }
    }
}

/// Makes one change (Purchasing Skills; Skill Contribution). Everything else stays as it was
/// typed, and `packs` gains any pack that the character now needs.
///
/// ```
/// use ysgarth::{Creation, Edit, Rulebook, blank, data::Earned, edit};
///
/// let book = Rulebook::standard();
/// let mut hero = blank(&book, Creation::Standard);
/// edit(&book, &mut hero, &Edit::Award(Earned { basic: 0, advanced: 5 }))?;
/// edit(&book, &mut hero, &Edit::raise("Edge Weapons", 10))?;
/// edit(&book, &mut hero, &Edit::raise("Dagger", 5))?;
/// assert_eq!(edit(&book, &mut hero, &Edit::raise("Dagger", 1)).unwrap_err().code(), "breaks-rule");
///
/// edit(&book, &mut hero, &Edit::lower("Edge Weapons", 4))?;
/// assert_eq!(hero.skills["edge-weapons/dagger"], 3);
/// # Ok::<(), ysgarth::Error>(())
/// ```
///
/// # Errors
/// If a name is unknown, a number is out of bounds, or a raise would break a rule. The character
/// is then unchanged.
pub fn edit(book: &Rulebook, character: &mut Character, edit: &Edit) -> Result<(), Error> {
    let mut changed = character.clone();
    match edit {
        Edit::Award(Earned { basic, advanced }) => {
            changed.earned.basic = changed.earned.basic.saturating_add(*basic);
            changed.earned.advanced = changed.earned.advanced.saturating_add(*advanced);
        }
        Edit::Raise { skill, by } => {
            if let Some(Finding { code, path, message, .. }) =
                raise(book, &mut changed, skill, *by)?.into_iter().next()
            {
                return Err(BuildError::BreaksRule { finding: code.key(), reason: message })
                    .at(&path);
            }
        }
        Edit::Lower { skill, by } => lower(book, &mut changed, skill, *by)?,
        Edit::Declare { under, name } => {
            let (it, parent) = find(book, character, under)?;
            let key = parent.child(&Key::from_name(name));
            if let Ok(key) = it.skill_key(&key) {
                return Err(DataError::DuplicateKey { key: key.to_string() }).at("ownSkills");
            }
            changed.own_skills.insert(key.to_string(), name.clone());
        }
        Edit::Culture(name) => changed.culture.clone_from(name),
        Edit::Profession(name) => changed.profession.clone_from(name),
        Edit::Race(name) => changed.race.clone_from(name),
        Edit::Weapons(names) => changed.weapons.clone_from(names),
        Edit::Armor(worn) => changed.armor.clone_from(worn),
    }
    record_packs(&Resolved::new(book, &changed)?, &mut changed);
    *character = changed;
    Ok(())
}

/// Why a skill cannot be raised by so many points: the violations that it would bring or make
/// worse. With none, it can.
///
/// ```
/// use ysgarth::{Creation, FindingCode, Rulebook, blank, obstacles};
///
/// let book = Rulebook::standard();
/// let mut scribe = blank(&book, Creation::Standard);
/// (scribe.culture, scribe.profession) = (Some("evarian".into()), Some("scribe".into()));
///
/// assert_eq!(obstacles(&book, &scribe, "Farming", 1)?, []);
/// assert_eq!(obstacles(&book, &scribe, "Axe Weapons", 1)?[0].code, FindingCode::OffList);
/// # Ok::<(), ysgarth::Error>(())
/// ```
///
/// # Errors
/// If the character has no sheet, or the name is not one skill's.
pub fn obstacles(
    book: &Rulebook,
    character: &Character,
    skill: &str,
    by: u32,
) -> Result<Vec<Finding>, Error> {
    raise(book, &mut character.clone(), skill, by)
}

fn raise(
    book: &Rulebook,
    character: &mut Character,
    skill: &str,
    by: u32,
) -> Result<Vec<Finding>, Error> {
    let ((it, key), before) = (find(book, character, skill)?, audit(book, character)?);
    if by == 0 {
        return Ok(Vec::new());
    }
    match it.levels.get_index_of(&key) {
        Some(at) => character.skills[at] = character.skills[at].saturating_add(by),
        None => drop(character.skills.insert(key.to_string(), by)),
    }
    let is_obstacle = |new: &Finding| {
        let concerns = |value: &str| new.values.get(value).and_then(|it| it.as_str()) == Some(&key);
        // More levels only ever ease the passing down of them.
        let eased = concerns("parent")
            || (concerns("skill")
                && matches!(
                    new.code,
                    FindingCode::PassedDownTooMany | FindingCode::TooFewChildren
                ));
        let is_old = |old: &Finding| {
            (old.code, &old.path) == (new.code, &new.path) && old.number("by") >= new.number("by")
        };
        !eased && (concerns("skill") || !before.violations().any(is_old))
    };
    Ok(audit(book, character)?.violations().filter(|it| is_obstacle(it)).cloned().collect())
}

fn lower(book: &Rulebook, character: &mut Character, skill: &str, by: u32) -> Result<(), Error> {
    let (it, key) = find(book, character, skill)?;
    let mut board = Board::new(&it);
    let node = board.add(&key);
    let (mut points, actual) = (board.points.clone(), board.points[node]);
    points[node] = actual
        .checked_sub(by)
        .ok_or(BuildError::TooFewPoints { skill: key, actual, by })
        .at("skill")?;
    trim(&board, &mut points, node);

    let mut keys = it.levels.keys();
    character.skills.retain(|_, number| {
        let kept = keys.next().and_then(|key| board.find(key)).map_or(*number, |node| points[node]);
        std::mem::replace(number, kept) == 0 || kept > 0
    });
    Ok(())
}

/// Takes back from the skills under a node until its contribution is legal.
fn trim(board: &Board<'_>, points: &mut [u32], node: usize) {
    let (children, cap) = (&board.nodes[node].children, board.contribution(points, node).cap());
    children.iter().for_each(|child| points[*child] = points[*child].min(cap));
    // Each child keeps one point for as long as it can, which keeps the spread legal.
    for floor in [1, 0] {
        for &child in children.iter().rev() {
            let given = board.contribution(points, node);
            let unreached = given.takers_needed().saturating_sub(given.takers());
            let excess = (given.passed() + unreached).saturating_sub(given.levels());
            points[child] -= excess.min(points[child].saturating_sub(floor));
        }
    }
    for &child in children {
        if points[child] < board.points[child] {
            trim(board, points, child);
        }
    }
}

fn find<'b>(
    book: &'b Rulebook,
    character: &Character,
    skill: &str,
) -> Result<(Resolved<'b>, Key), Error> {
    let sheet = Sheet::new(book, character)?;
    let key =
        sheet.find_skill(skill).or_else(|error| find_spell(&sheet, skill).unwrap_or(Err(error)));
    Ok((sheet.resolved, key.at("skill")?))
}

/// A spell goes where the character has it already, or else under its only discipline.
fn find_spell(sheet: &Sheet<'_>, name: &str) -> Option<Result<Key, Error>> {
    let (book, levels) = (sheet.book(), sheet.levels());
    let spell = book.spells().find(name).ok()?;
    let disciplines = book.disciplines().iter().filter(|it| spell.is_under(&it.key));
    let mut keys: Vec<Key> = disciplines.map(|it| it.key.child(&spell.key)).collect();
    let whole: fn(&Key) -> &str = Key::as_str;
    for part in [Key::primary, whole] {
        if keys.iter().any(|key| levels.contains_key(part(key))) {
            keys.retain(|key| levels.contains_key(part(key)));
        }
    }
    if keys.len() == 1 {
        return keys.pop().map(Ok);
    }
    let candidates = keys.iter().map(Key::as_str).collect::<Vec<_>>().join(", ");
    Some(Err(DataError::AmbiguousName { name: name.into(), candidates }.into()))
}
