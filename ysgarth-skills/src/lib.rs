//! Ysgarth's skills: the three-level hierarchy, Facility, contribution, ranks, and the lists of
//! cultures and professions.
//!
//! Rate the book's Evarian Regional History, and check how its points were passed down:
//!
//! ```
//! use ysgarth_core::{Characteristics, Rating, Rounding, narrate};
//! use ysgarth_skills::{Contribution, Facility, Rank, skill_rating};
//!
//! let mut why = Vec::new();
//! let lore: Facility = "JUD/4".parse()?;
//! let facility = lore.of(&Characteristics::all(14), Rounding::Up, &mut why);
//!
//! assert_eq!(skill_rating(facility, [10, 5, 3], &mut why), Rating(72));
//! assert_eq!(narrate(&why), "Facility (14)/4 = 4, (10 + 5 + 3) x 4 = 72");
//! assert_eq!(Rank::of(18), Some(Rank::Journeyman));
//! assert!(Contribution::new(10, &[5, 3, 2, 0, 0]).is_legal());
//! # Ok::<(), ysgarth_skills::SkillError>(())
//! ```
//!
//! These functions take plain numbers. A [`SkillTree`] applies them to named skills.

mod contribution;
mod error;
mod facility;
mod formulas;
mod list;
mod rank;
mod rating;
mod training;
mod tree;

pub use contribution::Contribution;
pub use error::SkillError;
pub use facility::Facility;
pub use formulas::FORMULAS;
pub use list::{ListEntry, is_favored};
pub use rank::Rank;
pub use rating::{APTITUDE_LEVELS, discipline_rating, skill_rating};
pub use training::Training;
pub use tree::{Levels, PointKind, Skill, SkillTree};
