//! Checks and blows allocate nothing unless they are asked to explain themselves.

use std::hint::black_box;

use allocation_counter::measure;
use ysgarth::{
    Action, Area, AttackRequest, CheckRequest, Effort, Hp, Rating, Rulebook, Rulings, Seeded,
    Sheet, Tape,
    combat::{Best, Blow, Body},
    rules::Check,
};
use ysgarth_benches::fighter;

fn allocations<T>(mut work: impl FnMut(&mut Seeded) -> T) -> u64 {
    let mut dice = Seeded::new(1);
    measure(|| (0..500).for_each(|_| drop(black_box(work(&mut dice))))).count_total
}

#[test]
fn a_check_allocates_only_to_explain() {
    let check = Check { modifier: -10, effort: Effort::ALL[1], ..Check::new(Rating(45)) };
    assert_eq!(allocations(|dice| check.roll(dice, &mut ())), 0);
    assert_eq!(allocations(|_| check.roll(&mut Tape::new(&[23]), &mut ())), 0);
    assert_ne!(allocations(|dice| check.roll(dice, &mut Vec::new())), 0);
}

#[test]
fn a_blow_allocates_only_to_explain() {
    let rulings = Rulings::default();
    let body = Body::new(Hp(40), rulings.rounding);
    for aim in Area::ALL {
        let (dodge, parry) = (Some(Rating(30)), Some(Rating(20)));
        let blow = Blow { dodge, parry, ..Blow::new(Rating(120), Hp(6), aim) };
        assert_eq!(allocations(|dice| blow.roll(&body, &rulings, dice, &mut Best, &mut ())), 0);
        let explained = |dice: &mut _| blow.roll(&body, &rulings, dice, &mut Best, &mut Vec::new());
        assert_ne!(allocations(explained), 0);
    }
}

#[test]
fn a_sheet_prepares_and_rolls_them_without_allocating() {
    let book = Rulebook::standard();
    let sheet = Sheet::new(&book, &fighter()).unwrap();
    for skill in ["edge-weapons/broadsword/attack", "equestrian", "movement/climbing"] {
        let request = CheckRequest { against: Some(Rating(40)), ..CheckRequest::new(skill) };
        let check = |dice: &mut _| sheet.check(&request, &mut ()).unwrap().roll(dice, &mut ());
        assert_eq!(allocations(check), 0, "{skill}");
    }
    for weapon in ["broadsword", "dagger", "mace"] {
        let parry = Some("round-shield".into());
        let request =
            AttackRequest { dodge: true, parry, ..AttackRequest::new(weapon, Area::Head) };
        let attack = || sheet.attack(&sheet, &request, &mut ()).unwrap();
        assert_eq!(allocations(|dice| attack().roll(dice, &mut ())), 0, "{weapon}");
    }
}
