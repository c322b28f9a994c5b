//! Ratings and ranks.

use proptest::{prelude::*, test_runner::Config};
use ysgarth_core::*;
use ysgarth_skills::*;

use crate::sample_tree;

struct Learner {
    tree: SkillTree,
    levels: Levels,
    scores: Characteristics,
    rounding: Rounding,
}

impl Learner {
    fn new<'a>(levels: impl IntoIterator<Item = (&'a str, u32)>) -> Self {
        Self {
            tree: sample_tree(),
            levels: levels.into_iter().map(|(key, levels)| (key.into(), levels)).collect(),
            scores: Characteristics::all(12),
            rounding: Rounding::Up,
        }
    }

    fn training(&self) -> Training<'_> {
        let Self { tree, levels, scores, rounding } = self;
        Training { tree, levels, scores, rounding: *rounding }
    }

    fn rating(&self, key: &str) -> u32 {
        self.training().rating(key, &mut ()).unwrap().0
    }

    fn told(&self, key: &str) -> String {
        let mut why = Vec::new();
        assert_eq!(self.training().rating(key, &mut why), Some(Rating(self.rating(key))));
        narrate(&why)
    }
}

#[test]
fn the_hierarchy_example_comes_out_in_all_thirteen_rows() {
    let rows = [
        ("blade", 20, 40),
        ("blade/broadsword", 10, 60),
        ("blade/broadsword/attack", 5, 70),
        ("blade/broadsword/parry", 3, 66),
        ("blade/broadsword/disarm", 2, 64),
        ("blade/greatsword", 5, 50),
        ("blade/greatsword/attack", 2, 54),
        ("blade/greatsword/parry", 2, 54),
        ("blade/greatsword/disarm", 1, 52),
        ("blade/shortsword", 5, 50),
        ("blade/shortsword/attack", 2, 54),
        ("blade/shortsword/parry", 2, 54),
        ("blade/shortsword/disarm", 1, 52),
    ];
    let fighter = Learner::new(rows.map(|(key, levels, _)| (key, levels)));
    assert_eq!(rows.map(|row| fighter.rating(row.0)), rows.map(|row| row.2));
    assert_eq!(fighter.told("blade"), "20 x 2 = 40");
    assert_eq!(fighter.told("blade/broadsword/attack"), "(20 + 10 + 5) x 2 = 70");

    for skill in fighter.tree.iter().filter(|skill| skill.key.is_within("blade")) {
        let points: Vec<_> = skill.children.iter().map(|child| fighter.levels[child]).collect();
        let passed = Contribution::new(fighter.levels[&skill.key], &points);
        assert!(passed.is_legal() && passed.left() == 0, "{}", skill.key);
    }
}

#[test]
fn evarian_regional_history_has_eighteen_levels() {
    let scholar = Learner::new([("lore", 10), ("lore/history", 5), ("lore/history/evarian", 3)]);
    assert_eq!(scholar.training().total_levels("lore/history/evarian"), 18);
    assert_eq!(scholar.told("lore/history/evarian"), "Facility (12)/4 = 3, (10 + 5 + 3) x 3 = 54");
}

#[test]
fn aptitude_is_five_levels_and_disciplines_have_none() {
    let dabbler = Learner::new([("blade", 4), ("blade/broadsword", 1), ("pyromancer", 2)]);
    assert_eq!(dabbler.told("blade"), "Aptitude 5 x 2 = 10");
    assert_eq!(dabbler.told("blade/broadsword"), "(4 + 1) x 2 = 10");
    assert_eq!(dabbler.rating("lore/history"), 15);
    assert_eq!(dabbler.told("pyromancer"), "2 x 4 = 8");
    assert_eq!(Learner::new([]).told("pyromancer"), "0 x 4 = 0");
}

#[test]
fn an_unknown_primary_has_no_rating() {
    let learner = Learner::new([("juggling", 9)]);
    assert_eq!(learner.training().rating("juggling", &mut ()), None);
    assert_eq!(learner.training().total_levels("juggling"), 0);
}

#[test]
fn a_shared_skill_below_aptitude_counts_its_most_levels() {
    let mut novice = Learner::new([("performance", 1), ("prelacy", 2), ("prelacy/preaching", 1)]);
    novice.scores.cha = 20;
    assert_eq!([novice.rating("performance"), novice.rating("prelacy")], [20, 20]);
    assert_eq!(novice.training().total_levels("performance/preaching"), 3);
}

#[test]
fn ranks_are_as_printed() {
    let printed = [
        (1..=4, "Untrained", "Supplicant"),
        (5..=12, "Apprentice", "Novice"),
        (13..=24, "Journeyman", "Acolyte"),
        (25..=40, "Master", "Priest"),
        (41..=99, "Adept", "Savant"),
    ];
    for (levels, guild, church) in printed {
        for rank in levels.map(|levels| Rank::of(levels).unwrap()) {
            assert_eq!((rank.guild(), rank.church()), (guild, church));
        }
    }
    assert_eq!([0, u32::MAX].map(Rank::of), [None, Some(Rank::Adept)]);
}

#[test]
fn extreme_levels_stop_at_the_top() {
    let mut titan = Learner::new(KEYS.map(|key| (key, u32::MAX)));
    titan.scores = Characteristics::all(u32::MAX);
    for key in KEYS {
        assert!(titan.told(key).ends_with("= 4294967295"));
        assert_eq!(titan.training().total_levels(key), u32::MAX);
    }
}

const KEYS: [&str; 9] = [
    "performance",
    "performance/preaching",
    "prelacy",
    "prelacy/preaching",
    "lore",
    "lore/history",
    "lore/history/evarian",
    "performance/preaching/sermons",
    "pyromancer",
];

fn learner(levels: [u32; 9], [int, cha, jud]: [u32; 3], rounding: usize) -> Learner {
    Learner {
        scores: Characteristics { int, cha, jud, ..Characteristics::all(12) },
        rounding: Rounding::ALL[rounding],
        ..Learner::new(KEYS.into_iter().zip(levels))
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, ..crate::seeded() })]

    #[test]
    fn a_rating_never_falls_when_a_level_or_a_score_rises(
        levels in prop::array::uniform9(0..12_u32),
        scores in prop::array::uniform3(1..=24_u32),
        rounding in 0..3_usize,
    ) {
        let mut it = learner(levels, scores, rounding);
        for raised in 0..KEYS.len() + 12 {
            let before = KEYS.map(|key| it.rating(key));
            match raised.checked_sub(KEYS.len()) {
                None => it.levels[raised] += 1,
                Some(score) => it.scores[Characteristic::ALL[score]] += 1,
            }
            for (key, before) in KEYS.into_iter().zip(before) {
                assert!(it.rating(key) >= before, "{key}");
            }
        }
    }

    #[test]
    fn a_child_never_rates_below_its_parent_explained_or_not(
        levels in prop::array::uniform9(0..12_u32),
        scores in prop::array::uniform3(1..=24_u32),
        rounding in 0..3_usize,
    ) {
        let it = learner(levels, scores, rounding);
        for key in KEYS.map(Key::from) {
            assert!(it.told(&key).ends_with(&format!("= {}", it.rating(&key))));
            let above = key.parent().map_or(0, |parent| it.rating(parent));
            assert!(it.rating(&key) >= above, "{key}");
        }
    }

    #[test]
    fn a_shared_skill_adds_its_points_and_takes_the_better_parent(
        levels in prop::array::uniform9(0..12_u32),
        scores in prop::array::uniform3(1..=24_u32),
    ) {
        let ([performance, one, prelacy, other, ..], [int, cha, jud]) = (levels, scores);
        let by_performance = (int + cha).div_ceil(8) * (performance + one + other).max(5);
        let by_prelacy = (int + jud).div_ceil(7) * (prelacy + one + other).max(5);
        let it = learner(levels, scores, 0);
        assert_eq!(it.rating("performance/preaching"), by_performance.max(by_prelacy));
        assert_eq!(it.rating("prelacy/preaching"), by_performance.max(by_prelacy));
    }
}
