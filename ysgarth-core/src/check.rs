//! One roll against one skill.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Degree, Dice, Effort, Explain, Odds, Rating, formulas::*, note};

/// A skill roll: a d100 against max(0, rating + modifier) x effort (Using Skills; ruling
/// `modifiers`).
///
/// ```
/// use ysgarth_core::{Check, Degree, Rating, Tape};
///
/// let check = Check { required: Degree::Superior, ..Check::new(Rating(60)) };
/// let outcome = check.roll(&mut Tape::new(&[31]), &mut ())?;
/// assert_eq!((outcome.degree, outcome.met), (Degree::Marginal, false));
/// # Ok::<(), ysgarth_core::DiceError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Check {
    /// The Skill Rating.
    pub rating: Rating,
    /// The gamemaster's adjustment.
    pub modifier: i32,
    /// The effort spent on the rating.
    pub effort: Effort,
    /// The least degree that does the job (ruling `required-degree`).
    pub required: Degree,
}

/// How a check went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
pub struct CheckOutcome {
    /// The rating as rolled against.
    pub rating: Rating,
    /// How well it went.
    pub degree: Degree,
    /// Whether that is at least the required degree.
    pub met: bool,
}

impl Check {
    /// A plain check, which any success meets.
    #[inline]
    pub const fn new(rating: Rating) -> Self {
        Self { rating, modifier: 0, effort: Effort::NORMAL, required: Degree::Marginal }
    }

    /// The rating that the die is rolled against: the modifier comes before the effort.
    ///
    /// ```
    /// use ysgarth_core::{Check, Effort, Rating};
    ///
    /// let check = Check { modifier: -20, effort: Effort::new(2)?, ..Check::new(Rating(35)) };
    /// assert_eq!(check.target(&mut ()), Rating(30));
    /// # Ok::<(), ysgarth_core::ValueError>(())
    /// ```
    #[inline]
    pub fn target(&self, why: &mut impl Explain) -> Rating {
        let rating = modified(self.rating, &[("modifier", self.modifier)], why);
        self.effort.raise(rating, why)
    }

    /// Rolls the check.
    ///
    /// # Errors
    /// If the dice stop. A `rand` generator never does, so `let Ok(outcome) = ...` is enough.
    #[inline]
    pub fn roll<D: Dice>(
        &self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<CheckOutcome, D::Stop> {
        let rating = self.target(why);
        let degree = Degree::roll("check", rating, dice, why)?;
        let met = degree >= self.required;
        if self.required != Degree::Marginal {
            let result = if met { "met" } else { "not-met" };
            note!(why, REQUIRED, required = self.required, result);
        }
        Ok(CheckOutcome { rating, degree, met })
    }

    /// The exact chance of each outcome.
    pub fn odds(&self) -> Odds<CheckOutcome> {
        Odds::of(|dice| self.roll(dice, &mut ())).expect("one die is within the explorer's reach")
    }
}

/// max(0, rating + modifiers). Each modifier has a reason for the explanation.
///
/// ```
/// use ysgarth_core::{Rating, modified};
///
/// // The floor applies once, to the sum.
/// assert_eq!(modified(Rating(10), &[("head", -20), ("cover", 15)], &mut ()), Rating(5));
/// ```
#[inline]
pub fn modified(rating: Rating, by: &[(&'static str, i32)], why: &mut impl Explain) -> Rating {
    let mut result = i64::from(rating.0);
    for &(reason, modifier) in by {
        result += i64::from(modifier);
        if modifier != 0 {
            let formula = if modifier.is_positive() { &BONUS } else { &PENALTY };
            note!(why, formula, reason, amount = modifier.unsigned_abs(), result);
        }
    }
    Rating::clamped(result)
}
