//! Everything that a host asks of a character.

use serde_json::json;
use ysgarth::{
    Character, Edit, Encounter, Rulebook, Sheet, audit, edit,
    encounter::{Joining, Order, Role},
    obstacles, progress,
};

use crate::{Choices, ENGLISH, report};

pub fn exercise(book: &Rulebook, character: &Character, text: &str, choices: &mut Choices<'_>) {
    let sheet = match Sheet::new(book, character) {
        Ok(sheet) => sheet,
        Err(error) => return report(error, text),
    };
    assert!(json!(sheet).is_object() && !ENGLISH.say("step", &sheet.reasons().hp[0]).is_empty());
    let was_legal = audit(book, character).unwrap().is_legal();
    progress(book, character).unwrap();

    let mut fight = Encounter::new(book);
    let join = Order::Join(Joining::new("it", "side", sheet.stats()).into());
    for order in [join, Order::Proceed, Order::Default] {
        fight.apply(book, &fight.command(Role::Gamemaster, order), None).unwrap();
    }

    let Some((skill, _)) = sheet.levels().get_index(choices.below(sheet.levels().len())) else {
        return;
    };
    let (by, mut changed) = (choices.number(), character.clone());
    let allowed = obstacles(book, character, skill, by).is_ok_and(|it| it.is_empty());
    match edit(book, &mut changed, &Edit::raise(skill.as_str(), by)) {
        Ok(()) => assert!(allowed && (!was_legal || audit(book, &changed).unwrap().is_legal())),
        Err(_) => assert!(!allowed && changed == *character),
    }
    _ = edit(book, &mut changed, &Edit::lower(skill.as_str(), choices.number()));
    Sheet::new(book, &changed).unwrap();
}
