//! Times every kind of job at the usual size, and at 10 and 100 times it.
//!
//! Usage: `wide [WORD]...`, where the words keep only the tables and jobs that have them.

mod command_line;
mod inputs;
mod javascript;
mod rust;

use std::{env, time::Duration};

use ysgarth::Rulebook;
use ysgarth_benches::{Result, duration, race, table, time};

use inputs::Inputs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Job {
    Load,
    Search,
    Generate,
    Docs,
    Sheet,
    Audit,
    Edit,
    Progress,
    Check,
    Attack,
    Advice,
    Step,
    Simulate,
    Replay,
    Undo,
}

/// Each job, what to call it, and what grows.
const JOBS: [(Job, &str, &str); 15] = [
    (Job::Load, "Load the rulebook", "skills"),
    (Job::Search, "Search", "skills"),
    (Job::Generate, "Generate a character", "skills"),
    (Job::Docs, "Write the docs", "skills"),
    (Job::Sheet, "Sheet", "skills, levels"),
    (Job::Audit, "Audit", "skills, levels"),
    (Job::Edit, "An edit", "skills, levels"),
    (Job::Progress, "Points and slots left", "skills, levels"),
    (Job::Check, "Check a named skill", "skills, levels"),
    (Job::Attack, "Attack with a named weapon", "skills, levels"),
    (Job::Advice, "Advice", "skills, levels"),
    (Job::Step, "An encounter's step", "combatants"),
    (Job::Simulate, "Simulate a round", "combatants"),
    (Job::Replay, "Replay a log", "commands"),
    (Job::Undo, "Undo", "commands"),
];

/// The nanoseconds of the best lap in a fifth of a second, and of at least three.
fn best_lap<E>(mut lap: impl FnMut() -> std::result::Result<(), E>) -> std::result::Result<f64, E> {
    let mut done = Ok(());
    let mut timed = || time(|| done = std::mem::replace(&mut done, Ok(())).and_then(|()| lap()));
    let [best] = race(Duration::from_millis(200), [&mut timed]);
    done.map(|()| best)
}

fn main() -> Result {
    let standard = Rulebook::standard();
    let sizes =
        [Inputs::new(&standard, 1)?, Inputs::new(&standard, 10)?, Inputs::new(&standard, 100)?];
    let count = |name: &str, count: fn(&Inputs) -> usize| {
        let [usual, ten, hundred] = sizes.each_ref().map(|it| count(it).to_string());
        [name.into(), usual, ten, hundred]
    };
    table(
        ["Size", "Usual", "10 times", "100 times"],
        [
            count("Skills in the rulebook", |it| it.book.skills().iter().len()),
            count("Skills that the character has levels in", |it| it.character.skills.len()),
            count("Combatants", |it| it.encounter.combatants().len()),
            count("Rounds in a simulated fight", |it| it.tally.mean_rounds().round() as usize),
            count("Commands in the log", |it| it.log.0.entries().len()),
        ],
    );

    let words: Vec<_> = env::args().skip(1).collect();
    let through = |way: &str, time: &dyn Fn(Job, &Inputs) -> Result<Option<f64>>| -> Result {
        let mut rows = Vec::new();
        for (job, name, grows) in JOBS {
            let title = format!("{way} {name}").to_lowercase();
            if !words.iter().all(|word| title.contains(&word.to_lowercase())) {
                continue;
            }
            let [usual, ten, hundred] = sizes.each_ref().map(|inputs| time(job, inputs));
            if let (Some(usual), Some(ten), Some(hundred)) = (usual?, ten?, hundred?) {
                let [usual, ten, hundred] = [usual, ten, hundred].map(duration);
                rows.push([name.into(), grows.into(), usual, ten, hundred]);
            }
        }
        table([way, "What grows", "Usual", "10 times", "100 times"], rows);
        Ok(())
    };
    through("Rust", &|job, inputs| rust::time(job, &standard, inputs).map(Some))?;
    through("Command line", &command_line::time)?;
    let node = javascript::Node::default();
    through("JavaScript", &|job, inputs| node.time(job, inputs))
}
