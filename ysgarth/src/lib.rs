//! The rules of Ysgarth, David Nalle's d100 roleplaying system, so that your tool never has to
//! write one.
//!
//! Read a character, swing a sword with the dice on the table, and say why it came out so:
//!
//! ```
//! use ysgarth::{Action, Area, AttackRequest, Character, Rulebook, Sheet, Tape, narrate};
//!
//! let book = Rulebook::standard();
//! let aldric = Sheet::new(&book, &Character::from_json(r#"{ "version": 1,
//!     "characteristics": { "app": 12, "cha": 12, "zea": 10, "soc": 12, "int": 14, "jud": 12,
//!                          "wil": 14, "tal": 8, "con": 14, "str": 17, "dex": 18, "agi": 17 },
//!     "skills": { "edge-weapons": 20, "edge-weapons/broadsword": 10,
//!                 "edge-weapons/broadsword/attack": 5 } }"#)?)?;
//!
//! let mut why = Vec::new();
//! let attack = aldric.attack(&aldric, &AttackRequest::new("broadsword", Area::Head), &mut why)?;
//! let blow = attack.roll(&mut Tape::new(&[23, 7, 3]), &mut why)?;
//!
//! assert_eq!(blow.damage.0, 15);
//! assert!(narrate(&why).contains("(20 + 10 + 5) x 2 = 70, head -20 = 50"));
//! # Ok::<(), ysgarth::Error>(())
//! ```
//!
//! The rules themselves work on plain numbers, and are in [`rules`], [`skills`], [`combat`] and
//! [`magic`]. Files and tables are in [`data`].
//!
//! # Features
//!
//! - `bundled` (default): the printed tables and the supplement. The Minirules allow only
//!   non-commercial reproduction, so turn it off to ship your own packs alone.
//! - `reference` (default): the modules `catalogue` and `reference`, which document the rules.
//! - `parallel`: `Simulation::run_parallel`, on rayon.

#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "reference")]
pub mod catalogue;
pub mod encounter;
#[cfg(feature = "reference")]
pub mod reference;

mod action;
mod advice;
mod audit;
mod editor;
mod error;
mod generate;
mod language;
mod search;
mod sheet;
mod simulate;
mod stats;
mod well_known;

pub use ysgarth_combat as combat;
pub use ysgarth_core as rules;
pub use ysgarth_data as data;
pub use ysgarth_magic as magic;
pub use ysgarth_skills as skills;

pub use combat::{Area, Wound};
pub use data::{Character, Creation, Pack, Rulebook};
pub use rules::{
    Ap, Characteristic, Characteristics, Degree, Effort, Fp, Hp, Key, Mp, Odds, Rating, Rulings,
    Seeded, Step, Tape, narrate,
};

pub use action::{
    Action, ActionError, Attack, AttackOutcome, AttackRequest, CastRequest, CheckRequest, Report,
    SkillCheck, SkillOutcome, SpellCast, SpellOutcome,
};
pub use advice::{Advice, AttackAdviceRequest, BlowPlan, CastAdviceRequest, CastPlan};
pub use audit::{Audit, Finding, FindingCode, ListKind, Severity, audit};
pub use editor::{
    BuildError, Edit, EntryProgress, GroupPoints, ListProgress, ParentPoints, Points, Progress,
    blank, edit, obstacles, progress,
};
pub use encounter::Encounter;
pub use error::{Cause, Error};
pub use generate::{GenerateRequest, generate};
pub use language::Language;
pub use search::{Hit, HitKind, SearchRequest, search};
pub use sheet::{Figures, Reasons, Sheet, SkillLine, SpellLine, WeaponReasons};
pub use simulate::{Rate, Simulation, Summary, Tally};
pub use stats::{Armament, Dodge, Learned, Magic, Stats};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
