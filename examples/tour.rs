//! A first look: a sheet, a check, a blow with its odds, and a spell.
//!
//! Run it with `cargo run --example tour`.

use ysgarth::{
    Action, Area, AttackRequest, CastRequest, Character, CheckRequest, Error, Rulebook, Seeded,
    Sheet, Tape, narrate,
};

fn main() -> Result<(), Error> {
    let book = Rulebook::standard();
    let aldric = Sheet::new(&book, &Character::from_json(include_str!("fighter.json"))?)?;
    let isaura = Sheet::new(&book, &Character::from_json(include_str!("pyromancer.json"))?)?;

    sheet(&aldric);
    check(&aldric)?;
    blow(&aldric, &isaura)?;
    spell(&isaura)
}

/// The file holds only the player's choices. The sheet has every number, and the reasons for it.
fn sheet(aldric: &Sheet<'_>) {
    let why = aldric.reasons();
    println!("A sheet: Aldric, a Caludae knight");
    println!("  AP {}   {}", aldric.ap_after_armor, narrate(&why.ap_after_armor));
    println!("  HP {}   {}", aldric.hp, narrate(&why.hp));
    println!("  FP {}   {}", aldric.fp, narrate(&why.fp));
    for (key, weapon) in &why.weapons {
        for (purpose, steps) in &weapon.uses {
            println!("  {key:13} {purpose:7} {}", narrate(steps));
        }
    }
}

/// Any `rand` generator can roll. `Seeded` gives the same faces on every run.
fn check(aldric: &Sheet<'_>) -> Result<(), Error> {
    let request = CheckRequest { modifier: -20, ..CheckRequest::new("Riding") };
    let mut why = Vec::new();
    let outcome = aldric.check(&request, &mut why)?.roll(&mut Seeded::new(7), &mut why)?;

    println!("\nA check: Aldric jumps a ditch on horseback");
    println!("  {}", narrate(&why));
    println!("  {}", if outcome.met { "He clears it." } else { "He is thrown." });
    Ok(())
}

/// The same attack gives its exact odds, and takes the faces that were rolled at the table.
fn blow(aldric: &Sheet<'_>, isaura: &Sheet<'_>) -> Result<(), Error> {
    let request = AttackRequest { dodge: true, ..AttackRequest::new("broadsword", Area::Head) };
    let mut why = Vec::new();
    let attack = aldric.attack(isaura, &request, &mut why)?;

    println!("\nA blow: Aldric swings at Isaura's head, and she dodges");
    let odds = attack.odds()?;
    for (degree, chance) in odds.map(|outcome| outcome.degree).iter() {
        let bar = "█".repeat((chance.to_f64() * 40.0).ceil() as usize);
        println!("  {degree:12} {:5.1}%  {bar}", chance.to_f64() * 100.0);
    }
    println!("  The chance of a wound is exactly {}.", odds.chance(|it| it.wound.is_some()));

    let outcome = attack.roll(&mut Tape::new(&[23, 80, 7, 3]), &mut why)?;
    println!("\n  With 23, 80, 7 and 3 on the table, it does {} damage:", outcome.damage);
    why.iter().for_each(|step| println!("    {step}"));
    Ok(())
}

/// Casting Level 2 halves the rating and doubles the mana, and buys a step of effect.
fn spell(isaura: &Sheet<'_>) -> Result<(), Error> {
    let request = CastRequest { level: 2, ..CastRequest::new("Flamepoint") };
    let mut why = Vec::new();
    let outcome = isaura.cast(&request, &mut why)?.roll(&mut Tape::new(&[12]), &mut why)?;

    println!("\nA spell: Isaura answers with Flamepoint at Casting Level 2");
    why.iter().for_each(|step| println!("  {step}"));
    if let (Some(magnitude), Some(aiming)) = (outcome.magnitude, outcome.aiming) {
        println!("  The flame has {}, and she aims it at rating {aiming}.", magnitude.effect);
    }
    Ok(())
}

#[test]
fn the_tour_runs_to_its_end() {
    assert_eq!(main(), Ok(()));
}
