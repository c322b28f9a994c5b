//! `advise`, `simulate` and `encounter`.

use std::fs::File;

use serde_json::{Value, json};

use crate::{Desk, holds};

#[test]
fn a_simulation_is_the_same_on_any_threads_and_its_ranges_add_up() {
    let desk = Desk::new();
    let run = |more: &str| {
        desk.json(&format!("simulate --side a.json,a.json --side a.json --seed 5 {more}"))
    };
    let whole = run("--fights 60 --threads 1");
    assert_eq!(whole, run("--fights 60 --threads 3"));

    let counts =
        |it: &Value| [&it["wins"][0], &it["wins"][1], &it["draws"]].map(|n| n.as_u64().unwrap());
    let (early, late) = (counts(&run("--fights 25")), counts(&run("--fights 35 --first 25")));
    assert_eq!([0, 1, 2].map(|at| early[at] + late[at]), counts(&whole));
    assert_eq!(counts(&whole).iter().sum::<u64>(), 60);
    assert!(counts(&whole)[0] > 40, "two beat one");
}

#[test]
fn a_simulation_is_drawn_as_bars_and_needs_two_sides() {
    let desk = Desk::new();
    let page = desk.text("simulate --side a.json --side a.json --fights 20 --seed 5");
    assert!(page.contains("95% interval") && page.contains('█') && page.contains("Deaths"));
    holds(
        &desk.problems("simulate --side a.json --fights 1")[0],
        json!({ "code": "needs-two-sides" }),
    );
}

#[test]
fn advice_weighs_one_blow_as_its_odds_do() {
    let desk = Desk::new();
    let plans = desk.json("advise a.json a.json --weapon broadsword --ap 10 --top 99");
    let head = plans["plans"].as_array().unwrap().iter().find(|it| it["aim"] == "head").unwrap();

    let odds = desk.json("attack a.json a.json --weapon broadsword --aim head --odds");
    let fells =
        odds["odds"].as_array().unwrap().iter().filter(|it| !it["outcome"]["wound"].is_null());
    let share = |row: &Value| {
        let (ways, total) = row["chance"].as_str().unwrap().split_once('/').unwrap();
        ways.parse::<f64>().unwrap() / total.parse::<f64>().unwrap()
    };
    assert!((head["fell"].as_f64().unwrap() - fells.map(share).sum::<f64>()).abs() < 1e-9);
    holds(
        &desk.json("advise a.json --spell flamepoint")["plans"][0],
        json!({ "level": 1, "effort": 2, "rating": 40 }),
    );
}

/// The replies to these lines.
fn drive(desk: &Desk, line: &str, requests: &[Value]) -> Vec<Value> {
    let path = desk.0.path().join("requests");
    let lines: Vec<_> = requests.iter().map(Value::to_string).collect();
    std::fs::write(&path, lines.join("\r\n\r\n")).unwrap();
    let output = desk.command(line).stdin(File::open(path).unwrap()).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(|it| it.parse().unwrap()).collect()
}

fn apply(by: &Value, revision: u32, order: Value) -> Value {
    json!({ "apply": { "by": by, "revision": revision, "order": order } })
}

#[test]
fn a_line_that_is_too_long_is_refused_and_the_next_is_read() {
    let replies = drive(&Desk::new(), "encounter", &[json!("n".repeat(17 << 20)), json!("save")]);
    holds(&replies[0]["error"][0], json!({ "code": "too-large" }));
    assert_eq!((replies.len(), &replies[1]["ok"]["revision"]), (2, &json!(0)));
}

#[test]
fn an_encounter_pauses_in_one_process_and_finishes_in_another() {
    let (gm, red) = (&json!("gamemaster"), &json!({ "player": "red" }));
    let sword = json!({ "ap": 35, "hp": 50, "weapons": { "sword": { "ap": 10, "damage": 5, "attack": 70 } } });
    let opening = [
        apply(gm, 0, json!({ "join": { "id": "a", "side": "a", "owner": "red", "stats": sword } })),
        apply(gm, 1, json!({ "join": { "id": "b", "side": "b", "stats": { "ap": 0, "hp": 61 } } })),
        apply(gm, 2, json!("proceed")),
        apply(red, 3, json!({ "attack": { "weapon": "sword", "target": "b" } })),
        apply(red, 4, json!({ "roll": [30] })),
        apply(red, 4, json!({ "roll": [30] })),
        json!({ "veiw": red }),
        json!("save"),
        json!("log"),
    ];
    let replies = drive(&Desk::new(), "encounter", &opening);
    holds(&replies[5]["error"][0], json!({ "code": "stale" }));
    holds(&replies[6]["error"][0], json!({ "suggestion": "view" }));

    let desk = Desk::new()
        .with("state", replies[7]["ok"].to_string())
        .with("log", replies[8]["ok"].to_string());
    let kinds = desk.json("validate state log");
    assert_eq!([&kinds["files"][0]["kind"], &kinds["files"][1]["kind"]], ["encounter", "log"]);
    let ending = [apply(red, 5, json!({ "roll": [7, 3] })), json!({ "events": gm })];
    let loaded = drive(&desk, "encounter --load state", &ending);
    assert_eq!(loaded, drive(&desk, "encounter --replay log", &ending));

    let (seen, all) = (loaded[0].to_string(), loaded[1].to_string());
    assert!(seen.contains("a hits b's chest for 15 (superior)."));
    assert!(all.contains("of 31 HP") && !seen.contains("of 31 HP"));
}
