use std::fs::File;

use serde_json::{Value, json};
use ysgarth::{Character, Rulebook, Sheet};

use crate::{ALDRIC, Desk, HOUSE, holds};

#[test]
fn packs_count_before_and_after_the_command_in_order() {
    let desk = Desk::new().with("up.json", r#"{ "version": 1, "rulings": { "rounding": "up" } }"#);
    let head = |line: &str| desk.json(line)["areaHp"]["head"].clone();
    assert_eq!(head("--pack up.json sheet a.json --pack house.json"), 10);
    assert_eq!(head("sheet --pack house.json --pack up.json a.json"), 11);

    let line = "--pack house.json attack a.json a.json --weapon sabre --pack up.json --dice 99";
    assert_eq!(desk.json(line)["ap"], 9);
}

#[test]
fn a_file_from_windows_or_standard_input_reads_the_same() {
    let text = format!("\u{feff}{}", ALDRIC.replace('\n', "\r\n").replace("13", "13.0"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let desk = Desk::new().with("b.json", bytes);
    assert_eq!(desk.text("sheet b.json"), desk.text("sheet a.json"));

    let piped = |line| {
        let file = File::open(desk.0.path().join("b.json")).unwrap();
        desk.command(line).stdin(file).output().unwrap()
    };
    assert_eq!(piped("sheet -").stdout, desk.text("sheet a.json").as_bytes());
    let twice = String::from_utf8(piped("attack - - --weapon dagger").stderr).unwrap();
    assert!(twice.contains("only one file can be '-'"), "{twice}");
}

#[test]
fn a_problem_has_its_file_line_and_path_in_words_and_as_the_librarys_json() {
    let text = ALDRIC.replace("[\"broadsword\"]", "[\"brodsword\"]");
    let desk = Desk::new().with("b.json", &text);
    assert_eq!(
        desk.run("sheet b.json", 2),
        "error: b.json:18: weapons[0]: there is no weapon 'brodsword' (did you mean 'broadsword'?)\n"
    );
    let error =
        Sheet::new(&Rulebook::standard(), &Character::from_json(&text).unwrap()).unwrap_err();
    assert_eq!(desk.problems("sheet b.json"), json!(error.in_file("b.json", &text)));
}

#[test]
fn a_problem_in_a_pack_names_that_pack() {
    let desk = Desk::new().with("bad.json", HOUSE.replace("abre", "hashka").replace(": 6", ": 0"));
    for line in ["sheet a.json --pack bad.json", "validate bad.json", "schema pack --pack bad.json"]
    {
        let problems = desk.problems(&format!("--pack house.json {line}"));
        holds(
            &problems[0],
            json!({ "file": "bad.json", "line": 3, "path": "weapons.shashka.wdm" }),
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let desk = Desk::new().with("latin.json", b"{ \"name\": \"\xc6\" }").with("empty.json", "");
    for (file, code) in [
        ("absent.json", "cannot-read"),
        (".", "cannot-read"),
        ("latin.json", "not-text"),
        ("empty.json", "empty"),
        ("house.json", "unknown-field"),
        #[cfg(unix)]
        ("/dev/zero", "too-large"),
    ] {
        holds(&desk.problems(&format!("sheet {file}"))[0], json!({ "file": file, "code": code }));
    }
}

#[test]
fn validate_tells_each_kind_by_its_content() {
    let desk = Desk::new().with("b.json", ALDRIC.replace("[\"broadsword\"]", "[\"sabre\"]"));
    assert_eq!(
        desk.json("validate house.json b.json --pack house.json")["files"],
        json!([{ "file": "house.json", "kind": "pack" }, { "file": "b.json", "kind": "character" }])
    );
    assert_eq!(desk.text("validate house.json"), "ok house.json is a valid pack\n");
}

#[test]
fn validate_reports_every_bad_file_as_the_kind_it_was_meant_to_be() {
    let desk = Desk::new()
        .with("b.json", r#"{ "version": 1, "charactristics": {} }"#)
        .with("c.json", r#"{ "version": 1, "skills": { "farming": 3 } }"#)
        .with("d.json", r#"{ "version": 2, "characteristics": [] }"#)
        .with("e.json", r#"{ "version": 1, "wepons": {} }"#);
    let problems = desk.problems("validate b.json a.json c.json d.json e.json");
    holds(&problems[0], json!({ "file": "b.json", "suggestion": "characteristics" }));
    holds(&problems[1], json!({ "file": "c.json", "values": { "field": "characteristics" } }));
    holds(&problems[2], json!({ "file": "d.json", "code": "too-new" }));
    holds(&problems[3], json!({ "file": "e.json", "suggestion": "weapons" }));
}

#[test]
fn each_schema_accepts_its_own_kind_of_file_only() {
    let desk = Desk::new();
    let [character, pack] = [ALDRIC, HOUSE].map(|it| serde_json::from_str::<Value>(it).unwrap());
    for (kind, good, bad) in [("character", &character, &pack), ("pack", &pack, &character)] {
        let schema = serde_json::from_str(&desk.text(&format!("schema {kind}"))).unwrap();
        assert!(jsonschema::is_valid(&schema, good) && !jsonschema::is_valid(&schema, bad));
    }
    assert!(desk.text("schema character --pack house.json").contains("\"sabre\""));
}
