//! The committed schemas are the types' own. `UPDATE=1 cargo test` rewrites them.

use std::{fs, path::Path};

use schemars::JsonSchema;
use serde_json::{Value, json};
use ysgarth_variants::{frontier, ysgarth1991};

fn schema<T: JsonSchema>() -> Value {
    ysgarth_data::schema_for::<T>().to_value()
}

#[test]
fn the_files_have_not_drifted() {
    let schemas = [
        ("ysgarth1991-character", schema::<ysgarth1991::Character>()),
        ("ysgarth1991-hit-table", schema::<ysgarth1991::HitTable>()),
        ("ysgarth1991-wound-table", schema::<ysgarth1991::WoundTable>()),
        ("frontier-character", schema::<frontier::Character>()),
    ];
    for (name, schema) in schemas {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("schemas/{name}.schema.json"));
        if std::env::var("UPDATE").is_ok_and(|update| update == "1") {
            fs::write(&path, format!("{schema:#}\n")).unwrap();
        }
        let committed: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        assert_eq!(committed, schema, "{name} has drifted; run with UPDATE=1");
    }
}

#[test]
fn a_frontier_character_is_saved_and_loaded_whole() {
    let mut reaper = crate::callings::veteran(5);
    reaper.become_agent().unwrap();
    reaper.become_reaper(&mut ()).unwrap();
    reaper.learn_battlemagic("mend", 2).unwrap();
    reaper.buy_reaper_spell("harvest", 3).unwrap();
    let (file, schema) = (json!(reaper), schema::<frontier::Character>());
    jsonschema::validate(&schema, &file).unwrap();
    assert_eq!(serde_json::from_value::<frontier::Character>(file.clone()).unwrap(), reaper);

    let faults = [("/skills/literacy/training", json!(0)), ("/magic", json!({ "mana": 1 }))];
    for (pointer, value) in faults {
        let mut bad = file.clone();
        *bad.pointer_mut(pointer).unwrap() = value;
        assert!(!jsonschema::is_valid(&schema, &bad), "{pointer}");
        assert!(serde_json::from_value::<frontier::Character>(bad).is_err(), "{pointer}");
    }
}

#[test]
fn a_hit_table_is_checked_as_it_loads() {
    use ysgarth1991::HitTable;

    let known = json!(HitTable::known_points());
    jsonschema::validate(&schema::<HitTable>(), &known).unwrap();
    assert_eq!(serde_json::from_value::<HitTable>(known).unwrap(), HitTable::known_points());

    let refusal = |rows| serde_json::from_value::<HitTable>(rows).unwrap_err().to_string();
    assert!(refusal(json!([{ "from": 9, "to": 8 }])).contains("backward, from 9 to 8"));
    let overlap = json!([{ "from": 50, "to": 60, "area": "head" }, { "from": 1, "to": 50 }]);
    assert!(refusal(overlap).contains("the total 50"));
}

#[test]
fn a_repeated_or_miswritten_key_is_refused() {
    let refusal = |first: &str, second: &str| {
        let file = format!(
            r#"{{"battlemagic": {{"{first}": {{"points": 1}}, "{second}": {{"points": 2}}}}}}"#
        );
        serde_json::from_str::<frontier::Magic>(&file).unwrap_err().to_string()
    };
    assert!(refusal("mend", "mend").contains("already knows 'mend'"));
    assert!(refusal("mend", "Keen Edge").contains("write 'keen-edge', not 'Keen Edge'"));

    let learned = crate::callings::veteran(1).learn("Staff/Parry", frontier::Aptitude::Parry);
    assert!(learned.unwrap_err().to_string().contains("write 'staff/parry'"));
}
