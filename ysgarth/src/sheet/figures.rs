//! The numbers on a sheet.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_combat::{Body, ByArea, Hand};
use ysgarth_core::{
    Ap, Characteristics, Fp, Hp, Key, Mp, Rating, after_armor, mage_mana, priest_mana,
};
use ysgarth_data::{Character, Creation, Map, Sex};
use ysgarth_skills::Rank;

use super::Resolved;
use crate::{Armament, Dodge, Magic, well_known::*};

/// The numbers on a character's sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "Sheet")]
#[non_exhaustive]
pub struct Figures {
    /// The character's name.
    pub name: Option<String>,
    /// The character's sex.
    pub sex: Option<Sex>,
    /// The key of the race.
    pub race: Option<Key>,
    /// The key of the culture.
    pub culture: Option<Key>,
    /// The key of the profession.
    pub profession: Option<Key>,
    /// The method of creation.
    pub creation: Creation,
    /// The twelve basic characteristics.
    pub characteristics: Characteristics,
    /// Size.
    pub size: u32,
    /// Action Points, before armor.
    pub ap: Ap,
    /// The Action Points that armor leaves each round.
    pub ap_after_armor: Ap,
    /// Health Points.
    pub hp: Hp,
    /// Fatigue Points.
    pub fp: Fp,
    /// Mana as a mage.
    pub mage_mp: Mp,
    /// Mana as a priest.
    pub priest_mp: Mp,
    /// The Health Points of each area.
    pub area_hp: ByArea<Hp>,
    /// The Armor Value on each area.
    pub armor: ByArea<u32>,
    /// The key of the armor on each area.
    pub worn: ByArea<Option<Key>>,
    /// The hand that holds the weapon.
    pub hand: Hand,
    /// The ratings at dodging.
    pub dodge: Dodge,
    /// The rating of each skill in the file, other than spells.
    pub ratings: Map<Key, Rating>,
    /// The name and levels of each skill and spell in the file.
    pub skills: Map<Key, SkillLine>,
    /// The weapons carried.
    pub weapons: Map<Key, Armament>,
    /// The spells that can be cast.
    pub spells: Map<Key, SpellLine>,
}

/// A skill on a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SkillLine {
    /// Its name for display.
    pub name: String,
    /// The levels bought, or the points passed down.
    pub levels: u32,
    /// Those, with the levels of the skills above it.
    pub total_levels: u32,
    /// The guild rank that the total gives. A spell has none.
    pub rank: Option<Rank>,
}

/// A spell on a sheet, at Casting Level 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpellLine {
    /// Its name for display.
    pub name: String,
    /// The points given to it, from every discipline.
    pub points: u32,
    /// Its rating with the best Casting skill.
    pub rating: Rating,
    /// Its cost in mana.
    pub mp: Mp,
    /// Its cost in AP.
    pub ap: Ap,
    /// Its cost in fatigue.
    pub fp: Fp,
}

impl Resolved<'_> {
    pub(super) fn figures(&self, character: &Character) -> Figures {
        let (ap, hp) = (self.ap(&mut ()), self.hp(&mut ()));
        let rated = self.levels.keys().filter(|key| self.book.spell_at(key).is_none());
        Figures {
            name: character.name.clone(),
            sex: character.sex,
            race: self.race.map(|it| it.key.clone()),
            culture: self.culture.map(|it| it.key.clone()),
            profession: self.profession.map(|it| it.key.clone()),
            creation: character.creation,
            characteristics: self.scores,
            size: self.size,
            ap,
            ap_after_armor: after_armor(ap, self.armor_ap(), &mut ()),
            hp,
            fp: self.fp(&mut ()),
            mage_mp: mage_mana(self.scores.tal, &mut ()),
            priest_mp: priest_mana(self.scores.zea, &mut ()),
            area_hp: *Body::new(hp, self.book.rulings().rounding).area_hp(),
            armor: ByArea::from_fn(|area| self.worn[area].map_or(0, |it| it.value)),
            worn: ByArea::from_fn(|area| self.worn[area].map(|it| it.key.clone())),
            hand: character.hand,
            dodge: Dodge {
                blow: self.rating(DODGE_BLOW, &mut ()),
                missile: self.rating(DODGE_MISSILE, &mut ()),
            },
            ratings: rated.map(|key| (key.clone(), self.rating(key, &mut ()))).collect(),
            skills: self
                .levels
                .iter()
                .map(|(key, levels)| (key.clone(), self.skill_line(key, *levels)))
                .collect(),
            weapons: self.weapons.iter().map(|it| (it.key.clone(), self.armament(it))).collect(),
            spells: self.spell_lines(&self.magic()),
        }
    }

    pub(crate) fn skill_name<'a>(&'a self, key: &'a Key) -> &'a str {
        self.own.get(key).map(String::as_str).or(self.book.skill_name(key)).unwrap_or(key)
    }

    fn skill_line(&self, key: &Key, levels: u32) -> SkillLine {
        let total_levels = self.training().total_levels(key);
        let rank = Rank::of(total_levels).filter(|_| self.book.spell_at(key).is_none());
        SkillLine { name: self.skill_name(key).into(), levels, total_levels, rank }
    }

    fn spell_lines(&self, magic: &Magic) -> Map<Key, SpellLine> {
        let lines = magic.spells.iter().filter_map(|(key, learned)| {
            let entry = self.book.spells().get(key)?;
            let spell = entry.spell();
            let cast = magic
                .plan(key, &spell, 0)
                .prepare(Mp(u32::MAX), self.book.rulings(), &mut ())
                .ok()?;
            let (rating, mp, ap, fp) = (cast.rating(), cast.mp(), cast.ap(), cast.fp());
            Some((
                key.clone(),
                SpellLine { name: entry.name.clone(), points: learned.points, rating, mp, ap, fp },
            ))
        });
        lines.collect()
    }
}
