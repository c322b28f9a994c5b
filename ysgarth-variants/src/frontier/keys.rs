//! The maps of a character's skills and spells.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor},
};
use ysgarth_core::Key;

use super::Error;

/// Adds an entry. The rules look for keys such as `literacy`, and would pass over `Literacy`.
pub(super) fn add<T>(map: &mut BTreeMap<Key, T>, key: &str, entry: T) -> Result<(), Error> {
    let proper = key.split('/').map(|name| Key::from_name(name).to_string());
    let proper = Key::from(proper.collect::<Vec<_>>().join("/"));
    if proper != key {
        return Err(Error::BadKey { key: key.into(), proper });
    }
    if map.contains_key(key) {
        return Err(Error::AlreadyKnown { key: proper });
    }
    map.insert(proper, entry);
    Ok(())
}

/// Loads a map through [`add`]. Serde's own would let a repeated key replace the first.
pub(super) fn load<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<BTreeMap<Key, T>, D::Error> {
    deserializer.deserialize_map(Entries(PhantomData))
}

struct Entries<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
    type Value = BTreeMap<Key, T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = BTreeMap::new();
        while let Some((key, entry)) = entries.next_entry::<Key, T>()? {
            add(&mut map, &key, entry).map_err(de::Error::custom)?;
        }
        Ok(map)
    }
}
