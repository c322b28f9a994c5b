//! Closed sets whose members have lasting keys.

use std::fmt;

use serde::{Deserializer, de};

/// Declares a closed set whose members have lasting kebab-case keys.
#[doc(hidden)]
#[macro_export]
macro_rules! keyed {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$vmeta:meta])* $variant:ident = $key:tt,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(::schemars::JsonSchema)]
        pub enum $name {
            $($(#[$vmeta])* #[serde(rename = $key)] $variant,)*
        }

        impl $name {
            /// Every member, in order.
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$variant),*];

            const KEYS: &[&str] = &[$($key),*];

            /// Its key in files and JSON.
            pub const fn key(self) -> &'static str {
                Self::KEYS[self as usize]
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.key())
            }
        }

        /// Case, spaces and hyphens make no difference.
        impl ::std::str::FromStr for $name {
            type Err = $crate::ValueError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::ValueError::position(text, Self::KEYS).map(|at| Self::ALL[at])
            }
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_unit_variant(stringify!($name), *self as u32, self.key())
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let member = $crate::Member(Self::KEYS);
                from.deserialize_enum(stringify!($name), Self::KEYS, member).map(|at| Self::ALL[at])
            }
        }

        impl From<$name> for $crate::Value {
            fn from(member: $name) -> Self {
                member.key().into()
            }
        }
    };
}

/// Reads a member of any closed set, as its position among these keys. Derived code would do the
/// same once for each set.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Member(pub &'static [&'static str]);

impl<'de> de::Visitor<'de> for Member {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, choice: A) -> Result<usize, A::Error> {
        let (at, content) = choice.variant_seed(self)?;
        de::VariantAccess::unit_variant(content).map(|()| at)
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<usize, E> {
        self.0.iter().position(|it| *it == key).ok_or_else(|| E::unknown_variant(key, self.0))
    }

    fn visit_u64<E: de::Error>(self, at: u64) -> Result<usize, E> {
        let found = usize::try_from(at).ok().filter(|at| *at < self.0.len());
        found.ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(at), &self))
    }
}

impl<'de> de::DeserializeSeed<'de> for Member {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}
