//! A check and a blow: by Ysgarth, by tyche, and inline.

use std::{hint::black_box, time::Duration};

use rand::Rng;
use tyche::dice::roller::{FastRand, Roller};
use ysgarth::{
    Area, Hp, Odds, Rating, Rulings, Seeded, Wound,
    combat::{Best, Blow, Body, ByArea},
    rules::Check,
};
use ysgarth_benches::{Result, race, time};

use crate::Times;

/// The attacker's rating and the defender's.
pub(crate) type Ratings = (u32, u32);

/// Ratings from 40 to 139 against ratings from 20 to 79, in no order.
pub(crate) fn ratings(count: usize) -> Vec<Ratings> {
    let mut dice = Seeded::new(1);
    (0..count).map(|_| (40 + dice.below(100), 20 + dice.below(60))).collect()
}

/// The chest has 13 HP, and every area has 3 points of armor.
pub(crate) fn body() -> Body {
    let mut body = Body::new(Hp(26), Rulings::default().rounding);
    body.armor = ByArea::all(3);
    body
}

/// The chest has no aim modifier, and the most neighbors to weigh in placing a hit.
pub(crate) fn blow((attack, dodge): Ratings) -> Blow {
    Blow { dodge: Some(Rating(dodge)), ..Blow::new(Rating(attack), Hp(5), Area::Chest) }
}

pub(crate) fn checks() -> Result<Times> {
    let (inputs, d100) = (ratings(LAP), black_box(tyche::Dice::new(1, 100)));
    let (mut ours, mut roller, mut rng) = (Seeded::new(2), FastRand::with_seed(2), Seeded::new(3));
    let mut seen = [Counts::NONE; 3];
    let [by_us, by_peer, inline] = &mut seen;
    let [ours, peer, floor] = race(
        LIMIT,
        [
            &mut || {
                by_us.lap(&inputs, |(rating, _)| {
                    let Ok(outcome) = Check::new(Rating(rating)).roll(&mut ours, &mut ());
                    outcome.degree as u32
                })
            },
            &mut || by_peer.lap(&inputs, |(rating, _)| grade(total(&mut roller, &d100), rating)),
            &mut || inline.lap(&inputs, |(rating, _)| grade(face(&mut rng, 100), rating)),
        ],
    );
    let exact = |(rating, _)| Check::new(Rating(rating)).odds().map(|it| it.degree as u32);
    seen.iter().try_for_each(|counts| counts.agree(&inputs, exact))?;
    Ok(Times { ours, peer, floor: Some(floor) })
}

pub(crate) fn blows() -> Result<Times> {
    let (inputs, (body, rulings)) = (ratings(LAP), black_box((body(), Rulings::default())));
    let lower = tyche::Dice::builder().count(2).sides(10).keep_low(1).build();
    let (d100, lower) = black_box((tyche::Dice::new(1, 100), lower));
    let (mut ours, mut roller, mut rng) = (Seeded::new(2), FastRand::with_seed(2), Seeded::new(3));
    let mut seen = [Counts::NONE; 3];
    let [by_us, by_peer, inline] = &mut seen;
    let [ours, peer, floor] = race(
        LIMIT,
        [
            &mut || {
                by_us.lap(&inputs, |ratings| {
                    let Ok(it) = blow(ratings).roll(&body, &rulings, &mut ours, &mut Best, &mut ());
                    harm(it.damage, it.wound)
                })
            },
            &mut || {
                by_peer.lap(&inputs, |ratings| {
                    let faces = (total(&mut roller, &d100), total(&mut roller, &d100));
                    plain_blow(ratings, faces, || total(&mut roller, &lower))
                })
            },
            &mut || {
                inline.lap(&inputs, |ratings| {
                    let faces = (face(&mut rng, 100), face(&mut rng, 100));
                    plain_blow(ratings, faces, || face(&mut rng, 10).min(face(&mut rng, 10)))
                })
            },
        ],
    );

    let exact = |ratings| {
        let Ok(odds) = blow(ratings).odds(&body, &rulings, &mut Best);
        odds
    };
    by_us.agree(&inputs, |ratings| exact(ratings).map(|it| harm(it.damage, it.wound)))?;
    // The others place no hit, so their wounds are all to the chest.
    let unplaced = |damage| harm(damage, body.wound_from(Area::Chest, damage, &mut ()));
    for counts in [by_peer, inline] {
        counts.agree(&inputs, |ratings| exact(ratings).map(|it| unplaced(it.damage)))?;
    }
    Ok(Times { ours, peer, floor: Some(floor) })
}

const LAP: usize = 8192;
const LIMIT: Duration = Duration::from_secs(4);

/// Damage below 64 and a wound, as one number.
fn harm(damage: Hp, wound: Option<Wound>) -> u32 {
    damage.0 + 64 * wound.map_or(0, |wound| wound as u32 + 1)
}

// The rules as a user of a dice library would write them, for this one case.

fn grade(face: u32, rating: u32) -> u32 {
    [1, 2, 5, 10].into_iter().map(|times| u32::from(face * times <= rating)).sum()
}

#[inline]
fn plain_blow(ratings: Ratings, faces: (u32, u32), lower: impl FnOnce() -> u32) -> u32 {
    const CHART: [Option<Wound>; 4] =
        [None, Some(Wound::Unconscious), Some(Wound::Dying), Some(Wound::Dead)];
    let steps = grade(faces.0, ratings.0).saturating_sub(grade(faces.1, ratings.1));
    if steps == 0 {
        return 0;
    }
    let damage = lower() * 5 - if steps < 3 { 3 } else { 0 };
    harm(Hp(damage), CHART[(damage as usize / 13).min(3)])
}

#[inline]
fn total(roller: &mut FastRand, dice: &tyche::Dice) -> u32 {
    roller.roll(dice, true).and_then(|rolled| rolled.total()).expect("plain dice").into()
}

#[inline]
fn face(rng: &mut Seeded, sides: u64) -> u32 {
    ((u64::from(rng.next_u32()) * sides) >> 32) as u32 + 1
}

/// How often each result came up in the timed laps.
struct Counts([u64; 512]);

impl Counts {
    const NONE: Self = Self([0; 512]);

    /// Returns the nanoseconds for each call.
    #[inline]
    fn lap(&mut self, inputs: &[Ratings], mut work: impl FnMut(Ratings) -> u32) -> f64 {
        let all = || inputs.iter().for_each(|input| self.0[work(*input) as usize % 512] += 1);
        time(all) / inputs.len() as f64
    }

    /// Fails unless each count is within five standard deviations of its exact expectation.
    fn agree(&self, inputs: &[Ratings], exact: impl Fn(Ratings) -> Odds<u32>) -> Result {
        let laps = self.0.iter().sum::<u64>() as f64 / inputs.len() as f64;
        let mut expected = [0.0; 512];
        for odds in inputs.iter().copied().map(exact) {
            odds.iter().for_each(|(at, chance)| expected[*at as usize] += laps * chance.to_f64());
        }
        for (result, (seen, expected)) in self.0.into_iter().zip(expected).enumerate() {
            if (seen as f64 - expected).abs() > 5.0 * expected.sqrt() {
                return Err(format!("result {result} came {seen} times, not {expected:.0}").into());
            }
        }
        Ok(())
    }
}
