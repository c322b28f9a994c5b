use ysgarth::{
    CastRequest, Effort, Sheet,
    magic::{Aspect, CastDegree, Duration, Pool},
};

use crate::{house, mage, places, rolled, sheet};

fn flamepoint() -> CastRequest {
    CastRequest::new("Flamepoint")
}

#[test]
fn the_casting_level_multiplies_difficulty_and_mana_and_buys_steps() {
    let cast = sheet(&mage()).cast(&CastRequest { level: 3, ..flamepoint() }, &mut ());
    for (face, degree, steps) in [
        (2, CastDegree::Critical, 5),
        (4, CastDegree::Exceptional, 4),
        (10, CastDegree::Superior, 3),
        (20, CastDegree::Marginal, 2),
        (21, CastDegree::Failure, 0),
        (96, CastDegree::CriticalFailure, 0),
    ] {
        let outcome = rolled(cast.clone(), &[face]);
        let it = outcome.cast;
        assert_eq!((it.degree, it.steps, outcome.magnitude.is_some()), (degree, steps, steps > 0));
        assert_eq!((it.rating.0, it.mp.0, it.ap.0, it.fp.0), (30 * 4 / (2 * 3), 9, 9, 1));
    }
}

#[test]
fn effort_raises_the_rating_the_ap_and_the_fatigue() {
    let request = CastRequest { effort: Effort::new(3).unwrap(), ..flamepoint() };
    let it = rolled(sheet(&mage()).cast(&request, &mut ()), &[50]).cast;
    assert_eq!((it.rating.0, it.mp.0, it.ap.0, it.fp.0), (180, 3, 54, 2));
}

#[test]
fn points_from_several_disciplines_add_up() {
    let mut mage = mage();
    mage.skills.insert("wizard/flamepoint".into(), 2);
    for name in ["flamepoint", "Wizard/Flame Point", "pyromancer/flamepoint"] {
        let cast = sheet(&mage).cast(&CastRequest::new(name), &mut ());
        assert_eq!(rolled(cast, &[50]).cast.rating.0, 30 * 6 / 2);
    }
}

#[test]
fn steps_go_where_they_are_wished() {
    let mut mage = mage();
    mage.skills.insert("pyromancer/stoneflesh".into(), 4);
    let spend = vec![Aspect::Duration, Aspect::Damage];
    let request = CastRequest { level: 3, spend, ..CastRequest::new("stoneflesh") };
    let it = rolled(sheet(&mage).cast(&request, &mut ()), &[10]).magnitude.unwrap();
    assert_eq!((it.duration, it.effect.to_string()), (Duration::Minutes(10), "+2 armor".into()));
}

#[test]
fn a_cast_that_cannot_be_made_is_refused_at_the_field_to_change() {
    let it = sheet(&mage());
    // A priest has 39 MP: 13 levels at 3 MP each.
    let priest = |level| CastRequest { level, pool: Pool::Priest, ..flamepoint() };
    assert!(it.cast(&priest(13), &mut ()).is_ok());
    for (request, code, path) in [
        (priest(14), "not-enough-mana", "level"),
        (priest(0), "bad-casting-level", "level"),
        (CastRequest::new("sleep"), "spell-not-learned", "spell"),
        (CastRequest::new("fireball"), "unknown-name", "spell"),
        (
            CastRequest { casting: Some("riding".into()), ..flamepoint() },
            "not-a-casting-skill",
            "casting",
        ),
    ] {
        assert_eq!(places(&it.cast(&request, &mut ()).unwrap_err()), [(code, path)]);
    }
}

#[test]
fn casting_bonuses_come_from_a_pack_and_a_cast_costs_at_least_one() {
    let book = house(
        r#""skills": {
            "spell-casting/somatic": { "name": "Somatic", "spellAp": 2, "replace": true },
            "spell-empowering/elemental": { "name": "Elemental", "manaSaved": 1, "replace": true } }"#,
    );
    let mut mage = mage();
    mage.skills.insert("spell-empowering/elemental".into(), 4);
    let (plain, helped) = (sheet(&mage), Sheet::new(&book, &mage).unwrap());
    assert_eq!((plain.stats().magic.spell_ap.0, helped.stats().magic.spell_ap.0), (0, 10));

    let mp = |it: &Sheet<'_>, level, mp_adjustment| {
        let request = CastRequest { level, mp_adjustment, ..flamepoint() };
        rolled(it.cast(&request, &mut ()), &[50]).cast.mp.0
    };
    assert_eq!((mp(&plain, 3, 0), mp(&helped, 3, 0), mp(&helped, 3, 2)), (9, 5, 7));
    assert_eq!((mp(&helped, 1, 0), helped.spells["flamepoint"].mp.0), (1, 1));
}
