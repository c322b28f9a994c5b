//! The values that follow from characteristics. FP and MP are as in the Minirules.

use ysgarth_core::{
    Ap, Characteristics, Explain, Hp, Mp, Rounding, keyed, mage_mana, note, priest_mana,
};

use super::formulas::*;

/// AP = INT + JUD + 2(DEX + AGI - SIZ), and never below 0. **Fitted** to Leuctar; it is twice the
/// Minirules' formula.
///
/// ```
/// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991};
/// let scores = Characteristics { int: 17, jud: 14, dex: 22, agi: 10, ..Default::default() };
/// assert_eq!(ysgarth1991::action_points(&scores, 13, &mut ()), Ap(69));
/// ```
pub fn action_points(scores: &Characteristics, size: u32, why: &mut impl Explain) -> Ap {
    let Characteristics { int, jud, dex, agi, .. } = *scores;
    let [mind, body] = [[int, jud], [dex, agi]].map(|[a, b]| i64::from(a) + i64::from(b));
    let result = Ap::clamped(mind + 2 * (body - i64::from(size)));
    note!(why, ACTION_POINTS, int, jud, dex, agi, size, result);
    result
}

/// HP = CON + SIZ. **Fitted** to one character, so a sheet may [state](super::Stated) its own.
///
/// ```
/// assert_eq!(ysgarth_variants::ysgarth1991::health_points(16, 13, &mut ()).0, 29);
/// ```
pub fn health_points(con: u32, size: u32, why: &mut impl Explain) -> Hp {
    let result = Hp(con) + Hp(size);
    note!(why, HEALTH_POINTS, con, size, result);
    result
}

/// DC = (STR + SIZ)/2. **Fitted** to one character; the post neither spells out DC nor uses it.
///
/// ```
/// assert_eq!(ysgarth_variants::ysgarth1991::damage_class(16, 13, &mut ()), 15);
/// ```
pub fn damage_class(str: u32, size: u32, why: &mut impl Explain) -> u32 {
    let result = Rounding::Up.divide(u64::from(str) + u64::from(size), 2);
    note!(why, DAMAGE_CLASS, str, size, result);
    result
}

/// WP = 5 WIL. **Fitted** to one character; the post neither spells out WP nor uses it.
///
/// ```
/// assert_eq!(ysgarth_variants::ysgarth1991::will_points(12, &mut ()), 60);
/// ```
pub fn will_points(wil: u32, why: &mut impl Explain) -> u32 {
    let result = wil.saturating_mul(5);
    note!(why, WILL_POINTS, wil, result);
    result
}

/// 6 AP for each level of Somatic, usable only for spells. **Fitted** to 9 levels giving 54.
///
/// ```
/// assert_eq!(ysgarth_variants::ysgarth1991::spell_ap(9, &mut ()).0, 54);
/// ```
pub fn spell_ap(levels: u32, why: &mut impl Explain) -> Ap {
    let result = Ap(6) * levels;
    note!(why, SPELL_AP, levels, result);
    result
}

keyed! {
    /// Where a caster's mana comes from. Both formulas are **fitted** to a score of 20.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::ManaSource};
    /// let scores = Characteristics::all(20);
    /// assert_eq!(ManaSource::ALL.map(|from| from.mana(&scores, &mut ()).0), [200, 60]);
    /// assert_eq!(ManaSource::ALL.map(|from| from.regain(&scores, &mut ()).0), [10, 7]);
    /// ```
    #[derive(Default)]
    pub enum ManaSource {
        /// A mage's: 10 TAL, regained at TAL/2 a day.
        #[default]
        Talent = "talent",
        /// A priest's: 3 ZEA, regained at ZEA/3 an hour of prayer.
        Zeal = "zeal",
    }
}

impl ManaSource {
    /// The caster's full MP.
    pub fn mana(self, scores: &Characteristics, why: &mut impl Explain) -> Mp {
        match self {
            Self::Talent => mage_mana(scores.tal, why),
            Self::Zeal => priest_mana(scores.zea, why),
        }
    }

    /// The MP that a mage regains in a day, or a priest in an hour of prayer.
    pub fn regain(self, scores: &Characteristics, why: &mut impl Explain) -> Mp {
        let (formula, score, divisor) = match self {
            Self::Talent => (&MAGE_REGAIN, scores.tal, 2),
            Self::Zeal => (&PRIEST_REGAIN, scores.zea, 3),
        };
        let result = Mp(Rounding::Up.divide(score.into(), divisor));
        note!(why, formula, score, result);
        result
    }
}
