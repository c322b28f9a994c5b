//! The combat rules, against the book's figures and against plain second methods.

mod blows;
mod charts;
mod model;
mod odds;
mod wounds;

use proptest::test_runner::{Config, RngSeed};
use ysgarth_combat::{Best, Blow, BlowOutcome, Body};
use ysgarth_core::{Explain, Hp, Rounding, Rulings, Tape};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default() }
}

/// The book's average character: a head of 10 HP, arms of 13, legs of 17 and a chest of 25.
fn average() -> Body {
    Body::new(Hp(50), Rounding::Up)
}

/// Strikes with given faces, and fails if any is missing or left over.
#[track_caller]
fn strike(
    blow: &Blow,
    body: &Body,
    rulings: &Rulings,
    faces: &[u8],
    why: &mut impl Explain,
) -> BlowOutcome {
    let mut tape = Tape::new(faces);
    let outcome = blow.roll(body, rulings, &mut tape, &mut Best, why).expect("enough faces");
    tape.finish().expect("no face left over");
    outcome
}
