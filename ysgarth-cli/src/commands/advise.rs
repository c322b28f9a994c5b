//! `ysgarth advise`

use std::path::PathBuf;

use serde_json::json;
use ysgarth::{
    Ap, AttackAdviceRequest, BlowPlan, CastAdviceRequest, CastPlan, Rulebook, magic::Pool,
};

use crate::{
    context::{Context, load_sheet},
    failure::Failure,
    output::Output,
    page::{Page, Text, row, words},
    rolling::percent,
};

/// Rank the ways to spend the AP at hand, on a defender or on a spell
#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("subject").required(true))]
pub(crate) struct Args {
    /// The character file, or - for standard input
    file: PathBuf,

    /// The defender's character file: weigh each weapon, aim and effort against it
    #[arg(group = "subject")]
    defender: Option<PathBuf>,

    /// Weigh each Casting Level and effort of this spell
    #[arg(long, group = "subject", conflicts_with_all = ["weapon", "dodge", "parry"])]
    spell: Option<String>,

    /// The pool that pays for the spell: mage or priest
    #[arg(long, default_value_t, conflicts_with = "defender")]
    pool: Pool,

    /// Weigh only this weapon, carried or not
    #[arg(long, value_name = "KEY")]
    weapon: Option<String>,

    /// The defender dodges each blow
    #[arg(long)]
    dodge: bool,

    /// The defender parries each blow with this weapon or shield
    #[arg(long, value_name = "KEY")]
    parry: Option<String>,

    /// The AP at hand, if not one round's
    #[arg(long, value_name = "N")]
    ap: Option<u32>,

    /// How many plans to show
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let Self { file, defender, spell, pool, weapon, dodge, parry, ap, top } = self;
        let (book, ap) = (context.rulebook()?, ap.map(Ap));
        let sheet = load_sheet(&book, &file)?;
        if let Some(defender) = defender {
            let request = AttackAdviceRequest { weapon, ap, dodge, parry };
            let mut plans = sheet.advise_attack(&load_sheet(&book, &defender)?, &request)?;
            plans.truncate(top);
            return Ok(
                context.output(&json!({ "plans": plans }), |page| draw_blows(page, &book, &plans))
            );
        }
        let mut plans =
            sheet.advise_cast(&CastAdviceRequest { spell: spell.unwrap_or_default(), ap, pool })?;
        plans.truncate(top);
        Ok(context.output(&json!({ "plans": plans }), |page| draw_casts(page, &plans)))
    }
}

fn draw_blows(page: &mut Page, book: &Rulebook, plans: &[BlowPlan]) {
    page.heading("Best first, by the chance to fell the defender");
    let columns = [
        "Weapon",
        "Aim",
        ">Effort",
        ">On damage",
        ">Blows",
        ">AP",
        ">Damage",
        ">Wound",
        ">Fell",
        "",
    ];
    let rows = plans.iter().map(|it| {
        let weapon =
            book.weapons().get(&it.weapon).map_or(it.weapon.as_str(), |weapon| &weapon.name);
        let (damage, wound, fell) =
            (format!("{:.1}", it.damage), percent(it.wound), percent(it.fell));
        row![
            weapon,
            words(it.aim),
            it.effort,
            it.damage_effort,
            it.blows,
            it.ap,
            damage,
            wound,
            fell,
            Text::bar(it.fell)
        ]
    });
    page.table(&columns, rows);
}

fn draw_casts(page: &mut Page, plans: &[CastPlan]) {
    page.heading("The likely casts first, by mean strength: 1 as listed, and 1 more a step");
    let rows = plans.iter().map(|it| {
        let strength = format!("{:.2}", it.strength);
        row![
            it.level,
            it.effort,
            it.rating,
            it.mp,
            it.ap,
            strength,
            percent(it.works),
            Text::bar(it.works)
        ]
    });
    page.table(&[">Level", ">Effort", ">Rating", ">MP", ">AP", ">Strength", ">Works", ""], rows);
}
