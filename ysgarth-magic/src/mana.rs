//! The two pools of mana, and how they fill again.

use ysgarth_core::{Explain, Mp, keyed, note};

use crate::formulas::*;

keyed! {
    /// Where a spell's mana comes from (Types of Magic; ruling `mana`).
    #[derive(Default)]
    pub enum Pool {
        /// Goesy: the mage's own TAL x 10.
        #[default]
        Mage = "mage",
        /// Theurgy: the priest's ZEA x 3, from a god.
        Priest = "priest",
    }
}

impl Pool {
    /// Whichever of two things belongs to this pool.
    ///
    /// ```
    /// assert_eq!(ysgarth_magic::Pool::Priest.of(200, 39), 39);
    /// ```
    pub fn of<T>(self, mage: T, priest: T) -> T {
        match self {
            Self::Mage => mage,
            Self::Priest => priest,
        }
    }
}

/// A mage regains TAL a day.
///
/// ```
/// assert_eq!(ysgarth_magic::mage_recovery(20, 3, &mut ()).0, 60);
/// ```
pub fn mage_recovery(tal: u32, days: u32, why: &mut impl Explain) -> Mp {
    let result = Mp(tal) * days;
    note!(why, MAGE_RECOVERY, tal, days, result);
    result
}

/// A priest regains ZEA/3, rounded up, for each hour of prayer.
///
/// ```
/// assert_eq!(ysgarth_magic::priest_recovery(20, 2, &mut ()).0, 14);
/// ```
pub fn priest_recovery(zea: u32, hours: u32, why: &mut impl Explain) -> Mp {
    let result = Mp(zea.div_ceil(3)) * hours;
    note!(why, PRIEST_RECOVERY, zea, hours, result);
    result
}
