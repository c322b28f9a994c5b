//! The footing of the Ysgarth rules: characteristics, degrees of success, dice, exact odds and
//! explanations.
//!
//! Roll a check with the dice on the table, then ask what its odds were:
//!
//! ```
//! use ysgarth_core::{Check, Degree, Rating, Tape, narrate};
//!
//! let check = Check { modifier: -20, ..Check::new(Rating(70)) };
//! let mut why = Vec::new();
//! let outcome = check.roll(&mut Tape::new(&[23]), &mut why)?;
//!
//! assert_eq!(outcome.degree, Degree::Superior);
//! assert_eq!(narrate(&why), "modifier -20 = 50, check d100 shows 23, against 50: superior");
//! assert_eq!(check.odds().chance(|o| o.degree.is_success()).to_string(), "1/2");
//! # Ok::<(), ysgarth_core::DiceError>(())
//! ```
//!
//! Every rule is one function that asks a [`Dice`] for its rolls and tells an [`Explain`] its
//! steps. Pass any `rand` generator to play, a [`Tape`] to use given faces, or call [`Odds::of`]
//! for exact chances. Pass `&mut ()` as the explanation and it costs nothing.

mod bands;
mod budget;
mod characteristics;
mod check;
mod coded;
mod degree;
mod derived;
mod dice;
mod effort;
mod explain;
mod formulas;
mod key;
mod keyed;
mod map;
mod rulings;
mod units;

pub use bands::Band;
pub use budget::{Breach, CharacteristicBudget, Limits};
pub use characteristics::{Characteristic, Characteristics, Group};
pub use check::{Check, CheckOutcome, modified};
pub use coded::{Coded, ValueError, Wording, fill};
pub use degree::{Degree, Opposed};
pub use derived::{
    action_points, after_armor, combat_fatigue, fatigue_points, health_points, mage_mana,
    priest_mana, size_limits,
};
pub use dice::{Ask, Chance, Dice, DiceError, Die, Explorer, Keep, Odds, Seeded, Tape};
pub use effort::Effort;
pub use explain::{Explain, Formula, Part, Step, Value, narrate};
pub use formulas::FORMULAS;
#[doc(hidden)]
pub use key::push_folded;
pub use key::{Key, fold};
#[doc(hidden)]
pub use keyed::Member;
pub use map::Map;
pub use rulings::{
    BypassArmor, Countdown, CriticalFailure, Healing, Rounding, Rulings, SpellLevels, ThreeSteps,
};
pub use units::{Ap, Fp, Hp, Mp, Rating};
