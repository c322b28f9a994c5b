use proptest::{
    collection::{btree_map, vec},
    option,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};
use ysgarth_combat::{Area, ByArea, Hand};
use ysgarth_core::{Characteristic, Characteristics, Rounding};
use ysgarth_data::{Character, Creation, Earned, Pack, Rulebook, Sex, Worn, decode};

use crate::{FROZEN_CHARACTER, FROZEN_PACK};

/// Any text, with quotes, controls and characters beyond the first plane.
fn text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..8).prop_map(String::from_iter)
}

fn ext() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(|items| json!([null, items])),
            btree_map(text(), inner, 0..3).prop_map(Value::from_iter),
        ]
    })
}

fn worn() -> impl Strategy<Value = Worn> {
    let pieces = |names: Vec<Option<String>>| ByArea::from_fn(|it| names[it as usize].clone());
    prop_oneof![
        text().prop_map(Worn::Whole),
        vec(option::of(text()), Area::ALL.len())
            .prop_map(move |it| Worn::Pieces(pieces(it).into())),
    ]
}

prop_compose! {
    fn character()(
        numbers in vec(any::<u32>(), 14),
        [name, race, culture, profession] in [(); 4].map(|()| option::of(text())),
        (sex, size) in (option::of(select(&Sex::ALL)), option::of(any::<u32>())),
        (creation, hand) in (select(&Creation::ALL), select(&Hand::ALL)),
        skills in vec((text(), any::<u32>()), 0..6),
        own_skills in vec((text(), text()), 0..3),
        (weapons, packs) in (vec(text(), 0..3), vec(text(), 0..3)),
        armor in option::of(worn()),
        ext in option::of(ext()),
    ) -> Character {
        let mut scores = Characteristics::default();
        Characteristic::ALL.into_iter().for_each(|one| scores[one] = numbers[one as usize]);
        Character {
            name, race, culture, profession, sex, size, creation, hand, weapons, packs, armor, ext,
            skills: skills.into_iter().collect(),
            own_skills: own_skills.into_iter().collect(),
            earned: Earned { basic: numbers[12], advanced: numbers[13] },
            ..Character::new(scores)
        }
    }
}

prop_compose! {
    fn pack()(
        name in text(),
        rounding in option::of(select(&Rounding::ALL)),
        basic in option::of(any::<u32>()),
        removed in vec(text(), 0..3),
        spells in vec((text(), option::of(text()), any::<u32>(), 0..49_usize), 0..4),
    ) -> Pack {
        static PRINTED: std::sync::LazyLock<[Pack; 2]> = std::sync::LazyLock::new(Pack::bundled);
        let mut pack = Pack::new(name);
        (pack.rulings.rounding, pack.budgets.quick.basic) = (rounding, basic);
        pack.remove.skills = removed;
        for (key, note, mp, like) in spells {
            let printed = PRINTED[0].spells[like].clone();
            pack.spells.insert(key, ysgarth_data::SpellEntry { note, mp, ..printed });
        }
        pack
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_character_comes_back_as_it_was(character in character()) {
        let text = format!("\u{feff}{}", character.to_json());
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let read = Character::from_json(&decode(&bytes)?)?;
        prop_assert!(read.skills.keys().eq(character.skills.keys()));
        prop_assert_eq!(read, character);
    }

    #[test]
    fn any_pack_comes_back_as_it_was(pack in pack()) {
        prop_assert_eq!(Pack::from_json(&pack.to_json())?, pack);
    }
}

#[test]
fn the_bundled_packs_come_back_as_they_were() {
    for pack in Pack::bundled() {
        assert_eq!(Pack::from_json(&pack.to_json()).unwrap(), pack);
    }
}

#[test]
fn the_frozen_character_keeps_every_field() {
    let character = Character::from_json(FROZEN_CHARACTER).unwrap();
    let scores = Characteristic::ALL.map(|one| character.characteristics[one]);
    assert_eq!(scores, std::array::from_fn(|at| at as u32 + 1));

    let mut written = json!(character);
    written["armor"].as_object_mut().unwrap().retain(|_, worn| !worn.is_null());
    assert_eq!(written, serde_json::from_str::<Value>(FROZEN_CHARACTER).unwrap());
}

#[test]
fn the_frozen_pack_keeps_every_field_and_loads() {
    let pack = Pack::from_json(FROZEN_PACK).unwrap();
    assert_eq!(json!(pack), serde_json::from_str::<Value>(FROZEN_PACK).unwrap());

    let book = Rulebook::standard_with([pack]).unwrap();
    assert_eq!(book.weapons().find("hook").unwrap().key, "eel-gaff");
    assert_eq!(book.skill_key("Movement/Stilts").unwrap(), "movement/stilts");
}
