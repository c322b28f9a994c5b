//! What is written on a 1991 character sheet.

use std::ops::Index;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Ap, Characteristics, Explain, Group, Hp, Key, Mp, Part, Rating, note};

use super::{ManaSource, formulas::*};

/// A character of the 1991 edition, as saved in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Character {
    /// Where an editor finds the schema of this file.
    #[serde(rename = "$schema", default, skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// The character's name.
    pub name: String,
    /// The twelve basic characteristics.
    pub characteristics: Characteristics,
    /// Size.
    #[schemars(range(max = Characteristics::MAX))]
    pub size: u32,
    /// Whether mana comes from Talent or Zeal.
    #[serde(default)]
    pub mana: ManaSource,
    /// Whether the journeyman's limit on spells applies.
    #[serde(default)]
    pub journeyman: bool,
    /// Values that replace the fitted formulas.
    #[serde(default)]
    pub stated: Stated,
    /// SSP, MSP and PSP. The post gives no formula for them.
    pub skill_points: Pools,
    /// The skills.
    #[serde(default)]
    pub skills: Vec<Skill>,
    /// The spells, which are paid for with mental points and cast with the skill `somatic`.
    #[serde(default)]
    pub spells: Vec<Spell>,
}

impl Character {
    /// The key of the skill that casts spells and gives Spell AP.
    pub const CASTING_SKILL: &str = "somatic";

    /// The points spent from one pool: price x levels for each skill, and each spell if mental.
    ///
    /// ```
    /// # use {ysgarth_core::Group, ysgarth_variants::ysgarth1991::*};
    /// let spell = |price, levels| Spell { price, levels, ..Spell::default() };
    /// let mage = Character { spells: vec![spell(7, 2), spell(6, 4)], ..Character::default() };
    /// assert_eq!(Group::ALL.map(|pool| mage.spent(pool, &mut ())), [0, 38, 0]);
    /// ```
    pub fn spent(&self, pool: Group, why: &mut impl Explain) -> u32 {
        let skills = self.skills.iter().filter(|skill| skill.pool == pool);
        let spells = self.spells.iter().filter(|_| pool == Group::Mental);
        let costs = (skills.map(|skill| (&skill.key, skill.cost())))
            .chain(spells.map(|spell| (&spell.key, spell.cost())));
        let result = costs.clone().fold(0, |sum: u32, (_, cost)| sum.saturating_add(cost));
        let part = |(key, value): (&Key, u32)| Part { key: Some(key.clone()), value };
        note!(why, POINTS, pool, costs = costs.map(part).collect::<Vec<_>>(), result);
        result
    }
}

/// Values that a sheet gives outright, because their formulas are fitted to one character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stated {
    /// HP, in place of CON + SIZ.
    pub hp: Option<Hp>,
    /// DC, in place of (STR + SIZ)/2.
    pub dc: Option<u32>,
    /// WP, in place of 5 WIL.
    pub wp: Option<u32>,
}

/// Skill points in the three pools. Index it with a `Group`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pools {
    /// Social points.
    pub social: u32,
    /// Mental points.
    pub mental: u32,
    /// Physical points.
    pub physical: u32,
}

impl Index<Group> for Pools {
    type Output = u32;

    fn index(&self, pool: Group) -> &u32 {
        [&self.social, &self.mental, &self.physical][pool as usize]
    }
}

/// One row of a sheet's skills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// Its key, such as `hand-aiming`.
    pub key: Key,
    /// The pool that pays for it.
    pub pool: Group,
    /// Cst: the points for one level, with the benefit already taken off.
    pub price: u32,
    /// SB: how much culture, profession and personal benefits have lowered the price.
    #[serde(default)]
    pub benefit: u32,
    /// SL: the levels bought.
    pub levels: u32,
    /// CL: the levels that related skills contribute.
    #[serde(default)]
    pub contributed: u32,
    /// FAC: what each level adds to the rating.
    pub facility: Option<u32>,
    /// BR: the rating with no levels. The post gives no formula for it.
    pub base: Option<u32>,
    /// SR, where the sheet states it in place of the formula.
    pub stated: Option<Rating>,
}

impl Skill {
    /// A skill with no benefit and no rating.
    pub fn new(key: &str, pool: Group, price: u32, levels: u32) -> Self {
        let (key, facility, base, stated) = (key.into(), None, None, None);
        Self { key, pool, price, benefit: 0, levels, contributed: 0, facility, base, stated }
    }

    /// Price x levels.
    ///
    /// ```
    /// # use {ysgarth_core::Group, ysgarth_variants::ysgarth1991::Skill};
    /// let research = Skill { benefit: 1, ..Skill::new("research", Group::Social, 3, 11) };
    /// assert_eq!((research.cost(), research.list_price()), (33, 4));
    /// ```
    pub fn cost(&self) -> u32 {
        self.price.saturating_mul(self.levels)
    }

    /// What one level costs someone with no benefit.
    pub fn list_price(&self) -> u32 {
        self.price.saturating_add(self.benefit)
    }

    /// The stated rating, or else the [fitted](Self::fitted_rating) one. A skill that is never
    /// rolled, such as Mana Gathering, has neither.
    pub fn rating(&self, why: &mut impl Explain) -> Option<Rating> {
        let Some(result) = self.stated else { return self.fitted_rating(why) };
        note!(why, STATED, result);
        Some(result)
    }

    /// BR + FAC x (SL + contributed levels). **Fitted**: it gives six of Leuctar's eleven ratings.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::Skill};
    /// let bought = Skill::new("lost-scripts", Group::Social, 9, 3);
    /// let skill = Skill { contributed: 1, facility: Some(2), base: Some(14), ..bought };
    /// assert_eq!(skill.fitted_rating(&mut ()), Some(Rating(22)));
    /// ```
    pub fn fitted_rating(&self, why: &mut impl Explain) -> Option<Rating> {
        let (base, facility, Self { levels, contributed, .. }) = (self.base?, self.facility?, self);
        let result = Rating(base) + Rating(facility) * levels.saturating_add(*contributed);
        note!(why, RATING, base, facility, levels = *levels, contributed = *contributed, result);
        Some(result)
    }
}

/// One row of a sheet's spells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// Its key, such as `ball-of-flame`.
    pub key: Key,
    /// Cst: the points for one level, with the benefit already taken off.
    pub price: u32,
    /// SB: how much benefits have lowered the price.
    #[serde(default)]
    pub benefit: u32,
    /// SL: the levels bought.
    pub levels: u32,
    /// The mana for each Casting Level.
    pub mp: Mp,
    /// The least AP that it takes.
    pub ap: Ap,
    /// The maximum damage of each increment, if it does any.
    #[serde(default)]
    pub damage: Hp,
    /// Whether it is thrown, and so can fizzle.
    #[serde(default)]
    pub missile: bool,
}

impl Spell {
    /// The highest price of a spell that a journeyman learns. The price after benefits counts,
    /// which is **supplied**.
    pub const JOURNEYMAN_PRICE: u32 = 12;

    /// Price x levels.
    pub fn cost(&self) -> u32 {
        self.price.saturating_mul(self.levels)
    }

    /// The casting skill's rating + 5 x the spell's levels, before any Casting Level.
    ///
    /// ```
    /// # use {ysgarth_core::Rating, ysgarth_variants::ysgarth1991::Spell};
    /// assert_eq!(Spell { levels: 4, ..Spell::default() }.rating(Rating(25), &mut ()), Rating(45));
    /// ```
    pub fn rating(&self, casting: Rating, why: &mut impl Explain) -> Rating {
        let result = casting + Rating(5) * self.levels;
        note!(why, SPELL_RATING, casting, levels = self.levels, result);
        result
    }
}
