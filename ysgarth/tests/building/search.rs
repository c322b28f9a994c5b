//! Ranked search.

use serde_json::json;
use ysgarth::{HitKind, Rulebook, SearchRequest, search};

use crate::{BOOK, house};

fn found(book: &Rulebook, query: &str, limit: u32) -> Vec<String> {
    let hits = search(book, &SearchRequest { limit, ..SearchRequest::new(query) });
    hits.iter().map(|hit| format!("{} {}", hit.kind, hit.key)).collect()
}

#[test]
fn whole_names_then_starts_then_words_then_insides() {
    let armor = |name: &str| (name.to_lowercase(), json!({ "name": name, "value": 1, "ap": 1 }));
    let armor: serde_json::Map<_, _> =
        ["Azorn", "Old Zorn", "Zornish", "Zorn"].map(armor).into_iter().collect();
    let book = house(json!({ "armor": armor }));
    assert_eq!(
        found(&book, "ZORN", 9),
        ["armor zorn", "armor zornish", "armor old-zorn", "armor azorn"]
    );
    assert_eq!(found(&book, "zorn", 1), ["armor zorn"]);
}

#[test]
fn aliases_paths_and_slips_are_found() {
    for (query, best) in [
        ("Vintining", "skill brewing/viticulture"),
        ("edge-weapons/dagger/parry", "skill edge-weapons/dagger/parry"),
        ("casting sing", "skill spell-casting/singing"),
        ("flame point", "spell flamepoint"),
        ("kngiht", "profession knight"),
    ] {
        assert_eq!(found(&BOOK, query, 1), [best]);
    }
    assert_eq!(
        found(&BOOK, "pyromancer", 9),
        ["discipline pyromancer", "profession elemental-mage"]
    );
    assert_eq!(found(&BOOK, "qqqqé", 9), [""; 0]);
}

#[test]
fn an_empty_query_lists_a_kind() {
    let request = SearchRequest { kinds: vec![HitKind::Culture], limit: 99, ..Default::default() };
    assert_eq!(search(&BOOK, &request).len(), 26);
    assert_eq!(search(&BOOK, &SearchRequest::default()).len(), 25);
}

#[test]
fn namesakes_say_what_they_are_under() {
    let hits = search(&BOOK, &SearchRequest::new("Singing"));
    assert_eq!(
        hits.iter().map(|hit| hit.under.concat()).collect::<Vec<_>>(),
        ["Music", "Spell Casting"]
    );
}
