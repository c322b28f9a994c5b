//! Building the hierarchy, and matching list entries against it.

use serde_json::{Value, json};
use ysgarth_core::{Coded, Key};
use ysgarth_skills::*;

use crate::sample_tree;

#[test]
fn a_child_inherits_from_its_primary() {
    let tree = sample_tree();
    let parry = tree.get("blade/broadsword/parry").unwrap();
    assert_eq!((parry.name.as_str(), parry.facility), ("parry", Facility::fixed(2).unwrap()));
    assert_eq!(parry.points, PointKind::Advanced);
    assert_eq!(parry.tags, ["combat", "weapon"]);
    assert_eq!(tree.get("lore").unwrap().children, ["lore/history"]);

    let primaries: Vec<_> = tree.primaries().map(|skill| skill.key.as_str()).collect();
    assert_eq!(primaries, ["blade", "lore", "performance", "prelacy", "pyromancer"]);
    let disciplines: Vec<_> = tree.iter().filter(|it| it.discipline).map(|it| it.points).collect();
    assert_eq!(disciplines, [PointKind::Advanced]);
}

#[test]
fn the_nearest_skill_is_the_deepest_on_the_path() {
    let tree = sample_tree();
    let nearest = |key: &str| tree.nearest(key).map(|skill| skill.key.as_str());
    assert_eq!(nearest("blade/broadsword/parry"), Some("blade/broadsword/parry"));
    assert_eq!(nearest("lore/history/evarian"), Some("lore/history"));
    assert_eq!(nearest("lore/riddles/history"), Some("lore"));
    assert_eq!([nearest("history"), nearest(""), nearest("/lore")], [None; 3]);
    assert_eq!(nearest(&format!("lore{}", "/".repeat(20_000))), Some("lore"));
}

#[test]
fn a_skill_shared_three_ways_knows_both_twins() {
    let mut tree = sample_tree();
    let twin = tree.share(&"prelacy/preaching".into(), &"lore".into()).unwrap();
    assert_eq!(twin, "lore/preaching");
    let twins = |key| &tree.get(key).unwrap().twins;
    assert_eq!(*twins("performance/preaching"), ["prelacy/preaching", "lore/preaching"]);
    assert_eq!(*twins("prelacy/preaching"), ["performance/preaching", "lore/preaching"]);
    assert_eq!(*twins("lore/preaching"), ["performance/preaching", "prelacy/preaching"]);
}

#[test]
fn a_refused_skill_changes_nothing() {
    let (mut tree, two) = (sample_tree(), Facility::fixed(2).unwrap());
    for (key, code) in [("lore", "skill-exists"), ("lore/riddles", "too-deep")] {
        let primary = tree.add_primary(key.into(), "", two, PointKind::Basic, &[]);
        assert_eq!(primary.unwrap_err().code(), code);
        assert_eq!(tree.add_discipline(key.into(), "", two, &[]).unwrap_err().code(), code);
    }
    for (key, code) in [
        ("lore/history", "skill-exists"),
        ("blade/broadsword/parry/high", "too-deep"),
        ("riddles", "no-parent"),
        ("lore/riddles/old", "no-parent"),
        ("pyromancer/flamepoint", "under-discipline"),
    ] {
        assert_eq!(tree.add_child(key.into(), "", &[]).unwrap_err().code(), code, "{key}");
    }
    for (key, parent, code) in [
        ("lore", "blade", "bad-sharing"),
        ("blade/broadsword/parry", "lore", "bad-sharing"),
        ("lore/history", "blade/broadsword", "bad-sharing"),
        ("lore/riddles", "blade", "bad-sharing"),
        ("lore/history", "lore", "skill-exists"),
        ("lore/history", "riddles", "no-parent"),
        ("lore/history", "pyromancer", "under-discipline"),
    ] {
        assert_eq!(tree.share(&key.into(), &parent.into()).unwrap_err().code(), code, "{key}");
    }
    assert_eq!(tree, sample_tree());
}

fn offered(mut entry: Value) -> Vec<&'static str> {
    entry["name"] = json!("test");
    let (entry, tree) = (serde_json::from_value::<ListEntry>(entry).unwrap(), sample_tree());
    let keys = [
        "blade",
        "blade/broadsword",
        "lore",
        "lore/history",
        "lore/history/evarian",
        "performance/preaching",
        "performance/preaching/sermons",
        "prelacy/preaching",
        "pyromancer",
        "pyromancer/flamepoint",
        "unknown",
    ];
    keys.into_iter().filter(|key| entry.offers(&tree, &Key::from(*key))).collect()
}

#[test]
fn an_entry_offers_what_it_names() {
    assert_eq!(offered(json!({ "skills": ["lore", "unknown"] })), ["lore"]);
    assert_eq!(
        offered(json!({ "skills": ["prelacy/preaching"] })),
        ["performance/preaching", "prelacy/preaching"]
    );
    assert_eq!(
        offered(json!({ "within": ["lore/history"] })),
        ["lore/history", "lore/history/evarian"]
    );
    assert_eq!(offered(json!({ "tags": ["combat"] })), ["blade", "blade/broadsword"]);
    assert_eq!(offered(json!({ "tags": ["combat"], "belowPrimary": true })), ["blade/broadsword"]);
    assert_eq!(offered(json!({ "spellsOf": ["pyromancer"] })), ["pyromancer/flamepoint"]);
}

#[test]
fn an_entry_round_trips_without_its_defaults() {
    let riding = json!({ "name": "Riding", "skills": ["equestrian/riding"] });
    let combat = json!({ "name": "2 Combat Skills", "count": 2, "tags": ["combat"] });
    for (json, count) in [(riding, 1), (combat, 2)] {
        let entry: ListEntry = serde_json::from_value(json.clone()).unwrap();
        assert_eq!((entry.count, json!(entry)), (count, json));
    }
}
