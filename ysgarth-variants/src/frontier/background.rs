//! Where a new character comes from, and at what age.

use ysgarth_core::keyed;

keyed! {
    /// A new character's life so far. The notes attach no numbers to any.
    pub enum Background {
        /// A townsman of the heartland.
        Townsman = "townsman",
        /// A dispossessed minor noble.
        MinorNoble = "minor-noble",
        /// A hunter or trapper.
        Hunter = "hunter",
        /// A peasant of the heartland.
        Peasant = "peasant",
        /// A settler, who chooses a useful craft.
        Settler = "settler",
        /// A bandit.
        Bandit = "bandit",
        /// A former soldier.
        ExSoldier = "ex-soldier",
    }
}

keyed! {
    /// How a starting age suits the game.
    pub enum AgeBand {
        /// Under 16, with almost no useful skill.
        Unskilled = "unskilled",
        /// 16 or 17.
        Young = "young",
        /// 18 to 25.
        Preferred = "preferred",
        /// 26 to 30.
        Mature = "mature",
        /// Over 30: allowed, once the referee has tailored the character.
        Tailored = "tailored",
    }
}

impl AgeBand {
    /// The band of an age in years. That the notes' 16, 18, 25 and 30 each fall on the better
    /// side is **supplied**.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::AgeBand;
    /// assert_eq!([15, 16, 18, 26, 31].map(AgeBand::of), AgeBand::ALL);
    /// ```
    pub const fn of(age: u8) -> Self {
        match age {
            ..16 => Self::Unskilled,
            16..18 => Self::Young,
            18..=25 => Self::Preferred,
            26..=30 => Self::Mature,
            31.. => Self::Tailored,
        }
    }
}
