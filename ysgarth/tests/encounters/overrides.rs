//! What the gamemaster may change while an instant's results are held back.

use serde_json::json;
use ysgarth::Encounter;

use crate::table::*;

#[test]
fn a_weapon_that_was_taken_away_cannot_be_dropped() {
    let mut table = Table::of(&[("a", a()), ("b", a())]);
    let disarm = json!({ "attack": { "weapon": "broadsword", "target": "b", "use": "disarm" } });
    table.says("a", "act", disarm).attacks("b", "a", "chest").rolls("a", &[1]);
    table.set("b", json!({ "stats": dummy() }));
    assert_eq!((table.saw("won").len(), table.saw("disarmed").len()), (1, 0));
    assert_eq!(Encounter::from_json(&BOOK, &table.fight.to_json()), Ok(table.fight));
}

#[test]
fn a_weapon_is_dropped_only_once() {
    let club = json!({ "ap": 9, "attack": 50 });
    let mut table = Table::of(&[("a", with(a(), json!({ "weapons": { "x": club, "y": club } })))]);
    let twice = json!({ "override": { "who": "a", "set": { "dropped": ["x", "x"] } } });
    assert_eq!(table.refusal(GM, twice), "inconsistent");
    table.set("a", json!({ "dropped": ["x", "y"] }));
}
