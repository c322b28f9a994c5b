//! Narrates a fight of three against two, with a mage. Pass a seed for another, and `--why` for
//! every die and number.

use std::error::Error;

use ysgarth::{
    Character, Encounter, Language, Rulebook, Seeded, Sheet,
    data::from_json,
    encounter::{Event, Happening, Joining, Order},
};

const BANDIT: &str = r#"{ "ap": 27, "hp": 46, "armor": { "chest": 1, "abdomen": 1 },
    "weapons": { "mace": { "ap": 10, "damage": 4, "attack": 38, "parry": 30 } } }"#;

/// A knight and a pyromancer from their files, against three bandits from one stat block.
fn muster(book: &Rulebook) -> Result<Vec<Joining>, ysgarth::Error> {
    let mut all = Vec::new();
    for (id, file) in
        [("knight", include_str!("fighter.json")), ("mage", include_str!("pyromancer.json"))]
    {
        let sheet = Sheet::new(book, &Character::from_json(file)?)?;
        all.push(Joining::new(id, "the travellers", sheet.stats()));
    }
    for name in ["Bandit A", "Bandit B", "Bandit C"] {
        all.push(Joining::new(name, "the bandits", from_json(BANDIT)?));
    }
    Ok(all)
}

/// Plays every prompt by its default, and shows `watch` each event.
fn fight(
    book: &Rulebook,
    seed: u64,
    mut watch: impl FnMut(&Encounter, &Event),
) -> Result<Encounter, ysgarth::Error> {
    let (mut fight, mut dice) = (Encounter::new(book), Seeded::new(seed));
    let mut joins = muster(book)?.into_iter().map(Order::from);
    loop {
        let undecided = fight.standing_sides(book).len() > 1 && fight.round() <= 100;
        let Some(order) = joins.next().or(undecided.then_some(Order::Default)) else {
            return Ok(fight);
        };
        for event in fight.play(book, order, Some(&mut dice))?.events {
            watch(&fight, &event);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (why, seed): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|arg| arg == "--why");
    let seed = seed.first().map_or(Ok(1), |seed| seed.parse())?;
    let (book, english) = (Rulebook::standard(), Language::english());

    let ended = fight(&book, seed, |fight, event| {
        let text = english.event(event, &book, fight);
        match event.happening {
            Happening::RoundBegan { .. } => println!("\n{text}"),
            _ if event.only.is_none() => println!("  {text}"),
            _ if !why.is_empty() => println!("      {text}"),
            _ => {}
        }
    })?;

    match ended.standing_sides(&book)[..] {
        [side] => println!("\nThe field belongs to {side}."),
        _ => println!("\nNobody wins."),
    }
    println!("The whole fight saves in {} bytes.", ended.to_json().len());
    Ok(())
}

#[test]
fn it_has_a_spell_and_an_end_and_always_saves_in_under_8_kb() {
    let book = Rulebook::standard();
    for seed in 1..=5 {
        let mut casts = 0;
        let ended = fight(&book, seed, |fight, event| {
            casts += u32::from(matches!(event.happening, Happening::Cast { .. }));
            assert!(fight.to_json().len() < 8000);
        });
        assert!(casts > 0 && ended.unwrap().standing_sides(&book).len() < 2);
    }
}
