//! Using a hurt limb.

use ysgarth_core::{Ask, Dice, Explain, Rating, keyed, note};

use crate::{Area, Body, Wound, formulas::*};

keyed! {
    /// The hand that holds a character's weapon.
    #[derive(Default)]
    pub enum Hand {
        /// The left.
        Left = "left",
        /// The right.
        #[default]
        Right = "right",
    }
}

keyed! {
    /// The part of the body that an action needs (ruling `wounds`).
    #[derive(Default)]
    pub enum Limb {
        /// The arm and hand that hold the weapon.
        #[default]
        WeaponArm = "weapon-arm",
        /// The other arm and hand.
        ShieldArm = "shield-arm",
        /// Both legs and feet, for moving, dodging and kicking.
        Legs = "legs",
        /// The head, which serves for as long as its owner is conscious.
        Head = "head",
    }
}

impl Limb {
    /// The areas whose wounds hinder it.
    pub const fn areas(self, hand: Hand) -> &'static [Area] {
        use Area::*;
        match (self, hand) {
            (Self::WeaponArm, Hand::Right) | (Self::ShieldArm, Hand::Left) => {
                &[RightArm, RightHand]
            }
            (Self::WeaponArm, Hand::Left) | (Self::ShieldArm, Hand::Right) => &[LeftArm, LeftHand],
            (Self::Legs, _) => &[LeftLeg, RightLeg, LeftFoot, RightFoot],
            (Self::Head, _) => &[],
        }
    }

    /// Whether it can be used. An incapacitated limb needs a roll within WIL x 3 - damage, by the
    /// worst of its areas, and a broken or severed one cannot be used at all (ruling
    /// `hurt-limbs`).
    ///
    /// ```
    /// use ysgarth_combat::{Area, Body, Hand, Limb, LimbUse};
    /// use ysgarth_core::{Hp, Rating, Rounding};
    ///
    /// let mut body = Body::new(Hp(50), Rounding::Up);
    /// body.wounds.damage[Area::RightArm] = Hp(15);
    /// assert_eq!(Limb::WeaponArm.usable(&body, Hand::Right, 14, &mut ()), LimbUse::Roll(Rating(27)));
    /// assert_eq!(Limb::WeaponArm.usable(&body, Hand::Left, 14, &mut ()), LimbUse::Free);
    /// ```
    pub fn usable(self, body: &Body, hand: Hand, wil: u32, why: &mut impl Explain) -> LimbUse {
        let mut worst = None;
        for &area in self.areas(hand) {
            match body.wound(area) {
                None => {}
                Some(Wound::Incapacitated) => worst = worst.max(Some(body.wounds.damage[area])),
                Some(_) => return LimbUse::Lost,
            }
        }
        let Some(damage) = worst else { return LimbUse::Free };
        let result = Rating(wil) * 3 - Rating(damage.0);
        note!(why, LIMB, wil, damage, result);
        if result.is_zero() { LimbUse::Lost } else { LimbUse::Roll(result) }
    }
}

/// Whether a limb can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LimbUse {
    /// Without a roll.
    Free,
    /// On a d100 within this rating.
    Roll(Rating),
    /// Not at all.
    Lost,
}

impl LimbUse {
    /// Tries to use the limb, and rolls only if it must.
    ///
    /// ```
    /// use ysgarth_combat::LimbUse;
    /// use ysgarth_core::{Rating, Tape};
    ///
    /// assert_eq!(LimbUse::Roll(Rating(27)).roll(&mut Tape::new(&[28]), &mut ()), Ok(false));
    /// assert_eq!(LimbUse::Free.roll(&mut Tape::new(&[]), &mut ()), Ok(true));
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn roll<D: Dice>(self, dice: &mut D, why: &mut impl Explain) -> Result<bool, D::Stop> {
        match self {
            Self::Roll(rating) => {
                dice.roll(Ask::d100("limb"), why, |face| u32::from(face) <= rating.0)
            }
            _ => Ok(self == Self::Free),
        }
    }
}
