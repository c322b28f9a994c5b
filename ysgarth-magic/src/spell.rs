//! A row of the spell table.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Ap, Hp, Key, Mp};

use crate::Resistance;

/// A spell as listed, at Casting Level 1 (ruling `spell-table`).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spell {
    /// DF: what its rating is divided by.
    pub difficulty: u32,
    /// Its cost in mana.
    pub mp: Mp,
    /// Its cost in AP.
    pub ap: Ap,
    /// How far away its target may be.
    pub range: Range,
    /// How far it reaches from that target, as a spell of far sight does.
    pub reach: Option<Range>,
    /// How long it lasts.
    pub duration: Duration,
    /// How a target withstands it.
    pub resistance: Resistance,
    /// What it does that has a number.
    pub effect: Effect,
}

impl Spell {
    /// An instant, unresisted spell by touch, with no numeric effect.
    pub const fn new(difficulty: u32, mp: Mp, ap: Ap) -> Self {
        Self {
            difficulty,
            mp,
            ap,
            range: Range::Touch,
            reach: None,
            duration: Duration::Instant,
            resistance: Resistance::None,
            effect: Effect::None,
        }
    }
}

/// How far a spell goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Range {
    /// Only the caster.
    #[serde(rename = "self")]
    Caster,
    /// What the caster touches.
    Touch,
    /// A target within this many metres.
    Metres(u32),
    /// Everything within this many metres.
    Radius(u32),
    /// Any distance.
    Unlimited,
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (metres, suffix) = match *self {
            Self::Caster => return f.write_str("self"),
            Self::Touch => return f.write_str("touch"),
            Self::Unlimited => return f.write_str("unlimited"),
            Self::Metres(metres) => (metres, ""),
            Self::Radius(metres) => (metres, " radius"),
        };
        match (metres / 1000, metres % 1000) {
            (kilometres @ 1.., 0) => write!(f, "{kilometres} km{suffix}"),
            _ => write!(f, "{metres} m{suffix}"),
        }
    }
}

/// How long a spell lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Duration {
    /// It is over at once.
    Instant,
    /// This many minutes. An hour is 60, a day 1440 and a week 10080.
    Minutes(u32),
    /// It never ends.
    Permanent,
}

pub(crate) const HOUR: u32 = 60;
pub(crate) const DAY: u32 = 24 * HOUR;
pub(crate) const WEEK: u32 = 7 * DAY;

impl Duration {
    /// Its length in six-second rounds, or `None` if it is permanent.
    ///
    /// ```
    /// assert_eq!(ysgarth_magic::Duration::Minutes(1).rounds(), Some(10));
    /// ```
    pub const fn rounds(self) -> Option<u32> {
        match self {
            Self::Instant => Some(0),
            Self::Minutes(minutes) => Some(minutes.saturating_mul(10)),
            Self::Permanent => None,
        }
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = match *self {
            Self::Instant => return f.write_str("instant"),
            Self::Permanent => return f.write_str("permanent"),
            Self::Minutes(minutes) => minutes,
        };
        let units = [(WEEK, "week"), (DAY, "day"), (HOUR, "hour")];
        let whole = |&(length, _): &(u32, _)| minutes >= length && minutes % length == 0;
        let (length, unit) = units.into_iter().find(whole).unwrap_or((1, "minute"));
        write!(f, "{} {unit}{}", minutes / length, if minutes == length { "" } else { "s" })
    }
}

/// The spell table's DAM column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Nothing with a number.
    #[default]
    None,
    /// This much damage. A missile spell deals it as weapon damage; any other reports it.
    Damage(u32),
    /// This much damage for each Casting Level.
    DamagePerLevel(u32),
    /// This much more Armor Value on every area, while the spell lasts.
    Armor(u32),
    /// A printed cell whose meaning is not known.
    Unknown(Key),
}

impl Effect {
    /// The damage listed, or 0.
    pub const fn damage(&self) -> Hp {
        match *self {
            Self::Damage(damage) | Self::DamagePerLevel(damage) => Hp(damage),
            _ => Hp(0),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Damage(damage) => write!(f, "damage {damage}"),
            Self::DamagePerLevel(damage) => write!(f, "damage {damage} per Casting Level"),
            Self::Armor(armor) => write!(f, "+{armor} armor"),
            Self::Unknown(cell) => write!(f, "printed as {cell}"),
        }
    }
}
