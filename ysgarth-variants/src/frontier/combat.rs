//! Weapons, blows and exchanges of blows.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Ask, Dice, Die, Explain, Hp, Key, Odds, Rating, keyed, modified, note};

use super::{Character, Error, formulas::*, roll_under};

/// A melee weapon. The three samples are **from Homefall**, with their speeds converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// What it adds to damage.
    pub damage: i8,
    /// What it adds to initiative; low is quick.
    pub speed: u8,
}

impl Weapon {
    /// Damage 5, and an old speed of 6.
    pub const GREATSWORD: Self = Self::from_homefall(5, 6).unwrap();
    /// Damage 1, and an old speed of 3.
    pub const BATTLEAXE: Self = Self::from_homefall(1, 3).unwrap();
    /// Damage 0, and an old speed of 1.
    pub const DAGGER: Self = Self::from_homefall(0, 1).unwrap();

    /// A weapon of the earlier game, with its speed converted. The notes have no row for a speed
    /// of 1, and keeping it is **supplied**. For any other speed without a row this is `None`.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::Weapon;
    /// let speed = |old| Weapon::from_homefall(0, old).map(|weapon| weapon.speed);
    /// assert_eq!([2, 3, 4, 6, 8, 9, 10].map(speed), [1, 2, 3, 4, 5, 6, 7].map(Some));
    /// assert_eq!((speed(1), speed(5)), (Some(1), None));
    /// ```
    pub const fn from_homefall(damage: i8, old_speed: u8) -> Option<Self> {
        let speed = match old_speed {
            1 => 1,
            2..=4 => old_speed - 1,
            6 => 4,
            8..=10 => old_speed - 3,
            _ => return None,
        };
        Some(Self { damage, speed })
    }
}

/// The numbers that a fight needs, from a character or a bare stat block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    /// The attack percentage.
    pub attack: Rating,
    /// The parry percentage. At 0, no parry is rolled.
    pub parry: Rating,
    /// Defence %.
    pub defence: i16,
    /// Strength.
    pub str: u8,
    /// The weapon in hand.
    pub weapon: Weapon,
    /// The armour's protection.
    pub protection: Hp,
    /// The hit points left.
    pub hp: Hp,
}

impl Character {
    /// The character, unhurt, fighting with the skills `<key>/attack` and `<key>/parry`. Without
    /// the second there is no parry.
    ///
    /// # Errors
    /// If the character lacks the attack skill.
    pub fn fighter(&self, key: &str, weapon: Weapon) -> Result<Fighter, Error> {
        let percent = |leaf| self.percent(&Key::from(key).child(leaf), &mut ());
        Ok(Fighter {
            attack: percent("attack")?,
            parry: percent("parry").unwrap_or_default(),
            // Scores of 255 give 610.
            defence: self.stats.defence(self.load.armour.enc(), &mut ()) as i16,
            str: self.stats.str,
            weapon,
            protection: self.load.armour.protection(),
            hp: self.stats.hit_points(&mut ()),
        })
    }
}

/// How a blow went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Blow {
    /// It missed.
    Miss,
    /// It would have hit, but was parried.
    Parried,
    /// It hit, and this much got through the armour.
    Hit(Hp),
}

impl Blow {
    /// The damage done.
    pub const fn damage(self) -> Hp {
        if let Self::Hit(damage) = self { damage } else { Hp(0) }
    }
}

keyed! {
    /// Who strikes first.
    pub enum Initiative {
        /// The fighter who began the exchange.
        Ours = "ours",
        /// Neither: both blows land together.
        Tied = "tied",
        /// The foe.
        Theirs = "theirs",
    }
}

/// One blow each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
pub struct Exchange {
    /// Who struck first.
    pub initiative: Initiative,
    /// The fighter's blow and then the foe's. One who is down strikes none.
    pub blows: [Option<Blow>; 2],
    /// The hit points that the fighter and the foe have left.
    pub hp: [Hp; 2],
}

impl Fighter {
    /// Strikes one blow. The attack must roll at or under its percentage, and a parry blocks a hit.
    /// Damage = weapon + Str/2 + d6 - protection, **from Homefall**.
    ///
    /// The notes never say how Defence % is used. Taking it off the attack is **supplied**, as is
    /// rounding Str/2 up.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::frontier::*};
    /// let (attack, parry, weapon) = (Rating(50), Rating(30), Weapon::GREATSWORD);
    /// let guard = Fighter { attack, parry, defence: 5, str: 14, weapon, protection: Hp(5), hp: Hp(25) };
    /// let strike = |faces| guard.strike(&guard, &mut Tape::new(faces), &mut ());
    /// assert_eq!(strike(&[46]), Ok(Blow::Miss));
    /// assert_eq!(strike(&[45, 30]), Ok(Blow::Parried));
    /// assert_eq!(strike(&[45, 31, 2]), Ok(Blow::Hit(Hp(5 + 7 + 2 - 5))));
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn strike<D: Dice>(
        &self,
        foe: &Self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Blow, D::Stop> {
        let chance = modified(self.attack, &[("defence", -i32::from(foe.defence))], why);
        if !roll_under("attack", chance, dice, why)? {
            return Ok(Blow::Miss);
        }
        if !foe.parry.is_zero() && roll_under("parry", foe.parry, dice, why)? {
            return Ok(Blow::Parried);
        }
        let (weapon, str, protection) = (i64::from(self.weapon.damage), self.str, foe.protection);
        let bonus = weapon + i64::from(str.div_ceil(2)) - i64::from(protection.0);
        let damage = |face| Hp::clamped(bonus + i64::from(face));
        let result = dice.roll(Ask::one("damage", Die::D6), why, damage)?;
        note!(why, DAMAGE, weapon, str, protection, result);
        Ok(Blow::Hit(result))
    }

    /// Rolls d20 + speed for each side, this one first, and the lower strikes first. That is
    /// **from Homefall**; that a tie is simultaneous is **supplied**.
    ///
    /// # Errors
    /// If the dice stop.
    pub fn initiative<D: Dice>(
        &self,
        foe: &Self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Initiative, D::Stop> {
        let (speed, other) = (self.weapon.speed, foe.weapon.speed);
        let total = |face: u8, speed: u8| u32::from(face) + u32::from(speed);
        let ours = dice.roll(Ask::one("initiative", Die::D20), why, |face| total(face, speed))?;
        let compare = |face| ours.cmp(&total(face, other));
        let result = match dice.roll(Ask::one("foe-initiative", Die::D20), why, compare)? {
            Ordering::Less => Initiative::Ours,
            Ordering::Equal => Initiative::Tied,
            Ordering::Greater => Initiative::Theirs,
        };
        note!(why, INITIATIVE, speed, other, result);
        Ok(result)
    }

    /// Rolls initiative, and each side strikes in turn. That a fighter is down at 0 HP, and
    /// strikes no more, is **supplied**.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::frontier::*};
    /// let (attack, parry, weapon) = (Rating(50), Rating(0), Weapon::DAGGER);
    /// let thug = Fighter { attack, parry, defence: 0, str: 10, weapon, protection: Hp(0), hp: Hp(6) };
    /// let exchange = thug.exchange(&thug, &mut Tape::new(&[3, 12, 50, 1]), &mut ())?;
    /// assert_eq!((exchange.blows, exchange.hp), ([Some(Blow::Hit(Hp(6))), None], [Hp(6), Hp(0)]));
    /// # Ok::<(), DiceError>(())
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn exchange<D: Dice>(
        &self,
        foe: &Self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Exchange, D::Stop> {
        let initiative = self.initiative(foe, dice, why)?;
        let (sides, mut hp, mut blows) = ([self, foe], [self.hp, foe.hp], [None; 2]);
        for side in if initiative == Initiative::Theirs { [1, 0] } else { [0, 1] } {
            let standing = if initiative == Initiative::Tied { sides[side].hp } else { hp[side] };
            if !standing.is_zero() {
                note!(why, STRIKES, side = ["fighter", "foe"][side]);
                let blow = sides[side].strike(sides[1 - side], dice, why)?;
                hp[1 - side] -= blow.damage();
                blows[side] = Some(blow);
            }
        }
        Ok(Exchange { initiative, blows, hp })
    }

    /// The exact chance of each outcome of an exchange.
    pub fn exchange_odds(&self, foe: &Self) -> Odds<Exchange> {
        Odds::of(|dice| self.exchange(foe, dice, &mut ()))
            .expect("an exchange's dice are within the explorer's reach")
    }
}
