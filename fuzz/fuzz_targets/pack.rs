//! Pack files, alone and over a small base, and characters made under them.

#![no_main]

use std::sync::LazyLock;

use ysgarth::{
    Character, Characteristics, Creation, GenerateRequest, Pack, Rulebook, SearchRequest, audit,
    data::decode, generate, search,
};
use ysgarth_fuzz::{Choices, character::exercise, digest, report, tamper::mutate};

static BASE: LazyLock<Pack> =
    LazyLock::new(|| Pack::from_json(include_str!("../seeds/pack/base.json")).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes).map_err(|problems| report(problems, "")) else { return };
    let Ok(pack) = Pack::from_json(&text).map_err(|it| report(it, &text)) else { return };
    assert_eq!(Pack::from_json(&pack.to_json()).as_ref(), Ok(&pack));
    let book = Rulebook::new([pack.clone()]).or_else(|_| Rulebook::new([BASE.clone(), pack]));
    let Ok(book) = book.map_err(|it| report(it.in_pack_file(1, "pack", &text), "")) else { return };

    let digest = digest(bytes);
    let creation = [Creation::Standard, Creation::Quick][usize::from(digest[0] % 2)];
    let request = GenerateRequest { creation, ..GenerateRequest::default() };
    let character = match generate(&book, &request, digest[1].into()) {
        Ok(character) => {
            assert_eq!(audit(&book, &character).unwrap().findings, []);
            character
        }
        Err(_) => Character {
            skills: book.skills().iter().map(|it| (it.key.to_string(), 3)).collect(),
            weapons: book.weapons().iter().map(|it| it.key.to_string()).collect(),
            culture: book.cultures().iter().last().map(|it| it.key.to_string()),
            profession: book.professions().iter().last().map(|it| it.key.to_string()),
            ..Character::new(Characteristics::all(13))
        },
    };
    exercise(&book, &character, "", &mut Choices::new(&digest));
    for skill in book.skills().iter() {
        assert_eq!(book.find_skill(&skill.key).as_ref(), Ok(&skill.key));
    }
    search(&book, &SearchRequest::new("sw"));
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});
