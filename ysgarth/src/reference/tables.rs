//! The pages that are one row for each entry of a pack.

use ysgarth_combat::weapon_damage;
use ysgarth_core::{Limits, size_limits};
use ysgarth_data::{Budget, Creation, Entry, Row, Table};
use ysgarth_magic::{Effect, Resistance};

use super::{
    Source,
    markdown::{Anchor, Doc, Md, md},
    remarks,
    skills::{Backlinks, skill_link},
};

/// The STR and the Size of the book's average character.
const AVERAGE: u32 = 13;

impl Source<'_> {
    /// A table with each entry's name and key, then `cells`, then its source and notes.
    fn entries<E: Entry, const N: usize>(
        &self,
        doc: &mut Doc,
        (table, anchor): (&Table<E>, Anchor),
        columns: [&str; N],
        cells: impl Fn(&Row<E>) -> [Md; N],
    ) {
        let mut rows: Vec<_> = table.iter().collect();
        rows.sort_by_key(|row| &row.key);
        let line = |row: &Row<E>| {
            let start = [anchor.mark(row.about().name, &row.key), Md::code(&row.key)];
            start.into_iter().chain(cells(row)).chain([self.origin(row), remarks(&**row)])
        };
        let columns = ["Name", "Key"].into_iter().chain(columns).chain(["Source", "Notes"]);
        doc.table(columns, rows.into_iter().map(line));
    }
}

pub(super) fn span(limits: Limits) -> Md {
    let Limits { min, max } = limits;
    if min == max { min.into() } else { md!("{} to {}", min, max) }
}

pub(super) fn creation(source: &Source<'_>, doc: &mut Doc) {
    doc.heading("Budgets");
    source.introduce(doc, "budgets");
    let budgets = [(Creation::Standard, Budget::STANDARD), (Creation::Quick, Budget::QUICK)];
    let budget = |(method, printed)| {
        let it = source.book.budget(method)?;
        Some([
            Md::code(method),
            it.characteristics.into(),
            span(it.group),
            it.basic.into(),
            it.advanced.into(),
            it.list_entries.into(),
            if *it == printed { "printed" } else { "changed by a pack" }.into(),
        ])
    };
    doc.table(
        [
            "Method",
            "Characteristics",
            "Each group",
            "Basic",
            "Advanced",
            "Entries of each list",
            "Source",
        ],
        budgets.into_iter().filter_map(budget),
    );

    doc.heading("Races");
    source.introduce(doc, "races");
    let races = (source.book.races(), Anchor("creation.md", "race"));
    source.entries(doc, races, ["Male Size", "Female Size", "Other limits"], |race| {
        let size = |normal| md!("{} ({})", normal, span(size_limits(normal)));
        let limits = race.limits.iter().map(|(of, limits)| md!("{} {}", of.name(), span(*limits)));
        [size(race.male_size), size(race.female_size), Md::join(", ", limits)]
    });
}

pub(super) fn weapons(source: &Source<'_>, doc: &mut Doc) {
    let book = source.book;
    source.introduce(doc, "weapons");
    doc.paragraph(md!(
        "Damage is the {} of a wielder with STR {} and Size {}. A weapon's kind decides its {}.",
        Anchor::FORMULA.link("weapon damage", "weapon-damage"),
        AVERAGE,
        AVERAGE,
        Anchor::RULING.link("uses", "weapon-uses"),
    ));
    let columns = ["Skill", "Kind", "WDM", "Damage", "AP"];
    source.entries(doc, (book.weapons(), Anchor::WEAPON), columns, |weapon| {
        let damage = |wdm| weapon_damage(AVERAGE, AVERAGE, wdm, book.rulings().rounding, &mut ());
        let limb = Md::or_blank(weapon.limb.map(|limb| md!("({})", limb)));
        [
            skill_link(book, &weapon.skill),
            Md::join(" ", [book.weapon_kind(weapon).into(), limb]),
            Md::or_blank(weapon.wdm),
            Md::or_blank(weapon.wdm.map(damage)),
            weapon.ap.into(),
        ]
    });
}

pub(super) fn armor(source: &Source<'_>, doc: &mut Doc) {
    source.introduce(doc, "armor");
    let armor = (source.book.armor(), Anchor("armor.md", "armor"));
    source.entries(doc, armor, ["Value", "AP"], |armor| [armor.value.into(), armor.ap.into()]);
}

pub(super) fn actions(source: &Source<'_>, doc: &mut Doc) {
    source.introduce(doc, "actions");
    doc.prose("A sample only illustrates another table, so an encounter does not offer it.");
    let actions = (source.book.actions(), Anchor("actions.md", "action"));
    source.entries(doc, actions, ["AP", "Timing", "Needs"], |action| {
        let timing =
            if action.sample { md!("{} (sample)", action.timing) } else { action.timing.into() };
        [action.ap.into(), timing, Md::or_blank(action.limb)]
    });
}

pub(super) fn spells(source: &Source<'_>, doc: &mut Doc) {
    let (book, backlinks) = (source.book, Backlinks::new(source.book));
    doc.heading("Disciplines");
    source.introduce(doc, "disciplines");
    let disciplines = (book.disciplines(), Anchor::DISCIPLINE);
    source.entries(doc, disciplines, ["Facility", "Listed by"], |discipline| {
        [discipline.facility.into(), Md::join(", ", backlinks.lists(&discipline.key))]
    });

    doc.heading("Spell table");
    source.introduce(doc, "spells");
    doc.prose("DF is the Difficulty. In a character's file a spell sits under a discipline.");
    let columns = ["DF", "MP", "AP", "Range", "Duration", "Resisted by", "Effect", "Only under"];
    source.entries(doc, (book.spells(), Anchor::SPELL), columns, |spell| {
        let reach = Md::or_blank(spell.reach.map(|reach| md!("reaching {}", reach)));
        [
            spell.difficulty.into(),
            spell.mp.into(),
            spell.ap.into(),
            Md::join(", ", [spell.range.into(), reach]),
            spell.duration.into(),
            Md::or_blank(Some(spell.resistance).filter(|it| *it != Resistance::None)),
            Md::or_blank(Some(&spell.effect).filter(|it| **it != Effect::None)),
            Md::join(", ", spell.disciplines.iter().map(|key| skill_link(book, key))),
        ]
    });
}
