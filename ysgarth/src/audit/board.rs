//! A character's skills as numbered nodes, each with the list entries that offer it.

use ysgarth_core::{Key, keyed};
use ysgarth_data::{Row, Rulebook, SkillList};
use ysgarth_skills::{Contribution, Levels, ListEntry, PointKind, Skill, is_favored};

use crate::{sheet::Resolved, well_known::AIMING};

keyed! {
    /// The two lists that a new character's Skill Points go to (ruling `lists`).
    pub enum ListKind {
        /// The culture's.
        Culture = "culture",
        /// The profession's.
        Profession = "profession",
    }
}

/// A set of entries: the culture's in the low 64 bits, and the profession's in the high.
pub(crate) type Entries = u128;

/// Every entry of the culture's list, and of the profession's.
pub(crate) const LISTS: [Entries; 2] = [u64::MAX as Entries, (u64::MAX as Entries) << 64];

const _: () = assert!(SkillList::MAX_ENTRIES <= 64);

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) key: Key,
    pub(crate) parent: Option<usize>,
    pub(crate) primary: usize,
    pub(crate) children: Vec<usize>,
    pub(crate) advanced: bool,
    pub(crate) offered: Entries,
    /// Those of `offered` that name it, and so need it to be favored.
    pub(crate) named: Entries,
    /// The first node of this same skill, if it is shared between primaries.
    pub(crate) shared: Option<usize>,
    pub(crate) spell: bool,
}

/// The nodes, each after its parent. Points are passed in apart, so that others can be tried.
#[derive(Clone, Debug)]
pub(crate) struct Board<'b> {
    pub(crate) book: &'b Rulebook,
    pub(crate) lists: [Option<&'b Row<SkillList>>; 2],
    pub(crate) nodes: Vec<Node>,
    /// The character's number in each node.
    pub(crate) points: Vec<u32>,
    index: Levels,
}

impl<'b> Board<'b> {
    pub(crate) fn new(it: &Resolved<'b>) -> Self {
        let mut board = Self {
            book: it.book,
            lists: [it.culture, it.profession],
            nodes: Vec::new(),
            points: Vec::new(),
            index: Levels::new(),
        };
        for (key, &points) in &it.levels {
            let node = board.add(key);
            board.points[node] = points;
        }
        board
    }

    /// The node of a key, which is made if need be, with those above it.
    pub(crate) fn add(&mut self, key: &Key) -> usize {
        if let Some(node) = self.find(key) {
            return node;
        }
        let parent = key.parent().map(|it| self.find(it).unwrap_or_else(|| self.add(&it.into())));
        let skill = self.book.tree().nearest(key).expect("every resolved key has a primary");
        let (node, offered) = (self.nodes.len(), self.offering(skill, key));
        let by_name = |entry: &ListEntry| {
            !entry.skills.is_empty()
                && !ListEntry { skills: Vec::new(), ..entry.clone() }.offers_at(skill, key)
        };
        let named = bits(offered).filter(|bit| by_name(self.entry(*bit)));
        let is_shared = skill.key == *key && !skill.twins.is_empty();
        let twins = skill.twins.iter().filter_map(|twin| self.find(twin));
        self.nodes.push(Node {
            key: key.clone(),
            parent,
            primary: parent.map_or(node, |parent| self.nodes[parent].primary),
            children: Vec::new(),
            advanced: skill.points == PointKind::Advanced,
            offered,
            named: named.fold(0, |set, bit| set | 1 << bit),
            shared: is_shared.then(|| twins.min().unwrap_or(node)),
            spell: skill.discipline && parent.is_some(),
        });
        self.points.push(0);
        self.index.insert(key.clone(), node as u32);
        if let Some(parent) = parent {
            self.nodes[parent].children.push(node);
        }
        node
    }

    /// Adds every skill and spell that a list offers or, without `untrained`, only those under
    /// the primaries that are here already.
    pub(crate) fn add_offered(&mut self, untrained: bool) {
        for skill in self.book.tree().iter() {
            if !untrained && self.find(skill.key.primary()).is_none() {
                continue;
            }
            if self.offering(skill, &skill.key) != 0 {
                self.add(&skill.key);
            }
            for spell in self.spells_offered(skill, Entries::MAX) {
                self.add(&spell);
            }
        }
    }

    fn spells_offered(&self, discipline: &Skill, by: Entries) -> Vec<Key> {
        let concerns = |(bit, entry): (usize, &ListEntry)| {
            by >> bit & 1 == 1
                && (entry.spells_of.contains(&discipline.key)
                    || entry.tags.iter().any(|tag| discipline.tags.contains(tag))
                    || entry
                        .skills
                        .iter()
                        .chain(&entry.within)
                        .any(|it| it.is_within(&discipline.key)))
        };
        if !discipline.discipline || !self.entries().any(concerns) {
            return Vec::new();
        }
        let mut spells = self.book.children(&discipline.key);
        spells.retain(|spell| self.offering(discipline, spell) & by != 0);
        spells
    }

    /// Whether a primary may draw on a list without taking an entry: any may on one that is not
    /// chosen yet, and Magical Aiming on one that offers a spell.
    pub(crate) fn draws_freely(&self, primary: usize, list: usize) -> bool {
        let offers_spell = |skill| !self.spells_offered(skill, LISTS[list]).is_empty();
        self.lists[list].is_none()
            || (self.nodes[primary].key == AIMING && self.book.tree().iter().any(offers_spell))
    }

    pub(crate) fn find(&self, key: &str) -> Option<usize> {
        self.index.get(key).map(|node| *node as usize)
    }

    pub(crate) fn primaries(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|node| self.nodes[*node].parent.is_none())
    }

    /// A node and those above it, upward.
    pub(crate) fn path(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |node| self.nodes[*node].parent)
    }

    pub(crate) fn entry(&self, bit: usize) -> &'b ListEntry {
        &self.list_entries(bit / 64)[bit % 64]
    }

    /// Each entry of both lists, with its bit.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, &'b ListEntry)> + use<'b> {
        (0..).zip(self.list_entries(0)).chain((64..).zip(self.list_entries(1)))
    }

    fn list_entries(&self, list: usize) -> &'b [ListEntry] {
        self.lists[list].map_or(&[], |list| &list.entries)
    }

    fn offering(&self, skill: &Skill, key: &Key) -> Entries {
        let offers = self.entries().filter(|(_, entry)| entry.offers_at(skill, key));
        offers.fold(0, |set, (bit, _)| set | 1 << bit)
    }

    /// The levels of all primaries, and of the Advanced ones.
    pub(crate) fn spent(&self, points: &[u32]) -> [u32; 2] {
        self.primaries().fold([0, 0], |[all, advanced]: [u32; 2], primary| {
            let share = if self.nodes[primary].advanced { points[primary] } else { 0 };
            [all.saturating_add(points[primary]), advanced.saturating_add(share)]
        })
    }

    pub(crate) fn contribution(&self, points: &[u32], node: usize) -> Contribution {
        let Node { key, children, .. } = &self.nodes[node];
        let start = Contribution::among(points[node], self.book.native_children(key));
        children.iter().filter(|child| points[**child] > 0).fold(start, |so_far, &child| {
            if self.book.is_native(&self.nodes[child].key) {
                so_far.give(points[child])
            } else {
                so_far.give_extra(points[child])
            }
        })
    }

    /// Whether a node has enough of its parent's points for an entry that names it.
    pub(crate) fn is_favored(&self, points: &[u32], node: usize) -> bool {
        let Some(parent) = self.nodes[node].parent else { return points[node] > 0 };
        let siblings = self.nodes[parent].children.iter();
        let rivals = siblings.filter(|it| **it != node && self.nodes[**it].offered == 0);
        is_favored(points[node], rivals.map(|it| points[*it]).max().unwrap_or(0), points[parent])
    }

    /// The entries that each node has the points to take (ruling `listed-skill`).
    pub(crate) fn takeable(&self, points: &[u32]) -> Vec<Entries> {
        let takeable = |(at, node): (usize, &Node)| match points[at] {
            0 => 0,
            _ if node.named == 0 || self.path(at).all(|it| self.is_favored(points, it)) => {
                node.offered
            }
            _ => node.offered & !node.named,
        };
        self.nodes.iter().enumerate().map(takeable).collect()
    }

    /// Whether a node could fill a slot of an entry, beside the nodes and entries of that list
    /// that are `filled` (ruling `slots`).
    pub(crate) fn fits(&self, node: usize, entry: usize, filled: &[(usize, usize)]) -> bool {
        let clashes = |&(other, taken): &(usize, usize)| {
            self.is_same(node, other) || (taken == entry && self.is_in_line(node, other))
        };
        self.nodes[node].offered >> entry & 1 == 1 && !filled.iter().any(clashes)
    }

    /// Whether two nodes are one shared skill, or one spell under two disciplines.
    pub(crate) fn is_same(&self, a: usize, b: usize) -> bool {
        let (one, other) = (&self.nodes[a], &self.nodes[b]);
        a == b
            || (one.shared.is_some() && one.shared == other.shared)
            || (one.spell && other.spell && one.key.leaf() == other.key.leaf())
    }

    /// Whether one of two nodes is above the other.
    pub(crate) fn is_in_line(&self, a: usize, b: usize) -> bool {
        self.path(a.max(b)).any(|above| above == a.min(b))
    }
}

/// The members of a set, lowest first.
pub(crate) fn bits(mut set: Entries) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}
