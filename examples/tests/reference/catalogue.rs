//! The catalogue is complete, and cites nothing that is not there.

use std::{collections::BTreeSet, path::Path};

use serde_json::{Value, json};
use ysgarth::{
    FindingCode, Language, Pack, Rulebook, Rulings,
    catalogue::{Catalogue, Entry},
    data::{from_json, schema_for},
    encounter::{Happening, Order, Question},
};

use crate::{list, name, read};

/// The headings and chart titles of the Minirules 6.7 that have rules under them.
const HEADINGS: &str = "Quick Character Creation; Determining Basic Characteristics; \
    Characteristics Compared; Determining Secondary Characteristics; Learning Skills; \
    Cultural Background Skills; Cultural Skill Groups; Professional Background Skills; \
    Professional Skill Groups; Purchasing Skills; Skill Hierarchies; Skill Contribution; Facility; \
    Default Aptitude; The General Skill List; Skill Competence Benchmarks; Using Skills; \
    Skill Rating; Skill Outcome; Skill Resolution; Adjusted Rolls; Comparative Skills; \
    Using Action Points; Combat; Combat Skills; Action Points in Combat; \
    Weapon Damage Modifier & AP Cost; Attack; Attack Target Modifiers; Combat Results; Defense; \
    Doing Damage; Armor; Types of Magic; Magical Power; Learning Spells; Spell Casting Skills; \
    Casting the Spell; Spell Casting Results; Variable Spell Casting; Spell Costs";

fn sections(it: &Catalogue) -> [&[Entry]; 7] {
    [&it.formulas, &it.tables, &it.findings, &it.errors, &it.commands, &it.events, &it.prompts]
}

fn sorted<'a>(codes: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut codes = Vec::from_iter(codes);
    codes.sort_unstable();
    codes
}

fn codes(entries: &[Entry]) -> Vec<&str> {
    sorted(entries.iter().map(|it| it.code.as_str()))
}

#[test]
fn everything_that_the_library_can_say_is_listed_once() {
    let (it, english) = (Catalogue::new(), Language::english());
    let said = |section| sorted(english.section(section).map(|(code, _)| code));
    assert_eq!(codes(&it.formulas), said("step"), "see catalogue/rules.rs");
    assert_eq!(codes(&it.errors), said("error"));
    assert_eq!(codes(&it.findings), sorted(FindingCode::ALL.map(FindingCode::key)));
    assert_eq!(codes(&it.events), sorted(Happening::CODES.to_vec()), "see catalogue/messages.rs");
    assert_eq!(codes(&it.prompts), sorted(Question::CODES.to_vec()), "see catalogue/messages.rs");
    for entry in [it.formulas, it.findings, it.errors, it.events, it.prompts].concat() {
        assert!(entry.template.is_some(), "{entry:?}");
        assert_ne!(entry.rust, "ysgarth::Cause", "add its type to catalogue/messages.rs");
    }
}

#[test]
fn every_order_is_listed_by_the_name_that_serde_reads() {
    let commands = Catalogue::new().commands;
    let schema = schema_for::<Order>().to_value();
    assert_eq!(commands.len(), schema["oneOf"].as_array().unwrap().len());
    for it in commands {
        let error = serde_json::from_value::<Order>(json!(it.code)).err();
        assert!(!error.is_some_and(|error| error.to_string().contains("unknown")), "{it:?}");
    }
}

#[test]
fn every_section_of_a_pack_is_a_table() {
    let (tables, schema) = (Catalogue::new().tables, schema_for::<Pack>().to_value());
    let sections = schema["definitions"]["Removals"]["properties"].as_object().unwrap();
    assert!(sections.len() >= 9);
    sections.keys().for_each(|it| assert!(codes(&tables).contains(&it.as_str()), "{it}"));
}

#[test]
fn every_heading_is_one_of_the_minirules() {
    let it = Catalogue::new();
    for entry in sections(&it).concat() {
        assert!(entry.ruling.is_none() || entry.heading.is_some(), "{entry:?}");
    }
    let cited = sections(&it).into_iter().flatten().filter_map(|entry| entry.heading);
    for heading in cited.chain(it.rulings.iter().map(|ruling| ruling.heading)) {
        assert!(HEADINGS.split("; ").any(|known| known == heading), "{heading}");
    }
}

/// The codes that follow the word "ruling" or "rulings" in the comments under a folder.
fn cited_in(folder: &Path, codes: &mut BTreeSet<String>) {
    for path in list(folder) {
        if path.is_dir() {
            if !["catalogue", "reference"].contains(&name(&path)) {
                cited_in(&path, codes);
            }
            continue;
        }
        let text = read(&path).replace("///", "").replace("//!", "").replace("//", "");
        let mut citing = false;
        for word in text.split_whitespace() {
            let code = word.strip_prefix('`').and_then(|rest| rest.split_once('`'));
            codes.extend(code.filter(|_| citing).map(|(code, _)| code.to_owned()));
            let goes_on = word == "and" || code.is_some_and(|(_, rest)| ["", ","].contains(&rest));
            let bare = word.trim_start_matches('(').to_lowercase();
            citing = citing && goes_on || bare == "ruling" || bare == "rulings";
        }
    }
}

#[test]
fn the_rulings_are_those_that_the_code_cites() {
    let it = Catalogue::new();
    let mut cited = BTreeSet::new();
    for name in ["", "-core", "-skills", "-combat", "-magic", "-data", "-cli"] {
        cited_in(Path::new(&format!("ysgarth{name}/src")), &mut cited);
    }
    cited.extend(
        it.formulas.iter().chain(&it.findings).filter_map(|it| it.ruling).map(String::from),
    );
    let listed = BTreeSet::from_iter(it.rulings.iter().map(|it| it.code.to_owned()));
    assert_eq!(listed.len(), it.rulings.len());
    assert_eq!(Vec::from_iter(cited.difference(&listed)), [""; 0], "not in catalogue/rulings.rs");
    assert_eq!(Vec::from_iter(listed.difference(&cited)), [""; 0], "cited by no comment");
    for entry in sections(&it).concat() {
        assert!(entry.ruling.is_none_or(|code| listed.contains(code)), "{entry:?}");
    }
}

#[test]
fn every_switch_is_listed_and_a_pack_can_set_it() {
    let switches = Vec::from_iter(Catalogue::new().rulings.into_iter().filter_map(|it| it.switch));
    let defaults = switches.iter().map(|it| (it.field.clone(), json!(it.default)));
    assert_eq!(Value::Object(defaults.collect()), json!(Rulings::default()));
    for switch in switches {
        assert!(switch.settings.len() >= 2, "{switch:?}");
        for setting in switch.settings {
            let pack = json!({ "version": 1, "rulings": { &switch.field: setting.value } });
            let book = Rulebook::new([from_json(&pack.to_string()).unwrap()]).unwrap();
            assert_eq!(json!(book.rulings())[&switch.field], setting.value);
        }
    }
}
