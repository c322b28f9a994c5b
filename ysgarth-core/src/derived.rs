//! The secondary characteristics (Determining Secondary Characteristics).

use crate::{Ap, Characteristics, Explain, Fp, Hp, Limits, Mp, Rounding, formulas::*, note};

/// AP = (INT + JUD)/2 + DEX + AGI - SIZ, and never below 0 (rulings `rounding`, `no-ap`).
///
/// ```
/// use ysgarth_core::{Ap, Characteristics, Rounding, action_points};
///
/// let scores = Characteristics { int: 14, dex: 15, agi: 14, ..Characteristics::all(13) };
/// assert_eq!(action_points(&scores, 13, Rounding::Up, &mut ()), Ap(14 + 15 + 14 - 13));
/// ```
pub fn action_points(
    scores: &Characteristics,
    size: u32,
    rounding: Rounding,
    why: &mut impl Explain,
) -> Ap {
    let Characteristics { int, jud, dex, agi, .. } = *scores;
    let half = rounding.divide(u64::from(int) + u64::from(jud), 2);
    let result = Ap(half) + Ap(dex) + Ap(agi) - Ap(size);
    note!(why, ACTION_POINTS, int, jud, dex, agi, size, result);
    result
}

/// The AP left each round after armor's cost, never below 0 (Armor).
///
/// ```
/// use ysgarth_core::{Ap, after_armor};
///
/// assert_eq!(after_armor(Ap(35), Ap(7), &mut ()), Ap(28));
/// assert_eq!(after_armor(Ap(5), Ap(7), &mut ()), Ap(0));
/// ```
pub fn after_armor(ap: Ap, armor: Ap, why: &mut impl Explain) -> Ap {
    let result = ap - armor;
    note!(why, AFTER_ARMOR, ap, armor, result);
    result
}

/// HP = 10 + 2 CON + SIZ.
///
/// ```
/// assert_eq!(ysgarth_core::health_points(14, 12, &mut ()).0, 50);
/// ```
pub fn health_points(con: u32, size: u32, why: &mut impl Explain) -> Hp {
    let result = Hp(10) + Hp(con) * 2 + Hp(size);
    note!(why, HEALTH_POINTS, con, size, result);
    result
}

/// FP = 3 CON + WIL.
///
/// ```
/// assert_eq!(ysgarth_core::fatigue_points(12, 14, &mut ()).0, 50);
/// ```
pub fn fatigue_points(con: u32, wil: u32, why: &mut impl Explain) -> Fp {
    let result = Fp(con) * 3 + Fp(wil);
    note!(why, FATIGUE_POINTS, con, wil, result);
    result
}

/// A mage's MP = TAL x 10.
///
/// ```
/// assert_eq!(ysgarth_core::mage_mana(20, &mut ()).0, 200);
/// ```
pub fn mage_mana(tal: u32, why: &mut impl Explain) -> Mp {
    let result = Mp(tal) * 10;
    note!(why, MAGE_MANA, tal, result);
    result
}

/// A priest's MP = ZEA x 3.
///
/// ```
/// assert_eq!(ysgarth_core::priest_mana(20, &mut ()).0, 60);
/// ```
pub fn priest_mana(zea: u32, why: &mut impl Explain) -> Mp {
    let result = Mp(zea) * 3;
    note!(why, PRIEST_MANA, zea, result);
    result
}

/// 1 FP for each full 30 AP spent in combat, and the AP that carries over (ruling `fatigue`).
///
/// ```
/// use ysgarth_core::{Ap, Fp, combat_fatigue};
///
/// assert_eq!(combat_fatigue(Ap(64), &mut ()), (Fp(2), Ap(4)));
/// ```
pub fn combat_fatigue(ap: Ap, why: &mut impl Explain) -> (Fp, Ap) {
    let (result, carried) = (Fp(ap.0 / 30), Ap(ap.0 % 30));
    note!(why, COMBAT_FATIGUE, ap, result, carried);
    (result, carried)
}

/// Size may be from half to one and a half times the race's normal (ruling `size`).
///
/// ```
/// use ysgarth_core::{Limits, size_limits};
///
/// assert_eq!(size_limits(13), Limits { min: 7, max: 19 });
/// assert_eq!(size_limits(12), Limits { min: 6, max: 18 });
/// ```
pub const fn size_limits(normal: u32) -> Limits {
    Limits { min: normal.div_ceil(2), max: normal.saturating_add(normal / 2) }
}
