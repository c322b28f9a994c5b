//! The parts of the body.

use ysgarth_core::{Explain, Hp, Rounding, keyed, note};

use crate::formulas::*;

keyed! {
    /// A part of the body that can be aimed at and wounded (ruling `body`).
    pub enum Area {
        /// HP/5, and -20 to hit.
        Head = "head",
        /// HP/2.
        Chest = "chest",
        /// HP/3.
        Abdomen = "abdomen",
        /// HP/4, and -10 to hit.
        LeftArm = "left-arm",
        /// HP/4, and -10 to hit.
        RightArm = "right-arm",
        /// HP/5, and -30 to hit.
        LeftHand = "left-hand",
        /// HP/5, and -30 to hit.
        RightHand = "right-hand",
        /// HP/3, and -10 to hit.
        LeftLeg = "left-leg",
        /// HP/3, and -10 to hit.
        RightLeg = "right-leg",
        /// HP/4, and -20 to hit.
        LeftFoot = "left-foot",
        /// HP/4, and -20 to hit.
        RightFoot = "right-foot",
    }
}

impl Area {
    /// What aiming here adds to an attack's rating (Attack Target Modifiers).
    ///
    /// ```
    /// assert_eq!(ysgarth_combat::Area::Head.aim_modifier(), -20);
    /// ```
    #[inline]
    pub const fn aim_modifier(self) -> i32 {
        match self {
            Self::Chest | Self::Abdomen => 0,
            Self::LeftArm | Self::RightArm | Self::LeftLeg | Self::RightLeg => -10,
            Self::Head | Self::LeftFoot | Self::RightFoot => -20,
            Self::LeftHand | Self::RightHand => -30,
        }
    }

    /// What the body's HP is divided by to give this area's.
    pub const fn hp_divisor(self) -> u32 {
        match self {
            Self::Chest => 2,
            Self::Abdomen | Self::LeftLeg | Self::RightLeg => 3,
            Self::LeftArm | Self::RightArm | Self::LeftFoot | Self::RightFoot => 4,
            Self::Head | Self::LeftHand | Self::RightHand => 5,
        }
    }

    /// Area HP = HP / divisor, and at least 1 (Doing Damage; ruling `rounding`).
    ///
    /// ```
    /// use ysgarth_core::{Hp, Rounding};
    ///
    /// assert_eq!(ysgarth_combat::Area::LeftArm.hp(Hp(50), Rounding::Up, &mut ()), Hp(13));
    /// ```
    #[inline]
    pub fn hp(self, hp: Hp, rounding: Rounding, why: &mut impl Explain) -> Hp {
        let divisor = self.hp_divisor();
        let result = Hp(rounding.divide(hp.0.into(), divisor.into()).max(1));
        note!(why, AREA_HP, hp, divisor, result);
        result
    }

    /// The areas next to this one, in order.
    ///
    /// ```
    /// use ysgarth_combat::Area;
    ///
    /// assert_eq!(Area::LeftArm.adjacent(), [Area::Chest, Area::LeftHand]);
    /// ```
    #[inline]
    pub const fn adjacent(self) -> &'static [Self] {
        use Area::*;
        match self {
            Head => &[Chest],
            Chest => &[Head, Abdomen, LeftArm, RightArm],
            Abdomen => &[Chest, LeftLeg, RightLeg],
            LeftArm => &[Chest, LeftHand],
            RightArm => &[Chest, RightHand],
            LeftHand => &[LeftArm],
            RightHand => &[RightArm],
            LeftLeg => &[Abdomen, LeftFoot],
            RightLeg => &[Abdomen, RightFoot],
            LeftFoot => &[LeftLeg],
            RightFoot => &[RightLeg],
        }
    }

    /// Whether wounds here bring unconsciousness and death, not the loss of a limb.
    #[inline]
    pub const fn is_vital(self) -> bool {
        matches!(self, Self::Head | Self::Chest | Self::Abdomen)
    }
}
