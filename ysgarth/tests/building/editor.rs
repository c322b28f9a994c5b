//! Points left, open slots and edits.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use serde_json::json;
use ysgarth::{
    Character, Creation, Edit, FindingCode, Points, audit, blank,
    data::{Earned, from_json},
    edit, obstacles, progress,
};

use crate::{BOOK, aescian_knight, character, findings, house, violations};

fn left(points: Option<Points>) -> u32 {
    points.unwrap().left
}

#[test]
fn a_blank_character_breaks_no_rule() {
    let book = house(json!({ "budgets": { "quick": { "group": { "min": 45, "max": 60 } } } }));
    for (creation, unspent) in [(Creation::Standard, 160 - 3 * 36), (Creation::Quick, 150 - 3 * 45)]
    {
        let hero = blank(&book, creation);
        assert_eq!(violations(&book, &hero), [""; 0]);
        assert_eq!(left(progress(&book, &hero).unwrap().characteristics), unspent);
    }
    assert_eq!(progress(&book, &blank(&book, Creation::Free)).unwrap(), Default::default());
}

#[test]
fn points_are_left_by_budget_group_list_and_parent() {
    let hero = character(
        "aescian",
        "knight",
        "leadership 20, military 4, axe-weapons 10, axe-weapons/halberd 4",
    );
    let it = progress(&BOOK, &hero).unwrap();
    assert_eq!((left(it.basic), left(it.advanced), it.groups[2].points.left), (16, 30, 72 - 56));
    assert_eq!(
        it.lists.iter().map(|it| (left(it.basic), left(it.advanced))).collect::<Vec<_>>(),
        [(20, 20), (0, 6)]
    );

    let axes = it.parents.iter().find(|it| it.skill == "axe-weapons").unwrap();
    assert_eq!((axes.points.left, axes.cap, axes.children.left), (6, 5, 2));
}

#[test]
fn an_open_slot_offers_what_could_still_fill_it() {
    let hero = character("aescian", "knight", "axe-weapons 10, axe-weapons/halberd 4");
    let it = progress(&BOOK, &hero).unwrap().lists.remove(1);
    let attack = &it.entries[0];
    assert_eq!((attack.open, attack.filled_by.len(), it.taken.left), (1, 1, 2));
    assert!(attack.candidates.contains(&"edge-weapons/dagger".into()));
    assert!(!attack.candidates.contains(&"axe-weapons/halberd/parry".into()));
    assert!(!attack.candidates.contains(&"shield-defense".into()));
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let start = character(
        "kyvenians",
        "knight",
        "leadership 20, hunting 2, edge-weapons 8, edge-weapons/dagger 4",
    );
    for (skill, expected) in [
        ("leadership", FindingCode::OverListCap),
        ("hunting", FindingCode::OffList),
        ("dagger", FindingCode::OverHalfCap),
        ("rapier/parry", FindingCode::PassedDownTooMany),
    ] {
        assert_eq!(obstacles(&BOOK, &start, skill, 1).unwrap()[0].code, expected);
        let mut hero = start.clone();
        assert_eq!(
            edit(&BOOK, &mut hero, &Edit::raise(skill, 1)).unwrap_err().code(),
            "breaks-rule"
        );
        assert_eq!(hero, start);
    }
    for (change, code) in [
        (Edit::raise("daggar", 1), "unknown-name"),
        (Edit::raise("singing", 1), "ambiguous-name"),
        (Edit::raise("leadership", u32::MAX), "out-of-range"),
        (Edit::lower("dagger", 5), "too-few-points"),
        (Edit::Award(Earned { basic: 1, advanced: u32::MAX }), "out-of-range"),
        (Edit::Culture(Some("atlantean".into())), "unknown-name"),
        (Edit::Declare { under: "hunting".into(), name: "Tracking".into() }, "duplicate-key"),
    ] {
        let mut hero = start.clone();
        assert_eq!(edit(&BOOK, &mut hero, &change).unwrap_err().code(), code);
        assert_eq!(hero, start);
    }
}

#[test]
fn an_old_violation_blocks_neither_its_own_mending_nor_other_skills() {
    let hero = character("kyvenians", "knight", "hunting 2, leadership/commanding 3");
    assert_eq!(obstacles(&BOOK, &hero, "leadership", 1).unwrap(), []);
    assert_eq!(obstacles(&BOOK, &hero, "military", 1).unwrap(), []);
}

#[test]
fn earned_points_go_anywhere_that_their_kind_allows() {
    let mut knight = aescian_knight();
    let mut apply = |text: &str| edit(&BOOK, &mut knight, &from_json(text).unwrap()).is_ok();
    assert!(!apply(r#"{ "raise": { "skill": "hunting" } }"#));
    assert!(apply(r#"{ "award": { "basic": 1 } }"#));
    assert!(!apply(r#"{ "raise": { "skill": "edge-weapons" } }"#));
    assert!(apply(r#"{ "raise": { "skill": "hunting" } }"#));
    assert!(apply(r#"{ "declare": { "under": "hunting", "name": "Boar Hunting" } }"#));
    assert!(apply(r#"{ "raise": { "skill": "boar hunting", "by": 1 } }"#));
    assert_eq!(findings(&BOOK, &knight), [""; 0]);
}

#[test]
fn a_bare_spell_goes_under_the_only_discipline() {
    let mut priest = character("vaen", "priest", "mystic 6");
    edit(&BOOK, &mut priest, &Edit::raise("Sleep", 1)).unwrap();
    priest.skills.insert("general-magic".into(), 4);
    edit(&BOOK, &mut priest, &Edit::raise("Sleep", 1)).unwrap();
    assert_eq!(priest.skills["mystic/sleep"], 2);
    assert_eq!(
        edit(&BOOK, &mut priest, &Edit::raise("Mending", 1)).unwrap_err().to_string(),
        "skill: 'Mending' could be any of: general-magic/mending, mystic/mending"
    );
}

#[test]
fn undoing_a_purchase_strands_no_child() {
    let mut knight = aescian_knight();
    edit(&BOOK, &mut knight, &Edit::lower("edge-weapons", 10)).unwrap();
    let edge = |it: &Character, key: &str| it.skills.get(&format!("edge-weapons{key}")).copied();
    let keys = [
        "",
        "/broadsword",
        "/dagger",
        "/rapier",
        "/broadsword/attack",
        "/broadsword/parry",
        "/broadsword/disarm",
    ];
    assert_eq!(keys.map(|key| edge(&knight, key).unwrap()), [10, 5, 4, 1, 3, 1, 1]);

    edit(&BOOK, &mut knight, &Edit::lower("edge-weapons", 10)).unwrap();
    assert!(!knight.skills.keys().any(|key| key.starts_with("edge")));
}

#[test]
fn edits_keep_what_was_typed_and_record_packs() {
    let book = house(json!({ "skills": { "edge-weapons/sabre": { "name": "Sabre" } } }));
    let mut hero = character("aescian", "knight", "Blade Weapons 4, Equestrian 0");
    hero.ext = Some(json!({ "token": [1, null] }));
    let mut expected = hero.clone();
    for change in [Edit::raise("edge-weapons", 3), Edit::lower("EDGE WEAPONS", 1)] {
        edit(&book, &mut hero, &change).unwrap();
    }
    expected.skills["Blade Weapons"] = 6;
    assert_eq!(hero, expected);

    for _ in 0..2 {
        edit(&book, &mut hero, &Edit::raise("sabre", 1)).unwrap();
    }
    assert_eq!(
        (hero.skills["edge-weapons/sabre"], &hero.packs[..]),
        (2, &["house".to_owned()][..])
    );
    assert_eq!(audit(&BOOK, &hero).unwrap_err().code(), "missing-pack");
}

const SKILLS: [&str; 9] = [
    "edge-weapons",
    "edge-weapons/dagger",
    "edge-weapons/broadsword",
    "edge-weapons/rapier",
    "edge-weapons/epee",
    "edge-weapons/dagger/attack",
    "edge-weapons/dagger/parry",
    "equestrian",
    "equestrian/chariot",
];

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_run_of_edits_breaks_a_rule(steps in vec((select(&SKILLS[..]), 1..8u32, any::<bool>()), 12)) {
        let mut knight = aescian_knight();
        knight.earned = Earned { basic: 3, advanced: 3 };
        for (skill, by, up) in steps {
            let before = knight.clone();
            let done = edit(&BOOK, &mut knight, &if up { Edit::raise(skill, by) } else { Edit::lower(skill, by) });
            prop_assert_eq!(done.is_ok(), knight != before);
            prop_assert_eq!(violations(&BOOK, &knight), [""; 0]);
        }
    }
}
