//! Sheets, and the checks, blows and spells made from them.
#![cfg(feature = "bundled")]

mod api;
mod attack;
mod cast;
mod check;
mod limits;
mod names;
mod sheet;
mod switches;

use std::sync::LazyLock;

use ysgarth::{Action, Character, Characteristics, Error, Pack, Rulebook, Sheet, Tape};

static BOOK: LazyLock<Rulebook> = LazyLock::new(Rulebook::standard);

/// The bundled tables under a pack with these sections.
fn house(sections: &str) -> Rulebook {
    let pack = Pack::from_json(&format!(r#"{{ "version": 1, "name": "house", {sections} }}"#));
    Rulebook::standard_with([pack.unwrap()]).unwrap()
}

/// A character with 13 in everything, and these skills.
fn average(skills: &[(&str, u32)]) -> Character {
    let mut character = Character::new(Characteristics::all(13));
    character.skills.extend(skills.iter().map(|(key, levels)| (key.to_string(), *levels)));
    character
}

/// Broadsword Attack 70 and Parry 66, weapon damage 5, and 60 HP, of which an arm has 15.
fn swordsman() -> Character {
    let mut character = average(&[
        ("edge-weapons", 20),
        ("edge-weapons/broadsword", 10),
        ("edge-weapons/broadsword/attack", 5),
        ("edge-weapons/broadsword/parry", 3),
    ]);
    (character.characteristics.con, character.size) = (18, Some(14));
    character.weapons.push("broadsword".into());
    character
}

/// Casting 30, with 4 points in Flamepoint (Difficulty 2, 3 MP, 9 AP) and 130 MP.
fn mage() -> Character {
    average(&[
        ("spell-casting", 10),
        ("spell-casting/somatic", 5),
        ("pyromancer", 8),
        ("pyromancer/flamepoint", 4),
    ])
}

fn sheet(character: &Character) -> Sheet<'static> {
    Sheet::new(&BOOK, character).unwrap()
}

fn rolled<A: Action>(action: Result<A, Error>, faces: &[u8]) -> A::Outcome {
    action.unwrap().roll(&mut Tape::new(faces), &mut ()).unwrap()
}

/// The code and path of each problem.
fn places(error: &Error) -> Vec<(&str, &str)> {
    error.iter().map(|it| (it.cause.code(), it.path.as_str())).collect()
}
