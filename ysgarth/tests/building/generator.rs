//! Generated characters are legal, and fit for their trade.

use std::collections::BTreeSet;

use serde_json::json;
use ysgarth::{Character, Creation, GenerateRequest, Rulebook, Sheet, generate, magic::Resistance};

use crate::{BOOK, findings, house};

const FIGHTERS: [&str; 3] = ["knight", "soldier", "gladiator"];
const CASTERS: [&str; 6] = ["elemental-mage", "high-mage", "low-mage", "priest", "witch", "shaman"];

fn legal(book: &Rulebook, request: &GenerateRequest, seed: u64) -> Character {
    let hero =
        generate(book, request, seed).unwrap_or_else(|error| panic!("{request:?} {seed}: {error}"));
    assert_eq!(findings(book, &hero), [""; 0], "{}", hero.to_json());
    hero
}

fn every_pair(creation: Creation) {
    let pairs = BOOK.cultures().iter().flat_map(|a| BOOK.professions().iter().map(move |b| (a, b)));
    assert_eq!(pairs.clone().count(), 754);
    for ((culture, profession), seed) in pairs.zip(0..) {
        let request =
            GenerateRequest { creation, ..GenerateRequest::new(&*culture.key, &*profession.key) };
        let hero = legal(&BOOK, &request, seed);
        let (sheet, file, trade) =
            (Sheet::new(&BOOK, &hero).unwrap(), hero.to_json(), &*profession.key);
        assert!(hero.characteristics[profession.favors[0]] >= 15, "{file}");

        for (key, weapon) in &sheet.weapons {
            assert!(sheet.levels()[&BOOK.weapons().get(key).unwrap().skill] > 0, "{file}");
            assert!(weapon.ap <= sheet.ap_after_armor, "{file}");
        }
        if FIGHTERS.contains(&trade) {
            assert!(
                sheet.weapons.values().any(|it| it.attack.is_some_and(|it| it.0 >= 30)),
                "{file}"
            );
            assert!(hero.armor.is_some(), "{file}");
        }
        if CASTERS.contains(&trade) {
            let trained = |key: &str| sheet.levels().contains_key(key);
            assert!(
                trained("spell-casting") || (trade == "shaman" && creation == Creation::Standard),
                "{file}"
            );
            assert!(trained("general-magic") || trade != "priest", "{file}");
            assert!(sheet.spells.values().any(|spell| spell.rating.0 >= 20), "{file}");
            for (key, spell) in &sheet.spells {
                assert!(
                    spell.mp <= if trade == "priest" { sheet.priest_mp } else { sheet.mage_mp },
                    "{file}"
                );
                let is_missile = BOOK.spells().get(key).unwrap().resistance == Resistance::Missile;
                assert!(!is_missile || trained("magical-aiming"), "{file}");
            }
        }
    }
}

#[test]
fn every_pair_is_made_standard() {
    every_pair(Creation::Standard);
}

#[test]
fn every_pair_is_made_quick() {
    every_pair(Creation::Quick);
}

#[test]
fn chance_gives_variety_and_a_seed_repeats_it() {
    let heroes: Vec<_> =
        (0..40).map(|seed| legal(&BOOK, &GenerateRequest::default(), seed)).collect();
    assert!(
        heroes.iter().map(|it| (&it.culture, &it.profession)).collect::<BTreeSet<_>>().len() > 30
    );
    assert_eq!(
        generate(&BOOK, &GenerateRequest::default(), 7).unwrap().to_json(),
        heroes[7].to_json()
    );
}

/// A recording, not a rule: it fails if a platform or a dependency changes what a seed means.
#[test]
fn a_seed_means_the_same_everywhere() {
    let hero = legal(&BOOK, &GenerateRequest::default(), 2026);
    assert_eq!(
        (hero.culture.as_deref(), hero.profession.as_deref()),
        (Some("combrian"), Some("burglar"))
    );
    assert_eq!((hero.characteristics.dex, hero.characteristics.con), (20, 9));
    assert_eq!((hero.skills["stealth"], hero.skills["perception/surveillance"]), (11, 3));
}

#[test]
fn a_mage_named_by_discipline_learns_it() {
    for seed in 0..8 {
        let mage = legal(&BOOK, &GenerateRequest::new("inisian", "Pyromancer"), seed);
        assert!(mage.skills.contains_key("pyromancer"));
    }
}

#[test]
fn budgets_and_races_of_a_pack_are_kept() {
    let troll = json!({ "name": "Troll", "maleSize": 60, "femaleSize": 55,
        "limits": { "str": { "min": 25, "max": 40 }, "tal": { "min": 0, "max": 3 } } });
    for (characteristics, basic, advanced, entries) in
        [(140, 11, 9, 3), (200, 301, 200, 5), (160, 60, 0, 2), (160, 0, 50, 4)]
    {
        let budget = json!({ "characteristics": characteristics, "basic": basic, "advanced": advanced, "listEntries": entries });
        let book = house(
            json!({ "races": { "troll": troll }, "budgets": { "standard": budget, "quick": budget } }),
        );
        for (profession, seed) in book.professions().iter().zip(0..) {
            let request = GenerateRequest {
                profession: Some(profession.key.to_string()),
                race: (seed % 3 == 0).then(|| "Troll".into()),
                creation: Creation::ALL[seed as usize % 2],
                ..Default::default()
            };
            assert_eq!(legal(&book, &request, seed).packs.is_empty(), request.race.is_none());
        }
    }
}

#[test]
fn what_cannot_be_made_is_a_clear_error() {
    let book = house(
        json!({ "cultures": { "hermit": { "name": "Hermit", "entries": [{ "name": "Hunting", "skills": ["hunting"] }] } } }),
    );
    let error = |book, request| generate(book, &request, 1).unwrap_err();
    assert_eq!(error(&book, GenerateRequest::new("hermit", "cook")).code(), "cannot-generate");
    assert_eq!(
        error(&book, GenerateRequest { creation: Creation::Free, ..Default::default() }).code(),
        "no-budget"
    );
    assert_eq!(
        error(&book, GenerateRequest::new("vaen", "knigt")).to_string(),
        "profession: there is no profession 'knigt' (did you mean 'knight'?)"
    );
    assert_eq!(
        error(&Rulebook::new([]).unwrap(), GenerateRequest::default()).code(),
        "none-to-choose"
    );
}
