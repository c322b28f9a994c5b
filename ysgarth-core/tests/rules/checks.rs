//! Degrees, modifiers, effort and opposed rolls.

use proptest::prelude::*;
use ysgarth_core::{Degree::*, *};

use crate::{grade, scripted};

#[test]
fn every_roll_grades_by_the_table() {
    for rating in (0..=130).chain([199, 200, 499, 500, 999, 1000, u32::MAX]) {
        for roll in 1..=100 {
            let degree = Degree::of(roll, Rating(rating));
            assert_eq!(degree, Degree::ALL[grade(roll.into(), rating)], "{roll} against {rating}");
            assert_eq!(degree.is_success(), u32::from(roll) <= rating);
        }
    }
}

#[test]
fn superior_against_marginal_is_marginal() {
    let mut why = Vec::new();
    let result = scripted(&[35, 66], |dice| {
        Opposed::roll(Rating(70), Rating(66), ThreeSteps::default(), dice, &mut why)
    });
    assert_eq!(result, Opposed::Won(Marginal));
    assert_eq!(
        narrate(&why),
        "check d100 shows 35, against 70: superior, opponent d100 shows 66, against 66: marginal, \
         superior against marginal is marginal"
    );
}

#[test]
fn steps_ahead_give_the_printed_degree() {
    for (rule, three) in [(ThreeSteps::Critical, Critical), (ThreeSteps::Exceptional, Exceptional)]
    {
        let table = Degree::ALL.map(|ours| Degree::ALL.map(|it| ours.against(it, rule, &mut ())));
        let expected = [
            [Failure; 5],
            [Marginal, Failure, Failure, Failure, Failure],
            [Superior, Marginal, Failure, Failure, Failure],
            [three, Superior, Marginal, Failure, Failure],
            [Critical, three, Superior, Marginal, Failure],
        ];
        assert_eq!(table, expected);
    }
}

#[test]
fn effort_costs_as_printed() {
    let costs = [1, 3, 6, 10];
    for (effort, cost) in Effort::ALL.into_iter().zip(costs) {
        assert_eq!(effort.cost(Ap(11), &mut ()), Ap(11 * cost));
        for (damage, more) in Effort::ALL.into_iter().zip(costs) {
            assert_eq!(effort.cost_with(damage, Ap(11), &mut ()), Ap(11 * (cost + more - 1)));
        }
    }
    let mut why = Vec::new();
    Effort::default().cost(Ap(11), &mut why);
    Effort::ALL[1].cost(Ap(11), &mut why);
    assert_eq!(narrate(&why), "11 AP x 3 for effort = 33");
}

#[test]
fn effort_is_one_to_four() {
    for times in 1..=4 {
        let effort: Effort = serde_json::from_value(times.into()).unwrap();
        assert_eq!((effort.times(), effort.to_string()), (times, times.to_string()));
        assert_eq!(serde_json::to_value(effort).unwrap(), times);
    }
    for effort in [0, 5, 257, u32::MAX] {
        assert_eq!(Effort::new(effort), Err(ValueError::BadEffort { effort }));
        assert!(serde_json::from_value::<Effort>(effort.into()).is_err());
    }
}

#[test]
fn a_check_explains_only_what_changed_it() {
    let told = |check: Check, face| {
        let mut why = Vec::new();
        scripted(&[face], |dice| check.roll(dice, &mut why));
        narrate(&why)
    };
    let plain = Check::new(Rating(30));
    assert_eq!(told(plain, 31), "check d100 shows 31, against 30: failure");
    assert_eq!(
        told(Check { modifier: -10, effort: Effort::ALL[1], required: Superior, ..plain }, 21),
        "modifier -10 = 20, effort x 2 = 40, check d100 shows 21, against 40: marginal, \
         needs superior: not-met"
    );
    assert_eq!(
        told(Check { modifier: 12, required: Superior, ..plain }, 21),
        "modifier +12 = 42, check d100 shows 21, against 42: superior, needs superior: met"
    );
}

#[test]
fn modifiers_are_summed_before_the_floor() {
    assert_eq!(modified(Rating(10), &[("head", -20), ("cover", 15)], &mut ()), Rating(5));
    assert_eq!(modified(Rating(10), &[("head", -20), ("cover", 5)], &mut ()), Rating(0));
}

#[test]
fn extreme_checks_stop_at_the_ends() {
    for (rating, modifier, target) in [(u32::MAX, i32::MAX, u32::MAX), (0, i32::MIN, 0)] {
        let check = Check { modifier, effort: Effort::ALL[3], ..Check::new(Rating(rating)) };
        assert_eq!(check.target(&mut Vec::new()), Rating(target));
        assert_eq!(check.odds().iter().len(), 1);
    }
    assert_eq!(Effort::ALL[3].cost(Ap(u32::MAX), &mut ()), Ap(u32::MAX));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_lower_roll_or_a_higher_rating_never_grades_worse(
        roll in 2..=100_u8,
        rating in 0..1100_u32,
    ) {
        let degree = Degree::of(roll, Rating(rating));
        assert!(Degree::of(roll - 1, Rating(rating)) >= degree);
        assert!(Degree::of(roll, Rating(rating + 1)) >= degree);
    }

    #[test]
    fn a_check_follows_the_formula_explained_or_not(
        (rating, modifier, effort) in (0..150_u32, -60..60_i32, 1..=4_u32),
        (required, face) in (1..5_usize, 1..=100_u8),
    ) {
        let check = Check {
            rating: Rating(rating),
            modifier,
            effort: Effort::new(effort).unwrap(),
            required: Degree::ALL[required],
        };
        let target = rating.saturating_add_signed(modifier) * effort;
        let steps = grade(face.into(), target);
        let (degree, met) = (Degree::ALL[steps], steps >= required);
        let expected = CheckOutcome { rating: Rating(target), degree, met };
        assert_eq!(scripted(&[face], |dice| check.roll(dice, &mut ())), expected);
        assert_eq!(scripted(&[face], |dice| check.roll(dice, &mut Vec::new())), expected);
    }
}

#[test]
fn efforts_pair_in_every_way() {
    let pairs = ysgarth_core::Effort::pairs().map(|(one, other)| (one.times(), other.times()));
    assert!(pairs.eq((1..=4).flat_map(|one| (1..=4).map(move |other| (one, other)))));
}
