//! Steve Gilham's frontier game of about 1981, from his "Notes for a world I never ran".
//!
//! Roll a settler, teach her a skill, and try it:
//!
//! ```
//! use ysgarth_core::{Rating, Tape};
//! use ysgarth_variants::frontier::*;
//!
//! let stats = Stats::roll(&mut Tape::new(&[5; 27]), &mut ())?;
//! let mut settler = Character::new("Settler", Background::Settler, 20, stats);
//! settler.learn("carpentry", Aptitude::Manipulation)?;
//! settler.train("carpentry")?;
//!
//! let chance = settler.percent("carpentry", &mut ())?;
//! assert_eq!(chance, Rating(8)); // level 2 x 4
//! assert!(roll_under("carpentry", chance, &mut Tape::new(&[8]), &mut ())?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Make a character | [`Stats`], [`Background`], [`Character`] |
//! | Roll and improve skills | [`Skill`], [`Training`], [`roll_under`], [`Character::learn_from_success`] |
//! | Fight | [`Fighter`], [`Weapon`], [`Armour`] |
//! | Cast | [`Character::cast_battlemagic`], [`Character::cast_reaper_spell`] |
//! | Become an Agent of Fortune, Reaper, Shaman or Wizard | [`Calling`], [`Wizard`] |
//! | Read the sky | [`Almanac`] |
//!
//! The notes say that combat is "much as before". What they leave out comes from the author's page
//! on his earlier game, "The Homefall Campaign", and is marked **from Homefall**.

mod armour;
mod background;
mod calling;
mod character;
mod combat;
mod error;
mod formulas;
mod growth;
mod keys;
mod magic;
mod percentile;
mod skill;
mod sky;
mod stats;
mod wizard;

pub use armour::{Armour, Load, MissilePenalty};
pub use background::{AgeBand, Background};
pub use calling::{Calling, Induction};
pub use character::Character;
pub use combat::{Blow, Exchange, Fighter, Initiative, Weapon};
pub use error::{Error, Unmet};
pub use formulas::FORMULAS;
pub use magic::{BattleSpell, Magic, ReaperSpell};
pub use percentile::{Colour, read_percentile, roll_under};
pub use skill::{Aptitude, Skill, Training};
pub use sky::{Almanac, Arcmin, Lamp, Light, Magnitude, Moment, Place, Sky, Stars};
pub use stats::{Stat, Stats, lesser_level, level};
pub use wizard::{Element, Rank, Suit, Wizard};
