//! The native half of the cases that JavaScript must also pass.

mod run;

use schemars::SchemaGenerator;
use serde_json::Value;

/// Whether `whole` has everything in `part`. Only objects may have more.
fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, part)| whole.get(key).is_some_and(|it| holds(it, part)))
        }
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(it, part)| holds(it, part))
        }
        _ => whole == part,
    }
}

#[test]
fn each_case_gives_what_the_rules_say() {
    for (at, case) in run::run().iter().enumerate() {
        let (found, wanted) = match case.get("fails") {
            Some(problem) => (&case["problems"][0], Some(problem)),
            None => (&case["answer"], case.get("expect")),
        };
        let fits = !found.is_null() && wanted.is_none_or(|wanted| holds(found, wanted));
        assert!(
            fits,
            "case {at}, {}: wanted {wanted:?}, found {found} {}",
            case["call"], case["problems"]
        );
    }
}

#[test]
fn every_call_has_a_case() {
    // These serve the wrapper's `blows` and `eventsFor`, which its own tests cover.
    let inner = ["blowCells", "seedHalves", "maySee"];
    let cases = include_str!("cases.json");
    let (inputs, outputs) = (&mut SchemaGenerator::default(), &mut SchemaGenerator::default());
    for (name, ..) in ysgarth_wasm::signatures(inputs, outputs) {
        assert!(inner.contains(&name) || cases.contains(&format!(r#""call": "{name}""#)), "{name}");
    }
}
