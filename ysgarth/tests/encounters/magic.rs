//! Spells in a fight.

use serde_json::{Value, json};
use ysgarth::{Area, Encounter};

use crate::table::*;

pub(crate) fn mage() -> Value {
    let spells =
        ["create-water", "stoneflesh", "flamepoint", "sleep", "striking-stones", "flash-of-light"];
    let spells: serde_json::Map<_, _> =
        spells.into_iter().map(|key| (key.into(), json!({ "points": 4 }))).collect();
    json!({ "ap": 35, "hp": 50, "mageMp": 100, "magic": { "casting": 30, "aiming": 60, "spells": spells } })
}

fn armor(table: &Table, id: &str) -> u32 {
    table.who(id).body(BOOK.rulings()).armor[Area::Chest]
}

#[test]
fn create_water_ends_in_round_six_and_is_paid_once_even_on_failure() {
    let mut table = Table::of(&[("m", mage())]);
    table.says("m", "act", json!({ "cast": { "spell": "create-water" } }));
    for _ in 2..=6 {
        table.says("m", "act", json!({ "resume": {} }));
    }
    assert_eq!(table.fight.round(), 6);
    let condition = &table.rolls("m", &[90]).who("m").condition;
    assert_eq!((condition.mage_mp.0, condition.fp.0, condition.exertion.0), (90, 44, 0));
    assert_eq!((table.ap("m"), table.saw("cast")[0]["degree"].clone()), (30, json!("failure")));
}

#[test]
fn a_spell_takes_any_pace_and_is_lost_if_abandoned() {
    let mut table = Table::of(&[("m", mage())]);
    table.says("m", "act", json!({ "cast": { "spell": "create-water", "ap": 20 } })).passes("m");
    assert_eq!(table.refusal(GM, json!({ "cast": { "spell": "stoneflesh" } })), "busy");
    table.says("m", "act", json!({ "resume": { "ap": 11 } })).says("m", "act", json!("abandon"));
    let condition = &table.who("m").condition;
    assert_eq!((condition.mage_mp.0, condition.fp.0), (90, 48));
}

#[test]
fn too_little_mana_is_refused_before_anything_is_paid() {
    let mut table = Table::of(&[("m", mage())]);
    assert_eq!(
        table.refusal(GM, json!({ "cast": { "spell": "create-water", "level": 11 } })),
        "not-enough-mana"
    );
    assert_eq!(
        table.refusal(GM, json!({ "cast": { "spell": "create-water", "pool": "priest" } })),
        "not-enough-mana"
    );
    assert_eq!(table.refusal(GM, json!({ "cast": { "spell": "mending" } })), "spell-not-learned");
    let plain = order(&json!({ "cast": { "spell": "create-water" } }));
    assert_eq!(table.fight.variations(&BOOK, &GM, &plain).len(), 10 * 4);
}

#[test]
fn stoneflesh_is_never_saved_into_the_base() {
    let mut table = Table::of(&[("m", with(mage(), json!({ "armor": { "chest": 5 } })))]);
    for _ in 0..2 {
        // The second cast replaces the first.
        let round = table.fight.round();
        table
            .says("m", "act", json!({ "cast": { "spell": "stoneflesh" } }))
            .rolls("m", &[30])
            .skip_to(round + 1);
    }
    for _ in 0..3 {
        table.fight = Encounter::from_json(&BOOK, &table.fight.to_json()).unwrap();
        assert_eq!(armor(&table, "m"), 6);
    }
    assert_eq!(armor(table.skip_to(12), "m"), 6);
    assert_eq!(armor(table.skip_to(13), "m"), 5);
}

#[test]
fn a_missile_spell_is_an_attack_that_only_a_shield_parries() {
    let shielded = json!({ "ap": 32, "hp": 60, "weapons": {
        "broadsword": { "ap": 10, "parry": 66 }, "buckler": { "kind": "shield", "ap": 8, "parry": 40 } } });
    let mut table = Table::of(&[("m", mage()), ("z", shielded)]);
    assert_eq!(table.refusal(GM, json!({ "cast": { "spell": "flamepoint" } })), "target-count");
    table
        .says(
            "m",
            "act",
            json!({ "cast": { "spell": "flamepoint", "targets": ["z"], "level": 2 } }),
        )
        .passes("z");
    // 30 x 4 / (2 x 2) = 30, so 15 is Superior: two steps, and damage 5 x 3.
    table.rolls("m", &[15]);
    assert_eq!(table.refusal(GM, json!({ "defend": { "parry": "broadsword" } })), "needs-shield");
    table.says("z", "defend", json!({ "defend": { "parry": "buckler" } }));
    table.rolls("m", &[30]).rolls("z", &[41]).rolls("m", &[1, 8]);
    assert_eq!(
        (table.damage("z", Area::Chest), table.ap("m"), table.ap("z")),
        (15, 35 - 9, 32 - 8)
    );
}

#[test]
fn striking_stones_does_ten_for_each_casting_level() {
    let mut table = Table::of(&[("m", mage()), ("z", dummy())]);
    table.says(
        "m",
        "act",
        json!({ "cast": { "spell": "striking-stones", "targets": ["z"], "level": 2 } }),
    );
    table.rolls("m", &[20]).rolls("m", &[30]).rolls("m", &[1, 1]);
    assert_eq!(table.damage("z", Area::Chest), 20);
}

#[test]
fn foes_resist_and_each_extra_target_takes_a_level() {
    let mut table = Table::of(&[
        ("m", with(mage(), json!({ "ap": 70 }))),
        ("x", dummy()),
        ("y", dummy()),
        ("z", dummy()),
    ]);
    table.set("z", json!({ "side": "m" }));
    let sleep =
        |level| json!({ "cast": { "spell": "sleep", "targets": ["x", "y", "z"], "level": level } });
    assert_eq!(table.refusal(GM, sleep(2)), "target-count");
    // Marginal, against WIL 13 x 3.
    table.says("m", "act", sleep(3)).rolls("m", &[20]).rolls("x", &[39]).rolls("y", &[40]);
    let effects =
        ["x", "y", "z"].map(|id| table.who(id).condition.effects.first().and_then(|it| it.rounds));
    assert_eq!(effects, [None, Some(100), Some(100)]);
}

#[test]
fn a_casting_skills_ap_serves_only_spells() {
    let mut caster = mage();
    caster["magic"]["spellAp"] = json!(55);
    let mut table = Table::of(&[("m", caster)]);
    table.says("m", "act", json!({ "cast": { "spell": "create-water" } })).says(
        "m",
        "act",
        json!({ "resume": {} }),
    );
    assert_eq!((table.fight.round(), table.prompt().question.code()), (2, "roll"));
}
