//! The magic rules, against the book's figures and against plain second methods.

mod casting;
mod rolls;
mod steps;

use proptest::test_runner::{Config, RngSeed};
use ysgarth_core::{Ap, DiceError, Mp, Rating, Rulings, Tape};
use ysgarth_magic::{Cast, Casting, Spell};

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

/// A cast at this rating and Casting Level, for 4 MP a level and 61 AP.
fn cast_at(rating: u32, level: u32, rulings: &Rulings) -> Cast {
    let spell = Spell::new(1, Mp(4), Ap(61));
    let casting = Casting { level, ..Casting::new(&spell, Rating(rating), level) };
    casting.prepare(Mp(u32::MAX), rulings, &mut ()).unwrap()
}
