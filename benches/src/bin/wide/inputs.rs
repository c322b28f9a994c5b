//! The files of a usual game, or of one many times its size.

use std::{fs, path::PathBuf};

use serde_json::{Map, json};
use ysgarth::{
    Character, Encounter, Pack, Rulebook, Seeded, Sheet, Simulation, Stats, Tally,
    encounter::{Joining, Log, Order, Role},
};
use ysgarth_benches::{Result, fighter, pyromancer};

/// A primary, three secondaries and six tertiaries, with a character's levels in each.
const FAMILY: [(&str, u32); 10] = [
    ("", 12),
    ("/carving", 4),
    ("/carving/rough", 2),
    ("/carving/fine", 2),
    ("/joining", 4),
    ("/joining/rough", 2),
    ("/joining/fine", 2),
    ("/gilding", 4),
    ("/gilding/rough", 2),
    ("/gilding/fine", 2),
];

pub(crate) struct Inputs<'a> {
    /// How many times the usual size they are.
    pub(crate) scale: usize,
    /// Where they are saved, for the command line and JavaScript.
    pub(crate) folder: PathBuf,
    /// The skills beyond the standard ones, as JSON. The usual size has none.
    pub(crate) pack: Option<String>,
    /// The standard rulebook with that pack.
    pub(crate) book: Rulebook,
    /// A knight with levels in the pack's skills too.
    pub(crate) character: Character,
    /// A knight and a mage, repeated, against the same. Fights need no pack.
    pub(crate) battle: Simulation<'a>,
    /// The results of the fights that are timed.
    pub(crate) tally: Tally,
    /// The same sides, as the first round begins.
    pub(crate) encounter: Encounter,
    /// The log of one usual fight after another, and where it leaves them.
    pub(crate) log: (Log, Encounter),
}

impl<'a> Inputs<'a> {
    pub(crate) fn new(standard: &'a Rulebook, scale: usize) -> Result<Self> {
        let mut character = fighter();
        let crafts =
            (0..).flat_map(|at| FAMILY.map(|(path, it)| (format!("craft-{at}{path}"), it)));
        character.skills.extend(crafts.clone().take(character.skills.len() * (scale - 1)));
        character.earned.basic = 12 * character.skills.len() as u32 * u32::from(scale > 1);

        let added = crafts.take(standard.skills().iter().len() * (scale - 1));
        let skills = added.map(|(key, _)| {
            let entry = match key.rsplit_once('/') {
                Some((_, leaf)) => json!({ "name": leaf }),
                None => json!({ "name": key, "facility": "(DEX+JUD)/8", "points": "basic" }),
            };
            (key, entry)
        });
        let pack =
            json!({ "version": 1, "name": "crafts", "skills": skills.collect::<Map<_, _>>() });
        let pack = (scale > 1).then(|| pack.to_string());
        let book = Rulebook::standard_with(pack.as_deref().map(Pack::from_json).transpose()?)?;

        let pair = [fighter(), pyromancer()].map(|it| Ok(Sheet::new(standard, &it)?.stats()));
        let pair = pair.into_iter().collect::<Result<Vec<_>>>()?;
        let side: Vec<_> = pair.iter().cycle().take(2 * scale).cloned().collect();
        let mut encounter = Encounter::new(standard);
        for order in joining(&side).chain([Order::Proceed]) {
            encounter.apply(standard, &encounter.command(Role::Gamemaster, order), None)?;
        }
        let battle = Simulation::new(standard, [side.clone(), side], 1)?;
        let tally = battle.run(0..100 / scale as u64)?;
        let log = campaign(standard, &pair, 100 * scale)?;

        let folder = PathBuf::from(format!("target/bench/{scale}"));
        fs::create_dir_all(&folder)?;
        if let Some(pack) = &pack {
            fs::write(folder.join("pack.json"), pack)?;
        }
        fs::write(folder.join("character.json"), character.to_json())?;
        fs::write(folder.join("encounter.json"), encounter.to_json())?;
        fs::write(folder.join("log.json"), log.0.to_json())?;
        Ok(Self { scale, folder, pack, book, character, battle, tally, encounter, log })
    }

    /// The rounds in all the fights that are timed.
    pub(crate) fn rounds(&self) -> f64 {
        self.tally.mean_rounds() * self.tally.fights as f64
    }
}

/// The orders that bring in two equal sides.
fn joining(side: &[Stats]) -> impl Iterator<Item = Order> {
    side.iter().enumerate().flat_map(|(at, stats)| {
        ["blue", "red"].map(|name| {
            Order::Join(Joining::new(format!("{name}-{at}"), name, stats.clone()).into())
        })
    })
}

fn campaign(book: &Rulebook, side: &[Stats], commands: usize) -> Result<(Log, Encounter)> {
    let (mut fight, mut dice) = (Encounter::new(book), Seeded::new(1));
    let mut log = Log::new(&fight);
    while log.entries().len() < commands {
        let orders = if fight.standing_sides(book).len() < 2 {
            let leaving = fight.combatants().iter().map(|it| Order::Leave(it.id.clone()));
            leaving.chain(joining(side)).collect()
        } else {
            vec![Order::Default]
        };
        for order in orders.into_iter().take(commands - log.entries().len()) {
            let command = fight.command(Role::Gamemaster, order);
            log.apply(book, &mut fight, &command, Some(&mut dice))?;
        }
    }
    Ok((log, fight))
}
