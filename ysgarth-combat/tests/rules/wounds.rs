//! What wounds do, in the moment and over time.

use proptest::prelude::*;
use serde_json::json;
use ysgarth_combat::{Area::*, *};
use ysgarth_core::*;

use crate::average;

const CON: u32 = 14;

fn excess() -> Rulings {
    Rulings { countdown: Countdown::ExcessDamage, ..Rulings::default() }
}

fn hurt(blows: &[(Area, u32)], rulings: Rulings) -> Body {
    let mut body = average();
    for &(area, damage) in blows {
        body.suffer(area, Hp(damage), CON, &rulings, &mut ());
    }
    body
}

/// Each change in the next 200 rounds, with the rounds that had gone before the one that it ends.
fn future(body: &Body) -> Vec<(u32, Change)> {
    let mut wounds = body.wounds.clone();
    (0..200).filter_map(|round| Some((round, wounds.pass_rounds(1)?))).collect()
}

#[test]
fn damage_adds_up_by_area_and_not_over_the_body() {
    let mut body = average();
    let mut suffer = |damage| body.suffer(LeftArm, Hp(damage), CON, &Rulings::default(), &mut ());
    assert_eq!(
        [12, 1, 0, 13, 13, 1].map(&mut suffer),
        [
            None,
            Some(Wound::Incapacitated),
            None,
            Some(Wound::Broken),
            Some(Wound::Severed),
            Some(Wound::Severed)
        ]
    );
    assert_eq!((body.wounds.damage[LeftArm], &body.wounds.severed[..]), (Hp(40), &[LeftArm][..]));

    let grazed = hurt(&Area::ALL.map(|area| (area, 9)), Rulings::default());
    assert!(grazed.wounds.is_conscious() && !grazed.wounds.needs_treatment());
    assert_eq!(Area::ALL.map(|area| grazed.wound(area)), [None; 11]);
}

#[test]
fn unconsciousness_lasts_as_many_rounds_as_the_damage() {
    let body = hurt(&[(Head, 12)], Rulings::default());
    assert!(!body.wounds.is_conscious() && !body.wounds.needs_treatment());
    assert_eq!(future(&body), [(12, Change::Woke)]);
    assert_eq!(future(&hurt(&[(Chest, 30), (Head, 12)], excess())), [(30, Change::Woke)]);
}

#[test]
fn as_printed_every_countdown_is_zero_for_a_legal_human() {
    for rounding in Rounding::ALL {
        let rulings = Rulings { rounding, ..Rulings::default() };
        for (con, size) in (1..=24).flat_map(|con| (6..=19).map(move |size| (con, size))) {
            let mut body = Body::new(health_points(con, size, &mut ()), rounding);
            body.suffer(LeftHand, body.area_hp()[LeftHand] * 3, con, &rulings, &mut ());
            body.suffer(Head, body.area_hp()[Head] * 2, con, &rulings, &mut ());
            assert_eq!((body.wounds.faints_in, body.wounds.dies_in), (Some(0), Some(0)));
        }
    }
}

#[test]
fn a_dying_body_is_unconscious_and_dies_unless_treated() {
    assert_eq!(future(&hurt(&[(Head, 25)], Rulings::default())), [(0, Change::Died)]);
    let mut body = hurt(&[(Head, 25)], excess());
    assert!(!body.wounds.is_conscious() && body.wounds.needs_treatment());
    assert_eq!(future(&body), [(CON - 5, Change::Died)]);

    body.wounds.treat();
    assert_eq!(future(&body), [(25, Change::Woke)]);
    body.suffer(Head, Hp(1), CON, &excess(), &mut ());
    assert_eq!(future(&body), [(CON - 6, Change::Died)]);
}

#[test]
fn the_shorter_of_two_countdowns_runs() {
    for blows in [[(Head, 25), (Chest, 52)], [(Chest, 52), (Head, 25)]] {
        assert_eq!(hurt(&blows, excess()).wounds.dies_in, Some(CON - 5));
    }
}

#[test]
fn a_severed_part_brings_a_faint_unless_treated() {
    let mut body = hurt(&[(LeftHand, 34)], excess());
    assert!(body.wounds.is_conscious() && body.wounds.needs_treatment());
    assert_eq!(future(&body), [(CON - 4, Change::Fainted), (CON - 4 + 34, Change::Woke)]);
    body.wounds.treat();
    assert_eq!(future(&body), []);
}

#[test]
fn the_dead_neither_wake_nor_heal() {
    let mut body = hurt(&[(LeftHand, 30), (Head, 25), (Head, 5), (Chest, 50)], excess());
    assert!(body.wounds.dead && !body.wounds.is_conscious() && !body.wounds.needs_treatment());
    assert_eq!((body.wounds.wakes_in, future(&body)), (None, vec![]));
    body.heal(100, Healing::BodyHp);
    assert_eq!(body.wounds.damage[Chest], Hp(50));
}

#[test]
fn healing_takes_damage_over_hp_days() {
    for (ruling, days, left) in [(Healing::BodyHp, 2, 1), (Healing::AreaHp, 3, 17)] {
        let mut body = hurt(&[(LeftLeg, 51)], Rulings::default());
        assert_eq!(body.days_to_heal(LeftLeg, ruling, &mut ()), days);
        body.heal(days - 1, ruling);
        assert_eq!(body.wounds.damage[LeftLeg], Hp(left));
        body.heal(1, ruling);
        assert_eq!(body.days_to_heal(LeftLeg, ruling, &mut ()), 0);
        assert_eq!(body.wound(LeftLeg), Some(Wound::Severed), "it does not grow back");
    }
}

#[test]
fn each_limb_is_gated_by_its_own_areas() {
    let gated = |limb: Limb, hand| {
        let gates = |area: &Area| {
            limb.usable(&hurt(&[(*area, 17)], excess()), hand, 14, &mut ()) != LimbUse::Free
        };
        Area::ALL.into_iter().filter(gates).collect::<Vec<_>>()
    };
    assert_eq!(gated(Limb::WeaponArm, Hand::default()), [RightArm, RightHand]);
    assert_eq!(gated(Limb::ShieldArm, Hand::Left), [RightArm, RightHand]);
    assert_eq!(gated(Limb::WeaponArm, Hand::Left), [LeftArm, LeftHand]);
    assert_eq!(gated(Limb::ShieldArm, Hand::Right), [LeftArm, LeftHand]);
    assert_eq!(gated(Limb::Legs, Hand::Right), [LeftLeg, RightLeg, LeftFoot, RightFoot]);
    assert_eq!(gated(Limb::Head, Hand::Right), []);
}

#[test]
fn an_incapacitated_limb_needs_a_roll_and_a_broken_one_is_lost() {
    let arm = |blows: &[_], wil| {
        Limb::WeaponArm.usable(&hurt(blows, excess()), Hand::Right, wil, &mut ())
    };
    assert_eq!(arm(&[(RightArm, 12)], 14), LimbUse::Free);
    assert_eq!(arm(&[(RightArm, 15), (RightHand, 11)], 14), LimbUse::Roll(Rating(42 - 15)));
    assert_eq!(arm(&[(RightArm, 15), (RightHand, 19)], 14), LimbUse::Roll(Rating(42 - 19)));
    assert_eq!(arm(&[(RightArm, 15)], 5), LimbUse::Lost);
    assert_eq!(arm(&[(RightArm, 15), (RightHand, 20)], 24), LimbUse::Lost);

    let hindered = LimbUse::Roll(Rating(27));
    let tries = [
        (hindered, &[27][..], true),
        (hindered, &[28], false),
        (LimbUse::Free, &[], true),
        (LimbUse::Lost, &[], false),
    ];
    for (limb, faces, works) in tries {
        let mut tape = Tape::new(faces);
        assert_eq!((limb.roll(&mut tape, &mut ()), tape.finish()), (Ok(works), Ok(())));
    }
}

#[test]
fn a_wound_explains_every_number() {
    let (mut body, why) = (hurt(&[(RightArm, 15)], excess()), &mut Vec::new());
    weapon_damage(13, 13, 6, Rounding::Up, why);
    Head.hp(body.hp(), Rounding::Up, why);
    body.suffer(Head, Hp(25), CON, &excess(), why);
    Limb::WeaponArm.usable(&body, Hand::Right, 14, why);
    body.days_to_heal(Head, Healing::AreaHp, why);
    assert_eq!(
        why.iter().map(Step::to_string).collect::<Vec<_>>(),
        [
            "(STR 13 + SIZ 13)/6 = 5",
            "50 HP/5 = 10",
            "25 on head of 10 HP: dying",
            "CON 14 - 5 = 9 rounds",
            "WIL 14 x 3 - 15 = 27",
            "25/10 HP = 3 days",
        ]
    );
}

#[test]
fn extreme_spans_of_time_do_not_overflow() {
    let mut body = Body::new(Hp(0), Rounding::Down);
    body.suffer(LeftArm, Hp(u32::MAX), u32::MAX, &excess(), &mut Vec::new());
    assert_eq!(body.wounds.pass_rounds(u32::MAX), Some(Change::Fainted));
    assert_eq!(body.wounds.pass_rounds(u32::MAX), Some(Change::Woke));
    assert_eq!(body.days_to_heal(LeftArm, Healing::BodyHp, &mut ()), u32::MAX);
    body.heal(u32::MAX, Healing::BodyHp);
    assert_eq!(body.wounds.damage[LeftArm], Hp(0));
}

fn any_hurt() -> impl Strategy<Value = Body> {
    let blow = (prop::sample::select(&Area::ALL), 0..45_u32);
    prop::collection::vec(blow, 0..5).prop_map(|blows| hurt(&blows, excess()))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn many_rounds_at_once_equal_one_at_a_time(body in any_hurt(), rounds in 0..60_u32) {
        let (mut at_once, mut singly) = (body.wounds.clone(), body.wounds);
        at_once.pass_rounds(rounds);
        for _ in 0..rounds {
            singly.pass_rounds(1);
        }
        assert_eq!(at_once, singly);
    }

    #[test]
    fn wounds_round_trip(body in any_hurt()) {
        assert_eq!(serde_json::from_value::<Wounds>(json!(body.wounds)).unwrap(), body.wounds);
    }
}

#[test]
fn a_severed_leg_takes_only_its_foot_along() {
    let mut body = Body::new(Hp(50), Rounding::Up);
    body.wounds.severed.push(LeftLeg);
    let gone: Vec<_> = Area::ALL.into_iter().filter(|area| body.wound(*area).is_some()).collect();
    assert_eq!(gone, [LeftLeg, LeftFoot]);
}
