//! Hitting and doing damage.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Ask, Dice, Die, Explain, Hp, Keep, Key, Odds, Rating, Rounding, keyed, note};

use super::{Error, formulas::*};

keyed! {
    /// What does the damage.
    pub enum Harm {
        /// A weapon, which takes the lower of 2d10.
        Weapon = "weapon",
        /// A spell, which takes the higher of 2d10.
        Magic = "magic",
    }
}

impl Harm {
    /// Maximum damage x die/10. **Fitted** to the post's four damage rolls.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::Harm};
    /// assert_eq!(Harm::Magic.roll(Hp(20), &mut Tape::new(&[4, 7]), &mut ()), Ok(Hp(14)));
    /// assert_eq!(Harm::Weapon.roll(Hp(12), &mut Tape::new(&[3, 5]), &mut ()), Ok(Hp(4)));
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn roll<D: Dice>(
        self,
        maximum: Hp,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Hp, D::Stop> {
        let keep = if self == Self::Magic { Keep::Higher } else { Keep::Lower };
        let tenths = |face| Hp(Rounding::Up.divide(u64::from(maximum.0) * u64::from(face), 10));
        let result = dice.roll(Ask { purpose: "damage", die: Die::D10, keep }, why, tenths)?;
        note!(why, DAMAGE, maximum, result);
        Ok(result)
    }
}

/// What a run of attack totals does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HitRow {
    /// The least total.
    pub from: i32,
    /// The greatest total.
    pub to: i32,
    /// The area that is hit, or none for a miss.
    pub area: Option<Key>,
}

/// Where an attack at one point of aim lands. The edition's table is lost, so the rows are the
/// caller's, and a total in none of them is reported as unknown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<HitRow>")]
pub struct HitTable(Vec<HitRow>);

impl HitTable {
    /// A table from rows in any order. They may leave gaps.
    ///
    /// # Errors
    /// If a row runs backward, or two overlap.
    pub fn new(mut rows: Vec<HitRow>) -> Result<Self, Error> {
        if let Some(&HitRow { from, to, .. }) = rows.iter().find(|row| row.from > row.to) {
            return Err(Error::BackwardRow { from, to });
        }
        rows.sort_by_key(|row| row.from);
        match rows.windows(2).find(|pair| pair[0].to >= pair[1].from) {
            Some(pair) => Err(Error::OverlappingRows { total: pair[1].from }),
            None => Ok(Self(rows)),
        }
    }

    /// The five totals that the post reads. Three of them are said to be aimed at the chest.
    ///
    /// ```
    /// let table = ysgarth_variants::ysgarth1991::HitTable::known_points();
    /// assert!(table.rows().iter().map(|row| row.from).eq([30, 60, 61, 73, 83]));
    /// ```
    pub fn known_points() -> Self {
        let points = [
            (30, None),
            (60, Some("left-thigh")),
            (61, Some("groin")),
            (73, Some("left-forearm")),
            (83, Some("right-upper-arm")),
        ];
        Self(points.map(|(at, area)| HitRow { from: at, to: at, area: area.map(Key::from) }).into())
    }

    /// The rows, lowest first.
    pub fn rows(&self) -> &[HitRow] {
        &self.0
    }

    /// The row that holds a total, or else the total.
    fn find(&self, total: i64) -> Result<&HitRow, i64> {
        let at = self.0.partition_point(|row| i64::from(row.to) < total);
        self.0.get(at).filter(|row| i64::from(row.from) <= total).ok_or(total)
    }
}

impl TryFrom<Vec<HitRow>> for HitTable {
    type Error = Error;

    fn try_from(rows: Vec<HitRow>) -> Result<Self, Error> {
        Self::new(rows)
    }
}

/// A weapon or an aimed spell against a defense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// The rating of the attack or aiming skill.
    pub rating: Rating,
    /// The rating of the defense, or 0 for none.
    pub defense: Rating,
    /// The maximum damage.
    pub maximum: Hp,
    /// What does the damage.
    pub harm: Harm,
}

/// How an attack went.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Blow {
    /// The table has no row for the total. Rule on it, and roll a hit's damage with `Harm::roll`.
    Unknown {
        /// d100 + attack - defense.
        total: i64,
    },
    /// It missed.
    Miss,
    /// It hit.
    Hit {
        /// Where.
        area: Key,
        /// How hard.
        damage: Hp,
    },
}

impl Attack {
    /// Reads d100 + attack rating - defense rating on a table, and rolls the damage of a hit.
    /// **Fitted** to the one attack whose modifier the post prints.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::*};
    /// let stab = Attack { rating: Rating(40), defense: Rating(30), maximum: Hp(12), harm: Harm::Weapon };
    /// let roll = |faces| stab.roll(&HitTable::known_points(), &mut Tape::new(faces), &mut ());
    /// assert_eq!(roll(&[73, 3, 5]), Ok(Blow::Hit { area: "right-upper-arm".into(), damage: Hp(4) }));
    /// assert_eq!(roll(&[74]), Ok(Blow::Unknown { total: 84 }));
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn roll<D: Dice>(
        &self,
        table: &HitTable,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Blow, D::Stop> {
        let Self { rating, defense, maximum, harm } = *self;
        let edge = i64::from(rating.0) - i64::from(defense.0);
        let read = |face| table.find(i64::from(face) + edge).map(|row| row.area.as_ref());
        let found = dice.roll(Ask::d100("attack"), why, read)?;
        let word = found.map_or("unknown", |area| area.map_or("miss", Key::as_str));
        note!(why, HIT, rating, defense, result = word.to_owned());
        Ok(match found {
            Err(total) => Blow::Unknown { total },
            Ok(None) => Blow::Miss,
            Ok(Some(area)) => {
                Blow::Hit { area: area.clone(), damage: harm.roll(maximum, dice, why)? }
            }
        })
    }

    /// The exact chance of each outcome.
    pub fn odds(&self, table: &HitTable) -> Odds<Blow> {
        Odds::of(|dice| self.roll(table, dice, &mut ()))
            .expect("three dice are within the explorer's reach")
    }
}
