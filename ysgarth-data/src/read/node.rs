//! A serde deserializer that is loose about spelling and strict about meaning.

use std::slice::Iter;

use jsonc_parser::{
    ast::{ObjectProp, Value},
    common::Ranged,
};
use serde::de::{self, DeserializeSeed, Error, Visitor};
use ysgarth_core::{Map, ValueError};

use super::{
    fail::{Fail, excerpt},
    record::{Record, identify},
};
use crate::DataError;

pub(super) type Names = &'static [&'static str];

#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub(super) &'a Value<'a>);

impl<'a> Node<'a> {
    fn give<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fail> {
        seed.deserialize(self).map_err(|fail| self.blame(fail))
    }

    #[inline(never)]
    pub(super) fn blame(self, fail: Fail) -> Fail {
        fail.near(self.0.start())
    }

    fn whole(self, min: i64, max: u64) -> Result<i128, Fail> {
        let expected = || Fail::expected("a whole number");
        let Value::NumberLit(number) = self.0 else { return Err(expected()) };
        let text = number.value;
        let whole = if text.contains(['e', 'E']) {
            real(text).filter(|it| *it == it.trunc()).map(|it| it as i128)
        } else {
            let (digits, fraction) = text.split_once('.').unwrap_or((text, ""));
            let exact = fraction.bytes().all(|digit| digit == b'0');
            let signed = || digits.parse::<i64>().map_or(i128::MAX, i128::from);
            exact.then(|| digits.parse::<u64>().map_or_else(|_| signed(), i128::from))
        };
        match whole.ok_or_else(expected)? {
            whole if (min.into()..=max.into()).contains(&whole) => Ok(whole),
            ..0 if min == 0 => Err(Fail::expected("a whole number that is not negative")),
            _ => Err(DataError::OutOfRange { found: excerpt(text), min, max }.into()),
        }
    }

    pub(super) fn properties(self) -> Result<&'a [ObjectProp<'a>], Fail> {
        let Value::Object(object) = self.0 else { return Err(Fail::expected("an object")) };
        Ok(&object.properties)
    }

    fn fields(self) -> Result<Fields<'a>, Fail> {
        Ok(Fields { rest: self.properties()?.iter(), seen: Map::new(), value: self })
    }

    fn items(self) -> Result<Items<'a>, Fail> {
        let Value::Array(list) = self.0 else { return Err(Fail::expected("a list")) };
        Ok(Items(list.elements.iter()))
    }

    fn text(self) -> Result<&'a str, Fail> {
        let Value::StringLit(text) = self.0 else { return Err(Fail::expected("text in quotes")) };
        Ok(&text.value)
    }

    fn choice(self, names: Names) -> Result<Choice<'a>, Fail> {
        match self.0 {
            Value::StringLit(text) => Choice::named(&text.value, names, None),
            Value::Object(object) if object.properties.len() == 1 => {
                let field = &object.properties[0];
                Choice::named(field.name.as_str(), names, Some(Node(&field.value)))
            }
            _ => Err(Fail::expected(&format!(
                r#"one of {}, as "name" or {{"name": value}}"#,
                names.join(", ")
            ))),
        }
    }
}

/// The standard library's parser would add its 10 KB of tables to the wasm.
fn real(text: &str) -> Option<f64> {
    lexical_parse_float::FromLexical::from_lexical(text.as_bytes()).ok()
}

enum Number {
    Unsigned(u64),
    Signed(i64),
    Real(f64),
}

impl Number {
    fn of(text: &str) -> Result<Self, Fail> {
        let whole = text.parse().map(Self::Unsigned).or_else(|_| text.parse().map(Self::Signed));
        let number = whole.ok().or_else(|| real(text).filter(|it| it.is_finite()).map(Self::Real));
        number.ok_or_else(|| Fail::expected("a number within the range of a 64-bit float"))
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
            visitor.$visit(self.whole(<$type>::MIN as i64, <$type>::MAX as u64)? as $type)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = Fail;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
        match self.0 {
            Value::NullKeyword(_) => visitor.visit_unit(),
            Value::BooleanLit(flag) => visitor.visit_bool(flag.value),
            Value::StringLit(text) => visitor.visit_str(&text.value),
            Value::Array(_) => visitor.visit_seq(self.items()?),
            Value::Object(_) => visitor.visit_map(self.fields()?),
            Value::NumberLit(number) => match Number::of(number.value)? {
                Number::Unsigned(unsigned) => visitor.visit_u64(unsigned),
                Number::Signed(signed) => visitor.visit_i64(signed),
                Number::Real(real) => visitor.visit_f64(real),
            },
        }
    }

    whole_numbers! {
        deserialize_u8 visit_u8 u8,
        deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64,
        deserialize_i32 visit_i32 i32,
        deserialize_i64 visit_i64 i64,
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
        let Value::BooleanLit(flag) = self.0 else { return Err(Fail::expected("true or false")) };
        visitor.visit_bool(flag.value)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
        match self.0 {
            Value::NullKeyword(_) => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Fail> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
        visitor.visit_map(self.fields()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Fail> {
        Record::read(self, names, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Fail> {
        visitor.visit_enum(self.choice(names)?)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct identifier
        ignored_any
    }
}

struct Items<'a>(Iter<'a, Value<'a>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fail;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fail> {
        self.0.next().map(|value| Node(value).give(seed)).transpose()
    }
}

/// The entries of a map.
struct Fields<'a> {
    rest: Iter<'a, ObjectProp<'a>>,
    seen: Map<&'a str, ()>,
    value: Node<'a>,
}

impl<'a> Fields<'a> {
    fn once(&mut self, name: &'a str) -> Result<&'a str, Fail> {
        match self.seen.insert(name, ()) {
            None => Ok(name),
            Some(()) => Err(DataError::DuplicateKey { key: excerpt(name) }.into()),
        }
    }
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Fail;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fail> {
        let Some(field) = self.rest.next() else { return Ok(None) };
        self.value = Node(&field.value);
        let key = seed.deserialize(Name(field.name.as_str(), self));
        key.map(Some).map_err(|fail| fail.near(field.start()))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fail> {
        self.value.give(seed)
    }
}

/// A map's key.
struct Name<'a, 'f>(&'a str, &'f mut Fields<'a>);

impl<'de> de::Deserializer<'de> for Name<'_, '_> {
    type Error = Fail;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
        visitor.visit_str(self.1.once(self.0)?)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fail> {
        visitor.visit_str(self.0)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Fail> {
        let choice = Choice::named(self.0, names, None)?;
        self.1.once(choice.name)?;
        visitor.visit_enum(choice)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct ignored_any
    }
}

/// An enum: `"name"`, or `{"name": content}`.
struct Choice<'a> {
    at: usize,
    name: &'static str,
    content: Option<Node<'a>>,
}

impl<'a> Choice<'a> {
    fn named(typed: &str, names: Names, content: Option<Node<'a>>) -> Result<Self, Fail> {
        let at = ValueError::position(typed, names);
        let at = at.map_err(|_| Fail::unknown_variant(typed, names))?;
        Ok(Self { at, name: names[at], content })
    }

    fn content(&self) -> Result<Node<'a>, Fail> {
        self.content.ok_or_else(|| Fail::expected(&format!("{{\"{}\": ...}}", self.name)))
    }
}

impl<'de> de::EnumAccess<'de> for Choice<'_> {
    type Error = Fail;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Fail> {
        Ok((identify(seed, self.at)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Choice<'_> {
    type Error = Fail;

    fn unit_variant(self) -> Result<(), Fail> {
        self.content.map_or(Ok(()), |_| Err(Fail::expected(&format!("just \"{}\"", self.name))))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fail> {
        self.content()?.give(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fail> {
        visitor.visit_seq(self.content()?.items()?)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Fail> {
        Record::read(self.content()?, names, visitor)
    }
}
