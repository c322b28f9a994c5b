//! The limits on a new character's characteristics.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Characteristic, Characteristics, Group};

/// The least and the most that a number may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// The least.
    pub min: u32,
    /// The most.
    pub max: u32,
}

impl Limits {
    /// Whether a number is within them, ends included.
    pub const fn contains(self, number: u32) -> bool {
        self.min <= number && number <= self.max
    }
}

/// The points that a new character divides among characteristics (Determining Basic
/// Characteristics; ruling `creation`).
///
/// ```
/// use ysgarth_core::{Breach, CharacteristicBudget, Characteristics};
///
/// let scores = Characteristics { str: 17, ..Characteristics::all(13) };
/// assert_eq!(CharacteristicBudget::STANDARD.breaches(&scores), []);
/// assert_eq!(
///     CharacteristicBudget::QUICK.breaches(&scores),
///     [Breach::Total { limit: 150, actual: 160 }]
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CharacteristicBudget {
    /// The points for all twelve.
    pub total: u32,
    /// The points for each group of four.
    pub group: Limits,
    /// The limits of each score, in the order of [`Characteristic::ALL`].
    pub single: [Limits; 12],
}

/// One way in which characteristics miss their budget. `actual` may be above or below `limit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Breach {
    /// The total is not the budget.
    Total {
        /// The budget.
        limit: u32,
        /// The points spent.
        actual: u32,
    },
    /// A group has too many or too few points.
    Group {
        /// The group.
        group: Group,
        /// The limit that it passes.
        limit: u32,
        /// Its points.
        actual: u32,
    },
    /// A score is too high or too low.
    Single {
        /// The characteristic.
        characteristic: Characteristic,
        /// The limit that it passes.
        limit: u32,
        /// Its score.
        actual: u32,
    },
}

impl CharacteristicBudget {
    /// 160 points, 36 to 72 in each group, and 1 to 24 in each score.
    pub const STANDARD: Self = Self {
        total: 160,
        group: Limits { min: 36, max: 72 },
        single: [Limits { min: 1, max: 24 }; 12],
    };

    /// The same with 150 points (Quick Character Creation).
    pub const QUICK: Self = Self { total: 150, ..Self::STANDARD };

    /// Every limit that the scores miss. It is empty when they are legal and fully spent.
    pub fn breaches(&self, scores: &Characteristics) -> Vec<Breach> {
        let passed = |limits: Limits, actual: u32| {
            (!limits.contains(actual)).then(|| actual.max(limits.min).min(limits.max))
        };
        let actual = scores.total();
        let mut breaches = Vec::new();
        if actual != self.total {
            breaches.push(Breach::Total { limit: self.total, actual });
        }
        for group in Group::ALL {
            let actual = scores.group_total(group);
            if let Some(limit) = passed(self.group, actual) {
                breaches.push(Breach::Group { group, limit, actual });
            }
        }
        for characteristic in Characteristic::ALL {
            let actual = scores[characteristic];
            if let Some(limit) = passed(self.single[characteristic as usize], actual) {
                breaches.push(Breach::Single { characteristic, limit, actual });
            }
        }
        breaches
    }
}
