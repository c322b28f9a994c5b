//! Saved encounters and logs.

use serde_json::{Value, json};
use ysgarth::{
    Area, Encounter, Pack, Rulebook, Rulings,
    data::schema_for,
    encounter::{Command, Log},
    rules::Rounding,
};

use crate::table::*;

fn paused() -> Table {
    let mut table = Table::of(&[("a", a()), ("b", b())]);
    table.attacks("a", "b", "chest").passes("b").parries("b").rolls("a", &[11]);
    table
}

#[test]
fn the_first_formats_still_open_and_finish() {
    let fight = Encounter::from_json(&BOOK, include_str!("frozen/encounter-1.json")).unwrap();
    let log = Log::from_json(&BOOK, include_str!("frozen/log-1.json")).unwrap();
    assert_eq!(log.replay(&BOOK).unwrap(), fight);
    let mut table = Table { book: &BOOK, fight, log, events: Vec::new() };
    assert_eq!(table.rolls("b", &[41]).rolls("a", &[7, 3]).damage("b", Area::Chest), 15);
}

#[test]
fn another_rulebook_is_refused() {
    let house = |ap: u32| {
        let pack = json!({ "version": 1, "name": "house",
            "actions": { "praying": { "name": "Praying", "ap": ap, "timing": "extended" } } });
        Rulebook::standard_with([Pack::from_json(&pack.to_string()).unwrap()]).unwrap()
    };
    let saved = Encounter::new(&house(9)).to_json();
    assert!(Encounter::from_json(&house(9), &saved).is_ok());
    for book in [&house(8), &BOOK] {
        let error = Encounter::from_json(book, &saved).unwrap_err();
        assert!(error.code() == "other-packs" && error.to_string().contains("house"));
    }
    let down =
        BOOK.clone().with_rulings(Rulings { rounding: Rounding::Down, ..Rulings::default() });
    let mut fight = paused().fight;
    let command = fight.command(GM, order(&json!("end")));
    assert_eq!(fight.apply(&down, &command, None).unwrap_err().code(), "other-rulings");
}

/// Saved fights hold this digest, so it must not change between releases. It is the sum of the
/// 64-bit FNV-1a of each `[key, entry]` as compact JSON, and of each name removed.
#[test]
fn a_packs_edition_is_fixed() {
    let pack = r#"{ "version": 1, "name": "house", "remove": { "actions": ["riding"] },
        "spells": { "spark": { "name": "Spark", "difficulty": 2, "mp": 1, "ap": 5, "range": { "metres": 3 }, "duration": "instant" } },
        "actions": { "praying": { "name": "Praying", "ap": 9, "timing": "extended" } },
        "weapons": { "sabre": { "name": "Sabre", "skill": "edge-weapons/scimitar", "wdm": 6, "ap": 9 } },
        "armor": { "quilt": { "name": "Quilt", "value": 1, "ap": 2 } } }"#;
    let book = Rulebook::standard_with([Pack::from_json(pack).unwrap()]).unwrap();
    assert_eq!(json!(Encounter::new(&book))["packs"][2], "house@5b5f073fd7d6dcbd");
}

#[test]
fn a_tampered_state_is_refused_with_its_place() {
    let cases = [
        ("/version", json!(2), "too-new", "version"),
        ("/answers/faces", json!([0]), "inconsistent", "phase"),
        ("/answers/faces", json!([100, 100, 5]), "inconsistent", "phase"),
        ("/answers/places", json!(["head"]), "inconsistent", "phase"),
        ("/phase", json!("calm"), "inconsistent", "phase"),
        ("/now/of", json!(0), "inconsistent", "now"),
        ("/combatants/1/id", json!("a"), "inconsistent", "combatants"),
        (
            "/combatants/0/stats/weapons/broadsword/ap",
            json!(0),
            "out-of-range",
            "combatants[0].stats.weapons.broadsword.ap",
        ),
    ];
    for (pointer, value, code, path) in cases {
        let mut state = json!(paused().fight);
        *state.pointer_mut(pointer).unwrap() = value;
        let error = Encounter::from_json(&BOOK, &state.to_string()).unwrap_err();
        assert_eq!((error.code(), error[0].path.as_str()), (code, path), "{pointer}");
    }
}

#[test]
fn a_log_must_be_the_encounters_own() {
    let (mut table, mut other) = (paused(), paused());
    table.log = other.gm(json!("undo")).rolls("a", &[12]).log.clone();
    assert_eq!(table.refusal(GM, json!("undo")), "log-mismatch");
    table.fight = paused().gm(json!("undo")).rolls("a", &[13]).fight.clone();
    assert_eq!(table.refusal(GM, json!("undo")), "log-mismatch");
    let undo = table.fight.command(GM, order(&json!("undo")));
    assert_eq!(table.fight.apply(&BOOK, &undo, None).unwrap_err().code(), "undo-needs-log");
}

#[test]
fn the_committed_schemas_are_current_and_accept_what_is_saved() {
    let table = paused();
    let command = table.fight.command(player("b"), order(&json!({ "roll": [41] })));
    let formats = [
        ("encounter", schema_for::<Encounter>(), json!(table.fight)),
        ("log", schema_for::<Log>(), json!(table.log)),
        ("command", schema_for::<Command>(), json!(command)),
    ];
    for (name, schema, saved) in formats {
        let path = format!("{}/schemas/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(&path, serde_json::to_string_pretty(&schema).unwrap() + "\n").unwrap();
        }
        let committed: Value =
            serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        assert_eq!(&committed, schema.as_value(), "run the tests with UPDATE=1");
        let validator = jsonschema::validator_for(&committed).unwrap();
        assert!(
            validator.is_valid(&saved) && !validator.is_valid(&with(saved, json!({ "stray": 1 })))
        );
    }
}

#[test]
fn a_caster_with_no_spells_yet_keeps_its_ratings() {
    let table = Table::of(&[("a", with(a(), json!({ "magic": { "casting": 30 } })))]);
    let loaded = Encounter::from_json(&BOOK, &table.fight.to_json()).unwrap();
    assert_eq!(loaded.combatants()[0].stats.magic.casting.0, 30);
}

#[test]
fn an_action_cannot_finish_after_its_round() {
    let mut state = json!(Table::of(&[("a", a()), ("b", b())]).attacks("a", "b", "chest").fight);
    state["combatants"][0]["activity"]["tick"] = json!(99);
    let mut fight = Encounter::from_json(&BOOK, &state.to_string()).unwrap();
    fight.apply(&BOOK, &fight.command(GM, order(&json!("pass"))), None).unwrap();
    assert_eq!(json!(fight)["now"], json!({ "tick": 35, "of": 35 }));
}

#[test]
fn advice_refuses_a_body_that_was_never_checked() {
    let mut state = json!(paused().fight);
    state["combatants"][1]["stats"]["hp"] = json!(u32::MAX);
    let fight: Encounter = serde_json::from_value(state).unwrap();
    assert_eq!(fight.advise(&BOOK, &GM, "a", "b").unwrap_err().code(), "out-of-range");
}

#[test]
fn a_log_takes_no_command_that_would_stop_it_from_being_read_again() {
    let mut table = Table::of(&[("a", a()), ("b", b())]);
    // Commas are what a file's values are counted by, and 1,000,000 is the limit.
    let rename = json!({ "stats": { "name": ",".repeat(400_000), "ap": 35, "hp": 50 } });
    table.set("b", rename.clone()).set("b", rename.clone());
    table.log = Log::from_json(&BOOK, &table.log.to_json()).unwrap();
    assert_eq!(table.refusal(GM, json!({ "override": { "who": "b", "set": rename } })), "log-full");

    table.passes("a");
    let log = Log::from_json(&BOOK, &table.log.to_json()).unwrap();
    assert_eq!(log.replay(&BOOK).unwrap(), table.fight);
}
