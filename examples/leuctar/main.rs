//! Replays David Nalle's "Spell Casting Example" of 1991 through the library, and sets each figure
//! beside the post's: `cargo run --example leuctar`.

mod evening;
mod ledger;
mod sheet;

use ysgarth_variants::ysgarth1991::Character;

use crate::{evening::Evening, ledger::Ledger};

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

const LEUCTAR: &str = include_str!("leuctar.json");

fn main() -> Fallible {
    let leuctar: Character = serde_json::from_str(LEUCTAR)?;
    println!("{}, from David Nalle's post of 28 October 1991.", leuctar.name);
    println!("Each figure is computed and set beside the post's, with the working under it.");
    println!("{}", replay(&leuctar)?);
    Ok(())
}

fn replay(leuctar: &Character) -> Fallible<Ledger> {
    let (sheet, mut ledger) = (leuctar.sheet(&mut ())?, Ledger::default());
    sheet::compare(leuctar, &sheet, &mut ledger);
    Evening { leuctar, sheet: &sheet, left: sheet.reserves(), ledger: &mut ledger }.replay()?;
    Ok(ledger)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn leuctar() -> Character {
        serde_json::from_str(LEUCTAR).unwrap()
    }

    #[test]
    fn every_figure_but_the_slips_is_the_posts() {
        let ledger = replay(&leuctar()).unwrap();
        let sound: Vec<_> = ledger.figures().filter(|figure| figure.slip.is_none()).collect();
        for figure in &sound {
            assert_eq!(figure.library, figure.post, "{}", figure.label);
        }
        // 32 on the sheet; then 9, 6, 14, 11 and 2 in the five scenes.
        assert_eq!(sound.len(), 74);
    }

    #[test]
    fn the_five_slips_are_corrected() {
        let ledger = replay(&leuctar()).unwrap();
        let slips = ledger.figures().filter(|figure| figure.slip.is_some());
        let pairs: Vec<_> = slips.map(|figure| (&*figure.post, &*figure.library)).collect();
        assert_eq!(
            pairs,
            [("206", "216"), ("2", "24"), ("123", "133"), ("46", "22"), ("30", "25")]
        );
    }

    #[test]
    fn the_sheet_has_the_posts_numbers() {
        let sheet = leuctar().sheet(&mut ()).unwrap();
        let expected = json!({
            "ap": 69, "spellAp": 54, "hp": 29, "dc": 15, "wp": 60, "fp": 60, "mp": 200, "mpRegain": 10,
            "spent": { "social": 200, "mental": 191, "physical": 108 },
            "skills": {
                "teaching": 34, "research": 60, "history": 54, "writing": 57, "lost-scripts": 22,
                "somatic": 25, "mana-shield": 29, "mana-sight": 26,
                "short-sword-attack": 30, "dodge": 24, "hand-aiming": 31,
            },
            "spells": { "firesight": 35, "firetravel": 35, "ball-of-flame": 45, "bonds-of-flame": 30 },
        });
        assert_eq!(json!(sheet), expected);
    }

    #[test]
    fn only_ratings_that_miss_the_formula_are_stated() {
        let skills = leuctar().skills;
        let stated: Vec<_> = skills.iter().filter(|skill| skill.stated.is_some()).collect();
        assert_eq!(stated.len(), 5);
        assert!(stated.iter().all(|skill| skill.fitted_rating(&mut ()) != skill.stated));
    }

    #[test]
    fn the_file_passes_its_schema() {
        let schema =
            include_str!("../../ysgarth-variants/schemas/ysgarth1991-character.schema.json");
        let schema = jsonschema::validator_for(&serde_json::from_str(schema).unwrap()).unwrap();
        let mut file: Value = serde_json::from_str(LEUCTAR).unwrap();
        schema.validate(&file).unwrap();
        file["skills"][0]["level"] = json!(3);
        assert!(!schema.is_valid(&file));
    }
}
