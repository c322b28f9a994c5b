//! Characteristics that suit a trade.

use ysgarth_core::{Characteristic, CharacteristicBudget, Characteristics, Group, Seeded};

use super::share::{Share, deal};

/// The lowest legal scores, as even as they can be.
pub(crate) fn least_scores(budget: &CharacteristicBudget) -> Characteristics {
    divide(budget, 0, [1; 12])
}

/// Spends the whole budget, with the most on the first of `favors`.
pub(super) fn scores(
    budget: &CharacteristicBudget,
    favors: &[Characteristic],
    dice: &mut Seeded,
) -> Characteristics {
    let weights = Characteristic::ALL.map(|one| match favors.iter().position(|it| *it == one) {
        Some(place) => 36 - 2 * place.min(3) as u32 + dice.below(4),
        // AP matters to everyone.
        None if matches!(one, Characteristic::Dex | Characteristic::Agi) => 23 + dice.below(7),
        None => 17 + dice.below(12),
    });
    divide(budget, budget.total, weights)
}

fn divide(budget: &CharacteristicBudget, total: u32, weights: [u32; 12]) -> Characteristics {
    let mut shares = Characteristic::ALL.map(|one| {
        let (limits, pool) = (budget.single[one as usize], one.group() as usize);
        Share { weight: weights[one as usize], got: limits.min, most: limits.max, pool }
    });
    let mut scores = Characteristics::default();
    for (points, level) in [(u32::MAX, budget.group.min), (total, budget.group.max)] {
        Characteristic::ALL.into_iter().for_each(|one| scores[one] = shares[one as usize].got);
        let mut room = Group::ALL.map(|group| level.saturating_sub(scores.group_total(group)));
        deal(points.saturating_sub(scores.total()), &mut shares, &mut room);
    }
    Characteristic::ALL.into_iter().for_each(|one| scores[one] = shares[one as usize].got);
    scores
}
