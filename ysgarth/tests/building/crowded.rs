//! Characters and lists that would take a naive search for ever.

use serde_json::{Value, json};
use ysgarth::{Character, FindingCode, Rulebook, audit, progress};

use crate::{BOOK, character, findings, house};

fn with_every_skill(culture: &str, profession: &str) -> Character {
    let mut hero = character(culture, profession, "");
    for skill in BOOK.tree().iter() {
        hero.skills.insert(skill.key.to_string(), 1);
        hero.skills.extend(BOOK.children(&skill.key).iter().map(|key| (key.to_string(), 1)));
    }
    hero
}

fn with_lists(culture: Vec<Value>, profession: Vec<Value>, basic: u32) -> Rulebook {
    house(json!({ "budgets": { "standard": { "basic": basic, "advanced": 0, "listEntries": 6 } },
                  "cultures": { "wide": { "name": "Wide", "entries": culture } },
                  "professions": { "wide": { "name": "Wide", "entries": profession } } }))
}

fn codes(book: &Rulebook, hero: &Character) -> Vec<FindingCode> {
    audit(book, hero).unwrap().findings.iter().map(|it| it.code).collect()
}

#[test]
fn every_skill_at_once_is_decided() {
    for (culture, profession) in [("tolemeian", "priest"), ("auscian", "tradesman")] {
        let hero = with_every_skill(culture, profession);
        let found = codes(&BOOK, &hero);
        assert!(found.contains(&FindingCode::OffList) && found.contains(&FindingCode::NoOpenSlot));
        assert!(!found.contains(&FindingCode::BookingUndecided));
        assert!(progress(&BOOK, &hero).unwrap().lists.iter().all(|it| it.taken.spent >= 6));
    }
}

#[test]
fn every_skill_on_the_longest_lists_is_decided() {
    let tags = ["craft", "combat", "language", "magical", "covert"];
    let list = |count| {
        (0..40)
            .map(|at| json!({ "name": "-", "count": count, "tags": [tags[at % 5], tags[at / 8]] }))
            .collect()
    };
    let book = with_lists(list(10), list(1), 100);
    assert!(
        !codes(&book, &with_every_skill("wide", "wide")).contains(&FindingCode::BookingUndecided)
    );
}

#[test]
fn thirty_rivals_for_thirty_slots_are_decided() {
    let rivals: Vec<_> = BOOK
        .tree()
        .primaries()
        .filter(|it| it.points.key() == "basic")
        .take(30)
        .map(|it| &it.key)
        .collect();
    let list = || vec![json!({ "name": "-", "skills": rivals }); 15];
    // Each list pays for exactly fifteen, so ten 2s, ten 4s and ten 6s must split evenly.
    for (extra, expected) in [(0, None), (2, Some("violation list-points-over profession 62/61"))] {
        let mut hero = character("wide", "wide", "");
        hero.skills
            .extend(rivals.iter().zip(0..).map(|(key, at)| (key.to_string(), 2 + at % 3 * 2)));
        hero.skills[0] += extra;
        let found = findings(&with_lists(list(), list(), 120 + extra), &hero);
        assert_eq!(found.iter().map(String::as_str).find(|it| !it.contains("pass-down")), expected);
    }
}
