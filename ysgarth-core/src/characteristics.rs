//! The twelve basic characteristics and their three groups.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{ValueError, keyed};

macro_rules! characteristics {
    ($($variant:ident $field:ident $key:tt $name:tt,)*) => {
        keyed! {
            /// One of the twelve basic characteristics (Determining Basic Characteristics).
            pub enum Characteristic {
                $(#[doc = $name] $variant = $key,)*
            }
        }

        impl Characteristic {
            /// Its full name, such as "Social Standing".
            pub const fn name(self) -> &'static str {
                SPELLINGS[Self::ALL.len() + self as usize]
            }
        }

        /// A score for each of the twelve characteristics. A normal human has 1 to 24 in each.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct Characteristics {
            $(
                #[doc = $name]
                #[schemars(range(max = Characteristics::MAX))]
                pub $field: u32,
            )*
        }

        /// Each characteristic's key, and then each one's full name.
        const SPELLINGS: &[&str] = &[$($key,)* $($name,)*];

        impl Characteristics {
            /// The same score in all twelve.
            pub const fn all(score: u32) -> Self {
                Self { $($field: score),* }
            }
        }

        impl Index<Characteristic> for Characteristics {
            type Output = u32;

            fn index(&self, characteristic: Characteristic) -> &u32 {
                match characteristic {
                    $(Characteristic::$variant => &self.$field,)*
                }
            }
        }

        impl IndexMut<Characteristic> for Characteristics {
            fn index_mut(&mut self, characteristic: Characteristic) -> &mut u32 {
                match characteristic {
                    $(Characteristic::$variant => &mut self.$field,)*
                }
            }
        }
    };
}

characteristics! {
    App app "app" "Appearance",
    Cha cha "cha" "Charisma",
    Zea zea "zea" "Zeal",
    Soc soc "soc" "Social Standing",
    Int int "int" "Intelligence",
    Jud jud "jud" "Judgment",
    Wil wil "wil" "Will",
    Tal tal "tal" "Talent",
    Con con "con" "Constitution",
    Str str "str" "Strength",
    Dex dex "dex" "Dexterity",
    Agi agi "agi" "Agility",
}

impl Characteristic {
    /// The group that it belongs to.
    pub const fn group(self) -> Group {
        Group::ALL[self as usize / 4]
    }
}

impl Characteristics {
    /// The highest score, or Size, that a file may hold.
    pub const MAX: u32 = 1000;

    /// The points spent on all twelve.
    ///
    /// ```
    /// use ysgarth_core::{Characteristics, Group};
    ///
    /// let scores = Characteristics { str: 17, ..Characteristics::all(13) };
    /// assert_eq!((scores.total(), scores.group_total(Group::Physical)), (160, 56));
    /// ```
    pub fn total(&self) -> u32 {
        self.sum(&Characteristic::ALL)
    }

    /// The points spent on one group.
    pub fn group_total(&self, group: Group) -> u32 {
        self.sum(&group.members())
    }

    /// The sum of some scores.
    pub fn sum(&self, of: &[Characteristic]) -> u32 {
        of.iter().fold(0, |sum, one| sum.saturating_add(self[*one]))
    }
}

keyed! {
    /// A group of four characteristics.
    pub enum Group {
        /// APP, CHA, ZEA and SOC.
        Social = "social",
        /// INT, JUD, WIL and TAL.
        Mental = "mental",
        /// CON, STR, DEX and AGI.
        Physical = "physical",
    }
}

impl Group {
    /// Its four characteristics.
    ///
    /// ```
    /// use ysgarth_core::{Characteristic::*, Group};
    ///
    /// assert_eq!(Group::Mental.members(), [Int, Jud, Wil, Tal]);
    /// assert_eq!(Con.group(), Group::Physical);
    /// ```
    pub fn members(self) -> [Characteristic; 4] {
        std::array::from_fn(|at| Characteristic::ALL[self as usize * 4 + at])
    }
}

impl Serialize for Characteristics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Characteristic::ALL.iter().map(|one| (one, &self[*one])))
    }
}

impl<'de> Deserialize<'de> for Characteristics {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Scores([None; 12]))
    }
}

/// The scores read so far. A file may give each under its key or its full name.
struct Scores([Option<u32>; 12]);

impl<'de> de::Visitor<'de> for Scores {
    type Value = Characteristics;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with the twelve characteristics")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
        while let Some(one) = map.next_key_seed(&self)? {
            self.0[one as usize] = Some(map.next_value()?);
        }
        let mut scores = Characteristics::default();
        for (one, score) in Characteristic::ALL.into_iter().zip(self.0) {
            scores[one] = score.ok_or_else(|| de::Error::missing_field(one.key()))?;
        }
        Ok(scores)
    }
}

/// Reads the name of a characteristic that has no score yet.
impl<'de> de::DeserializeSeed<'de> for &Scores {
    type Value = Characteristic;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        let typed = String::deserialize(deserializer)?;
        let at = ValueError::position(&typed, SPELLINGS);
        let at = at.map_err(|_| de::Error::unknown_field(&typed, SPELLINGS))?;
        let one = Characteristic::ALL[at % Characteristic::ALL.len()];
        self.0[one as usize].map_or(Ok(one), |_| Err(de::Error::duplicate_field(one.key())))
    }
}
