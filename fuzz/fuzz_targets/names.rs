//! Formulas, names and templates. The first byte chooses the parser.

#![no_main]

use std::{fmt::Display, str::FromStr};

use ysgarth::{
    Area, Characteristic, Characteristics, Degree, Key, Language, SearchRequest,
    rules::{Rounding, fill, fold, mage_mana},
    search,
    skills::Facility,
};
use ysgarth_fuzz::{BOOK, report};

/// What parses can be printed, and parses again to the same.
fn round_trip<T: FromStr + Display + PartialEq>(text: &str) -> Option<T> {
    let value: T = text.parse().ok()?;
    assert!(value.to_string().parse().is_ok_and(|again: T| again == value));
    Some(value)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((parser, Ok(text))) = bytes.split_first().map(|(a, b)| (a, str::from_utf8(b))) else {
        return;
    };
    match parser % 8 {
        0 => {
            let scores = Characteristics::all(Characteristics::MAX);
            let value =
                round_trip::<Facility>(text).map(|it| it.of(&scores, Rounding::Down, &mut ()));
            assert_ne!(value, Some(0));
        }
        1 => {
            let key = Key::from_name(text);
            assert_eq!((fold(&key), key.depth()), (fold(text), 1));
            assert_eq!(Key::from_name(&key), key);
            assert!(Key::from(text).is_within(Key::from(text).primary()));
        }
        2 => match BOOK.find_skill(text) {
            Ok(key) => {
                assert!(BOOK.skill_key(&key) == Ok(key.clone()) && BOOK.skill_name(&key).is_some())
            }
            Err(problem) => report(problem, ""),
        },
        3 => {
            let found = BOOK.weapons().find(text).map(drop).or(BOOK.spells().find(text).map(drop));
            found.unwrap_or_else(|problem| report(problem, ""));
        }
        4 => assert!(search(&BOOK, &SearchRequest::new(text)).len() <= 25),
        5 => {
            _ = (
                round_trip::<Area>(text),
                round_trip::<Degree>(text),
                round_trip::<Characteristic>(text),
            )
        }
        6 => assert_eq!(fill(text, |_| None::<String>), text),
        _ => {
            let mut why = Vec::new();
            mage_mana(12, &mut why);
            match Language::from_json(text) {
                Ok(language) => drop(language.say("step", &why[0])),
                Err(error) => report(error, text),
            }
        }
    }
});
