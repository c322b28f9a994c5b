//! A 1991 character with every number worked out.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::{
    Ap, Characteristic, Characteristics, Explain, Fp, Group, Hp, Key, Mp, Rating, Value,
    fatigue_points, note,
};

use super::{
    Cast, Character, Error, Faults, Finding, Plan, Pools, Reserves, Round, Spell, action_points,
    damage_class, formulas::STATED, health_points, spell_ap, will_points,
};

/// A character's numbers.
///
/// ```
/// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::*};
/// let characteristics = Characteristics::all(12);
/// let stated = Stated { hp: Some(Hp(55)), ..Stated::default() };
/// let sheet = Character { characteristics, size: 13, stated, ..Default::default() }.sheet(&mut ())?;
/// assert_eq!((sheet.ap, sheet.hp, sheet.fp, sheet.mp), (Ap(46), Hp(55), Fp(48), Mp(120)));
/// # Ok::<(), Faults>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Sheet {
    /// AP each round.
    pub ap: Ap,
    /// Further AP each round, for spells only.
    pub spell_ap: Ap,
    /// HP.
    pub hp: Hp,
    /// DC.
    pub dc: u32,
    /// WP.
    pub wp: u32,
    /// FP.
    pub fp: Fp,
    /// MP.
    pub mp: Mp,
    /// The MP regained in a day by a mage, or in an hour of prayer by a priest.
    pub mp_regain: Mp,
    /// The skill points spent.
    pub spent: Pools,
    /// The rating of each skill that has one.
    pub skills: BTreeMap<Key, Rating>,
    /// The rating of each spell, before any Casting Level.
    pub spells: BTreeMap<Key, Rating>,
}

impl Sheet {
    /// The AP of a fresh round.
    pub fn round(&self) -> Round {
        Round { ap: self.ap, spell_ap: self.spell_ap }
    }

    /// Full mana and no fatigue.
    pub fn reserves(&self) -> Reserves {
        Reserves { mp: self.mp, fp: self.fp }
    }
}

impl Character {
    /// Works out every number. A character that breaks a creation rule still has a sheet: see
    /// [`Character::findings`].
    ///
    /// # Errors
    /// Every score over 1,000, repeated key and half-written rating, and spells with no casting
    /// skill.
    pub fn sheet(&self, why: &mut impl Explain) -> Result<Sheet, Faults> {
        let faults = self.faults();
        if !faults.is_empty() {
            return Err(Faults(faults));
        }
        let (scores, size, stated) = (&self.characteristics, self.size, self.stated);
        let (somatic, casting) = self.casting().unwrap_or_default();
        let [social, mental, physical] = Group::ALL.map(|pool| self.spent(pool, why));
        Ok(Sheet {
            spent: Pools { social, mental, physical },
            ap: action_points(scores, size, why),
            spell_ap: spell_ap(somatic, why),
            hp: stated_or(stated.hp, why, |why| health_points(scores.con, size, why)),
            dc: stated_or(stated.dc, why, |why| damage_class(scores.str, size, why)),
            wp: stated_or(stated.wp, why, |why| will_points(scores.wil, why)),
            fp: fatigue_points(scores.con, scores.wil, why),
            mp: self.mana.mana(scores, why),
            mp_regain: self.mana.regain(scores, why),
            skills: (self.skills.iter())
                .filter_map(|skill| Some((skill.key.clone(), skill.rating(why)?)))
                .collect(),
            spells: (self.spells.iter())
                .map(|spell| (spell.key.clone(), spell.rating(casting, why)))
                .collect(),
        })
    }

    /// Each overspent pool, and each spell that is beyond a journeyman.
    ///
    /// ```
    /// # use ysgarth_variants::ysgarth1991::*;
    /// let spells = vec![Spell { key: "inferno".into(), price: 13, ..Spell::default() }];
    /// let findings = Character { journeyman: true, spells, ..Default::default() }.findings();
    /// assert!(matches!(findings[..], [Finding::BeyondJourneyman { limit: 12, actual: 13, .. }]));
    /// ```
    pub fn findings(&self) -> Vec<Finding> {
        let pools = Group::ALL.into_iter().filter_map(|pool| {
            let (limit, actual) = (self.skill_points[pool], self.spent(pool, &mut ()));
            (actual > limit).then_some(Finding::Overspent { pool, limit, actual })
        });
        let limit = Spell::JOURNEYMAN_PRICE;
        let spells = self.spells.iter().filter(|spell| self.journeyman && spell.price > limit).map(
            |spell| Finding::BeyondJourneyman {
                spell: spell.key.clone(),
                limit,
                actual: spell.price,
            },
        );
        pools.chain(spells).collect()
    }

    /// Prepares one of the character's spells, as [`Spell::prepare`] does.
    ///
    /// # Errors
    /// If the character lacks the spell or a casting skill, or the plan's AP are out of range.
    pub fn prepare(&self, spell: &str, plan: Plan, why: &mut impl Explain) -> Result<Cast, Error> {
        let known = self.spells.iter().find(|known| known.key == spell);
        let known = known.ok_or_else(|| Error::UnknownSpell { key: spell.into() })?;
        known.prepare(self.casting()?.1, plan, why)
    }

    /// The casting skill's levels and rating.
    fn casting(&self) -> Result<(u32, Rating), Error> {
        (self.skills.iter().find(|skill| skill.key == Self::CASTING_SKILL))
            .and_then(|skill| Some((skill.levels, skill.rating(&mut ())?)))
            .ok_or_else(|| Error::NoCastingSkill { key: Self::CASTING_SKILL.into() })
    }

    fn faults(&self) -> Vec<Error> {
        let max = Characteristics::MAX;
        let scores = Characteristic::ALL.map(|one| (one.name(), self.characteristics[one]));
        let high = (scores.into_iter().chain([("Size", self.size)]))
            .filter(|(_, score)| *score > max)
            .map(|(name, score)| Error::TooHigh { name, score, max });
        let mut seen = BTreeSet::new();
        let repeated = (self.skills.iter().map(|skill| &skill.key))
            .chain(self.spells.iter().map(|spell| &spell.key))
            .filter(|key| !seen.insert(*key))
            .map(|key| Error::Repeated { key: key.clone() });
        let half_rated = (self.skills.iter())
            .filter(|skill| {
                skill.stated.is_none() && skill.base.is_some() != skill.facility.is_some()
            })
            .map(|skill| Error::HalfRated { key: skill.key.clone() });
        let uncastable = self.casting().err().filter(|_| !self.spells.is_empty());
        high.chain(repeated).chain(half_rated).chain(uncastable).collect()
    }
}

fn stated_or<T: Copy, E: Explain>(stated: Option<T>, why: &mut E, fitted: impl Fn(&mut E) -> T) -> T
where
    Value: From<T>,
{
    let Some(result) = stated else { return fitted(why) };
    note!(why, STATED, result);
    result
}
