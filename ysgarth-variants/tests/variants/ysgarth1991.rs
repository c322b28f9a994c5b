//! The 1991 rules. The post's own figures are held by the `leuctar` example's tests.

use proptest::prelude::*;
use ysgarth_core::{
    Ap, Characteristics, Coded, Fp, Group, Hp, Mp, Odds, Rating, Seeded, Tape, narrate,
};
use ysgarth_variants::ysgarth1991::*;

fn ball(extra: Increments, rating: u32) -> Cast {
    let spell = Spell { damage: Hp(10), missile: true, ..Spell::default() };
    let cast = spell.prepare(Rating(0), Plan { extra, ..Plan::default() }, &mut ()).unwrap();
    Cast { rating: Rating(rating), ..cast }
}

fn mage() -> Character {
    Character {
        characteristics: Characteristics::all(20),
        journeyman: true,
        skill_points: Pools { mental: 22, ..Pools::default() },
        skills: vec![Skill {
            stated: Some(Rating(25)),
            ..Skill::new("somatic", Group::Mental, 5, 2)
        }],
        spells: vec![Spell { key: "spark".into(), price: 12, levels: 1, ..Spell::default() }],
        ..Character::default()
    }
}

#[test]
fn grades_change_at_51_and_101() {
    let cast = ball(Increments::NONE, 30);
    let grade = |cast: Cast, face| cast.roll(&mut Tape::new(&[face]), &mut ()).unwrap().grade;
    let grades = [20, 21, 70, 71].map(|face| grade(cast, face));
    assert_eq!(grades, [Grade::Failure, Grade::Marginal, Grade::Marginal, Grade::Success]);
    let lenient = Cast { success_from: 93, ..cast };
    assert_eq!([62, 63].map(|face| grade(lenient, face)), [Grade::Marginal, Grade::Success]);
}

#[test]
fn the_d6_picks_a_loss_as_in_the_post() {
    use Aspect::*;
    let cast = ball(Increments { duration: 1, targets: 2, ..Increments::NONE }, 30);
    let lost = |face| cast.roll(&mut Tape::new(&[27, face]), &mut ()).unwrap().lost.unwrap();
    assert_eq!([1, 2, 3, 4, 5, 6].map(lost), [Range, Range, Duration, Duration, Targets, Targets]);
}

#[test]
fn four_aspects_are_lost_evenly_and_spare_range_prevents_a_fizzle() {
    let odds = ball(Increments { range: 1, duration: 1, targets: 1, damage: 1 }, 30).odds();
    for aspect in Aspect::ALL {
        assert_eq!(odds.chance(|it| it.lost == Some(aspect)).fraction(), (1, 8));
    }
    assert_eq!(odds.chance(|it| it.fizzled).fraction(), (0, 1));
}

#[test]
fn only_a_missile_fizzles() {
    let cast = ball(Increments { damage: 2, ..Increments::NONE }, 30);
    let damage = |cast: Cast| {
        let odds = cast.odds().map(|it| it.damage.0);
        odds.iter().map(|(damage, chance)| (*damage, chance.fraction())).collect::<Vec<_>>()
    };
    // 20% fail, 50% are marginal and split in two, and 30% succeed.
    assert_eq!(damage(cast), [(0, (9, 20)), (20, (1, 4)), (30, (3, 10))]);
    assert_eq!(
        damage(Cast { missile: false, ..cast }),
        [(0, (1, 5)), (20, (1, 4)), (30, (11, 20))]
    );
}

#[test]
fn extra_ap_runs_from_the_cost_to_three_times_it() {
    let rating = |ap| with_ap(Rating(24), Ap(24), Ap(ap), &mut ()).ok().map(|rating| rating.0);
    assert_eq!([23, 24, 36, 72, 73].map(rating), [None, Some(24), Some(30), Some(48), None]);
}

#[test]
fn spell_ap_serves_only_spells() {
    let mut round = Round { ap: Ap(69), spell_ap: Ap(54) };
    assert_eq!(round.spend_on_spell(Ap(55)), Ap(0));
    assert_eq!(round.spend(Ap(69)), Err(Error::NotEnoughAp { needed: Ap(69), left: Ap(68) }));
    assert_eq!((round.spend(Ap(68)), round.left()), (Ok(()), Ap(0)));
}

#[test]
fn mana_is_spent_to_the_last_point_and_regained_to_the_full() {
    let sheet = mage().sheet(&mut ()).unwrap();
    let mut left = sheet.reserves();
    assert!(left.pay(Cost { ap: Ap(0), mp: Mp(201), fp: Fp(1) }).is_err());
    assert_eq!(left, sheet.reserves());
    left.pay(Cost { ap: Ap(0), mp: Mp(200), fp: Fp(5) }).unwrap();
    left.regain(&sheet, 3);
    assert_eq!(left, Reserves { mp: Mp(30), fp: Fp(75) });
    left.regain(&sheet, 18);
    assert_eq!(left.mp, Mp(200));
}

#[test]
fn findings_begin_one_past_each_limit() {
    let mut mage = mage();
    assert_eq!(mage.findings(), []);
    mage.spells[0].price = 13;
    let overspent = Finding::Overspent { pool: Group::Mental, limit: 22, actual: 23 };
    let beyond = Finding::BeyondJourneyman { spell: "spark".into(), limit: 12, actual: 13 };
    assert_eq!(mage.findings(), [overspent.clone(), beyond]);
    assert_eq!(Character { journeyman: false, ..mage }.findings(), [overspent]);
}

#[test]
fn a_sheet_may_state_the_fitted_values() {
    let stated = Stated { hp: Some(Hp(55)), dc: Some(1), wp: Some(2) };
    let mut why = Vec::new();
    let sheet = Character { stated, ..mage() }.sheet(&mut why).unwrap();
    assert_eq!((sheet.hp, sheet.dc, sheet.wp), (Hp(55), 1, 2));
    assert!(narrate(&why).contains("the sheet states 55"));
}

#[test]
fn every_fault_is_listed() {
    let mut mage = Character { size: 1001, ..mage() };
    mage.skills = vec![Skill { base: Some(5), ..Skill::new("spark", Group::Social, 1, 1) }];
    let codes: Vec<_> = mage.sheet(&mut ()).unwrap_err().0.iter().map(Coded::code).collect();
    assert_eq!(codes, ["too-high", "repeated", "half-rated", "no-casting-skill"]);
    assert_eq!(
        mage.prepare("flood", Plan::default(), &mut ()).unwrap_err().code(),
        "unknown-spell"
    );
}

fn wide() -> impl Strategy<Value = u32> {
    prop_oneof![0..200u32, any::<u32>(), Just(u32::MAX)]
}

proptest! {
    #![proptest_config(crate::config())]

    #[test]
    fn extra_ap_follows_the_formula(rating in 0..500u32, cost in 1..200u32, share in 0..=200u32) {
        let ap = cost + cost * share / 100;
        let expected = (rating * (cost + ap)).div_ceil(2 * cost);
        prop_assert_eq!(with_ap(Rating(rating), Ap(cost), Ap(ap), &mut ()), Ok(Rating(expected)));
    }

    #[test]
    fn an_attacks_odds_match_nested_loops(rating in 0..80u32, defense in 0..80u32, maximum in 0..40u32, magic: bool) {
        let table = HitTable::new(vec![
            HitRow { from: 51, to: 120, area: Some("chest".into()) },
            HitRow { from: -20, to: 50, area: None },
        ]).unwrap();
        let harm = if magic { Harm::Magic } else { Harm::Weapon };
        let attack = Attack { rating: Rating(rating), defense: Rating(defense), maximum: Hp(maximum), harm };
        let hits = (1..=100).filter(|roll| (51 + defense..=120 + defense).contains(&(roll + rating))).count();
        let kept = (1..=10u32).flat_map(|a| (1..=10).map(move |b| if magic { a.max(b) } else { a.min(b) }));
        let sum: u32 = kept.map(|die| (maximum * die).div_ceil(10)).sum();
        let odds: Odds<Blow> = attack.odds(&table);
        let mean = odds.mean(|blow| if let Blow::Hit { damage, .. } = blow { damage.0 } else { 0 });
        prop_assert!((mean - hits as f64 * f64::from(sum) / 1e4).abs() < 1e-9);
    }

    #[test]
    fn no_number_overflows_and_explaining_changes_nothing(
        [a, b, c, d] in [wide(), wide(), wide(), wide()], [range, duration, targets, damage] in any::<[u8; 4]>(), seed: u64,
    ) {
        let mut mage = mage();
        mage.skills[0] = Skill { contributed: a, facility: Some(b), base: Some(c), ..Skill::new("somatic", Group::Mental, c, d) };
        mage.spells[0] = Spell { price: a, levels: b, mp: Mp(c), ap: Ap(d), damage: Hp(a), ..mage.spells[0].clone() };
        let mut why = Vec::new();
        prop_assert_eq!(mage.sheet(&mut why), mage.sheet(&mut ()));
        prop_assert_eq!(action_points(&Characteristics::all(a), a, &mut why), Ap(a) * 4);

        let extra = Increments { range, duration, targets, damage };
        let cast = mage.prepare("spark", Plan { extra, ap: Some(Ap(d) * 3), aiming: Ap(b) }, &mut why)?;
        prop_assert_eq!(cast.roll(&mut Seeded::new(seed), &mut why), cast.roll(&mut Seeded::new(seed), &mut ()));
        let attack = Attack { rating: Rating(a), defense: Rating(b), maximum: Hp(c), harm: Harm::Magic };
        let Ok(_) = attack.roll(&HitTable::known_points(), &mut Seeded::new(seed), &mut why);
        let Ok(done) = Harm::Magic.roll(Hp(c), &mut Seeded::new(seed), &mut why);
        prop_assert!(done <= Hp(c));
        crate::assert_worded(&why);
    }
}
