//! Wizards' suits, ranks and exempt skills. Their spell systems are lost.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Explain, Key, keyed};

use super::{Calling, Character, Error, Induction, Training};

keyed! {
    /// A wizard's suit.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::{Element, Suit};
    /// let cups = Suit::Cups;
    /// assert_eq!((cups.element(), cups.skill(), cups.further_skills()), (Element::Water, "swimming", 2));
    /// ```
    pub enum Suit {
        /// Fire, and the sword.
        Swords = "swords",
        /// Air, and the staff.
        Wands = "wands",
        /// Water, and swimming.
        Cups = "cups",
        /// Earth, and evaluating treasure.
        Pentacles = "pentacles",
    }
}

keyed! {
    /// The element of a suit.
    pub enum Element {
        /// Of Swords.
        Fire = "fire",
        /// Of Wands.
        Air = "air",
        /// Of Cups.
        Water = "water",
        /// Of Pentacles.
        Earth = "earth",
    }
}

impl Suit {
    /// Its element.
    pub const fn element(self) -> Element {
        Element::ALL[self as usize]
    }

    /// The key of its exempt skill. Keys below it, such as `sword/parry`, are exempt too.
    pub const fn skill(self) -> &'static str {
        ["sword", "staff", "swimming", "evaluate-treasure"][self as usize]
    }

    /// How many more exempt skills its wizards choose: two, unless its own is a weapon.
    pub const fn further_skills(self) -> usize {
        if matches!(self, Self::Swords | Self::Wands) { 0 } else { 2 }
    }
}

keyed! {
    /// The ranks that the notes name.
    pub enum Rank {
        /// Below level 11, and serving a master.
        Apprentice = "apprentice",
        /// From level 11, and free.
        Page = "page",
        /// The ninth Trump, who may be master to others.
        Hermit = "hermit",
    }
}

/// A wizard's suit and level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wizard {
    /// The suit.
    pub suit: Suit,
    /// The level in magic.
    pub level: u8,
    /// The two further exempt skills of Cups or Pentacles, which should be in keeping with the suit.
    #[serde(default)]
    #[schemars(length(max = 2))]
    pub chosen: Vec<Key>,
}

impl Wizard {
    /// The level that a player's wizard starts at.
    pub const STARTING_LEVEL: u8 = 8;
    /// The years of apprenticeship behind that level.
    pub const STARTING_YEARS: u8 = 5;
    /// The level of a Page, which ends the apprenticeship.
    pub const PAGE_LEVEL: u8 = 11;
    /// The T that an exempt skill is given.
    pub const TRAINING: u8 = 3;
    /// A wizard wants one month in this many for study.
    pub const STUDIES_ONE_MONTH_IN: u8 = 2;

    /// A player's new wizard.
    pub const fn new(suit: Suit) -> Self {
        Self { suit, level: Self::STARTING_LEVEL, chosen: Vec::new() }
    }

    /// The highest named rank reached. The notes give the Hermit no level, so the caller does.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let rank = |level| Wizard { level, ..Wizard::new(Suit::Wands) }.rank(23);
    /// assert_eq!([10, 11, 23].map(rank), Rank::ALL);
    /// ```
    pub fn rank(&self, hermit_level: u8) -> Rank {
        match self.level {
            ..Self::PAGE_LEVEL => Rank::Apprentice,
            level if level < hermit_level => Rank::Page,
            _ => Rank::Hermit,
        }
    }

    /// Whether a skill is free of the DEX limits and the 100% ceiling. The notes lift the ceiling
    /// for the sword and the staff; doing so for the other exempt skills is **supplied**.
    pub fn exempts(&self, skill: &str) -> bool {
        let chosen = self.chosen.iter().take(self.suit.further_skills()).map(Key::as_str);
        let skill = Key::from(skill);
        chosen.chain([self.suit.skill()]).any(|exempt| skill.is_within(exempt))
    }
}

impl Character {
    /// Becomes a wizard. Exempt skills get T = 3, now or when they are learned. Other DEX-based
    /// skills are held to level DEX and T = DEX/6, as a Reaper's are.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let mut noble = Character::new("Noble", Background::MinorNoble, 21, Stats::all(13));
    /// noble.become_wizard(Wizard::new(Suit::Swords), &mut ())?;
    /// noble.learn("sword/attack", Aptitude::Attack)?;
    /// assert_eq!(noble.skill("sword/attack")?.training.get(), 3);
    /// assert_eq!(noble.ceiling("sword/attack"), None);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If the character has another calling, or chooses more skills than the suit allows.
    pub fn become_wizard(
        &mut self,
        wizard: Wizard,
        why: &mut impl Explain,
    ) -> Result<Induction, Error> {
        self.qualifies(Calling::Wizard)?;
        let (suit, limit) = (wizard.suit, wizard.suit.further_skills());
        if wizard.chosen.len() > limit {
            return Err(Error::TooManySkills { suit, limit });
        }
        for (_, skill) in self.skills.iter_mut().filter(|(key, _)| wizard.exempts(key)) {
            skill.training = skill.training.max(Training::new(Wizard::TRAINING));
        }
        self.wizard = Some(wizard);
        self.induct(Calling::Wizard, why)
    }
}
