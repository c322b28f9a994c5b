//! The `ysgarth` command, run as a user runs it.
#![cfg(feature = "bundled")]

mod building;
mod docs;
mod fights;
mod files;
mod rolls;
mod sheet;
mod terminal;

use std::{fs, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Broadsword Attack 70 and Parry 60, weapon damage 5, 51 HP, chainmail, and Flamepoint 20.
const ALDRIC: &str = r#"{
  "version": 1,
  "name": "Aldric",
  "sex": "male",
  "size": 13,
  "creation": "standard",
  "culture": "caludae",
  "profession": "knight",
  "characteristics": { "app": 12, "cha": 12, "zea": 10, "soc": 12, "int": 14, "jud": 12,
                       "wil": 14, "tal": 8, "con": 14, "str": 17, "dex": 18, "agi": 17 },
  "skills": {
    "edge-weapons": 20,
    "edge-weapons/broadsword": 10,
    "edge-weapons/broadsword/attack": 5,
    "pyromancer": 8,
    "pyromancer/flamepoint": 4
  },
  "weapons": ["broadsword"],
  "armor": "chainmail"
}"#;

const HOUSE: &str = r#"{ "version": 1, "name": "house",
  "rulings": { "rounding": "down", "threeSteps": "exceptional" },
  "weapons": { "sabre": { "name": "Sabre", "skill": "edge-weapons/scimitar", "wdm": 6, "ap": 9 } } }"#;

/// A working directory that holds `a.json` and `house.json`. Its methods take the arguments as
/// one line, split at spaces.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap()).with("a.json", ALDRIC).with("house.json", HOUSE)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ysgarth"));
        command.args(line.split(' ')).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command
    }

    /// What a command prints when it exits with this status. The other stream must be empty.
    fn run(&self, line: &str, status: i32) -> String {
        let output = self.command(line).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}\n{out}{err}");
        let (used, unused) = if status == 2 { (err, out) } else { (out, err) };
        assert_eq!(unused, "", "{line}");
        used
    }

    fn text(&self, line: &str) -> String {
        self.run(line, 0)
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    /// The problems that a refused command reports.
    fn problems(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("--json {line}"), 2)).unwrap()
    }
}

/// Asserts that an object has at least these fields.
#[track_caller]
fn holds(actual: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(json!({ field: actual.get(field).unwrap() }), json!({ field: value }));
    }
}

/// Asserts that a page has these lines, whatever the spacing within them.
#[track_caller]
fn shows(page: &str, lines: &[&str]) {
    for line in lines {
        let found = page.lines().any(|it| it.split_whitespace().eq(line.split_whitespace()));
        assert!(found, "no line '{line}' in\n{page}");
    }
}
