//! How well a roll went, alone or against another.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Ask, Dice, Explain, Rating, ThreeSteps, formulas::*, keyed, note};

keyed! {
    /// How well a roll went, worst first (Skill Outcome).
    pub enum Degree {
        /// The roll is over the rating.
        Failure = "failure",
        /// At most the rating: it works, but not well.
        Marginal = "marginal",
        /// At most half the rating.
        Superior = "superior",
        /// At most a fifth of the rating.
        Exceptional = "exceptional",
        /// At most a tenth of the rating.
        Critical = "critical",
    }
}

impl Degree {
    /// Grades a d100 (ruling `degrees`): Critical if roll x 10 is at most the rating, Exceptional
    /// if x 5, Superior if x 2, and Marginal if the roll itself is.
    ///
    /// ```
    /// use ysgarth_core::{Degree::{self, *}, Rating};
    ///
    /// let degrees = [7, 14, 35, 70, 71].map(|roll| Degree::of(roll, Rating(70)));
    /// assert_eq!(degrees, [Critical, Exceptional, Superior, Marginal, Failure]);
    /// ```
    #[inline]
    pub fn of(roll: u8, rating: Rating) -> Self {
        // Counting the thresholds passed leaves no branch for a random roll to mispredict.
        let within = |times: u32| u8::from(u32::from(roll) * times <= rating.0);
        Self::from_steps(within(1) + within(2) + within(5) + within(10))
    }

    #[inline]
    const fn from_steps(steps: u8) -> Self {
        match steps {
            0 => Self::Failure,
            1 => Self::Marginal,
            2 => Self::Superior,
            3 => Self::Exceptional,
            _ => Self::Critical,
        }
    }

    /// Rolls a d100 against a rating. `purpose` names the roll for whoever is asked to make it.
    ///
    /// # Errors
    /// If the dice stop.
    #[inline]
    pub fn roll<D: Dice>(
        purpose: &'static str,
        rating: Rating,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Self, D::Stop> {
        Ok(Self::roll_and(purpose, rating, dice, why, |_| ())?.0)
    }

    /// Like [`Degree::roll`], for a rule that also reads something else from the same die.
    ///
    /// # Errors
    /// If the dice stop.
    #[inline(always)]
    pub fn roll_and<D: Dice, T: Copy + Eq>(
        purpose: &'static str,
        rating: Rating,
        dice: &mut D,
        why: &mut impl Explain,
        also: impl Fn(u8) -> T,
    ) -> Result<(Self, T), D::Stop> {
        let read =
            dice.roll(Ask::d100(purpose), why, |face| (Self::of(face, rating), also(face)))?;
        note!(why, DEGREE, rating, result = read.0);
        Ok(read)
    }

    /// Whether it is Marginal or better.
    #[inline]
    pub fn is_success(self) -> bool {
        self != Self::Failure
    }

    /// What is left of this degree against an opponent's: 1 step ahead is Marginal, 2 Superior,
    /// 3 or 4 Critical, and anything less a Failure (Comparative Skills; ruling `three-steps`).
    ///
    /// ```
    /// use ysgarth_core::{Degree::*, ThreeSteps};
    ///
    /// assert_eq!(Superior.against(Marginal, ThreeSteps::Critical, &mut ()), Marginal);
    /// assert_eq!(Exceptional.against(Failure, ThreeSteps::Critical, &mut ()), Critical);
    /// assert_eq!(Exceptional.against(Failure, ThreeSteps::Exceptional, &mut ()), Exceptional);
    /// ```
    #[inline]
    pub fn against(self, other: Self, three_steps: ThreeSteps, why: &mut impl Explain) -> Self {
        let ahead = (self as u8).saturating_sub(other as u8);
        let skipped = ahead == 3 && three_steps == ThreeSteps::Critical;
        let result = Self::from_steps(ahead + u8::from(skipped));
        note!(why, OPPOSED, degree = self, other, result);
        result
    }
}

/// The result of one skill against another, from the first roller's side (Comparative Skills).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Opposed {
    /// The opponent wins, by this degree.
    Lost(Degree),
    /// Equal degrees: neither wins.
    Tied,
    /// The first roller wins, by this degree.
    Won(Degree),
}

impl Opposed {
    /// Rolls a d100 for each side and compares their degrees.
    ///
    /// ```
    /// use ysgarth_core::{Degree, Opposed, Rating, Tape, ThreeSteps};
    ///
    /// let (mut dice, rule) = (Tape::new(&[30, 41]), ThreeSteps::default());
    /// let result = Opposed::roll(Rating(70), Rating(66), rule, &mut dice, &mut ());
    /// assert_eq!(result, Ok(Opposed::Won(Degree::Marginal)));
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn roll<D: Dice>(
        rating: Rating,
        opponent: Rating,
        three_steps: ThreeSteps,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Self, D::Stop> {
        let ours = Degree::roll("check", rating, dice, why)?;
        let theirs = Degree::roll("opponent", opponent, dice, why)?;
        Ok(match ours.cmp(&theirs) {
            std::cmp::Ordering::Greater => Self::Won(ours.against(theirs, three_steps, why)),
            std::cmp::Ordering::Equal => Self::Tied,
            std::cmp::Ordering::Less => Self::Lost(theirs.against(ours, three_steps, why)),
        })
    }
}
