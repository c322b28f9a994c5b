//! Levels, training, and the percentage that they make.

use std::{fmt, num::NonZeroU8};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Explain, Rating, keyed, note};

use super::{Load, Stat, Stats, formulas::*};

keyed! {
    /// What a skill's first level comes from. Defence is the ninth starting value, and no skill.
    pub enum Aptitude {
        /// L(dex) + L(wis) - enc.
        Attack = "attack",
        /// L(dex) - enc.
        Parry = "parry",
        /// L(dex) - 5 x enc on the arms.
        Missile = "missile",
        /// L(wis) + L(dex) - L(size).
        Stealth = "stealth",
        /// L(wis) + L(dex) - L'(str).
        Manipulation = "manipulation",
        /// L(wis).
        Knowledge = "knowledge",
        /// L(wis).
        Perception = "perception",
        /// L(cha) + L'(wis).
        Oratory = "oratory",
    }
}

impl Aptitude {
    /// The level that a skill starts at, which may be negative. See also [`Stats::defence`].
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let (stats, load) = (Stats::all(17), Load::suit(Armour::Leather));
    /// let levels = Aptitude::ALL.map(|one| one.starting_level(&stats, load, &mut ()));
    /// assert_eq!(levels, [3, 1, -3, 2, 3, 2, 2, 3]);
    /// ```
    pub fn starting_level(self, stats: &Stats, load: Load, why: &mut impl Explain) -> i32 {
        use Stat::*;
        let result = match self {
            Self::Attack => stats.level(Dex, why) + stats.level(Wis, why),
            Self::Parry | Self::Missile => stats.level(Dex, why),
            Self::Stealth => stats.level(Wis, why) + stats.level(Dex, why) - stats.level(Size, why),
            Self::Manipulation => {
                stats.level(Wis, why) + stats.level(Dex, why) - stats.lesser_level(Str, why)
            }
            Self::Knowledge | Self::Perception => stats.level(Wis, why),
            Self::Oratory => stats.level(Cha, why) + stats.lesser_level(Wis, why),
        };
        note!(why, STARTING_LEVEL, aptitude = self, result);
        self.encumbered(result, load, why)
    }

    /// Whether its formula has DEX in it. That these are the notes' "DEX based" and "physical"
    /// skills is **supplied**.
    pub fn is_dex_based(self) -> bool {
        !matches!(self, Self::Knowledge | Self::Perception | Self::Oratory)
    }

    fn encumbered(self, level: i32, load: Load, why: &mut impl Explain) -> i32 {
        let penalty = load.penalty(self);
        let result = level.saturating_sub(penalty);
        if penalty != 0 {
            note!(why, ENCUMBERED, level, penalty, result);
        }
        result
    }
}

/// T: how well levels become a percentage. It is at least 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Training(NonZeroU8);

impl Training {
    /// T = 1.
    pub const LEAST: Self = Self(NonZeroU8::MIN);

    /// T, or 1 if it is 0.
    pub fn new(training: u8) -> Self {
        NonZeroU8::new(training).map_or(Self::LEAST, Self)
    }

    /// T as a number.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// Ten times the multiplier. The first six are printed; the rest are **fitted**, as
    /// 2.5 x log2(T + 1) to one decimal place, which also gives those six.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::Training;
    /// let tenths = (1..=10).map(|t| Training::new(t).tenths());
    /// assert!(tenths.eq([25, 40, 50, 58, 65, 70, 75, 79, 83, 86]));
    /// ```
    pub fn tenths(self) -> u32 {
        const PRINTED: [u32; 6] = [25, 40, 50, 58, 65, 70];
        let fitted = || (25.0 * (f64::from(self.get()) + 1.0).log2()).round() as u32;
        PRINTED.get(usize::from(self.get() - 1)).copied().unwrap_or_else(fitted)
    }

    /// Level x multiplier, and at least 0. A fraction is dropped, since no roll can use it.
    ///
    /// ```
    /// # use {ysgarth_core::Rating, ysgarth_variants::frontier::Training};
    /// assert_eq!(Training::new(4).percent(7, &mut ()), Rating(40));
    /// ```
    pub fn percent(self, level: i32, why: &mut impl Explain) -> Rating {
        let tenths = self.tenths();
        let result = Rating::clamped(i64::from(level) * i64::from(tenths) / 10);
        let multiplier = || format!("{}.{}", tenths / 10, tenths % 10);
        note!(why, PERCENT, level, multiplier = multiplier(), training = self.get(), result);
        result
    }
}

impl fmt::Display for Training {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One skill. Each weapon's attack and parry are separate skills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Skill {
    /// Its kind.
    pub aptitude: Aptitude,
    /// L, before any armour.
    pub level: i32,
    /// T.
    pub training: Training,
    /// The level before a calling limited it, which experience can regain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former_level: Option<i32>,
    /// A percentage over 100 that is kept from a time as an Agent of Fortune.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pegged: Option<Rating>,
}

impl Skill {
    /// A skill at a level and training.
    pub fn new(aptitude: Aptitude, level: i32, training: u8) -> Self {
        Self {
            aptitude,
            level,
            training: Training::new(training),
            former_level: None,
            pegged: None,
        }
    }

    /// Its percentage under a load, before its owner's ceiling.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let axe = Skill::new(Aptitude::Attack, 10, 3);
    /// assert_eq!(axe.percent(Load::suit(Armour::Chain), &mut ()).0, 40);
    /// ```
    pub fn percent(&self, load: Load, why: &mut impl Explain) -> Rating {
        self.training.percent(self.aptitude.encumbered(self.level, load, why), why)
    }
}
