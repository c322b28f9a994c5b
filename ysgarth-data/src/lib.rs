//! Ysgarth's files and tables: characters, homebrew packs, their JSON Schemas, and the
//! [`Rulebook`] that a stack of packs makes.
//!
//! Add a weapon to the bundled tables and look it up as a person would type it:
//!
//! ```
//! # #[cfg(feature = "bundled")] {
//! use ysgarth_data::{Pack, Rulebook};
//!
//! let house = Pack::from_json(r#"{
//!     "version": 1, "name": "house",
//!     "weapons": { "sabre": { "name": "Sabre", "skill": "Edge Weapons/Scimitar", "wdm": 6, "ap": 9 } }
//! }"#)?;
//! let book = Rulebook::standard_with([house])?;
//!
//! assert_eq!(book.weapons().find("SABRE")?.skill, "edge-weapons/scimitar");
//! assert_eq!(book.weapons().find("saber").unwrap_err().suggestion.unwrap(), "sabre");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! - `bundled` (default): the printed tables and the supplement. The Minirules allow only
//!   non-commercial reproduction, so turn it off to ship your own packs alone.

#![cfg_attr(docsrs, feature(doc_cfg))]

mod budget;
mod character;
mod entries;
mod error;
mod pack;
mod problem;
mod read;
mod rulebook;
mod schema;
mod table;

pub use budget::{Budget, BudgetChanges, Budgets, Creation};
pub use character::{Character, Earned, Sex, Worn};
pub use entries::{
    About, ActionEntry, ArmorEntry, DisciplineEntry, Entry, Provenance, RaceEntry, SkillEntry,
    SkillList, SpellEntry, Timing, WeaponEntry,
};
pub use error::DataError;
pub use pack::{Pack, Removals, RulingChanges};
pub use problem::{Problem, Problems};
#[doc(hidden)]
pub use read::Bulk;
pub use read::{Format, MAX_FILE_BYTES, decode, from_json};
pub use rulebook::{PackInfo, Rulebook};
pub use schema::schema_for;
pub use table::{Row, Table, nearest};
pub use ysgarth_core::Map;

/// The most that a file may give as levels, points, a cost, a Difficulty or an Armor Value.
pub const MAX_NUMBER: u32 = 10_000;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
