//! Each rule of creation, with numbers from the Minirules and the rulings.

use serde_json::json;
use ysgarth::{
    Characteristics, Creation, FindingCode, Language, audit,
    data::{Earned, Sex, Worn},
};

use crate::{BOOK, aescian_knight, character, findings, house, violations};

const NONE: [&str; 0] = [];

#[test]
fn a_skill_on_both_lists_draws_on_both() {
    assert_eq!(findings(&BOOK, &aescian_knight()), NONE);

    let scribe = character("aescian", "scribe", "equestrian 22, equestrian/riding 11");
    assert_eq!(violations(&BOOK, &scribe), ["over-list-cap skills.equestrian 22/20"]);
}

#[test]
fn every_code_has_english_and_no_english_lacks_a_code() {
    let english = Language::english();
    let worded: Vec<_> = english.section("finding").map(|(code, _)| code).collect();
    assert_eq!(worded, FindingCode::ALL.map(FindingCode::key));
}

#[test]
fn a_finding_is_a_code_and_values_at_the_key_as_typed() {
    let mut free = character("aescian", "knight", "Blade Weapons 10, Blade Weapons/Broad Sword 6");
    free.creation = Creation::Free;
    let finding = &audit(&BOOK, &free).unwrap().findings[0];
    let message = "Broadsword has 6 points, and may take at most 5, which is half of Edge Weapons: take 1 off";
    assert_eq!(
        json!(finding),
        json!({ "code": "over-half-cap", "severity": "violation", "message": message,
                "path": "skills.Blade Weapons/Broad Sword",
                "values": { "limit": 5, "actual": 6, "by": 1,
                            "skill": "edge-weapons/broadsword", "name": "Broadsword",
                            "parent": "edge-weapons", "parentName": "Edge Weapons" } })
    );
    assert_eq!(Language::english().say("finding", finding), message);
}

#[test]
fn characteristics_and_size_have_limits() {
    let mut knight = aescian_knight();
    knight.characteristics = Characteristics {
        app: 0,
        cha: 9,
        zea: 9,
        soc: 9,
        con: 25,
        str: 24,
        dex: 14,
        agi: 14,
        ..Characteristics::all(15)
    };
    (knight.sex, knight.size) = (Some(Sex::Female), Some(19));
    assert_eq!(
        findings(&BOOK, &knight),
        [
            "violation characteristic-points-over characteristics 164/160",
            "violation group-too-low characteristics 27/36",
            "violation group-too-high characteristics 77/72",
            "violation characteristic-too-low characteristics.app 0/1",
            "violation characteristic-too-high characteristics.con 25/24",
            "violation size-too-high size 19/18",
        ]
    );
}

#[test]
fn a_low_group_is_unfinished_only_while_points_can_reach_it() {
    let mut knight = aescian_knight();
    knight.characteristics =
        Characteristics { app: 8, cha: 8, zea: 8, soc: 8, str: 19, ..Characteristics::all(15) };
    assert_eq!(violations(&BOOK, &knight), NONE, "156 spent and 4 short");
    knight.characteristics.str += 1;
    assert_eq!(violations(&BOOK, &knight), ["group-too-low characteristics 32/36"]);
}

#[test]
fn a_pack_changes_budgets_and_races() {
    let book = house(json!({
        "budgets": { "standard": { "characteristics": 170, "advanced": 50 } },
        "races": { "troll": { "name": "Troll", "maleSize": 30, "femaleSize": 28,
                              "limits": { "str": { "min": 20, "max": 40 } } } } }));
    let mut troll = aescian_knight();
    (troll.race, troll.size) = (Some("troll".into()), Some(14));
    troll.characteristics.str = 27;
    assert_eq!(
        findings(&book, &troll),
        ["violation size-too-low size 14/15", "unfinished skill-points-left skills 80/90"]
    );
}

#[test]
fn contribution_follows_the_ruling() {
    for (skills, expected) in [
        (
            "hunting 10, hunting/tracking 5",
            &["unfinished points-to-pass-down skills.hunting 5/10"][..],
        ),
        (
            "hunting 10, hunting/tracking 5, hunting/trapping 5",
            &["violation too-few-children skills.hunting 2/3"],
        ),
        ("hunting 2, hunting/tracking 1, hunting/trapping 1", &[]),
        ("hunting/tracking 2", &["violation passed-down-too-many skills.hunting 2/0"]),
        // The cap leaves no room for the other five.
        ("chitare-langs 10, chitare-langs/chitare 5", &[]),
    ] {
        let mut beast = character("aescian", "knight", skills);
        (beast.creation, beast.characteristics) = (Creation::Free, Characteristics::all(0));
        assert_eq!(findings(&BOOK, &beast), expected, "{skills}");
    }
}

#[test]
fn mistakes_are_reported_together_and_once_each() {
    let scribe = character("kyvenians", "scribe", "smith 4, merchant 25, edge-weapons 10");
    assert_eq!(
        violations(&BOOK, &scribe),
        ["off-list skills.smith", "over-list-cap skills.merchant 25/20"]
    );
    let found = findings(&BOOK, &scribe);
    assert!(found.contains(&"unfinished entry-not-taken skills.edge-weapons".into()), "{found:?}");
    assert!(found.contains(&"unfinished too-few-entries culture 0/3".into()), "{found:?}");
}

#[test]
fn a_listed_skill_must_be_favored() {
    let mut knight = aescian_knight();
    knight.skills["animal-handling/herding"] = 4;
    knight.skills["animal-handling/shearing"] = 4;
    assert_eq!(findings(&BOOK, &knight)[0], "violation entry-not-taken skills.animal-handling");

    knight.skills["animal-handling/shearing"] = 3;
    assert_eq!(
        findings(&BOOK, &knight),
        ["unfinished points-to-pass-down skills.animal-handling 9/10"]
    );
}

#[test]
fn slots_are_not_filled_greedily() {
    // Thrown Weapons could take "1 Combat Skill", but only Edge Weapons has no other way in.
    let skills = "thrown-weapons 5, thrown-weapons/pilum 3, edge-weapons 5";
    assert_eq!(violations(&BOOK, &character("aetruvian", "thief", skills)), NONE);
    let crowd = character("kyvenians", "thief", "axe-weapons 5, club-weapons 5");
    assert_eq!(violations(&BOOK, &crowd), ["no-open-slot skills.club-weapons"]);
}

#[test]
fn each_list_has_half_of_each_kind() {
    let soldier = character("kyvenians", "soldier", "axe-weapons 15, dodge-defense 10");
    assert_eq!(violations(&BOOK, &soldier), ["list-advanced-over profession 25/20"]);
    let peasant = character("kyvenians", "peasant", "farming 20, smith 20, hunting 3");
    assert_eq!(violations(&BOOK, &peasant), ["list-points-over profession 43/40"]);
}

#[test]
fn points_left_on_one_list_cannot_mend_the_other() {
    let peasant = character("kyvenians", "peasant", "smith 20, glaziery 20");
    assert_eq!(
        violations(&BOOK, &peasant),
        NONE,
        "a Kyvenian's Singing is a peasant's Musical Skill"
    );
    let peasant = character("saesian", "peasant", "farming 20, glaziery 20");
    assert_eq!(
        violations(&BOOK, &peasant),
        NONE,
        "Planting and Harvesting are two Agricultural Skills"
    );
    let clerk = character("saesian", "clerk", "mathematics 20, merchant 20");
    assert_eq!(violations(&BOOK, &clerk), ["too-few-entries profession 2/3"]);
}

#[test]
fn aiming_draws_on_any_list_with_a_spell() {
    assert_eq!(violations(&BOOK, &character("vaen", "witch", "magical-aiming 9")), NONE);
    assert_eq!(
        violations(&BOOK, &character("vaen", "pyromancer", "general-magic 4")),
        ["off-list skills.general-magic"]
    );
    assert_eq!(
        violations(&BOOK, &character("vaen", "knight", "magical-aiming 9")),
        ["off-list skills.magical-aiming"]
    );
}

#[test]
fn a_shared_skill_takes_one_slot_for_both_parents() {
    let skills =
        "performance 6, performance/preaching 3, prelacy 6, prelacy/preaching 3, hieromancy 6";
    assert_eq!(violations(&BOOK, &character("gottian", "priest", skills)), NONE);
}

#[test]
fn one_spell_fills_one_slot() {
    let book = house(json!({ "budgets": { "quick": { "listEntries": 2 } } }));
    let short = |second: &str| {
        let skills = format!("wizard 1, wizard/sleep 1, sorcerer 1, sorcerer/{second} 1");
        let mut mage = character("vaen", "high-mage", &skills);
        mage.creation = Creation::Quick;
        findings(&book, &mage).contains(&"unfinished too-few-entries profession 1/2".into())
    };
    assert!(short("sleep") && !short("mending"));
}

#[test]
fn quick_creation_needs_only_three_entries_of_each_list() {
    let mut knight = aescian_knight();
    (knight.creation, knight.characteristics.str) = (Creation::Quick, 7);
    knight.skills.extend([("chitare-langs".into(), 20), ("chitare-langs/chitare".into(), 10)]);
    assert_eq!(findings(&BOOK, &knight), NONE);
    knight.culture = Some("kyvenians".into());
    assert_eq!(findings(&BOOK, &knight), ["violation too-few-entries culture 1/3"]);
}

#[test]
fn a_missing_list_is_unfinished() {
    let mut knight = aescian_knight();
    knight.culture = None;
    assert_eq!(findings(&BOOK, &knight), ["unfinished no-list culture"]);
}

#[test]
fn in_play_only_totals_kinds_and_contribution_hold() {
    let mut knight = aescian_knight();
    (knight.culture, knight.earned) = (Some("tolemeian".into()), Earned { basic: 1, advanced: 0 });
    assert_eq!(findings(&BOOK, &knight), ["unfinished skill-points-left skills 80/81"]);
    knight.skills["edge-weapons"] += 2;
    assert_eq!(
        violations(&BOOK, &knight),
        ["skill-points-over skills 82/81", "advanced-points-over skills 42/40"]
    );
}

#[test]
fn advice_breaks_no_rule() {
    let mut slug = character("vaen", "priest", "general-magic 1, mystic 1");
    let advice = |it: &_| {
        findings(&BOOK, it).into_iter().filter(|it| it.starts_with("advice")).collect::<Vec<_>>()
    };
    assert_eq!(advice(&slug), NONE);
    slug.skills.insert("wizard".into(), 1);
    (slug.characteristics.dex, slug.characteristics.agi) = (4, 3);
    slug.armor = Some(Worn::Whole("chainmail".into()));
    assert_eq!(advice(&slug), ["advice no-ap armor", "advice second-discipline skills.wizard"]);
}

#[test]
fn every_entry_of_every_list_can_be_taken() {
    for (list, table) in [BOOK.cultures(), BOOK.professions()].into_iter().enumerate() {
        for row in table.iter() {
            let mut hero = character(&row.key, &row.key, "");
            *[&mut hero.profession, &mut hero.culture][list] = None;
            let open = ysgarth::progress(&BOOK, &hero).unwrap().lists.remove(0).entries;
            for entry in &open {
                let count = entry.open as usize;
                let leaves = entry
                    .candidates
                    .iter()
                    .filter(|key| count == 1 || BOOK.children(key).is_empty());
                let mut hero = hero.clone();
                for key in leaves.take(count) {
                    let path = [key.primary(), key.parent().unwrap_or(key), key];
                    for (key, depth) in path.map(|it| (it, it.matches('/').count())) {
                        hero.skills.insert(
                            key.into(),
                            [20, 10, 5][depth]
                                / if depth > 0 && key == path[2] { count as u32 } else { 1 },
                        );
                    }
                }
                let after = ysgarth::progress(&BOOK, &hero).unwrap().lists.remove(0);
                let offered = |key: &&ysgarth::Key| entry.candidates.contains(key);
                let filled =
                    after.entries.iter().flat_map(|it| &it.filled_by).filter(offered).count();
                assert!(filled >= count, "{}: {}", row.key, entry.name);
            }
        }
    }
}
