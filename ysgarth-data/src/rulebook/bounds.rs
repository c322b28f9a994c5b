//! The bounds on a pack's numbers and lists, which keep arithmetic in range and work in proportion.

use ysgarth_core::{Characteristics, Limits};
use ysgarth_magic::{Duration, Effect, Range};
use ysgarth_skills::ListEntry;

use crate::{
    BudgetChanges, DataError, MAX_NUMBER, Pack, Problems, SkillEntry, SkillList, SpellEntry,
};

struct Bounds<'a> {
    problems: &'a mut Problems,
    section: &'a str,
    key: &'a str,
}

impl Bounds<'_> {
    fn within(
        &mut self,
        field: &str,
        number: impl Into<Option<u32>>,
        min: u32,
        max: u32,
    ) -> &mut Self {
        if let Some(Err(error)) = number.into().map(|number| DataError::bound(number, min, max)) {
            self.problems
                .push_at(format_args!("{}.{}.{field}", self.section, self.key), error.into());
        }
        self
    }

    fn any(&mut self, field: &str, number: impl Into<Option<u32>>) -> &mut Self {
        self.within(field, number, 0, MAX_NUMBER)
    }

    fn positive(&mut self, field: &str, number: impl Into<Option<u32>>) -> &mut Self {
        self.within(field, number, 1, MAX_NUMBER)
    }

    /// Cuts a list that is too long, so that the checks still to come stay quick.
    fn few<T>(&mut self, field: &str, what: &'static str, list: &mut Vec<T>, limit: usize) {
        self.problems.check(format_args!("{}.{}.{field}", self.section, self.key), || {
            DataError::at_most(list.len(), what, limit)
        });
        list.truncate(limit);
    }

    fn limits(&mut self, field: &str, Limits { min, max }: Limits, most: u32) {
        self.within(&format!("{field}.min"), min, 0, max.min(most));
        self.within(&format!("{field}.max"), max, 0, most);
    }
}

#[inline(never)]
pub(super) fn check(pack: &mut Pack, problems: &mut Problems) {
    problems.check(format_args!("version"), || Pack::FORMAT.check(pack.version));
    problems.check(format_args!("name"), || DataError::name_fits(&pack.name));
    macro_rules! each {
        ($section:ident, |$bounds:ident, $entry:ident| $check:expr) => {
            for (key, $entry) in pack.$section.iter_mut() {
                let $bounds = &mut Bounds { problems, section: stringify!($section), key };
                $check;
            }
        };
    }
    each!(skills, |it, skill| {
        it.any("spellAp", skill.spell_ap).any("manaSaved", skill.mana_saved);
        it.few("tags", "tags", &mut skill.tags, SkillEntry::MAX_TAGS);
        it.few("alsoUnder", "other primaries", &mut skill.also_under, SkillEntry::MAX_SHARED);
    });
    each!(disciplines, |it, one| it.few("tags", "tags", &mut one.tags, SkillEntry::MAX_TAGS));
    each!(weapons, |it, weapon| it.positive("wdm", weapon.wdm).positive("ap", weapon.ap));
    each!(armor, |it, armor| it.any("value", armor.value).any("ap", armor.ap));
    each!(actions, |it, action| it.positive("ap", action.ap));
    each!(cultures, |it, list| check_list(it, list));
    each!(professions, |it, list| check_list(it, list));
    each!(races, |it, race| {
        it.within("maleSize", race.male_size, 1, Characteristics::MAX);
        it.within("femaleSize", race.female_size, 1, Characteristics::MAX);
        for (characteristic, limits) in &race.limits {
            it.limits(&format!("limits.{characteristic}"), *limits, Characteristics::MAX);
        }
    });
    each!(spells, |it, spell| {
        it.positive("difficulty", spell.difficulty)
            .positive("mp", spell.mp)
            .positive("ap", spell.ap);
        if let Effect::Damage(size) | Effect::DamagePerLevel(size) | Effect::Armor(size) =
            spell.effect
        {
            it.any("effect", size);
        }
        if let Duration::Minutes(minutes) = spell.duration {
            it.within("duration", minutes, 1, SpellEntry::MAX_MINUTES);
        }
        for (field, range) in [("range", Some(spell.range)), ("reach", spell.reach)] {
            if let Some(Range::Metres(metres) | Range::Radius(metres)) = range {
                it.within(field, metres, 1, u32::MAX);
            }
        }
    });
    for (key, budget) in [("standard", pack.budgets.standard), ("quick", pack.budgets.quick)] {
        let it = &mut Bounds { problems, section: "budgets", key };
        it.any("characteristics", budget.characteristics);
        it.any("basic", budget.basic).any("advanced", budget.advanced);
        it.within("listEntries", budget.list_entries, 0, BudgetChanges::MAX_LIST_ENTRIES);
        if let Some(group) = budget.group {
            it.limits("group", group, MAX_NUMBER);
        }
    }
}

fn check_list(it: &mut Bounds<'_>, list: &mut SkillList) {
    it.few("entries", "entries", &mut list.entries, SkillList::MAX_ENTRIES);
    for (at, entry) in list.entries.iter().enumerate().filter(|(_, entry)| entry.count != 1) {
        it.within(&format!("entries[{at}].count"), entry.count, 1, ListEntry::MAX_COUNT);
    }
}
