//! The skill tree, and the lists of cultures and professions.

use std::collections::BTreeMap;

use ysgarth_core::Key;
use ysgarth_data::{Map, Row, Rulebook, SkillEntry, SkillList, Table};
use ysgarth_skills::{ListEntry, Skill};

use super::{
    Source,
    markdown::{Anchor, Doc, Md, md},
    remarks,
};

/// A link to a skill, discipline or spell.
pub(super) fn skill_link(book: &Rulebook, key: &Key) -> Md {
    let name = book.skill_name(key).unwrap_or(key);
    match book.spell_at(key) {
        Some(spell) => Anchor::SPELL.link(name, &spell.key),
        None if book.disciplines().get(key).is_some() => Anchor::DISCIPLINE.link(name, key),
        None => Anchor::SKILL.link(name, key),
    }
}

/// The lists and the weapons that name each skill or discipline.
pub(super) struct Backlinks<'b> {
    lists: Map<&'b str, Vec<Md>>,
    weapons: Map<&'b str, Vec<Md>>,
}

impl<'b> Backlinks<'b> {
    pub(super) fn new(book: &'b Rulebook) -> Self {
        let mut it = Self { lists: Map::new(), weapons: Map::new() };
        let tables = [(book.cultures(), Anchor::CULTURE), (book.professions(), Anchor::PROFESSION)];
        for (list, anchor) in tables
            .into_iter()
            .flat_map(|(table, anchor)| table.iter().map(move |list| (list, anchor)))
        {
            let link = anchor.link(&list.name, &list.key);
            for key in
                list.entries.iter().flat_map(|it| [&it.skills, &it.within, &it.spells_of]).flatten()
            {
                let links = it.lists.get_or_insert(key, Vec::new());
                if links.last() != Some(&link) {
                    links.push(link.clone());
                }
            }
        }
        for weapon in book.weapons().iter() {
            let link = Anchor::WEAPON.link(&weapon.name, &weapon.key);
            it.weapons.get_or_insert(&weapon.skill, Vec::new()).push(link);
        }
        it
    }

    pub(super) fn lists(&self, key: &str) -> Vec<Md> {
        self.lists.get(key).cloned().unwrap_or_default()
    }
}

pub(super) fn tree(source: &Source<'_>, doc: &mut Doc) {
    let (book, backlinks) = (source.book, Backlinks::new(source.book));
    let placed = |skill| Placed::new(book, skill);
    let primaries = book.tree().primaries().filter(|skill| !skill.discipline);
    let mut primaries: Vec<_> = primaries.filter_map(placed).collect();
    primaries.sort_by_key(|it| &it.skill.key);

    source.introduce(doc, "skills");
    doc.paragraph(md!(
        "A skill's key is its path, such as `primary/secondary/tertiary`, and its source is its \
         parent's unless another is shown. The magical disciplines are with the {}.",
        Md::link("spells", "spells.md"),
    ));
    let summary = |Placed { skill, row }: &Placed<'_>| {
        [
            skill_link(book, &skill.key),
            skill.facility.into(),
            skill.points.into(),
            source.origin(row),
        ]
    };
    doc.table(["Primary skill", "Facility", "Points", "Source"], primaries.iter().map(summary));
    categories(book, doc);

    for primary in &primaries {
        let Placed { skill, row } = primary;
        doc.section(Anchor::SKILL, &skill.name, &skill.key);
        let (key, origin) = (Md::code(&skill.key), source.origin(row));
        let facts =
            md!("{}: Facility {}, {} points, {}.", key, skill.facility, skill.points, origin);
        doc.paragraph(Md::join(" ", [facts, primary.details(book, &backlinks)]));

        let item = |it: &Placed<'_>, parent: &Placed<'_>| {
            let name = Anchor::SKILL.mark(&it.skill.name, &it.skill.key);
            let origin = Some(source.origin(it.row)).filter(|it| *it != source.origin(parent.row));
            let facts = Md::join(", ", [Md::code(it.skill.key.leaf()), Md::or_blank(origin)]);
            Md::join(". ", [md!("{} ({})", name, facts), it.details(book, &backlinks)])
        };
        let mut outline = Vec::new();
        for secondary in primary.children(book) {
            outline.push((0, item(&secondary, primary)));
            outline.extend(secondary.children(book).map(|it| (1, item(&it, &secondary))));
        }
        doc.outline(outline);
    }
}

/// A place in the tree, with its entry.
struct Placed<'b> {
    skill: &'b Skill,
    row: &'b Row<SkillEntry>,
}

impl<'b> Placed<'b> {
    fn new(book: &'b Rulebook, skill: &'b Skill) -> Option<Self> {
        Some(Self { skill, row: book.skills().get(&skill.key)? })
    }

    fn children(&self, book: &'b Rulebook) -> impl Iterator<Item = Self> {
        self.skill.children.iter().filter_map(move |key| Self::new(book, book.tree().get(key)?))
    }

    /// If it is a shared skill's second place, the key of the entry that defines it.
    fn original(&self, book: &Rulebook) -> Option<&'b Key> {
        let defines = |row: &Row<SkillEntry>| !row.also_under.is_empty();
        self.skill
            .twins
            .iter()
            .find(|key| book.skills().get(key).is_some_and(defines))
            .filter(|_| !defines(self.row))
    }

    fn details(&self, book: &Rulebook, backlinks: &Backlinks<'_>) -> Md {
        let Self { skill, row } = *self;
        let listed = Md::listing("Listed by", backlinks.lists(&skill.key));
        if let Some(original) = self.original(book) {
            let same = Anchor::SKILL.link(Md::code(original), original);
            return Md::join(" ", [md!("The same skill as {}.", same), listed]);
        }
        let weapons = backlinks.weapons.get(skill.key.as_str()).cloned().unwrap_or_default();
        let figure = |label, number| Md::listing(label, Some(number).filter(|it| *it > 0));
        let details = [
            Md::listing("Categories:", row.tags.iter().map(|tag| tag_link(&Key::from_name(tag)))),
            Md::listing("Also under", row.also_under.iter().map(|key| skill_link(book, key))),
            Md::listing("Wields", weapons),
            figure("AP for spells, for each point:", row.spell_ap),
            figure("MP saved, for each point:", row.mana_saved),
            listed,
            remarks(&**row),
        ];
        Md::join(" ", details)
    }
}

fn tag_link(tag: &Key) -> Md {
    Anchor::TAG.link(Md::code(tag), tag)
}

fn categories(book: &Rulebook, doc: &mut Doc) {
    let is_defined_here = |row: &&Row<SkillEntry>| {
        let placed = book.tree().get(&row.key).map(|skill| Placed { skill, row });
        placed.is_some_and(|it| it.original(book).is_none())
    };
    let skills = book.skills().iter().filter(is_defined_here).map(|row| (&row.key, &row.tags));
    let mut tagged: BTreeMap<Key, Vec<Md>> = BTreeMap::new();
    for (key, tags) in skills.chain(book.disciplines().iter().map(|row| (&row.key, &row.tags))) {
        for tag in tags {
            tagged.entry(Key::from_name(tag)).or_default().push(skill_link(book, key));
        }
    }
    doc.heading("Categories");
    doc.prose("A list can offer any skill of a category, or any below one (ruling `list-names`).");
    let row = |(tag, skills): (Key, Vec<Md>)| {
        [Anchor::TAG.mark(Md::code(&tag), &tag), Md::join(", ", skills)]
    };
    doc.table(["Category", "Skills"], tagged.into_iter().map(row));
}

pub(super) fn cultures(source: &Source<'_>, doc: &mut Doc) {
    source.introduce(doc, "cultures");
    lists(source, doc, source.book.cultures(), Anchor::CULTURE);
}

pub(super) fn professions(source: &Source<'_>, doc: &mut Doc) {
    source.introduce(doc, "professions");
    lists(source, doc, source.book.professions(), Anchor::PROFESSION);
}

fn lists(source: &Source<'_>, doc: &mut Doc, table: &Table<SkillList>, anchor: Anchor) {
    let mut lists: Vec<_> = table.iter().collect();
    lists.sort_by_key(|list| &list.key);
    doc.prose("Each slot is an entry, which one skill takes (ruling `listed-skill`).");
    doc.paragraph(Md::join(" · ", lists.iter().map(|list| anchor.link(&list.name, &list.key))));
    for list in lists {
        doc.section(anchor, &list.name, &list.key);
        let facts = md!("{}: {}.", Md::code(&list.key), source.origin(list));
        let favors = Md::listing("The generator favors", list.favors.iter().map(|it| it.name()));
        doc.paragraph(Md::join(" ", [facts, favors, remarks(&**list)]));
        let row = |it: &ListEntry| {
            [
                (&it.name).into(),
                it.count.into(),
                offered(source.book, it),
                Md::or_blank(it.note.as_ref()),
            ]
        };
        doc.table(["Entry", "Slots", "Filled by", "Notes"], list.entries.iter().map(row));
    }
}

fn offered(book: &Rulebook, entry: &ListEntry) -> Md {
    let link = |key| skill_link(book, key);
    let exact = entry.skills.iter().map(|key| match key.primary() {
        primary if key == primary => link(key),
        primary => md!("{} ({})", link(key), book.skill_name(&primary.into()).unwrap_or(primary)),
    });
    let within = entry.within.iter().map(|key| md!("{} or a skill below it", link(key)));
    let tags = entry.tags.iter().map(|tag| md!("any {} skill", tag_link(tag)));
    let disciplines = Md::join(", ", entry.spells_of.iter().map(link));
    let spells = entry.spells_of.first().map(|_| md!("any spell under {}", disciplines));
    let choices = Md::join("; ", exact.chain(within).chain(tags).chain(spells));
    if entry.below_primary { md!("{}, but no primary", choices) } else { choices }
}
