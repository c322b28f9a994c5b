//! The casting roll.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::{Ap, CriticalFailure, Degree, Dice, Explain, Fp, Mp, Odds, Rating, keyed, note};

use crate::formulas::*;

keyed! {
    /// How well a spell was cast, worst first (Spell Casting Results).
    pub enum CastDegree {
        /// A roll of 96 to 100. What follows is the gamemaster's.
        CriticalFailure = "critical-failure",
        /// Nothing happens, and every cost is paid.
        Failure = "failure",
        /// The spell works as stated.
        Marginal = "marginal",
        /// One more step.
        Superior = "superior",
        /// Two more steps.
        Exceptional = "exceptional",
        /// Three more steps.
        Critical = "critical",
    }
}

impl CastDegree {
    /// The ordinary degree, for an opposed roll. A Critical Failure is a Failure.
    pub const fn degree(self) -> Degree {
        Degree::ALL[(self as usize).saturating_sub(1)]
    }

    /// Whether the spell works.
    pub fn works(self) -> bool {
        self.degree().is_success()
    }

    /// The steps that it adds, or `None` if the spell failed (ruling `casting-level`).
    ///
    /// ```
    /// let bonus = ysgarth_magic::CastDegree::ALL.map(|degree| degree.bonus_steps());
    /// assert_eq!(bonus, [None, None, Some(0), Some(1), Some(2), Some(3)]);
    /// ```
    pub const fn bonus_steps(self) -> Option<u32> {
        (self as u32).checked_sub(Self::Marginal as u32)
    }
}

/// A spell that its caster can pay for, ready to roll. It comes from
/// [`Casting::prepare`](crate::Casting::prepare).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cast {
    pub(crate) rating: Rating,
    pub(crate) level: u32,
    pub(crate) mp: Mp,
    pub(crate) ap: Ap,
    pub(crate) fp: Fp,
    pub(crate) critical_failure: CriticalFailure,
}

/// How a cast went, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CastOutcome {
    /// The rating as rolled against.
    pub rating: Rating,
    /// How well it went.
    pub degree: CastDegree,
    /// The steps bought with Casting Levels plus the roll's bonus, or 0 on any failure.
    pub steps: u32,
    /// The mana paid, whatever the roll.
    pub mp: Mp,
    /// The AP paid.
    pub ap: Ap,
    /// The fatigue paid.
    pub fp: Fp,
}

impl Cast {
    /// The rating that the die is rolled against.
    pub const fn rating(&self) -> Rating {
        self.rating
    }

    /// The cost in mana.
    pub const fn mp(&self) -> Mp {
        self.mp
    }

    /// The cost in AP.
    pub const fn ap(&self) -> Ap {
        self.ap
    }

    /// The cost in fatigue.
    pub const fn fp(&self) -> Fp {
        self.fp
    }

    /// Rolls the casting d100. Steps = Casting Level - 1 + the degree's bonus, and 96 to 100 is
    /// a Critical Failure (ruling `critical-failure`).
    ///
    /// ```
    /// use ysgarth_core::{Ap, Mp, Rating, Rulings, Tape};
    /// use ysgarth_magic::{CastDegree, Casting, Spell};
    ///
    /// let spell = Spell::new(2, Mp(4), Ap(15));
    /// let sure = Casting::new(&spell, Rating(60), 5).prepare(Mp(4), &Rulings::default(), &mut ())?;
    /// assert_eq!(sure.roll(&mut Tape::new(&[95]), &mut ())?.degree, CastDegree::Marginal);
    /// assert_eq!(sure.roll(&mut Tape::new(&[96]), &mut ())?.degree, CastDegree::CriticalFailure);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn roll<D: Dice>(
        &self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<CastOutcome, D::Stop> {
        let Self { rating, level, mp, ap, fp, .. } = *self;
        let (degree, high) = Degree::roll_and("casting", rating, dice, why, |face| face > 95)?;
        let spared = self.critical_failure == CriticalFailure::OnlyOnFailure && degree.is_success();
        let degree = if high && !spared {
            note!(why, CRITICAL_FAILURE);
            CastDegree::CriticalFailure
        } else {
            CastDegree::ALL[degree as usize + 1]
        };
        let steps = degree.bonus_steps().map_or(0, |bonus| {
            let (bought, result) = (level - 1, level - 1 + bonus);
            note!(why, STEPS, bought, bonus, result);
            result
        });
        Ok(CastOutcome { rating, degree, steps, mp, ap, fp })
    }

    /// The exact chance of each outcome.
    pub fn odds(&self) -> Odds<CastOutcome> {
        Odds::of(|dice| self.roll(dice, &mut ())).expect("one die is within the explorer's reach")
    }
}
