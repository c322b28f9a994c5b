//! Entries of one kind, found by key or by any spelling of their names.

use std::ops::Deref;

use ysgarth_core::{Key, Map, fold, push_folded};

use crate::{About, DataError, Entry, Problem, Provenance};

/// A set of keys.
pub(crate) type Keys = Map<Key, ()>;

/// An entry in a rulebook, with its key and origin. It dereferences to the entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<E> {
    /// Its lasting key.
    pub key: Key,
    /// The position in [`Rulebook::packs`](crate::Rulebook::packs) of the pack that last set it.
    pub pack: usize,
    /// Where its figures come from.
    pub provenance: Provenance,
    /// The pack that first defined it, which a replacement does not change.
    pub(crate) first_pack: usize,
    pub(crate) entry: E,
}

impl<E> Deref for Row<E> {
    type Target = E;

    fn deref(&self) -> &E {
        &self.entry
    }
}

/// A rulebook's entries of one kind, in the order of their packs.
#[derive(Clone, Debug)]
pub struct Table<E> {
    pub(crate) rows: Map<Key, Row<E>>,
    pub(crate) names: Names,
}

impl<E> Table<E> {
    pub(crate) fn new(kind: &'static str) -> Self {
        Self { rows: Map::new(), names: Names { kind, keys: Map::new() } }
    }

    /// What one of its entries is called, such as "weapon".
    pub fn kind(&self) -> &'static str {
        self.names.kind
    }

    /// The entry with exactly this key.
    pub fn get(&self, key: &str) -> Option<&Row<E>> {
        self.rows.get(key)
    }

    /// The entry with this key, name or alias. Case, spaces and hyphens make no difference.
    ///
    /// # Errors
    /// If there is none. The problem suggests the nearest.
    pub fn find(&self, name: &str) -> Result<&Row<E>, Problem> {
        match self.get(name) {
            Some(row) => Ok(row),
            None => Ok(&self.rows[self.names.find(name)?]),
        }
    }

    /// Like [`Table::find`] for a name that is not a path, without the cost of a suggestion.
    pub fn try_find(&self, name: &str) -> Option<&Row<E>> {
        self.get(self.names.under(None, name)?)
    }

    /// Every entry.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Row<E>> + Clone {
        self.rows.values()
    }

    /// Removes some entries, and all that are under them.
    pub(crate) fn remove(&mut self, keys: &Keys) {
        if !keys.is_empty() {
            self.rows.retain(|key, _| !is_among(key, keys));
            self.names.forget(keys);
        }
    }
}

/// Whether a key, or one above it, is in a set.
pub(crate) fn is_among(key: &Key, keys: &Keys) -> bool {
    let has = |key: &str| keys.contains_key(key);
    has(key) || has(key.primary()) || key.parent().is_some_and(has)
}

impl<E: Entry> Table<E> {
    /// Adds or replaces an entry, whose key is `parent/leaf` as the pack spelt it.
    pub(crate) fn put(
        &mut self,
        (parent, leaf): (Option<&Key>, &str),
        entry: E,
        (pack, provenance): (usize, Provenance),
    ) -> Result<(), Problem> {
        let (about, spelt) = (entry.about(), scoped(parent, leaf));
        let old = self.names.keys.get(&spelt).and_then(|key| self.rows.get(key));
        let known = old.map(|old| (old.key.clone(), old.pack == pack));
        let key = self.names.claim(parent, (leaf, spelt), about, known)?;
        // A bad name is reported once the row is in, so that every name leads to a row.
        let named = self.names.add(parent, about, &key);
        let first_pack = old.filter(|_| about.replace).map_or(pack, |old| old.first_pack);
        let provenance = about.provenance.unwrap_or(provenance);
        self.rows.insert(key.clone(), Row { key, pack, provenance, first_pack, entry });
        named
    }
}

/// Keys by every folded name, each prefixed with its parent's key and a slash if it has one.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    kind: &'static str,
    keys: Map<String, Key>,
}

fn scoped(parent: Option<&Key>, name: &str) -> String {
    let mut scoped = String::with_capacity(parent.map_or(0, |it| it.len() + 1) + name.len());
    if let Some(parent) = parent {
        scoped = scoped + parent + "/";
    }
    push_folded(&mut scoped, name);
    scoped
}

impl Names {
    pub(crate) fn under(&self, parent: Option<&Key>, name: &str) -> Option<&Key> {
        self.keys.get(&scoped(parent, name))
    }

    /// Every key with this name, under any parent.
    pub(crate) fn anywhere(&self, name: &str) -> impl Iterator<Item = &Key> {
        let name = fold(name);
        // Nearly every name fails on its last letters, which is quicker than finding its slash.
        let ends = move |scoped: &str| {
            scoped.strip_suffix(&name).is_some_and(|above| above.is_empty() || above.ends_with('/'))
        };
        self.keys.iter().filter(move |(scoped, _)| ends(scoped)).map(|(_, key)| key)
    }

    /// Follows as much of a path as it can. Returns the key reached and the text left.
    pub(crate) fn follow<'a, 'p>(
        &'a self,
        mut key: Option<&'a Key>,
        path: &'p str,
    ) -> (Option<&'a Key>, Option<&'p str>) {
        let mut rest = Some(path);
        while let Some(path) = rest {
            // A printed name may hold a slash itself, as "Set/Disarm Traps" does.
            let mut ends = path.match_indices('/').map(|(end, _)| end).chain([path.len()]).take(2);
            let Some((next, end)) =
                ends.find_map(|end| Some((self.under(key, &path[..end])?, end)))
            else {
                break;
            };
            (key, rest) = (Some(next), path.get(end + 1..));
        }
        (key, rest)
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Key, Problem> {
        match self.follow(None, name) {
            (Some(key), None) => Ok(key),
            (parent, rest) => {
                let whole = self.under(None, name).filter(|key| key.parent().is_none());
                whole.ok_or_else(|| self.unknown(name, parent, rest.unwrap_or(name)))
            }
        }
    }

    /// The error for a name whose `rest` was not found under `parent`.
    pub(crate) fn unknown(&self, name: &str, parent: Option<&Key>, rest: &str) -> Problem {
        let leaf = rest.split('/').next().unwrap_or(rest);
        let is_sibling = |key: &Key| key.parent() == parent.map(Key::as_str);
        let siblings = self.spellings().filter(|(_, key)| is_sibling(key));
        let name = name.chars().take(Key::MAX_NAME).collect();
        let mut problem = Problem::new(DataError::UnknownName { kind: self.kind, name });
        problem.suggestion = nearest(leaf, siblings.chain(self.spellings())).cloned();
        problem
    }

    fn spellings(&self) -> impl Iterator<Item = (&str, &Key)> {
        self.keys.iter().map(|(name, key)| (name.rsplit('/').next().unwrap_or(name), key))
    }

    /// Gives an entry its key. `known` is what its name leads to, and whether its own pack set that.
    fn claim(
        &mut self,
        parent: Option<&Key>,
        (leaf, spelt): (&str, String),
        about: About<'_>,
        known: Option<(Key, bool)>,
    ) -> Result<Key, Problem> {
        let is_its_key = known.as_ref().is_some_and(|(key, _)| fold(key.leaf()) == fold(leaf));
        let key = match known {
            Some((key, same_pack)) if same_pack && (about.replace || is_its_key) => {
                return Err(DataError::DuplicateKey { key: key.to_string() }.into());
            }
            Some((key, _)) if about.replace => return Ok(key),
            None if about.replace => return Err(self.unknown(leaf, parent, leaf)),
            // A new key may take over another entry's alias, but not its key.
            Some((key, _)) if is_its_key => {
                return Err(DataError::AlreadyDefined { kind: self.kind, key }.into());
            }
            _ => {
                let leaf = Key::from_name(leaf);
                parent.map_or(leaf.clone(), |parent| parent.child(&leaf))
            }
        };
        self.keys.insert(checked(spelt, key.leaf())?, key.clone());
        Ok(key)
    }

    fn add(&mut self, parent: Option<&Key>, about: About<'_>, key: &Key) -> Result<(), Problem> {
        for name in std::iter::once(about.name).chain(about.aliases.iter().map(String::as_str)) {
            let owner = self.keys.get_or_insert(checked(scoped(parent, name), name)?, key.clone());
            if owner != key {
                return Err(DataError::NameTaken { name: name.into(), key: owner.clone() }.into());
            }
        }
        Ok(())
    }

    fn forget(&mut self, keys: &Keys) {
        self.keys.retain(|_, key| !is_among(key, keys));
    }
}

/// What a new name is filed under, if it can be.
fn checked(scoped: String, name: &str) -> Result<String, DataError> {
    if scoped.is_empty() || scoped.ends_with('/') || name.len() > Key::MAX_NAME {
        let key = name.chars().take(Key::MAX_NAME).collect();
        return Err(DataError::BadKey { key, limit: Key::MAX_NAME });
    }
    Ok(scoped)
}

/// The candidate whose name is nearest to a typed one, if any is near enough to be meant. Ties go
/// to the first.
///
/// ```
/// let weapons = [("broadsword", 10), ("dagger", 8)];
/// assert_eq!(ysgarth_data::nearest("Daggar", weapons), Some(8));
/// assert_eq!(ysgarth_data::nearest("catapult", weapons), None);
/// ```
pub fn nearest<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    // Nobody types a longer name, and comparing it with a large pack's would be slow.
    let typed = Some(fold(typed)).filter(|typed| typed.len() <= 64)?;
    let near = candidates
        .into_iter()
        .filter_map(|(name, candidate)| Some((distance(&typed, name)?, candidate)));
    near.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}

fn distance(typed: &str, name: &str) -> Option<usize> {
    let (name, allowed) = (fold(name), typed.len().div_ceil(3).min(3));
    if name.len().abs_diff(typed.len()) <= allowed && unshared(typed, &name) <= 2 * allowed {
        let distance = strsim::osa_distance(typed, &name);
        if distance <= allowed {
            return Some(distance);
        }
    }
    // Failing a slip of the fingers, a name cut short at either end, or run on.
    let shared = name.len().min(typed.len()) >= 3
        && (name.starts_with(typed) || name.ends_with(typed) || typed.starts_with(&name));
    shared.then_some(allowed + name.len().abs_diff(typed.len()))
}

/// How many letters only one of two names has. An edit changes this by at most two, and it is far
/// quicker to count than the edits are.
fn unshared(one: &str, other: &str) -> usize {
    let mut counts = [0_isize; 32];
    one.chars().for_each(|letter| counts[letter as usize % 32] += 1);
    other.chars().for_each(|letter| counts[letter as usize % 32] -= 1);
    counts.iter().map(|count| count.unsigned_abs()).sum()
}
