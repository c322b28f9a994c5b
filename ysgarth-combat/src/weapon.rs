//! What weapons can do, and how hard they hit.

use ysgarth_core::{Effort, Explain, Hp, Rounding, keyed, note};

use crate::{Area, formulas::*};

keyed! {
    /// The family of a weapon, which decides its uses (ruling `weapon-uses`).
    #[derive(Default)]
    pub enum WeaponKind {
        /// Attacks, parries and disarms.
        #[default]
        Melee = "melee",
        /// A melee weapon that also entangles and unbalances.
        Articulated = "articulated",
        /// Shot, slung or thrown. It only attacks, and only a shield can parry it.
        Missile = "missile",
        /// Part of the body. It only attacks, and cannot be dropped.
        Unarmed = "unarmed",
        /// Only parries.
        Shield = "shield",
    }
}

keyed! {
    /// A tertiary skill under a weapon (Combat Skills).
    pub enum WeaponUse {
        /// Strikes to wound.
        Attack = "attack",
        /// Defends against one blow.
        Parry = "parry",
        /// Makes the target drop a weapon.
        Disarm = "disarm",
        /// Tangles the target.
        Entangle = "entangle",
        /// Throws the target off balance.
        Unbalance = "unbalance",
    }
}

impl WeaponUse {
    /// The aim and the effort on damage that count. Only a blow has them, so any other use is made as
    /// if at the chest, which has no modifier.
    ///
    /// ```
    /// use ysgarth_combat::{Area, WeaponUse};
    /// use ysgarth_core::Effort;
    ///
    /// let double = Effort::new(2)?;
    /// assert_eq!(WeaponUse::Attack.aimed(Area::Head, double), (Area::Head, double));
    /// assert_eq!(WeaponUse::Disarm.aimed(Area::Head, double), (Area::Chest, Effort::NORMAL));
    /// # Ok::<(), ysgarth_core::ValueError>(())
    /// ```
    pub fn aimed(self, aim: Area, damage_effort: Effort) -> (Area, Effort) {
        if self == Self::Attack { (aim, damage_effort) } else { (Area::Chest, Effort::NORMAL) }
    }
}

impl WeaponKind {
    /// What such a weapon can be used for.
    pub const fn uses(self) -> &'static [WeaponUse] {
        use WeaponUse::*;
        match self {
            Self::Melee => &[Attack, Parry, Disarm],
            Self::Articulated => &WeaponUse::ALL,
            Self::Missile | Self::Unarmed => &[Attack],
            Self::Shield => &[Parry],
        }
    }

    /// Whether such a weapon can parry an attack of another kind (ruling `defense`).
    ///
    /// ```
    /// use ysgarth_combat::WeaponKind::*;
    ///
    /// assert!(Shield.parries(Missile) && Melee.parries(Unarmed));
    /// assert!(!Melee.parries(Missile) && !Missile.parries(Melee));
    /// ```
    pub fn parries(self, attack: Self) -> bool {
        self.uses().contains(&WeaponUse::Parry) && (self == Self::Shield || attack != Self::Missile)
    }
}

/// Weapon damage = (STR + SIZ)/WDM (Doing Damage; ruling `rounding`).
///
/// ```
/// use ysgarth_core::{Hp, Rounding};
///
/// // An average character with a broadsword.
/// assert_eq!(ysgarth_combat::weapon_damage(13, 13, 6, Rounding::Up, &mut ()), Hp(5));
/// ```
pub fn weapon_damage(
    str: u32,
    size: u32,
    wdm: u32,
    rounding: Rounding,
    why: &mut impl Explain,
) -> Hp {
    let result = Hp(rounding.divide(u64::from(str) + u64::from(size), wdm.into()));
    note!(why, WEAPON_DAMAGE, str, size, wdm, result);
    result
}

/// Damage = max(0, weapon damage x effort x the die - armor) (ruling `damage`). The die is the
/// lower of 2d10.
///
/// ```
/// use ysgarth_core::{Effort, Hp};
///
/// assert_eq!(ysgarth_combat::damage(Hp(5), Effort::NORMAL, 3, 4, &mut ()), Hp(11));
/// assert_eq!(ysgarth_combat::damage(Hp(5), Effort::NORMAL, 1, 7, &mut ()), Hp(0));
/// ```
#[inline]
pub fn damage(weapon: Hp, effort: Effort, die: u8, armor: u32, why: &mut impl Explain) -> Hp {
    let rolled = weapon * (effort.times() * u32::from(die));
    if effort == Effort::NORMAL {
        note!(why, DAMAGE, weapon, die, result = rolled);
    } else {
        note!(why, DAMAGE_EFFORT, weapon, effort = effort.times(), die, result = rolled);
    }
    let result = rolled - Hp(armor);
    if armor > 0 {
        note!(why, ARMOR, armor, result);
    }
    result
}
