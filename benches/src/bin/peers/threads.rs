//! Simulated duels: on two threads, and on one.

use std::time::Duration;

use ysgarth::{Rulebook, Sheet, Simulation};
use ysgarth_benches::{Result, fighter, race, time};

use crate::Times;

const FIGHTS: u64 = 4000;

pub(crate) fn fights() -> Result<Times> {
    let book = Rulebook::standard();
    let knight = Sheet::new(&book, &fighter())?.stats();
    let duel = Simulation::new(&book, [vec![knight.clone()], vec![knight]], 1)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build()?;

    // Each lap takes the next fights.
    let next = |laps: usize| laps as u64 * FIGHTS..(laps as u64 + 1) * FIGHTS;
    let (mut by_two, mut by_one) = (Vec::new(), Vec::new());
    let laps = race(
        Duration::from_secs(10),
        [
            &mut || time(|| by_two.push(pool.install(|| duel.run_parallel(next(by_two.len()))))),
            &mut || time(|| by_one.push(duel.run(next(by_one.len())))),
        ],
    );
    for (two, one) in by_two.into_iter().zip(by_one) {
        if two? != one? {
            return Err("two threads give another tally than one".into());
        }
    }
    let [ours, peer] = laps.map(|lap| lap / FIGHTS as f64);
    Ok(Times { ours, peer, floor: None })
}
