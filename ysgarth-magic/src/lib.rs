//! Ysgarth's magic: spell ratings, Casting Levels and steps, costs, resistance and mana.
//!
//! Cast a spell at its second Casting Level, on plain numbers:
//!
//! ```
//! use ysgarth_core::{Ap, Mp, Rating, Rulings, Tape};
//! use ysgarth_magic::{CastDegree, Casting, Spell};
//!
//! let flamepoint = Spell::new(2, Mp(3), Ap(9));
//! let casting = Casting { level: 2, ..Casting::new(&flamepoint, Rating(30), 4) };
//! let cast = casting.prepare(Mp(80), &Rulings::default(), &mut ())?;
//! assert_eq!((cast.rating(), cast.mp()), (Rating(30), Mp(6)));
//!
//! let outcome = cast.roll(&mut Tape::new(&[15]), &mut ())?;
//! assert_eq!((outcome.degree, outcome.steps), (CastDegree::Superior, 2));
//! assert_eq!(cast.odds().chance(|outcome| outcome.degree.works()).to_string(), "3/10");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A missile spell that works is then an attack: give its [`Effect::damage`] to `ysgarth-combat`
//! as weapon damage.

mod cast;
mod casting;
mod formulas;
mod mana;
mod resistance;
mod spell;
mod steps;

pub use cast::{Cast, CastDegree, CastOutcome};
pub use casting::{CastError, Casting, spell_fatigue};
pub use formulas::FORMULAS;
pub use mana::{Pool, mage_recovery, priest_recovery};
pub use resistance::{Resistance, resist};
pub use spell::{Duration, Effect, Range, Spell};
pub use steps::{Aspect, Magnitude};
