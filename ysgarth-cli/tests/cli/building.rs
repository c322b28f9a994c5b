//! `audit`, `generate` and `search`.

use serde_json::{Value, json};

use crate::{Desk, holds, shows};

#[test]
fn a_violation_exits_with_1() {
    let desk = Desk::new();
    let found: Value = serde_json::from_str(&desk.run("audit a.json --json", 1)).unwrap();
    holds(
        &found["findings"][0],
        json!({ "code": "off-list", "severity": "violation", "path": "skills.pyromancer" }),
    );
    shows(
        &desk.run("audit a.json", 1),
        &["violation skills.pyromancer [off-list]", "Illegal: 1 violation"],
    );
}

#[test]
fn an_unfinished_character_exits_with_0() {
    let desk = Desk::new().with(
        "b.json",
        crate::ALDRIC.replace(r#""culture": "caludae","#, "").replace("knight", "pyromancer"),
    );
    shows(&desk.text("audit b.json"), &["Legal so far, but unfinished"]);
}

#[test]
fn a_generated_file_audits_clean() {
    for line in ["generate --culture Vaen --profession thief --seed 3", "generate --creation quick"]
    {
        let desk = Desk::new().with("g.json", Desk::new().text(line));
        assert_eq!(desk.json("audit g.json"), json!({ "findings": [] }));
    }
    let desk = Desk::new();
    assert_eq!(desk.text("generate --seed 3"), desk.text("generate --seed 3 --json"));
    shows(&desk.text("generate --seed 3 --name Aldric --sheet"), &["Aldric", "Skills"]);
    holds(
        &desk.problems("generate --culture vean")[0],
        json!({ "path": "culture", "suggestion": "vaen" }),
    );
}

#[test]
fn search_covers_the_packs() {
    let desk = Desk::new();
    shows(&desk.text("search sab --kind weapon --pack house.json"), &["Sabre weapon sabre"]);
    holds(&desk.json("search dag par")["hits"][0], json!({ "key": "edge-weapons/dagger/parry" }));
    assert_eq!(desk.json("search --kind culture")["hits"].as_array().unwrap().len(), 26);
}

#[test]
fn progress_shows_what_is_left_and_what_the_lists_offer() {
    let desk = Desk::new();
    // Edge Weapons 20 and Pyromancer 8 are both Advanced.
    crate::holds(
        &desk.json("progress a.json")["advanced"],
        serde_json::json!({ "limit": 40, "spent": 28 }),
    );
    crate::shows(
        &desk.text("progress a.json"),
        &["Advanced points 40 28 12", "Law government/legal"],
    );
}
