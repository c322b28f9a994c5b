//! A blow's exact odds against plain nested loops, and against sampling.

use std::collections::BTreeMap;

use approx::assert_abs_diff_eq;
use ysgarth_combat::*;
use ysgarth_core::*;

use crate::{average, model::Model};

fn assert_matches_loops(blow: Blow, rulings: Rulings) {
    let mut body = Body::new(Hp(47), rulings.rounding);
    body.armor = ByArea::from_fn(|area| [2, 7, 5, 0, 3][area as usize % 5]);
    body.wounds.damage[Area::Chest] = Hp(20);
    let model = Model::new(&blow, &body, &rulings);

    let faces = |defense: Option<Rating>| if defense.is_some() { 100 } else { 1 };
    let mut contests = [[0_u64; 9]; 5];
    for attack in 1..=100 {
        for dodge in 1..=faces(blow.dodge) {
            for parry in 1..=faces(blow.parry) {
                let (net, lowest) = model.contest(attack, dodge, parry);
                // No armor here is over 7, so the higher faces are all alike.
                contests[net][usize::from(lowest.min(8))] += 1;
            }
        }
    }
    let mut counts = BTreeMap::new();
    for (net, lows) in contests.into_iter().enumerate() {
        for (lowest, ways) in (0..).zip(lows).filter(|(_, ways)| *ways > 0) {
            let area = model.place((net, lowest));
            for (a, b) in (1..=10).flat_map(|a| (1..=10).map(move |b| (a, b))) {
                *counts.entry(model.land((net, lowest), area, a, b)).or_insert(0) += ways;
            }
        }
    }

    let total: u64 = counts.values().sum();
    let Ok(odds) = blow.odds(&body, &rulings, &mut Best);
    let ways = |chance: Chance| total / chance.fraction().1 * chance.fraction().0;
    let rows: Vec<_> = odds.iter().map(|(outcome, chance)| (*outcome, ways(chance))).collect();
    assert_eq!(rows, Vec::from_iter(counts), "{blow:?} under {rulings:?}");
    assert_eq!(odds.chance(|_| true).fraction(), (1, 1));
}

fn switches(rounding: Rounding) -> impl Iterator<Item = Rulings> {
    ThreeSteps::ALL.into_iter().flat_map(move |three_steps| {
        BypassArmor::ALL.map(|bypass_armor| Rulings {
            rounding,
            three_steps,
            bypass_armor,
            ..Rulings::default()
        })
    })
}

#[test]
fn one_defense_or_none_matches_nested_loops_under_every_switch() {
    let blow = |aim| Blow::new(Rating(70), Hp(5), aim);
    let (effort, damage_effort) = (Effort::ALL[2], Effort::ALL[1]);
    for rulings in Rounding::ALL.into_iter().flat_map(switches) {
        assert_matches_loops(blow(Area::Head), rulings);
        assert_matches_loops(Blow { dodge: Some(Rating(4)), ..blow(Area::Chest) }, rulings);
        let parried = Blow { parry: Some(Rating(18)), modifier: -7, ..blow(Area::RightArm) };
        assert_matches_loops(Blow { effort, damage_effort, ..parried }, rulings);
    }
}

fn doubly_defended() -> Blow {
    let (dodge, parry) = (Some(Rating(5)), Some(Rating(33)));
    Blow { dodge, parry, ..Blow::new(Rating(90), Hp(4), Area::Abdomen) }
}

#[test]
fn both_defenses_match_nested_loops_under_every_switch() {
    switches(Rounding::Up).for_each(|rulings| assert_matches_loops(doubly_defended(), rulings));
}

#[test]
fn by_default_a_contest_is_explored_once_for_each_set_of_degrees() {
    let contest = Contest { attack: Rating(70), dodge: Some(Rating(20)), parry: Some(Rating(66)) };
    let mut runs = 0;
    let odds = Odds::of(|dice| {
        runs += 1;
        contest.roll(&Rulings::default(), dice, &mut ())
    });
    assert_eq!((odds.is_ok(), runs), (true, 5 * 5 * 5));
}

#[test]
fn sampled_frequencies_match_the_odds() {
    let (blow, body, rulings) = (doubly_defended(), average(), Rulings::default());
    let (mut dice, mut counts) = (Seeded::new(1), BTreeMap::new());
    for _ in 0..10_000 {
        let Ok(outcome) = blow.roll(&body, &rulings, &mut dice, &mut Best, &mut ());
        *counts.entry(outcome).or_insert(0.0) += 1.0;
    }
    let Ok(odds) = blow.odds(&body, &rulings, &mut Best);
    for (outcome, chance) in odds.iter() {
        let (count, expected) = (counts.remove(outcome).unwrap_or(0.0), chance.to_f64() * 10_000.0);
        // Four standard errors, and some room for the rarest outcomes.
        assert_abs_diff_eq!(count, expected, epsilon = 4.0 * expected.sqrt() + 2.0);
    }
    assert!(counts.is_empty(), "rolled, but not among the odds: {counts:?}");
}

#[test]
fn a_placer_is_the_policy_for_the_odds() {
    let (blow, rulings) = (Blow::new(Rating(70), Hp(5), Area::Chest), Rulings::default());
    let odds = blow.odds(&average(), &rulings, &mut Area::LeftArm).unwrap();
    // Marginal is 35 faces and Critical 7.
    assert_eq!(odds.chance(|it| it.area == Some(Area::LeftArm)).to_string(), "21/50");
    assert!(blow.odds(&average(), &rulings, &mut Area::Chest).is_err());
}
