use ysgarth_core::{Rounding, ThreeSteps};
use ysgarth_data::{Budget, Creation, Pack, Problems, Provenance, Rulebook};

use crate::{house, pack, places};

const SABRE: &str = r#""weapons": {
    "sabre": { "name": "Sabre", "skill": "Edge Weapons/Scimitar", "wdm": 6, "ap": 9 } }"#;

#[test]
fn a_pack_adds_entries_and_leaves_other_rulebooks_alone() {
    let (plain, book) = (Rulebook::standard(), house(SABRE).unwrap());
    let sabre = book.weapons().find("SABRE").unwrap();
    assert_eq!((&*sabre.skill, sabre.provenance), ("edge-weapons/scimitar", Provenance::Homebrew));
    assert!(book.has_pack("House") && !plain.has_pack("house"));
    assert!(plain.weapons().find("sabre").is_err());
    assert!(Rulebook::standard().weapons().find("sabre").is_err());
}

#[test]
fn replacing_must_be_asked_for_and_needs_something_to_replace() {
    let armor = |key: &str, replace: bool| {
        let entry = format!(r#"{{ "name": "Maille", "value": 9, "ap": 1, "replace": {replace} }}"#);
        house(&format!(r#""armor": {{ "{key}": {entry} }}"#))
    };
    let unasked = armor("Chain Mail", false).unwrap_err();
    assert_eq!(places(&unasked), [("already-defined", "armor.Chain Mail")]);
    let misspelt = armor("chainmial", true).unwrap_err();
    assert_eq!(misspelt[0].suggestion.as_deref(), Some("chainmail"));

    let book = armor("Chain Mail", true).unwrap();
    let found = book.armor().find("maille").unwrap();
    assert_eq!((&*found.key, found.value, book.armor().iter().len()), ("chainmail", 9, 7));
}

#[test]
fn a_removed_skill_takes_its_children_along_and_leaves_the_lists() {
    let book = house(r#""remove": { "skills": ["Sports"], "spells": ["sleep"] }"#).unwrap();
    assert!(book.skill_key("sports/golf").is_err() && book.skill_key("wizard/sleep").is_err());
    // The ten entries of the Caludae, less Golf and Hurley.
    assert_eq!(book.cultures().get("caludae").unwrap().entries.len(), 8);
}

#[test]
fn a_removed_entry_can_be_defined_afresh() {
    let book = house(
        r#""remove": { "armor": ["leather"] },
           "armor": { "leather": { "name": "Hide", "value": 3, "ap": 0 } }"#,
    );
    assert_eq!(book.unwrap().armor().get("leather").unwrap().value, 3);
}

#[test]
fn later_packs_change_only_what_they_name() {
    let first = pack(
        r#""rulings": { "rounding": "down", "threeSteps": "exceptional" },
           "budgets": { "standard": { "basic": 60, "advanced": 60 } }"#,
    );
    let second =
        pack(r#""rulings": { "rounding": "nearest" }, "budgets": { "standard": { "basic": 20 } }"#);
    let book = Rulebook::standard_with([first, second]).unwrap();
    let rulings = book.rulings();
    assert_eq!(
        (rulings.rounding, rulings.three_steps),
        (Rounding::Nearest, ThreeSteps::Exceptional)
    );
    let standard = Budget { basic: 20, advanced: 60, ..Budget::STANDARD };
    assert_eq!(book.budget(Creation::Standard), Some(&standard));
    assert_eq!(book.budget(Creation::Quick), Some(&Budget::QUICK));
}

#[test]
fn a_dangling_key_or_a_zero_divisor_is_refused_at_its_place() {
    let spell = r#""name": "X", "mp": 1, "ap": 1, "range": "touch", "duration": "instant""#;
    for (sections, code, path) in [
        (&*SABRE.replace("Scimitar", "Scimtar"), "unknown-name", "weapons.sabre.skill"),
        (&SABRE.replace("/Scimitar", ""), "not-a-weapon-skill", "weapons.sabre.skill"),
        (&SABRE.replace("\"wdm\": 6", "\"wdm\": 0"), "out-of-range", "weapons.sabre.wdm"),
        (&SABRE.replace("\"wdm\": 6,", ""), "missing-field", "weapons.sabre"),
        (&SABRE.replace("\"Sabre\"", "\"Dagger\""), "name-taken", "weapons.sabre"),
        (r#""skills": { "x/y": { "name": "Y" } }"#, "unknown-name", "skills.x/y"),
        (r#""skills": { "x": { "name": "X", "facility": 2 } }"#, "missing-field", "skills.x"),
        (
            r#""skills": { "music/singing/vocal-styles/x": { "name": "X" } }"#,
            "bad-skill",
            "skills.music/singing/vocal-styles/x",
        ),
        (
            r#""skills": { "music/x": { "name": "X", "facility": 2 } }"#,
            "primary-only",
            "skills.music/x.facility",
        ),
        (r#""remove": { "weapons": ["dagger", "catapult"] }"#, "unknown-name", "remove.weapons[1]"),
        (r#""remove": { "skills": ["edge-weapons/dagger"] }"#, "still-needed", "remove.skills"),
        (
            r#""cultures": { "x": { "name": "X", "entries": [{ "name": "Y", "tags": ["crafty"] }] } }"#,
            "unknown-name",
            "cultures.x.entries[0].tags[0]",
        ),
        (
            r#""cultures": { "x": { "name": "X", "entries": [{ "name": "Y" }] } }"#,
            "empty-entry",
            "cultures.x.entries[0]",
        ),
        (
            &format!(r#""spells": {{ "x": {{ {spell}, "difficulty": 0 }} }}"#),
            "out-of-range",
            "spells.x.difficulty",
        ),
        (
            &format!(
                r#""spells": {{ "x": {{ {spell}, "difficulty": 1, "disciplines": ["cook"] }} }}"#
            ),
            "unknown-name",
            "spells.x.disciplines[0]",
        ),
    ] {
        let problems = house(sections).unwrap_err();
        assert_eq!(
            (places(&problems), problems[0].pack),
            (vec![(code, path)], Some(0)),
            "{sections}"
        );
    }
    let text = r#"{ "version": 1, "skills": { "x": { "name": "X", "facility": "INT/0" } } }"#;
    assert!(Pack::from_json(text).unwrap_err().to_string().contains("divides by zero"));
}

#[test]
fn one_key_in_two_spellings_is_refused() {
    for replace in [false, true] {
        let entry = format!(r#"{{ "name": "Hide", "value": 1, "ap": 1, "replace": {replace} }}"#);
        let (key, again) = if replace { ("leather", "LEATHER") } else { ("raw-hide", "Raw Hide") };
        let problems = house(&format!(r#""armor": {{ "{key}": {entry}, "{again}": {entry} }}"#));
        let path = format!("armor.{again}");
        assert_eq!(places(&problems.unwrap_err()), [("duplicate-key", &*path)]);
    }
}

#[test]
fn homebrew_that_feeds_itself_is_refused_naming_the_cycle() {
    let problems = house(
        r#""skills": { "x": { "name": "X", "facility": 2, "points": "basic", "alsoUnder": ["y"] },
                       "y": { "name": "Y", "facility": 2, "points": "basic", "alsoUnder": ["x"] } }"#,
    );
    let message = problems.unwrap_err()[0].to_string();
    assert_eq!(message, "skills.x.alsoUnder: these skills are under each other: x under y under x");
}

#[test]
fn each_problem_is_placed_in_the_pack_that_has_it() {
    let texts = [
        "{ \"version\": 1,\n \"remove\": {\n \"armor\": [\"lether\"] } }".to_owned(),
        format!("{{ \"version\": 1, {} }}", SABRE.replace("Scimitar", "Scimtar")),
    ];
    let packs = texts.iter().map(|text| Pack::from_json(text).unwrap());
    let problems = Rulebook::standard_with(packs).unwrap_err();
    assert_eq!(
        problems.in_pack_file(0, "a", &texts[0]).in_pack_file(1, "b", &texts[1]).to_string(),
        "a:3: remove.armor[0]: there is no armor 'lether' (did you mean 'leather'?)\n\
         b:2: weapons.sabre.skill: there is no skill 'Edge Weapons/Scimtar' \
         (did you mean 'edge-weapons/scimitar'?)"
    );
}

#[test]
fn a_hopeless_pack_and_a_tall_stack_are_cut_short() {
    let mut hopeless = Pack::new("hopeless");
    hopeless.remove.skills = (0..100_000).map(|at| format!("nothing {at}")).collect();
    assert_eq!(Rulebook::new([hopeless]).unwrap_err().len(), <Problems>::MAX);

    let stack = |height| Rulebook::new(vec![Pack::new("empty"); height]);
    assert_eq!(stack(Rulebook::MAX_PACKS).unwrap().packs().len(), Rulebook::MAX_PACKS);
    assert_eq!(places(&stack(Rulebook::MAX_PACKS + 1).unwrap_err()), [("too-many", "")]);
}

#[test]
fn a_skill_added_by_a_pack_is_not_one_that_points_must_reach() {
    let book = house(r#""skills": { "leadership/rallying": { "name": "Rallying" } }"#).unwrap();
    assert_eq!((book.children("leadership").len(), book.native_children("leadership")), (3, 2));
}

#[test]
fn a_shared_skill_outlives_its_second_parent() {
    let book = house(r#""remove": { "skills": ["performance"] }"#).unwrap();
    assert_eq!(book.find_skill("Memorization").unwrap(), "mental-enhancement/memorization");
}

#[test]
fn an_entry_with_a_bad_name_is_one_problem_however_often_it_is_used() {
    for (name, code) in [("", "bad-key"), ("Music", "name-taken")] {
        let problems = house(&format!(
            r#""skills": {{ "kites": {{ "name": "{name}", "facility": 2, "points": "basic" }},
                "kites/box": {{ "name": "Box" }} }}"#
        ));
        assert_eq!(places(&problems.unwrap_err()), [(code, "skills.kites")]);
    }
}
