//! The pages that come from the catalogue.

use serde_json::json;
use ysgarth_data::Map;

use super::{
    Source,
    examples::EXAMPLES,
    markdown::{Anchor, Doc, Md, md},
};
use crate::catalogue::{Entry, Ruling};

const FINDING: Anchor = Anchor("findings.md", "finding");
const ERROR: Anchor = Anchor("errors.md", "error");
const COMMAND: Anchor = Anchor("commands.md", "command");
const PROMPT: Anchor = Anchor("commands.md", "prompt");
const EVENT: Anchor = Anchor("events.md", "event");

fn ruling_link(code: &str) -> Md {
    Anchor::RULING.link(Md::code(code), code)
}

/// Where something is in the book, the rulings and the library.
pub(super) fn citation(heading: Option<&str>, ruling: Option<&str>, rust: &str) -> Md {
    let parts = [
        heading.map(|heading| md!("Minirules: *{}*", heading)),
        ruling.map(|code| md!("Ruling: {}", ruling_link(code))),
        Some(md!("Rust: {}", Md::code(rust))),
    ];
    Md::join(" · ", parts.into_iter().flatten())
}

pub(super) fn formulas(source: &Source<'_>, doc: &mut Doc) {
    doc.prose(
        "Every number comes with the steps that made it. A step is one of these codes, and a value \
         for each name in braces.",
    );
    let mut shown = Map::new();
    for example in &EXAMPLES {
        for step in example.steps(source.book.rulings()) {
            let link = Anchor::EXAMPLE.link(example.title, &example.key());
            shown.get_or_insert(step.formula().code, md!("Example: {} (from {}).", step, link));
        }
    }
    for it in &source.catalogue.formulas {
        doc.section(Anchor::FORMULA, &it.code, &it.code);
        doc.paragraph(summary(it));
        let template = it.template.as_ref().map(Md::code);
        let example = shown.get(it.code.as_str()).cloned();
        doc.list(
            [template, example, Some(citation(it.heading, it.ruling, &it.rust))]
                .into_iter()
                .flatten(),
        );
    }
}

pub(super) fn rulings(source: &Source<'_>, doc: &mut Doc) {
    let (rulings, set) = (&source.catalogue.rulings, json!(source.book.rulings()));
    doc.prose(
        "The Minirules are a playtest text, with gaps and contradictions. The library follows the \
         print where it can, and trusts a table more than an aside. A ruling is marked \
         \"read\" if it is the text's most likely meaning, and \"supplied\" if the text is silent \
         and play needs an answer.",
    );
    doc.paragraph(Md::join(" · ", rulings.iter().map(|it| Anchor::RULING.link(it.code, it.code))));

    doc.heading("Switches in force");
    doc.prose(
        "A pack sets these under `rulings`. Other numbers need no switch: a pack can replace them.",
    );
    let in_force = |field: &str| set[field].as_str().unwrap_or_default();
    let row = |ruling: &Ruling| {
        let it = ruling.switch.as_ref()?;
        let value = Md::code(in_force(&it.field));
        let value =
            if in_force(&it.field) == it.default { value } else { md!("**{}** (changed)", value) };
        Some([Anchor::RULING.link(Md::code(&it.field), ruling.code), value, Md::code(&it.default)])
    };
    doc.table(["Switch", "In force", "Default"], rulings.iter().filter_map(row));

    for ruling in rulings {
        doc.section(Anchor::RULING, md!("{} ({})", ruling.code, ruling.standing), ruling.code);
        doc.list(ruling.decision.iter().map(|point| Md::prose(point)));
        doc.paragraph(md!("**Why.** {}", Md::prose(ruling.reason)));
        if let Some(switch) = &ruling.switch {
            let rows = switch.settings.iter().map(|it| {
                let mark = (it.value == in_force(&switch.field)).then_some("yes");
                [Md::code(&it.value), Md::prose(&it.summary), Md::or_blank(mark)]
            });
            doc.table([Md::code(&switch.field), "Effect".into(), "In force".into()], rows);
        }
        doc.paragraph(citation(Some(ruling.heading), None, ruling.rust));
        doc.paragraph(uses(source, ruling.code));
    }
}

/// Links to everything that relies on a ruling.
fn uses(source: &Source<'_>, ruling: &str) -> Md {
    let catalogue = &source.catalogue;
    let kinds = [
        ("Formulas:", &catalogue.formulas, Anchor::FORMULA),
        ("Findings:", &catalogue.findings, FINDING),
        ("Errors:", &catalogue.errors, ERROR),
        ("Prompts:", &catalogue.prompts, PROMPT),
        ("Commands:", &catalogue.commands, COMMAND),
        ("Events:", &catalogue.events, EVENT),
    ];
    let listings = kinds.map(|(label, entries, anchor)| {
        let relying = entries.iter().filter(|it| it.ruling == Some(ruling));
        Md::listing(label, relying.map(|it| anchor.link(Md::code(&it.code), &it.code)))
    });
    Md::join(" ", listings)
}

fn summary(entry: &Entry) -> Md {
    Md::or_blank(entry.summary.as_deref().map(Md::prose))
}

fn table(doc: &mut Doc, anchor: Anchor, entries: &[Entry]) {
    let row = |it: &Entry| {
        let heading = it.heading.map(|heading| md!("(*{}*)", heading));
        [
            anchor.mark(Md::code(&it.code), &it.code),
            summary(it),
            Md::or_blank(it.template.as_ref()),
            Md::join(" ", [it.ruling.map(ruling_link), heading].into_iter().flatten()),
        ]
    };
    doc.table(["Code", "Meaning", "English", "Ruling and heading"], entries.iter().map(row));
}

/// A table of entries that are the variants of one enum.
fn variants(doc: &mut Doc, anchor: Anchor, entries: &[Entry]) {
    if let Some(first) = entries.first() {
        let (code, rust) = (Md::code(&first.code), Md::code(&first.rust));
        doc.paragraph(md!("In Rust each is a variant of the same name: {} is {}.", code, rust));
    }
    table(doc, anchor, entries);
}

pub(super) fn findings(source: &Source<'_>, doc: &mut Doc) {
    doc.prose(
        "A finding has a code, a path in the character's file and a severity. It blocks nothing.",
    );
    super::formats::choices::<crate::Severity>(doc, "Severity");
    variants(doc, FINDING, &source.catalogue.findings);
}

pub(super) fn errors(source: &Source<'_>, doc: &mut Doc) {
    doc.prose(
        "An error is a list of problems, each with one of these codes, a value for each name in \
         braces, and a place. Whatever returns one has changed nothing.",
    );
    for entries in source.catalogue.errors.chunk_by(|one, other| one.rust == other.rust) {
        doc.heading(Md::code(&entries[0].rust));
        table(doc, ERROR, entries);
    }
}

pub(super) fn commands(source: &Source<'_>, doc: &mut Doc) {
    doc.heading("Prompts");
    doc.prose("An encounter is always waiting on one of these.");
    variants(doc, PROMPT, &source.catalogue.prompts);
    doc.heading("Commands");
    let formats = Md::link("encounter formats", "encounter-format.md");
    doc.paragraph(md!(
        "A command carries one of these orders. Their fields are in the {}.",
        formats
    ));
    variants(doc, COMMAND, &source.catalogue.commands);
}

pub(super) fn events(source: &Source<'_>, doc: &mut Doc) {
    doc.prose(
        "An event is a code, and a value for each name in braces. A secret one is only for the \
         gamemaster and the player whom it concerns.",
    );
    variants(doc, EVENT, &source.catalogue.events);
}
