//! Spending steps to make a spell greater.

use std::iter::successors;

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::keyed;

use crate::{
    CastOutcome, Duration, Effect, Range, Spell,
    spell::{DAY, HOUR, WEEK},
};

keyed! {
    /// What a step can be spent on (Variable Spell Casting; ruling `steps`).
    pub enum Aspect {
        /// The listed damage or armor again.
        Damage = "damage",
        /// The next of 1 minute, 10 minutes, 1 hour, 1 day, 3 days, 1 week, and a week more.
        Duration = "duration",
        /// The next of touch, 1, 3, 10, 30, 100 metres and so on: its reach if it has one.
        Range = "range",
        /// One more target.
        Targets = "targets",
    }
}

/// A spell as it comes out, with its steps spent.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Magnitude {
    /// How far away its targets may be.
    pub range: Range,
    /// How far it reaches from them.
    pub reach: Option<Range>,
    /// How long it lasts.
    pub duration: Duration,
    /// Its damage or armor in all.
    pub effect: Effect,
    /// How many targets it can have.
    pub targets: u32,
}

impl Range {
    /// The range one step further, unless it is self or unlimited.
    ///
    /// ```
    /// use ysgarth_magic::Range;
    ///
    /// assert_eq!(Range::Touch.step(), Some(Range::Metres(1)));
    /// assert_eq!(Range::Radius(10).step(), Some(Range::Radius(30)));
    /// assert_eq!(Range::Caster.step(), None);
    /// ```
    pub fn step(self) -> Option<Self> {
        let beyond = |metres| {
            let tens = successors(Some(1_u32), |ten| ten.checked_mul(10));
            tens.flat_map(|ten| [ten, ten * 3]).find(|rung| *rung > metres)
        };
        match self {
            Self::Touch => Some(Self::Metres(1)),
            Self::Metres(metres) => beyond(metres).map(Self::Metres),
            Self::Radius(metres) => beyond(metres).map(Self::Radius),
            Self::Caster | Self::Unlimited => None,
        }
    }
}

impl Duration {
    /// The duration one step longer, unless it is instant or permanent.
    ///
    /// ```
    /// use ysgarth_magic::Duration;
    ///
    /// assert_eq!(Duration::Minutes(10).step(), Some(Duration::Minutes(60)));
    /// assert_eq!(Duration::Instant.step(), None);
    /// ```
    pub fn step(self) -> Option<Self> {
        let Self::Minutes(minutes) = self else { return None };
        let rung = [1, 10, HOUR, DAY, 3 * DAY, WEEK].into_iter().find(|rung| *rung > minutes);
        rung.or(minutes.checked_add(WEEK)).map(Self::Minutes)
    }
}

impl Spell {
    /// Whether a step can be spent on this aspect of the spell.
    pub fn can_step(&self, aspect: Aspect) -> bool {
        match aspect {
            Aspect::Damage => !matches!(self.effect, Effect::None | Effect::Unknown(_)),
            Aspect::Duration => self.duration.step().is_some(),
            Aspect::Range => self.reach.unwrap_or(self.range).step().is_some(),
            Aspect::Targets => self.range != Range::Caster,
        }
    }

    /// Spends a cast's steps, or gives `None` if it failed.
    ///
    /// The steps go to `wishes` in order, and the last wish takes the rest. A step with no usable
    /// wish goes to the first [`Aspect`] that can take it. Damage per Casting Level already grows
    /// with the level, so only bonus steps add to it.
    ///
    /// ```
    /// use ysgarth_core::{Ap, Mp, Rating, Rulings, Tape};
    /// use ysgarth_magic::{Aspect, Casting, Effect, Range, Spell};
    ///
    /// let spell = Spell { effect: Effect::Damage(5), ..Spell::new(2, Mp(3), Ap(9)) };
    /// let cast = Casting::new(&spell, Rating(50), 4).prepare(Mp(3), &Rulings::default(), &mut ())?;
    /// let critical = cast.roll(&mut Tape::new(&[10]), &mut ())?;
    ///
    /// let spent = spell.magnitude(&critical, &[Aspect::Range, Aspect::Damage]).unwrap();
    /// assert_eq!((spent.range, spent.effect), (Range::Metres(1), Effect::Damage(15)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn magnitude(&self, outcome: &CastOutcome, wishes: &[Aspect]) -> Option<Magnitude> {
        let bought = outcome.steps.saturating_sub(outcome.degree.bonus_steps()?);
        let per_level = matches!(self.effect, Effect::DamagePerLevel(_));
        let Self { range, reach, duration, .. } = *self;
        let mut it = Magnitude { range, reach, duration, effect: self.effect.clone(), targets: 1 };
        let mut times = if per_level { bought.saturating_add(1) } else { 1 };
        for step in 0..outcome.steps {
            let counted = |aspect| aspect == Aspect::Damage && per_level && step < bought;
            let wish = wishes.get(step as usize).or(wishes.last()).copied();
            let mut aspects = wish.into_iter().chain(Aspect::ALL);
            match aspects.find(|aspect| self.can_step(*aspect) && !counted(*aspect)) {
                Some(Aspect::Damage) => times = times.saturating_add(1),
                Some(Aspect::Duration) => it.duration = it.duration.step().unwrap_or(it.duration),
                Some(Aspect::Range) => {
                    let far = it.reach.as_mut().unwrap_or(&mut it.range);
                    *far = far.step().unwrap_or(Range::Unlimited);
                }
                Some(Aspect::Targets) => it.targets = it.targets.saturating_add(1),
                None => {}
            }
        }
        it.effect = match it.effect {
            Effect::Damage(n) | Effect::DamagePerLevel(n) => {
                Effect::Damage(n.saturating_mul(times))
            }
            Effect::Armor(n) => Effect::Armor(n.saturating_mul(times)),
            other => other,
        };
        Some(it)
    }
}
