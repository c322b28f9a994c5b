//! The nine stats, and the levels that they give.

use std::ops::Index;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Ask, Dice, Die, Explain, Hp, Odds, keyed, note};

use super::formulas::*;

keyed! {
    /// One of the nine stats.
    pub enum Stat {
        /// Strength.
        Str = "str",
        /// Dexterity.
        Dex = "dex",
        /// Constitution.
        Con = "con",
        /// Charisma.
        Cha = "cha",
        /// Wisdom.
        Wis = "wis",
        /// Willpower.
        Wpr = "wpr",
        /// Magical capacity.
        Mcap = "mcap",
        /// Size.
        Size = "size",
        /// Build.
        Build = "build",
    }
}

impl Stat {
    /// Rolls 3d6. Ones are read as sixes, except for Size and Build.
    ///
    /// ```
    /// # use {ysgarth_core::Tape, ysgarth_variants::frontier::Stat};
    /// let roll = |stat: Stat| stat.roll(&mut Tape::new(&[1, 2, 3]), &mut ());
    /// assert_eq!((roll(Stat::Dex), roll(Stat::Size)), (Ok(11), Ok(6)));
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn roll<D: Dice>(self, dice: &mut D, why: &mut impl Explain) -> Result<u8, D::Stop> {
        let straight = matches!(self, Self::Size | Self::Build);
        let read = |face| if face == 1 && !straight { 6 } else { face };
        let mut result = 0;
        for _ in 0..3 {
            result += dice.roll(Ask::one(self.key(), Die::D6), why, read)?;
        }
        note!(why, STAT, stat = self, result);
        Ok(result)
    }

    /// The exact chance of each score.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::Stat;
    /// assert_eq!(Stat::Mcap.odds().chance(|score| *score == 18).to_string(), "1/27");
    /// ```
    pub fn odds(self) -> Odds<u8> {
        Odds::of(|dice| self.roll(dice, &mut ()))
            .expect("three dice are within the explorer's reach")
    }
}

/// A score for each stat. Index it with a `Stat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// Strength.
    pub str: u8,
    /// Dexterity.
    pub dex: u8,
    /// Constitution.
    pub con: u8,
    /// Charisma.
    pub cha: u8,
    /// Wisdom.
    pub wis: u8,
    /// Willpower.
    pub wpr: u8,
    /// Permanent magical capacity.
    pub mcap: u8,
    /// Size.
    pub size: u8,
    /// Build.
    pub build: u8,
}

impl Stats {
    /// The same score in all nine.
    pub const fn all(score: u8) -> Self {
        Self::from_scores([score; 9])
    }

    const fn from_scores([str, dex, con, cha, wis, wpr, mcap, size, build]: [u8; 9]) -> Self {
        Self { str, dex, con, cha, wis, wpr, mcap, size, build }
    }

    /// Rolls all nine, in the order of [`Stat::ALL`].
    ///
    /// # Errors
    /// If the dice stop.
    pub fn roll<D: Dice>(dice: &mut D, why: &mut impl Explain) -> Result<Self, D::Stop> {
        let mut scores = [0; 9];
        for stat in Stat::ALL {
            scores[stat as usize] = stat.roll(dice, why)?;
        }
        Ok(Self::from_scores(scores))
    }

    /// HP = Str + (Size + Build)/2, plus Con above 12, less Con below 9. **From Homefall**, whose
    /// sample characters round the half up.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::Stats;
    /// let stats = Stats { str: 20, size: 49, build: 20, con: 15, ..Stats::all(10) };
    /// assert_eq!(stats.hit_points(&mut ()).0, 58);
    /// ```
    pub fn hit_points(&self, why: &mut impl Explain) -> Hp {
        let [str, size, build, con] = [self.str, self.size, self.build, self.con].map(i64::from);
        let bonus = con - con.clamp(9, 12);
        let result = Hp::clamped(str + (size + build + 1) / 2 + bonus);
        note!(why, HIT_POINTS, str, size, build, con, bonus, result);
        result
    }

    /// Defence % = (L(dex) + L(wis) - enc) x 5. It may be negative.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::Stats;
    /// assert_eq!([0, 3].map(|enc| Stats::all(13).defence(enc, &mut ())), [10, -5]);
    /// ```
    pub fn defence(&self, enc: u8, why: &mut impl Explain) -> i32 {
        let levels = self.level(Stat::Dex, why) + self.level(Stat::Wis, why);
        let result = (levels - i32::from(enc)) * 5;
        note!(why, DEFENCE, levels, enc, result);
        result
    }

    pub(super) fn level(&self, stat: Stat, why: &mut impl Explain) -> i32 {
        let result = level(self[stat]);
        note!(why, LEVEL, stat, score = self[stat], result);
        result
    }

    pub(super) fn lesser_level(&self, stat: Stat, why: &mut impl Explain) -> i32 {
        let result = lesser_level(self[stat]);
        note!(why, LESSER_LEVEL, stat, score = self[stat], result);
        result
    }
}

impl Index<Stat> for Stats {
    type Output = u8;

    fn index(&self, stat: Stat) -> &u8 {
        let Self { str, dex, con, cha, wis, wpr, mcap, size, build } = self;
        [str, dex, con, cha, wis, wpr, mcap, size, build][stat as usize]
    }
}

/// L = score/4 - 3, rounded up.
///
/// ```
/// assert_eq!([4, 5, 9, 12, 13, 17].map(ysgarth_variants::frontier::level), [-2, -1, 0, 0, 1, 2]);
/// ```
pub fn level(score: u8) -> i32 {
    i32::from(score.div_ceil(4)) - 3
}

/// L' = sign(L) x (|L| - 1): the level, one step nearer to 0.
///
/// ```
/// assert_eq!([4, 5, 12, 13, 17].map(ysgarth_variants::frontier::lesser_level), [-1, 0, 0, 0, 1]);
/// ```
pub fn lesser_level(score: u8) -> i32 {
    level(score) - level(score).signum()
}
