use serde_json::json;
use ysgarth::{Character, Rulebook, Sheet};

use crate::{ALDRIC, Desk, holds, shows};

#[test]
fn json_is_the_librarys_own_sheet() {
    let (printed, book) = (Desk::new().json("sheet a.json"), Rulebook::standard());
    assert_eq!(printed, json!(Sheet::new(&book, &Character::from_json(ALDRIC).unwrap()).unwrap()));
    holds(&printed, json!({ "ap": 35, "hp": 51, "fp": 56, "mageMp": 80, "priestMp": 30 }));
    holds(&printed["areaHp"], json!({ "head": 11, "chest": 26, "left-arm": 13 }));
    assert_eq!(
        printed["ratings"],
        json!({ "edge-weapons": 40, "edge-weapons/broadsword": 60,
                "edge-weapons/broadsword/attack": 70, "pyromancer": 32 })
    );
}

#[test]
fn the_page_has_every_part_of_a_sheet() {
    let lines = [
        "Caludae · Knight · Human · Male · Size 13 · Standard creation",
        "CHA 12 Innocuous JUD 12 Average STR 17 Strong",
        "35 28 51 56 80 30 5 5",
        "Edge Weapons 20 20 40 Journeyman",
        "Attack 5 35 70 Master",
        "Broadsword 10 5 70 60 60",
        "Flamepoint 20 3 9 1 touch instant damage 5",
        "Left arm 13 5 Chainmail",
    ];
    shows(&Desk::new().text("sheet a.json"), &lines);
}

#[test]
fn a_skill_is_drawn_under_its_parents_even_if_the_file_leaves_them_out() {
    let desk = Desk::new().with("b.json", ALDRIC.replace("broadsword/attack", "dagger/parry"));
    let page = desk.text("sheet b.json");
    assert!(page.contains("\n    Dagger\n      Parry "), "{page}");
}

#[test]
fn explain_adds_the_working_and_changes_no_number() {
    let desk = Desk::new();
    let lines = ["HP 10 + 2 x CON 14 + SIZ 13 = 51", "broadsword attack (20 + 10 + 5) x 2 = 70"];
    shows(&desk.text("sheet a.json --explain"), &lines);

    let mut explained = desk.json("sheet a.json --explain");
    let why = explained.as_object_mut().unwrap().remove("why").unwrap();
    assert_eq!(why["hp"][0]["values"]["result"], 51);
    assert_eq!(explained, desk.json("sheet a.json"));
}
