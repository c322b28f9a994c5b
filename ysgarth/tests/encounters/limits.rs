//! The limits on an encounter's size.

use serde_json::{Value, json};
use ysgarth::{
    Ap, Encounter, Hp, Simulation, Stats,
    encounter::{Joining, Log, Order},
};

use crate::{magic::mage, table::*};

fn armed(count: usize) -> Value {
    let weapons = (0..count).map(|at| (format!("w{at}"), json!({ "ap": 9, "attack": 50 })));
    json!({ "ap": 30, "hp": 50, "weapons": Value::from_iter(weapons) })
}

fn join(id: &str, stats: Value) -> Value {
    json!({ "join": { "id": id, "side": id, "stats": stats } })
}

#[test]
fn a_thousand_combatants_fit_and_their_prompt_stays_short() {
    let mut table = Table::of(&[]);
    table.gm(json!("end")).gm(join("a", armed(1000)));
    for at in 1..Encounter::MAX_COMBATANTS {
        table.gm(join(&format!("d{at}"), dummy()));
    }
    assert_eq!(table.refusal(GM, join("z", dummy())), "too-many");

    let options = table.gm(json!("proceed")).prompt().options.len();
    assert!((1000..=Encounter::MAX_OPTIONS).contains(&options), "{options}");
    table.gm(json!({ "attack": { "weapon": "w999", "target": "d999" } }));
}

#[test]
fn a_combatant_past_a_limit_is_refused() {
    let mut table = Table::of(&[("m", mage())]);
    let spells = Value::from_iter((0..1001).map(|at| (format!("s{at}"), json!({ "points": 1 }))));
    let effects = vec![json!({ "spell": "stoneflesh" }); 1001];
    let cases = [
        (join("z", armed(1001)), "too-many"),
        (join("z", with(a(), json!({ "magic": { "spells": spells } }))), "too-many"),
        (json!({ "override": { "who": "m", "set": { "effects": effects } } }), "too-many"),
        (join("z", json!({ "ap": 10_001, "hp": 1 })), "out-of-range"),
        (join("z", json!({ "ap": 1, "hp": 10_001 })), "out-of-range"),
        (join(&"z".repeat(201), dummy()), "bad-id"),
        (json!({ "cast": { "spell": "stoneflesh", "level": 1001 } }), "bad-casting-level"),
        (json!({ "cast": { "spell": "stoneflesh", "spend": vec!["range"; 1001] } }), "too-many"),
    ];
    for (order, code) in cases {
        assert_eq!(table.refusal(GM, order), code);
    }
    table.gm(join(&"z".repeat(200), json!({ "ap": 10_000, "hp": 10_000 })));
}

#[test]
fn a_simulated_fight_has_a_most_rounds() {
    let sides = || [(); 2].map(|()| vec![Stats::new(Ap(30), Hp(50))]);
    let limited = |rounds| Simulation::new(&BOOK, sides(), 1).unwrap().with_max_rounds(rounds);
    assert!(limited(10_000).is_ok());
    assert_eq!(limited(10_001).unwrap_err().code(), "out-of-range");
}

#[test]
fn the_fullest_encounter_can_still_be_loaded() {
    let mut table = Table::of(&[("a", dummy())]);
    let stats: Stats = serde_json::from_value(armed(1000)).unwrap();
    table.gm(json!("end"));
    for at in 0..50 {
        let joining = Joining::new(format!("c{at}"), "crowd", stats.clone()).into();
        table.fight.apply(&BOOK, &table.fight.command(GM, Order::Join(joining)), None).unwrap();
    }
    table.log = Log::new(&Encounter::from_json(&BOOK, &table.fight.to_json()).unwrap());
    let rearm = json!({ "override": { "who": "a", "set": { "stats": armed(1) } } });
    assert_eq!([join("z", armed(1)), rearm].map(|it| table.refusal(GM, it)), ["too-many"; 2]);
}
