//! A map that keeps its order.

use std::{
    borrow::{Borrow, Cow},
    collections::BTreeMap,
    fmt,
    hash::Hash,
    iter::Zip,
    marker::PhantomData,
    ops::{Index, IndexMut},
    slice, vec,
};

use indexmap::{IndexSet, set};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A map that keeps the order in which its keys came, as a file or a sheet does. Order makes no
/// difference to equality.
///
/// ```
/// use ysgarth_core::Map;
///
/// let mut levels = Map::from([("riding", 5), ("dancing", 2)]);
/// levels.insert("brewing", 1);
/// levels.remove("riding");
/// assert_eq!(levels["dancing"], 2);
/// assert!(levels.keys().eq(&["dancing", "brewing"]));
/// ```
#[derive(Clone)]
pub struct Map<K, V> {
    // With the values apart, the hash table is compiled once for each type of key, not of value.
    keys: IndexSet<K, foldhash::fast::RandomState>,
    values: Vec<V>,
}

impl<K, V> Map<K, V> {
    /// An empty map.
    pub fn new() -> Self {
        Self { keys: IndexSet::default(), values: Vec::new() }
    }

    /// How many entries it has.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Its entries, in order.
    pub fn iter(&self) -> Zip<set::Iter<'_, K>, slice::Iter<'_, V>> {
        self.keys.iter().zip(&self.values)
    }

    /// Its entries, in order, with values that can be changed.
    pub fn iter_mut(&mut self) -> Zip<set::Iter<'_, K>, slice::IterMut<'_, V>> {
        self.keys.iter().zip(&mut self.values)
    }

    /// Its keys, in order.
    pub fn keys(&self) -> set::Iter<'_, K> {
        self.keys.iter()
    }

    /// Its values, in order.
    pub fn values(&self) -> slice::Iter<'_, V> {
        self.values.iter()
    }

    /// Its values, in order, to be changed.
    pub fn values_mut(&mut self) -> slice::IterMut<'_, V> {
        self.values.iter_mut()
    }

    /// The entry at a position.
    pub fn get_index(&self, at: usize) -> Option<(&K, &V)> {
        self.keys.get_index(at).zip(self.values.get(at))
    }

    /// Keeps only the entries that pass a test, which sees them in order.
    pub fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        let (values, mut seen, mut kept) = (&mut self.values, 0, 0);
        let test: &mut dyn FnMut(&K) -> bool = &mut |key| {
            let stays = keep(key, &mut values[seen]);
            values.swap(kept, seen);
            (seen, kept) = (seen + 1, kept + usize::from(stays));
            stays
        };
        self.keys.retain(test);
        self.values.truncate(kept);
    }
}

impl<K: Hash + Eq, V> Map<K, V> {
    /// The position of a key.
    pub fn get_index_of<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<usize>
    where
        K: Borrow<Q>,
    {
        self.keys.get_index_of(key)
    }

    /// Whether it has a key.
    pub fn contains_key<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.get_index_of(key).is_some()
    }

    /// A key's value.
    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.values.get(self.get_index_of(key)?)
    }

    /// A key's value, to be changed.
    pub fn get_mut<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        self.values.get_mut(self.keys.get_index_of(key)?)
    }

    /// A key as the map holds it, and its value.
    pub fn get_key_value<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<(&K, &V)>
    where
        K: Borrow<Q>,
    {
        self.get_index(self.get_index_of(key)?)
    }

    /// Sets a key's value, and returns the old one. A new key goes last.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.values.get_mut(self.keys.insert_full(key).0) {
            Some(old) => return Some(std::mem::replace(old, value)),
            None => self.values.push(value),
        }
        None
    }

    /// A key's value, to be changed, after giving it this one if it has none.
    pub fn get_or_insert(&mut self, key: K, value: V) -> &mut V {
        let (at, is_new) = self.keys.insert_full(key);
        if is_new {
            self.values.push(value);
        }
        &mut self.values[at]
    }

    /// Takes a key out, and returns its value. The rest keep their order.
    pub fn remove<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        Some(self.values.remove(self.keys.shift_remove_full(key)?.0))
    }
}

impl<K, V> Default for Map<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for Map<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

impl<K: Hash + Eq, V: PartialEq> PartialEq for Map<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|(key, value)| other.get(key) == Some(value))
    }
}

impl<K: Hash + Eq, V: Eq> Eq for Map<K, V> {}

/// It panics if the map lacks the key.
impl<K: Hash + Eq + Borrow<Q>, Q: Hash + Eq + ?Sized, V> Index<&Q> for Map<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the map has the key")
    }
}

/// It panics if the map lacks the key.
impl<K: Hash + Eq + Borrow<Q>, Q: Hash + Eq + ?Sized, V> IndexMut<&Q> for Map<K, V> {
    fn index_mut(&mut self, key: &Q) -> &mut V {
        self.get_mut(key).expect("the map has the key")
    }
}

/// The value at a position. It panics past the end.
impl<K, V> Index<usize> for Map<K, V> {
    type Output = V;

    fn index(&self, at: usize) -> &V {
        &self.values[at]
    }
}

/// The value at a position. It panics past the end.
impl<K, V> IndexMut<usize> for Map<K, V> {
    fn index_mut(&mut self, at: usize) -> &mut V {
        &mut self.values[at]
    }
}

impl<K: Hash + Eq, V> Extend<(K, V)> for Map<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

impl<K: Hash + Eq, V> FromIterator<(K, V)> for Map<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut map = Self::new();
        map.extend(entries);
        map
    }
}

impl<K: Hash + Eq, V, const N: usize> From<[(K, V); N]> for Map<K, V> {
    fn from(entries: [(K, V); N]) -> Self {
        entries.into_iter().collect()
    }
}

impl<K, V> IntoIterator for Map<K, V> {
    type Item = (K, V);
    type IntoIter = Zip<set::IntoIter<K>, vec::IntoIter<V>>;

    fn into_iter(self) -> Self::IntoIter {
        self.keys.into_iter().zip(self.values)
    }
}

impl<'a, K, V> IntoIterator for &'a Map<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Zip<set::Iter<'a, K>, slice::Iter<'a, V>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<K: Serialize, V: Serialize> Serialize for Map<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self)
    }
}

impl<'de, K: Deserialize<'de> + Hash + Eq, V: Deserialize<'de>> Deserialize<'de> for Map<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(PhantomData))
    }
}

struct Entries<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de> + Hash + Eq, V: Deserialize<'de>> de::Visitor<'de> for Entries<K, V> {
    type Value = Map<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Map<K, V>, A::Error> {
        let mut map = Map::new();
        while let Some(key) = entries.next_key()? {
            map.insert(key, entries.next_value()?);
        }
        Ok(map)
    }
}

impl<K: JsonSchema, V: JsonSchema> JsonSchema for Map<K, V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        BTreeMap::<K, V>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BTreeMap::<K, V>::json_schema(generator)
    }
}
