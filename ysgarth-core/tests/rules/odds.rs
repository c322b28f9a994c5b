//! Exact odds against plain nested loops, and against sampling.

use std::{collections::BTreeMap, fmt::Debug};

use approx::assert_abs_diff_eq;
use serde_json::json;
use ysgarth_core::*;

use crate::grade;

/// Asserts that the odds are those of some equally likely outcomes, and that they sum to 1.
#[track_caller]
fn assert_counts<O: Ord + Debug>(odds: &Odds<O>, outcomes: impl IntoIterator<Item = O>) {
    let mut counts = BTreeMap::new();
    outcomes.into_iter().for_each(|outcome| *counts.entry(outcome).or_insert(0_u64) += 1);
    let total: u64 = counts.values().sum();
    assert_eq!(odds.iter().map(|row| row.0).collect::<Vec<_>>(), Vec::from_iter(counts.keys()));
    for ((outcome, chance), count) in odds.iter().zip(counts.values()) {
        let (numerator, denominator) = chance.fraction();
        assert_eq!(numerator * total, count * denominator, "{outcome:?}");
    }
    assert_eq!(odds.chance(|_| true).fraction(), (1, 1));
}

fn pairs(first: u32, second: u32) -> impl Iterator<Item = (u32, u32)> {
    (1..=first).flat_map(move |a| (1..=second).map(move |b| (a, b)))
}

fn roll<D: Dice>(dice: &mut D, die: Die) -> Result<u32, D::Stop> {
    dice.roll(Ask::one("test", die), &mut (), u32::from)
}

#[test]
fn a_check_matches_a_loop() {
    for rating in [0, 1, 9, 10, 37, 70, 100, 101, 250, 1000] {
        let check = Check { required: Degree::Superior, ..Check::new(Rating(rating)) };
        let outcomes = (1..=100).map(|roll| grade(roll, rating)).map(|steps| CheckOutcome {
            rating: Rating(rating),
            degree: Degree::ALL[steps],
            met: steps >= 2,
        });
        assert_counts(&check.odds(), outcomes);
    }
}

#[test]
fn an_opposed_roll_matches_nested_loops_under_both_switches() {
    use Degree::*;
    for (rule, three) in [(ThreeSteps::Critical, Critical), (ThreeSteps::Exceptional, Exceptional)]
    {
        let ahead = [Failure, Marginal, Superior, three, Critical];
        for (ours, theirs) in [(70, 66), (13, 140)] {
            let odds =
                Odds::of(|it| Opposed::roll(Rating(ours), Rating(theirs), rule, it, &mut ()));
            let outcomes = pairs(100, 100).map(|(a, b)| match (grade(a, ours), grade(b, theirs)) {
                (a, b) if a > b => Opposed::Won(ahead[a - b]),
                (a, b) if a < b => Opposed::Lost(ahead[b - a]),
                _ => Opposed::Tied,
            });
            assert_counts(&odds.unwrap(), outcomes);
        }
    }
}

/// A rule whose paths roll different dice, and meet again in outcomes that come out of order.
fn after<D: Dice>(first: u32, dice: &mut D) -> Result<u32, D::Stop> {
    let higher = Ask { purpose: "test", die: Die::D6, keep: Keep::Higher };
    match first {
        1 | 6 => Ok(9),
        2 => Ok(roll(dice, Die::D10)? % 4),
        3 => dice.roll(higher, &mut (), |face| u32::from(face / 2)),
        _ => dice.roll(Ask::one("test", Die::D10), &mut (), |face| u32::from(face % 3 == 0)),
    }
}

fn uneven<D: Dice>(dice: &mut D) -> Result<u32, D::Stop> {
    let first = dice.roll(Ask::one("test", Die::D6), &mut (), |face| match face {
        5 => 4,
        other => other.into(),
    })?;
    after(first, dice)
}

#[test]
fn uneven_paths_match_nested_loops_whole_or_in_stages() {
    let outcomes = || {
        pairs(6, 10).flat_map(|(first, ten)| {
            pairs(6, 6).map(move |(a, b)| match first {
                1 | 6 => 9,
                2 => ten % 4,
                3 => a.max(b) / 2,
                _ => u32::from(ten % 3 == 0),
            })
        })
    };
    let whole = Odds::of(uneven).unwrap();
    assert_counts(&whole, outcomes());
    assert_counts(&whole.map(|outcome| outcome % 2), outcomes().map(|outcome| outcome % 2));
    assert_abs_diff_eq!(whole.mean(|it| *it), f64::from(outcomes().sum::<u32>()) / 2160.0);

    let first = Odds::of(|dice| roll(dice, Die::D6)).unwrap();
    let first = first.map(|face| if *face == 5 { 4 } else { *face });
    assert_eq!(first.then(|first, dice| after(*first, dice)).unwrap(), whole);
    assert_ne!(first, whole);
}

#[test]
fn sampled_frequencies_match_the_odds() {
    let (mut dice, mut counts) = (Seeded::new(1), [0.0; 10]);
    for _ in 0..20_000 {
        let Ok(outcome) = uneven(&mut dice);
        counts[outcome as usize] += 1.0;
    }
    // Four standard errors at the worst.
    for (outcome, chance) in Odds::of(uneven).unwrap().iter() {
        assert_abs_diff_eq!(counts[*outcome as usize] / 20_000.0, chance.to_f64(), epsilon = 0.014);
    }
}

#[test]
fn a_rule_runs_once_for_each_reading() {
    let mut runs = 0;
    let odds = Odds::of(|dice| {
        runs += 1;
        Opposed::roll(Rating(70), Rating(66), ThreeSteps::default(), dice, &mut ())
    });
    assert_eq!((odds.is_ok(), runs), (true, 5 * 5));
    assert_counts(&Odds::of(|_| Ok::<_, DiceError>("no dice")).unwrap(), ["no dice"]);
}

#[test]
fn nine_percentile_dice_are_the_limit() {
    let streak = |count, dice: &mut Explorer| {
        for _ in 0..count {
            if !dice.roll(Ask::d100("test"), &mut (), |face| face == 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    };
    let nine = Odds::of(|dice| streak(9, dice)).unwrap();
    assert_eq!(nine.chance(|all| *all).fraction(), (1, 10_u64.pow(18)));
    assert_eq!(Odds::of(|dice| streak(10, dice)), Err(DiceError::TooManyDice));
    assert_eq!(nine.then(|_, dice| streak(1, dice)), Err(DiceError::TooManyDice));
}

#[test]
fn chances_compare_by_value() {
    let within = |die, most| Odds::of(|dice| roll(dice, die)).unwrap().chance(|it| *it <= most);
    assert_eq!(within(Die::D6, 3), within(Die::D100, 50));
    assert_ne!(within(Die::D6, 3), within(Die::D10, 3));
    assert!(within(Die::D6, 2) > within(Die::D100, 33));
    assert!(within(Die::D6, 2) < within(Die::D100, 34));
    assert_eq!([0, 4, 6].map(|most| within(Die::D6, most).to_string()), ["0/1", "2/3", "1/1"]);
}

#[test]
fn odds_serialise_as_their_schema_says() {
    let odds = Check::new(Rating(70)).odds().map(|outcome| outcome.met);
    assert_eq!(
        json!(odds),
        json!([{ "outcome": false, "chance": "3/10" }, { "outcome": true, "chance": "7/10" }])
    );
    let schema = json!(schemars::schema_for!(Option<Odds<Degree>>));
    assert_eq!(schema["items"]["$ref"], "#/$defs/DegreeOdds");
    assert_eq!(schema["$defs"]["DegreeOdds"]["required"], json!(["outcome", "chance"]));
    assert_eq!(schema["$defs"]["Chance"]["type"], "string");
    assert_eq!(json!(schemars::schema_for!(Odds<Degree>))["title"], "Array_of_DegreeOdds");
}
