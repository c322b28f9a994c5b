//! Runs cases.json natively. The example `answers` prints the same run for JavaScript to match.

use serde_json::{Value, json};
use ysgarth_wasm::{Arguments, Shelf};

fn resolve(value: &Value, known: &Value) -> Value {
    match value {
        Value::String(text) if text.starts_with("$/") => {
            resolve(known.pointer(&text[1..]).unwrap_or_else(|| panic!("no {text}")), known)
        }
        Value::Array(items) => items.iter().map(|it| resolve(it, known)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key, resolve(it, known))).collect(),
        _ => value.clone(),
    }
}

/// Each case with its pointers filled in, and its `answer` or its `problems`.
pub(crate) fn run() -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("cases.json")).unwrap();
    let mut known = file["given"].clone();
    let run = |case| {
        let mut case = resolve(case, &known);
        let packs = case["packs"].as_array().into_iter().flatten();
        let given = case["with"].as_object().unwrap().iter().map(|(name, it)| (name.as_str(), it));
        let texts: Vec<_> = packs
            .map(|it| ("pack", it))
            .chain(given)
            .map(|(name, it)| (name, it.to_string()))
            .collect();
        let arguments: Arguments =
            texts.iter().map(|(name, text)| (*name, text.as_str())).collect();

        match Shelf::open(&arguments).unwrap().call(case["call"].as_str().unwrap(), &arguments) {
            Ok(answer) => case["answer"] = serde_json::from_slice(&answer).unwrap(),
            Err(failure) => case["problems"] = json!(failure.problems),
        }
        if let Some(name) = case["as"].as_str() {
            known[name] = case["answer"].clone();
        }
        case
    };
    file["cases"].as_array().unwrap().iter().map(run).collect()
}
