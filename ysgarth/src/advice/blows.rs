//! Weighing one or several blows.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_combat::{Area, Best, Blow, BlowOutcome, Body};
use ysgarth_core::{Ap, Effort, Key, Odds, Rulings};

/// One way to spend AP on attacks. The chances come from one blow's exact odds, and count damage
/// that adds up over several.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BlowPlan {
    /// The weapon's key.
    pub weapon: Key,
    /// The area aimed at.
    pub aim: Area,
    /// The effort spent on the rating.
    pub effort: Effort,
    /// The effort spent on the damage.
    pub damage_effort: Effort,
    /// How many such blows, up to 12. If the AP does not reach to one plain blow, this is still 1.
    pub blows: u32,
    /// The AP for all of them.
    pub ap: Ap,
    /// The chance that they leave the target unconscious or worse.
    pub fell: f64,
    /// The chance that they bring any area to a worse result on the wound chart.
    pub wound: f64,
    /// Their mean damage in all.
    pub damage: f64,
}

const MAX_BLOWS: u32 = 12;

pub(super) struct Target<'a> {
    pub(super) body: &'a Body,
    pub(super) rulings: &'a Rulings,
}

impl Target<'_> {
    /// Adds a plan for each aim and each effort that `at_hand` can pay for.
    pub(super) fn plan(
        &self,
        weapon: &Key,
        plain: &Blow,
        cost: Ap,
        at_hand: Ap,
        plans: &mut Vec<BlowPlan>,
    ) {
        for (effort, damage_effort) in Effort::pairs() {
            let each = effort.cost_with(damage_effort, cost, &mut ());
            if each > at_hand.max(cost) {
                continue;
            }
            let blows = (at_hand.0 / each.0.max(1)).clamp(1, MAX_BLOWS);
            for aim in Area::ALL {
                let Ok(odds) = Blow { aim, effort, damage_effort, ..*plain }.odds(
                    self.body,
                    self.rulings,
                    &mut Best,
                );
                plans.push(BlowPlan {
                    weapon: weapon.clone(),
                    aim,
                    effort,
                    damage_effort,
                    blows,
                    ap: each * blows,
                    fell: reaches(&odds, blows, &|area| self.to_fell(area)),
                    wound: reaches(&odds, blows, &|area| self.to_worsen(area)),
                    damage: odds.mean(|it| it.damage.0) * f64::from(blows),
                });
            }
        }
    }

    fn to_fell(&self, area: Area) -> Option<u32> {
        area.is_vital()
            .then(|| (self.body.area_hp()[area] - self.body.wounds.damage[area]).0.max(1))
    }

    fn to_worsen(&self, area: Area) -> Option<u32> {
        let (hp, damage) = (self.body.area_hp()[area], self.body.wounds.damage[area]);
        (1..=3).map(|times| (hp * times - damage).0).find(|needed| *needed > 0)
    }
}

/// The chance that `blows` blows give some area the damage that `needed` names for it.
fn reaches(odds: &Odds<BlowOutcome>, blows: u32, needed: &dyn Fn(Area) -> Option<u32>) -> f64 {
    // safe[n] is the chance that n blows all fall among the outcomes counted so far, and fall short.
    let harmless = odds.chance(|it| it.area.and_then(needed).is_none()).to_f64();
    let mut safe: Vec<f64> = std::iter::successors(Some(1.0), |it| Some(it * harmless))
        .take(blows as usize + 1)
        .collect();
    for (area, limit) in
        Area::ALL.into_iter().filter_map(|area| Some((area, needed(area)? as usize)))
    {
        let here = odds.iter().filter(|(it, _)| it.area == Some(area));
        let hits: Vec<_> =
            here.map(|(it, chance)| (it.damage.0 as usize, chance.to_f64())).collect();
        if hits.is_empty() {
            continue;
        }
        let short = fall_short(&hits, limit, safe.len());
        for count in (1..safe.len()).rev() {
            let mut orders = 1.0;
            for on_area in 1..=count {
                orders *= (count - on_area + 1) as f64 / on_area as f64;
                safe[count] += orders * short[on_area] * safe[count - on_area];
            }
        }
    }
    // Rounding noise must not decide between plans that are equal.
    ((1.0 - safe[blows as usize]) * 1e12).round().max(0.0) / 1e12
}

/// For 0, 1, 2... blows, the chance that all are among `hits` and add up to less than `limit`.
fn fall_short(hits: &[(usize, f64)], limit: usize, counts: usize) -> Vec<f64> {
    let mut totals = vec![0.0; limit];
    totals[0] = 1.0;
    let mut short = vec![1.0];
    for _ in 1..counts {
        let mut next = vec![0.0; limit];
        for (total, so_far) in totals.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            for (damage, chance) in hits {
                if let Some(slot) = next.get_mut(total.saturating_add(*damage)) {
                    *slot += so_far * chance;
                }
            }
        }
        short.push(next.iter().sum());
        totals = next;
    }
    short
}

/// Best first: by the chance to fell, then to wound, then by damage.
pub(super) fn ranked(plans: Vec<BlowPlan>) -> Vec<BlowPlan> {
    best_first(plans, |it| [it.fell, it.wound, it.damage])
}

/// Sorts by three merits, none negative. Ties keep their order.
pub(super) fn best_first<T>(plans: Vec<T>, merits: impl Fn(&T) -> [f64; 3]) -> Vec<T> {
    // Floats that are not negative sort as their bits do.
    let keyed = plans
        .iter()
        .enumerate()
        .map(|(at, it)| (merits(it).map(|merit| !merit.abs().to_bits()), at));
    let order = keyed.collect::<std::collections::BinaryHeap<_>>().into_sorted_vec();
    let mut plans: Vec<_> = plans.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, at)| plans[at].take()).collect()
}
