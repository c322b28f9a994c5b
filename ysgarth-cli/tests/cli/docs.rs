//! `docs` and `catalogue`.

use std::{collections::BTreeMap, fs, path::PathBuf};

use serde_json::json;

use crate::{Desk, holds};

/// Every file in the folder `out`, with its text.
fn written(desk: &Desk) -> BTreeMap<String, String> {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(out(desk)).unwrap().map(Result::unwrap).map(file).collect()
}

fn out(desk: &Desk) -> PathBuf {
    desk.0.path().join("out")
}

#[test]
fn the_catalogue_is_json() {
    let catalogue = Desk::new().json("catalogue");
    let find = |section: &str, code| {
        catalogue[section].as_array().unwrap().iter().find(|it| it["code"] == code).unwrap()
    };
    let place = json!({ "heading": "Combat Results", "rust": "ysgarth::encounter::Order::Place" });
    holds(find("commands", "place"), place);
    holds(
        &find("rulings", "three-steps")["switch"],
        json!({ "field": "threeSteps", "default": "critical" }),
    );
}

#[test]
fn a_second_run_replaces_its_own_pages_and_leaves_other_files() {
    let desk = Desk::new();
    let report = desk.json("docs --out out");
    let first = written(&desk);
    assert_eq!(report["files"].as_array().unwrap().len(), first.len());
    assert!(first.contains_key("book.toml") && !first["weapons.md"].contains("Sabre"));

    // As git checks a page out on Windows.
    let desk = desk.with("out/weapons.md", first["weapons.md"].replace('\n', "\r\n"));
    let desk = desk.with("out/notes.md", "mine");
    desk.text("docs --out out --pack house.json");
    let second = written(&desk);
    assert!(second["weapons.md"].contains("Sabre"));
    assert_eq!((second["notes.md"].as_str(), second.len()), ("mine", first.len() + 1));
}

#[test]
fn a_file_in_the_way_stops_every_write() {
    let desk = Desk::new();
    fs::create_dir(out(&desk)).unwrap();
    let desk = desk.with("out/SUMMARY.md", "# My book").with("out/spells.md", "");
    let before = written(&desk);
    let problems = desk.problems("docs --out out");
    assert_eq!(problems.as_array().unwrap().len(), 2);
    holds(&problems[0], json!({ "code": "not-generated" }));
    assert_eq!(written(&desk), before);
    holds(&desk.problems("docs --out a.json")[0], json!({ "code": "cannot-write" }));
}

#[cfg(unix)]
#[test]
fn a_link_is_not_replaced_and_a_page_is_as_readable_as_any_file() {
    let desk = Desk::new();
    desk.text("docs --out out");
    let mode = |name| fs::metadata(desk.0.path().join(name)).unwrap().permissions();
    assert_eq!(mode("out/index.md"), mode("a.json"));

    fs::remove_file(out(&desk).join("armor.md")).unwrap();
    std::os::unix::fs::symlink("nowhere", out(&desk).join("armor.md")).unwrap();
    holds(&desk.problems("docs --out out")[0], json!({ "code": "not-generated" }));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_leaves_the_old_pages() {
    let desk = Desk::new();
    desk.text("docs --out out");
    let before = written(&desk);
    // A limit on the size of files stands in for a full disk. The first page fits within it.
    let script = r#"trap '' XFSZ; ulimit -f 16; exec "$0" docs --out out --pack house.json"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_ysgarth")]).current_dir(&desk.0);
    assert_eq!(shell.output().unwrap().status.code(), Some(2));
    assert_eq!(written(&desk), before);
}
