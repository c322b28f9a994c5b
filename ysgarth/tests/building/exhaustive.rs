//! The audit against a search that shares no code with it and tries everything: every filling of
//! the slots, every way to pay, and every way to spend what is left.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use serde_json::json;
use ysgarth::{Creation, Rulebook, Severity, audit};

use crate::{character, pack};

/// `b/s` and `c/s` are one shared skill.
const KEYS: [&str; 15] = [
    "a", "a/x", "a/x/p", "a/x/q", "a/y", "a/z", "b", "b/x", "b/y", "b/s", "c", "c/x", "c/s", "d",
    "e",
];
const PRIMARIES: [&str; 5] = ["a", "b", "c", "d", "e"];

type Levels = BTreeMap<&'static str, u32>;

#[derive(Clone, Debug)]
struct Entry {
    named: Vec<&'static str>,
    within: Vec<&'static str>,
    count: usize,
}

#[derive(Clone, Debug)]
struct Game {
    advanced_skills: Vec<bool>,
    lists: Vec<Vec<Entry>>,
    basic: u32,
    advanced: u32,
    entries: usize,
    quick: bool,
}

fn parent(key: &str) -> Option<&str> {
    key.rsplit_once('/').map(|it| it.0)
}

fn children(key: &str) -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().filter(move |it| parent(it) == Some(key))
}

fn spellings(key: &'static str) -> Vec<&'static str> {
    if key.ends_with("/s") { vec!["b/s", "c/s"] } else { vec![key] }
}

fn passes_down_legally(levels: &Levels, key: &str) -> bool {
    let (own, given) = (levels[key], children(key).map(|it| levels[it]).collect::<Vec<_>>());
    let (sum, takers) = (given.iter().sum::<u32>(), given.iter().filter(|it| **it > 0).count());
    sum <= own
        && given.iter().all(|points| 2 * points <= own + 1)
        && takers + (own - sum) as usize >= given.len().min(3).min(own as usize)
}

impl Entry {
    fn names(&self, key: &'static str) -> bool {
        spellings(key).iter().any(|it| self.named.contains(it))
    }

    fn has_slot_for(&self, key: &str) -> bool {
        self.within.iter().any(|above| key.starts_with(above))
    }
}

impl Game {
    fn is_favored(&self, levels: &Levels, key: &str) -> bool {
        let Some(above) = parent(key) else { return levels[key] > 0 };
        let listed =
            |key| self.lists.iter().flatten().any(|it| it.names(key) || it.has_slot_for(key));
        let mut rivals = children(above).filter(|it| *it != key && !listed(it));
        levels[key] > 0
            && (2 * levels[key] >= levels[above] || rivals.all(|it| levels[it] < levels[key]))
            && self.is_favored(levels, above)
    }

    fn takes(&self, levels: &Levels, key: &'static str, entry: &Entry) -> bool {
        (entry.has_slot_for(key) && levels[key] > 0)
            || (entry.names(key) && self.is_favored(levels, key))
    }

    /// Each set of primaries that some filling of a list lets draw on it.
    fn fillings(&self, levels: &Levels, list: &[Entry]) -> BTreeSet<BTreeSet<&'static str>> {
        let mut fillings: Vec<Vec<(usize, &'static str)>> = vec![vec![]];
        let mut takers = KEYS.to_vec();
        takers.retain(|key| list.iter().any(|entry| self.takes(levels, key, entry)));
        for (at, entry) in list.iter().enumerate() {
            for key in KEYS.into_iter().filter(|key| self.takes(levels, key, entry)) {
                for filling in fillings.clone() {
                    let beside: Vec<_> = filling.iter().filter(|it| it.0 == at).collect();
                    if beside.len() < entry.count
                        && !beside.iter().any(|it| key.starts_with(it.1))
                        && !filling.iter().any(|it| spellings(key).contains(&it.1))
                    {
                        fillings.push([filling, vec![(at, key)]].concat());
                    }
                }
            }
        }
        let drawing = |filling: &Vec<(usize, &'static str)>| {
            let keys = filling.iter().flat_map(|it| spellings(it.1));
            keys.filter(|key| takers.contains(key)).map(|key| &key[..1]).collect()
        };
        fillings.iter().filter(|it| it.len() >= self.entries).map(drawing).collect()
    }

    fn is_advanced(&self, primary: &str) -> bool {
        PRIMARIES
            .iter()
            .zip(&self.advanced_skills)
            .any(|(key, advanced)| *key == primary && *advanced)
    }

    /// `pools` holds the Basic and Advanced points left on each list.
    fn pays(
        &self,
        levels: &Levels,
        primaries: &[&str],
        caps: &dyn Fn(&str, usize) -> u32,
        pools: [u32; 4],
    ) -> bool {
        let Some((&key, rest)) = primaries.split_first() else { return true };
        let (own, basic) = (levels[key], |pool: u32| if self.is_advanced(key) { 0 } else { pool });
        (0..=own).filter(|first| *first <= caps(key, 0) && own - first <= caps(key, 1)).any(
            |first| {
                (0..=basic(pools[0]).min(first)).any(|a| {
                    (0..=basic(pools[2]).min(own - first)).any(|b| {
                        let paid = [a, first - a, b, own - first - b];
                        (0..4).all(|at| paid[at] <= pools[at])
                            && self.pays(
                                levels,
                                rest,
                                caps,
                                [0, 1, 2, 3].map(|at| pools[at] - paid[at]),
                            )
                    })
                })
            },
        )
    }

    fn affords(&self, levels: &Levels) -> bool {
        self.pays(levels, &PRIMARIES, &|_, _| 99, [self.basic, self.advanced, 0, 0])
    }

    fn is_booked(&self, levels: &Levels) -> bool {
        let [culture, profession] = [0, 1].map(|list| self.fillings(levels, &self.lists[list]));
        let pools =
            [self.basic.div_ceil(2), self.advanced.div_ceil(2), self.basic / 2, self.advanced / 2];
        culture.iter().flat_map(|a| profession.iter().map(move |b| [a, b])).any(|drawing| {
            let cap = |key: &str, list: usize| match drawing[list].contains(key) {
                true => (pools[2 * list] + pools[2 * list + 1]).div_ceil(2),
                false => 0,
            };
            self.quick || self.pays(levels, &PRIMARIES, &cap, pools)
        })
    }

    /// Tries every way to add points to `keys`, of which each parent comes before its children.
    fn can_be_booked(&self, levels: &mut Levels, keys: &[&'static str]) -> bool {
        let Some((&key, rest)) = keys.split_first() else { return self.is_booked(levels) };
        let (before, mut found) = (levels[key], false);
        while !found
            && parent(key)
                .map_or_else(|| self.affords(levels), |it| passes_down_legally(levels, it))
        {
            found = self.can_be_booked(levels, rest);
            levels.insert(key, levels[key] + 1);
        }
        levels.insert(key, before);
        found
    }

    fn rulebook(&self) -> Rulebook {
        let skill = |key: &str| match parent(key) {
            None => {
                json!({ "name": key, "facility": 2, "points": if self.is_advanced(key) { "advanced" } else { "basic" } })
            }
            Some(_) if key == "b/s" => json!({ "name": "s", "alsoUnder": ["c"] }),
            Some(_) => json!({ "name": key[key.len() - 1..] }),
        };
        let skills: BTreeMap<_, _> =
            KEYS.into_iter().filter(|it| *it != "c/s").map(|it| (it, skill(it))).collect();
        let [culture, profession] = [0, 1].map(|list| {
            let entry = |it: &Entry| json!({ "name": "-", "skills": it.named, "within": it.within, "count": it.count });
            json!({ "list": { "name": "List", "entries": self.lists[list].iter().map(entry).collect::<Vec<_>>() } })
        });
        let budget =
            json!({ "basic": self.basic, "advanced": self.advanced, "listEntries": self.entries });
        let sections = json!({ "skills": skills, "cultures": culture, "professions": profession,
                               "budgets": { "standard": budget, "quick": budget } });
        Rulebook::new([pack(sections)]).unwrap()
    }
}

/// A game, and levels that are legal but for the lists, with up to two points unspent.
fn cases() -> impl Strategy<Value = (Game, Levels)> {
    let named =
        vec(select(&KEYS[..]), 1..3).prop_map(|named| Entry { named, within: vec![], count: 1 });
    let slots = (
        vec(select(&["a", "a/x", "b", "c", "d", "e"][..]), 1..5),
        vec(select(&KEYS[..]), 0..2),
        1..3usize,
    )
        .prop_map(|(within, named, count)| Entry { named, within, count });
    let lists = vec(vec(prop_oneof![named, slots], 2..5), 2);
    let budget = (0..3u32, 0..5u32, 0..4usize, prop::bool::weighted(0.15));
    (
        vec(prop::bool::weighted(0.3), 5),
        lists,
        budget,
        vec(select(&PRIMARIES[..]), 2..10),
        vec(select(&KEYS[..]), 0..50),
    )
        .prop_map(
            |(advanced_skills, lists, (unspent, spare, entries, quick), bought, passed)| {
                let mut game =
                    Game { advanced_skills, lists, basic: 0, advanced: 0, entries, quick };
                let mut levels: Levels = KEYS.into_iter().map(|key| (key, 0)).collect();
                bought.iter().for_each(|key| *levels.entry(key).or_default() += 1);
                for (key, above) in passed.into_iter().filter_map(|key| Some((key, parent(key)?))) {
                    levels.insert(key, levels[key] + 1);
                    if !passes_down_legally(&levels, above) {
                        levels.insert(key, levels[key] - 1);
                    }
                }
                let total = bought.len() as u32 + unspent;
                game.advanced = total
                    .min(bought.iter().filter(|it| game.is_advanced(it)).count() as u32 + spare);
                game.basic = total - game.advanced;
                (game, levels)
            },
        )
}

/// How the list rules are missed, if they are: by the audit, and by trying everything.
fn verdicts(game: &Game, mut levels: Levels) -> [Option<Severity>; 2] {
    let mut hero = character("list", "list", "");
    hero.skills.extend(
        levels.iter().filter(|it| *it.1 > 0).map(|(key, points)| (key.to_string(), *points)),
    );
    hero.creation = if game.quick { Creation::Quick } else { Creation::Standard };

    let found = audit(&game.rulebook(), &hero).unwrap().findings;
    let worst =
        found.iter().filter(|it| it.code.ruling().starts_with("list")).map(|it| it.severity).min();
    let expected = match game.is_booked(&levels) {
        true => None,
        false if game.can_be_booked(&mut levels, &KEYS) => Some(Severity::Unfinished),
        false => Some(Severity::Violation),
    };
    [worst, expected]
}

#[test]
fn a_new_parent_can_bring_a_shared_skill_a_slot() {
    let within =
        |keys: [&'static str; 2], count| Entry { named: vec![], within: keys.into(), count };
    let lists =
        vec![vec![within(["c", "e"], 2)], vec![within(["a", "b"], 2), within(["c", "d"], 1)]];
    let game =
        Game { advanced_skills: vec![], lists, basic: 6, advanced: 0, entries: 0, quick: false };
    let mut levels: Levels = KEYS.into_iter().map(|key| (key, 0)).collect();
    levels.extend([("c", 3), ("d", 1), ("e", 1)]);
    assert_eq!(verdicts(&game, levels), [Some(Severity::Unfinished); 2]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_audit_agrees_with_trying_everything((game, levels) in cases()) {
        let [found, expected] = verdicts(&game, levels);
        prop_assert_eq!(found, expected);
    }
}
