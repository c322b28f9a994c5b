//! The fields of a struct.
//!
//! They are handed to serde by position and not by name. Its derived code for that is quicker, and
//! half the size, which the wasm pays for once for every struct.

use jsonc_parser::{
    ast::{ObjectProp, Value},
    common::Ranged,
};
use serde::de::{self, DeserializeSeed, Error, Visitor, value::U64Deserializer};
use ysgarth_core::ValueError;

use super::{
    fail::Fail,
    node::{Names, Node},
};

const MAX_FIELDS: usize = 32;

#[derive(Default)]
pub(super) struct Record<'a> {
    names: Names,
    /// What the text gives for each of `names`.
    given: [Option<&'a ObjectProp<'a>>; MAX_FIELDS],
    done: usize,
}

impl<'a> Record<'a> {
    #[inline(never)]
    pub(super) fn read<'de, V: Visitor<'de>>(
        object: Node<'a>,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Fail> {
        let mut record = Self::default();
        record.arrange(object, names)?;
        visitor.visit_seq(&mut record).map_err(|fail| record.explain(fail))
    }

    #[inline(never)]
    fn arrange(&mut self, object: Node<'a>, names: Names) -> Result<(), Fail> {
        self.names = names;
        for field in object.properties()? {
            let typed = field.name.as_str();
            let at = ValueError::position(typed, names).ok().filter(|at| *at < MAX_FIELDS);
            let at = at.ok_or_else(|| Fail::unknown_field(typed, names).near(field.start()))?;
            if self.given[at].replace(field).is_some() {
                return Err(Fail::duplicate_field(names[at]).near(field.start()));
            }
        }
        Ok(())
    }

    /// A null field is an absent one.
    fn value(&self, at: usize) -> Option<Node<'a>> {
        let value = &(*self.given.get(at)?)?.value;
        (!matches!(value, Value::NullKeyword(_))).then_some(Node(value))
    }

    #[inline(never)]
    fn advance(&mut self) -> Option<Node<'a>> {
        self.done += 1;
        self.value(self.done - 1)
    }

    /// Places a failure at the field that was read last.
    #[inline(never)]
    fn explain(&self, fail: Fail) -> Fail {
        let last = self.done.saturating_sub(1);
        match (self.value(last), self.names.get(last)) {
            (Some(value), _) => value.blame(fail),
            // Serde takes an absent field for the end of a list that is too short.
            (None, Some(name)) => Fail::missing_field(name),
            (None, None) => fail,
        }
    }
}

impl<'de> de::SeqAccess<'de> for Record<'_> {
    type Error = Fail;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fail> {
        match self.advance() {
            Some(value) => seed.deserialize(value).map(Some),
            None => Ok(seed.deserialize(Absent).ok()),
        }
    }
}

/// Tells an enum which of the variants that it listed is meant.
pub(super) fn identify<'de, S: DeserializeSeed<'de>>(seed: S, at: usize) -> Result<S::Value, Fail> {
    let found = seed.deserialize(U64Deserializer::<Declined>::new(at as u64));
    found.map_err(|Declined| Fail::expected("a name that the type accepts"))
}

/// A field that is not there, which only an `Option` accepts.
struct Absent;

impl<'de> de::Deserializer<'de> for Absent {
    type Error = Declined;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Declined> {
        Err(Declined)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Declined> {
        visitor.visit_none()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// A complaint whose details nobody needs.
#[derive(Debug, thiserror::Error)]
#[error("declined")]
struct Declined;

impl Error for Declined {
    fn custom<T>(_: T) -> Self {
        Self
    }

    fn invalid_value(_: de::Unexpected<'_>, _: &dyn de::Expected) -> Self {
        Self
    }
}
