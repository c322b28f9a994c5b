//! The readings of the text that a table can switch.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::keyed;

/// How a table reads the places where the Minirules allow more than one reading.
///
/// ```
/// use ysgarth_core::{Rounding, Rulings};
///
/// let house = Rulings { rounding: Rounding::Down, ..Rulings::default() };
/// assert_eq!(house.rounding.divide(50, 4), 12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Rulings {
    /// How AP's half, Facility, area HP, weapon damage and spell rating round.
    pub rounding: Rounding,
    /// What three steps ahead in an opposed roll is worth.
    pub three_steps: ThreeSteps,
    /// When an Exceptional or Critical hit ignores armor.
    pub bypass_armor: BypassArmor,
    /// Which damage shortens the rounds until death or fainting.
    pub countdown: Countdown,
    /// Which HP a wound's damage is divided by to give its days of healing.
    pub healing: Healing,
    /// Which levels count toward a spell's rating.
    pub spell_levels: SpellLevels,
    /// When a casting roll of 96 to 100 is a Critical Failure.
    pub critical_failure: CriticalFailure,
}

keyed! {
    /// How AP's half, Facility, area HP, weapon damage and spell rating round.
    #[derive(Default)]
    pub enum Rounding {
        /// Up, which gives the book's 13-HP arm and 5-point broadsword.
        #[default]
        Up = "up",
        /// To the nearest whole number, and halves up.
        Nearest = "nearest",
        /// Down.
        Down = "down",
    }
}

impl Rounding {
    /// `dividend / divisor` as a whole number, at most `u32::MAX`. A divisor of 0 counts as 1.
    ///
    /// ```
    /// use ysgarth_core::Rounding;
    ///
    /// assert_eq!(Rounding::ALL.map(|r| r.divide(26, 6)), [5, 4, 4]);
    /// assert_eq!(Rounding::ALL.map(|r| r.divide(50, 4)), [13, 13, 12]);
    /// ```
    #[inline]
    pub fn divide(self, dividend: u64, divisor: u64) -> u32 {
        let divisor = divisor.max(1);
        let rest = dividend % divisor;
        let up = match self {
            Self::Up => rest > 0,
            Self::Nearest => rest >= divisor - rest,
            Self::Down => false,
        };
        u32::try_from(dividend / divisor + u64::from(up)).unwrap_or(u32::MAX)
    }
}

keyed! {
    /// What three steps ahead in an opposed roll is worth.
    #[derive(Default)]
    pub enum ThreeSteps {
        /// Critical, as printed.
        #[default]
        Critical = "critical",
        /// Exceptional; Critical then takes four steps.
        Exceptional = "exceptional",
    }
}

keyed! {
    /// When an Exceptional or Critical hit ignores armor.
    #[derive(Default)]
    pub enum BypassArmor {
        /// Always.
        #[default]
        Always = "always",
        /// Only when a defense die shows at most the Armor Value.
        LowDefenseRoll = "low-defense-roll",
    }
}

keyed! {
    /// Which damage counts in "CON - Damage rounds".
    #[derive(Default)]
    pub enum Countdown {
        /// All the area's damage, as printed. This gives 0 rounds for every legal human.
        #[default]
        TotalDamage = "total-damage",
        /// Only the damage beyond the threshold that started the countdown.
        ExcessDamage = "excess-damage",
    }
}

keyed! {
    /// Which HP counts in "Damage/HP days".
    #[derive(Default)]
    pub enum Healing {
        /// The whole body's.
        #[default]
        BodyHp = "body-hp",
        /// The wounded area's.
        AreaHp = "area-hp",
    }
}

keyed! {
    /// Which levels count toward a spell's rating.
    #[derive(Default)]
    pub enum SpellLevels {
        /// Only the points given to the spell.
        #[default]
        SpellOnly = "spell-only",
        /// Those, and the levels of the best discipline that gave it points.
        WithDiscipline = "with-discipline",
    }
}

keyed! {
    /// When a casting roll of 96 to 100 is a Critical Failure.
    #[derive(Default)]
    pub enum CriticalFailure {
        /// Whatever the rating.
        #[default]
        Always = "always",
        /// Only when the roll would fail anyway.
        OnlyOnFailure = "only-on-failure",
    }
}
