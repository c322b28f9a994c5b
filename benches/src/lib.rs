//! What the benchmarks share: a stopwatch, Markdown tables and the example characters.
//!
//! `cargo xtask bench` installs the peers, and runs the programs in `src/bin` from the root of the
//! repository.

use std::{
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use ysgarth::Character;

/// A result whose error is only ever shown.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Aldric, a knight.
pub fn fighter() -> Character {
    Character::from_json(include_str!("../../examples/fighter.json")).expect("a tested example")
}

/// Isaura, a mage.
pub fn pyromancer() -> Character {
    Character::from_json(include_str!("../../examples/pyromancer.json")).expect("a tested example")
}

/// The nanoseconds that `work` takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_nanos() as f64
}

/// Gives the runners a lap each in turn until the time is up, and returns the best lap of each.
/// Other work on the machine can only slow a lap, and taking turns spreads it over them all.
pub fn race<const N: usize>(limit: Duration, mut laps: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let (start, mut best, mut rounds) = (Instant::now(), [f64::INFINITY; N], 0);
    while rounds < 3 || start.elapsed() < limit {
        laps.iter_mut().zip(&mut best).for_each(|(lap, best)| *best = best.min(lap()));
        rounds += 1;
    }
    best
}

/// Runs a program that prints JSON.
///
/// # Errors
/// If it fails, or prints something else.
pub fn json_from(command: &mut Command) -> Result<serde_json::Value> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed ({})", output.status).into());
    }
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Nanoseconds in the unit that suits them, to two or three figures.
pub fn duration(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (size, unit) =
        units.into_iter().find(|(size, _)| nanoseconds >= *size).unwrap_or((1.0, "ns"));
    let number = nanoseconds / size;
    format!("{number:.*} {unit}", usize::from(number < 10.0))
}

/// Prints a Markdown table and a blank line.
pub fn table<const N: usize>(head: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
    println!("| {} |\n|{}", head.join(" | "), "---|".repeat(N));
    rows.into_iter().for_each(|row| println!("| {} |", row.join(" | ")));
    println!();
}
