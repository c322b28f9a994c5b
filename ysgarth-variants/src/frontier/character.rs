//! A frontier character, and the percentages of its skills.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Explain, Key, Rating, note};

use super::{
    Background, Calling, Error, Load, Magic, Skill, Stats, Wizard, formulas::CEILING, keys,
};

/// A character of the frontier game, as saved in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// Where an editor finds the schema of this file.
    #[serde(rename = "$schema", default, skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// The character's name.
    pub name: String,
    /// Life before play.
    pub background: Background,
    /// Age in years.
    pub age: u8,
    /// The nine stats.
    pub stats: Stats,
    /// What the character wears.
    #[serde(default)]
    pub load: Load,
    /// The skills by key. A weapon has two, such as `sword/attack` and `sword/parry`.
    #[serde(default, deserialize_with = "keys::load")]
    pub skills: BTreeMap<Key, Skill>,
    /// The character's type.
    #[serde(default)]
    pub calling: Calling,
    /// The suit and level of a character whose calling is `wizard`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wizard: Option<Wizard>,
    /// Spells and Mcap.
    #[serde(default)]
    pub magic: Magic,
}

impl Character {
    /// The most that an ordinary skill can be.
    pub const CEILING: Rating = Rating(100);

    /// A normal character with no armour, skills or spells.
    pub fn new(name: &str, background: Background, age: u8, stats: Stats) -> Self {
        Self {
            schema: None,
            name: name.into(),
            background,
            age,
            stats,
            load: Load::default(),
            skills: BTreeMap::new(),
            calling: Calling::Normal,
            wizard: None,
            magic: Magic::default(),
        }
    }

    /// One of the character's skills.
    ///
    /// # Errors
    /// If the character lacks it.
    pub fn skill(&self, key: &str) -> Result<&Skill, Error> {
        self.skills.get(key).ok_or_else(|| Error::UnknownSkill { key: key.into() })
    }

    /// A skill's percentage as it is rolled: in the character's armour, and within its
    /// [ceiling](Self::ceiling).
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let mut hunter = Character::new("Hunter", Background::Hunter, 30, Stats::all(12));
    /// hunter.skills.insert("track".into(), Skill::new(Aptitude::Perception, 15, 6));
    /// assert_eq!(hunter.percent("track", &mut ())?.0, 100); // not 105
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If the character lacks the skill.
    pub fn percent(&self, key: &str, why: &mut impl Explain) -> Result<Rating, Error> {
        let percent = self.skill(key)?.percent(self.load, why);
        let Some(result) = self.ceiling(key).filter(|ceiling| percent > *ceiling) else {
            return Ok(percent);
        };
        note!(why, CEILING, result);
        Ok(result)
    }

    /// The most that a skill can be: 100%, or what it was pegged at. There is no ceiling for a
    /// wizard's exempt skills, nor for an Agent of Fortune with five skills at 90% or more.
    pub fn ceiling(&self, key: &str) -> Option<Rating> {
        let pegged = self.skills.get(key).and_then(|skill| skill.pegged).unwrap_or_default();
        (!self.passes_ceiling() && !self.is_exempt(key)).then(|| pegged.max(Self::CEILING))
    }

    /// How many skills are at 90% or more. That armour is left out is **supplied**.
    pub fn masteries(&self) -> usize {
        self.skills.values().filter(|skill| skill.bare() >= Calling::MASTERY).count()
    }

    pub(super) fn passes_ceiling(&self) -> bool {
        self.calling == Calling::AgentOfFortune && self.masteries() >= Calling::MASTERIES
    }

    pub(super) fn is_exempt(&self, key: &str) -> bool {
        self.calling == Calling::Wizard && self.wizard.as_ref().is_some_and(|w| w.exempts(key))
    }
}

impl Skill {
    /// Its percentage with no armour and no ceiling.
    pub(super) fn bare(&self) -> Rating {
        self.percent(Load::default(), &mut ())
    }
}
