//! Armour, and what it costs in skill.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Hp, keyed};

use super::Aptitude;

keyed! {
    /// A kind of armour.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::Armour;
    /// assert_eq!(Armour::ALL.map(|a| (a.enc(), a.protection().0)), [(0, 0), (1, 2), (2, 5), (3, 8)]);
    /// ```
    #[derive(Default)]
    pub enum Armour {
        /// None.
        #[default]
        None = "none",
        /// Leather.
        Leather = "leather",
        /// Chain.
        Chain = "chain",
        /// Plate.
        Plate = "plate",
    }
}

impl Armour {
    /// Its encumbrance.
    pub const fn enc(self) -> u8 {
        self as u8
    }

    /// The damage that it stops.
    pub const fn protection(self) -> Hp {
        Hp([0, 2, 5, 8][self as usize])
    }
}

keyed! {
    /// How much armour on the arms hinders shooting.
    #[derive(Default)]
    pub enum MissilePenalty {
        /// 5 x enc, as printed.
        #[default]
        FiveTimes = "five-times",
        /// Half of enc, **from Homefall**. Rounding it up is **supplied**.
        Half = "half",
    }
}

/// What a character wears. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Load {
    /// The armour on the body.
    pub armour: Armour,
    /// The encumbrance on the arms.
    pub arm_enc: u8,
    /// How that hinders shooting.
    pub missile_penalty: MissilePenalty,
}

impl Load {
    /// A full suit. That its arms have the suit's own encumbrance is **supplied**.
    pub fn suit(armour: Armour) -> Self {
        Self { armour, arm_enc: armour.enc(), ..Self::default() }
    }

    /// The levels that it takes off a skill: enc for attack and parry, and the missile penalty.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let chain = Load::suit(Armour::Chain);
    /// let gentler = Load { missile_penalty: MissilePenalty::Half, ..chain };
    /// assert_eq!([chain, gentler].map(|load| load.penalty(Aptitude::Missile)), [10, 1]);
    /// assert_eq!((chain.penalty(Aptitude::Parry), chain.penalty(Aptitude::Stealth)), (2, 0));
    /// ```
    pub fn penalty(self, aptitude: Aptitude) -> i32 {
        match (aptitude, self.missile_penalty) {
            (Aptitude::Attack | Aptitude::Parry, _) => self.armour.enc().into(),
            (Aptitude::Missile, MissilePenalty::FiveTimes) => 5 * i32::from(self.arm_enc),
            (Aptitude::Missile, MissilePenalty::Half) => self.arm_enc.div_ceil(2).into(),
            _ => 0,
        }
    }
}
