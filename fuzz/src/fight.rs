//! A fight that the fuzzer steers.

use std::sync::LazyLock;

use serde_json::{Value, json};
use ysgarth::{
    Area, Encounter, Rulebook, Seeded,
    data::from_json,
    encounter::{Command, Log, Order, Role, TurnOrder},
};

use crate::{BOOK, Choices, ENGLISH};

const IDS: [&str; 4] = ["a", "b", "m", "s"];
const WEAPONS: [&str; 4] = ["sword", "whip", "bow", "buckler"];
const SPELLS: [&str; 6] =
    ["flamepoint", "stoneflesh", "sleep", "striking-stones", "flash-of-light", "create-water"];

/// The standard rules, and the same with every switch thrown.
static BOOKS: LazyLock<[Rulebook; 2]> = LazyLock::new(|| {
    let switched = r#"{ "rounding": "down", "threeSteps": "exceptional", "healing": "area-hp",
        "bypassArmor": "low-defense-roll", "countdown": "excess-damage",
        "spellLevels": "with-discipline", "criticalFailure": "only-on-failure" }"#;
    [BOOK.clone(), BOOK.clone().with_rulings(from_json(switched).unwrap())]
});

pub struct Fight {
    pub book: &'static Rulebook,
    pub state: Encounter,
    pub log: Log,
    pub dice: Seeded,
}

impl Fight {
    /// Two to four combatants, in their first round.
    pub fn new(choices: &mut Choices<'_>) -> Self {
        let book = &BOOKS[choices.below(2)];
        let state = Encounter::with_order(book, choices.pick(&TurnOrder::ALL));
        let dice = Seeded::new(choices.below(256) as u64);
        let mut it = Self { book, log: Log::new(&state), state, dice };
        let joins = IDS.iter().cycle().skip(choices.below(4)).take(2 + choices.below(3));
        let joins = joins
            .map(|id| json!({ "join": { "id": id, "side": id, "owner": id, "stats": stats(id) } }));
        for order in joins.chain([json!("proceed")]) {
            let command =
                it.state.command(Role::Gamemaster, serde_json::from_value(order).unwrap());
            it.log.apply(book, &mut it.state, &command, None).unwrap();
        }
        it
    }
}

fn stats(id: &str) -> Value {
    let sword = json!({ "ap": 10, "damage": 5, "attack": 70, "parry": 66, "disarm": 94 });
    match id {
        "a" => json!({ "ap": 30, "hp": 50, "treatment": 60, "weapons": { "sword": sword },
            "dodge": { "blow": 40, "missile": 30 }, "armor": { "chest": 5 } }),
        "b" => json!({ "ap": 30, "hp": 90, "weapons": { "sword": sword } }),
        "m" => json!({ "ap": 60, "hp": 50, "mageMp": 100, "priestMp": 20, "magic": {
            "casting": 50, "aiming": 60, "spellAp": 30,
            "spells": Value::from_iter(SPELLS.map(|key| (key, json!({ "points": 9 })))) } }),
        _ => json!({ "ap": 16, "hp": 30, "fp": 2, "weapons": {
            "whip": { "kind": "articulated", "ap": 8, "damage": 3, "attack": 90, "disarm": 90, "entangle": 50 },
            "bow": { "kind": "missile", "ap": 20, "damage": 6, "attack": 80 },
            "buckler": { "kind": "shield", "ap": 8, "parry": 50 } } }),
    }
}

/// A command, and whether the prompt offered it.
pub fn command(book: &Rulebook, state: &Encounter, choices: &mut Choices<'_>) -> (Command, bool) {
    let kind = choices.below(8);
    if kind >= 6 {
        let player = Role::Player(choices.pick(&IDS).into());
        let by = if choices.one_in(8) { player } else { Role::Gamemaster };
        let order = serde_json::from_value(wild(choices)).unwrap_or(Order::Default);
        return (state.command(by, order), false);
    }
    let prompt = state.prompt(book);
    let mut order = prompt.default;
    if kind >= 2 && !prompt.options.is_empty() {
        order = choices.pick(&prompt.options).order;
    }
    if kind == 5 && !prompt.options.is_empty() {
        let forms = state.variations(book, &prompt.by, &order);
        order = if forms.is_empty() { order } else { choices.pick(&forms).order };
    }
    (state.command(prompt.by, order), true)
}

/// Any order, legal or not.
fn wild(it: &mut Choices<'_>) -> Value {
    let (id, n) = (it.pick(&IDS), it.number());
    let (weapon, effort) = (it.pick(&WEAPONS), 1 + n % 4);
    match it.below(24) {
        0 => json!({ "join": { "id": id, "side": it.pick(&IDS), "stats": odd_stats(it) } }),
        1 => json!({ "join": { "id": id, "side": id, "stats": stats(id), "ownDice": true,
            "condition": { "fp": n, "exertion": it.number(), "rested": it.number(), "wounds": wounds(it) } } }),
        2 => json!({ "leave": id }),
        3 => {
            json!({ "attack": { "weapon": weapon, "target": id, "effort": effort, "of": it.pick(&WEAPONS),
            "aim": it.pick(&Area::ALL), "use": it.pick(&["attack", "disarm", "entangle", "parry"]) } })
        }
        4 => {
            json!({ "cast": { "spell": it.pick(&SPELLS), "level": n, "targets": IDS[..it.below(5)],
            "spend": [it.pick(&["damage", "duration", "range", "targets"])], "ap": it.number() } })
        }
        5 => json!({ "defend": { "dodge": it.one_in(2), "dodgeEffort": effort, "parry": weapon } }),
        6 => json!({ "resume": { "ap": n } }),
        7 => json!({ "roll": [n] }),
        8 => json!({ "roll": [n, it.number()] }),
        9 => json!({ "place": it.pick(&Area::ALL) }),
        10 => json!({ it.pick(&["turn", "treat", "stop"]): id }),
        11 => json!({ "pickUp": weapon }),
        12 => json!({ "rest": { it.pick(&["days", "hours", "prayerHours"]): n } }),
        13 => json!(it.pick(&["end", "proceed", "abandon", "wait", "pass", "default"])),
        14 => json!("undo"),
        _ => json!({ "override": { "who": id, "set": adjustment(it, n) } }),
    }
}

fn adjustment(it: &mut Choices<'_>, n: u32) -> Value {
    match it.below(10) {
        0 => json!({ it.pick(&["ap", "fp", "mageMp", "priestMp"]): n }),
        1 => json!({ "modifier": it.pick(&[n as i32, !n as i32]) }),
        2 | 3 => json!({ "damage": { "area": it.pick(&Area::ALL), "total": n } }),
        4 => json!({ "wounds": wounds(it) }),
        5 => {
            json!({ "effects": [{ "spell": it.pick(&SPELLS), "rounds": n, "armor": it.number() }] })
        }
        6 => json!({ "dropped": vec![it.pick(&WEAPONS); it.below(3)] }),
        7 => json!({ "stats": odd_stats(it) }),
        8 => json!({ it.pick(&["side", "owner"]): it.pick(&IDS) }),
        _ => json!({ it.pick(&["open", "ownDice"]): it.one_in(2) }),
    }
}

fn wounds(it: &mut Choices<'_>) -> Value {
    json!({ it.pick(&["diesIn", "faintsIn", "wakesIn"]): it.number(), "dead": it.one_in(8),
        "damage": { it.pick(&Area::ALL).key(): it.number() },
        "severed": vec![it.pick(&Area::ALL); it.below(13).saturating_sub(it.below(13))] })
}

fn odd_stats(it: &mut Choices<'_>) -> Value {
    let mut stats = stats(it.pick(&IDS));
    (0..it.below(4)).for_each(|_| crate::tamper::tamper(&mut stats, it));
    stats
}

/// Asks one of the things that a host may ask between commands.
pub fn look(book: &Rulebook, state: &Encounter, choices: &mut Choices<'_>) {
    let role = choices.pick(&[Role::Gamemaster, Role::Player("a".into())]);
    if choices.one_in(64) {
        let advice = state.advise(book, &role, choices.pick(&IDS), choices.pick(&IDS));
        let chances = advice.iter().flat_map(|it| &it.blows).flat_map(|it| [it.fell, it.wound]);
        chances.for_each(|chance| assert!((0.0..=1.0).contains(&chance)));
    } else if choices.one_in(4) {
        let view = state.view(book, &role);
        assert!(!ENGLISH.tell("prompt", &serde_json::json!(view.prompt.question), book, |_| None).is_empty());
        for it in state.combatants() {
            let hidden = !it.open && role != Role::Gamemaster && role != it.role();
            assert!(
                !hidden || view.combatants[&it.id].numbers.is_none() || state.check(book).is_err()
            );
        }
    }
}
