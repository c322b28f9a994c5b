//! Files, packs, schemas and the bundled tables.
#![cfg(feature = "bundled")]

mod limits;
mod packs;
mod reading;
mod round_trip;
mod schemas;
mod tables;

use ysgarth_core::Coded;
use ysgarth_data::{Pack, Problems, Rulebook};

const FROZEN_CHARACTER: &str = include_str!("../frozen/character-1.json");
const FROZEN_PACK: &str = include_str!("../frozen/pack-1.json");

/// A pack from its sections.
fn pack(sections: &str) -> Pack {
    Pack::from_json(&format!(r#"{{ "version": 1, "name": "house", {sections} }}"#)).unwrap()
}

fn house(sections: &str) -> Result<Rulebook, Problems> {
    Rulebook::standard_with([pack(sections)])
}

/// The code and path of each problem.
fn places(problems: &Problems) -> Vec<(&str, &str)> {
    problems.iter().map(|it| (it.cause.code(), it.path.as_str())).collect()
}
