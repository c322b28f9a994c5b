use std::{fs, path::Path};

use serde_json::{Value, json};
use ysgarth_data::{Character, Pack, Rulebook, schema_for};

use crate::{FROZEN_CHARACTER, FROZEN_PACK, house};

fn character_schema() -> Value {
    Rulebook::standard().character_schema().to_value()
}

fn pack_schema() -> Value {
    schema_for::<Pack>().to_value()
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_committed_schemas_are_current() {
    let schemas =
        [("character", Rulebook::standard().character_schema()), ("pack", schema_for::<Pack>())];
    for (name, schema) in schemas {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("schemas/{name}.schema.json"));
        if std::env::var_os("UPDATE").is_some_and(|it| it == "1") {
            fs::write(&path, serde_json::to_string_pretty(&schema).unwrap() + "\n").unwrap();
        }
        assert!(
            parsed(&fs::read_to_string(&path).unwrap()) == *schema.as_value(),
            "the {name} schema has drifted: run UPDATE=1 cargo test -p ysgarth-data"
        );
    }
}

#[test]
fn an_independent_validator_accepts_the_schemas_and_our_files() {
    let (character, pack) = (character_schema(), pack_schema());
    jsonschema::meta::validate(&character).unwrap();
    jsonschema::meta::validate(&pack).unwrap();
    let written = Character::from_json(FROZEN_CHARACTER).unwrap().to_json();
    for text in [FROZEN_CHARACTER, &written] {
        jsonschema::validate(&character, &parsed(text)).unwrap();
    }
    let bundled =
        [include_str!("../../packs/minirules.json"), include_str!("../../packs/supplement.json")];
    for text in [bundled[0], bundled[1], FROZEN_PACK] {
        jsonschema::validate(&pack, &parsed(text)).unwrap();
    }
}

#[test]
fn the_pack_schema_and_the_loader_agree_on_each_bound() {
    let validator = jsonschema::validator_for(&pack_schema()).unwrap();
    for (pointer, least, most) in [
        ("/weapons/eel-gaff/wdm", 1, 10_000_i64),
        ("/armor/leather/value", 0, 10_000),
        ("/spells/wisp/difficulty", 1, 10_000),
        ("/spells/wisp/range/metres", 1, u32::MAX.into()),
        ("/spells/wisp/duration/minutes", 1, 100_000_000),
        ("/spells/wisp/effect/damagePerLevel", 0, 10_000),
        ("/races/marsh-folk/maleSize", 1, 1000),
        ("/skills/wading/facility", 1, 1000),
        ("/cultures/fenland/entries/1/count", 1, 10),
        ("/budgets/standard/listEntries", 0, 6),
    ] {
        for (number, good) in [(least - 1, false), (least, true), (most, true), (most + 1, false)] {
            let mut file = parsed(FROZEN_PACK);
            *file.pointer_mut(pointer).unwrap() = number.into();
            let book =
                Pack::from_json(&file.to_string()).and_then(|it| Rulebook::standard_with([it]));
            assert_eq!(
                (validator.is_valid(&file), book.is_ok()),
                (good, good),
                "{pointer} {number}"
            );
        }
    }
}

#[test]
fn the_character_schema_refuses_what_the_library_does() {
    let validator = jsonschema::validator_for(&character_schema()).unwrap();
    for (pointer, value) in [
        ("/version", json!(2)),
        ("/characteristics/str", json!(1001)),
        ("/skills/edge-weapons~1broadsword", json!(10_001)),
        ("/skills/Edge Weapons", json!(2.5)),
        ("/armor", json!({ "tail": "leather" })),
        ("/creation", json!("slow")),
    ] {
        let mut file = parsed(FROZEN_CHARACTER);
        *file.pointer_mut(pointer).unwrap() = value;
        assert!(!validator.is_valid(&file), "{pointer}");
    }
}

#[test]
fn the_character_schema_offers_a_packs_names() {
    let book = house(r#""armor": { "furs": { "name": "Furs", "value": 1, "ap": 1 } }"#).unwrap();
    let schema = book.character_schema().to_value();
    let worn = &schema["definitions"]["Worn"]["anyOf"];
    for (place, name) in [
        (&worn[0], "furs"),
        (&worn[1]["properties"]["left-foot"], "furs"),
        (&schema["properties"]["race"], "human"),
        (&schema["properties"]["culture"], "caludae"),
        (&schema["properties"]["profession"], "knight"),
        (&schema["properties"]["weapons"]["items"], "heavy-lance"),
    ] {
        assert!(place["examples"].as_array().unwrap().contains(&name.into()), "{name}");
    }
}

#[test]
fn every_field_has_a_description_with_no_rust_in_it() {
    for schema in [character_schema(), pack_schema()] {
        let definitions = schema["definitions"].as_object().unwrap().values();
        let objects = definitions.chain([&schema]).filter_map(|it| it["properties"].as_object());
        for (name, field) in objects.flatten() {
            assert!(field["description"].is_string(), "{name}");
        }
        let text = schema.to_string();
        assert!(["[`", "::", "```"].iter().all(|rust| !text.contains(rust)));
    }
}
