//! `ysgarth attack`

use std::path::PathBuf;

use ysgarth::{Area, AttackOutcome, AttackRequest, Degree, Effort, Odds, combat::WeaponUse};

use crate::{
    context::{Context, load_sheet},
    failure::Failure,
    output::Output,
    page::{Page, row, words},
    rolling::{Rolling, chart, effort, name_or, odds_output, percent, verdict},
};

/// Strike one blow at an unhurt defender
///
/// The areas are head, chest, abdomen, and left- or right- arm, hand, leg and foot.
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// The attacker's character file, or - for standard input
    attacker: PathBuf,

    /// The defender's character file
    defender: PathBuf,

    /// The attacker's weapon, carried or not
    #[arg(long, value_name = "KEY")]
    weapon: String,

    /// The area aimed at
    #[arg(long, value_name = "AREA", default_value_t = Area::Chest)]
    aim: Area,

    /// Disarm, entangle or unbalance, instead of striking to wound
    #[arg(long = "use", value_name = "USE")]
    purpose: Option<WeaponUse>,

    /// Add this to the attack's rating
    #[arg(long, value_name = "N", default_value_t)]
    modifier: i32,

    /// Multiply the attack's rating by 1 to 4, for 1, 3, 6 or 10 times the AP
    #[arg(long, value_name = "N", default_value_t, value_parser = effort)]
    effort: Effort,

    /// Multiply the damage in the same way
    #[arg(long, value_name = "N", default_value_t, value_parser = effort)]
    damage_effort: Effort,

    /// The defender dodges
    #[arg(long)]
    dodge: bool,

    /// The effort spent on the dodge
    #[arg(long, value_name = "N", default_value_t, value_parser = effort, requires = "dodge")]
    dodge_effort: Effort,

    /// The defender parries with this weapon or shield
    #[arg(long, value_name = "KEY")]
    parry: Option<String>,

    /// The effort spent on the parry
    #[arg(long, value_name = "N", default_value_t, value_parser = effort, requires = "parry")]
    parry_effort: Effort,

    /// Where the blow lands if a choice arises. Without it, whoever chooses does best
    #[arg(long, value_name = "AREA")]
    place: Option<Area>,

    #[command(flatten)]
    rolling: Rolling,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let book = context.rulebook()?;
        let attacker = load_sheet(&book, &self.attacker)?;
        let defender = load_sheet(&book, &self.defender)?;
        let mut why = Vec::new();
        let attack = attacker.attack(&defender, &self.request(), &mut why)?;

        let (who, whom) = (name_or(&attacker, "The attacker"), name_or(&defender, "the defender"));
        let weapon = &book.weapons().find(&self.weapon)?.name;
        let trick = self.purpose.filter(|purpose| *purpose != WeaponUse::Attack);
        let mut title = match trick {
            Some(trick) => format!("{who} tries to {trick} {whom}: {weapon}"),
            None => format!("{who} attacks {whom}: {weapon} at the {}", lower(self.aim)),
        };
        if let Some(rating) = attack.blow().dodge {
            title += &format!(" against a dodge of {rating}");
        }
        if let Some(rating) = attack.blow().parry {
            title +=
                &format!(" {} a parry of {rating}", if self.dodge { "and" } else { "against" });
        }
        if !self.rolling.odds {
            return self.rolling.roll(context, &title, (&attack, why), draw);
        }
        let odds = attack.odds()?;
        // The aim and the effort are applied as the dice are rolled.
        let rating = attack.blow().contest(&mut why).attack;
        Ok(odds_output(context, &title, (&odds, &why), |page| {
            let degrees = odds.map(|it| it.degree);
            chart(page, &format!("Odds at rating {rating}"), &degrees, |degree| words(degree));
            if trick.is_none() {
                draw_wounds(page, &odds);
            }
        }))
    }

    fn request(&self) -> AttackRequest {
        let Self { aim, purpose, modifier, effort, damage_effort, place, .. } = *self;
        let Self { dodge, dodge_effort, parry_effort, .. } = *self;
        AttackRequest {
            weapon: self.weapon.clone(),
            aim,
            purpose,
            modifier,
            effort,
            damage_effort,
            dodge,
            dodge_effort,
            parry: self.parry.clone(),
            parry_effort,
            place,
        }
    }
}

fn lower(area: Area) -> String {
    words(area).to_lowercase()
}

fn draw(page: &mut Page, outcome: &AttackOutcome) {
    let AttackOutcome { degree, area, damage, wound, ap, .. } = *outcome;
    let verdict = verdict(degree, degree.is_success());
    page.line(match area {
        Some(area) => verdict.then(format!(" hit: {damage} damage to the {}", lower(area))),
        None if degree == Degree::Failure => verdict.then(": it does not land"),
        None => verdict.then(" success"),
    });
    let wound = area.map(|_| row!["Wound", wound.map_or("none", |wound| wound.key())]);
    page.table(&["", ""], wound.into_iter().chain([row!["Cost", format!("{ap} AP")]]));
}

fn draw_wounds(page: &mut Page, odds: &Odds<AttackOutcome>) {
    let wounds = odds.map(|it| (it.area.is_some(), it.wound.and(it.area).zip(it.wound)));
    chart(page, "Wounds", &wounds, |outcome| match outcome {
        (false, _) => "Miss".into(),
        (true, None) => "Hit, short of a wound".into(),
        (true, Some((area, wound))) => format!("{}: {wound}", words(area)),
    });
    page.gap();
    page.line(format!(
        "{} to hit, {} to wound, {:.1} damage on average, for {} AP",
        percent(odds.chance(|it| it.area.is_some()).to_f64()),
        percent(odds.chance(|it| it.wound.is_some()).to_f64()),
        odds.mean(|it| it.damage.0),
        odds.mean(|it| it.ap.0),
    ));
}
