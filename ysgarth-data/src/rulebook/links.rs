//! Checking each reference between entries, and rewriting it as the key that it means.

use std::mem::replace;

use ysgarth_combat::WeaponKind;
use ysgarth_core::Key;
use ysgarth_skills::ListEntry;

use super::{Rulebook, blamed, hierarchy::keys};
use crate::{DataError, Problem, Problems, SpellEntry, Table, WeaponEntry, nearest, table::Keys};

impl Rulebook {
    #[inline(never)]
    pub(super) fn link(&mut self, problems: &mut Problems) {
        let mut tags = Keys::new();
        for skill in self.tree.iter() {
            tags.extend(skill.tags.iter().map(|tag| (tag.clone(), ())));
        }
        // Each table is lifted out in turn, so that its rows can change while the rest is read.
        macro_rules! link {
            ($table:ident, $link:expr) => {
                let mut table = replace(&mut self.$table, Table::new(""));
                for row in table.rows.values_mut() {
                    let before = problems.len();
                    problems.check(format_args!("{}.{}", stringify!($table), row.key), || {
                        $link(&*self, &mut row.entry)
                    });
                    problems.blame(before, blamed(&self.packs, row.pack));
                }
                self.$table = table;
            };
        }
        let link_list = |book: &Self, list: &mut crate::SkillList| {
            list.entries.iter_mut().enumerate().try_for_each(|(at, entry)| {
                book.link_entry(entry, &tags)
                    .map_err(|problem| problem.at(&format!("entries[{at}]")))
            })
        };
        link!(spells, Self::link_spell);
        link!(weapons, Self::link_weapon);
        link!(cultures, link_list);
        link!(professions, link_list);
    }

    fn link_spell(&self, spell: &mut SpellEntry) -> Result<(), Problem> {
        rewrite("disciplines", &mut spell.disciplines, &|name| {
            Ok(self.disciplines.find(name)?.key.clone())
        })
    }

    fn link_weapon(&self, weapon: &mut WeaponEntry) -> Result<(), Problem> {
        let skill = self.skills.find(&weapon.skill).map_err(|problem| problem.at("skill"))?;
        weapon.skill = skill.key.clone();
        match skill.key.parent().and_then(|parent| self.skills.get(parent)?.weapons) {
            None => {
                Err(Problem::new(DataError::NotAWeaponSkill { skill: skill.key.clone() })
                    .at("skill"))
            }
            Some(kind) if kind != WeaponKind::Shield && weapon.wdm.is_none() => {
                Err(DataError::MissingField { field: "wdm" }.into())
            }
            Some(_) => Ok(()),
        }
    }

    fn link_entry(&self, entry: &mut ListEntry, tags: &Keys) -> Result<(), Problem> {
        rewrite("skills", &mut entry.skills, &|name| self.skill_key(name))?;
        rewrite("within", &mut entry.within, &|name| self.skill_key(name))?;
        rewrite("spellsOf", &mut entry.spells_of, &|name| {
            Ok(self.disciplines.find(name)?.key.clone())
        })?;
        entry.tags = keys(&entry.tags);
        rewrite("tags", &mut entry.tags, &|name| {
            tags.get_key_value(name).map(|(tag, ())| tag.clone()).ok_or_else(|| {
                let mut problem =
                    Problem::new(DataError::UnknownName { kind: "tag", name: name.into() });
                problem.suggestion =
                    nearest(name, tags.keys().map(|tag| (tag.as_str(), tag))).cloned();
                problem
            })
        })?;
        let ListEntry { name, skills, within, tags, spells_of, .. } = entry;
        if [skills, within, tags, spells_of].iter().all(|keys| keys.is_empty()) {
            return Err(DataError::EmptyEntry { name: name.clone() }.into());
        }
        Ok(())
    }
}

fn rewrite(
    field: &str,
    names: &mut [Key],
    find: &dyn Fn(&str) -> Result<Key, Problem>,
) -> Result<(), Problem> {
    for (at, name) in names.iter_mut().enumerate() {
        *name = find(name).map_err(|problem| problem.at(&format!("{field}[{at}]")))?;
    }
    Ok(())
}
