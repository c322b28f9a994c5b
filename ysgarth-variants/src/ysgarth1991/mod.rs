//! Ysgarth in 1991: a roll-high edition, known from David Nalle's "Spell Casting Example"
//! (rec.games.frp, 28 October 1991), which these docs call the post.
//!
//! Throw a triple Ball of Flame at a dodging man:
//!
//! ```
//! use ysgarth_core::{Ap, Hp, Mp, Rating, Tape};
//! use ysgarth_variants::ysgarth1991::*;
//!
//! let ball = Spell { levels: 4, mp: Mp(8), ap: Ap(24), damage: Hp(10), ..Spell::default() };
//! let plan = Plan { extra: Increments { damage: 2, ..Increments::NONE }, ..Plan::default() };
//! let mut dice = Tape::new(&[73, 66, 3, 5]);
//!
//! let cast = ball.prepare(Rating(25), plan, &mut ())?.roll(&mut dice, &mut ())?;
//! let dodge = with_ap(Rating(32), Ap(24), Ap(30), &mut ())?;
//! let attack = Attack { rating: Rating(31), defense: dodge, maximum: cast.damage, harm: Harm::Magic };
//! let blow = attack.roll(&HitTable::known_points(), &mut dice, &mut ())?;
//! assert_eq!(blow, Blow::Hit { area: "groin".into(), damage: Hp(15) });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Load a character and work out its numbers | [`Character`], [`Sheet`] |
//! | Cast a spell | [`Spell::prepare`], [`Cast`], [`Reserves`] |
//! | Spend AP | [`Round`], [`with_ap`] |
//! | Strike and wound | [`Attack`], [`HitTable`], [`WoundTable`] |
//!
//! Fractions round up. That is **fitted**: it gives the post's DC of 15, its 7 MP an hour and its
//! 4-point stab, as rounding to the nearest would too.

mod cast;
mod character;
mod combat;
mod derived;
mod error;
mod formulas;
mod round;
mod sheet;
mod wounds;

pub use cast::{Aspect, Cast, CastOutcome, Grade, Increments, Plan, spell_fatigue};
pub use character::{Character, Pools, Skill, Spell, Stated};
pub use combat::{Attack, Blow, Harm, HitRow, HitTable};
pub use derived::{ManaSource, action_points, damage_class, health_points, spell_ap, will_points};
pub use error::{Error, Faults, Finding};
pub use formulas::FORMULAS;
pub use round::{Cost, Reserves, Round, with_ap};
pub use sheet::Sheet;
pub use wounds::{Threshold, WoundTable};
