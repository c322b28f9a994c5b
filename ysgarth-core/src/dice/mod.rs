//! What a rule asks of the dice, and the three sources that answer.

mod explorer;
mod odds;
mod random;
mod tape;

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

pub use explorer::Explorer;
pub use odds::{Chance, Odds};
pub use random::Seeded;
pub use tape::Tape;

use crate::{Explain, errors, formulas::*, keyed, note};

/// A source of rolls: any `rand` generator, a [`Tape`] of given faces, or the [`Explorer`] behind
/// exact odds. A rule written against this trait serves all three.
///
/// ```
/// use ysgarth_core::{Ask, Dice, Die, Odds, Seeded, Tape};
///
/// fn ambush<D: Dice>(dice: &mut D) -> Result<bool, D::Stop> {
///     dice.roll(Ask::one("ambush", Die::D6), &mut (), |face| face <= 2)
/// }
///
/// let Ok(_random) = ambush(&mut Seeded::new(7));
/// assert_eq!(ambush(&mut Tape::new(&[2])), Ok(true));
/// assert_eq!(Odds::of(ambush)?.chance(|sprung| *sprung).to_string(), "1/3");
/// # Ok::<(), ysgarth_core::DiceError>(())
/// ```
pub trait Dice {
    /// Why a roll may be unavailable. It is `Infallible` for a random source.
    type Stop;

    /// Rolls, and returns what `read` makes of the face kept. `read` may be tried on every face,
    /// and odds are quickest when it tells apart only the faces that matter. The faces go to `why`.
    ///
    /// # Errors
    /// If the source has no roll to give.
    fn roll<T: Copy + Eq>(
        &mut self,
        ask: Ask,
        why: &mut impl Explain,
        read: impl Fn(u8) -> T,
    ) -> Result<T, Self::Stop>;
}

keyed! {
    /// A die, with faces from 1 up.
    pub enum Die {
        /// Six sides.
        D6 = "d6",
        /// Ten sides.
        D10 = "d10",
        /// Twenty sides.
        D20 = "d20",
        /// Percentile dice; 00 is 100.
        D100 = "d100",
    }
}

impl Die {
    /// Its highest face.
    #[inline]
    pub const fn sides(self) -> u8 {
        [6, 10, 20, 100][self as usize]
    }
}

keyed! {
    /// How many dice are rolled, and which one counts.
    pub enum Keep {
        /// One die.
        Only = "only",
        /// The lower of two.
        Lower = "lower",
        /// The higher of two.
        Higher = "higher",
    }
}

/// A roll that a rule needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Ask {
    /// What it is for, such as `attack`, `parry` or `damage`.
    pub purpose: &'static str,
    /// The die.
    pub die: Die,
    /// Whether one is rolled, or two. Give every face rolled: the rules keep the right one.
    pub keep: Keep,
}

impl Ask {
    /// One die.
    #[inline]
    pub const fn one(purpose: &'static str, die: Die) -> Self {
        Self { purpose, die, keep: Keep::Only }
    }

    /// One d100.
    #[inline]
    pub const fn d100(purpose: &'static str) -> Self {
        Self::one(purpose, Die::D100)
    }

    /// How many dice are rolled.
    #[inline]
    pub const fn count(self) -> usize {
        if matches!(self.keep, Keep::Only) { 1 } else { 2 }
    }

    /// Each face that can be kept, with the number of ways to roll it.
    ///
    /// ```
    /// use ysgarth_core::{Ask, Die, Keep};
    ///
    /// let ask = Ask { purpose: "damage", die: Die::D6, keep: Keep::Lower };
    /// assert!(ask.ways().map(|(_, ways)| ways).eq([11, 9, 7, 5, 3, 1]));
    /// ```
    #[inline]
    pub fn ways(self) -> impl Iterator<Item = (u8, u64)> {
        let sides = self.die.sides();
        (1..sides + 1).map(move |face| match self.keep {
            Keep::Only => (face, 1),
            Keep::Lower => (face, 2 * u64::from(sides - face) + 1),
            Keep::Higher => (face, 2 * u64::from(face) - 1),
        })
    }

    /// Takes a face for each die from `next`, explains them, and returns the one that counts.
    /// This is all that a source of real faces has to call.
    ///
    /// # Errors
    /// If `next` has no face to give.
    #[inline]
    pub fn settle<E>(
        self,
        why: &mut impl Explain,
        mut next: impl FnMut() -> Result<u8, E>,
    ) -> Result<u8, E> {
        let (Self { purpose, die, keep }, first) = (self, next()?);
        if keep == Keep::Only {
            note!(why, ROLL, purpose, die, result = first);
            return Ok(first);
        }
        let second = next()?;
        let (formula, result) = match keep {
            Keep::Lower => (&ROLL_LOWER, first.min(second)),
            _ => (&ROLL_HIGHER, first.max(second)),
        };
        note!(why, formula, purpose, die, first, second, result);
        Ok(result)
    }

    /// Checks that a face is on this die.
    ///
    /// # Errors
    /// If it is not.
    #[inline]
    pub fn accept(self, face: u8) -> Result<u8, DiceError> {
        let sides = self.die.sides();
        if (1..=sides).contains(&face) {
            Ok(face)
        } else {
            Err(DiceError::BadFace { purpose: self.purpose, sides, face })
        }
    }
}

impl fmt::Display for Ask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} for {}", self.count(), self.die, self.purpose)
    }
}

errors! {
    /// Why given faces or exact odds could not finish a rule.
    pub enum DiceError {
        NeedsRoll { ask: Ask } = "needs-roll", "more dice are needed: {ask}";
        BadFace { purpose: &'static str, sides: u8, face: u8 } = "bad-face",
            "the die for {purpose} shows 1 to {sides}, not {face}";
        UnusedFaces { used: usize, given: usize } = "unused-faces",
            "{given} faces were given, but the action takes only {used}";
        TooManyDice = "too-many-dice", "the rule rolls too many dice for exact odds";
    }
}
