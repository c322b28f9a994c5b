//! What a number of levels is called.

use ysgarth_core::keyed;

keyed! {
    /// A guild's rank for a number of levels (Skill Competence Benchmarks).
    pub enum Rank {
        /// 1 to 4 levels; in a church, a Supplicant.
        Untrained = "untrained",
        /// 5 to 12; a Novice.
        Apprentice = "apprentice",
        /// 13 to 24; an Acolyte.
        Journeyman = "journeyman",
        /// 25 to 40; a Priest.
        Master = "master",
        /// 41 or more; a Savant.
        Adept = "adept",
    }
}

impl Rank {
    /// The rank for a skill's total levels, or `None` at 0.
    ///
    /// ```
    /// use ysgarth_skills::Rank;
    ///
    /// assert_eq!(Rank::of(25).map(|rank| (rank.guild(), rank.church())), Some(("Master", "Priest")));
    /// assert_eq!(Rank::of(0), None);
    /// ```
    pub fn of(levels: u32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|rank| rank.least_levels() <= levels)
    }

    /// The levels at which the rank begins.
    pub const fn least_levels(self) -> u32 {
        [1, 5, 13, 25, 41][self as usize]
    }

    /// Its title in a guild.
    pub const fn guild(self) -> &'static str {
        ["Untrained", "Apprentice", "Journeyman", "Master", "Adept"][self as usize]
    }

    /// Its title in a church.
    pub const fn church(self) -> &'static str {
        ["Supplicant", "Novice", "Acolyte", "Priest", "Savant"][self as usize]
    }
}
