use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{Desk, holds, shows};

const CHECK: &str = "check a.json broadsword/attack";
const ATTACK: &str = "attack a.json a.json --weapon broadsword";
const CAST: &str = "cast a.json flamepoint";

#[test]
fn check_takes_each_of_its_options() {
    let desk = Desk::new();
    for (options, expected) in [
        ("--dice 7", json!({ "rating": 70, "degree": "critical" })),
        ("--dice 71", json!({ "degree": "failure" })),
        ("--modifier -20 --effort 2 --dice 100", json!({ "rating": 100, "degree": "marginal" })),
        ("--modifier +5 --dice 15", json!({ "rating": 75, "degree": "exceptional" })),
        ("--required SUPERIOR --dice 36", json!({ "degree": "marginal", "met": false })),
        ("--against 50 --dice 30,40", json!({ "opposed": { "won": "marginal" } })),
    ] {
        holds(&desk.json(&format!("{CHECK} {options}")), expected);
    }
}

#[test]
fn attack_takes_each_of_its_options() {
    let desk = Desk::new();
    let miss = json!({ "degree": "failure", "area": null, "damage": 0, "wound": null, "ap": 10 });
    for (options, expected) in [
        ("--aim head --dice 51", miss.clone()),
        ("--aim head --dice 51,7,3", miss.clone()),
        ("--aim chest --dodge --dodge-effort 4 --dice 60,20", miss.clone()),
        ("--aim chest --parry broadsword --parry-effort 2 --dice 60,100", miss),
        (
            "--aim Left_Arm --dice 30,7,4",
            json!({ "degree": "superior", "area": "left-arm", "damage": 15, "wound": "incapacitated" }),
        ),
        (
            "--aim chest --parry Broad-Sword --place head --dice 30,41,7,3",
            json!({ "degree": "marginal", "area": "head", "damage": 10, "wound": null }),
        ),
        (
            "--aim head --modifier -10 --effort 2 --damage-effort 3 --dice 16,3,9",
            json!({ "degree": "exceptional", "damage": 45, "wound": "dead", "ap": 80 }),
        ),
        ("--use disarm --dice 30", json!({ "degree": "superior", "area": null })),
    ] {
        holds(&desk.json(&format!("{ATTACK} {options}")), expected);
    }
}

#[test]
fn cast_takes_each_of_its_options() {
    let desk = Desk::new();
    for (options, expected) in [
        (
            "--dice 20",
            json!({ "rating": 20, "degree": "marginal", "steps": 0, "mp": 3, "ap": 9, "fp": 1 }),
        ),
        ("--level 2 --dice 5", json!({ "rating": 10, "degree": "superior", "steps": 2, "mp": 6 })),
        ("--level 2 --dice 96", json!({ "degree": "critical-failure", "steps": 0, "mp": 6 })),
        ("--effort 3 --modifier -5 --dice 1", json!({ "rating": 45, "ap": 54, "fp": 2 })),
        ("--mp-adjustment -1 --ap-adjustment 22 --dice 1", json!({ "mp": 2, "ap": 31, "fp": 2 })),
        ("--casting singing --pool priest --level 10 --dice 1", json!({ "mp": 30 })),
    ] {
        holds(&desk.json(&format!("{CAST} {options}")), expected);
    }
    let spent = desk.json(&format!("{CAST} --spend range,targets --dice 1"));
    holds(&spent["magnitude"], json!({ "range": { "metres": 1 }, "targets": 3 }));
}

fn fraction(row: &Value) -> (u64, u64) {
    let (ways, of) = row["chance"].as_str().unwrap().split_once('/').unwrap();
    (ways.parse().unwrap(), of.parse().unwrap())
}

#[test]
fn odds_are_exact_fractions_that_sum_to_one() {
    let desk = Desk::new();
    let attack = format!("{ATTACK} --aim head --dodge --parry broadsword");
    for (line, fields) in [
        (CHECK, &["rating", "degree"][..]),
        (&attack, &["degree", "area", "damage", "wound", "ap"]),
        (CAST, &["rating", "degree", "steps", "mp", "ap", "fp"]),
    ] {
        let printed = desk.json(&format!("{line} --odds"));
        assert_eq!(printed.as_object().unwrap().len(), 1);
        let rows = printed["odds"].as_array().unwrap();
        assert!(rows.iter().all(|row| fields.iter().all(|it| row["outcome"].get(it).is_some())));
        let all = 100_u64.pow(4);
        assert_eq!(rows.iter().map(fraction).map(|(ways, of)| all / of * ways).sum::<u64>(), all);
    }
    let check = desk.json(&format!("{CHECK} --odds"));
    let chances: Vec<_> = check["odds"].as_array().unwrap().iter().map(fraction).collect();
    assert_eq!(chances, [(3, 10), (7, 20), (21, 100), (7, 100), (7, 100)]);
}

#[test]
fn a_seed_repeats_and_no_seed_does_not() {
    let desk = Desk::new();
    let line = format!("{CHECK} --against 50");
    let distinct = |line: &str| (0..5).map(|_| desk.text(line)).collect::<HashSet<_>>().len();
    assert_eq!(distinct(&format!("{line} --seed {}", u64::MAX)), 1);
    assert!(distinct(&line) > 1);
}

#[test]
fn a_roll_is_shown_with_its_reasons_and_odds_as_bars() {
    let desk = Desk::new();
    let blow = [
        "Aldric attacks Aldric: Broadsword at the head against a dodge of 5",
        "Superior hit: 15 damage to the head",
        "Wound unconscious",
        "edge-weapons/broadsword/attack (20 + 10 + 5) x 2 = 70",
        "Dodge roll dodge d100 shows 80",
    ];
    shows(&desk.text(&format!("{ATTACK} --aim head --dodge --dice 23,80,7,4")), &blow);
    let check = ["Failure 30.0% █████████", "Marginal or better: 70.0%"];
    shows(&desk.text(&format!("{CHECK} --odds")), &check);
    shows(&desk.text(&format!("{CHECK} --modifier -20 --odds")), &["Penalty modifier -20 = 50"]);
    shows(&desk.text(&format!("{ATTACK} --aim head --odds")), &["Miss 50.0% ███████████████"]);
    shows(&desk.text(&format!("{CAST} --odds")), &["20.0% to work, for 3 MP, 9 AP and 1 FP"]);
    let cast = ["Superior at rating 20, 1 step", "Effect damage 10"];
    shows(&desk.text(&format!("{CAST} --dice 10")), &cast);
}

#[test]
fn a_refused_action_exits_with_two_and_a_code() {
    let desk = Desk::new();
    for (line, options, code) in [
        (CHECK, "--dice 5 --seed 1", "usage"),
        (CHECK, "--dice 5 --odds", "usage"),
        (CHECK, "--seed 1 --odds", "usage"),
        (CHECK, "--effort 5", "usage"),
        (CHECK, "--modifier 1.5", "usage"),
        (CHECK, "--dice 300", "usage"),
        (CHECK, "--dice 0", "bad-face"),
        (CHECK, "--dice 5,5", "unused-faces"),
        ("check a.json", "Singing", "ambiguous-name"),
        (ATTACK, "--aim tail", "usage"),
        (ATTACK, "--dodge-effort 2", "usage"),
        (ATTACK, "--aim head --dice 20", "needs-roll"),
        (ATTACK, "--aim head --dice 20,11,1", "bad-face"),
        (ATTACK, "--aim head --place left-foot", "bad-placement"),
        (ATTACK, "--parry longbow", "no-such-use"),
        (CAST, "--level 27", "not-enough-mana"),
        ("cast a.json", "sleep", "spell-not-learned"),
    ] {
        assert_eq!(desk.problems(&format!("{line} {options}"))[0]["code"], code, "{options}");
    }
}
