//! The core rules, against the book's figures and against plain second methods.

mod characteristics;
mod checks;
mod dice;
mod map;
mod odds;
mod text;

use proptest::test_runner::{Config, RngSeed};
use ysgarth_core::{DiceError, Tape};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default() }
}

/// Runs a rule on given faces, and fails if any is missing or left over.
#[track_caller]
fn scripted<T>(faces: &[u8], rule: impl FnOnce(&mut Tape<'_>) -> Result<T, DiceError>) -> T {
    let mut tape = Tape::new(faces);
    let outcome = rule(&mut tape).expect("enough faces");
    tape.finish().expect("no face left over");
    outcome
}

/// The Skill Resolution table, as steps above Failure.
fn grade(roll: u32, rating: u32) -> usize {
    match roll {
        _ if roll <= rating / 10 => 4,
        _ if roll <= rating / 5 => 3,
        _ if roll <= rating / 2 => 2,
        _ if roll <= rating => 1,
        _ => 0,
    }
}
