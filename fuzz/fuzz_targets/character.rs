//! Character files, from bytes to the editor.

#![no_main]

use ysgarth::{Character, data::decode};
use ysgarth_fuzz::{BOOK, Choices, character::exercise, digest, report, tamper::mutate};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes).map_err(|problems| report(problems, "")) else { return };
    let Ok(character) = Character::from_json(&text).map_err(|it| report(it, &text)) else { return };
    assert_eq!(Character::from_json(&character.to_json()).as_ref(), Ok(&character));
    exercise(&BOOK, &character, &text, &mut Choices::new(&digest(bytes)));
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});
