//! Many fights, through the same code as one.

use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Area, Wound};
use ysgarth_core::{Key, Seeded};
use ysgarth_data::{DataError, Map, Rulebook};

use crate::{
    ActionError, Error, Stats,
    encounter::{Encounter, Joining, Phase, Run, Style, Tactics},
    error::At,
};

/// Fights the same sides again and again (ruling `fight-ends`).
///
/// Each fight is seeded by its index, so any split of the indices, over threads or machines, adds
/// up to the same [`Tally`]. Memory does not grow with the number of fights.
///
/// ```
/// use ysgarth::{Rulebook, Simulation, Stats, data::from_json};
///
/// let book = Rulebook::standard();
/// let bandit: Stats = from_json(r#"{ "ap": 30, "hp": 50,
///     "weapons": { "mace": { "ap": 10, "damage": 5, "attack": 60, "parry": 40 } } }"#)?;
/// let two_to_one = Simulation::new(&book, [vec![bandit.clone(); 2], vec![bandit]], 7)?;
///
/// let mut tally = two_to_one.run(0..60)?;
/// tally.merge(&two_to_one.run(60..100)?);
/// assert_eq!(tally, two_to_one.run(0..100)?);
/// assert!(tally.win_rates()[0].low > 0.5);
/// # Ok::<(), ysgarth::Error>(())
/// ```
#[derive(Clone)]
pub struct Simulation<'a> {
    book: &'a Rulebook,
    start: Encounter,
    sides: Map<Key, &'a dyn Tactics>,
    seed: u64,
    max_rounds: u32,
}

impl std::fmt::Debug for Simulation<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Simulation")
            .field("start", &self.start)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}

impl<'a> Simulation<'a> {
    /// The rounds after which a fight is a draw, unless set.
    pub const DEFAULT_ROUNDS: u32 = 100;
    /// The most that can be set.
    pub const MAX_ROUNDS: u32 = 10_000;

    /// A simulation of two or more sides, all with the default tactics.
    ///
    /// # Errors
    /// If there are fewer than two sides, one is empty, or a stat block is out of bounds.
    pub fn new(
        book: &'a Rulebook,
        sides: impl IntoIterator<Item = Vec<Stats>>,
        seed: u64,
    ) -> Result<Self, Error> {
        let (mut start, mut tactics) = (Encounter::new(book), Map::<Key, &dyn Tactics>::new());
        let no_dice = &mut |_| None;
        let mut run = Run::silent(book, no_dice);
        for (at, side) in sides.into_iter().enumerate() {
            if side.is_empty() {
                return Err(ActionError::NeedsTwoSides).at(&format!("sides[{at}]"));
            }
            let name = Key::from(at.to_string());
            for (place, stats) in side.into_iter().enumerate() {
                let joining = Joining::new(format!("{at:03}-{place:03}"), name.clone(), stats);
                start.join(joining, &mut run).at(&format!("sides[{at}][{place}]"))?;
            }
            tactics.insert(name, &Style::Balanced);
        }
        if tactics.len() < 2 {
            return Err(ActionError::NeedsTwoSides).at("sides");
        }
        Ok(Self { book, start, sides: tactics, seed, max_rounds: Self::DEFAULT_ROUNDS })
    }

    /// Gives each side its tactics, in order. A side left over keeps what it has.
    #[must_use]
    pub fn with_tactics(mut self, tactics: impl IntoIterator<Item = &'a dyn Tactics>) -> Self {
        self.sides.values_mut().zip(tactics).for_each(|(side, tactics)| *side = tactics);
        self
    }

    /// Sets the rounds after which a fight is a draw.
    ///
    /// # Errors
    /// Unless it is 1 to [`Simulation::MAX_ROUNDS`].
    pub fn with_max_rounds(self, rounds: u32) -> Result<Self, Error> {
        Ok(Self {
            max_rounds: DataError::bound(rounds, 1, Self::MAX_ROUNDS).at("maxRounds")?,
            ..self
        })
    }

    /// Runs the fights with these indices, on this thread.
    ///
    /// # Errors
    /// If tactics give an illegal answer.
    pub fn run(&self, mut fights: Range<u64>) -> Result<Tally, Error> {
        fights.try_fold(self.blank(), |tally, index| self.fight(index, tally))
    }

    /// The same on rayon's threads.
    ///
    /// # Errors
    /// If tactics give an illegal answer.
    #[cfg(feature = "parallel")]
    pub fn run_parallel(&self, fights: Range<u64>) -> Result<Tally, Error> {
        use rayon::prelude::*;
        // Each batch has its own copy, so that threads do not fight over reference counts.
        let own = || Ok((self.unshared(), self.blank()));
        let batches = fights.into_par_iter().fold(own, |batch: Result<_, Error>, index| {
            let (it, tally) = batch?;
            it.fight(index, tally).map(|tally| (it, tally))
        });
        let add = |mut sum: Tally, tally: Tally| {
            sum.merge(&tally);
            Ok(sum)
        };
        batches.map(|batch| batch.map(|(_, tally)| tally)).try_reduce(|| self.blank(), add)
    }

    #[cfg(feature = "parallel")]
    fn unshared(&self) -> Self {
        let copy = serde_json::from_str(&self.start.to_json());
        Self { start: copy.expect("an encounter reads what it writes"), ..self.clone() }
    }

    fn blank(&self) -> Tally {
        let sides = self.sides.len();
        let wounds = vec![Wound::ALL.into_iter().map(|wound| (wound, 0)).collect(); sides];
        Tally {
            fights: 0,
            wins: vec![0; sides],
            draws: 0,
            rounds: Vec::new(),
            deaths: vec![0; sides],
            wounds,
        }
    }

    fn fight(&self, index: u64, mut tally: Tally) -> Result<Tally, Error> {
        let (book, mut fight, mut dice) =
            (self.book, self.start.clone(), Seeded::for_run(self.seed, index));
        let source = &mut |die| Some(Run::face(&mut dice, die));
        let mut run = Run::silent(book, source);
        while fight.round() <= self.max_rounds
            && (fight.round() == 0 || fight.phase() != Phase::Calm)
        {
            let question = run.question.take().unwrap_or_else(|| fight.inquire(book, false).0);
            let side = question.who().and_then(|id| self.sides.get(&fight.combatant(id)?.side));
            let order =
                side.map_or(&Style::Balanced as _, |it| *it).decide(book, &fight, &question);
            fight.answer(&question, &order, &mut run).at("tactics")?;
        }

        tally.fights += 1;
        let winner = match fight.standing_sides(book)[..] {
            [side] if fight.round() <= self.max_rounds => self.sides.get_index_of(side),
            _ => None,
        };
        *winner.map_or(&mut tally.draws, |side| &mut tally.wins[side]) += 1;
        let rounds = fight.round().min(self.max_rounds) as usize;
        tally.rounds.resize(tally.rounds.len().max(rounds), 0);
        tally.rounds[rounds - 1] += 1;
        for it in fight.combatants() {
            let Some(side) = self.sides.get_index_of(&it.side) else { continue };
            let body = it.body(book.rulings());
            tally.deaths[side] += u64::from(body.wounds.dead || body.wounds.dies_in.is_some());
            for wound in Area::ALL.into_iter().filter_map(|area| body.wound(area)) {
                tally.wounds[side][wound as usize] += 1;
            }
        }
        Ok(tally)
    }
}

/// The counts from a run of fights. Each list has one entry a side, except `rounds`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Tally {
    /// How many fights there were.
    pub fights: u64,
    /// How many each side won.
    pub wins: Vec<u64>,
    /// How many ended with all sides down, or ran out of rounds.
    pub draws: u64,
    /// How many ended in round 1, in round 2, and so on.
    pub rounds: Vec<u64>,
    /// How many of each side ended dead or dying, over all fights.
    pub deaths: Vec<u64>,
    /// How many of each side's areas ended with each result of the wound chart, over all fights.
    pub wounds: Vec<Map<Wound, u64>>,
}

/// A rate with its 95% confidence interval, by Wilson's method.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Rate {
    /// The share of the fights, from 0 to 1.
    pub rate: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

impl Rate {
    /// The rate of `count` in `total`. With no fights, the interval is 0 to 1.
    ///
    /// ```
    /// let rate = ysgarth::Rate::of(50, 100);
    /// assert_eq!(format!("{:.3} to {:.3}", rate.low, rate.high), "0.404 to 0.596");
    /// ```
    pub fn of(count: u64, total: u64) -> Self {
        const Z: f64 = 1.959_964;
        let (count, total) = (count.min(total) as f64, total as f64);
        let rate = count / total.max(1.0);
        let middle = (count + Z * Z / 2.0) / (total + Z * Z);
        let reach = Z * (count * (1.0 - rate) + Z * Z / 4.0).sqrt() / (total + Z * Z);
        Self { rate, low: (middle - reach).max(0.0), high: (middle + reach).min(1.0) }
    }
}

impl Tally {
    /// Adds the counts of another run of the same simulation.
    pub fn merge(&mut self, other: &Self) {
        fn add(sums: &mut Vec<u64>, counts: &[u64]) {
            sums.resize(sums.len().max(counts.len()), 0);
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum = sum.saturating_add(*count));
        }
        self.fights = self.fights.saturating_add(other.fights);
        self.draws = self.draws.saturating_add(other.draws);
        add(&mut self.wins, &other.wins);
        add(&mut self.rounds, &other.rounds);
        add(&mut self.deaths, &other.deaths);
        self.wounds.resize(self.wounds.len().max(other.wounds.len()), Map::new());
        for (sums, counts) in self.wounds.iter_mut().zip(&other.wounds) {
            for (wound, count) in counts {
                let sum = sums.get_or_insert(*wound, 0);
                *sum = sum.saturating_add(*count);
            }
        }
    }

    /// Each side's share of the fights.
    pub fn win_rates(&self) -> Vec<Rate> {
        self.wins.iter().map(|wins| Rate::of(*wins, self.fights)).collect()
    }

    /// The mean length of a fight, in rounds.
    pub fn mean_rounds(&self) -> f64 {
        let rounds = self
            .rounds
            .iter()
            .zip(1..)
            .map(|(count, round): (_, u32)| *count as f64 * f64::from(round));
        rounds.sum::<f64>() / self.fights.max(1) as f64
    }

    /// The counts with the rates that follow from them, as the command line prints them.
    pub fn summary(self) -> Summary {
        Summary { win_rates: self.win_rates(), mean_rounds: self.mean_rounds(), tally: self }
    }
}

/// A tally, with the rates that follow from it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// The counts. Their fields are serialised beside the others.
    #[serde(flatten)]
    pub tally: Tally,
    /// Each side's share of the fights.
    pub win_rates: Vec<Rate>,
    /// The mean length of a fight, in rounds.
    pub mean_rounds: f64,
}
