//! A settler's life in Steve Gilham's frontier game: `cargo run --example frontier [SEED]`.

use std::io::{Write, stdout};

use ysgarth_core::{Hp, Rating, Seeded, Step, narrate};
use ysgarth_variants::frontier::{
    AgeBand, Almanac, Aptitude, Armour, Background, Calling, Character, Fighter, Lamp, Load,
    Moment, Place, Stat, Stats, Weapon, roll_under,
};

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

const AXE: &str = "battleaxe/attack";

fn main() -> Fallible {
    let seed = std::env::args().nth(1).map_or(Ok(1981), |seed| seed.parse());
    live(seed.map_err(|_| "the seed must be a whole number")?, &mut stdout()).map(drop)
}

fn live(seed: u64, out: &mut impl Write) -> Fallible<Character> {
    let dice = &mut Seeded::new(seed);
    let mut settler = roll(dice, out)?;
    train(&mut settler, dice, out)?;
    fight(&settler, dice, out)?;
    cast(&mut settler, out)?;
    reap(&mut settler, out)?;
    sky(out)?;
    Ok(settler)
}

fn roll(dice: &mut Seeded, out: &mut impl Write) -> Fallible<Character> {
    writeln!(out, "A SETTLER")?;
    let gifted = Stat::Mcap.odds().chance(|mcap| *mcap >= 18);
    writeln!(out, "  A Reaper needs Mcap 18, a chance of {gifted}, so roll until one has it.")?;
    let stats = loop {
        let Ok(stats) = Stats::roll(dice, &mut ());
        if stats.mcap >= 18 {
            break stats;
        }
    };
    let new = Character::new("The settler", Background::Settler, 20, stats);
    let settler = Character { load: Load::suit(Armour::Leather), ..new };
    writeln!(out, "  {}", Stat::ALL.map(|stat| format!("{stat} {}", stats[stat])).join(", "))?;
    writeln!(
        out,
        "  Aged {} ({}), in {}.",
        settler.age,
        AgeBand::of(settler.age),
        settler.load.armour
    )?;
    writeln!(out, "  {:<14}{}", "hit points", working(|why| stats.hit_points(why)))?;
    writeln!(
        out,
        "  {:<14}{}",
        "defence",
        working(|why| stats.defence(settler.load.armour.enc(), why))
    )?;
    for aptitude in Aptitude::ALL {
        let level = working(|why| aptitude.starting_level(&stats, settler.load, why));
        writeln!(out, "  {aptitude:<14}{level}")?;
    }
    Ok(settler)
}

fn train(settler: &mut Character, dice: &mut Seeded, out: &mut impl Write) -> Fallible {
    writeln!(out, "\nLEARNING THE AXE")?;
    study(settler, AXE, Aptitude::Attack, 12, 1)?;
    writeln!(out, "  After practice: {}", working(|why| settler.percent(AXE, why)))?;
    for _ in 0..3 {
        settler.train(AXE)?;
        writeln!(out, "  After training: {}", working(|why| settler.percent(AXE, why)))?;
    }
    study(settler, "battleaxe/parry", Aptitude::Parry, 7, 3)?;

    // The notes do not give the chance of a level, so the table chooses one.
    let (chance, mut successes, mut gained) = (Rating(25), 0, 0);
    for _ in 0..12 {
        let Ok(good) = roll_under("attack", settler.percent(AXE, &mut ())?, dice, &mut ());
        if good && settler.percent(AXE, &mut ())? < Rating(90) {
            successes += 1;
            gained += u32::from(settler.learn_from_success(AXE, chance, dice, &mut ())??);
        }
    }
    writeln!(
        out,
        "  12 swings in earnest give {successes} tries at {chance}% for a level, and {gained} of them succeed."
    )?;
    Ok(writeln!(out, "  Now: {}", working(|why| settler.percent(AXE, why)))?)
}

fn fight(settler: &Character, dice: &mut Seeded, out: &mut impl Write) -> Fallible {
    writeln!(out, "\nAN EXCHANGE WITH A BANDIT")?;
    let ours = settler.fighter("battleaxe", Weapon::BATTLEAXE)?;
    let bandit = Fighter {
        attack: Rating(45),
        parry: Rating(25),
        defence: 5,
        str: 14,
        weapon: Weapon::GREATSWORD,
        protection: Armour::Chain.protection(),
        hp: Hp(24),
    };
    let mut why = Vec::new();
    let Ok(exchange) = ours.exchange(&bandit, dice, &mut why);
    writeln!(out, "  The settler is the fighter, with a battleaxe; her foe has a greatsword.")?;
    for turn in why.chunk_by(|_, next| next.formula().code != "frontier-strikes") {
        writeln!(out, "    {}", narrate(turn))?;
    }
    let odds = ours.exchange_odds(&bandit);
    for (side, (name, fighter)) in
        [("The settler", ours), ("The bandit", bandit)].iter().enumerate()
    {
        let hurt = odds.chance(|exchange| exchange.hp[side] < fighter.hp);
        let (left, full) = (exchange.hp[side], fighter.hp);
        writeln!(out, "  {name} has {left} of {full} HP. The chance of a wound was {hurt}.")?;
    }
    Ok(())
}

fn cast(settler: &mut Character, out: &mut impl Write) -> Fallible {
    writeln!(out, "\nBATTLEMAGIC (the notes name no spells, so these are made up)")?;
    settler.learn_battlemagic("keen-edge", 2)?;
    settler.learn_battlemagic("mend", 4)?;
    for spell in ["keen-edge", "mend"] {
        let hours = working(|why| settler.put_up_front(&[spell], why));
        settler.cast_battlemagic(spell)?;
        writeln!(
            out,
            "  Readying {spell}: {hours}. Casting it leaves {} Mcap.",
            settler.current_mcap()
        )?;
    }
    settler.regain_mcap(6);
    Ok(())
}

fn reap(settler: &mut Character, out: &mut impl Write) -> Fallible {
    writeln!(out, "\nBECOMING A REAPER")?;
    for unmet in settler.unmet(Calling::Reaper) {
        writeln!(out, "  Not yet: {unmet}.")?;
    }
    study(settler, Calling::LITERACY, Aptitude::Knowledge, 13, 6)?;
    writeln!(out, "  After study: {}", working(|why| settler.percent(Calling::LITERACY, why)))?;
    let mut why = Vec::new();
    let months = settler.become_reaper(&mut why)?.months.unwrap_or_default();
    writeln!(out, "  Qualified. The training takes {months} months.")?;
    for step in why {
        writeln!(out, "    {step}")?;
    }
    settler.buy_reaper_spell("harvest", 3)?;
    writeln!(
        out,
        "  A 3-point spell is bought, which leaves {} Mcap for good.",
        settler.stats.mcap
    )?;
    settler.cast_reaper_spell("harvest")?;
    settler.pass_days(1);
    if let Err(refusal) = settler.cast_reaper_spell("harvest") {
        writeln!(out, "  A day after casting it: {refusal}.")?;
    }
    Ok(())
}

fn sky(out: &mut impl Write) -> Fallible {
    writeln!(out, "\nTHE SKY ON THE 16TH OF MONTH 3, AT THE ROYAL OBSERVATORY")?;
    let at = |hour| {
        let moment = Moment { month: 3, day: 16, hour, minute: 0 };
        Almanac::default().sky(moment, Place::OBSERVATORY, &mut ())
    };
    let noon = at(12)?;
    for (name, lamp) in [("sun", noon.sun), ("moon", noon.moon)] {
        let (hours, minutes) = (lamp.bright_minutes / 60, lamp.bright_minutes % 60);
        let Lamp { altitude, diameter, .. } = lamp;
        writeln!(
            out,
            "  The {name} is {diameter} across, {altitude} up, and full for {hours} h {minutes} min."
        )?;
    }
    writeln!(out, "  The moon stands {} clockwise of the sun. Neither moves.", noon.moon.bearing)?;
    writeln!(out, "  {:<7}{:<18}{:<18}stars", "hour", "sun, magnitude", "moon, magnitude")?;
    let show =
        |lamp: Lamp| lamp.magnitude.map_or("dark".into(), |it| format!("{:<7}{it:>6}", lamp.light));
    for hour in 0..24 {
        let sky = at(hour)?;
        let stars = if sky.stars.visible { "out" } else { "hidden" };
        writeln!(out, "  {hour:02}:00  {:<18}{:<18}{stars}", show(sky.sun), show(sky.moon))?;
    }
    Ok(())
}

/// Learns a skill, and brings it to a level and a training.
fn study(
    settler: &mut Character,
    key: &str,
    aptitude: Aptitude,
    level: i32,
    training: u8,
) -> Fallible {
    settler.learn(key, aptitude)?;
    (settler.skill(key)?.level..level).try_for_each(|_| settler.practise(key))?;
    Ok((1..training).try_for_each(|_| settler.train(key))?)
}

/// The steps of a rule, in English.
fn working<T>(rule: impl FnOnce(&mut Vec<Step>) -> T) -> String {
    let mut why = Vec::new();
    rule(&mut why);
    narrate(&why)
}

#[test]
fn every_settler_ends_as_a_reaper() {
    for seed in 0..50 {
        let reaper = live(seed, &mut std::io::sink()).unwrap();
        assert_eq!((reaper.calling, reaper.stats.mcap), (Calling::Reaper, 18 - 3));
        assert!(reaper.skill(AXE).unwrap().level <= reaper.stats.dex.into());
    }
}
