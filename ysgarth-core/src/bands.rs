//! The words for a characteristic's score.

use crate::{Characteristic, Limits, keyed};

keyed! {
    /// How a score compares with other humans' (Characteristics Compared).
    pub enum Band {
        /// 1 to 3.
        Awful = "awful",
        /// 4 to 6.
        VeryPoor = "very-poor",
        /// 7 to 10.
        Poor = "poor",
        /// 11 to 14.
        Average = "average",
        /// 15 to 18.
        Good = "good",
        /// 19 to 21.
        VeryGood = "very-good",
        /// 22 to 24.
        Exceptional = "exceptional",
    }
}

impl Band {
    /// The band of a score, or `None` outside the human 1 to 24.
    ///
    /// ```
    /// use ysgarth_core::{Band, Characteristic};
    ///
    /// assert_eq!(Band::of(22).map(|band| band.word(Characteristic::Str)), Some("Herculean"));
    /// assert_eq!(Band::of(25), None);
    /// ```
    pub fn of(score: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|band| band.scores().contains(score))
    }

    /// The scores that it covers.
    pub const fn scores(self) -> Limits {
        const FIRST: [u32; 8] = [1, 4, 7, 11, 15, 19, 22, 25];
        Limits { min: FIRST[self as usize], max: FIRST[self as usize + 1] - 1 }
    }

    /// The book's word for this band of a characteristic.
    pub const fn word(self, characteristic: Characteristic) -> &'static str {
        WORDS[characteristic as usize][self as usize]
    }
}

#[rustfmt::skip]
const WORDS: [[&str; 7]; 12] = [
    ["Hideous", "Ugly", "Unattractive", "Plain", "Attractive", "Beautiful", "Breathtaking"],
    ["Repulsive", "Hateful", "Annoying", "Innocuous", "Pleasant", "Charming", "Mesmerizing"],
    ["Antitheist", "Atheist", "Agnostic", "Indifferent", "Faithful", "Zealous", "Saintly"],
    ["Slave", "Serf", "Peasant", "Commoner", "Bourgeois", "Aristocrat", "Royalty"],
    ["Mindless", "Idiotic", "Slow Witted", "Normal", "Clever", "Insightful", "Brilliant"],
    ["Redeless", "Foolish", "Unwise", "Average", "Sound", "Wise", "Venerable"],
    ["Vegetative", "Docile", "Weak", "Average", "Strong", "Obstinate", "Steel Will"],
    ["Powerless", "Very Weak", "Weak", "Mediocre", "Above Average", "Strong", "Overwhelming"],
    ["Dying", "Sickly", "Unhealthy", "Moderate", "Healthy", "Robust", "Glowing"],
    ["Feeble", "Puny", "Weak", "Unremarkable", "Strong", "Powerful", "Herculean"],
    ["Spastic", "Palsied", "Inept", "Average", "Adept", "Dexterous", "Nimble"],
    ["Crippled", "Lame", "Clumsy", "Average", "Agile", "Speedy", "Blindingly Fast"],
];
