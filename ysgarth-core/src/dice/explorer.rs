//! Runs a rule once for each distinct way that its dice can be read.

use crate::{Ask, Dice, DiceError, Explain};

/// The dice that [`Odds::of`](crate::Odds::of) hands to a rule.
///
/// It walks the tree of readings depth first. A d100 that is only graded forks five ways, not a
/// hundred. It refuses a rule whose dice have more than 2⁶⁴ combinations in one run (nine d100).
#[derive(Debug)]
pub struct Explorer {
    /// The readings of every roll on the current path, end to end.
    branches: Vec<Branch>,
    path: Vec<Fork>,
    /// How many rolls the current run has made.
    depth: usize,
}

/// Neighbouring faces that a rule reads alike.
#[derive(Clone, Copy, Debug)]
struct Branch {
    face: u8,
    ways: u64,
}

#[derive(Clone, Copy, Debug)]
struct Fork {
    taken: usize,
    end: usize,
    /// The ways to reach this fork, and all the ways to roll the dice up to and including it.
    ways: u64,
    total: u64,
}

impl Explorer {
    pub(super) fn new() -> Self {
        Self { branches: Vec::with_capacity(32), path: Vec::with_capacity(8), depth: 0 }
    }

    /// The chance of the current path, as ways out of a total.
    #[inline]
    pub(super) fn weight(&self) -> (u64, u64) {
        self.path
            .last()
            .map_or((1, 1), |fork| (fork.ways * self.branches[fork.taken].ways, fork.total))
    }

    /// Moves to the next path, or returns false after the last.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        self.depth = 0;
        while let Some(fork) = self.path.last_mut() {
            fork.taken += 1;
            if fork.taken < fork.end {
                self.branches.truncate(fork.end);
                return true;
            }
            self.path.pop();
        }
        self.branches.clear();
        false
    }

    #[inline]
    fn fork<T: Copy + Eq>(&mut self, ask: Ask, read: &impl Fn(u8) -> T) -> Result<(), DiceError> {
        let (ways, before) = self.weight();
        let combinations = u64::from(ask.die.sides()).pow(ask.count() as u32);
        let total = before.checked_mul(combinations).ok_or(DiceError::TooManyDice)?;
        let taken = self.branches.len();
        let (mut branch, mut reading) = (Branch { face: 1, ways: 0 }, read(1));
        for (face, ways) in ask.ways() {
            let next = read(face);
            if next != reading {
                self.branches.push(branch);
                (branch, reading) = (Branch { face, ways: 0 }, next);
            }
            branch.ways += ways;
        }
        self.branches.push(branch);
        self.path.push(Fork { taken, end: self.branches.len(), ways, total });
        Ok(())
    }
}

impl Dice for Explorer {
    type Stop = DiceError;

    #[inline]
    fn roll<T: Copy + Eq>(
        &mut self,
        ask: Ask,
        _: &mut impl Explain,
        read: impl Fn(u8) -> T,
    ) -> Result<T, DiceError> {
        if self.depth == self.path.len() {
            self.fork(ask, &read)?;
        }
        let face = self.branches[self.path[self.depth].taken].face;
        self.depth += 1;
        Ok(read(face))
    }
}
