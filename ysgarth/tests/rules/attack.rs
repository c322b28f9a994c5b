use std::collections::BTreeMap;

use ysgarth::{
    Action, Area, AttackRequest, Character, Degree, Effort, Seeded, Tape, Wound, combat::WeaponUse,
    data::Worn,
};

use crate::{average, places, rolled, sheet, swordsman};

fn sword(aim: Area) -> AttackRequest {
    AttackRequest::new("broadsword", aim)
}

fn parried(aim: Area) -> AttackRequest {
    AttackRequest { parry: Some("broadsword".into()), ..sword(aim) }
}

fn mailed() -> Character {
    Character { armor: Some(Worn::Whole("chainmail".into())), ..swordsman() }
}

#[test]
fn an_average_broadsword_incapacitates_an_average_arm() {
    let (attacker, defender) = (sheet(&swordsman()), sheet(&average(&[])));
    assert_eq!(defender.area_hp[Area::LeftArm].0, 13);
    let blow = rolled(attacker.attack(&defender, &sword(Area::LeftArm), &mut ()), &[30, 7, 3]);
    assert_eq!((blow.damage.0, blow.wound, blow.ap.0), (15, Some(Wound::Incapacitated), 10));
}

#[test]
fn wounds_begin_at_exactly_one_two_and_three_times_the_areas_hp() {
    let it = sheet(&swordsman());
    let wounds = [2, 3, 5, 6, 8, 9]
        .map(|low| rolled(it.attack(&it, &sword(Area::RightArm), &mut ()), &[30, 10, low]).wound);
    let [hurt, broken, severed] = [Wound::Incapacitated, Wound::Broken, Wound::Severed].map(Some);
    assert_eq!(wounds, [None, hurt, hurt, broken, broken, severed]);
}

#[test]
fn the_net_result_decides_whether_armor_counts() {
    let (attacker, defender) = (sheet(&swordsman()), sheet(&mailed()));
    let blow = |request, faces| rolled(attacker.attack(&defender, &request, &mut ()), faces);
    let (free, met) =
        (blow(sword(Area::Chest), &[11, 7, 3]), blow(parried(Area::Chest), &[11, 41, 7, 3]));
    assert_eq!((free.degree, free.damage.0), (Degree::Exceptional, 15));
    assert_eq!((met.degree, met.damage.0), (Degree::Superior, 10));
}

#[test]
fn the_dodge_is_rolled_before_the_parry_and_the_better_counts() {
    let it = sheet(&swordsman());
    let attack = it.attack(&it, &AttackRequest { dodge: true, ..parried(Area::Chest) }, &mut ());
    // 30 fails a dodge of 5, and is a Superior parry of 66.
    assert_eq!(rolled(attack.clone(), &[30, 30, 99, 7, 3]).degree, Degree::Superior);
    assert_eq!(rolled(attack, &[30, 99, 30]).area, None);
}

#[test]
fn each_effort_raises_its_own_number() {
    let [_, effort, damage_effort, parry_effort] = Effort::ALL;
    let request = AttackRequest { effort, damage_effort, parry_effort, ..parried(Area::Head) };
    let it = sheet(&swordsman());
    let attack = it.attack(&it, &request, &mut ());
    assert_eq!(attack.as_ref().unwrap().blow().parry.unwrap().0, 66 * 4);
    // Critical against (70 - 20) x 2, and a Superior parry.
    let blow = rolled(attack, &[10, 100, 2, 2]);
    assert_eq!((blow.degree, blow.damage.0, blow.ap.0), (Degree::Superior, 30, 10 * (3 + 6 - 1)));
}

#[test]
fn a_missile_meets_dodge_missile_and_only_a_shield_parries_it() {
    let it = sheet(&average(&[("dodge-defense", 20), ("dodge-defense/dodge-missile", 9)]));
    let bow = |parry: &str| {
        let request = AttackRequest::new("longbow", Area::Chest);
        it.attack(
            &it,
            &AttackRequest { dodge: true, parry: Some(parry.into()), ..request },
            &mut (),
        )
    };
    assert_eq!(bow("Round Shield").unwrap().blow().dodge.unwrap().0, 29);
    assert_eq!(places(&bow("dagger").unwrap_err()), [("needs-shield", "parry")]);
}

#[test]
fn a_marginal_blow_must_move_to_an_adjacent_area() {
    let it = sheet(&swordsman());
    let placed = |place| it.attack(&it, &AttackRequest { place, ..sword(Area::Chest) }, &mut ());
    // Left to itself, the defender gives up the area with the most HP.
    assert_eq!(rolled(placed(None), &[60, 1, 1]).area, Some(Area::Abdomen));
    assert_eq!(rolled(placed(Some(Area::Head)), &[60, 1, 1]).area, Some(Area::Head));
    assert_eq!(rolled(placed(Some(Area::Head)), &[30, 1, 1]).area, Some(Area::Chest));
    let kept = placed(Some(Area::Chest)).unwrap().roll(&mut Tape::new(&[60, 1, 1]), &mut ());
    assert_eq!(places(&kept.unwrap_err()), [("bad-placement", "place")]);
    assert_eq!(places(&placed(Some(Area::LeftFoot)).unwrap_err()), [("bad-placement", "place")]);
}

#[test]
fn a_disarm_has_a_degree_but_no_aim_or_damage() {
    let it = sheet(&swordsman());
    let with = |purpose| AttackRequest { purpose: Some(purpose), ..sword(Area::Head) };
    let blow = rolled(it.attack(&it, &with(WeaponUse::Disarm), &mut ()), &[30]);
    assert_eq!((blow.degree, blow.area, blow.damage.0, blow.ap.0), (Degree::Superior, None, 0, 10));
    for (request, code) in [
        (with(WeaponUse::Entangle), "no-such-use"),
        (with(WeaponUse::Parry), "not-an-attack"),
        (AttackRequest::new("buckler", Area::Head), "no-such-use"),
    ] {
        assert_eq!(it.attack(&it, &request, &mut ()).unwrap_err().code(), code);
    }
}

#[test]
fn the_odds_equal_rolling_every_face() {
    let attack = sheet(&swordsman()).attack(&sheet(&mailed()), &sword(Area::Head), &mut ());
    let mut counts = BTreeMap::new();
    for at in 0..10_000_u32 {
        let faces = [at / 100, at / 10 % 10, at % 10].map(|face| face as u8 + 1);
        *counts.entry(rolled(attack.clone(), &faces)).or_insert(0) += 1;
    }
    let odds = attack.unwrap().odds().unwrap();
    let ways = odds.iter().map(|(it, chance)| (*it, chance.fraction()));
    let ways: BTreeMap<_, _> = ways.map(|(it, (ways, of))| (it, ways * 10_000 / of)).collect();
    assert_eq!(ways, counts);
}

#[test]
fn explaining_a_blow_does_not_change_it() {
    let it = sheet(&mailed());
    let (request, mut why) = (AttackRequest { dodge: true, ..parried(Area::LeftLeg) }, Vec::new());
    let plain = it.attack(&it, &request, &mut ()).unwrap();
    let explained = it.attack(&it, &request, &mut why).unwrap();
    for seed in 0..500 {
        let report = explained.report(&mut Seeded::new(seed), why.clone()).unwrap();
        assert_eq!(plain.roll(&mut Seeded::new(seed), &mut ()), Ok(report.outcome));
    }
}
