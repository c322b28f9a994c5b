use ysgarth::{Area, AttackRequest, CastRequest, CheckRequest, Sheet};

use crate::{BOOK, average, house, mage, rolled, sheet};

#[test]
fn with_translated_names_dodging_still_works() {
    let book = house(
        r#""skills": {
            "dodge-defense": { "name": "Esquive", "facility": 1, "points": "advanced", "replace": true },
            "dodge-defense/dodge-blow": { "name": "Éviter un coup", "replace": true },
            "edge-weapons/dagger/attack": { "name": "Attaque", "replace": true } }"#,
    );
    let skills =
        [("Esquive", 20), ("esquive/ÉVITER UN COUP", 10), ("edge-weapons/dagger/attaque", 6)];
    let it = Sheet::new(&book, &average(&skills)).unwrap();
    assert_eq!(it.skills["dodge-defense/dodge-blow"].name, "Éviter un coup");

    let request = AttackRequest { dodge: true, ..AttackRequest::new("dagger", Area::Chest) };
    let blow = *it.attack(&it, &request, &mut ()).unwrap().blow();
    assert_eq!((blow.attack.0, blow.dodge.unwrap().0), (12, 30));
}

#[test]
fn singing_gives_two_candidates_except_as_a_casting_skill() {
    let it = sheet(&mage());
    assert_eq!(
        it.check(&CheckRequest::new("Singing"), &mut ()).unwrap_err().to_string(),
        "skill: 'Singing' could be any of: music/singing, spell-casting/singing"
    );
    let request = CastRequest { casting: Some("Singing".into()), ..CastRequest::new("flamepoint") };
    assert_eq!(rolled(it.cast(&request, &mut ()), &[50]).cast.rating.0, 20 * 4 / 2);
}

#[test]
fn a_skill_of_ones_own_is_a_candidate_like_any_other() {
    let mut character = average(&[]);
    character.own_skills.insert("sports/riding".into(), "Riding".into());
    character.own_skills.insert("sports/caber".into(), "Tossing the Caber".into());
    let it = sheet(&character);
    assert_eq!(it.find_skill("tossing the caber").unwrap(), "sports/caber");
    assert_eq!(
        it.find_skill("riding").unwrap_err().to_string(),
        "'riding' could be any of: sports/riding, equestrian/riding"
    );
}

#[test]
fn a_slip_of_the_fingers_gets_the_nearest_name() {
    let it = sheet(&average(&[]));
    for (typed, meant) in [
        ("ridign", "equestrian/riding"),
        ("edge-weapons/brodsword", "edge-weapons/broadsword"),
        ("pyromancer/flampoint", "flamepoint"),
    ] {
        assert_eq!(it.find_skill(typed).unwrap_err()[0].suggestion.as_deref(), Some(meant));
    }
}

#[test]
fn a_spell_is_pointed_to_its_place_under_a_discipline() {
    let error = Sheet::new(&BOOK, &average(&[("wizard", 8), ("Flame Point", 4)])).unwrap_err();
    assert_eq!(error[0].suggestion.as_deref(), Some("wizard/flamepoint"));

    let error = sheet(&mage()).cast(&CastRequest::new("wizard/flampoint"), &mut ()).unwrap_err();
    assert_eq!(error[0].suggestion.as_deref(), Some("flamepoint"));
}
