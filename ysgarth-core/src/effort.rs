//! Spending more AP for a better result.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Ap, Explain, Rating, ValueError, formulas::*, note};

/// Effort 1, 2, 3 or 4 multiplies a rating or damage by that much, for 1, 3, 6 or 10 times the
/// AP (Using Action Points; ruling `effort`).
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "u32", into = "u32")]
#[schemars(extend("minimum" = 1, "maximum" = 4))]
pub struct Effort(u8);

impl Effort {
    /// No extra effort.
    pub const NORMAL: Self = Self(1);
    /// Every effort, least first.
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    /// An effort from its multiplier.
    ///
    /// # Errors
    /// Unless it is 1 to 4.
    #[inline]
    pub fn new(effort: u32) -> Result<Self, ValueError> {
        Self::ALL
            .into_iter()
            .find(|one| one.times() == effort)
            .ok_or(ValueError::BadEffort { effort })
    }

    /// What it multiplies the result by.
    #[inline]
    pub const fn times(self) -> u32 {
        self.0 as u32
    }

    /// What it multiplies the AP by.
    #[inline]
    pub const fn cost_times(self) -> u32 {
        self.times() * (self.times() + 1) / 2
    }

    /// Rating x effort.
    ///
    /// ```
    /// # use ysgarth_core::{Effort, Rating};
    /// assert_eq!(Effort::new(2)?.raise(Rating(15), &mut ()), Rating(30));
    /// # Ok::<(), ysgarth_core::ValueError>(())
    /// ```
    #[inline]
    pub fn raise(self, rating: Rating, why: &mut impl Explain) -> Rating {
        let result = rating * self.times();
        if self != Self::NORMAL {
            note!(why, EFFORT, effort = self.times(), result);
        }
        result
    }

    /// The AP for an action with this effort.
    ///
    /// ```
    /// # use ysgarth_core::{Ap, Effort};
    /// assert_eq!(Effort::ALL.map(|effort| effort.cost(Ap(10), &mut ()).0), [10, 30, 60, 100]);
    /// ```
    #[inline]
    pub fn cost(self, ap: Ap, why: &mut impl Explain) -> Ap {
        self.cost_with(Self::NORMAL, ap, why)
    }

    /// AP x (cost(a) + cost(d) - 1), for an attack with this effort on its rating and another on
    /// its damage. The first payment counts toward both (Action Points in Combat).
    ///
    /// ```
    /// # use ysgarth_core::{Ap, Effort};
    /// assert_eq!(Effort::new(2)?.cost_with(Effort::new(3)?, Ap(10), &mut ()), Ap(80));
    /// # Ok::<(), ysgarth_core::ValueError>(())
    /// ```
    #[inline]
    pub fn cost_with(self, damage: Self, ap: Ap, why: &mut impl Explain) -> Ap {
        let times = self.cost_times() + damage.cost_times() - 1;
        let result = ap * times;
        if times != 1 {
            note!(why, EFFORT_COST, ap, times, result);
        }
        result
    }

    /// Every way to choose two efforts, such as one for a blow's rating and one for its damage.
    ///
    /// ```
    /// assert_eq!(ysgarth_core::Effort::pairs().count(), 4 * 4);
    /// ```
    pub fn pairs() -> impl Iterator<Item = (Self, Self)> {
        (0..16).map(|at| (Self::ALL[at / 4], Self::ALL[at % 4]))
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::NORMAL
    }
}

impl TryFrom<u32> for Effort {
    type Error = ValueError;

    fn try_from(effort: u32) -> Result<Self, ValueError> {
        Self::new(effort)
    }
}

impl From<Effort> for u32 {
    fn from(effort: Effort) -> Self {
        effort.times()
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
