//! Leuctar's sheet and point totals.

use ysgarth_core::{Characteristics, Group, fatigue_points};
use ysgarth_variants::ysgarth1991::{self as rules, Character, ManaSource, Sheet, Spell};

use crate::ledger::Ledger;

pub(crate) fn compare(leuctar: &Character, sheet: &Sheet, ledger: &mut Ledger) {
    let (scores, size) = (&leuctar.characteristics, leuctar.size);
    ledger.heading("THE SHEET");
    ledger.rule("AP", |why| rules::action_points(scores, size, why), 69);
    ledger.rule("HP", |why| rules::health_points(scores.con, size, why), 29);
    ledger.rule("DC", |why| rules::damage_class(scores.str, size, why), 15);
    ledger.rule("WP", |why| rules::will_points(scores.wil, why), 60);
    ledger.rule("FP", |why| fatigue_points(scores.con, scores.wil, why), 60);
    ledger.rule("MP", |why| leuctar.mana.mana(scores, why), 200);
    ledger.rule("MP regained", |why| leuctar.mana.regain(scores, why), 10);
    let priest = Characteristics { zea: scores.tal, tal: scores.zea, ..*scores };
    ledger.rule("MP if he were a priest", |why| ManaSource::Zeal.mana(&priest, why), 60);
    ledger.rule("MP regained if a priest", |why| ManaSource::Zeal.regain(&priest, why), 7);
    ledger.figure("Spell AP", sheet.spell_ap, 54);
    ledger.figure("AP for spells in all", sheet.round().left(), 123);

    ledger.heading("SKILL POINTS");
    leuctar.spent(Group::Social, &mut ledger.why);
    let fits = sheet.spent.social <= leuctar.skill_points.social;
    ledger.figure("Social points fit in 205", if fits { "yes" } else { "no" }, "yes");
    let unlearned = Character { spells: Vec::new(), ..leuctar.clone() };
    let left = |why: &mut _| leuctar.skill_points.mental - unlearned.spent(Group::Mental, why);
    ledger.rule("Mental points left for spells", left, 64);
    ledger.figure("Points in spells", leuctar.spells.iter().map(Spell::cost).sum::<u32>(), 64);
    ledger.rule("Mental points spent", |why| leuctar.spent(Group::Mental, why), 191);
    ledger.rule("Physical points spent", |why| leuctar.spent(Group::Physical, why), 108);
    ledger.figure("Creation rules broken", leuctar.findings().len(), 0);

    ledger.heading("RATINGS");
    ledger.remark("five ratings do not follow from their rows, so the file states them");
    let rated = leuctar.skills.iter().filter(|skill| sheet.skills.contains_key(&skill.key));
    for (skill, post) in rated.zip([34, 60, 54, 57, 22, 25, 29, 26, 30, 24, 31]) {
        if skill.stated.is_some() {
            // Show what the formula would have given.
            skill.fitted_rating(&mut ledger.why);
        }
        ledger.rule(&skill.key, |why| skill.rating(why).unwrap_or_default(), post);
    }
    let somatic = sheet.skills[Character::CASTING_SKILL];
    for (spell, post) in leuctar.spells.iter().zip([35, 35, 45, 30]) {
        ledger.rule(&spell.key, |why| spell.rating(somatic, why), post);
    }
}
