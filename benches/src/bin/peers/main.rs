//! Times Ysgarth beside the dice libraries that a user would otherwise build on.
//!
//! Usage: `peers PYTHON [--json]`, where `PYTHON` has dyce.

mod odds;
mod rolls;
mod threads;

use std::{env, process::Command};

use serde_json::{Value, json};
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
    let one = javascript("blow", "rollerFromNotation")?;
    let (batch, bare) = (javascript("blows", "rollerParsed")?, javascript("blows", "rollerBare")?);
    let rows = [
        (Some(("checkVsTyche", 5.0)), "A graded check", "tyche", rolls::checks()?),
        (Some(("attackVsTyche", 3.0)), "A blow and its wound", "tyche", rolls::blows()?),
        (Some(("oddsVsDyce", 10.0)), "A blow's exact odds", "dyce", odds::blows(&python)?),
        (Some(("jsAttackVsRoller", 2.0)), "One blow from JavaScript", "roller, notation", one),
        (Some(("jsBatchVsRoller", 10.0)), "A blow in a JavaScript batch", "roller, parsed", batch),
        (None, "The same", "roller, bare dice", bare),
        (Some(("twoThreads", 1.7)), "A duel, on two threads", "one thread", threads::fights()?),
    ];

    if env::args().any(|argument| argument == "--json") {
        let named = rows.iter().filter_map(|(goal, .., times)| Some(((*goal)?.0, times.ratio())));
        println!("{}", json!({ "ratios": named.collect::<Value>() }));
        return Ok(());
    }
    table(
        ["Work", "Ysgarth", "Peer", "Inline floor", "Times as fast", "Goal"],
        rows.map(|(goal, work, peer, times)| {
            let verdict = |(name, goal): (&str, f64)| {
                format!("`{name}` {goal}: {}", if times.ratio() < goal { "missed" } else { "met" })
            };
            [
                work.into(),
                duration(times.ours),
                format!("{} ({peer})", duration(times.peer)),
                times.floor.map(duration).unwrap_or_default(),
                format!("{:.2}", times.ratio()),
                goal.map(verdict).unwrap_or_default(),
            ]
        }),
    );
    Ok(())
}
