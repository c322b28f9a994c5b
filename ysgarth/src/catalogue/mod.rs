//! Every formula, table, ruling, finding, error, command, event and prompt, with its heading in
//! the Minirules and the Rust item that implements it.
//!
//! Find out where a number comes from:
//!
//! ```
//! use ysgarth::catalogue::Catalogue;
//!
//! let catalogue = Catalogue::new();
//! let damage = catalogue.formulas.iter().find(|it| it.code == "weapon-damage").unwrap();
//! assert_eq!(damage.heading, Some("Doing Damage"));
//! assert_eq!(damage.rust, "ysgarth::combat::weapon_damage");
//!
//! let rounding = catalogue.rulings.iter().find(|it| Some(it.code) == damage.ruling).unwrap();
//! assert_eq!(rounding.switch.as_ref().unwrap().default, "up");
//! ```
//!
//! A [`Catalogue`] serialises to the JSON that `ysgarth catalogue` prints.

/// A line of rustdoc that links to an item, so that `cargo doc` fails once the item is gone.
macro_rules! doc_link {
    ($code:literal, $rust:literal) => {
        concat!("- `", $code, "`: [`", $rust, "`](crate::", $rust, ")")
    };
}

mod messages;
mod rules;
mod rulings;

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::keyed;

pub use messages::{commands, errors, events, findings, prompts};
pub use rules::{formulas, tables};
pub use rulings::rulings;

/// Everything that the library can calculate, decide or say. It does not depend on any pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Catalogue {
    /// The kinds of step in an explanation.
    pub formulas: Vec<Entry>,
    /// The tables and charts.
    pub tables: Vec<Entry>,
    /// The decisions on what the text leaves open.
    pub rulings: Vec<Ruling>,
    /// What an audit can find.
    pub findings: Vec<Entry>,
    /// What can go wrong.
    pub errors: Vec<Entry>,
    /// What an encounter can be told.
    pub commands: Vec<Entry>,
    /// What can happen in an encounter.
    pub events: Vec<Entry>,
    /// What an encounter can ask.
    pub prompts: Vec<Entry>,
}

impl Catalogue {
    /// The whole catalogue.
    pub fn new() -> Self {
        Self {
            formulas: formulas(),
            tables: tables(),
            rulings: rulings(),
            findings: findings(),
            errors: errors(),
            commands: commands(),
            events: events(),
            prompts: prompts(),
        }
    }
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::new()
    }
}

/// One formula, table, finding, error, command, event or prompt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "CatalogueEntry")]
#[non_exhaustive]
pub struct Entry {
    /// Its stable code, as JSON spells it.
    pub code: String,
    /// What it is. An error has only its template.
    pub summary: Option<String>,
    /// Its English, with `{name}` for each value. Tables and commands have none.
    pub template: Option<String>,
    /// Its heading in the Minirules. The library's own machinery, such as undo, has none.
    pub heading: Option<&'static str>,
    /// The code of the ruling that it relies on.
    pub ruling: Option<&'static str>,
    /// The path of the Rust item that implements it.
    pub rust: String,
}

/// A decision on something that the Minirules leave open or say in two ways.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Ruling {
    /// Its stable code, by which steps and findings cite it.
    pub code: &'static str,
    /// Whether the text says so.
    pub standing: Standing,
    /// What the library does, a point at a time.
    pub decision: &'static [&'static str],
    /// Why.
    pub reason: &'static str,
    /// How to choose another reading, if there is one.
    pub switch: Option<Switch>,
    /// The heading in the Minirules that it bears on.
    pub heading: &'static str,
    /// The path of the Rust item that implements it.
    pub rust: &'static str,
}

keyed! {
    /// How a ruling stands to the text.
    pub enum Standing {
        /// The text's most likely meaning.
        Read = "read",
        /// The text is silent, and play needs an answer.
        Supplied = "supplied",
    }
}

/// A field of [`Rulings`](crate::Rulings), which a pack can also set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Switch {
    /// Its name in JSON.
    pub field: String,
    /// Its value unless it is set.
    pub default: String,
    /// Every value that it can have.
    pub settings: Vec<Setting>,
}

/// One value of a switch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Setting {
    /// The value in JSON.
    pub value: String,
    /// What it does.
    pub summary: String,
}
