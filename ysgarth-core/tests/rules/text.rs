//! Keys, codes and explanations as data.

use std::collections::HashSet;

use serde_json::json;
use ysgarth_core::*;

#[test]
fn a_key_is_a_path() {
    let (primary, parry) = (Key::from("edge"), Key::from("edge/dagger").child("parry"));
    assert_eq!(parry.as_str(), "edge/dagger/parry");
    assert_eq!((parry.parent(), parry.depth()), (Some("edge/dagger"), 3));
    assert_eq!((parry.primary(), parry.leaf()), ("edge", "parry"));
    assert_eq!((primary.parent(), primary.depth()), (None, 1));
    assert_eq!((primary.primary(), primary.leaf()), ("edge", "edge"));
    let above = ["edge", "edge/dagger/parry", "edge/dag", "dagger", "edge/dagger/parry/high"];
    assert_eq!(above.map(|above| parry.is_within(above)), [true, true, false, false, false]);
}

#[test]
fn a_key_stands_in_for_its_text() {
    let key = Key::from("edge");
    assert_eq!([key == "edge", key == "axe"], [true, false]);
    assert_eq!((format!("{key:>5}").as_str(), key.as_ref()), (" edge", "edge"));
    assert_eq!(json!(key), "edge");
    assert_eq!(serde_json::from_value::<Key>(json!("edge")).unwrap(), key);
    assert!(HashSet::from([key]).contains("edge"));
}

#[test]
fn names_fold_as_people_type_them() {
    for gap in [" ", "-", "_", "\u{a0}", "\u{1}", "\u{ad}", "\u{200b}", "\u{2013}", "\u{2212}"] {
        let name = format!(" Broad{gap}SWORD{gap}");
        assert_eq!(fold(&name), "broadsword");
        assert_eq!(Key::from_name(&name).as_str(), "broad-sword");
    }
    assert_eq!(fold("ÉPÉE 2"), "épée2");
}

#[test]
fn a_closed_set_reads_its_keys_loosely() {
    for band in Band::ALL {
        assert_eq!(band.key().parse(), Ok(band));
    }
    assert_eq!("Very Good".parse(), Ok(Band::VeryGood));
    let error = "sideways".parse::<Rounding>().unwrap_err();
    assert_eq!(error.to_string(), "'sideways' is not one of: up, nearest, down");
    assert_eq!(json!(error)["code"], error.code());
    assert_eq!(json!(error)["values"]["found"], "sideways");
}

#[test]
fn rulings_default_to_the_first_reading_and_round_trip() {
    let defaults = json!({
        "rounding": "up", "threeSteps": "critical", "bypassArmor": "always",
        "countdown": "total-damage", "healing": "body-hp", "spellLevels": "spell-only",
        "criticalFailure": "always",
    });
    let switched = json!({
        "rounding": "down", "threeSteps": "exceptional", "bypassArmor": "low-defense-roll",
        "countdown": "excess-damage", "healing": "area-hp", "spellLevels": "with-discipline",
        "criticalFailure": "only-on-failure",
    });
    let read = |json| serde_json::from_value::<Rulings>(json).ok().map(|rulings| json!(rulings));
    assert_eq!(read(json!({})), Some(defaults));
    assert_eq!(read(switched.clone()), Some(switched));
    assert_eq!(read(json!({ "roundng": "up" })), None);
}

#[test]
fn a_template_is_filled_once() {
    let value = |name: &str| (name == "a").then(|| "{a}!".to_owned());
    assert_eq!(fill("{a} {b} {{a}} } {", value), "{a}! {b} {{a}!} } {");
}

#[test]
fn a_step_is_data_without_words() {
    let (mut kept, mut dropped) = (Some(Vec::new()), None::<Vec<Step>>);
    assert_eq!(mage_mana(12, &mut kept), mage_mana(12, &mut dropped));
    let step = &kept.unwrap()[0];
    assert_eq!(
        json!(step),
        json!({ "code": "mage-mana", "ruling": "mana", "values": { "tal": 12, "result": 120 } })
    );
    assert_eq!((step.value("result"), step.value("zea")), (Some(&Value::Number(120)), None));
    assert!(FORMULAS.contains(&step.formula()));

    let schema = json!(schemars::schema_for!(Step));
    assert_eq!(schema["title"], "Step");
    assert_eq!(schema["required"], json!(["code", "values"]));
}

#[test]
fn a_sum_shows_its_parts() {
    assert_eq!(Value::from([20, 10, 5].map(Part::from).to_vec()).to_string(), "20 + 10 + 5");
}

#[test]
fn names_fold_by_case_in_any_script() {
    for (one, other) in [("ÆLFRIC’S Axe", "ælfrics-axe"), ("ΟΔΟΣ", "οδος"), ("STRASSE", "Straße")]
    {
        assert_eq!(ysgarth_core::fold(one), ysgarth_core::fold(other));
    }
    assert_eq!(ysgarth_core::fold("Épée 2"), "épée2");
}

#[test]
fn a_closed_set_is_read_by_key_or_by_position() {
    use serde::{
        Deserialize,
        de::value::{Error, U32Deserializer},
    };
    use ysgarth_core::Degree;

    assert_eq!(serde_json::to_string(&Degree::Superior).unwrap(), r#""superior""#);
    let by_key = |text| serde_json::from_str::<Degree>(text).map_err(|it| it.to_string());
    assert_eq!(by_key(r#""superior""#), Ok(Degree::Superior));
    assert!(by_key(r#""super""#).unwrap_err().contains("`failure`, `marginal`"));

    let by_position = |at| Degree::deserialize(U32Deserializer::<Error>::new(at));
    assert_eq!(by_position(4), Ok(Degree::Critical));
    assert!(by_position(5).unwrap_err().to_string().contains("expected a key"));
}

proptest::proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_name_becomes_its_words_in_lower_case(name in "[a-bA-B1 /é-]{0,8}") {
        let lower = name.to_lowercase();
        let words: Vec<_> = lower.split([' ', '/', '-']).filter(|word| !word.is_empty()).collect();
        assert_eq!(ysgarth_core::fold(&name), words.concat());
        assert_eq!(ysgarth_core::Key::from_name(&name).as_str(), words.join("-"));
    }
}
