//! The points and slots that a character has left.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::{Group, Key};
use ysgarth_data::{Character, Rulebook};

use crate::{
    Error, ListKind,
    audit::{
        Auditor,
        board::Board,
        booking::{Booking, Fuel, Terms},
    },
};

/// A budget, and how much of it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Points {
    /// The budget.
    pub limit: u32,
    /// The points used, which may be more.
    pub spent: u32,
    /// The points left, or 0 if it is overspent.
    pub left: u32,
}

impl Points {
    fn new(limit: u32, spent: u32) -> Self {
        Self { limit, spent, left: limit.saturating_sub(spent) }
    }

    /// The Basic and the Advanced points of a pool. Basic skills use up the Basic points first.
    fn by_kind([all, advanced]: [u32; 2], spent: [u32; 2]) -> [Self; 2] {
        let basic = (spent[0] - spent[1]).min(all - advanced);
        [Self::new(all - advanced, basic), Self::new(advanced, spent[0] - basic)]
    }
}

/// What a character has left to spend. Under free creation only `parents` has anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Progress {
    /// The points for all twelve characteristics.
    pub characteristics: Option<Points>,
    /// The points of each group.
    pub groups: Vec<GroupPoints>,
    /// Basic Skill Points, with those earned.
    pub basic: Option<Points>,
    /// Advanced Skill Points, with those earned. Basic skills take them once the Basic run out.
    pub advanced: Option<Points>,
    /// The lists that are chosen, until the character is in play.
    pub lists: Vec<ListProgress>,
    /// Each skill that has points to pass down, or has passed some.
    pub parents: Vec<ParentPoints>,
}

/// The points of one group of characteristics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GroupPoints {
    /// The group.
    pub group: Group,
    /// The least that it must have.
    pub min: u32,
    /// The most that it may have, and what it has.
    pub points: Points,
}

/// One list, under a booking that fills as many slots as it can. Points that either list could
/// pay are booked to the profession first, and move when that makes room for another purchase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ListProgress {
    /// Whose list it is.
    pub list: ListKind,
    /// The key of the culture or profession.
    pub key: Key,
    /// Its half of the Basic points. Quick creation has no halves.
    pub basic: Option<Points>,
    /// Its half of the Advanced points.
    pub advanced: Option<Points>,
    /// The most that one primary may draw from it.
    pub cap: Option<u32>,
    /// The slots that must be filled, and those that are.
    pub taken: Points,
    /// Its entries, in order.
    pub entries: Vec<EntryProgress>,
}

/// One entry of a list, and its slots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct EntryProgress {
    /// Its label, such as "2 Combat Skills".
    pub name: String,
    /// The skills that fill its slots.
    pub filled_by: Vec<Key>,
    /// How many of its slots are open.
    pub open: u32,
    /// The skills and spells that could fill an open one.
    pub candidates: Vec<Key>,
}

/// The points that one skill passes down (ruling `contribution`).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ParentPoints {
    /// The skill.
    pub skill: Key,
    /// Its levels, and those passed down. `left` leaves out any that the cap has no room for.
    pub points: Points,
    /// The most that one child may take.
    pub cap: u32,
    /// The children that must have points, and those that have.
    pub children: Points,
}

/// The points left by budget, group, list and parent, and the open slots with their candidates.
///
/// ```
/// use ysgarth::{Creation, Edit, Rulebook, blank, edit, progress};
///
/// let book = Rulebook::standard();
/// let mut knight = blank(&book, Creation::Standard);
/// (knight.culture, knight.profession) = (Some("caludae".into()), Some("knight".into()));
/// edit(&book, &mut knight, &Edit::raise("leadership", 8))?;
///
/// let left = progress(&book, &knight)?;
/// assert_eq!(left.basic.unwrap().left, 32);
/// assert_eq!(left.lists[1].basic.unwrap().left, 12);
/// assert!(left.lists[1].entries[1].candidates.contains(&"shield-defense/buckler".into()));
/// # Ok::<(), ysgarth::Error>(())
/// ```
///
/// # Errors
/// If the character has no sheet: see [`Sheet::new`](crate::Sheet::new).
pub fn progress(book: &Rulebook, character: &Character) -> Result<Progress, Error> {
    let (mut auditor, mut progress) = (Auditor::new(book, character)?, Progress::default());
    let (board, scores) = (&auditor.board, &character.characteristics);
    if let Some((budget, purse)) = auditor.characteristic_budget().zip(auditor.purse()) {
        progress.characteristics = Some(Points::new(budget.total, scores.total()));
        progress.groups.extend(Group::ALL.map(|group| {
            let points = Points::new(budget.group.max, scores.group_total(group));
            GroupPoints { group, min: budget.group.min, points }
        }));
        [progress.basic, progress.advanced] =
            Points::by_kind(purse, board.spent(&board.points)).map(Some);
    }
    for (at, node) in board.nodes.iter().enumerate() {
        let given = board.contribution(&board.points, at);
        if given.left() > 0 || given.passed() > 0 {
            progress.parents.push(ParentPoints {
                skill: node.key.clone(),
                points: Points { limit: given.levels(), spent: given.passed(), left: given.left() },
                cap: given.cap(),
                children: Points::new(given.takers_needed(), given.takers()),
            });
        }
    }
    if let Some((terms, kept)) = auditor.terms().zip(auditor.lists()) {
        let booking = fullest(&auditor, kept);
        auditor.board.add_offered(true);
        progress
            .lists
            .extend((0..2).filter_map(|list| describe(&auditor.board, &terms, &booking, list)));
    }
    Ok(progress)
}

fn fullest(auditor: &Auditor<'_>, mut terms: Terms) -> Booking {
    let fuel = &Fuel::new(2_000_000);
    let mut best = auditor.booking(&terms, fuel).unwrap_or_default();
    for list in 0..2 {
        loop {
            let filled = best.filled.iter().filter(|(_, entry)| entry / 64 == list).count();
            terms.entries[list] = filled as u32 + 1;
            let Some(fuller) = auditor.booking(&terms, fuel) else { break };
            best = fuller;
        }
        terms.entries[list] -= 1;
    }
    best
}

fn describe(
    board: &Board<'_>,
    terms: &Terms,
    booking: &Booking,
    list: usize,
) -> Option<ListProgress> {
    let mut filled = booking.filled.clone();
    filled.retain(|(_, entry)| entry / 64 == list);
    let key = |node: usize| board.nodes[node].key.clone();
    let entries = board.entries().filter(|(bit, _)| bit / 64 == list).map(|(bit, entry)| {
        let filled_by: Vec<Key> =
            filled.iter().filter(|it| it.1 == bit).map(|it| key(it.0)).collect();
        let open = entry.count - filled_by.len() as u32;
        let candidates =
            (0..board.nodes.len()).filter(|node| open > 0 && board.fits(*node, bit, &filled));
        EntryProgress {
            name: entry.name.clone(),
            filled_by,
            open,
            candidates: candidates.map(key).collect(),
        }
    });
    let halves = terms.excused.is_some();
    let [basic, advanced] =
        Points::by_kind(terms.pools.map(|it| it[list]), booking.paid.map(|it| it[list]));
    Some(ListProgress {
        list: ListKind::ALL[list],
        key: board.lists[list]?.key.clone(),
        basic: halves.then_some(basic),
        advanced: halves.then_some(advanced),
        cap: halves.then_some(terms.cap[list]),
        taken: Points::new(terms.entries[list], filled.len() as u32),
        entries: entries.collect(),
    })
}
