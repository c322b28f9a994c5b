//! Building characters: the audit, the editor, search and the generator.

#![cfg(feature = "bundled")]

mod audit;
mod crowded;
mod editor;
mod exhaustive;
mod generator;
mod search;

use std::sync::LazyLock;

use serde_json::{Value, json};
use ysgarth::{Character, Characteristics, Pack, Rulebook};

static BOOK: LazyLock<Rulebook> = LazyLock::new(Rulebook::standard);

fn pack(mut sections: Value) -> Pack {
    (sections["version"], sections["name"]) = (json!(1), json!("house"));
    Pack::from_json(&sections.to_string()).unwrap()
}

fn house(sections: Value) -> Rulebook {
    Rulebook::standard_with([pack(sections)]).unwrap()
}

/// A standard character with all 160 points spent. `skills` reads "key 3, key/child 2".
fn character(culture: &str, profession: &str, skills: &str) -> Character {
    let mut character = Character::new(Characteristics { str: 17, ..Characteristics::all(13) });
    (character.culture, character.profession) = (Some(culture.into()), Some(profession.into()));
    for (key, points) in skills.split(',').filter_map(|skill| skill.trim().rsplit_once(' ')) {
        character.skills.insert(key.into(), points.parse().unwrap());
    }
    character
}

/// Each finding as "severity code path", with "actual/limit" where it has numbers.
fn findings(book: &Rulebook, character: &Character) -> Vec<String> {
    let found = ysgarth::audit(book, character).unwrap().findings;
    let brief = |it: &ysgarth::Finding| {
        assert!(!it.message.contains('{') && it.message != it.code.key(), "{it}");
        let numbers = it.number("actual").zip(it.number("limit"));
        let numbers = numbers.map_or(String::new(), |(actual, limit)| format!(" {actual}/{limit}"));
        format!("{} {} {}{numbers}", it.severity, it.code, it.path)
    };
    found.iter().map(brief).collect()
}

fn violations(book: &Rulebook, character: &Character) -> Vec<String> {
    let found = findings(book, character);
    found.iter().filter_map(|it| Some(it.strip_prefix("violation ")?.to_owned())).collect()
}

/// Legal and fully spent. Culture: Equestrian 10, Animal Handling 10, Axe Weapons 20. Profession:
/// Equestrian 12, Leadership 8, Edge Weapons 20.
fn aescian_knight() -> Character {
    character(
        "aescian",
        "knight",
        "equestrian 22, equestrian/riding 11, equestrian/driving 11,
         animal-handling 10, animal-handling/herding 5, animal-handling/shearing 3,
         animal-handling/curriery 2,
         axe-weapons 20, axe-weapons/battle-axe 10, axe-weapons/battle-axe/attack 5,
         axe-weapons/battle-axe/parry 4, axe-weapons/battle-axe/disarm 1,
         axe-weapons/halberd 9, axe-weapons/halberd/attack 5, axe-weapons/halberd/parry 3,
         axe-weapons/halberd/disarm 1, axe-weapons/hand-axe 1, axe-weapons/hand-axe/attack 1,
         leadership 8, leadership/commanding 4, leadership/intimidation 4,
         edge-weapons 20, edge-weapons/broadsword 10, edge-weapons/broadsword/attack 5,
         edge-weapons/broadsword/parry 4, edge-weapons/broadsword/disarm 1,
         edge-weapons/dagger 9, edge-weapons/dagger/attack 5, edge-weapons/dagger/parry 3,
         edge-weapons/dagger/disarm 1, edge-weapons/rapier 1, edge-weapons/rapier/attack 1",
    )
}
