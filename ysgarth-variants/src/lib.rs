//! Two more rule systems on Ysgarth's dice: the roll-high [edition of 1991](ysgarth1991), and
//! Steve Gilham's [frontier game](frontier).
//!
//! Cast a spell as in 1991 with the die on the table, then ask what its odds were:
//!
//! ```
//! use ysgarth_core::{Ap, Mp, Rating, Tape};
//! use ysgarth_variants::ysgarth1991::{Grade, Plan, Spell};
//!
//! let firetravel = Spell { levels: 2, mp: Mp(10), ap: Ap(30), ..Spell::default() };
//! let slowly = Plan { ap: Some(Ap(90)), ..Plan::default() };
//! let cast = firetravel.prepare(Rating(25), slowly, &mut ())?;
//!
//! assert_eq!(cast.rating, Rating(60));
//! assert_eq!(cast.roll(&mut Tape::new(&[72]), &mut ())?.grade, Grade::Success);
//! assert_eq!(cast.odds().chance(|o| o.grade == Grade::Success).to_string(), "3/5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Rules take their dice and give their explanations as in [`ysgarth_core`]: pass a `rand`
//! generator or a `Tape` of faces, and `&mut ()` or a `Vec` for the steps.
//!
//! Both sources are fragments, so these docs mark whatever is not printed in them. A **fitted**
//! rule gives the source's figures, but others might too. A **supplied** one fills a silence.

pub mod frontier;
pub mod ysgarth1991;
