//! Each job through the npm package, as `benches/wide.mjs` times it.

use std::{
    cell::RefCell,
    collections::{HashMap, hash_map::Entry},
    process::Command,
};

use serde_json::Value;
use ysgarth_benches::{Result, json_from};

use crate::{Job, inputs::Inputs};

/// The times by scale. One process does every job, so that a large pack is read once.
#[derive(Default)]
pub(crate) struct Node(RefCell<HashMap<usize, Value>>);

impl Node {
    /// `None` if the package does not do the job.
    pub(crate) fn time(&self, job: Job, inputs: &Inputs) -> Result<Option<f64>> {
        let mut times = self.0.borrow_mut();
        if let Entry::Vacant(entry) = times.entry(inputs.scale) {
            let mut node = Command::new("node");
            node.arg("benches/wide.mjs").arg(&inputs.folder);
            node.args([inputs.scale.to_string(), inputs.tally.fights.to_string()]);
            entry.insert(json_from(&mut node)?);
        }
        let time = times[&inputs.scale][format!("{job:?}")].as_f64();
        Ok(time.map(|time| if job == Job::Simulate { time / inputs.rounds() } else { time }))
    }
}
