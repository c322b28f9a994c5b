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

#[test]
fn a_seed_rolls_what_it_does_in_the_library() {
    use ysgarth::{Action, AttackRequest, Character, Rulebook, Seeded, Sheet, data::from_json};
    use ysgarth_wasm::{Arguments, Shelf};

    let knight = include_str!("../../../examples/fighter.json");
    let request = r#"{ "weapon": "broadsword", "aim": "head", "dodge": true }"#;
    let (book, shelf) = (Rulebook::standard(), Shelf::open(&Arguments::default()).unwrap());
    let sheet = Sheet::new(&book, &Character::from_json(knight).unwrap()).unwrap();
    let mut why = Vec::new();
    let attack =
        sheet.attack(&sheet, &from_json::<AttackRequest>(request).unwrap(), &mut why).unwrap();
    for seed in 0..30 {
        let rolling = format!(r#"{{ "seed": {seed} }}"#);
        let given = [
            ("attacker", knight),
            ("defender", knight),
            ("request", request),
            ("rolling", &rolling),
        ];
        let report = attack.report(&mut Seeded::new(seed), why.clone()).unwrap();
        let answer = shelf.call("attack", &Arguments::from_iter(given)).unwrap();
        assert_eq!(answer, serde_json::to_vec(&report).unwrap());
    }
}
