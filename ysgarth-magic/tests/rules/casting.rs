//! A spell's rating and costs, and mana.

use proptest::prelude::*;
use ysgarth_core::*;
use ysgarth_magic::*;

const CREATE_MIST: Spell = Spell::new(12, Mp(12), Ap(156));

fn told(casting: Casting<'_>) -> Vec<String> {
    let mut why = Vec::new();
    casting.prepare(Mp(100), &Rulings::default(), &mut why).unwrap();
    why.iter().map(Step::to_string).collect()
}

#[test]
fn a_cast_explains_only_what_changed_it() {
    let spell = CREATE_MIST;
    let listed = Casting::new(&spell, Rating(40), 10);
    assert_eq!(
        told(listed),
        [
            "12 MP x Casting Level 1 = 12",
            "156 AP/30 = 6 FP",
            "casting 40 x 10 levels / (Difficulty 12 x Casting Level 1) = 34",
        ]
    );
    let (effort, mp_adjustment, ap_adjustment) = (Effort::ALL[1], -4, 4);
    assert_eq!(
        told(Casting { level: 2, effort, modifier: 3, mp_adjustment, ap_adjustment, ..listed }),
        [
            "12 MP x Casting Level 2 = 24",
            "MP adjusted by -4 = 20",
            "156 AP adjusted by 4 = 160",
            "160 AP x 3 for effort = 480",
            "480 AP/30 = 16 FP",
            "casting 40 x 10 levels / (Difficulty 12 x Casting Level 2) = 17",
            "modifier +3 = 20",
            "effort x 2 = 40",
        ]
    );
}

#[test]
fn a_cast_is_refused_before_anything_is_paid() {
    let spell = CREATE_MIST;
    let refusal = |points, level, mana| {
        let casting = Casting { level, ..Casting::new(&spell, Rating(40), points) };
        casting.prepare(Mp(mana), &Rulings::default(), &mut ()).err()
    };
    assert_eq!(refusal(0, 1, 99), Some(CastError::NotLearned));
    for level in [0, 1001, u32::MAX] {
        assert_eq!(refusal(5, level, u32::MAX), Some(CastError::BadLevel { level, max: 1000 }));
    }
    let short = CastError::NotEnoughMana { needed: Mp(24), available: Mp(23) };
    assert_eq!((refusal(5, 2, 23), refusal(5, 2, 24)), (Some(short), None));
}

#[test]
fn mana_comes_back_by_the_day_or_by_the_hour_of_prayer() {
    let mut why = Vec::new();
    assert_eq!(mage_recovery(12, 3, &mut why), Mp(36));
    assert_eq!(priest_recovery(13, 4, &mut why), Mp(20));
    assert_eq!(narrate(&why), "TAL 12 x 3 days = 36 MP, ZEA 13/3 x 4 hours of prayer = 20 MP");
    assert_eq!(priest_recovery(12, 4, &mut ()), Mp(16));
}

#[test]
fn extreme_numbers_stop_at_the_ends() {
    let (max, why) = (u32::MAX, &mut Vec::new());
    let rulings = Rulings { spell_levels: SpellLevels::WithDiscipline, ..Rulings::default() };
    for (listed, by, paid) in [(max, i32::MAX, max), (0, i32::MIN, 1)] {
        let spell = Spell::new(listed, Mp(listed), Ap(listed));
        let casting = Casting {
            discipline_levels: max,
            level: Casting::MAX_LEVEL,
            modifier: by,
            mp_adjustment: by,
            ap_adjustment: by,
            ..Casting::new(&spell, Rating(max), max)
        };
        let cast = casting.prepare(Mp(max), &rulings, why).unwrap();
        assert_eq!((cast.mp(), cast.ap()), (Mp(paid), Ap(paid)));
        assert_eq!(cast.odds().chance(|it| it.steps == 999 + 3).to_string(), "19/20");
    }
    assert_eq!([mage_recovery(max, max, why), priest_recovery(max, max, why)], [Mp(max); 2]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn rating_and_costs_follow_the_rulings_explained_or_not(
        (difficulty, mp, ap) in (1..13_u32, 1..19_u32, 1..200_u32),
        (skill, points, discipline_levels, level) in (0..90_u32, 1..20_u32, 0..40_u32, 1..6_u32),
        (modifier, mp_adjustment, ap_adjustment) in (-30..30_i32, -20..5_i32, -40..20_i32),
        (effort, rounding, spell_levels) in (0..4_usize, 0..3_usize, 0..2_usize),
    ) {
        let levels = [points, points + discipline_levels][spell_levels];
        let exact = f64::from(skill * levels) / f64::from(difficulty * level);
        let rounded = [exact.ceil(), exact.round(), exact.floor()][rounding] as u32;
        let rating = rounded.saturating_add_signed(modifier) * [1, 2, 3, 4][effort];
        let mana = (mp * level).saturating_add_signed(mp_adjustment).max(1);
        let time = ap.saturating_add_signed(ap_adjustment).max(1) * [1, 3, 6, 10][effort];
        let fatigue = (f64::from(time) / 30.0).ceil() as u32;

        let rulings = Rulings {
            rounding: Rounding::ALL[rounding],
            spell_levels: SpellLevels::ALL[spell_levels],
            ..Rulings::default()
        };
        let casting = Casting {
            spell: &Spell::new(difficulty, Mp(mp), Ap(ap)),
            casting: Rating(skill),
            points,
            discipline_levels,
            level,
            effort: Effort::ALL[effort],
            modifier,
            mp_adjustment,
            ap_adjustment,
        };
        let cast = casting.prepare(Mp(mana), &rulings, &mut ()).unwrap();
        assert_eq!(
            (cast.rating(), cast.mp(), cast.ap(), cast.fp()),
            (Rating(rating), Mp(mana), Ap(time), Fp(fatigue))
        );
        assert_eq!(casting.prepare(Mp(mana), &rulings, &mut Vec::new()), Ok(cast));
    }

    #[test]
    fn a_higher_casting_level_never_raises_the_rating_or_lowers_the_cost(
        (difficulty, mp, ap) in (1..13_u32, 1..19_u32, 1..200_u32),
        (skill, points, level, mp_adjustment) in (0..90_u32, 1..20_u32, 1..20_u32, -30..5_i32),
        rounding in prop::sample::select(&Rounding::ALL),
    ) {
        let spell = Spell::new(difficulty, Mp(mp), Ap(ap));
        let [low, high] = [level, level + 1].map(|level| {
            Casting { level, mp_adjustment, ..Casting::new(&spell, Rating(skill), points) }
                .prepare(Mp(1000), &Rulings { rounding, ..Rulings::default() }, &mut ())
                .unwrap()
        });
        assert!(high.rating() <= low.rating() && high.mp() >= low.mp());
        assert_eq!((high.ap(), high.fp()), (low.ap(), low.fp()));
    }
}
