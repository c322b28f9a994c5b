//! What must hold for any stream of commands.

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use ysgarth::{
    Area, Encounter, Language, Seeded,
    encounter::{Log, Order, Phase, Role, TurnOrder},
};

use crate::{hosts::merge, magic::mage, table::*};

const IDS: [&str; 4] = ["a", "b", "m", "s"];

fn stats(id: &str) -> Value {
    match id {
        "a" => with(a(), json!({ "treatment": 60, "dodge": { "blow": 40, "missile": 30 } })),
        "b" => b(),
        "m" => mage(),
        _ => json!({ "ap": 14, "hp": 30, "fp": 2, "weapons": {
            "whip": { "kind": "articulated", "ap": 8, "damage": 3, "attack": 90, "parry": 30, "disarm": 90, "entangle": 50 },
            "crossbow": { "kind": "missile", "ap": 20, "damage": 6, "attack": 80 },
            "buckler": { "kind": "shield", "ap": 8, "parry": 50 } } }),
    }
}

fn seat(id: &str) -> usize {
    IDS.iter().position(|it| *it == id).unwrap()
}

fn pick<'a, T>(rng: &mut Seeded, items: &'a [T]) -> &'a T {
    &items[rng.below(items.len() as u32) as usize]
}

/// An answer that the prompt offers.
fn offered(table: &Table, rng: &mut Seeded) -> Order {
    let prompt = table.prompt();
    if prompt.options.is_empty() || rng.below(3) == 0 {
        return prompt.default;
    }
    let plain = &pick(rng, &prompt.options).order;
    let forms = table.fight.variations(&BOOK, &prompt.by, plain);
    assert!(forms.iter().any(|it| it.order == *plain));
    // The first forms are the cheap ones, which keep the fight moving.
    pick(rng, &forms[..forms.len().min(14)]).order.clone()
}

/// Anything at all, legal or not.
fn wild(rng: &mut Seeded) -> (Role, Order) {
    let (id, area, n) = (*pick(rng, &IDS), *pick(rng, &Area::ALL), rng.below(40));
    let set = |set: Value| json!({ "override": { "who": id, "set": set } });
    let orders = [
        json!({ "join": { "id": id, "side": id, "owner": id, "stats": stats(id) } }),
        json!({ "leave": id }),
        set(json!({ "ap": n })),
        set(json!({ "mageMp": n })),
        set(json!({ "damage": { "area": area, "total": n } })),
        set(json!({ "stats": stats(pick::<&str>(rng, &IDS)) })),
        set(json!({ "stats": dummy() })),
        set(json!({ "side": "a" })),
        set(json!({ "ownDice": true })),
        set(json!({ "dropped": ["broadsword"] })),
        json!({ "attack": { "weapon": "broadsword", "target": id, "effort": 1 + n % 4 } }),
        json!({ "cast": { "spell": "flamepoint", "targets": [id, "s"], "level": n } }),
        json!({ "defend": { "dodge": true, "parry": "buckler", "parryEffort": 2 } }),
        json!({ "resume": { "ap": n } }),
        json!({ "roll": [n] }),
        json!({ "roll": [n, 3] }),
        json!({ "place": area }),
        json!({ "turn": id }),
        json!({ "treat": id }),
        json!({ "stop": id }),
        json!({ "rest": { "hours": n } }),
        json!("end"),
        json!("undo"),
    ];
    let by = if rng.below(4) == 0 { player(pick::<&str>(rng, &IDS)) } else { GM };
    (by, order(pick(rng, &orders)))
}

fn table(host: bool) -> Table {
    Table::under(
        &BOOK,
        if host { TurnOrder::Host } else { TurnOrder::Timed },
        &IDS.map(|id| (id, stats(id))),
    )
}

fn without_revision(fight: &Encounter) -> Value {
    with(json!(fight), json!({ "revision": 0 }))
}

fn time(fight: &Encounter) -> (u32, f64) {
    let now = &json!(fight)["now"];
    (fight.round(), now["tick"].as_f64().unwrap() / now["of"].as_f64().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_stream_saves_undoes_and_replays(seed: u64, host: bool) {
        let (mut table, mut rng, english) = (table(host), Seeded::new(seed), Language::english());
        let mut stored = json!(table.fight);
        for _ in 0..80 {
            let is_wild = rng.below(4) == 0;
            let (by, it) = if is_wild { wild(&mut rng) } else { (table.prompt().by, offered(&table, &mut rng)) };
            let (before, command) = (table.clone(), table.fight.command(by, it));
            let mut dice = Seeded::new(rng.below(1000).into());
            let with_dice = command.order == Order::Roll(Vec::new()) || rng.below(2) == 0;
            let dice = with_dice.then_some(&mut dice as _);
            let Ok(applied) = table.log.apply(&BOOK, &mut table.fight, &command, dice) else {
                prop_assert!(is_wild, "an offered {:?} was refused", command.order);
                prop_assert_eq!((&table.fight, &table.log), (&before.fight, &before.log));
                continue;
            };
            for event in &applied.events {
                let told = english.tell("event", &serde_json::json!(event), &BOOK, |_| None);
                prop_assert!(!told.contains('{'), "{told}");
            }
            merge(&mut stored, &json!(table.fight));
            let loaded = Encounter::from_json(&BOOK, &stored.to_string());
            prop_assert_eq!(loaded.as_ref(), Ok(&table.fight), "after {:?}", command.order);
            table.fight = loaded.unwrap();
            prop_assert_eq!(table.prompt().question, applied.prompt.question);
            if command.order != Order::Undo {
                prop_assert!(time(&table.fight) >= time(&before.fight));
                if rng.below(8) == 0 {
                    let undone = without_revision(&table.clone().gm(json!("undo")).fight);
                    prop_assert_eq!(undone, without_revision(&before.fight));
                }
            }
        }
        let log = Log::from_json(&BOOK, &table.log.to_json()).unwrap();
        prop_assert_eq!(log.replay(&BOOK).unwrap(), table.fight);
    }

    #[test]
    fn every_option_is_accepted_and_nobody_overspends(seed: u64) {
        let (mut table, mut rng) = (table(false), Seeded::new(seed));
        let (mut spent, mut mana, mut round, mut commands) = ([0; 4], 0, 1, 0);
        while round <= 3 {
            let prompt = table.prompt();
            for option in &prompt.options {
                let mut trial = table.fight.clone();
                let applied = trial.apply(&BOOK, &trial.command(prompt.by.clone(), option.order.clone()), None);
                prop_assert!(applied.is_ok(), "{:?}", option.order);
            }
            let it = offered(&table, &mut rng);
            let asked = prompt.question.who().map(|id| table.who(id).clone());
            if let (Order::Defend(_), Some(defender)) = (&it, &asked) {
                let forms = table.fight.variations(&BOOK, &GM, &it);
                let price = forms.iter().find(|form| form.order == it).unwrap().ap;
                prop_assert!(price <= defender.activity.ap);
                // A blow that never comes is not paid for, so this may not be added to `spent`.
                prop_assert!(spent[seat(&defender.id)] + i64::from(price.0) <= defender.stats.ap.0.into());
            }
            let command = table.fight.command(prompt.by.clone(), it);
            let applied = table.fight.apply(&BOOK, &command, Some(&mut rng)).unwrap();

            // A second set of books, kept from the prices and events alone.
            let mut owed = [0; 4];
            for event in applied.events.iter().map(|it| json!(it)) {
                let values = &event["values"];
                let (who, ap) = (values["who"].as_str().map(seat), values["ap"].as_i64().unwrap_or(0));
                match event["code"].as_str().unwrap() {
                    "declared" => spent[who.unwrap()] += ap,
                    "carried-over" => owed[who.unwrap()] += ap,
                    "spell-begun" => mana += values["mp"].as_u64().unwrap(),
                    _ => {}
                }
            }
            for (at, id) in IDS.iter().enumerate() {
                spent[at] -= owed[at];
                prop_assert!(spent[at] <= i64::from(table.who(id).stats.ap.0), "{id} spent {}", spent[at]);
            }
            prop_assert_eq!(u64::from(table.who("m").condition.mage_mp.0) + mana, 100);

            commands += 1;
            prop_assert!(commands < 200, "time has stopped");
            if table.fight.round() > round || table.fight.phase() == Phase::Idle {
                (spent, round, commands) = ([0; 4], table.fight.round(), 0);
            }
        }
    }
}
