//! Worked examples. They start from plain numbers, so no pack can break one, and every result is
//! the engine's.

use ysgarth_combat::{Area, Best, Blow, Body, ByArea, Hand, Limb, weapon_damage};
use ysgarth_core::{
    Ap, Characteristics, Check, Degree, Effort, Explain, Hp, Key, Mp, Rating, Rulings, Step, Tape,
    action_points, after_armor, combat_fatigue, fatigue_points, health_points, mage_mana,
    priest_mana,
};
use ysgarth_magic::{CastDegree, Casting, Spell, mage_recovery, priest_recovery, resist};
use ysgarth_skills::{Facility, skill_rating};

use super::{
    Source,
    markdown::{Anchor, Doc, Md, md},
};
use crate::Error;

type Work = fn(&Rulings, &mut Vec<Step>) -> Result<(), Error>;

pub(super) struct Example {
    pub(super) title: &'static str,
    given: &'static str,
    work: Work,
}

impl Example {
    pub(super) fn steps(&self, rulings: &Rulings) -> Vec<Step> {
        let mut why = Vec::new();
        (self.work)(rulings, &mut why).expect("the examples are tested under every switch");
        why
    }

    pub(super) fn key(&self) -> Key {
        Key::from_name(self.title)
    }
}

pub(super) fn page(source: &Source<'_>, doc: &mut Doc) {
    let rulings = source.book.rulings();
    doc.prose("The library works out each of these under the rulings in force.");
    for example in &EXAMPLES {
        doc.section(Anchor::EXAMPLE, example.title, &example.key());
        doc.prose(example.given);
        let row = |step: &Step| {
            let code = step.formula().code;
            [Anchor::FORMULA.link(Md::code(code), code), step.into()]
        };
        doc.table(["Formula", "Step"], example.steps(rulings).iter().map(row));
    }

    doc.heading("The odds of a blow");
    doc.prose(
        "The exact chances for the first of the two blows above, before its dice are rolled.",
    );
    let Ok(odds) = blow(rulings, &mut ()).odds(&target(rulings), rulings, &mut Best);
    let results = odds.map(|it| (it.area.is_some(), it.wound));
    let rows = results.iter().map(|(result, chance)| {
        let result = match result {
            (false, _) => md!("a miss"),
            (true, wound) => wound.map_or(md!("a hit, with no result on the chart"), Md::from),
        };
        [result, chance.into(), format!("{:.1}%", chance.to_f64() * 100.0).into()]
    });
    doc.table(["Result", "Chance", "About"], rows);
}

fn target(rulings: &Rulings) -> Body {
    let mut body = Body::new(Hp(50), rulings.rounding);
    body.armor = ByArea::all(3);
    body
}

fn blow(rulings: &Rulings, why: &mut impl Explain) -> Blow {
    let damage = weapon_damage(13, 13, 6, rulings.rounding, why);
    Blow { parry: Some(Rating(66)), ..Blow::new(Rating(70), damage, Area::RightArm) }
}

pub(super) const EXAMPLES: [Example; 10] = [
    Example {
        title: "Secondary characteristics",
        given: "A character has 13 in everything and Size 13, wears armor that costs 7 AP, and \
                spends 70 AP in a fight.",
        work: |rulings, why| {
            let ap = action_points(&Characteristics::all(13), 13, rulings.rounding, why);
            after_armor(ap, Ap(7), why);
            health_points(13, 13, why);
            fatigue_points(13, 13, why);
            mage_mana(13, why);
            priest_mana(13, why);
            combat_fatigue(Ap(70), why);
            Ok(())
        },
    },
    Example {
        title: "Skill ratings",
        given: "A primary skill has the Facility JUD/4, and its owner has JUD 14. It is rated \
                untrained, then with 10 levels, and then for a tertiary skill with 5 and 3 points \
                on the way down.",
        work: |rulings, why| {
            let facility: Facility = "JUD/4".parse()?;
            let facility = facility.of(&Characteristics::all(14), rulings.rounding, why);
            skill_rating(facility, [0], why);
            skill_rating(facility, [10], why);
            skill_rating(facility, [10, 5, 3], why);
            Ok(())
        },
    },
    Example {
        title: "A check",
        given: "A task costs 5 AP and demands a Superior result. The rating is 30, the gamemaster \
                grants +10, and the character takes effort 2. The die shows 37.",
        work: |_, why| {
            let (effort, required) = (Effort::new(2)?, Degree::Superior);
            effort.cost(Ap(5), why);
            let check = Check { modifier: 10, effort, required, ..Check::new(Rating(30)) };
            check.roll(&mut Tape::new(&[37]), why)?;
            Ok(())
        },
    },
    Example {
        title: "A blow",
        given: "An attacker with STR 13, Size 13 and a rating of 70 aims a weapon of WDM 6 at the \
                right arm. The defender has 50 HP and armor 3, and parries at 66. They roll 11 \
                and 41, and the damage dice show 7 and 4.",
        work: |rulings, why| {
            let (blow, mut dice) = (blow(rulings, why), Tape::new(&[11, 41, 7, 4]));
            blow.roll(&target(rulings), rulings, &mut dice, &mut Best, why)?;
            Ok(())
        },
    },
    Example {
        title: "A critical blow",
        given: "The same attacker puts effort 2 into the damage. The attack die shows 4, the \
                parry's 90, and the damage dice 3 and 9.",
        work: |rulings, why| {
            let blow = Blow { damage_effort: Effort::new(2)?, ..blow(rulings, &mut ()) };
            blow.roll(&target(rulings), rulings, &mut Tape::new(&[4, 90, 3, 9]), &mut Best, why)?;
            Ok(())
        },
    },
    Example {
        title: "A hurt arm",
        given: "A character with 50 HP, CON 13 and WIL 13 takes 17 damage to the weapon arm, \
                tries to use it with a roll of 30, and then waits for it to heal.",
        work: |rulings, why| {
            let (mut body, arm) = (target(rulings), Area::RightArm);
            arm.hp(body.hp(), rulings.rounding, why);
            body.suffer(arm, Hp(17), 13, rulings, why);
            Limb::WeaponArm.usable(&body, Hand::Right, 13, why).roll(&mut Tape::new(&[30]), why)?;
            body.days_to_heal(arm, rulings.healing, why);
            Ok(())
        },
    },
    Example {
        title: "A mortal wound",
        given: "The same character takes 24 damage to the head.",
        work: |rulings, why| {
            target(rulings).suffer(Area::Head, Hp(24), 13, rulings, why);
            Ok(())
        },
    },
    Example {
        title: "A spell",
        given: "A mage with a Casting rating of 40 has given 5 of a discipline's 10 levels to a \
                spell of Difficulty 2, 9 MP and 61 AP, and casts it at Casting Level 2. The \
                gamemaster takes off 2 MP and 6 AP. The die shows 20.",
        work: |rulings, why| {
            let casting = Casting { level: 2, mp_adjustment: -2, ap_adjustment: -6, ..casting() };
            casting.prepare(Mp(130), rulings, why)?.roll(&mut Tape::new(&[20]), why)?;
            Ok(())
        },
    },
    Example {
        title: "A high casting roll",
        given: "The same mage casts it at Casting Level 1, and rolls 97.",
        work: |rulings, why| {
            casting().prepare(Mp(130), rulings, why)?.roll(&mut Tape::new(&[97]), why)?;
            Ok(())
        },
    },
    Example {
        title: "Resistance and recovery",
        given: "A target with WIL 13 rolls 35 against a Superior casting. Afterwards a mage with \
                TAL 13 rests for two days, and a priest with ZEA 13 prays for three hours.",
        work: |rulings, why| {
            resist(CastDegree::Superior, 13, rulings.three_steps, &mut Tape::new(&[35]), why)?;
            mage_recovery(13, 2, why);
            priest_recovery(13, 3, why);
            Ok(())
        },
    },
];

fn casting() -> Casting<'static> {
    static SPELL: Spell = Spell::new(2, Mp(9), Ap(61));
    Casting { discipline_levels: 10, ..Casting::new(&SPELL, Rating(40), 5) }
}
