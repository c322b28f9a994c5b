//! Weighing Casting Levels and effort.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::{Ap, Effort, Key, Mp, Rating};
use ysgarth_data::Rulebook;
use ysgarth_magic::{Casting, Pool};

use super::blows::best_first;
use crate::Magic;

/// One way to cast a spell, from its exact odds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CastPlan {
    /// The spell's key.
    pub spell: Key,
    /// The Casting Level.
    pub level: u32,
    /// The effort spent on the rating.
    pub effort: Effort,
    /// The pool that pays.
    pub pool: Pool,
    /// The rating as rolled against.
    pub rating: Rating,
    /// The cost in mana.
    pub mp: Mp,
    /// The cost in AP.
    pub ap: Ap,
    /// The chance that it works.
    pub works: f64,
    /// Its mean strength: 0 if it fails, 1 as listed, and 1 more for each step.
    pub strength: f64,
}

/// Best first: those at least as likely to work as not, by strength, and then the rest by their
/// chance. The mean alone would not do, since each level adds about as much as it risks. A spell
/// that takes longer than the AP at hand is still weighed with no extra effort.
pub(super) fn plans(
    book: &Rulebook,
    magic: &Magic,
    key: &Key,
    (pool, mana): (Pool, Mp),
    modifier: i32,
    at_hand: Ap,
) -> Vec<CastPlan> {
    let Some(spell) = book.spells().get(key).map(|entry| entry.spell()) else { return Vec::new() };
    let mut plans = Vec::new();
    for effort in Effort::ALL {
        plans.extend((1..=Casting::MAX_LEVEL).map_while(|level| {
            let casting = Casting { level, effort, modifier, ..magic.plan(key, &spell, 0) };
            let cast = casting.prepare(mana, book.rulings(), &mut ()).ok();
            let cast = cast.filter(|it| effort == Effort::NORMAL || it.ap() <= at_hand)?;
            let (odds, rating) = (cast.odds(), cast.rating());
            if level > 1 && rating < LEAST_USEFUL {
                return None;
            }
            let works = odds.chance(|it| it.degree.works()).to_f64();
            let strength = odds.mean(|it| u32::from(it.degree.works()) + it.steps);
            Some(CastPlan {
                spell: key.clone(),
                level,
                effort,
                pool,
                rating,
                mp: cast.mp(),
                ap: cast.ap(),
                works,
                strength,
            })
        }));
    }
    best_first(plans, |it| [it.works.min(0.5), it.strength, it.works])
}

/// Casting Levels that would take the rating below this are not listed.
const LEAST_USEFUL: Rating = Rating(10);
