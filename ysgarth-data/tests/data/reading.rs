use ysgarth_data::{Character, MAX_FILE_BYTES, Pack, Problems, decode};

use crate::places;

const CLEAN: &str = r#"{
  "version": 1,
  "name": "Ælfric",
  "size": 13,
  "characteristics": { "app": 12, "cha": 12, "zea": 10, "soc": 12, "int": 14, "jud": 12,
                       "wil": 14, "tal": 8, "con": 14, "str": 17, "dex": 18, "agi": 17 },
  "skills": { "edge-weapons": 20 },
  "armor": { "left-arm": "leather" }
}"#;

fn read(bytes: &[u8]) -> Result<Character, Problems> {
    Character::from_json(&decode(bytes)?)
}

fn with(old: &str, new: &str) -> Result<Character, Problems> {
    assert!(CLEAN.contains(old), "{old}");
    Character::from_json(&CLEAN.replacen(old, new, 1))
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let saved = [
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let clean = read(CLEAN.as_bytes()).unwrap();
    assert_eq!(clean.name.as_deref(), Some("Ælfric"));
    for bytes in saved {
        assert_eq!(read(&bytes).unwrap(), clean);
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_typed() {
    let clean = Character::from_json(CLEAN).unwrap();
    for (old, new) in [
        ("13", "13.0"),
        ("13", "1.3e1"),
        (": 1,", ": 1.00,"),
        ("\"str\"", "\"STR\""),
        ("\"str\"", "\"Strength\""),
        ("\"version\"", "\"Version\""),
        ("left-arm", "Left Arm"),
        ("20 }", "20, } /* a remark */"),
        ("\"size\"", "\"sex\": null, \"size\""),
    ] {
        assert_eq!(with(old, new).unwrap(), clean, "{new}");
    }
}

#[test]
fn a_mistake_is_named_with_its_path_and_line() {
    for (old, new, code, path, line) in [
        ("13", "13.5", "wrong-type", "size", 4),
        ("13", "13.0000000000000000001", "wrong-type", "size", 4),
        ("13", "-13", "wrong-type", "size", 4),
        ("13", "\"thirteen\"", "wrong-type", "size", 4),
        ("13", "1e40", "out-of-range", "size", 4),
        ("13", "4294967309", "out-of-range", "size", 4),
        ("13", "1 3", "syntax", "", 4),
        ("Ælfric", r"art\knight.png", "syntax", "", 3),
        ("\"size\"", "\"sise\"", "unknown-field", "sise", 4),
        ("\"size\": 13", "\"sex\": \"mail\"", "unknown-choice", "sex", 4),
        ("\"tal\": 8, ", "", "missing-field", "characteristics", 5),
        ("20 }", "2.5 }", "wrong-type", "skills.edge-weapons", 7),
        ("left-arm", "arm", "unknown-choice", "armor.arm", 8),
    ] {
        let problems = with(old, new).unwrap_err();
        assert_eq!(
            (places(&problems), problems[0].line),
            (vec![(code, path)], Some(line)),
            "{new}"
        );
    }
}

#[test]
fn a_key_given_twice_is_refused_in_any_spelling() {
    for (old, again) in [
        ("\"size\": 13", "\"size\": 13"),
        ("\"size\": 13", "\"SIZE\": 14"),
        ("\"size\": 13", "\"Size\": null"),
        ("\"str\": 17", "\"STR\": 17"),
        ("\"str\": 17", "\"Strength\": 17"),
        ("\"edge-weapons\": 20", "\"edge-weapons\": 5"),
        ("\"left-arm\": \"leather\"", "\"Left Arm\": \"chainmail\""),
    ] {
        let problems = with(old, &format!("{old}, {again}")).unwrap_err();
        assert_eq!(places(&problems)[0].0, "duplicate-key", "{again}");
    }
}

#[test]
fn the_version_is_read_before_anything_else() {
    for (version, code) in [(2, "too-new"), (0, "too-old")] {
        let text = format!(r#"{{ "stats": [], "name": 5, "version": {version} }}"#);
        assert_eq!(places(&Character::from_json(&text).unwrap_err()), [(code, "version")]);
        assert_eq!(places(&Pack::from_json(&text).unwrap_err()), [(code, "version")]);
    }
    assert_eq!(Pack::from_json("{}").unwrap_err().to_string(), "line 1: 'version' is missing");
}

#[test]
fn what_is_no_json_says_why() {
    let message = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    assert_eq!(message(b" \r\n"), "there is no JSON here");
    assert!(message(b"{\n\"name\": \"\xc6lfric\" }").starts_with("line 2: this is not UTF-8"));
    assert!(message("{ “version”: 1 }".as_bytes()).contains("straight quotes"));
    assert!(message(b"[1]").contains("expected an object, but found a list"));
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    for end in 0..CLEAN.len() {
        assert!(read(&CLEAN.as_bytes()[..end]).is_err(), "{end}");
    }
}

#[test]
fn size_and_nesting_have_limits() {
    let mut bytes = CLEAN.as_bytes().to_vec();
    bytes.resize(MAX_FILE_BYTES + 1, b' ');
    assert_eq!(places(&read(&bytes).unwrap_err()), [("too-large", "")]);
    assert!(decode(&bytes[..MAX_FILE_BYTES]).is_ok());

    let nested = |depth: usize| {
        let ext = "{\"a\":".repeat(depth) + "0" + &"}".repeat(depth);
        with("\"size\": 13", &format!("\"ext\": {ext}"))
    };
    let deep = nested(500).unwrap();
    assert_eq!(Character::from_json(&deep.to_json()).unwrap(), deep);
    assert_eq!(places(&nested(100_000).unwrap_err()), [("syntax", "")]);
}

#[test]
fn fields_may_come_in_any_order_and_only_some_may_be_left_out() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Own {
        first: Option<u8>,
        #[serde(default)]
        second: Vec<u8>,
        third: u8,
        fourth: u8,
    }
    let read = ysgarth_data::from_json::<Own>;
    for text in [
        r#"{ "fourth": 4, "third": 3, "second": [2], "first": 1 }"#,
        r#"{ "fourth": 4, "third": 3 }"#,
        r#"{ "third": 3, "first": null, "fourth": 4 }"#,
    ] {
        assert_eq!(read(text).unwrap(), serde_json::from_str(text).unwrap());
    }
    let refusal = |text| read(text).unwrap_err().to_string();
    assert_eq!(refusal(r#"{ "fourth": 4 }"#), "line 1: 'third' is missing");
    assert_eq!(refusal(r#"{ "third": 3, "fourth": null }"#), "line 1: 'fourth' is missing");
    assert_eq!(refusal("[1, [2], 3, 4]"), "line 1: expected an object, but found a list");
}
