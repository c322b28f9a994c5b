//! Advice, against plain enumeration.

use approx::assert_abs_diff_eq;
use serde_json::json;
use ysgarth::{
    Area, Hp, Rating,
    combat::{Best, Blow, Body},
};

use crate::{magic::mage, table::*};

/// The chances to fell and to wound, by trying every sequence of outcomes.
fn enumerate(blow: &Blow, start: &Body, body: &Body, blows: u32) -> (f64, f64) {
    if blows == 0 {
        let worse = |area: &Area| body.wound(*area) != start.wound(*area);
        let mut worse = Area::ALL.into_iter().filter(worse);
        return (worse.clone().any(Area::is_vital).into(), worse.next().is_some().into());
    }
    let Ok(odds) = blow.odds(start, BOOK.rulings(), &mut Best);
    odds.iter().fold((0.0, 0.0), |(fell, wound), (outcome, chance)| {
        let mut body = body.clone();
        outcome.area.into_iter().for_each(|area| body.wounds.damage[area] += outcome.damage);
        let (then_fell, then_wound) = enumerate(blow, start, &body, blows - 1);
        (fell + chance.to_f64() * then_fell, wound + chance.to_f64() * then_wound)
    })
}

#[test]
fn several_blows_add_their_damage_up() {
    let mut table =
        Table::of(&[("a", a()), ("b", with(b(), json!({ "armor": { "chest": 4, "head": 2 } })))]);
    table.hurt("b", "abdomen", 8).hurt("b", "left-arm", 20);
    let advice = table.fight.advise(&BOOK, &GM, "a", "b").unwrap();
    assert!(!advice.estimated && advice.blows.is_sorted_by(|one, next| one.fell >= next.fell));
    assert_eq!(advice.blows.len(), 11 * 3);

    let body = table.who("b").body(BOOK.rulings());
    for plan in advice
        .blows
        .iter()
        .filter(|it| it.blows == 1 || matches!(it.aim, Area::Chest | Area::LeftArm))
    {
        let plain = Blow::new(Rating(70), Hp(5), plan.aim);
        let blow = Blow {
            effort: plan.effort,
            damage_effort: plan.damage_effort,
            parry: Some(Rating(66)),
            ..plain
        };
        let (fell, wound) = enumerate(&blow, &body, &body, plan.blows);
        assert_eq!(plan.ap.0, 30);
        assert_abs_diff_eq!(plan.fell, fell, epsilon = 1e-9);
        assert_abs_diff_eq!(plan.wound, wound, epsilon = 1e-9);
    }
}

#[test]
fn casts_stay_within_the_mana_and_the_ap() {
    let table = Table::of(&[("m", mage()), ("z", dummy())]);
    let casts = table.fight.advise(&BOOK, &player("m"), "m", "z").unwrap().casts;
    let flames: Vec<_> = casts.iter().filter(|it| it.spell == "flamepoint").collect();
    assert!(flames.iter().all(|it| it.mp.0 <= 100 && it.ap.0 <= 35));
    let (likely, chancy) = flames.split_at(flames.partition_point(|it| it.works >= 0.5));
    assert!(likely.is_sorted_by(|one, next| one.strength >= next.strength));
    assert!(!chancy.is_empty() && chancy.is_sorted_by(|one, next| one.works >= next.works));

    // At 60: 60% works, and Superior 30%, Exceptional 12% and Critical 6% each add a step.
    let listed = flames.iter().find(|it| (it.level, it.effort.times()) == (1, 1)).unwrap();
    assert_abs_diff_eq!(listed.strength, 0.60 + 0.30 + 0.12 + 0.06, epsilon = 1e-12);
    assert_eq!(flames[0].effort.times(), 2);
}
