//! The skill rules, against the book's figures and against plain second methods.

mod contribution;
mod facility;
mod ratings;
mod tree;

use proptest::test_runner::{Config, RngSeed};
use ysgarth_skills::{PointKind, SkillTree};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default() }
}

/// A corner of the skill list, with a shared skill and a discipline.
fn sample_tree() -> SkillTree {
    let mut tree = SkillTree::default();
    let primaries = [
        ("blade", "2", PointKind::Advanced, "combat"),
        ("lore", "JUD/4", PointKind::Basic, "learned"),
        ("performance", "(INT+CHA)/8", PointKind::Basic, "social"),
        ("prelacy", "(INT+JUD)/7", PointKind::Basic, "priestly"),
    ];
    for (key, facility, kind, tag) in primaries {
        tree.add_primary(key.into(), key, facility.parse().unwrap(), kind, &[tag.into()]).unwrap();
    }
    tree.add_discipline("pyromancer".into(), "Pyromancer", "4".parse().unwrap(), &[]).unwrap();
    for weapon in ["broadsword", "greatsword", "shortsword"] {
        tree.add_child(format!("blade/{weapon}").into(), weapon, &["weapon".into()]).unwrap();
        for way in ["attack", "parry", "disarm"] {
            tree.add_child(format!("blade/{weapon}/{way}").into(), way, &[]).unwrap();
        }
    }
    tree.add_child("lore/history".into(), "History", &[]).unwrap();
    tree.add_child("performance/preaching".into(), "Preaching", &[]).unwrap();
    tree.share(&"performance/preaching".into(), &"prelacy".into()).unwrap();
    tree
}
