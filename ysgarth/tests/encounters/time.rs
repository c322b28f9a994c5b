//! The AP economy.

use serde_json::{Value, json};
use ysgarth::{
    Area, Seeded,
    encounter::{Order, Phase, TurnOrder},
};

use crate::table::*;

fn swift(ap: u32) -> Value {
    with(a(), json!({ "ap": ap }))
}

fn dodger() -> Value {
    with(b(), json!({ "dodge": { "blow": 20 } }))
}

#[test]
fn the_books_defender_parries_three_blows_and_no_fourth() {
    let mut table = Table::of(&[("a", swift(40)), ("b", b())]);
    table.attacks("a", "b", "chest").passes("b");
    for left in [22, 12, 2] {
        table.parries("b").rolls("a", &[100]).rolls("b", &[100]);
        assert_eq!(table.ap("b"), left);
        table.attacks("a", "b", "chest");
    }
    assert_eq!(table.refusal(GM, json!({ "defend": { "parry": "broadsword" } })), "not-an-answer");
    table.rolls("a", &[100]);
}

#[test]
fn the_books_defender_dodges_three_parries_one_and_attacks() {
    let mut table = Table::of(&[("a", swift(30)), ("b", dodger())]);
    let dodge = json!({ "defend": { "dodge": true } });
    table.attacks("a", "b", "chest").attacks("b", "a", "chest").rolls("b", &[100]).passes("b");
    table.says("b", "defend", dodge.clone()).rolls("a", &[100]).rolls("b", &[100]);
    table.attacks("a", "b", "chest");
    table.says("b", "defend", json!({ "defend": { "dodge": true, "parry": "broadsword" } }));
    table.rolls("a", &[100]).rolls("b", &[100]).rolls("b", &[100]);
    assert_eq!(table.ap("b"), 32 - 10 - 12 - 10);
    table.attacks("a", "b", "chest");
    assert_eq!(table.refusal(GM, json!({ "defend": { "parry": "broadsword" } })), "not-enough-ap");
    table.says("b", "defend", dodge).rolls("a", &[100]).rolls("b", &[100]);
    assert_eq!((table.fight.round(), table.saw("dodges").len()), (2, 3));
}

#[test]
fn more_ap_acts_sooner_whatever_the_ids() {
    for (quick, slow) in [("a", "b"), ("b", "a")] {
        let mut table = Table::of(&[(quick, swift(35)), (slow, swift(34))]);
        table.attacks("a", "b", "chest").attacks("b", "a", "chest").rolls(quick, &[100]);
    }
}

#[test]
fn blows_at_one_instant_all_land() {
    let mut table = Table::of(&[("a", a()), ("b", a())]);
    table.attacks("a", "b", "head").attacks("b", "a", "head");
    table.rolls("a", &[20]).rolls("a", &[9, 9]).rolls("b", &[20]).rolls("b", &[9, 9]);
    assert!(table.who("a").condition.wounds.dead && table.who("b").condition.wounds.dead);
    assert_eq!(table.fight.phase(), Phase::Idle);
}

#[test]
fn a_blow_that_lands_first_cuts_the_other_short() {
    let mut table = Table::of(&[("a", swift(36)), ("b", a())]);
    table.attacks("a", "b", "head").attacks("b", "a", "head").rolls("a", &[20]).rolls("a", &[2, 2]);
    table.passes("a");
    assert_eq!((table.fight.round(), table.saw("attacks").len()), (2, 1));
}

#[test]
fn an_action_left_short_takes_the_rest_from_the_next_round() {
    let mut table = Table::of(&[("a", a()), ("z", dummy())]);
    for _ in 0..3 {
        table.attacks("a", "z", "chest").rolls("a", &[100]);
    }
    table.attacks("a", "z", "chest");
    assert_eq!((table.fight.round(), table.ap("a")), (2, 30));
    // 40 AP so far: 1 FP, and 10 carried.
    assert_eq!((table.who("a").condition.fp.0, table.who("a").condition.exertion.0), (49, 10));
}

#[test]
fn unspent_ap_is_lost_and_waiting_loses_time() {
    let mut table = Table::of(&[("a", swift(30)), ("b", swift(20)), ("z", dummy())]);
    table.says("a", "act", json!("wait")).attacks("b", "z", "chest").rolls("b", &[100]);
    // Half the round is gone, so only 15 of A's 30 AP can still go into a 30-AP blow.
    table.says(
        "a",
        "act",
        json!({ "attack": { "weapon": "broadsword", "target": "z", "effort": 2 } }),
    );
    assert_eq!(table.saw("carried-over"), [json!({ "who": "a", "ap": 15 })]);
    table.passes("b");
    assert_eq!((table.fight.round(), table.ap("a"), table.ap("b")), (2, 15, 20));
}

#[test]
fn effort_may_not_pass_a_round_but_a_slow_action_may() {
    let mut table = Table::of(&[("a", a()), ("z", dummy())]);
    let strike = |effort, damage| json!({ "attack": { "weapon": "broadsword", "target": "z", "effort": effort, "damageEffort": damage } });
    assert_eq!(table.refusal(GM, strike(2, 2)), "effort-too-great");
    table.clone().gm(strike(1, 2)).rolls("a", &[30]).rolls("a", &[3, 3]).passes("a");
    let plain = order(&strike(1, 1));
    // Eleven areas, at 10 AP plainly or 30 with effort on one thing.
    assert_eq!(table.fight.variations(&BOOK, &player("a"), &plain).len(), 11 * 3);
    assert!(table.fight.variations(&BOOK, &player("z"), &plain).is_empty());

    table.says("a", "act", json!({ "perform": { "action": "picking-a-lock" } }));
    assert_eq!((table.fight.round(), table.ap("a"), table.saw("performed").len()), (2, 20, 1));
}

#[test]
fn a_continuous_action_is_paid_each_round_and_delays_nothing() {
    let mut table = Table::of(&[("a", a()), ("b", swift(34))]);
    table
        .says("a", "act", json!({ "perform": { "action": "walking" } }))
        .attacks("b", "a", "chest");
    table.attacks("a", "b", "chest").rolls("a", &[100]).passes("a").rolls("b", &[100]).passes("b");
    assert_eq!(table.ap("a"), 25);
    assert_eq!(table.refusal(player("b"), json!({ "stop": "a" })), "not-yours");
    table.send(player("a"), json!({ "stop": "a" })).unwrap();
    assert_eq!(table.skip_to(3).ap("a"), 35);
}

#[test]
fn a_dodge_with_effort_pays_only_the_difference() {
    let mut table = Table::of(&[("a", a()), ("b", with(dodger(), json!({ "ap": 40 })))]);
    table.attacks("a", "b", "chest").passes("b");
    table
        .says("b", "defend", json!({ "defend": { "dodge": true } }))
        .rolls("a", &[100])
        .rolls("b", &[1]);
    table.attacks("a", "b", "chest");
    table.says("b", "defend", json!({ "defend": { "dodge": true, "dodgeEffort": 2 } }));
    table.rolls("a", &[70]).rolls("b", &[40]);
    assert_eq!((table.ap("b"), table.saw("missed").len()), (40 - 36, 2));
}

#[test]
fn armor_takes_ap_but_does_not_tire() {
    let mut character = ysgarth::Character::new(ysgarth::Characteristics::all(15));
    character.armor = Some(ysgarth::data::Worn::Whole("chainmail".into()));
    let mut table = Table::of(&[("z", dummy())]);
    table
        .gm(json!("end"))
        .gm(json!({ "join": { "id": "a", "side": "a", "character": character } }));
    let round = table.gm(json!("proceed")).fight.round();
    table.skip_to(round + 10);
    assert_eq!((table.ap("a"), table.who("a").condition.fp.0), (15 + 15 + 15 - 13 - 7, 60));
}

#[test]
fn the_host_may_say_who_acts() {
    let mut table = Table::under(&BOOK, TurnOrder::Host, &[("a", a()), ("b", swift(12))]);
    assert_eq!(table.refusal(player("b"), json!({ "turn": "b" })), "not-yours");
    table.gm(json!({ "turn": "b" })).attacks("b", "a", "chest").rolls("b", &[100]);
    table.gm(json!({ "turn": "b" })).attacks("b", "a", "chest");
    assert_eq!(table.refusal(GM, json!({ "turn": "b" })), "cannot-act");
    // The blow is paid off in round 2, and lands even if the host never gives B the turn.
    table.gm(json!("proceed")).gm(json!("proceed")).rolls("b", &[100]);
    assert_eq!(table.fight.round(), 3);
}

#[test]
fn a_latecomer_has_what_is_left_of_the_round() {
    let mut table = Table::of(&[("a", swift(20)), ("z", dummy())]);
    table.attacks("a", "z", "chest").rolls("a", &[100]);
    table.gm(json!({ "join": { "id": "b", "side": "b", "stats": b() } }));
    assert_eq!(table.ap("b"), 16);
    assert_eq!(
        table.refusal(GM, json!({ "join": { "id": "b", "side": "b", "stats": b() } })),
        "id-taken"
    );
    assert_eq!(
        table.refusal(GM, json!({ "join": { "id": "x.y", "side": "b", "stats": b() } })),
        "bad-id"
    );
}

#[test]
fn the_callers_dice_skip_those_who_roll_their_own() {
    let mut table = Table::of(&[("a", a()), ("b", b())]);
    table.set("b", json!({ "ownDice": true })).attacks("a", "b", "chest").passes("b");
    let parry = table.fight.command(GM, order(&json!({ "defend": { "parry": "broadsword" } })));
    let applied = table.fight.apply(&BOOK, &parry, Some(&mut Seeded::new(3))).unwrap();
    assert_eq!((applied.entry.faces.len(), applied.prompt.by), (1, player("b")));
    assert_eq!(applied.prompt.default, Order::Roll(Vec::new()));
}

#[test]
fn an_override_restarts_a_blow_that_it_touches() {
    let mut table = Table::of(&[("a", a()), ("b", b()), ("z", dummy())]);
    table.attacks("a", "b", "chest").passes("b").parries("b").rolls("a", &[30]);
    table.set("z", json!({ "fp": 1 }));
    assert_eq!(table.prompt().by, player("b"));
    table.set("b", json!({ "ap": 0 })).rolls("a", &[30]).rolls("a", &[1, 1]);
    assert_eq!((table.saw("restarted").len(), table.damage("b", Area::Chest)), (1, 5));
}

#[test]
fn one_who_is_knocked_out_does_not_start_an_action_that_was_held_back() {
    let mut table = Table::of(&[("a", a()), ("b", b())]);
    let walk = json!({ "perform": { "action": "walking" } });
    // Both set off in the same instant, which waits for the roll to use b's hurt leg.
    table.hurt("b", "left-leg", 20).says("a", "act", walk.clone()).says("b", "act", walk);
    table.hurt("a", "head", 10).rolls("b", &[1]);
    let walking = |id| table.who(id).activity.ongoing.len();
    assert_eq!((walking("a"), walking("b")), (0, 1));
}
