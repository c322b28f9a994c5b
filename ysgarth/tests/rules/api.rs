//! What the Rust API Guidelines ask of the main types.

use std::{fmt::Debug, thread};

use ysgarth::{
    Audit, Character, Encounter, Error, Language, Pack, Rulebook, Sheet, Simulation, Stats, Step,
    encounter::Log,
};

use crate::BOOK;

#[test]
fn they_can_be_cloned_shown_and_shared_between_threads() {
    fn common<T: Clone + Debug + Send + Sync>() {}
    common::<(Rulebook, Pack, Character, Sheet<'_>, Stats, Audit, Step)>();
    common::<(Encounter, Log, Simulation<'_>, Language, Error)>();

    let lookup = || BOOK.weapons().find("catapult").map(drop).map_err(Error::from);
    let boxed: Box<dyn std::error::Error + Send + Sync> =
        thread::spawn(lookup).join().unwrap().unwrap_err().into();
    assert_eq!(boxed.to_string(), "there is no weapon 'catapult'");
}
