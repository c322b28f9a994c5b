//! The character file: a player's choices, and nothing derived from them.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use ysgarth_combat::{ByArea, Hand};
use ysgarth_core::{Characteristics, keyed};

use crate::{Creation, Format, MAX_NUMBER, Map, Problems, Rulebook, is_default};

/// An Ysgarth character: the player's choices, which may be unfinished or illegal.
///
/// Names stay as they were typed. A sheet resolves them against a rulebook, so reading and
/// writing a character needs no pack and loses nothing.
///
/// ```
/// use ysgarth_core::Characteristics;
/// use ysgarth_data::Character;
///
/// let mut character = Character::new(Characteristics::all(13));
/// character.skills.insert("edge-weapons".into(), 20);
/// assert_eq!(Character::from_json(&character.to_json()), Ok(character));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Character {
    /// Where an editor finds this format's schema.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// The version of the format.
    #[schemars(range(min = Character::FORMAT.oldest, max = Character::FORMAT.newest))]
    pub version: u32,
    /// The character's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The character's sex, which sets the normal Size: 13 for a human male, and 12 for a female.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sex: Option<Sex>,
    /// Size, if it is not the normal one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = Characteristics::MAX))]
    pub size: Option<u32>,
    /// The race, if it is not human.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<String>,
    /// The method of creation.
    #[serde(default)]
    pub creation: Creation,
    /// The culture, whose list takes half of a standard character's Skill Points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub culture: Option<String>,
    /// The profession, whose list takes the other half.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profession: Option<String>,
    /// The twelve basic characteristics.
    pub characteristics: Characteristics,
    /// By path, such as `edge-weapons/broadsword`: the levels bought for a primary skill, and the
    /// points passed down for any other. A spell sits under its discipline.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    #[schemars(extend("additionalProperties" = { "type": "integer", "minimum": 0, "maximum": MAX_NUMBER }))]
    pub skills: Map<String, u32>,
    /// Secondary and tertiary skills that no pack has: the name of each, by its path.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    #[schemars(extend("maxProperties" = Character::MAX_OWN_SKILLS))]
    pub own_skills: Map<String, String>,
    /// The weapons and shields carried.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = Character::MAX_WEAPONS))]
    pub weapons: Vec<String>,
    /// One type of armor for the whole body, or a type for each area.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armor: Option<Worn>,
    /// The hand that holds the weapon, if not the right.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hand: Hand,
    /// Skill Points earned in play. With any, the two lists no longer limit the character.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earned: Earned,
    /// The names of the packs that the character needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = Rulebook::MAX_PACKS))]
    pub packs: Vec<String>,
    /// Anything that the host wants to keep with the character. The library never reads it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ext: Option<serde_json::Value>,
}

impl Character {
    /// The most skills of its own that a character may have.
    pub const MAX_OWN_SKILLS: usize = 1000;

    /// The most weapons and shields that a character may carry.
    pub const MAX_WEAPONS: usize = 500;

    /// The character format and its versions.
    pub const FORMAT: Format = Format { name: "character", oldest: 1, newest: 1 };

    /// A character with these characteristics and nothing else.
    pub fn new(characteristics: Characteristics) -> Self {
        Self {
            schema: None,
            version: Self::FORMAT.newest,
            name: None,
            sex: None,
            size: None,
            race: None,
            creation: Creation::default(),
            culture: None,
            profession: None,
            characteristics,
            skills: Map::new(),
            own_skills: Map::new(),
            weapons: Vec::new(),
            armor: None,
            hand: Hand::default(),
            earned: Earned::default(),
            packs: Vec::new(),
            ext: None,
        }
    }

    /// Reads a character file. For bytes, [`decode`](crate::decode) them first.
    ///
    /// # Errors
    /// If the version is out of range, or the text is not a character.
    pub fn from_json(text: &str) -> Result<Self, Problems> {
        Self::FORMAT.read(text)
    }

    /// Writes a character file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a character has only text for keys")
    }
}

keyed! {
    /// A character's sex, which matters to the rules only for Size.
    pub enum Sex {
        /// Male.
        Male = "male",
        /// Female.
        Female = "female",
    }
}

/// Skill Points that the gamemaster has awarded (ruling `in-play`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Earned {
    /// Basic Skill Points.
    #[schemars(range(max = Earned::MAX))]
    pub basic: u32,
    /// Advanced Skill Points.
    #[schemars(range(max = Earned::MAX))]
    pub advanced: u32,
}

impl Earned {
    /// The most of each kind.
    pub const MAX: u32 = 1_000_000;
}

/// The armor that a character wears (ruling `armor-pieces`).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Worn {
    /// One type, on the whole body.
    Whole(String),
    /// A type for each area. An area left out is bare.
    Pieces(Box<ByArea<Option<String>>>),
}

impl<'de> Deserialize<'de> for Worn {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> de::Visitor<'de> for Either {
            type Value = Worn;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a type of armor, or an object with a type for each area")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Worn, E> {
                Ok(Worn::Whole(name.into()))
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Worn, A::Error> {
                Box::deserialize(de::value::MapAccessDeserializer::new(map)).map(Worn::Pieces)
            }
        }

        deserializer.deserialize_any(Either)
    }
}
