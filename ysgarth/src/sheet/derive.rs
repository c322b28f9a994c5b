//! Each number of a sheet, worked out once for both the figure and its reasons.

use ysgarth_combat::{WeaponUse, weapon_damage};
use ysgarth_core::{
    Ap, Explain, Fp, Hp, Key, Mp, Rating, action_points, fatigue_points, health_points,
};
use ysgarth_data::{Map, Row, SkillEntry, WeaponEntry};
use ysgarth_skills::Training;

use super::Resolved;
use crate::{Armament, Learned, Magic, well_known::*};

impl Resolved<'_> {
    pub(crate) fn training(&self) -> Training<'_> {
        let (tree, rounding) = (self.book.tree(), self.book.rulings().rounding);
        Training { tree, levels: &self.levels, scores: &self.scores, rounding }
    }

    /// 0 if the rulebook lacks the skill's primary.
    pub(crate) fn rating(&self, key: &str, why: &mut impl Explain) -> Rating {
        self.training().rating(key, why).unwrap_or_default()
    }

    pub(crate) fn ap(&self, why: &mut impl Explain) -> Ap {
        action_points(&self.scores, self.size, self.book.rulings().rounding, why)
    }

    pub(super) fn hp(&self, why: &mut impl Explain) -> Hp {
        health_points(self.scores.con, self.size, why)
    }

    pub(super) fn fp(&self, why: &mut impl Explain) -> Fp {
        fatigue_points(self.scores.con, self.scores.wil, why)
    }

    /// The cost of the heaviest type worn (ruling `armor-pieces`).
    pub(crate) fn armor_ap(&self) -> Ap {
        Ap(self.worn.iter().filter_map(|(_, armor)| Some(armor.as_ref()?.ap)).max().unwrap_or(0))
    }

    pub(crate) fn weapon_damage(&self, weapon: &WeaponEntry, why: &mut impl Explain) -> Hp {
        let rounding = self.book.rulings().rounding;
        weapon
            .wdm
            .map_or(Hp(0), |wdm| weapon_damage(self.scores.str, self.size, wdm, rounding, why))
    }

    /// `None` if the weapon has no such use.
    pub(crate) fn weapon_rating(
        &self,
        weapon: &WeaponEntry,
        purpose: WeaponUse,
        why: &mut impl Explain,
    ) -> Option<Rating> {
        if !self.book.weapon_kind(weapon).uses().contains(&purpose) {
            return None;
        }
        // The tree nearly always has the key, which saves building it.
        let uses = self.book.tree().get(&weapon.skill).map_or(&[][..], |it| &it.children);
        Some(match uses.iter().find(|key| key.leaf() == purpose.key()) {
            Some(key) => self.rating(key, why),
            None => self.rating(&weapon.skill.child(purpose.key()), why),
        })
    }

    pub(crate) fn armament(&self, weapon: &Row<WeaponEntry>) -> Armament {
        let [attack, parry, disarm, entangle, unbalance] =
            WeaponUse::ALL.map(|purpose| self.weapon_rating(weapon, purpose, &mut ()));
        Armament {
            name: Some(weapon.name.clone()),
            kind: Some(self.book.weapon_kind(weapon)),
            limb: weapon.limb,
            ap: Ap(weapon.ap),
            damage: self.weapon_damage(weapon, &mut ()),
            attack,
            parry,
            disarm,
            entangle,
            unbalance,
        }
    }

    /// The best-rated skill at or below a primary.
    pub(crate) fn best_within(&self, primary: &'static str) -> &str {
        let trained = self.levels.keys().filter(|key| key.is_within(primary)).map(Key::as_str);
        trained.rev().max_by_key(|key| self.rating(key, &mut ())).unwrap_or(primary)
    }

    /// The most that one skill at or below a primary gives (ruling `casting-bonuses`).
    fn best_bonus(&self, primary: &str, per_point: fn(&SkillEntry) -> u32) -> u32 {
        let trained = self.levels.iter().filter(|(key, _)| key.is_within(primary));
        let bonuses = trained
            .filter_map(|(key, points)| Some(per_point(self.book.skills().get(key)?) * points));
        bonuses.max().unwrap_or(0)
    }

    pub(crate) fn magic(&self) -> Magic {
        let mut spells: Map<Key, Learned> = Map::new();
        for (key, &points) in self.levels.iter().filter(|(_, points)| **points > 0) {
            let Some(spell) = self.book.spell_at(key) else { continue };
            let learned = spells.get_or_insert(spell.key.clone(), Learned::default());
            learned.points = learned.points.saturating_add(points);
            learned.discipline =
                learned.discipline.max(*self.levels.get(key.primary()).unwrap_or(&0));
        }
        Magic {
            casting: self.rating(self.best_within(CASTING), &mut ()),
            aiming: self.rating(self.best_within(AIMING), &mut ()),
            spell_ap: Ap(self.best_bonus(CASTING, |skill| skill.spell_ap)),
            mana_saved: Mp(self.best_bonus(EMPOWERING, |skill| skill.mana_saved)),
            spells,
        }
    }
}
