//! Each switch, set in a pack, against the default.

use ysgarth::{
    Area, AttackRequest, CastRequest, Character, Degree, Hp, Sheet, combat::Body, data::Worn,
    magic::CastDegree,
};

use crate::{BOOK, average, house, mage, rolled, swordsman};

/// What `read` finds by default, and then with the switch set.
fn both<T>(switch: &str, to: &str, who: &Character, read: impl Fn(&Sheet<'_>) -> T) -> [T; 2] {
    let switched = house(&format!(r#""rulings": {{ "{switch}": "{to}" }}"#));
    [&*BOOK, &switched].map(|book| read(&Sheet::new(book, who).unwrap()))
}

fn parried() -> AttackRequest {
    AttackRequest {
        parry: Some("broadsword".into()),
        ..AttackRequest::new("broadsword", Area::Chest)
    }
}

#[test]
fn rounding() {
    let mut who = average(&[("spell-casting", 5), ("wizard/stoneflesh", 1), ("sports", 10)]);
    who.characteristics.int = 14;
    who.weapons.push("broadsword".into());
    // 27/2 + 13, 10 x 13/4, 49/4, 26/6 and 10 x 1/4.
    let five = |it: &Sheet<'_>| {
        let (damage, spell) = (it.weapons["broadsword"].damage, it.spells["stoneflesh"].rating);
        [it.ap.0, it.ratings["sports"].0, it.area_hp[Area::LeftArm].0, damage.0, spell.0]
    };
    assert_eq!(both("rounding", "down", &who, five), [[27, 40, 13, 5, 3], [26, 30, 12, 4, 2]]);
    assert_eq!(both("rounding", "nearest", &who, five)[1], [27, 30, 12, 4, 3]);
}

#[test]
fn three_steps() {
    let degrees = both("threeSteps", "exceptional", &swordsman(), |it| {
        rolled(it.attack(it, &parried(), &mut ()), &[11, 99, 1, 1]).degree
    });
    assert_eq!(degrees, [Degree::Critical, Degree::Exceptional]);
}

#[test]
fn bypass_armor() {
    let who = Character { armor: Some(Worn::Whole("chainmail".into())), ..swordsman() };
    let damage = both("bypassArmor", "low-defense-roll", &who, |it| {
        rolled(it.attack(it, &parried(), &mut ()), &[1, 99, 7, 3]).damage.0
    });
    assert_eq!(damage, [15, 10]);
}

#[test]
fn spell_levels() {
    let ratings = both("spellLevels", "with-discipline", &mage(), |it| it.spells[0].rating.0);
    assert_eq!(ratings, [30 * 4 / 2, 30 * (4 + 8) / 2]);
}

#[test]
fn critical_failure() {
    let request = CastRequest { modifier: 40, ..CastRequest::new("flamepoint") };
    let degrees = both("criticalFailure", "only-on-failure", &mage(), |it| {
        rolled(it.cast(&request, &mut ()), &[96]).cast.degree
    });
    assert_eq!(degrees, [CastDegree::CriticalFailure, CastDegree::Marginal]);
}

/// The swordsman's body, with CON 18, 60 HP and a head of 12, after damage to that head.
fn struck(it: &Sheet<'_>, damage: u32) -> Body {
    let rulings = it.book().rulings();
    let mut body = it.stats().body(rulings);
    body.suffer(Area::Head, Hp(damage), it.characteristics.con, rulings, &mut ());
    body
}

#[test]
fn countdown() {
    let rounds =
        both("countdown", "excess-damage", &swordsman(), |it| struck(it, 29).wounds.dies_in);
    assert_eq!(rounds, [Some(0), Some(18 - (29 - 2 * 12))]);
}

#[test]
fn healing() {
    let days = both("healing", "area-hp", &swordsman(), |it| {
        struck(it, 13).days_to_heal(Area::Head, it.book().rulings().healing, &mut ())
    });
    assert_eq!(days, [1, 2]);
}
