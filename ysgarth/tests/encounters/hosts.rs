//! Faults that users have met in other games' tools, each ruled out.

use serde_json::{Value, json};
use ysgarth::{
    Area, Encounter, Language, Pack, Rulebook, Wound,
    encounter::{Happening, Order, Question, TurnOrder},
};

use crate::table::*;

/// A has declared a blow at B's chest, and B must choose a defense.
fn blow() -> Table {
    let mut table = Table::of(&[("a", a()), ("b", b())]);
    table.attacks("a", "b", "chest").passes("b");
    table
}

#[test]
fn thresholds_are_exact() {
    use Wound::*;
    for (total, wound) in [
        (14, None),
        (15, Some(Incapacitated)),
        (29, Some(Incapacitated)),
        (30, Some(Broken)),
        (45, Some(Severed)),
    ] {
        let mut table = Table::of(&[("b", b())]);
        table.hurt("b", "left-arm", total);
        assert_eq!(table.fight.view(&BOOK, &GM).combatants["b"].wounds[Area::LeftArm], wound);
    }
}

#[test]
fn the_net_result_counts_and_not_the_raw_one() {
    let mut table = Table::of(&[("a", a()), ("b", with(b(), json!({ "armor": { "chest": 4 } })))]);
    table.attacks("a", "b", "chest").passes("b").parries("b");
    table.rolls("a", &[11]).rolls("b", &[41]).rolls("a", &[7, 3]);
    assert_eq!(table.saw("hit")[0]["degree"], "superior");
    assert_eq!(table.damage("b", Area::Chest), 5 * 3 - 4);
}

#[test]
fn given_dice_keep_the_lower_and_must_all_be_given() {
    let mut table = blow();
    table.declines("b").rolls("a", &[30]);
    assert_eq!(table.refusal(GM, json!({ "roll": [7] })), "face-count");
    assert_eq!(table.refusal(GM, json!({ "roll": [7, 11] })), "bad-face");
    assert_eq!(table.refusal(GM, json!("default")), "face-count");
    assert_eq!(table.rolls("a", &[7, 3]).damage("b", Area::Chest), 15);
}

#[test]
fn a_reroll_does_not_stack() {
    let mut table = blow();
    table.parries("b").rolls("a", &[11]).rolls("b", &[41]).rolls("a", &[7, 3]);
    assert_eq!(table.damage("b", Area::Chest), 15);
    assert_eq!(table.refusal(player("a"), json!("undo")), "not-yours");
    table.gm(json!("undo")).rolls("a", &[2, 9]);
    assert_eq!((table.damage("b", Area::Chest), table.ap("a"), table.ap("b")), (10, 25, 22));
}

#[test]
fn neither_side_need_be_the_gamemaster() {
    let mut table = blow();
    table.parries("b").rolls("a", &[30]).rolls("b", &[41]);
    assert_eq!(table.prompt().by, player("b"));
    assert_eq!(table.refusal(player("a"), json!({ "place": "head" })), "not-yours");
    assert_eq!(table.refusal(player("b"), json!({ "place": "chest" })), "bad-placement");
    table.clone().gm(json!({ "place": "abdomen" }));
    table.says("b", "place", json!({ "place": "left-arm" })).rolls("a", &[2, 2]);
    assert_eq!(table.damage("b", Area::LeftArm), 10);
}

#[test]
fn the_defender_sees_no_roll_and_may_decline() {
    let table = blow();
    let prompt = table.fight.view(&BOOK, &player("b")).prompt;
    assert!(matches!(prompt.question, Question::Defend { .. }));
    assert_eq!(json!(prompt.options[0]), json!({ "order": { "defend": {} }, "ap": 0, "mp": 0 }));
    assert!(table.saw("reasons").is_empty() && json!(table.fight)["answers"]["faces"] == json!([]));
}

#[test]
fn secrets_reach_no_view_event_odds_error_or_undo() {
    // No die, cost or round can show a number this large.
    let secret = |base: u32| {
        json!({ "ap": 40, "hp": 5000 + base, "fp": 6000 + base, "dodge": { "blow": 7000 + base },
        "armor": { "head": 3000 + base },
        "weapons": { "broadsword": { "ap": 10, "damage": 1, "attack": 8000 + base, "parry": 9000 + base } } })
    };
    let run = |base| {
        let mut table = Table::of(&[("a", with(a(), json!({ "hp": 500 }))), ("b", secret(base))]);
        let mut seen = Vec::new();
        let orders = [
            json!({ "attack": { "weapon": "broadsword", "target": "b" } }),
            json!({ "attack": { "weapon": "broadsword", "target": "a" } }),
            json!({ "roll": [50] }),
            json!({ "place": "chest" }),
            json!({ "roll": [4, 4] }),
            json!("undo"),
            json!({ "roll": [5, 5] }),
            json!("pass"),
            json!({ "defend": { "dodge": true, "parry": "broadsword" } }),
            json!({ "roll": [5] }),
            json!({ "roll": [60] }),
            json!({ "roll": [60] }),
            json!({ "override": { "who": "b", "set": { "fp": 4000 + base } } }),
        ];
        for it in orders {
            seen.push(json!(table.clone().send(player("a"), it.clone()).err()));
            table.gm(it);
            let (fight, role) = (&table.fight, &player("a"));
            seen.extend([
                json!(fight.view(&BOOK, role)),
                json!(fight.advise(&BOOK, role, "a", "b").unwrap()),
            ]);
            assert_eq!(fight.advise(&BOOK, role, "b", "a").unwrap_err().code(), "not-yours");
        }
        assert!(json!(table.events).to_string().contains(&(8000 + base).to_string()));
        seen.extend(table.events.iter().filter(|it| it.is_for(&player("a"))).map(|it| json!(it)));
        seen
    };
    // Whatever the hidden numbers are, the player is shown exactly the same.
    let seen = run(111);
    assert_eq!(seen, run(777));
    assert!(json!(seen).to_string().contains(r#""rating":70"#), "a player's own roll is explained");
}

#[test]
fn damage_does_not_reach_the_template() {
    let mut table = Table::of(&[("bandit-1", b()), ("bandit-2", b())]);
    table.hurt("bandit-1", "head", 12);
    assert!(!table.who("bandit-1").is_conscious());
    assert!(table.who("bandit-2").is_conscious() && table.damage("bandit-2", Area::Head) == 0);
}

#[test]
fn a_repeated_command_is_applied_once() {
    let mut table = blow();
    table.declines("b").rolls("a", &[30]);
    let command = table.fight.command(player("a"), Order::Roll(vec![7, 3]));
    let codes =
        [(); 3].map(|()| table.fight.apply(&BOOK, &command, None).err().map(|it| it.code()));
    assert_eq!(codes, [None, Some("stale"), Some("stale")]);
    assert_eq!(table.damage("b", Area::Chest), 15);
}

#[test]
fn dodging_works_with_translated_names() {
    let pack = r#"{ "version": 1, "name": "fr",
        "actions": { "dodging": { "name": "Esquive", "ap": 12, "timing": "continuous", "replace": true } },
        "skills": { "dodge-defense/dodge-blow": { "name": "Esquiver un coup", "replace": true } } }"#;
    let book =
        Box::leak(Box::new(Rulebook::standard_with([Pack::from_json(pack).unwrap()]).unwrap()));
    let mut character = ysgarth::Character::new(ysgarth::Characteristics::all(13));
    character.skills.insert("dodge-defense".into(), 30);
    let dodger = json!(ysgarth::Sheet::new(book, &character).unwrap().stats());
    let mut table = Table::under(book, TurnOrder::Timed, &[("a", a()), ("b", dodger)]);
    table.attacks("a", "b", "chest").passes("b").says(
        "b",
        "defend",
        json!({ "defend": { "dodge": true } }),
    );
    assert_eq!(table.rolls("a", &[70]).rolls("b", &[30]).saw("missed").len(), 1);
}

/// As Foundry saves: objects merge, lists are replaced whole, and an omitted key stays.
pub(crate) fn merge(stored: &mut Value, update: &Value) {
    match (stored, update) {
        (Value::Object(stored), Value::Object(update)) => {
            for (key, value) in update {
                assert!(!key.contains('.'));
                merge(stored.entry(key).or_insert(Value::Null), value);
            }
        }
        (stored, update) => *stored = update.clone(),
    }
}

#[test]
fn a_host_that_merges_does_not_bring_back_one_who_left() {
    let mut table = blow();
    let mut stored = json!(table.fight);
    merge(&mut stored, &json!(table.gm(json!({ "leave": "b" })).fight));
    assert_eq!(Encounter::from_json(&BOOK, &stored.to_string()).unwrap(), table.fight);
    assert_eq!(table.saw("fizzled").len(), 1);
}

#[test]
fn every_event_and_prompt_has_english() {
    let english = Language::english();
    for (section, codes) in [("event", Happening::CODES), ("prompt", Question::CODES)] {
        let worded: Vec<_> = english.section(section).map(|(code, _)| code).collect();
        assert_eq!(worded, codes);
    }
    let mut table = blow();
    table.declines("b").rolls("a", &[30]).rolls("a", &[7, 3]);
    let told = |event| english.tell("event", &json!(event), &BOOK, |id| Some(id.to_uppercase()));
    let story: Vec<_> = table.events.iter().map(told).collect();
    assert!(story.contains(&"A aims Broadsword at B's chest.".into()));
    assert!(story.contains(&"attack d100 shows 30, against 70: superior".into()));
    assert!(story.contains(&"A hits B's chest for 15 (superior).".into()));
}

#[test]
fn the_default_placement_does_not_show_where_hidden_armor_is_thin() {
    let rulings = ysgarth::data::from_json(r#"{ "bypassArmor": "low-defense-roll" }"#).unwrap();
    let book = Box::leak(Box::new(BOOK.clone().with_rulings(rulings)));
    let best = |open: bool| {
        let helmed = with(dummy(), json!({ "armor": { "head": 99 } }));
        let mut table = Table::under(book, Default::default(), &[("a", a()), ("b", helmed)]);
        table.set("b", json!({ "open": open })).attacks("a", "b", "head").rolls("a", &[1]);
        json!(table.fight.view(book, &player("a")).prompt.default)
    };
    assert_eq!(
        [best(true), best(false)],
        [json!({ "place": "chest" }), json!({ "place": "head" })]
    );
}

#[test]
fn orders_take_names_in_any_spelling() {
    let mut table = Table::of(&[("a", a()), ("b", b()), ("m", crate::magic::mage())]);
    table.says("a", "act", json!({ "attack": { "weapon": "Broad Sword", "target": "b" } }));
    table.says("b", "act", json!({ "perform": { "action": "Walking" } }));
    let typo =
        table.send(GM, json!({ "cast": { "spell": "Flamepont", "targets": ["a"] } })).unwrap_err();
    assert_eq!(typo[0].suggestion, Some("flamepoint".into()));
    table.says("m", "act", json!({ "cast": { "spell": "Create Water" } })).passes("b");
    table.says("b", "defend", json!({ "defend": { "parry": "BROADSWORD" } }));
    assert_eq!(table.saw("parries")[0]["weapon"], "broadsword");
}

#[test]
fn a_bare_weapon_is_of_the_rulebooks_kind_unless_it_says() {
    for (kind, asked) in [(Value::Null, "roll"), (json!("melee"), "defend")] {
        let bow = json!({ "ap": 30, "hp": 50, "weapons": { "Long Bow": { "kind": kind, "ap": 15, "attack": 60 } } });
        let mut table = Table::of(&[("a", bow), ("b", b())]);
        table
            .says("a", "act", json!({ "attack": { "weapon": "longbow", "target": "b" } }))
            .passes("b");
        assert_eq!(table.prompt().question.code(), asked);
    }
}
