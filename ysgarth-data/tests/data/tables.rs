use ysgarth_combat::WeaponKind;
use ysgarth_data::{Provenance, Row, Rulebook, Table};

fn printed<E>(table: &Table<E>) -> impl Iterator<Item = &Row<E>> {
    table.iter().filter(|row| row.pack == 0)
}

#[test]
fn the_tables_are_as_long_as_the_books() {
    let book = Rulebook::standard();
    let primaries = book.tree().iter().filter(|it| it.key.depth() == 1 && !it.discipline);
    assert_eq!(primaries.count(), 87);
    assert_eq!(book.disciplines().iter().len(), 13);
    assert_eq!(book.spells().iter().len(), 49);
    assert_eq!(printed(book.weapons()).count(), 9);
    assert_eq!(book.armor().iter().len(), 7);
    assert_eq!(book.cultures().iter().len(), 26);
    assert_eq!(book.professions().iter().len(), 29);
}

#[test]
fn the_tables_win_over_the_passing_examples() {
    let book = Rulebook::standard();
    let ap = ["Broadsword", "Short Sword", "Longbow"].map(|it| book.weapons().find(it).unwrap().ap);
    assert_eq!(ap, [10, 9, 15]);
    assert_eq!(book.armor().find("Chainmail").unwrap().ap, 7);
    assert_eq!(book.spells().find("Create Mist").unwrap().ap, 156);
}

#[test]
fn every_printed_weapon_but_the_longbow_adds_up_to_sixteen() {
    let book = Rulebook::standard();
    for weapon in printed(book.weapons()).filter(|it| it.key != "longbow") {
        assert_eq!(weapon.wdm.unwrap() + weapon.ap, 16, "{}", weapon.key);
    }
}

#[test]
fn every_weapon_skill_has_a_weapon_and_its_uses() {
    let book = Rulebook::standard();
    let mut seen = 0;
    for primary in book.skills().iter() {
        let Some(kind) = primary.weapons else { continue };
        for skill in book.children(&primary.key) {
            let weapon = book.weapons().iter().find(|weapon| weapon.skill == skill);
            let weapon = weapon.unwrap_or_else(|| panic!("{skill} has no weapon"));
            assert_eq!(weapon.wdm.is_none(), kind == WeaponKind::Shield, "{skill}");
            let uses: Vec<_> = kind.uses().iter().map(|it| skill.child(it.key())).collect();
            assert_eq!(book.children(&skill), uses);
            seen += 1;
        }
    }
    assert_eq!(seen, book.weapons().iter().len());
}

#[test]
fn the_supplement_passes_nothing_off_as_printed() {
    let book = Rulebook::standard();
    for weapon in book.weapons().iter() {
        assert_eq!(weapon.provenance == Provenance::Supplied, weapon.pack == 1, "{}", weapon.key);
    }
}

#[test]
fn every_skill_is_found_by_its_printed_path_and_has_a_plain_key() {
    let book = Rulebook::standard();
    for skill in book.skills().iter() {
        let key = skill.key.as_str();
        assert!(key.bytes().all(|c| matches!(c, b'a'..=b'z' | b'-' | b'/')), "{key}");
        let ends = key.match_indices('/').map(|(end, _)| end).chain([key.len()]);
        let names: Vec<_> =
            ends.map(|end| &*book.skills().get(&key[..end]).unwrap().name).collect();
        assert_eq!(book.skill_key(&names.join("/").to_uppercase()).unwrap(), key);
    }
}
