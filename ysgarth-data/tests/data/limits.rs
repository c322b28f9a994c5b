//! Each limit on a file's shape, at its edge and one past it.

use serde_json::{Value, json};
use ysgarth_data::{Pack, Problems, Rulebook, from_json, nearest};

use crate::places;

/// Checks that `limit` of something load, and that one more gives this code and path.
#[track_caller]
fn holds(limit: usize, refusal: (&str, &str), sections: impl Fn(usize) -> Value) {
    let load = |count| -> Result<Rulebook, Problems> {
        let mut pack = sections(count);
        pack["version"] = json!(1);
        Rulebook::standard_with([Pack::from_json(&pack.to_string())?])
    };
    load(limit).unwrap();
    assert_eq!(places(&load(limit + 1).unwrap_err()), [refusal]);
}

fn names(count: usize) -> Vec<String> {
    (0..count).map(|at| format!("p{at}")).collect()
}

#[test]
fn names_are_at_most_200_bytes() {
    holds(200, ("too-many", "name"), |count| json!({ "name": "n".repeat(count) }));
    let armor =
        |count| json!({ "armor": { "a": { "name": "n".repeat(count), "value": 1, "ap": 1 } } });
    holds(200, ("bad-key", "armor.a"), armor);
}

#[test]
fn a_skill_has_few_tags_and_few_parents() {
    let tagged =
        |count| json!({ "skills": { "music/kazoo": { "name": "Kazoo", "tags": names(count) } } });
    holds(20, ("too-many", "skills.music/kazoo.tags"), tagged);
    holds(10, ("too-many", "skills.music/kazoo.alsoUnder"), |count| {
        let primary = |name: String| {
            (name.clone(), json!({ "name": name, "facility": 2, "points": "basic" }))
        };
        let mut skills = Value::from_iter(names(count).into_iter().map(primary));
        skills["music/kazoo"] = json!({ "name": "Kazoo", "alsoUnder": names(count) });
        json!({ "skills": skills })
    });
}

#[test]
fn a_list_has_few_entries_and_slots() {
    let list = |entries, count| {
        let entry = json!({ "name": "Music", "within": ["music"], "count": count });
        json!({ "cultures": { "c": { "name": "C", "entries": vec![entry; entries] } } })
    };
    holds(40, ("too-many", "cultures.c.entries"), |entries| list(entries, 1));
    holds(10, ("out-of-range", "cultures.c.entries[0].count"), |count| list(1, count));
    let budget = |count| json!({ "budgets": { "quick": { "listEntries": count } } });
    holds(6, ("out-of-range", "budgets.quick.listEntries"), budget);
}

#[test]
fn numbers_are_bounded() {
    let armor = |value| json!({ "armor": { "a": { "name": "A", "value": value, "ap": 1 } } });
    holds(10_000, ("out-of-range", "armor.a.value"), armor);
    holds(100_000_000, ("out-of-range", "spells.s.duration"), |minutes| {
        json!({ "spells": { "s": { "name": "S", "difficulty": 1, "mp": 1, "ap": 1, "range": "self",
            "duration": { "minutes": minutes } } } })
    });
}

#[test]
fn values_nest_512_deep() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    // A test's own thread has a small stack for an unoptimised parser.
    let read = std::thread::Builder::new().stack_size(8 << 20).spawn(move || {
        [512, 513, 1_000_000].map(|depth| from_json::<Value>(&nested(depth)).map(drop))
    });
    let [deepest, deeper @ ..] = read.unwrap().join().unwrap();
    assert_eq!(deepest, Ok(()));
    deeper.into_iter().for_each(|it| assert_eq!(places(&it.unwrap_err()), [("syntax", "")]));
}

#[test]
fn a_file_holds_a_million_values() {
    let read = |count: usize| from_json::<Vec<u8>>(&format!("[{}0]", "0,".repeat(count - 1)));
    assert_eq!(read(1_000_000).unwrap().len(), 1_000_000);
    assert_eq!(places(&read(1_000_001).unwrap_err()), [("too-many", "")]);
}

#[test]
fn a_name_too_long_to_type_gets_no_suggestion() {
    let suggested = |count| nearest(&"n".repeat(count), [(&*"n".repeat(64), ())]).is_some();
    assert_eq!([64, 65].map(suggested), [true, false]);
}
