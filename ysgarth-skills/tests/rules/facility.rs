//! Reading, writing and working out a Facility.

use proptest::prelude::*;
use serde_json::json;
use ysgarth_core::*;
use ysgarth_skills::{Facility, SkillError};

#[test]
fn a_facility_is_read_as_typed_and_written_as_printed() {
    let forms = [(" 2 ", "2"), ("(int)/3", "INT/3"), ("( Soc + INT ) / 1000", "(SOC+INT)/1000")];
    for (typed, printed) in forms {
        assert_eq!(typed.parse::<Facility>().unwrap().to_string(), printed);
    }
}

#[test]
fn anything_else_is_refused() {
    let texts = [
        "",
        "0",
        "1001",
        "-2",
        "2.5",
        "INT",
        "INT/",
        "/3",
        "INT/1001",
        "INT/3/2",
        "SOC+INT/4",
        "(SOC+INT/4",
        "SOC+INT)/4",
        "()/4",
        "(INT+)/4",
        "LUK/3",
        "(APP+CHA+ZEA+SOC+INT)/9",
    ];
    for text in texts {
        assert_eq!(text.parse::<Facility>(), Err(SkillError::BadFacility { text: text.into() }));
    }
    assert_eq!("INT/0".parse::<Facility>(), Err(SkillError::ZeroDivisor { text: "INT/0".into() }));
}

#[test]
fn json_may_give_a_whole_number() {
    let read = |json| serde_json::from_value::<Facility>(json).map_err(|error| error.to_string());
    for json in [json!(2), json!(2.0), json!("2")] {
        assert_eq!(read(json), Ok(Facility::fixed(2).unwrap()));
    }
    for json in [json!(2.5), json!(-2), json!(1e300), json!(null)] {
        assert!(read(json).unwrap_err().contains("expected a Facility such as 2"));
    }
    let schema = json!(schemars::schema_for!(Facility));
    assert_eq!(schema["title"], "Facility");
    assert_eq!(schema["type"], json!(["string", "integer"]));
}

#[test]
fn a_fixed_facility_is_the_same_for_everyone() {
    for score in [0, 24, u32::MAX] {
        let scores = Characteristics::all(score);
        assert_eq!(Facility::fixed(3).unwrap().of(&scores, Rounding::Down, &mut ()), 3);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_facility_is_its_sum_rounded_once_and_round_trips(
        terms in prop::sample::subsequence(&Characteristic::ALL, 1..=4),
        list in prop::array::uniform12(0..=24_u32),
        divisor in 1..=12_u32,
    ) {
        let mut scores = Characteristics::default();
        Characteristic::ALL.into_iter().zip(list).for_each(|(one, score)| scores[one] = score);
        let names: Vec<_> = terms.iter().map(|term| term.key()).collect();
        let facility: Facility = format!("({})/{divisor}", names.join("+")).parse().unwrap();

        let sum: u32 = terms.iter().map(|term| scores[*term]).sum();
        let exact = f64::from(sum) / f64::from(divisor);
        assert_eq!(facility.characteristics(), terms);
        assert_eq!(
            Rounding::ALL.map(|rounding| facility.of(&scores, rounding, &mut ())),
            [exact.ceil(), exact.round(), exact.floor()].map(|whole| whole.max(1.0) as u32)
        );
        assert_eq!(serde_json::from_value::<Facility>(json!(facility)).unwrap(), facility);
    }
}
