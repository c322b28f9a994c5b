//! Wounds in a fight, and rest after it.

use std::sync::LazyLock;

use serde_json::json;
use ysgarth::{Area, Rulebook, Rulings, encounter::TurnOrder, rules::Countdown};

use crate::table::*;

static LENIENT: LazyLock<Rulebook> = LazyLock::new(|| {
    Rulebook::standard()
        .with_rulings(Rulings { countdown: Countdown::ExcessDamage, ..Rulings::default() })
});

#[test]
fn unconsciousness_lasts_as_many_rounds_as_the_damage() {
    let mut table = Table::of(&[("a", a()), ("b", b())]);
    table.hurt("b", "head", 12);
    assert_eq!(table.fight.standing_sides(&BOOK).len(), 2, "B can attack on waking");
    assert!(!table.skip_to(13).who("b").is_conscious());
    assert!(table.skip_to(14).who("b").is_conscious());
}

#[test]
fn the_dying_die_at_the_end_of_the_round_unless_treated() {
    let mut table = Table::of(&[("a", with(a(), json!({ "treatment": 40 }))), ("b", b())]);
    table.hurt("b", "head", 24);
    assert_eq!(table.fight.standing_sides(&BOOK), [&"a"]);
    let mut failed = table.clone();
    failed.says("a", "act", json!({ "treat": "b" })).rolls("a", &[41]).passes("a");
    assert!(failed.who("b").condition.wounds.dead);

    table.says("a", "act", json!({ "treat": "b" })).rolls("a", &[40]).passes("a");
    assert!(!table.who("b").condition.wounds.dead);
    assert_eq!(table.refusal(GM, json!({ "treat": "b" })), "needs-no-treatment");
}

#[test]
fn a_countdown_can_count_only_the_excess() {
    let mut table = Table::under(&LENIENT, TurnOrder::Timed, &[("a", a()), ("b", b())]);
    // CON 13 - (34 - 24) = 3 rounds after this one.
    table.hurt("b", "head", 34).skip_to(4);
    assert!(table.saw("died").is_empty());
    assert_eq!(table.skip_to(5).saw("died").len(), 1);
}

#[test]
fn a_hurt_weapon_arm_needs_a_roll_and_a_broken_one_is_no_use() {
    let mut table = Table::of(&[("a", a()), ("z", dummy())]);
    // WIL 13 x 3 - 13 = 26.
    table.hurt("a", "right-arm", 13).attacks("a", "z", "chest").rolls("a", &[27]);
    assert_eq!((table.saw("limb-failed").len(), table.ap("a")), (1, 25));
    table.attacks("a", "z", "chest").rolls("a", &[26]).rolls("a", &[100]);
    table.hurt("a", "right-arm", 26);
    assert_eq!(
        table.refusal(GM, json!({ "attack": { "weapon": "broadsword", "target": "z" } })),
        "limb-lost"
    );
    assert!(table.fight.standing_sides(&BOOK).is_empty());
}

#[test]
fn hurt_legs_gate_dodging_and_walking() {
    let mut table = Table::of(&[("a", a()), ("b", with(b(), json!({ "dodge": { "blow": 100 } })))]);
    table.hurt("b", "left-foot", 15).attacks("a", "b", "chest").passes("b");
    table.says("b", "defend", json!({ "defend": { "dodge": true } }));
    table.rolls("b", &[25]).rolls("a", &[30]).rolls("a", &[1, 1]);
    assert_eq!((table.damage("b", Area::Chest), table.ap("b")), (5, 20));
    table.hurt("a", "left-leg", 34);
    assert_eq!(table.refusal(GM, json!({ "perform": { "action": "walking" } })), "limb-lost");
}

#[test]
fn a_disarmed_fighter_must_pick_the_weapon_up() {
    let mut table = Table::of(&[("a", a()), ("b", b())]);
    table.says(
        "a",
        "act",
        json!({ "attack": { "weapon": "broadsword", "target": "b", "use": "disarm" } }),
    );
    table.attacks("b", "a", "chest").declines("b").rolls("a", &[64]).passes("a");
    assert_eq!((table.saw("disarmed").len(), table.saw("fizzled").len()), (1, 1));
    assert_eq!(
        table.refusal(GM, json!({ "attack": { "weapon": "broadsword", "target": "a" } })),
        "not-held"
    );
    table
        .says("b", "act", json!({ "pickUp": "broadsword" }))
        .attacks("b", "a", "chest")
        .rolls("b", &[100]);
}

#[test]
fn running_out_of_fp_is_reported_once_and_stops_nothing() {
    let mut table = Table::of(&[("a", with(a(), json!({ "fp": 1 }))), ("z", dummy())]);
    for _ in 0..7 {
        table.attacks("a", "z", "chest").rolls("a", &[100]);
    }
    assert_eq!(table.saw("exhausted").len(), 1);
}

#[test]
fn rest_heals_and_restores_but_regrows_nothing() {
    let mut table = Table::of(&[("b", with(b(), json!({ "mageMp": 130, "priestMp": 39 })))]);
    table
        .hurt("b", "left-arm", 70)
        .set("b", json!({ "mageMp": 0 }))
        .set("b", json!({ "priestMp": 0 }));
    assert_eq!(
        table.set("b", json!({ "fp": 3 })).refusal(GM, json!({ "rest": { "days": 1 } })),
        "fight-running"
    );

    table
        .gm(json!("end"))
        .gm(json!({ "treat": "b" }))
        .gm(json!({ "rest": { "hours": 10, "prayerHours": 2 } }));
    let condition = table.who("b").condition.clone();
    assert_eq!((condition.fp.0, condition.mage_mp.0, condition.priest_mp.0), (50, 0, 10));
    table.gm(json!({ "rest": { "hours": 12 } }));
    assert_eq!((table.damage("b", Area::LeftArm), table.who("b").condition.mage_mp.0), (10, 13));
    table.gm(json!({ "rest": { "days": 30 } }));
    assert_eq!((table.damage("b", Area::LeftArm), table.who("b").condition.mage_mp.0), (0, 130));
    assert_eq!(table.who("b").condition.wounds.severed, [Area::LeftArm]);
}

#[test]
fn a_severed_arm_takes_its_hand_and_weapon_along() {
    let mut table = Table::of(&[("b", b())]);
    let seen = |table: &Table| table.fight.view(&BOOK, &GM).combatants["b"].clone();
    assert_eq!(seen(table.hurt("b", "left-arm", 45)).holding, ["broadsword"]);
    let armless = seen(table.hurt("b", "right-arm", 45));
    assert!(armless.holding.is_empty() && armless.wounds[Area::Chest].is_none());
    assert_eq!(armless.wounds[Area::RightHand], Some(ysgarth::Wound::Severed));
}
