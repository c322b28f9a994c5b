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
