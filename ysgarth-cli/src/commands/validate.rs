//! `ysgarth validate`

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;
use ysgarth::{
    Encounter, Rulebook,
    data::{Map, from_json, nearest},
    rules::fold,
};

use crate::{
    context::{Context, stack},
    failure::Failure,
    output::Output,
    page::{GOOD, Text},
    source::Source,
};

/// Check that files can be used, whatever their kind
///
/// A pack is checked whole against the rulebook, a character by making its sheet, and a log by
/// replaying it. Whether a character is legal is for `audit` to say.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// A kind of file.
struct Kind {
    name: &'static str,
    /// Any one of these fields, folded, marks a file as this kind.
    marks: &'static [&'static str],
    check: fn(&Source, &Rules) -> Result<(), Failure>,
}

/// The first kind with a mark in the file wins. With none it is a pack, whose every section is
/// optional.
const KINDS: &[Kind] = &[
    CHARACTER,
    Kind {
        name: "encounter",
        marks: &["combatants", "revision"],
        check: |source, rules| {
            Ok(source.parse(|text| Encounter::from_json(&rules.book, text)).map(drop)?)
        },
    },
    Kind {
        name: "log",
        marks: &["entries", "start"],
        check: |source, rules| Ok(super::encounter::replay(&rules.book, source).map(drop)?),
    },
];

const CHARACTER: Kind = Kind {
    name: "character",
    marks: &["characteristics", "culture", "profession", "creation", "sex", "size", "race"],
    check: |source, rules| source.sheet(&rules.book).map(drop),
};

const PACK: Kind = Kind { name: "pack", marks: &[], check: check_pack };

struct Rules {
    packs: Vec<Source>,
    book: Rulebook,
}

#[derive(Serialize)]
struct Valid {
    file: String,
    kind: &'static str,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let packs = context.pack_sources()?;
        let rules = Rules { book: stack(&packs)?, packs };
        let (mut files, mut failures) = (Vec::new(), Vec::new());
        for path in &self.files {
            match validate(path, &rules) {
                Ok(valid) => files.push(valid),
                Err(failure) => failures.push(failure),
            }
        }
        if !failures.is_empty() {
            return Err(failures.into_iter().collect());
        }
        Ok(context.output(&serde_json::json!({ "files": files }), |page| {
            for Valid { file, kind } in &files {
                page.line(Text::styled(GOOD, "ok").then(format!(" {file} is a valid {kind}")));
            }
        }))
    }
}

fn validate(path: &Path, rules: &Rules) -> Result<Valid, Failure> {
    let source = Source::read(path)?;
    let fields: Map<String, Value> = source.parse(from_json)?;
    let marked = |kind: &&Kind| fields.keys().any(|field| kind.marks.contains(&&*fold(field)));
    let unmarked = || if fields.iter().any(suggests_a_character) { &CHARACTER } else { &PACK };
    let kind = KINDS.iter().find(marked).unwrap_or_else(unmarked);
    (kind.check)(&source, rules).map(|()| Valid { file: source.name, kind: kind.name })
}

/// A character with a mistake should be told what a character needs, not what a pack does.
fn suggests_a_character((field, value): (&String, &Value)) -> bool {
    match (&*fold(field), value) {
        ("skills", Value::Object(skills)) => skills.values().any(Value::is_number),
        ("weapons", Value::Array(_)) | ("armor", Value::String(_)) => true,
        _ => nearest(field, [("characteristics", ())]).is_some(),
    }
}

fn check_pack(source: &Source, rules: &Rules) -> Result<(), Failure> {
    // `validate --pack house.json *.json` must not lay the pack over itself.
    if rules.packs.iter().any(|pack| pack.text == source.text) {
        return Ok(());
    }
    stack(&[&rules.packs, std::slice::from_ref(source)].concat()).map(drop)
}
