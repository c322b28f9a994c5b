//! Times Ysgarth beside the dice libraries that a user would otherwise build on.
//!
//! Usage: `peers PYTHON [--json]`, where `PYTHON` has dyce.

mod odds;
mod rolls;
mod threads;

use std::{env, process::Command};

use serde_json::{Map, json};
use ysgarth_benches::{Result, duration, json_from, table};

/// Nanoseconds for the same work.
struct Times {
    ours: f64,
    peer: f64,
    /// Inline code for this one case.
    floor: Option<f64>,
}

impl Times {
    fn ratio(&self) -> f64 {
        (100.0 * self.peer / self.ours).floor() / 100.0
    }
}

fn main() -> Result {
    let python = env::args().nth(1).ok_or("run `cargo xtask bench`")?;
    let node = json_from(Command::new("node").args(["ysgarth-wasm/npm/bench.mjs", "--json"]))?;
    let javascript = |ours: &str, peer: &str| -> Result<Times> {
        let time = |name| node["nanoseconds"][name].as_f64().ok_or("bench.mjs gave no time");
        Ok(Times { ours: time(ours)?, peer: time(peer)?, floor: None })
    };
    let (one, batch) =
        (javascript("blow", "rollerFromNotation")?, javascript("blows", "rollerParsed")?);
    let rows = [
        ("checkVsTyche", "A graded check", "tyche", 5.0, rolls::checks()?),
        ("attackVsTyche", "A blow and its wound", "tyche", 3.0, rolls::blows()?),
        ("oddsVsDyce", "A blow's exact odds", "dyce", 10.0, odds::blows(&python)?),
        ("jsAttackVsRoller", "One blow from JavaScript", "roller, from notation", 2.0, one),
        ("jsBatchVsRoller", "A blow in a JavaScript batch", "roller, parsed", 10.0, batch),
        ("twoThreads", "A simulated duel, on two threads", "one thread", 1.7, threads::fights()?),
    ];

    if env::args().any(|argument| argument == "--json") {
        let ratios = rows.iter().map(|(name, .., times)| (name.to_string(), times.ratio().into()));
        println!("{}", json!({ "ratios": ratios.collect::<Map<_, _>>() }));
        return Ok(());
    }
    table(
        ["Name", "Work", "Ysgarth", "Peer", "Times as fast", "Goal", "Inline floor"],
        rows.map(|(name, work, peer, goal, times)| {
            [
                format!("`{name}`"),
                work.into(),
                duration(times.ours),
                format!("{} ({peer})", duration(times.peer)),
                format!("{:.2}", times.ratio()),
                format!("{goal}, {}", if times.ratio() < goal { "missed" } else { "met" }),
                times.floor.map(duration).unwrap_or_default(),
            ]
        }),
    );
    Ok(())
}
