//! Where each formula and table is implemented.

use super::Entry;

macro_rules! formulas {
    ($($code:literal => $rust:literal, $summary:literal;)*) => {
        /// The kinds of step in an explanation.
        ///
        $(#[doc = doc_link!($code, $rust)])*
        pub fn formulas() -> Vec<Entry> {
            let described = [$(($code, concat!("ysgarth::", $rust), $summary)),*];
            let entry = |&(code, rust, summary): &(&str, &str, &str)| {
                let formula = crate::language::formulas().find(|it| it.code == code)?;
                Some(Entry {
                    code: code.into(),
                    summary: Some(summary.into()),
                    template: Some(formula.template.into()),
                    heading: Some(formula.heading),
                    ruling: formula.ruling,
                    rust: rust.into(),
                })
            };
            described.iter().filter_map(entry).collect()
        }
    };
}

formulas! {
    "action-points" => "rules::action_points", "The AP that a character has each round.";
    "after-armor" => "rules::after_armor", "The AP that armor leaves.";
    "health-points" => "rules::health_points", "The whole body's HP.";
    "fatigue-points" => "rules::fatigue_points", "A rested character's FP.";
    "mage-mana" => "rules::mage_mana", "The size of a mage's pool.";
    "priest-mana" => "rules::priest_mana", "The size of a priest's pool.";
    "combat-fatigue" => "rules::combat_fatigue", "The FP that fighting costs.";
    "facility" => "skills::Facility::of", "A skill's Facility, from characteristics.";
    "primary-rating" => "skills::skill_rating", "A primary skill's rating.";
    "skill-rating" => "skills::skill_rating", "The rating of a secondary or tertiary skill.";
    "aptitude" => "skills::skill_rating", "The rating of a skill with fewer than five levels.";
    "bonus" => "rules::modified", "A modifier that raises a rating.";
    "penalty" => "rules::modified", "A modifier that lowers a rating.";
    "effort" => "rules::Effort::raise", "A rating multiplied by effort.";
    "effort-cost" => "rules::Effort::cost", "The AP that effort costs.";
    "roll" => "rules::Ask::settle", "One die.";
    "roll-lower" => "rules::Ask::settle", "The lower of two dice.";
    "roll-higher" => "rules::Ask::settle", "The higher of two dice, which only the 1991 edition rolls.";
    "degree" => "rules::Degree::roll", "A roll graded against a rating.";
    "required-degree" => "rules::Check::roll", "Whether a roll was as good as the task demands.";
    "opposed" => "rules::Degree::against", "What is left of one degree against another.";
    "weapon-damage" => "combat::weapon_damage", "A wielder's damage with a weapon.";
    "area-hp" => "combat::Area::hp", "The HP of one area of the body.";
    "placement" => "combat::Placement", "Where a Marginal or Critical hit lands.";
    "damage" => "combat::damage", "A blow's damage before armor.";
    "damage-effort" => "combat::damage", "The same with effort spent on the damage.";
    "armor" => "combat::damage", "The damage that gets through armor.";
    "bypass-armor" => "combat::Won::bypasses", "A hit that ignores armor.";
    "wound" => "combat::Wound::of", "The chart's result for an area's total damage.";
    "countdown" => "combat::countdown", "The rounds until death or fainting.";
    "limb" => "combat::Limb::usable", "The roll needed to use an incapacitated limb.";
    "healing" => "combat::healing_days", "The days that a wound takes to heal.";
    "spell-rating" => "magic::Casting::rating", "A spell's rating at a Casting Level.";
    "mana-cost" => "magic::Casting::prepare", "A spell's mana at a Casting Level.";
    "mana-adjusted" => "magic::Casting::prepare", "That mana after Empowering and the gamemaster's adjustment.";
    "spell-ap-adjusted" => "magic::Casting::prepare", "A spell's AP after the gamemaster's adjustment.";
    "spell-fatigue" => "magic::spell_fatigue", "The FP that a spell costs.";
    "critical-failure" => "magic::Cast::roll", "A casting roll that goes badly wrong.";
    "spell-steps" => "magic::Cast::roll", "The steps by which a spell grows.";
    "resistance" => "magic::resist", "The rating with which a target withstands a spell.";
    "mage-recovery" => "magic::mage_recovery", "The mana that a mage regains.";
    "priest-recovery" => "magic::priest_recovery", "The mana that a priest regains.";
}

macro_rules! tables {
    ($($code:literal => $rust:literal, $heading:literal, $ruling:expr, $summary:literal;)*) => {
        /// The tables, which packs fill, and the charts, which are fixed.
        ///
        $(#[doc = doc_link!($code, $rust)])*
        pub fn tables() -> Vec<Entry> {
            vec![$(Entry {
                code: $code.into(),
                summary: Some($summary.into()),
                template: None,
                heading: Some($heading),
                ruling: $ruling,
                rust: concat!("ysgarth::", $rust).into(),
            }),*]
        }
    };
}

tables! {
    "budgets" => "Rulebook::budget", "Determining Basic Characteristics", Some("creation"),
        "The points that a new character is made with.";
    "races" => "Rulebook::races", "Determining Secondary Characteristics", Some("size"),
        "Each race's normal Size, and its limits.";
    "skills" => "Rulebook::skills", "The General Skill List", Some("point-kinds"),
        "The hierarchy of skills, with each primary's Facility and kind of point.";
    "cultures" => "Rulebook::cultures", "Cultural Skill Groups", Some("lists"),
        "The skills that each culture offers a new character.";
    "professions" => "Rulebook::professions", "Professional Skill Groups", Some("lists"),
        "The skills that each profession offers a new character.";
    "actions" => "Rulebook::actions", "Using Action Points", Some("costs"),
        "The AP that other actions cost.";
    "weapons" => "Rulebook::weapons", "Weapon Damage Modifier & AP Cost", Some("unlisted-weapons"),
        "The damage and AP cost of each weapon, shield and unarmed attack.";
    "armor" => "Rulebook::armor", "Armor", Some("armor-pieces"),
        "What each type of armor takes off a blow, and off every round's AP.";
    "disciplines" => "Rulebook::disciplines", "Learning Spells", Some("disciplines"),
        "The primary skills that spells are learned under.";
    "spells" => "Rulebook::spells", "Spell Costs", Some("spell-table"),
        "Each spell at Casting Level 1.";
    "bands" => "rules::Band", "Characteristics Compared", None,
        "The word for each score of each characteristic.";
    "ranks" => "skills::Rank", "Skill Competence Benchmarks", None,
        "The title that goes with a number of levels.";
    "degrees" => "Degree::of", "Skill Resolution", Some("degrees"),
        "The rolls on a d100 that give each degree.";
    "opposed" => "Degree::against", "Comparative Skills", Some("three-steps"),
        "What is left of a degree (down the side) against an opponent's (along the top).";
    "effort" => "Effort", "Using Action Points", Some("effort"),
        "What trying harder gains, and what it costs.";
    "areas" => "Area", "Attack Target Modifiers", Some("body"),
        "The modifier for aiming at each area, and the areas that a blow can slip to.";
    "combat-results" => "combat::Blow::roll", "Combat Results", Some("placement"),
        "What each net degree of an attack does.";
    "wounds" => "Wound::chart", "Doing Damage", Some("wounds"),
        "Each area's share of HP, and the result of damage that reaches a multiple of it.";
    "casting-results" => "magic::CastDegree::bonus_steps", "Spell Casting Results", Some("casting-level"),
        "The steps that each degree of a casting roll adds.";
    "steps" => "magic::Spell::magnitude", "Variable Spell Casting", Some("steps"),
        "How range and duration grow with each step.";
}
