//! The limits on a character's lists.

use ysgarth::{Character, Characteristics, Sheet};

use crate::BOOK;

#[test]
fn each_list_holds_its_limit_and_no_more() {
    type Fill = fn(&mut Character, usize);
    let cases: [(usize, &str, Fill); 4] = [
        (100, "packs", |it, count| it.packs = vec!["minirules".into(); count]),
        (500, "weapons", |it, count| it.weapons = vec!["dagger".into(); count]),
        (1000, "ownSkills", |it, count| {
            it.own_skills.extend((0..count).map(|at| (format!("music/n{at}"), format!("N{at}"))))
        }),
        (200, "ownSkills.music/n", |it, count| {
            it.own_skills.insert("music/n".into(), "n".repeat(count));
        }),
    ];
    for (limit, path, fill) in cases {
        let load = |count| {
            let mut character = Character::new(Characteristics::all(13));
            fill(&mut character, count);
            Sheet::new(&BOOK, &character).map(drop)
        };
        assert_eq!(load(limit), Ok(()));
        let error = load(limit + 1).unwrap_err();
        assert_eq!((error.code(), error[0].path.as_str()), ("too-many", path));
    }
}

#[test]
fn a_hopeless_file_gives_a_hundred_problems() {
    let mut character = Character::new(Characteristics::all(13));
    character.skills.extend((0..100_000).map(|at| (format!("unknown-{at}"), 1)));
    assert_eq!(Sheet::new(&BOOK, &character).unwrap_err().len(), 100);
}
