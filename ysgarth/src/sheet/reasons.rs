//! The steps behind the numbers on a sheet.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_combat::{ByArea, WeaponUse};
use ysgarth_core::{Key, Mp, Step, after_armor, mage_mana, priest_mana};
use ysgarth_data::Map;

use crate::{Sheet, well_known::*};

/// The steps behind each number of a sheet, under the same names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reasons {
    /// Action Points, before armor.
    pub ap: Vec<Step>,
    /// Action Points, after armor.
    pub ap_after_armor: Vec<Step>,
    /// Health Points.
    pub hp: Vec<Step>,
    /// Fatigue Points.
    pub fp: Vec<Step>,
    /// Mana as a mage.
    pub mage_mp: Vec<Step>,
    /// Mana as a priest.
    pub priest_mp: Vec<Step>,
    /// The Health Points of each area.
    pub area_hp: ByArea<Vec<Step>>,
    /// The rating at Dodge Blow.
    pub dodge_blow: Vec<Step>,
    /// The rating at Dodge Missile.
    pub dodge_missile: Vec<Step>,
    /// The rating of each skill.
    pub ratings: Map<Key, Vec<Step>>,
    /// Each weapon's numbers.
    pub weapons: Map<Key, WeaponReasons>,
    /// Each spell's costs and rating.
    pub spells: Map<Key, Vec<Step>>,
}

/// The steps behind a weapon's numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WeaponReasons {
    /// Its weapon damage.
    pub damage: Vec<Step>,
    /// The rating of each use that it has.
    pub uses: Map<WeaponUse, Vec<Step>>,
}

fn steps<T>(work: impl FnOnce(&mut Option<Vec<Step>>) -> T) -> Vec<Step> {
    let mut why = Some(Vec::new());
    work(&mut why);
    why.unwrap_or_default()
}

impl Reasons {
    pub(super) fn of(sheet: &Sheet<'_>) -> Self {
        let (it, book, magic) = (&sheet.resolved, sheet.book(), sheet.resolved.magic());
        let rating = |key: &str| steps(|why| it.rating(key, why));
        let weapons = it.weapons.iter().map(|weapon| {
            let uses = book.weapon_kind(weapon).uses().iter();
            let uses = uses.map(|&one| (one, steps(|why| it.weapon_rating(weapon, one, why))));
            let damage = steps(|why| it.weapon_damage(weapon, why));
            (weapon.key.clone(), WeaponReasons { damage, uses: uses.collect() })
        });
        let casting = rating(it.best_within(CASTING));
        let spells = sheet.spells.keys().filter_map(|key| {
            let (spell, mut why) = (book.spells().get(key)?.spell(), Some(casting.clone()));
            magic.plan(key, &spell, 0).prepare(Mp(u32::MAX), book.rulings(), &mut why).ok()?;
            Some((key.clone(), why?))
        });
        Self {
            ap: steps(|why| it.ap(why)),
            ap_after_armor: steps(|why| after_armor(it.ap(why), it.armor_ap(), why)),
            hp: steps(|why| it.hp(why)),
            fp: steps(|why| it.fp(why)),
            mage_mp: steps(|why| mage_mana(it.scores.tal, why)),
            priest_mp: steps(|why| priest_mana(it.scores.zea, why)),
            area_hp: ByArea::from_fn(|area| {
                steps(|why| area.hp(sheet.hp, book.rulings().rounding, why))
            }),
            dodge_blow: rating(DODGE_BLOW),
            dodge_missile: rating(DODGE_MISSILE),
            ratings: sheet.ratings.keys().map(|key| (key.clone(), rating(key))).collect(),
            weapons: weapons.collect(),
            spells: spells.collect(),
        }
    }
}
