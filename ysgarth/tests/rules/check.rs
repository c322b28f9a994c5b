use ysgarth::{Action, CheckRequest, Degree, Effort, Rating, rules::Opposed};

use crate::{average, mage, places, rolled, sheet, swordsman};

fn attack_skill() -> CheckRequest {
    CheckRequest::new("broadsword/attack")
}

#[test]
fn the_modifier_comes_before_the_effort_and_stops_at_zero() {
    let it = sheet(&swordsman());
    for (modifier, rating) in [(-20, 100), (-80, 0), (i32::MIN, 0)] {
        let request = CheckRequest { modifier, effort: Effort::new(2).unwrap(), ..attack_skill() };
        assert_eq!(rolled(it.check(&request, &mut ()), &[1]).rating.0, rating);
    }
}

#[test]
fn a_required_degree_decides_whether_it_was_enough() {
    let request = CheckRequest { required: Some(Degree::Superior), ..attack_skill() };
    let check = sheet(&swordsman()).check(&request, &mut ());
    assert_eq!([35, 36].map(|face| rolled(check.clone(), &[face]).met), [true, false]);
    assert_eq!(check.unwrap().odds().chance(|it| it.met).fraction(), (7, 20));
}

#[test]
fn superior_against_marginal_is_a_marginal_win() {
    let request = CheckRequest { against: Some(Rating(50)), ..attack_skill() };
    let roll = |faces| rolled(sheet(&swordsman()).check(&request, &mut ()), faces);
    let (won, tied, lost) = (roll(&[30, 40]), roll(&[30, 20]), roll(&[60, 20]));
    assert_eq!((won.degree, won.opposed), (Degree::Marginal, Some(Opposed::Won(Degree::Marginal))));
    assert_eq!((tied.met, tied.opposed), (false, Some(Opposed::Tied)));
    assert_eq!((lost.met, lost.opposed), (false, Some(Opposed::Lost(Degree::Marginal))));
}

#[test]
fn an_untrained_skill_has_its_aptitude_and_a_discipline_has_none() {
    let it = sheet(&average(&[]));
    let rating = |skill| it.rating(skill, &mut ()).unwrap().0;
    assert_eq!((rating("dagger/parry"), rating("pyromancer")), (2 * 5, 0));
}

#[test]
fn a_spell_is_not_for_checking() {
    for name in ["Flamepoint", "pyromancer/flamepoint"] {
        let error = sheet(&mage()).check(&CheckRequest::new(name), &mut ()).unwrap_err();
        assert_eq!(places(&error), [("is-a-spell", "skill")]);
    }
}

#[test]
fn given_faces_must_fit_the_dice() {
    let check = sheet(&swordsman()).check(&attack_skill(), &mut ()).unwrap();
    for (faces, code) in [
        (&[][..], "needs-roll"),
        (&[0], "bad-face"),
        (&[101], "bad-face"),
        (&[5, 5], "unused-faces"),
    ] {
        assert_eq!(places(&check.report_faces(faces, Vec::new()).unwrap_err()), [(code, "dice")]);
    }
}
