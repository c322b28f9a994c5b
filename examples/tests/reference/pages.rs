//! The generated reference.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Map, Value, json};
use ysgarth::{
    Pack, Rulebook,
    catalogue::Catalogue,
    reference::{Page, pages},
};

use crate::{
    list,
    markdown::{Parsed, parse},
    name, read, root,
};

type Book = BTreeMap<&'static str, Parsed>;

fn parsed(book: &Rulebook) -> Book {
    let pages = pages(book).into_iter().filter(|page| page.path.ends_with(".md"));
    pages.map(|page| (page.path, parse(&page.text))).collect()
}

fn pack(json: &Value) -> Pack {
    Pack::from_json(&json.to_string()).unwrap()
}

/// The cells of the row that starts with a name.
fn row<'a>(page: &'a Parsed, first: &str, cells: usize) -> Vec<&'a str> {
    page.text.lines().skip_while(|line| *line != first).take(cells).collect()
}

fn assert_links_resolve(book: &Book) {
    let mut ids = BTreeSet::new();
    for (path, page) in book {
        for anchor in &page.anchors {
            assert!(ids.insert(format!("{path}#{anchor}")), "{anchor} is in {path} twice");
            assert!(!page.headings.contains(anchor), "{anchor} is also a heading's id");
        }
    }
    for (path, page) in book {
        for link in &page.links {
            assert!(ids.contains(link) || book.contains_key(link.as_str()), "{link} in {path}");
        }
    }
}

#[test]
fn the_committed_reference_is_current() {
    let pages = pages(&Rulebook::standard());
    if std::env::var("UPDATE").is_ok_and(|update| update == "1") {
        let folder = root().join("docs/reference");
        fs::create_dir_all(&folder).unwrap();
        pages.iter().for_each(|it| fs::write(folder.join(it.path), &it.text).unwrap());
    }
    for page in &pages {
        let committed = read(format!("docs/reference/{}", page.path)).replace("\r\n", "\n");
        assert!(committed == page.text, "{} has drifted; run with UPDATE=1", page.path);
        assert!(page.text.lines().next().unwrap().contains(Page::MARK));
    }
    for file in list("docs/reference").iter().filter(|path| path.is_file()) {
        assert!(pages.iter().any(|page| page.path == name(file)), "{file:?} is left over");
    }
}

#[test]
fn every_link_resolves_and_the_summary_has_every_page() {
    let highlands = Pack::from_json(&read("examples/packs/highlands.json")).unwrap();
    let culled = pack(&json!({ "version": 1,
        "remove": { "skills": ["movement", "equestrian/riding"], "disciplines": ["herbalist"] } }));
    for packs in [vec![], vec![highlands], vec![culled]] {
        assert_links_resolve(&parsed(&Rulebook::standard_with(packs).unwrap()));
    }
    let empty = parsed(&Rulebook::new([]).unwrap());
    assert_links_resolve(&empty);
    let listed = BTreeSet::from_iter(empty["SUMMARY.md"].links.iter().map(String::as_str));
    assert_eq!(listed, empty.keys().copied().filter(|path| *path != "SUMMARY.md").collect());
}

#[test]
fn every_entry_and_code_has_its_place() {
    let (book, catalogue) = (Rulebook::standard(), Catalogue::new());
    let pages = parsed(&book);
    let count =
        |page: &str, kind| pages[page].anchors.iter().filter(|it| it.starts_with(kind)).count();
    // These four were counted in the Minirules.
    assert_eq!(
        (count("cultures.md", "culture."), count("professions.md", "profession.")),
        (26, 29)
    );
    assert_eq!((count("spells.md", "discipline."), count("spells.md", "spell.")), (13, 49));
    assert_eq!(count("skills.md", "skill."), book.skills().iter().len() - 13);
    assert_eq!(count("weapons.md", "weapon."), book.weapons().iter().len());
    assert_eq!(count("rulings.md", "ruling."), catalogue.rulings.len());
    assert_eq!(count("errors.md", "error."), catalogue.errors.len());
    assert_eq!(count("events.md", "event."), catalogue.events.len());
    // Only the higher of two dice, which is not in the Minirules, has no example.
    assert_eq!(
        pages["formulas.md"].text.matches("Example: ").count(),
        catalogue.formulas.len() - 1
    );
}

#[test]
fn the_charts_and_examples_give_the_books_figures() {
    let pages = parsed(&Rulebook::standard());
    let broadsword = ["Broadsword", "broadsword", "Broadsword", "melee", "6", "5", "10", "printed"];
    assert_eq!(row(&pages["weapons.md"], "Broadsword", 8), broadsword);
    let charts = &pages["charts.md"].text;
    assert!(charts.contains("\nright-arm\nHP/4\n13\nincapacitated\nbroken\nsevered\n"));
    assert!(charts.contains("\n70\n1 to 7\n8 to 14\n15 to 35\n36 to 70\n71 to 100\n"));
    assert!(charts.contains("\nmarginal\nis placed by the defender\ncounts\n"));
    assert!(charts.contains("\nexceptional\nlands where it was aimed\nis bypassed\n"));
    assert!(pages["examples.md"].text.contains("(STR 13 + SIZ 13)/6 = 5"));
    assert!(pages["rulings.md"].text.contains("0 for every legal human"));
}

#[test]
fn sources_and_switches_are_those_in_force() {
    let house = pack(&json!({ "version": 1, "name": "house", "rulings": { "rounding": "down" },
        "budgets": { "quick": { "basic": 60 } },
        "armor": { "leather": { "name": "Leather", "value": 2, "ap": 3, "replace": true },
                   "hide": { "name": "Hide", "value": 1, "ap": 2, "provenance": "printed" } } }));
    let pages = parsed(&Rulebook::standard_with([house]).unwrap());
    let source = |page: &str, name, column: usize| row(&pages[page], name, column + 1)[column];
    assert_eq!(source("armor.md", "Chainmail", 4), "printed");
    assert_eq!(source("armor.md", "Leather", 4), "pack house");
    assert_eq!(source("armor.md", "Hide", 4), "pack house (printed)");
    assert_eq!(source("weapons.md", "Mace", 7), "supplied");
    assert_eq!(source("spells.md", "Aware Air", 9), "corrected");
    assert_eq!(source("creation.md", "quick", 6), "changed by a pack");
    assert_eq!(source("rulings.md", "rounding", 1), "down (changed)");
    assert!(pages["examples.md"].text.contains("(STR 13 + SIZ 13)/6 = 4"));
}

#[test]
fn the_examples_work_under_every_setting() {
    let switches = Catalogue::new().rulings.into_iter().filter_map(|it| it.switch);
    let mut rulings = Map::new();
    for switch in switches {
        for setting in switch.settings.iter().filter(|it| it.value != switch.default) {
            rulings.insert(switch.field.clone(), json!(setting.value));
            let book = Rulebook::new([pack(&json!({ "version": 1, "rulings": rulings }))]).unwrap();
            assert_links_resolve(&parsed(&book));
        }
    }
}

/// A pack with the same text in every field that takes text, keys included.
fn saying(text: &str) -> Option<Rulebook> {
    // In a key a slash would make a path.
    let key = |kind: &str| format!("{kind} {}", text.replace('/', " "));
    let entry = |mut fields: Value| {
        fields["name"] = text.into();
        fields["aliases"] = json!([format!("{text} too")]);
        fields["note"] = text.into();
        fields
    };
    let (primary, other, guild, tag) = (key("p"), key("o"), key("g"), key("t"));
    let (weapon_skill, shared) =
        (format!("{primary}/{}", key("w")), format!("{other}/{}", key("s")));
    let list = entry(json!({ "entries": [{ "name": text, "note": text, "tags": [tag],
        "skills": [weapon_skill, shared, format!("{guild}/{}", key("m"))],
        "within": [guild], "spellsOf": [guild] }] }));
    let pack = json!({ "version": 1, "name": text, "description": text,
        "skills": {
            &primary: entry(json!({ "facility": 2, "points": "basic", "weapons": "melee", "tags": [tag] })),
            &weapon_skill: entry(json!({})),
            &other: { "name": "Other", "facility": 2, "points": "basic" },
            "third": { "name": "Third", "facility": 2, "points": "basic" },
            &shared: entry(json!({ "alsoUnder": ["third"] })),
        },
        "disciplines": { &guild: { "name": guild, "facility": 3, "note": text } },
        "spells": { key("m"): entry(json!({ "difficulty": 1, "mp": 1, "ap": 1, "range": "touch",
            "duration": "instant", "effect": { "unknown": text }, "disciplines": [guild] })) },
        "weapons": { key("w"): entry(json!({ "skill": weapon_skill, "wdm": 5, "ap": 9 })) },
        "armor": { key("a"): entry(json!({ "value": 1, "ap": 1 })) },
        "actions": { key("a"): entry(json!({ "ap": 1, "timing": "immediate" })) },
        "races": { key("r"): entry(json!({ "maleSize": 9, "femaleSize": 9 })) },
        "cultures": { key("c"): list }, "professions": { key("c"): list },
    });
    Rulebook::new([Pack::from_json(&pack.to_string()).ok()?]).ok()
}

/// The pages have the same markup as with a plain word in the text's place, and show the text.
fn assert_stays_text(text: &str, book: &Rulebook) {
    let (plain, found) = (parsed(&saying("word").unwrap()), parsed(book));
    assert_links_resolve(&found);
    for (path, page) in &found {
        assert!(page.structure == plain[path].structure, "{text:?} changes {path}");
    }
    let shown = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let shown = shown.replace(['\u{0}', '\u{1b}', '\u{202e}'], "\u{fffd}");
    for path in ["index.md", "skills.md", "cultures.md", "weapons.md", "armor.md", "spells.md"] {
        assert!(found[path].text.lines().any(|line| line == shown), "{text:?} is not in {path}");
    }
    // mdBook reads its directives before the Markdown, even in code, and GitHub links bare URLs.
    for page in pages(book) {
        for mark in ["{{", "://", "www.", "\u{1b}", "\u{202e}"] {
            assert!(!page.text.contains(mark), "{mark:?} is in {}", page.path);
        }
    }
}

#[test]
fn a_packs_text_stays_text() {
    let texts = [
        "**bold** _it_ ~~gone~~ `code` $x$ ^up^ [^1]",
        "<b>tag</b> &amp; &#65; <!-- note",
        "a | b \\| c \\",
        "one\n\n# two\r\n---\n    three\u{2028}four",
        "[link](page.md) ![image](a.png) [[wiki]] <https://example.org> www.example.org x!",
        "{{#include book.toml}} {{ #title x }} {#id .class}",
        "# heading #",
        "- item",
        "+ item",
        "12. item",
        "3) item",
        "> [!NOTE] quote",
        ": definition",
        "[x] done",
        "```fence",
        "../../up \"quoted\" 'too' %20 ?",
        "\u{1b}[31m \u{202e}back \u{0} Þórr 剣 🗡",
    ];
    texts.iter().for_each(|text| assert_stays_text(text, &saying(text).expect(text)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_punctuation_stays_text(text in "[[:punct:]1 \n]{0,6}x[[:punct:]x \n]{0,10}") {
        assert_stays_text(&text, &saying(&text).unwrap());
    }
}

#[test]
fn the_length_grows_in_step_with_the_pack() {
    // Long shared texts, many spells under many disciplines, and one skill under many parents.
    let length = |size: usize| {
        let many = |prefix: &str, entry: Value| -> Map<_, _> {
            let named = |at| {
                let (key, mut entry) = (format!("{prefix}{at:04}"), entry.clone());
                entry["name"] = json!(key);
                (key, entry)
            };
            (0..size).map(named).collect()
        };
        let mut skills = many("p", json!({ "facility": 2, "points": "basic", "tags": ["all"] }));
        let parents = Vec::from_iter(skills.keys().skip(1).cloned());
        let shared =
            json!({ "name": "Shared", "alsoUnder": parents, "note": "n".repeat(size * 50) });
        skills.insert("p0000/shared".into(), shared);
        let pack = pack(&json!({ "version": 1, "name": "n".repeat(size * 20), "skills": skills,
            "disciplines": many("d", json!({ "facility": 3 })),
            "spells": many("s", json!({ "difficulty": 1, "mp": 1, "ap": 1, "range": "touch", "duration": "instant" })),
            "cultures": many("c", json!({ "entries": [{ "name": "Any", "tags": ["all"], "spellsOf": ["d0000"] }] })),
        }));
        pages(&Rulebook::new([pack]).unwrap()).iter().map(|page| page.text.len()).sum::<usize>()
    };
    let [small, middle, large] = [3, 6, 9].map(length);
    assert_eq!(large - middle, middle - small);
}
