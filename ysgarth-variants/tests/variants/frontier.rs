//! The frontier game's stats, skills, combat and magic.

use proptest::prelude::*;
use ysgarth_core::{Coded, Hp, Odds, Rating, Seeded, Tape};
use ysgarth_variants::frontier::*;

fn settler(stats: Stats) -> Character {
    Character::new("Settler", Background::Settler, 20, stats)
}

fn ways(stat: Stat) -> Vec<(u8, u64)> {
    let of_216 = |(ways, total): (u64, u64)| ways * 216 / total;
    stat.odds().iter().map(|(score, chance)| (*score, of_216(chance.fraction()))).collect()
}

#[test]
fn a_stat_has_its_exact_distribution() {
    // The coefficients of (x² + x³ + x⁴ + x⁵ + 2x⁶)³, and of plain 3d6.
    let lucky = [1, 3, 6, 10, 18, 24, 28, 30, 33, 25, 18, 12, 8];
    let straight = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
    for stat in &Stat::ALL[..7] {
        assert_eq!(ways(*stat), (6..).zip(lucky).collect::<Vec<_>>());
    }
    for stat in [Stat::Size, Stat::Build] {
        assert_eq!(ways(stat), (3..).zip(straight).collect::<Vec<_>>());
    }
}

#[test]
fn the_multipliers_are_as_printed_and_never_fall() {
    let percent = |training| Training::new(training).percent(10, &mut ()).0;
    assert_eq!([1, 2, 3, 4, 5, 6].map(percent), [25, 40, 50, 58, 65, 70]);
    assert_eq!([0, 7, 8, 9, 10, 15, 255].map(percent), [25, 75, 79, 83, 86, 100, 200]);
    assert!((1..=255).map(percent).is_sorted());
    assert_eq!(Training::new(6).percent(-1, &mut ()), Rating(0));
}

#[test]
fn levels_step_after_each_multiple_of_four() {
    let scores = [3, 4, 5, 8, 9, 12, 13, 16, 17, 20, 21];
    assert_eq!(scores.map(level), [-2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3]);
    assert_eq!(scores.map(lesser_level), [-1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 2]);
}

#[test]
fn each_starting_level_reads_its_own_stats() {
    // L is 2 for dex, 7 for wis, -2 for size, 12 for str and 22 for cha.
    let stats = Stats { dex: 20, wis: 40, size: 4, str: 60, cha: 100, ..Stats::all(12) };
    let load = Load { arm_enc: 1, ..Load::suit(Armour::Plate) };
    let levels = Aptitude::ALL.map(|aptitude| aptitude.starting_level(&stats, load, &mut ()));
    assert_eq!(levels, [2 + 7 - 3, 2 - 3, 2 - 5, 7 + 2 + 2, 7 + 2 - 11, 7, 7, 22 + 6]);
    assert_eq!(stats.defence(3, &mut ()), 30);
}

#[test]
fn con_counts_outside_9_to_12() {
    let hp = |con| Stats { con, ..Stats::all(10) }.hit_points(&mut ()).0;
    assert_eq!([8, 9, 12, 13].map(hp), [19, 20, 20, 21]);
}

#[test]
fn ages_change_band_at_the_printed_years() {
    use AgeBand::*;
    let bands = [15, 16, 17, 18, 25, 26, 30, 31].map(AgeBand::of);
    assert_eq!(bands, [Unskilled, Young, Young, Preferred, Preferred, Mature, Mature, Tailored]);
}

#[test]
fn the_sample_weapons_have_their_new_speeds() {
    let weapons = [Weapon::GREATSWORD, Weapon::BATTLEAXE, Weapon::DAGGER];
    assert_eq!(weapons.map(|it| (it.damage, it.speed)), [(5, 4), (1, 2), (0, 1)]);
    assert_eq!([0, 5, 7, 11].map(|old| Weapon::from_homefall(0, old)), [None; 4]);
}

#[test]
fn the_earlier_colour_is_the_tens() {
    use Colour::*;
    for pair in [White, Purple, Blue, Red, Pink, Black].windows(2) {
        assert_eq!(read_percentile([(pair[0], 1), (pair[1], 2)]), Ok(12));
        assert_eq!(read_percentile([(pair[1], 1), (pair[0], 10)]), Ok(1));
    }
    assert_eq!(read_percentile([(Red, 1), (Red, 2)]), Err(Error::SameColour { colour: Red }));
    assert_eq!(read_percentile([(Red, 11), (Blue, 2)]), Err(Error::BadDigit { digit: 11 }));
}

#[test]
fn a_level_is_gained_only_within_the_callers_chance() {
    let mut settler = settler(Stats::all(13));
    settler.learn("track", Aptitude::Perception).unwrap();
    let mut level = |faces| {
        let _ = settler.learn_from_success("track", Rating(25), &mut Tape::new(faces), &mut ());
        settler.skill("track").unwrap().level
    };
    assert_eq!([level(&[26]), level(&[]), level(&[25])], [1, 1, 2]);
}

#[test]
fn battlemagic_stops_at_wis_and_at_current_mcap() {
    let mut settler = settler(Stats { wis: 10, mcap: 12, ..Stats::all(12) });
    for (spell, points) in [("six", 6), ("four", 4), ("one", 1)] {
        settler.learn_battlemagic(spell, points).unwrap();
    }
    assert_eq!(settler.put_up_front(&["six", "four"], &mut ()), Ok(10));
    let before = settler.clone();
    let over = settler.put_up_front(&["six", "four", "one"], &mut ());
    assert_eq!(over, Err(Error::OverWisdom { points: 11, wis: 10 }));
    assert_eq!(settler.cast_battlemagic("one").unwrap_err().code(), "not-up-front");
    assert_eq!(settler.put_up_front(&["two"], &mut ()).unwrap_err().code(), "unknown-spell");
    assert_eq!(settler, before);

    assert_eq!(settler.put_up_front(&["six", "one"], &mut ()), Ok(4 + 1));
    assert_eq!([(); 2].map(|()| settler.cast_battlemagic("six")), [Ok(()), Ok(())]);
    assert_eq!(settler.cast_battlemagic("one"), Err(Error::NotEnoughMcap { needed: 1, left: 0 }));
    settler.regain_mcap(200);
    assert_eq!(settler.current_mcap(), 12);
}

#[test]
fn armour_reaches_every_number_of_a_fighter() {
    let mut soldier = Character { load: Load::suit(Armour::Chain), ..settler(Stats::all(13)) };
    soldier.skills.insert("axe/attack".into(), Skill::new(Aptitude::Attack, 12, 3));
    let weapon = Weapon::BATTLEAXE;
    let (attack, parry, protection) = (Rating(50), Rating(0), Hp(5));
    let expected = Fighter { attack, parry, defence: 0, str: 13, weapon, protection, hp: Hp(27) };
    assert_eq!(soldier.fighter("axe", weapon), Ok(expected));
    assert!(soldier.fighter("sword", weapon).is_err());
}

#[test]
fn initiative_orders_the_blows_and_a_tie_lands_both() {
    let (attack, parry, protection, weapon) = (Rating(100), Rating(0), Hp(0), Weapon::DAGGER);
    let quick = Fighter { attack, parry, defence: 0, str: 10, weapon, protection, hp: Hp(1) };
    let slow = Fighter { weapon: Weapon::GREATSWORD, ..quick };
    let odds = quick.exchange_odds(&slow);
    // Three points ahead, 17 of the 400 pairs tie and 1 + 2 + ... + 16 lose.
    let chance = |hp: [u32; 2]| odds.chance(|it| it.hp == hp.map(Hp)).fraction();
    assert_eq!([[1, 0], [0, 0], [0, 1]].map(chance), [(247, 400), (17, 400), (17, 50)]);
}

prop_compose! {
    fn fighter()(attack: u32, parry in 0..120u32, defence: i16, str: u8, damage: i8, speed: u8, protection: u32, hp: u32) -> Fighter {
        let weapon = Weapon { damage, speed };
        Fighter { attack: Rating(attack), parry: Rating(parry), defence, str, weapon, protection: Hp(protection), hp: Hp(hp) }
    }
}

proptest! {
    #![proptest_config(crate::config())]

    #[test]
    fn a_blows_mean_damage_matches_a_formula(
        base in fighter(), attack in 0..130i32, defence in -20..30i16, protection in 0..20u8,
    ) {
        let ours = Fighter { attack: Rating(attack as u32), ..base };
        let foe = Fighter { defence, protection: Hp(protection.into()), ..base };
        let odds = Odds::of(|dice| ours.strike(&foe, dice, &mut ()))?;
        let lands = (attack - i32::from(defence)).clamp(0, 100) * (100 - foe.parry.0.min(100) as i32);
        let bonus = i32::from(base.weapon.damage) + (i32::from(base.str) + 1) / 2 - i32::from(protection);
        let sum: i32 = (1..=6).map(|face| (bonus + face).max(0)).sum();
        prop_assert!((odds.mean(|blow| blow.damage().0) - f64::from(lands * sum) / 6e4).abs() < 1e-9);
    }

    #[test]
    fn explaining_an_exchange_changes_nothing(ours in fighter(), foe in fighter(), seed: u64) {
        let mut why = Vec::new();
        let Ok(exchange) = ours.exchange(&foe, &mut Seeded::new(seed), &mut why);
        prop_assert_eq!(Ok(exchange), ours.exchange(&foe, &mut Seeded::new(seed), &mut ()));
        prop_assert!(exchange.hp[0] <= ours.hp && exchange.hp[1] <= foe.hp);
        crate::assert_worded(&why);
    }

    #[test]
    fn a_refusal_changes_nothing(
        score in prop_oneof![15..20u8, any::<u8>()],
        level in prop_oneof![0..30, Just(i32::MIN), Just(i32::MAX)],
        training: u8,
        acts in prop::collection::vec((0..14u8, prop_oneof![0..8u8, any::<u8>()]), 0..30),
    ) {
        let mut hero = Character { stats: Stats::all(score), load: Load::suit(Armour::Plate), ..crate::callings::veteran(5) };
        hero.skills.insert("bow".into(), Skill::new(Aptitude::Missile, level, training));
        let mut why = Vec::new();
        for (act, points) in acts {
            let before = hero.clone();
            let done = match act {
                0 => hero.train("bow"),
                1 => hero.practise("bow"),
                2 => hero.become_agent().map(drop),
                3 => hero.become_reaper(&mut why).map(drop),
                4 => hero.become_shaman(&mut why).map(drop),
                5 => hero.become_wizard(Wizard::new(Suit::Cups), &mut why).map(drop),
                6 => hero.learn_battlemagic("mend", points),
                7 => hero.put_up_front(&["mend"], &mut why).map(drop),
                8 => hero.cast_battlemagic("mend"),
                9 => hero.buy_reaper_spell("harvest", points),
                10 => hero.cast_reaper_spell("harvest"),
                11 => hero.store_mcap(points),
                12 => hero.draw_mcap(points).map(drop),
                _ => hero.percent("bow", &mut why).map(drop),
            };
            prop_assert!(done.is_ok() || hero == before);
        }
        crate::assert_worded(&why);
    }
}
