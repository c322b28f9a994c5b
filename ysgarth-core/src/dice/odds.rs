//! Exact chances, as fractions.

use std::{borrow::Cow, cmp::Ordering, fmt};

use num_integer::gcd;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use crate::{DiceError, Explorer};

/// Every outcome of a rule with its exact chance, in the outcomes' order. The chances sum to 1.
///
/// It serialises as a list of `{"outcome": ..., "chance": "483/1250"}`.
///
/// ```
/// use ysgarth_core::{Check, Degree, Rating};
///
/// let odds = Check::new(Rating(70)).odds().map(|outcome| outcome.degree);
/// let chances: Vec<_> = odds.iter().map(|(_, chance)| chance.to_string()).collect();
/// assert_eq!(chances, ["3/10", "7/20", "21/100", "7/100", "7/100"]);
/// assert_eq!(odds.chance(|degree| *degree >= Degree::Superior).to_f64(), 0.35);
/// ```
#[derive(Clone, Debug)]
pub struct Odds<O> {
    ways: Vec<(O, u64)>,
    total: u64,
}

impl<O: Ord> Odds<O> {
    /// Explores a rule, which must depend on nothing but the dice that it is given.
    ///
    /// # Errors
    /// The rule's own error on any path, or [`DiceError::TooManyDice`].
    pub fn of<E: From<DiceError>>(
        mut rule: impl FnMut(&mut Explorer) -> Result<O, E>,
    ) -> Result<Self, E> {
        let mut odds = Self::empty();
        odds.explore(&mut Explorer::new(), (1, 1), &mut rule)?;
        Ok(odds)
    }

    /// Explores a second rule after each outcome. Paths that met in one outcome are followed
    /// once, so a long rule is much quicker in stages.
    ///
    /// ```
    /// use ysgarth_core::{Check, DiceError, Rating};
    ///
    /// let check = Check::new(Rating(50));
    /// let twice = check.odds().then(|first, dice| {
    ///     Ok::<_, DiceError>(first.met && check.roll(dice, &mut ())?.met)
    /// })?;
    /// assert_eq!(twice.chance(|both| *both).to_string(), "1/4");
    /// # Ok::<(), DiceError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Odds::of`].
    pub fn then<P: Ord, E: From<DiceError>>(
        &self,
        mut rule: impl FnMut(&O, &mut Explorer) -> Result<P, E>,
    ) -> Result<Odds<P>, E> {
        let (mut odds, mut explorer) = (Odds::empty(), Explorer::new());
        for (outcome, ways) in &self.ways {
            odds.explore(&mut explorer, (*ways, self.total), &mut |dice| rule(outcome, dice))?;
        }
        Ok(odds)
    }

    /// The odds of something read from each outcome.
    pub fn map<P: Ord>(&self, mut read: impl FnMut(&O) -> P) -> Odds<P> {
        let mut odds = Odds { ways: Vec::new(), total: self.total };
        for (outcome, ways) in &self.ways {
            odds.add(read(outcome), *ways);
        }
        odds
    }

    fn empty() -> Self {
        Self { ways: Vec::with_capacity(32), total: 1 }
    }

    fn explore<E: From<DiceError>>(
        &mut self,
        explorer: &mut Explorer,
        (prior_ways, prior_total): (u64, u64),
        rule: &mut impl FnMut(&mut Explorer) -> Result<O, E>,
    ) -> Result<(), E> {
        loop {
            let outcome = rule(explorer)?;
            let (ways, total) = explorer.weight();
            let total = total.checked_mul(prior_total).ok_or(DiceError::TooManyDice)?;
            let scale = if total == self.total { 1 } else { self.share_total(total)? };
            self.add(outcome, ways * prior_ways * scale);
            if !explorer.advance() {
                return Ok(());
            }
        }
    }

    /// Makes the total a multiple of `other`, and returns how many times `other` goes into it.
    fn share_total(&mut self, other: u64) -> Result<u64, DiceError> {
        let factor = other / gcd(self.total, other);
        self.total = self.total.checked_mul(factor).ok_or(DiceError::TooManyDice)?;
        self.ways.iter_mut().for_each(|(_, ways)| *ways *= factor);
        Ok(self.total / other)
    }

    #[inline]
    fn add(&mut self, outcome: O, ways: u64) {
        // Rules mostly give their outcomes in order.
        if self.ways.last().is_none_or(|(last, _)| *last < outcome) {
            return self.ways.push((outcome, ways));
        }
        match self.ways.binary_search_by(|(known, _)| known.cmp(&outcome)) {
            Ok(at) => self.ways[at].1 += ways,
            Err(at) => self.ways.insert(at, (outcome, ways)),
        }
    }
}

impl<O> Odds<O> {
    /// Each outcome that can happen, with its chance.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&O, Chance)> + ExactSizeIterator {
        self.ways.iter().map(|(outcome, ways)| (outcome, Chance { ways: *ways, total: self.total }))
    }

    /// The chance of an outcome that passes a test.
    pub fn chance(&self, test: impl Fn(&O) -> bool) -> Chance {
        let passing = self.ways.iter().filter(|(outcome, _)| test(outcome));
        Chance { ways: passing.map(|(_, ways)| ways).sum(), total: self.total }
    }

    /// The mean of a number read from each outcome.
    ///
    /// ```
    /// # use ysgarth_core::{Ask, Dice, Die, Odds};
    /// let d6 = Odds::of(|dice| dice.roll(Ask::one("luck", Die::D6), &mut (), |face| face))?;
    /// assert_eq!(d6.mean(|face| (*face).into()), 3.5);
    /// # Ok::<(), ysgarth_core::DiceError>(())
    /// ```
    pub fn mean(&self, number: impl Fn(&O) -> u32) -> f64 {
        let weighed = |(outcome, ways): &(O, u64)| u128::from(number(outcome)) * u128::from(*ways);
        self.ways.iter().map(weighed).sum::<u128>() as f64 / self.total as f64
    }
}

impl<O: PartialEq> PartialEq for Odds<O> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<O: Eq> Eq for Odds<O> {}

/// An outcome with its exact chance.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{O}Odds")]
struct Row<O> {
    /// What happens.
    outcome: O,
    /// How likely it is.
    chance: Chance,
}

impl<O: Serialize> Serialize for Odds<O> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(outcome, chance)| Row { outcome, chance }))
    }
}

impl<O: JsonSchema> JsonSchema for Odds<O> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Vec::<Row<O>>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Row<O>>::json_schema(generator)
    }
}

/// An exact probability. It displays and serialises in lowest terms, such as `483/1250` or `1/1`.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    ways: u64,
    total: u64,
}

impl Chance {
    /// The numerator and denominator, in lowest terms.
    pub fn fraction(self) -> (u64, u64) {
        let common = gcd(self.ways, self.total);
        (self.ways / common, self.total / common)
    }

    /// The chance as a number from 0 to 1.
    pub fn to_f64(self) -> f64 {
        self.ways as f64 / self.total as f64
    }
}

impl Ord for Chance {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| u128::from(a.ways) * u128::from(b.total);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Chance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Chance {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Chance {}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numerator, denominator) = self.fraction();
        write!(f, "{numerator}/{denominator}")
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl JsonSchema for Chance {
    fn schema_name() -> Cow<'static, str> {
        "Chance".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "An exact probability, as a fraction in lowest terms: \"483/1250\".",
            "type": "string",
            "pattern": "^[0-9]+/[0-9]+$",
        })
    }
}
