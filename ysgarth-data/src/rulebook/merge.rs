//! Laying one pack over the ones before it.

use ysgarth_core::Key;

use super::{PackInfo, Rulebook, bounds};
use crate::{
    DataError, Entry, Map, Pack, Problem, Problems, Provenance, SkillEntry, Table,
    table::{Keys, Names, is_among},
};

type Origin = (usize, Provenance);

impl Rulebook {
    #[inline(never)]
    pub(super) fn merge(&mut self, mut pack: Pack, bundled: bool, problems: &mut Problems) {
        bounds::check(&mut pack, problems);
        let origin = (self.packs.len(), pack.provenance);
        let edition = (!bundled).then(|| pack.edition());
        self.packs.push(PackInfo { name: pack.name, description: pack.description, edition });
        self.rulings = pack.rulings.applied_to(self.rulings);
        self.standard.change(&pack.budgets.standard);
        self.quick.change(&pack.budgets.quick);

        let skills = named(&self.skills.names, "skills", &pack.remove.skills, problems);
        let disciplines =
            named(&self.disciplines.names, "disciplines", &pack.remove.disciplines, problems);
        self.strike_from_lists(&skills, &disciplines);
        self.skills.remove(&skills);
        self.disciplines.remove(&disciplines);
        self.put_skills(pack.skills, origin, problems);
        put(&mut self.disciplines, "disciplines", pack.disciplines, origin, problems);

        macro_rules! merge {
            ($($table:ident),*) => {$(
                let section = stringify!($table);
                self.$table.remove(&named(&self.$table.names, section, &pack.remove.$table, problems));
                put(&mut self.$table, section, pack.$table, origin, problems);
            )*};
        }
        merge!(spells, weapons, armor, actions, races, cultures, professions);
        if !skills.is_empty() {
            self.report_stranded_weapons(origin.0, problems);
        }
    }

    /// Blames the pack that removed a skill, and not the earlier one whose weapon needs it.
    fn report_stranded_weapons(&mut self, pack: usize, problems: &mut Problems) {
        let mut stranded = Keys::new();
        for weapon in self.weapons.iter().filter(|it| it.pack < pack) {
            if self.skills.names.follow(None, &weapon.skill).1.is_some() {
                let error = DataError::StillNeeded {
                    weapon: weapon.key.clone(),
                    skill: weapon.skill.clone(),
                };
                problems.push_at(format_args!("remove.skills"), error.into());
                stranded.insert(weapon.key.clone(), ());
            }
        }
        self.weapons.remove(&stranded);
    }

    #[inline(never)]
    fn put_skills(
        &mut self,
        skills: Map<String, SkillEntry>,
        origin: Origin,
        problems: &mut Problems,
    ) {
        let mut by_depth: [Vec<_>; 3] = Default::default();
        for (path, entry) in skills {
            by_depth[path.bytes().filter(|byte| *byte == b'/').count().min(2)].push((path, entry));
        }
        for (path, mut entry) in by_depth.into_iter().flatten() {
            problems.check(format_args!("skills.{path}"), || -> Result<_, Problem> {
                let Some((parent, leaf)) = path.rsplit_once('/') else {
                    return self.skills.put((None, &path), entry, origin);
                };
                let parent = self.skills.find(parent)?.key.clone();
                entry.replace = entry.replace && !self.is_implied_use(&parent, leaf);
                self.skills.put((Some(&parent), leaf), entry, origin)
            });
        }
    }

    /// A weapon's Attack, Parry and so on are added after the last pack, unless one gives them. To
    /// a pack's author they exist already, and can be replaced.
    fn is_implied_use(&self, weapon: &Key, leaf: &str) -> bool {
        let kind = weapon.parent().and_then(|primary| self.skills.get(primary)?.weapons);
        let implied =
            kind.zip(leaf.parse().ok()).is_some_and(|(kind, it)| kind.uses().contains(&it));
        implied && self.skills.names.under(Some(weapon), leaf).is_none()
    }

    /// Takes removed skills and disciplines out of the lists, with any entry that they leave empty,
    /// and out of the parents of shared skills.
    fn strike_from_lists(&mut self, skills: &Keys, disciplines: &Keys) {
        if skills.is_empty() && disciplines.is_empty() {
            return;
        }
        let stays = |name: &Key| {
            let reached = |names: &Names| names.follow(None, name).0.cloned();
            let key = reached(&self.skills.names).or_else(|| reached(&self.disciplines.names));
            !key.is_some_and(|key| is_among(&key, skills) || is_among(&key, disciplines))
        };
        self.skills.rows.values_mut().for_each(|skill| skill.entry.also_under.retain(stays));
        for list in self.cultures.rows.values_mut().chain(self.professions.rows.values_mut()) {
            list.entry.entries.retain_mut(|entry| {
                let mut named = [&mut entry.skills, &mut entry.within, &mut entry.spells_of];
                named.iter_mut().for_each(|keys| keys.retain(stays));
                named.iter().any(|keys| !keys.is_empty()) || !entry.tags.is_empty()
            });
        }
    }
}

fn named(names: &Names, section: &str, typed: &[String], problems: &mut Problems) -> Keys {
    let found = typed.iter().enumerate().filter_map(|(at, name)| {
        problems.check(format_args!("remove.{section}[{at}]"), || names.find(name))
    });
    found.map(|key| (key.clone(), ())).collect()
}

fn put<E: Entry>(
    table: &mut Table<E>,
    section: &str,
    entries: Map<String, E>,
    origin: Origin,
    problems: &mut Problems,
) {
    for (name, entry) in entries {
        problems
            .check(format_args!("{section}.{name}"), || table.put((None, &name), entry, origin));
    }
}
