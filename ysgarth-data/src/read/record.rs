//! The fields of a struct.
//!
//! What is generic here is repeated in the wasm for every struct, so it is kept small.

use jsonc_parser::{
    ast::{ObjectProp, Value},
    common::Ranged,
};
use serde::de::{self, DeserializeSeed, Error, value::StrDeserializer};
use ysgarth_core::ValueError;

use super::{
    fail::Fail,
    node::{Names, Node},
};

pub(super) struct Record<'a> {
    fields: &'a [ObjectProp<'a>],
    done: usize,
    names: Names,
    /// A bit for each of `names`. Past 64 of them, serde's own check for duplicates is left.
    seen: u64,
}

impl<'a> Record<'a> {
    pub(super) fn new(fields: &'a [ObjectProp<'a>], names: Names) -> Self {
        Self { fields, done: 0, names, seen: 0 }
    }

    #[inline(never)]
    fn next_name(&mut self) -> Result<Option<&'static str>, Fail> {
        while let Some(field) = self.fields.get(self.done) {
            let typed = field.name.as_str();
            let Ok(at) = ValueError::position(typed, self.names) else {
                return Err(Fail::unknown_field(typed, self.names).near(field.start()));
            };
            let (name, bit) = (self.names[at], 1_u64.unbounded_shl(at as u32));
            if self.seen & bit != 0 {
                return Err(Fail::duplicate_field(name).near(field.start()));
            }
            (self.done, self.seen) = (self.done + 1, self.seen | bit);
            if !matches!(field.value, Value::NullKeyword(_)) {
                return Ok(Some(name));
            }
        }
        Ok(None)
    }

    #[inline(never)]
    fn value(&self) -> Node<'a> {
        Node(&self.fields[self.done.saturating_sub(1)].value)
    }
}

impl<'de> de::MapAccess<'de> for Record<'_> {
    type Error = Fail;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fail> {
        self.next_name()?.map(|name| identify(seed, name)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fail> {
        self.value().give(seed)
    }
}

/// Gives a type one of the names that it listed itself, so no complaint needs its details.
pub(super) fn identify<'de, S: DeserializeSeed<'de>>(
    seed: S,
    name: &str,
) -> Result<S::Value, Fail> {
    let found = seed.deserialize(StrDeserializer::<Unlisted>::new(name));
    found.map_err(|Unlisted| Fail::expected("a name that the type accepts"))
}

#[derive(Debug, thiserror::Error)]
#[error("unlisted name")]
struct Unlisted;

impl Error for Unlisted {
    fn custom<T>(_: T) -> Self {
        Self
    }

    fn unknown_field(_: &str, _: Names) -> Self {
        Self
    }

    fn unknown_variant(_: &str, _: Names) -> Self {
        Self
    }
}
