use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};
use serde_json::json;
use ysgarth::{
    Area, Character, Characteristic, Characteristics, Sheet, Step,
    data::{MAX_NUMBER, Sex, Worn, from_json},
    rules::Value,
    skills::Rank,
};

use crate::{BOOK, average, house, mage, places, sheet};

#[test]
fn the_books_hierarchy_table_holds_in_its_own_spelling() {
    let table = [
        ("Blade Weapons", 20, 40),
        ("Blade Weapons/Broadsword", 10, 60),
        ("Blade Weapons/Broadsword/Attack", 5, 70),
        ("Blade Weapons/Broadsword/Parry", 3, 66),
        ("Blade Weapons/Broadsword/Disarm", 2, 64),
        ("Blade Weapons/Greatsword", 5, 50),
        ("Blade Weapons/Greatsword/Attack", 2, 54),
        ("Blade Weapons/Greatsword/Parry", 2, 54),
        ("Blade Weapons/Greatsword/Disarm", 1, 52),
        ("Blade Weapons/Shortsword", 5, 50),
        ("Blade Weapons/Shortsword/Attack", 2, 54),
        ("Blade Weapons/Shortsword/Parry", 2, 54),
        ("Blade Weapons/Shortsword/Disarm", 1, 52),
    ];
    let sheet = sheet(&average(&table.map(|(path, levels, _)| (path, levels))));
    let ratings: Vec<_> = sheet.ratings.values().map(|it| it.0).collect();
    assert_eq!(ratings, table.map(|(_, _, rating)| rating));
}

#[test]
fn evarian_regional_history_has_eighteen_levels_once_it_is_declared() {
    let (path, name) = ("lore-skills/history/evarian", "Evarian Regional History");
    let mut scholar = average(&[("lore-skills", 10), ("lore-skills/history", 5), (path, 3)]);
    scholar.characteristics.jud = 12;
    assert_eq!(Sheet::new(&BOOK, &scholar).unwrap_err().code(), "unknown-name");

    scholar.own_skills.insert(path.into(), name.into());
    let sheet = sheet(&scholar);
    let line = &sheet.skills[path];
    assert_eq!((&*line.name, line.total_levels, line.rank), (name, 18, Some(Rank::Journeyman)));
    // Facility is JUD/4.
    assert_eq!(sheet.rating(name, &mut ()).unwrap().0, 18 * 3);
}

#[test]
fn a_shared_skill_adds_up_its_points_and_takes_the_better_parent() {
    let mut preacher = average(&[
        ("performance", 10),
        ("performance/preaching", 5),
        ("prelacy", 6),
        ("prelacy/preaching", 3),
    ]);
    // Performance has Facility (INT + CHA)/8, and Prelacy (INT + JUD)/7.
    for (cha, jud, rating) in [(19, 1, 4 * (10 + 8)), (3, 22, 5 * (6 + 8))] {
        (preacher.characteristics.cha, preacher.characteristics.jud) = (cha, jud);
        let sheet = sheet(&preacher);
        for name in ["performance/preaching", "prelacy/preaching", "Preaching"] {
            assert_eq!(sheet.rating(name, &mut ()).unwrap().0, rating, "{name}");
        }
    }
}

#[test]
fn the_secondary_characteristics_follow_the_books_formulas() {
    let mut character = mage();
    character.characteristics = from_json(
        r#"{ "app": 1, "cha": 2, "zea": 10, "soc": 3, "int": 15, "jud": 12,
             "wil": 11, "tal": 8, "con": 14, "str": 4, "dex": 18, "agi": 17 }"#,
    )
    .unwrap();
    for (sex, size) in [(None, 13), (Some(Sex::Male), 13), (Some(Sex::Female), 12)] {
        character.sex = sex;
        let it = sheet(&character);
        assert_eq!((it.size, it.ap.0, it.hp.0), (size, 14 + 18 + 17 - size, 10 + 28 + size));
        assert_eq!((it.fp.0, it.mage_mp.0, it.priest_mp.0), (42 + 11, 80, 30));
        assert!(!it.ratings.contains_key("pyromancer/flamepoint"));
    }
}

#[test]
fn armor_in_pieces_costs_the_ap_of_the_heaviest_and_never_leaves_less_than_none() {
    let mut character = average(&[]);
    character.armor = Some(from_json(r#"{ "head": "Heavy Plate", "chest": "leather" }"#).unwrap());
    let it = sheet(&character);
    assert_eq!([Area::Head, Area::Chest, Area::Abdomen].map(|area| it.armor[area]), [7, 1, 0]);
    assert_eq!((it.ap.0, it.ap_after_armor.0), (26, 26 - 9));

    character.size = Some(35);
    assert_eq!((sheet(&character).ap.0, sheet(&character).ap_after_armor.0), (4, 0));
}

#[test]
fn every_cause_is_listed_at_once() {
    let mut character =
        average(&[("edge-weapons", 1), ("Blade Weapons", 2), ("farmin", 3), ("music", 10_001)]);
    character.characteristics.str = 1001;
    character.culture = Some("Atlantean".into());
    character.weapons = vec!["dagger".into(), "daggar".into()];
    character.armor = Some(Worn::Whole("tin".into()));
    character.own_skills.insert("juggling-cats".into(), "Juggling Cats".into());
    assert_eq!(
        places(&Sheet::new(&BOOK, &character).unwrap_err()),
        [
            ("out-of-range", "characteristics.str"),
            ("unknown-name", "culture"),
            ("bad-skill", "ownSkills.juggling-cats"),
            ("duplicate-key", "skills.Blade Weapons"),
            ("unknown-name", "skills.farmin"),
            ("out-of-range", "skills.music"),
            ("unknown-name", "weapons[1]"),
            ("unknown-name", "armor"),
        ]
    );
}

#[test]
fn a_missing_pack_is_named_and_nothing_is_lost() {
    let mut character = average(&[("sky-lore", 9)]);
    (character.packs, character.ext) = (vec!["House".into()], Some(json!({ "token": 7 })));
    assert_eq!(
        Sheet::new(&BOOK, &character).unwrap_err().to_string(),
        "packs[0]: this needs the pack 'House', which is not loaded"
    );

    let saved = Character::from_json(&character.to_json()).unwrap();
    assert_eq!(saved, character);
    let book = house(
        r#""skills": { "sky-lore": { "name": "Sky Lore", "facility": 3, "points": "basic" } }"#,
    );
    assert_eq!(Sheet::new(&book, &saved).unwrap().ratings["sky-lore"].0, 27);
}

#[test]
fn a_skill_of_ones_own_survives_a_pack_that_adds_it() {
    let mut rider = average(&[("equestrian", 10), ("equestrian/vaulting", 5)]);
    rider.own_skills.insert("equestrian/vaulting".into(), "Vaulting".into());
    let book = house(r#""skills": { "equestrian/vaulting": { "name": "Vaulting" } }"#);
    assert_eq!(Sheet::new(&book, &rider).unwrap().ratings, sheet(&rider).ratings);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let mut giant = Character::new(Characteristics::all(Characteristics::MAX));
    giant.skills.extend(BOOK.skills().iter().map(|it| (it.key.to_string(), MAX_NUMBER)));
    // Facility (INT + JUD)/10 is 200.
    assert_eq!(sheet(&giant).ratings["arcane-lore/alchemy"].0, 200 * 2 * MAX_NUMBER);
}

fn result(steps: &[Step]) -> Option<u32> {
    match steps.last()?.value("result")? {
        Value::Number(number) => u32::try_from(*number).ok(),
        _ => None,
    }
}

prop_compose! {
    fn anyone()(
        scores in vec(0..40_u32, 12),
        skills in vec((any::<Index>(), 0..30_u32), 0..40),
        [weapon, armor] in any::<[Index; 2]>(),
    ) -> Character {
        let mut it = mage();
        Characteristic::ALL.into_iter().for_each(|one| it.characteristics[one] = scores[one as usize]);
        fn pick<E>(table: &ysgarth::data::Table<E>, at: Index) -> String {
            table.iter().nth(at.index(table.iter().len())).unwrap().key.to_string()
        }
        it.skills.extend(skills.into_iter().map(|(at, levels)| (pick(BOOK.skills(), at), levels)));
        it.weapons.push(pick(BOOK.weapons(), weapon));
        it.armor = Some(Worn::Whole(pick(BOOK.armor(), armor)));
        it
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 100, rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn each_explanation_ends_in_its_figure(character in anyone()) {
        let it = sheet(&character);
        let why = it.reasons();
        let mut pairs = vec![
            (&why.ap, it.ap.0),
            (&why.ap_after_armor, it.ap_after_armor.0),
            (&why.hp, it.hp.0),
            (&why.fp, it.fp.0),
            (&why.mage_mp, it.mage_mp.0),
            (&why.priest_mp, it.priest_mp.0),
            (&why.dodge_blow, it.dodge.blow.0),
            (&why.dodge_missile, it.dodge.missile.0),
        ];
        pairs.extend(Area::ALL.map(|area| (&why.area_hp[area], it.area_hp[area].0)));
        pairs.extend(it.ratings.iter().map(|(key, rating)| (&why.ratings[key], rating.0)));
        pairs.extend(it.spells.iter().map(|(key, spell)| (&why.spells[key], spell.rating.0)));
        for (key, weapon) in &it.weapons {
            let why = &why.weapons[key];
            pairs.extend(weapon.attack.map(|_| (&why.damage, weapon.damage.0)));
            pairs.extend(why.uses.iter().map(|(one, steps)| (steps, weapon.rating(*one).unwrap().0)));
        }
        for (steps, figure) in pairs {
            prop_assert_eq!(result(steps), Some(figure), "{:?}", steps);
        }
    }

    #[test]
    fn the_order_and_spelling_of_skills_make_no_difference(character in anyone()) {
        let mut retyped = character.clone();
        let skills = character.skills.iter().rev();
        retyped.skills = skills.map(|(key, n)| (key.replace('-', " ").to_uppercase(), *n)).collect();
        prop_assert_eq!(&*sheet(&retyped), &*sheet(&character));
    }

    #[test]
    fn no_child_rates_below_its_parent(character in anyone()) {
        let it = sheet(&character);
        for (key, rating) in &it.ratings {
            let parent = it.rating(key.parent().unwrap_or(key), &mut ())?;
            prop_assert!(*rating >= parent, "{}", key);
        }
    }
}
