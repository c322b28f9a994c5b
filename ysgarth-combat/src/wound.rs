//! The wound chart.

use ysgarth_core::{Countdown, Explain, Hp, keyed, note};

use crate::{Area, formulas::*};

keyed! {
    /// A result on the wound chart (Doing Damage). A higher one includes the lower ones' effects.
    pub enum Wound {
        /// I: a limb at 1x its HP. Each use needs a roll within WIL x 3 - damage.
        Incapacitated = "incapacitated",
        /// B: a limb at 2x. It is broken or bleeding, and cannot be used.
        Broken = "broken",
        /// S: a limb at 3x. Untreated, it brings unconsciousness in CON - damage rounds.
        Severed = "severed",
        /// U: a vital area at 1x. It lasts as many rounds as the area has damage.
        Unconscious = "unconscious",
        /// `#`: a vital area at 2x. Untreated, it brings death in CON - damage rounds.
        Dying = "dying",
        /// D: a vital area at 3x.
        Dead = "dead",
    }
}

impl Wound {
    /// The chart's results for an area at 1, 2 and 3 times its HP.
    #[inline]
    pub const fn chart(area: Area) -> [Self; 3] {
        if area.is_vital() {
            [Self::Unconscious, Self::Dying, Self::Dead]
        } else {
            [Self::Incapacitated, Self::Broken, Self::Severed]
        }
    }

    /// The result of an area's total damage (ruling `wounds`). An area has at least 1 HP.
    ///
    /// ```
    /// use ysgarth_combat::{Area, Wound::{self, *}};
    /// use ysgarth_core::Hp;
    ///
    /// let arm = [14, 15, 30, 45].map(|total| Wound::of(Area::LeftArm, Hp(total), Hp(15), &mut ()));
    /// assert_eq!(arm, [None, Some(Incapacitated), Some(Broken), Some(Severed)]);
    /// ```
    #[inline]
    pub fn of(area: Area, total: Hp, hp: Hp, why: &mut impl Explain) -> Option<Self> {
        let hp = hp.max(Hp(1));
        let reached = |times: u64| usize::from(u64::from(total.0) >= u64::from(hp.0) * times);
        let [once, twice, thrice] = Self::chart(area).map(Some);
        let wound = [None, once, twice, thrice][reached(1) + reached(2) + reached(3)];
        note!(why, WOUND, total, area, hp, result = wound.map_or("no-wound", Self::key));
        wound
    }
}

/// Rounds until death or fainting = max(0, CON - damage), where 0 is the end of this round
/// (ruling `countdown`). `threshold` is the damage at which the countdown began.
///
/// As printed it is 0 for every legal human, since the threshold alone is more than CON.
///
/// ```
/// use ysgarth_combat::countdown;
/// use ysgarth_core::{Countdown, Hp};
///
/// assert_eq!(countdown(14, Hp(25), Hp(20), Countdown::TotalDamage, &mut ()), 0);
/// assert_eq!(countdown(14, Hp(25), Hp(20), Countdown::ExcessDamage, &mut ()), 9);
/// ```
pub fn countdown(
    con: u32,
    total: Hp,
    threshold: Hp,
    ruling: Countdown,
    why: &mut impl Explain,
) -> u32 {
    let damage = match ruling {
        Countdown::TotalDamage => total,
        Countdown::ExcessDamage => total - threshold,
    };
    let result = con.saturating_sub(damage.0);
    note!(why, COUNTDOWN, con, damage, result);
    result
}

/// Days to heal = damage/HP, rounded up (ruling `healing`).
///
/// ```
/// use ysgarth_core::Hp;
///
/// assert_eq!(ysgarth_combat::healing_days(Hp(51), Hp(50), &mut ()), 2);
/// ```
pub fn healing_days(damage: Hp, hp: Hp, why: &mut impl Explain) -> u32 {
    let result = damage.0.div_ceil(hp.0.max(1));
    note!(why, HEALING, damage, hp, result);
    result
}
