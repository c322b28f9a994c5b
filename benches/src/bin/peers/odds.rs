//! The exact odds of a blow: by Ysgarth, and by dyce.

use std::{hint::black_box, process::Command, time::Duration};

use serde_json::json;
use ysgarth::{Rulings, combat::Best};
use ysgarth_benches::{Result, json_from, race, time};

use crate::{
    Times,
    rolls::{blow, body, ratings},
};

pub(crate) fn blows(python: &str) -> Result<Times> {
    let (inputs, (body, rulings)) = (ratings(2048), black_box((body(), Rulings::default())));
    let damage = |ratings: &_| {
        let Ok(odds) = blow(*ratings).odds(&body, &rulings, &mut Best);
        odds.map(|outcome| outcome.damage.0)
    };
    let millionths = |ratings| -> Vec<_> {
        let odds = damage(ratings);
        let fractions = odds.iter().map(|(damage, chance)| (*damage, chance.fraction()));
        fractions.map(|(damage, (ways, total))| (damage, ways * 1_000_000 / total)).collect()
    };

    // Laps of a few milliseconds each: dyce's take a part of the inputs.
    let part = &inputs[..64];
    let expected = json!(part.iter().map(millionths).collect::<Vec<_>>());
    let (mut ours, mut peer) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..8 {
        let mut lap = || time(|| inputs.iter().for_each(|it| drop(black_box(damage(it)))));
        ours = ours.min(race(Duration::from_millis(150), [&mut lap])[0] / inputs.len() as f64);
        let dyce =
            json_from(Command::new(python).arg("benches/odds.py").arg(json!(part).to_string()))?;
        if dyce["odds"] != expected {
            return Err("dyce gives other odds".into());
        }
        peer = peer.min(dyce["nanoseconds"].as_f64().ok_or("dyce gave no time")?);
    }
    Ok(Times { ours, peer, floor: None })
}
