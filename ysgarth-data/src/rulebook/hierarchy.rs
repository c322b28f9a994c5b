//! Growing the skill tree from the merged entries.

use ysgarth_combat::WeaponKind;
use ysgarth_core::Key;
use ysgarth_skills::{PointKind, SkillError, SkillTree};

use super::{Rulebook, blamed};
use crate::{DataError, Problem, Problems, Row, SkillEntry};

impl From<SkillError> for Problem {
    fn from(reason: SkillError) -> Self {
        DataError::BadSkill { reason }.into()
    }
}

impl Rulebook {
    #[inline(never)]
    pub(super) fn grow_tree(&mut self, problems: &mut Problems) {
        let listed = self.skills.rows.len();
        for at in 0..listed {
            let (row, before) = (&self.skills.rows[at], problems.len());
            problems.check(format_args!("skills.{}", row.key), || plant(&mut self.tree, row));
            problems.blame(before, blamed(&self.packs, row.pack));
        }
        for at in 0..listed {
            let (row, before) = (&self.skills.rows[at], problems.len());
            let weapons = row.key.parent().and_then(|parent| self.skills.get(parent)?.weapons);
            if (row.also_under.is_empty() && weapons.is_none()) || self.tree.get(&row.key).is_none()
            {
                continue;
            }
            let (key, pack) = (row.key.clone(), row.pack);
            problems.check(format_args!("skills.{key}.alsoUnder"), || self.share(at));
            if let Some(kind) = weapons {
                problems.check(format_args!("skills.{key}"), || self.add_weapon_uses(at, kind));
            }
            problems.blame(before, blamed(&self.packs, pack));
        }
        for row in self.disciplines.rows.values() {
            let before = problems.len();
            problems.check(format_args!("disciplines.{}", row.key), || -> Result<_, Problem> {
                self.tree.add_discipline(
                    row.key.clone(),
                    &row.name,
                    row.facility,
                    &keys(&row.tags),
                )?;
                let entry = SkillEntry {
                    name: row.name.clone(),
                    aliases: row.aliases.clone(),
                    facility: Some(row.facility),
                    points: Some(PointKind::Advanced),
                    ..SkillEntry::default()
                };
                self.skills.put((None, &row.key), entry, (row.first_pack, row.provenance))
            });
            problems.blame(before, blamed(&self.packs, row.pack));
        }
    }

    fn share(&mut self, at: usize) -> Result<(), Problem> {
        for index in 0..self.skills.rows[at].also_under.len() {
            let row = &self.skills.rows[at];
            let parent = self.skills.find(&row.also_under[index])?.key.clone();
            if let Some(cycle) = self.cycle(&row.key, &parent) {
                return Err(DataError::Cycle { cycle }.into());
            }
            let twin = self.tree.share(&row.key, &parent)?;
            let entry = SkillEntry { also_under: Vec::new(), replace: false, ..row.entry.clone() };
            self.skills.put(
                (Some(&parent), twin.leaf()),
                entry,
                (row.first_pack, row.provenance),
            )?;
            self.skills.rows[at].entry.also_under[index] = parent;
        }
        Ok(())
    }

    /// The way back to `start`, if putting it under `parent` would put it under itself.
    fn cycle(&self, start: &Key, parent: &Key) -> Option<String> {
        // Each skill reached, with the position of the one that led to it.
        let mut reached = crate::Map::from([(parent.as_str(), None)]);
        let mut next = 0;
        while let Some((&key, _)) = reached.get_index(next) {
            if start == key {
                let back = std::iter::successors(Some(next), |at| reached[*at]);
                let mut cycle: Vec<&str> =
                    back.filter_map(|at| Some(*reached.get_index(at)?.0)).collect();
                cycle.push(start);
                cycle.reverse();
                return Some(cycle.join(" under "));
            }
            let row = self.skills.get(key)?;
            let shared =
                row.also_under.iter().filter_map(|name| self.skills.names.follow(None, name).0);
            for above in row.key.parent().into_iter().chain(shared.map(Key::as_str)) {
                reached.get_or_insert(above, Some(next));
            }
            next += 1;
        }
        None
    }

    /// Gives a weapon skill its Attack, Parry and so on (ruling `weapon-uses`).
    fn add_weapon_uses(&mut self, at: usize, kind: WeaponKind) -> Result<(), Problem> {
        let row = &self.skills.rows[at];
        let (weapon, origin) = (row.key.clone(), (row.first_pack, row.provenance));
        for leaf in kind.uses().iter().map(|it| it.key()) {
            let key = weapon.child(leaf);
            if self.tree.get(&key).is_none() {
                let name = leaf[..1].to_ascii_uppercase() + &leaf[1..];
                self.tree.add_child(key, &name, &[])?;
                self.skills.put(
                    (Some(&weapon), leaf),
                    SkillEntry { name, ..SkillEntry::default() },
                    origin,
                )?;
            }
        }
        Ok(())
    }
}

pub(super) fn keys(names: &[Key]) -> Vec<Key> {
    names.iter().map(|name| Key::from_name(name)).collect()
}

fn plant(tree: &mut SkillTree, row: &Row<SkillEntry>) -> Result<(), Problem> {
    let (key, tags) = (row.key.clone(), keys(&row.tags));
    if key.parent().is_none() {
        let facility = row.facility.ok_or(DataError::MissingField { field: "facility" })?;
        let points = row.points.ok_or(DataError::MissingField { field: "points" })?;
        return Ok(tree.add_primary(key, &row.name, facility, points, &tags)?);
    }
    tree.add_child(key, &row.name, &tags)?;
    let given = [row.facility.is_some(), row.points.is_some(), row.weapons.is_some()];
    match ["facility", "points", "weapons"].into_iter().zip(given).find(|(_, given)| *given) {
        Some((field, _)) => Err(Problem::new(DataError::PrimaryOnly { field }).at(field)),
        None => Ok(()),
    }
}
