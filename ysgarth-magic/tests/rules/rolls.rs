//! The casting and resistance rolls, against plain loops.

use std::collections::BTreeMap;

use approx::assert_abs_diff_eq;
use ysgarth_core::*;
use ysgarth_magic::*;

use crate::{cast_at, scripted};

/// The Skill Resolution table, as steps above Failure.
fn grade(roll: u8, rating: u32) -> usize {
    [1, 2, 5, 10].into_iter().filter(|part| u32::from(roll) <= rating / part).count()
}

/// The Spell Casting Results table: a degree, and the steps that it adds if the spell works.
fn result(roll: u8, rating: u32, rule: CriticalFailure) -> (CastDegree, Option<u32>) {
    match (grade(roll, rating), roll, rule) {
        (0, 96.., _) | (_, 96.., CriticalFailure::Always) => (CastDegree::CriticalFailure, None),
        (0, ..) => (CastDegree::Failure, None),
        (1, ..) => (CastDegree::Marginal, Some(0)),
        (2, ..) => (CastDegree::Superior, Some(1)),
        (3, ..) => (CastDegree::Exceptional, Some(2)),
        _ => (CastDegree::Critical, Some(3)),
    }
}

#[test]
fn every_face_and_the_odds_match_the_table_under_both_switches() {
    for critical_failure in CriticalFailure::ALL {
        for (rating, level) in [(0, 1), (34, 1), (70, 3), (95, 2), (97, 4), (250, 1), (1000, 5)] {
            let cast = cast_at(rating, level, &Rulings { critical_failure, ..Rulings::default() });
            let mut counts = BTreeMap::new();
            for face in 1..=100 {
                let (degree, bonus) = result(face, rating, critical_failure);
                let steps = bonus.map_or(0, |bonus| level - 1 + bonus);
                *counts.entry((degree, steps)).or_insert(0) += 1;

                let it = scripted(&[face], |dice| cast.roll(dice, &mut ()));
                assert_eq!((it.degree, it.steps), (degree, steps), "{face} against {rating}");
                assert_eq!((it.degree.works(), it.degree.bonus_steps()), (bonus.is_some(), bonus));
                assert_eq!((it.rating.0, it.mp.0, it.ap.0, it.fp.0), (rating, 4 * level, 61, 3));
                assert_eq!(scripted(&[face], |dice| cast.roll(dice, &mut Vec::new())), it);
            }
            let odds = cast.odds();
            let percent = |chance: Chance| 100 / chance.fraction().1 * chance.fraction().0;
            let rows = odds.iter().map(|(it, chance)| ((it.degree, it.steps), percent(chance)));
            assert_eq!(rows.collect::<Vec<_>>(), Vec::from_iter(counts));
            assert_eq!(odds.chance(|_| true).fraction(), (1, 1));
        }
    }
}

#[test]
fn a_roll_explains_its_steps_or_its_critical_failure() {
    let told = |face| {
        let mut why = Vec::new();
        scripted(&[face], |dice| cast_at(120, 3, &Rulings::default()).roll(dice, &mut why));
        narrate(&why[1..])
    };
    assert_eq!(told(12), "against 120: critical, 2 bought + 3 bonus = 5 steps");
    assert_eq!(told(96), "against 120: marginal, 96 or more is a critical failure");
}

fn resisted<D: Dice>(cast: &Cast, rule: ThreeSteps, dice: &mut D) -> Result<Degree, D::Stop> {
    resist(cast.roll(dice, &mut ())?.degree, 14, rule, dice, &mut ())
}

#[test]
fn a_resisted_spell_matches_nested_loops_under_both_switches() {
    let cast = cast_at(120, 1, &Rulings::default());
    for (rule, ahead) in ThreeSteps::ALL.into_iter().zip([[0, 1, 2, 4, 4], [0, 1, 2, 3, 4]]) {
        let mut counts = [0; 5];
        for casting in 1..=100 {
            let steps = if casting > 95 { 0 } else { grade(casting, 120) };
            for resistance in 1..=100 {
                counts[ahead[steps.saturating_sub(grade(resistance, 42))]] += 1;
            }
        }
        let odds = Odds::of(|dice| resisted(&cast, rule, dice)).unwrap();
        for (degree, count) in Degree::ALL.into_iter().zip(counts) {
            let (numerator, denominator) = odds.chance(|it| *it == degree).fraction();
            assert_eq!(numerator * 10_000, count * denominator, "{degree}");
        }
    }
}

#[test]
fn sampled_frequencies_match_the_odds() {
    let (cast, rule) = (cast_at(120, 1, &Rulings::default()), ThreeSteps::default());
    let (mut dice, mut counts) = (Seeded::new(1), [0.0; 5]);
    for _ in 0..20_000 {
        let Ok(degree) = resisted(&cast, rule, &mut dice);
        counts[degree as usize] += 1.0;
    }
    // Four standard errors at the worst.
    for (degree, chance) in Odds::of(|dice| resisted(&cast, rule, dice)).unwrap().iter() {
        assert_abs_diff_eq!(counts[*degree as usize] / 20_000.0, chance.to_f64(), epsilon = 0.014);
    }
}

#[test]
fn a_paused_cast_asks_for_each_die_in_turn() {
    let (cast, rule) = (cast_at(120, 1, &Rulings::default()), ThreeSteps::default());
    for (faces, purpose) in [(&[][..], "casting"), (&[60], "resistance")] {
        let paused = resisted(&cast, rule, &mut Tape::new(faces));
        assert_eq!(paused, Err(DiceError::NeedsRoll { ask: Ask::d100(purpose) }));
    }
    assert_eq!(scripted(&[60, 42], |dice| resisted(&cast, rule, dice)), Degree::Marginal);
}

#[test]
fn resistance_explains_itself() {
    let (rule, mut why) = (ThreeSteps::default(), Vec::new());
    scripted(&[42], |dice| resist(CastDegree::Superior, 14, rule, dice, &mut why));
    assert_eq!(
        narrate(&why),
        "resistance 14 x 3 = 42, resistance d100 shows 42, against 42: marginal, \
         superior against marginal is marginal"
    );
}

#[test]
fn the_highest_score_resists_everything() {
    let rule = ThreeSteps::default();
    let left = scripted(&[100], |dice| resist(CastDegree::Critical, u32::MAX, rule, dice, &mut ()));
    assert_eq!(left, Degree::Failure);
}
