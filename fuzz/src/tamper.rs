//! Changes that leave JSON well formed, and so get past the parser.

use serde_json::{Value, json};

use crate::Choices;

/// Changes one value, anywhere in the tree.
pub fn tamper(root: &mut Value, choices: &mut Choices<'_>) {
    let mut places = Vec::new();
    list(root, String::new(), &mut places);
    let (place, other) = (choices.pick(&places), choices.pick(&places));
    let other = root.pointer(&other).unwrap().clone();
    let value = root.pointer_mut(&place).unwrap();
    match (choices.below(8), value) {
        (7, value) => *value = other,
        (6, value) => *value = Value::Null,
        (_, Value::Bool(flag)) => *flag = !*flag,
        (0..3, Value::Array(items)) if !items.is_empty() => items.push(choices.pick(items)),
        (3, Value::Array(items)) => items.push(other),
        (4, Value::Array(items)) => items.reverse(),
        (_, Value::Array(items)) => drop(items.pop()),
        (kind, Value::Object(fields)) if !fields.is_empty() => {
            let name = choices.pick(&fields.keys().cloned().collect::<Vec<_>>());
            let field = fields[&name].clone();
            match (kind, other) {
                (0..4, Value::String(name)) => fields.insert(name, field),
                (0, _) => fields.insert(format!("{name}/{}", choices.pick(&WORDS)), field),
                _ => fields.remove(&name),
            };
        }
        (0..3, value @ Value::String(_)) => *value = json!(choices.pick(&WORDS)),
        (_, value @ Value::String(_)) if other.is_string() => *value = other,
        (_, value) => *value = json!(choices.number()),
    }
}

const WORDS: [&str; 20] = [
    "",
    "a",
    "b",
    "m",
    "s",
    "calm",
    "turn",
    "act",
    "resolve",
    "idle",
    "host",
    "timed",
    "waiting",
    "done",
    "work",
    "undo",
    "parry",
    "head",
    "walking",
    "stoneflesh",
];

/// The pointer to every value.
fn list(value: &Value, place: String, places: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, it)| list(it, format!("{place}/{at}"), places))
        }
        Value::Object(fields) => fields.iter().for_each(|(name, it)| {
            list(it, format!("{place}/{}", name.replace('~', "~0").replace('/', "~1")), places)
        }),
        _ => {}
    }
    places.push(place);
}

/// A mutator for files: half of the time it changes a value, and otherwise libFuzzer's bytes.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    if let (0, Ok(mut root)) = (seed % 2, serde_json::from_slice(&data[..size])) {
        let mut dice = ysgarth::Seeded::new(seed.into());
        tamper(&mut root, &mut Choices::new(&[(); 16].map(|()| dice.below(256) as u8)));
        let text = root.to_string();
        if text.len() <= max_size {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, max_size)
}
