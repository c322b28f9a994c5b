//! Questions about skills that need the names, the spells or the packs as well as the tree.

use ysgarth_core::Key;

use super::Rulebook;
use crate::{DataError, Problem, Row, SpellEntry};

impl Rulebook {
    /// The key of a skill, or of a spell under its discipline, from its whole path in any spelling.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// let book = ysgarth_data::Rulebook::standard();
    /// assert_eq!(book.skill_key("Blade Weapons/Broad Sword")?, "edge-weapons/broadsword");
    /// assert_eq!(book.skill_key("Pyromancer/Flame Point")?, "pyromancer/flamepoint");
    /// # }
    /// # Ok::<(), ysgarth_data::Problem>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such skill, or the spell is not for that discipline.
    pub fn skill_key(&self, path: &str) -> Result<Key, Problem> {
        if let Some(key) = self.try_skill_key(path) {
            return Ok(key);
        }
        match self.skills.names.follow(None, path) {
            (Some(discipline), Some(name)) if self.disciplines.get(discipline).is_some() => {
                let (spell, discipline) = (self.spells.find(name)?.key.clone(), discipline.clone());
                Err(DataError::WrongDiscipline { spell, discipline }.into())
            }
            (parent, rest) => Err(self.skills.names.unknown(path, parent, rest.unwrap_or(path))),
        }
    }

    /// Like [`Rulebook::skill_key`], without the cost of finding a suggestion when it fails.
    pub fn try_skill_key(&self, path: &str) -> Option<Key> {
        if let Some(row) = self.skills.get(path) {
            return Some(row.key.clone());
        }
        let (reached, rest) = self.skills.names.follow(None, path);
        let Some(name) = rest else { return reached.cloned() };
        let discipline = &self.disciplines.get(reached?)?.key;
        let spell = self.spells.try_find(name)?;
        spell.is_under(discipline).then(|| discipline.child(&spell.key))
    }

    /// Like [`Rulebook::skill_key`], but the start of the path may be left out where only one
    /// skill has the rest.
    ///
    /// ```
    /// # #[cfg(feature = "bundled")] {
    /// let book = ysgarth_data::Rulebook::standard();
    /// assert_eq!(book.find_skill("dagger/parry")?, "edge-weapons/dagger/parry");
    /// assert_eq!(
    ///     book.find_skill("Singing").unwrap_err().to_string(),
    ///     "'Singing' could be any of: music/singing, spell-casting/singing"
    /// );
    /// # }
    /// # Ok::<(), ysgarth_data::Problem>(())
    /// ```
    ///
    /// # Errors
    /// If no skill has the name, or several do.
    pub fn find_skill(&self, name: &str) -> Result<Key, Problem> {
        let names = &self.skills.names;
        if !matches!(names.follow(None, name), (None, _)) {
            return self.skill_key(name);
        }
        let mut found: Vec<&Key> = names.anywhere(name).collect();
        if let Some((first, rest)) = name.split_once('/') {
            let ends = names.anywhere(first).map(|start| names.follow(Some(start), rest));
            found.extend(ends.filter_map(|(key, rest)| key.filter(|_| rest.is_none())));
        }
        let is_twin =
            |key: &Key, of: &Key| self.tree.get(of).is_some_and(|it| it.twins.contains(key));
        match found[..] {
            [] => self.skill_key(name),
            [first, ref rest @ ..] if rest.iter().all(|key| is_twin(key, first)) => {
                Ok(first.clone())
            }
            _ => {
                let candidates =
                    found.iter().map(|key| key.as_str()).collect::<Vec<_>>().join(", ");
                Err(DataError::AmbiguousName { name: name.into(), candidates }.into())
            }
        }
    }

    /// The spell that a key such as `pyromancer/flamepoint` stands for, if it is a spell's.
    pub fn spell_at(&self, key: &Key) -> Option<&Row<SpellEntry>> {
        self.disciplines.get(key.parent()?).and_then(|_| self.spells.get(key.leaf()))
    }

    /// The name of a skill or spell, by its key.
    pub fn skill_name(&self, key: &Key) -> Option<&str> {
        let skill = self.skills.get(key).map(|row| &row.name);
        skill.or_else(|| Some(&self.spell_at(key)?.name)).map(String::as_str)
    }

    /// The keys directly below a skill: its children or, for a discipline, its spells.
    pub fn children(&self, key: &str) -> Vec<Key> {
        match self.tree.get(key) {
            Some(skill) if skill.discipline => {
                let spells = self.spells.iter().filter(|spell| spell.is_under(key));
                spells.map(|spell| skill.key.child(&spell.key)).collect()
            }
            Some(skill) => skill.children.clone(),
            None => Vec::new(),
        }
    }

    /// Whether a skill or spell comes from the pack that defined its parent. Only such children
    /// count toward the three that points must go to (ruling `contribution`).
    pub fn is_native(&self, key: &Key) -> bool {
        let pack = self.skills.get(key).map(|row| row.first_pack);
        let pack = pack.or_else(|| Some(self.spell_at(key)?.first_pack));
        let parent = key.parent().and_then(|parent| self.skills.get(parent));
        parent.is_some_and(|parent| Some(parent.first_pack) == pack)
    }

    /// How many native children a skill has: see [`Rulebook::is_native`].
    pub fn native_children(&self, key: &str) -> u32 {
        let (Some(skill), Some(row)) = (self.tree.get(key), self.skills.get(key)) else { return 0 };
        let count = if skill.discipline {
            self.spells
                .iter()
                .filter(|it| it.first_pack == row.first_pack && it.is_under(key))
                .count()
        } else {
            skill.children.iter().filter(|child| self.is_native(child)).count()
        };
        count as u32
    }
}
