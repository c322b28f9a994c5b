//! A blow on plain numbers, which can also cross from JavaScript without JSON.
//!
//! It is a crate of its own so that the `wasm` profile can compile it for speed, and all else for
//! size. What is marked `#[inline]` and not used by [`roll_cells`] is compiled with its caller.

use schemars::JsonSchema;
use serde::Deserialize;
use ysgarth::{
    Action, Area, Effort, Error, Hp, Odds, Rating, Rulings, Seeded,
    combat::{Best, Blow, BlowOutcome, Body, ByArea},
    data::DataError,
    rules::{Dice, Explain},
};

/// A blow on plain numbers, at an unhurt defender. Whoever must place it does best.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BlowRequest {
    /// The attacker's rating, before aim and effort.
    attack: Rating,
    /// The attacker's damage with this weapon, which the lower of 2d10 multiplies.
    weapon_damage: Hp,
    /// The area aimed at.
    aim: Area,
    /// The HP of the defender's whole body.
    hp: Hp,
    /// The Armor Value on every area.
    #[serde(default)]
    armor: u32,
    /// The gamemaster's adjustment to the attack.
    #[serde(default)]
    modifier: i32,
    /// The effort spent on the rating.
    #[serde(default)]
    effort: Effort,
    /// The effort spent on the damage.
    #[serde(default)]
    damage_effort: Effort,
    /// The rating of the dodge, with its effort, if there is one.
    #[serde(default)]
    dodge: Option<Rating>,
    /// The rating of the parry, with its effort, if there is one.
    #[serde(default)]
    parry: Option<Rating>,
}

/// A blow that is ready to roll.
#[derive(Debug)]
pub struct Swing<'a> {
    blow: Blow,
    body: Body,
    rulings: &'a Rulings,
}

impl BlowRequest {
    /// Works out the defender's body.
    ///
    /// # Errors
    /// If a number is out of bounds.
    #[inline]
    pub fn prepare(self, rulings: &Rulings) -> Result<Swing<'_>, Error> {
        if let Some((field, found, min, max)) = self.out_of_bounds() {
            let error = DataError::OutOfRange { found: found.to_string(), min, max: max as u64 };
            return Err(Error::from(error).at(field));
        }
        Ok(Swing { blow: self.blow(), body: self.body(rulings), rulings })
    }

    /// The first field that is, with its number and bounds.
    #[inline]
    fn out_of_bounds(&self) -> Option<(&'static str, i64, i64, i64)> {
        const MAX: i64 = 1_000_000;
        let rating = |rating: Option<Rating>| rating.map_or(0, |it| it.0.into());
        let bounds = [
            ("attack", self.attack.0.into(), 0, MAX),
            ("weaponDamage", self.weapon_damage.0.into(), 0, MAX),
            ("hp", self.hp.0.into(), 1, MAX),
            ("armor", self.armor.into(), 0, MAX),
            ("modifier", self.modifier.into(), -MAX, MAX),
            ("dodge", rating(self.dodge), 0, MAX),
            ("parry", rating(self.parry), 0, MAX),
        ];
        bounds.iter().find(|(_, found, min, max)| found < min || found > max).copied()
    }

    fn body(&self, rulings: &Rulings) -> Body {
        let mut body = Body::new(self.hp, rulings.rounding);
        body.armor = ByArea::all(self.armor);
        body
    }

    fn blow(&self) -> Blow {
        let Self {
            attack, weapon_damage, aim, modifier, effort, damage_effort, dodge, parry, ..
        } = *self;
        Blow { attack, weapon_damage, aim, modifier, effort, damage_effort, dodge, parry }
    }

    /// Its numbers, for a request that the wrapper could not turn into them by itself.
    ///
    /// # Errors
    /// If a number is out of bounds.
    #[inline]
    pub fn cells(self, rulings: &Rulings) -> Result<Cells, Error> {
        self.prepare(rulings)?;
        let count = |count: u32| count.cast_signed();
        let defense = |rating: Option<Rating>| rating.map_or(ABSENT, |it| count(it.0));
        Ok([
            count(self.attack.0),
            count(self.weapon_damage.0),
            self.aim as i32,
            count(self.hp.0),
            count(self.armor),
            self.modifier,
            count(self.effort.into()),
            count(self.damage_effort.into()),
            defense(self.dodge),
            defense(self.parry),
        ])
    }

    #[inline]
    fn from_cells(cells: &Cells) -> Option<Self> {
        let [attack, weapon_damage, aim, hp, armor, modifier, effort, damage_effort, dodge, parry] =
            *cells;
        let count = |cell: i32| u32::try_from(cell).ok();
        let or = |cell, default| if cell == ABSENT { default } else { cell };
        let effort_in = |cell| Effort::new(count(or(cell, 1))?).ok();
        let defense =
            |cell| if cell == ABSENT { Some(None) } else { count(cell).map(Rating).map(Some) };
        Some(Self {
            attack: Rating(count(attack)?),
            weapon_damage: Hp(count(weapon_damage)?),
            aim: *Area::ALL.get(usize::try_from(aim).ok()?)?,
            hp: Hp(count(hp)?),
            armor: count(or(armor, 0))?,
            modifier: or(modifier, 0),
            effort: effort_in(effort)?,
            damage_effort: effort_in(damage_effort)?,
            dodge: defense(dodge)?,
            parry: defense(parry)?,
        })
    }
}

impl Swing<'_> {
    /// The exact chance of each outcome.
    #[inline]
    pub fn odds(&self) -> Odds<BlowOutcome> {
        let Ok(odds) = self.blow.odds(&self.body, self.rulings, &mut Best);
        odds
    }
}

impl Action for Swing<'_> {
    type Outcome = BlowOutcome;

    fn roll<D: Dice<Stop: Into<Error>>>(
        &self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<BlowOutcome, Error> {
        Ok(self.blow.roll(&self.body, self.rulings, dice, &mut None::<Area>, why)?)
    }

    fn most_faces(&self) -> usize {
        3 + [self.blow.dodge, self.blow.parry].iter().flatten().count()
    }
}

/// A blow's request as numbers, in the order of its fields, with `i32::MIN` for one left out.
///
/// Rolling it overwrites the first four with its outcome: the degree, area, damage and wound. A
/// member of a closed set is its position, counted from 1 where 0 is none.
pub type Cells = [i32; 10];

const ABSENT: i32 = i32::MIN;

/// Rolls each blow in place, and returns how many came before one that is out of bounds.
pub fn roll_cells(blows: &mut [Cells], rulings: &Rulings, dice: &mut Seeded) -> usize {
    // A batch is mostly at one defender, whose body is then worked out once.
    let mut last: Option<((Hp, u32), Body)> = None;
    for (done, cells) in blows.iter_mut().enumerate() {
        let request = BlowRequest::from_cells(cells).filter(|it| it.out_of_bounds().is_none());
        let Some(request) = request else { return done };
        let defender = (request.hp, request.armor);
        let body = match &mut last {
            Some((same, body)) if *same == defender => body,
            other => &mut other.insert((defender, request.body(rulings))).1,
        };
        let Ok(outcome) = request.blow().roll(body, rulings, dice, &mut Best, &mut ());
        cells[0] = outcome.degree as i32;
        cells[1] = outcome.area.map_or(0, |area| area as i32 + 1);
        cells[2] = outcome.damage.0.cast_signed();
        cells[3] = outcome.wound.map_or(0, |wound| wound as i32 + 1);
    }
    blows.len()
}
