//! The printed charts, and values by area.

use serde_json::json;
use ysgarth_combat::*;
use ysgarth_core::{Hp, Rounding};

use crate::model::{area_hp, row, touch};

#[test]
fn every_area_has_its_printed_figures() {
    for area in Area::ALL {
        let (modifier, divisor, results) = row(area);
        assert_eq!((area.aim_modifier(), area.hp_divisor()), (modifier, divisor), "{area}");
        assert_eq!(Wound::chart(area), results, "{area}");
        let adjacent: Vec<_> = Area::ALL.into_iter().filter(|it| touch(*it, area)).collect();
        assert_eq!(area.adjacent(), adjacent);

        let [once, twice, thrice] = results.map(Some);
        assert_eq!(
            [0, 12, 13, 25, 26, 38, 39, 999].map(|it| Wound::of(area, Hp(it), Hp(13), &mut ())),
            [None, None, once, once, twice, twice, thrice, thrice]
        );
    }
}

#[test]
fn no_damage_is_no_wound_even_with_no_hp() {
    let head = |total| Wound::of(Area::Head, Hp(total), Hp(0), &mut ());
    assert_eq!([head(0), head(1)], [None, Some(Wound::Unconscious)]);
}

#[test]
fn area_hp_rounds_once_and_is_at_least_one() {
    for rounding in Rounding::ALL {
        for hp in (0..80).map(Hp) {
            let body = Body::new(hp, rounding);
            assert_eq!(body.hp(), hp);
            for area in Area::ALL {
                assert_eq!(body.area_hp()[area], Hp(area_hp(area, hp, rounding)));
            }
        }
    }
}

#[test]
fn weapon_damage_rounds_by_the_switch() {
    let rounded = |str, wdm| Rounding::ALL.map(|it| weapon_damage(str, 12, wdm, it, &mut ()).0);
    assert_eq!([rounded(14, 6), rounded(16, 8), rounded(18, 5)], [[5, 4, 4], [4, 4, 3], [6; 3]]);
}

#[test]
fn each_kind_of_weapon_has_its_uses() {
    use WeaponKind::*;
    let uses =
        |kind: WeaponKind| kind.uses().iter().map(|it| it.key()).collect::<Vec<_>>().join(" ");
    assert_eq!(uses(Melee), "attack parry disarm");
    assert_eq!(uses(Articulated), "attack parry disarm entangle unbalance");
    assert_eq!([Missile, Unarmed, Shield].map(uses), ["attack", "attack", "parry"]);

    let parriers =
        |attack| Vec::from_iter(WeaponKind::ALL.into_iter().filter(|it| it.parries(attack)));
    assert_eq!(parriers(Missile), [Shield]);
    assert_eq!([Melee, Articulated, Unarmed].map(parriers), [[Melee, Articulated, Shield]; 3]);
}

#[test]
fn values_by_area_are_written_in_full_and_read_in_part() {
    let armor: ByArea<u32> = serde_json::from_value(json!({ "chest": 5, "left-foot": 1 })).unwrap();
    assert_eq!(
        json!(armor),
        json!({
            "head": 0, "chest": 5, "abdomen": 0, "left-arm": 0, "right-arm": 0, "left-hand": 0,
            "right-hand": 0, "left-leg": 0, "right-leg": 0, "left-foot": 1, "right-foot": 0,
        })
    );
    let refusal = |json| serde_json::from_value::<ByArea<u32>>(json).unwrap_err().to_string();
    assert!(refusal(json!({ "tail": 1 })).contains("`tail`"));
    assert!(refusal(json!(5)).contains("an object with a value for each area"));
}

#[test]
fn the_schema_by_area_says_the_same() {
    let settings = schemars::generate::SchemaSettings::default;
    let read = json!(settings().into_generator().subschema_for::<ByArea<bool>>());
    let written =
        settings().for_serialize().into_generator().into_root_schema_for::<ByArea<bool>>();
    assert_eq!(read["properties"]["left-foot"], json!({ "type": "boolean" }));
    assert_eq!(read.get("required"), None);
    assert_eq!(json!(written)["required"], json!(Area::ALL));
    assert_eq!(json!(written)["title"], "booleanByArea");
}
