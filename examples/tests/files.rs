//! The example files are valid, by the library and by an independent validator.

use serde_json::Value;
use ysgarth::{Character, Pack, Rulebook, Sheet};

const FIGHTER: &str = include_str!("../fighter.json");
const PYROMANCER: &str = include_str!("../pyromancer.json");
const TROLL: &str = include_str!("../crag-troll.json");
const HIGHLANDS: &str = include_str!("../packs/highlands.json");

fn highlands() -> Rulebook {
    Rulebook::standard_with([Pack::from_json(HIGHLANDS).unwrap()]).unwrap()
}

fn sheet<'b>(book: &'b Rulebook, text: &str) -> Sheet<'b> {
    Sheet::new(book, &Character::from_json(text).unwrap()).unwrap()
}

#[test]
fn each_file_fits_the_schema_that_it_names() {
    for (folder, text) in [("", FIGHTER), ("", PYROMANCER), ("", TROLL), ("packs/", HIGHLANDS)] {
        let file: Value = serde_json::from_str(text).unwrap();
        let (root, named) = (env!("CARGO_MANIFEST_DIR"), file["$schema"].as_str().unwrap());
        let schema = std::fs::read(format!("{root}/{folder}{named}")).unwrap();
        jsonschema::validate(&serde_json::from_slice(&schema).unwrap(), &file).unwrap();
    }
}

#[test]
fn the_knight_can_use_all_that_he_carries() {
    let book = Rulebook::standard();
    let weapons = &sheet(&book, FIGHTER).weapons;
    assert_eq!(weapons["broadsword"].attack.unwrap().0, (20 + 10 + 5) * 2);
    assert_eq!(weapons["heavy-lance"].attack.unwrap().0, (10 + 5 + 3) * 2);
    assert_eq!(weapons["round-shield"].parry.unwrap().0, (10 + 5 + 3) * 2);
}

#[test]
fn the_pyromancer_knows_her_spells() {
    let book = Rulebook::standard();
    let spells = &sheet(&book, PYROMANCER).spells;
    // Somatic 30 x 5 points, over Difficulties of 2 and 4.
    assert_eq!((spells["flamepoint"].rating.0, spells["stoneflesh"].rating.0), (75, 38));
}

#[test]
fn the_troll_needs_her_pack_and_takes_her_size_from_it() {
    let troll = Character::from_json(TROLL).unwrap();
    assert_eq!(Sheet::new(&Rulebook::standard(), &troll).unwrap_err().code(), "missing-pack");

    let book = highlands();
    let troll = sheet(&book, TROLL);
    // (STR 26 + SIZ 17)/4.
    assert_eq!((troll.size, troll.weapons["stone-maul"].damage.0), (17, 11));
}

/// The first JSON block on a page of the manual.
fn sample(page: &str) -> &str {
    page.split_once("```json").unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_manuals_sample_files_load() {
    let pack = Pack::from_json(sample(include_str!("../../docs/packs.md"))).unwrap();
    let book = Rulebook::standard_with([pack]).unwrap();
    let aldric = sheet(&book, sample(include_str!("../../docs/characters.md")));
    assert_eq!(aldric.skills["lore-skills/history/evarian"].total_levels, 18);
}

#[test]
fn each_character_is_legal_and_fully_spent() {
    let book = highlands();
    for text in [FIGHTER, PYROMANCER, TROLL] {
        let audit = ysgarth::audit(&book, &Character::from_json(text).unwrap()).unwrap();
        assert_eq!(audit.findings, []);
    }
}
