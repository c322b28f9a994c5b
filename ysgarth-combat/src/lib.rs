//! Ysgarth's combat: aimed blows, dodge and parry, armor, wounds by area, and healing.
//!
//! Swing a broadsword at an average arm, on plain numbers:
//!
//! ```
//! use ysgarth_combat::{Area, Best, Blow, Body, Wound};
//! use ysgarth_core::{Hp, Rating, Rulings, Tape};
//!
//! let rulings = Rulings::default();
//! let body = Body::new(Hp(50), rulings.rounding);
//! let blow = Blow { parry: Some(Rating(66)), ..Blow::new(Rating(70), Hp(5), Area::RightArm) };
//!
//! let hit = blow.roll(&body, &rulings, &mut Tape::new(&[11, 41, 7, 3]), &mut Best, &mut ())?;
//! assert_eq!((hit.damage, hit.wound), (Hp(15), Some(Wound::Incapacitated)));
//!
//! let odds = blow.odds(&body, &rulings, &mut Best)?;
//! assert_eq!(odds.chance(|outcome| outcome.area.is_some()).to_string(), "207/625");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod area;
mod blow;
mod body;
mod by_area;
mod contest;
mod formulas;
mod limb;
mod placement;
mod weapon;
mod wound;

pub use area::Area;
pub use blow::{Blow, BlowOutcome, Halt};
pub use body::{Body, Change, Wounds};
pub use by_area::ByArea;
pub use contest::{Contest, Won};
pub use formulas::FORMULAS;
pub use limb::{Hand, Limb, LimbUse};
pub use placement::{Best, Party, PlaceError, Placed, Placement, Placer};
pub use weapon::{WeaponKind, WeaponUse, damage, weapon_damage};
pub use wound::{Wound, countdown, healing_days};
