//! Scores, their budgets and bands, and what is derived from them.

use proptest::prelude::*;
use ysgarth_core::*;

fn scores(list: [u32; 12]) -> Characteristics {
    let [app, cha, zea, soc, int, jud, wil, tal, con, str, dex, agi] = list;
    Characteristics { app, cha, zea, soc, int, jud, wil, tal, con, str, dex, agi }
}

#[test]
fn groups_are_as_printed() {
    let printed = ["app cha zea soc", "int jud wil tal", "con str dex agi"];
    let scores = scores([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    for (group, members) in Group::ALL.into_iter().zip(printed) {
        assert_eq!(group.members().map(Characteristic::key).join(" "), members);
        assert_eq!(group.members().map(Characteristic::group), [group; 4]);
    }
    assert_eq!(Group::ALL.map(|group| scores.group_total(group)), [10, 26, 42]);
    assert_eq!(scores.total(), 78);
    assert_eq!(Characteristic::Soc.name(), "Social Standing");
}

#[test]
fn bands_are_as_printed() {
    let printed = [(1, 3), (4, 6), (7, 10), (11, 14), (15, 18), (19, 21), (22, 24)];
    for (band, (min, max)) in Band::ALL.into_iter().zip(printed) {
        assert_eq!(band.scores(), Limits { min, max });
        assert!((min..=max).all(|score| Band::of(score) == Some(band)));
    }
    assert_eq!([0, 25, u32::MAX].map(Band::of), [None; 3]);
}

#[test]
fn band_words_are_as_printed() {
    let row = |band: Band| Characteristic::ALL.map(|one| band.word(one)).join(",");
    let printed = [
        "Hideous,Repulsive,Antitheist,Slave,Mindless,Redeless,Vegetative,Powerless,Dying,Feeble,Spastic,Crippled",
        "Ugly,Hateful,Atheist,Serf,Idiotic,Foolish,Docile,Very Weak,Sickly,Puny,Palsied,Lame",
        "Unattractive,Annoying,Agnostic,Peasant,Slow Witted,Unwise,Weak,Weak,Unhealthy,Weak,Inept,Clumsy",
        "Plain,Innocuous,Indifferent,Commoner,Normal,Average,Average,Mediocre,Moderate,Unremarkable,Average,Average",
        "Attractive,Pleasant,Faithful,Bourgeois,Clever,Sound,Strong,Above Average,Healthy,Strong,Adept,Agile",
        "Beautiful,Charming,Zealous,Aristocrat,Insightful,Wise,Obstinate,Strong,Robust,Powerful,Dexterous,Speedy",
        "Breathtaking,Mesmerizing,Saintly,Royalty,Brilliant,Venerable,Steel Will,Overwhelming,Glowing,Herculean,Nimble,Blindingly Fast",
    ];
    assert_eq!(Band::ALL.map(row), printed);
}

#[test]
fn a_breach_names_the_limit_that_it_passes() {
    let lopsided = scores([0, 11, 12, 12, 25, 16, 16, 16, 13, 13, 13, 14]);
    assert_eq!(
        CharacteristicBudget::STANDARD.breaches(&lopsided),
        [
            Breach::Total { limit: 160, actual: 161 },
            Breach::Group { group: Group::Social, limit: 36, actual: 35 },
            Breach::Group { group: Group::Mental, limit: 72, actual: 73 },
            Breach::Single { characteristic: Characteristic::App, limit: 1, actual: 0 },
            Breach::Single { characteristic: Characteristic::Int, limit: 24, actual: 25 },
        ]
    );
    let at_every_limit = scores([1, 11, 12, 12, 24, 16, 16, 16, 13, 13, 13, 13]);
    assert_eq!(CharacteristicBudget::STANDARD.breaches(&at_every_limit), []);
}

#[test]
fn secondary_characteristics_explain_themselves() {
    let why = &mut Vec::new();
    let ap =
        action_points(&scores([1, 1, 1, 1, 14, 11, 1, 1, 1, 1, 16, 14]), 13, Rounding::Up, why);
    assert_eq!((ap, after_armor(ap, Ap(7), why)), (Ap(30), Ap(23)));
    assert_eq!((health_points(14, 12, why), fatigue_points(12, 14, why)), (Hp(50), Fp(50)));
    assert_eq!((mage_mana(12, why), priest_mana(13, why)), (Mp(120), Mp(39)));
    assert_eq!(combat_fatigue(Ap(89), why), (Fp(2), Ap(29)));
    assert_eq!(
        why.iter().map(Step::to_string).collect::<Vec<_>>(),
        [
            "(INT 14 + JUD 11)/2 + DEX 16 + AGI 14 - SIZ 13 = 30",
            "30 AP - armor 7 = 23",
            "10 + 2 x CON 14 + SIZ 12 = 50",
            "3 x CON 12 + WIL 14 = 50",
            "TAL 12 x 10 = 120",
            "ZEA 13 x 3 = 39",
            "89 AP / 30 = 2 FP, carrying 29",
        ]
    );
}

#[test]
fn size_runs_from_half_to_one_and_a_half_times_normal() {
    for normal in 1..40 {
        for size in 0..70 {
            let legal = 2 * size >= normal && 2 * size <= 3 * normal;
            assert_eq!(size_limits(normal).contains(size), legal, "{size} of {normal}");
        }
    }
}

#[test]
fn rounding_agrees_with_floats() {
    for dividend in 0..60_u32 {
        for divisor in 1..13_u32 {
            let exact = f64::from(dividend) / f64::from(divisor);
            assert_eq!(
                Rounding::ALL.map(|rounding| rounding.divide(dividend.into(), divisor.into())),
                [exact.ceil(), exact.round(), exact.floor()].map(|whole| whole as u32)
            );
        }
    }
}

#[test]
fn extreme_numbers_stop_at_the_ends() {
    let (max, huge, why) = (u32::MAX, Characteristics::all(u32::MAX), &mut Vec::new());
    assert_eq!(huge.total(), max);
    assert_eq!(CharacteristicBudget::STANDARD.breaches(&huge).len(), 1 + 3 + 12);
    assert_eq!(action_points(&huge, 0, Rounding::Up, why), Ap(max));
    assert_eq!(action_points(&Characteristics::all(1), max, Rounding::Up, why), Ap(0));
    assert_eq!((health_points(max, max, why), fatigue_points(max, max, why)), (Hp(max), Fp(max)));
    assert_eq!((mage_mana(max, why), priest_mana(max, why)), (Mp(max), Mp(max)));
    assert_eq!(size_limits(max).max, max);
    assert_eq!([i64::MIN, 7, i64::MAX].map(Hp::clamped), [Hp(0), Hp(7), Hp(max)]);
    for rounding in Rounding::ALL {
        assert_eq!((rounding.divide(u64::MAX, 1), rounding.divide(7, 0)), (max, 7));
        assert_eq!(rounding.divide(u64::MAX, u64::MAX), 1);
    }
}

/// Scores that start at a legal total and trade points, so that most sit near a limit.
fn near_legal() -> impl Strategy<Value = [u32; 12]> {
    let trades = prop::collection::vec((0..12_usize, 0..12_usize, 0..13_u32), 0..9);
    (prop::sample::select(&[7, 17, 17, 17, 16, 18]), trades).prop_map(|(first, trades)| {
        let mut list = [13; 12];
        list[0] = first;
        for (from, to, points) in trades {
            let points = points.min(list[from]);
            list[from] -= points;
            list[to] += points;
        }
        list
    })
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn scores_are_accepted_exactly_when_every_limit_holds(list in near_legal()) {
        let within = list.iter().all(|score| (1..=24).contains(score))
            && list.chunks(4).all(|group| (36..=72).contains(&group.iter().sum::<u32>()));
        let accepts = |budget: CharacteristicBudget| budget.breaches(&scores(list)).is_empty();
        let total: u32 = list.iter().sum();
        assert_eq!(accepts(CharacteristicBudget::STANDARD), within && total == 160);
        assert_eq!(accepts(CharacteristicBudget::QUICK), within && total == 150);
    }

    #[test]
    fn action_points_follow_the_formula(list in near_legal(), size in 0..70_u32) {
        let it = scores(list);
        let exact = f64::from(it.int + it.jud) / 2.0 + f64::from(it.dex + it.agi) - f64::from(size);
        assert_eq!(
            Rounding::ALL.map(|rounding| action_points(&it, size, rounding, &mut ())),
            [exact.ceil(), exact.ceil(), exact.floor()].map(|ap| Ap(ap.max(0.0) as u32))
        );
    }

    #[test]
    fn units_never_wrap(a: u32, b: u32, times in 0..4_u32) {
        let clamped = |wide: i64| Hp(wide.clamp(0, u32::MAX.into()) as u32);
        let (mut sum, mut rest) = (Hp(a), Hp(a));
        sum += Hp(b);
        rest -= Hp(b);
        let [wide_a, wide_b, wide_times] = [a, b, times].map(i64::from);
        assert_eq!(
            [sum, rest, Hp(a) * times],
            [wide_a + wide_b, wide_a - wide_b, wide_a * wide_times].map(clamped)
        );
    }

    #[test]
    fn scores_round_trip(list in near_legal()) {
        let json = serde_json::to_string(&scores(list)).unwrap();
        assert_eq!(serde_json::from_str::<Characteristics>(&json).unwrap(), scores(list));
    }
}

#[test]
fn each_score_is_read_once_by_its_key_or_its_name() {
    let read = |last: &str| {
        let text = r#"{ "app": 1, "Charisma": 2, "zea": 3, "Social Standing": 4, "int": 5, "jud": 6,
            "wil": 7, "tal": 8, "con": 9, "str": 10, "dex": 11"#;
        serde_json::from_str::<Characteristics>(&format!("{text}{last} }}"))
            .map_err(|it| it.to_string())
    };
    let scores = read(r#", "Agility": 12"#).unwrap();
    assert!(Characteristic::ALL.iter().map(|one| scores[*one]).eq(1..=12));
    assert_eq!(serde_json::json!(scores)["soc"], 4);

    for (last, refusal) in [
        ("", "missing field `agi`"),
        (r#", "Strength": 12"#, "duplicate field `str`"),
        (r#", "luck": 12"#, "unknown field `luck`"),
    ] {
        assert!(read(last).unwrap_err().starts_with(refusal), "{refusal}");
    }
    let refusal = serde_json::from_str::<Characteristics>("13").unwrap_err().to_string();
    assert!(refusal.contains("twelve characteristics"), "{refusal}");
}
