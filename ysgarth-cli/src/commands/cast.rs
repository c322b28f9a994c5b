//! `ysgarth cast`

use std::path::PathBuf;

use ysgarth::{
    CastRequest, Effort, SpellOutcome,
    magic::{Aspect, CastOutcome, Effect, Magnitude, Pool, Resistance},
};

use crate::{
    context::{Context, load_sheet},
    failure::Failure,
    output::Output,
    page::{Page, row, words},
    rolling::{Rolling, chart, effort, name_or, odds_output, percent, verdict},
};

/// Cast a spell from a full pool of mana
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// The character file, or - for standard input
    file: PathBuf,

    /// The spell, with or without its discipline
    spell: String,

    /// The Casting Level, which multiplies Difficulty and MP. Each past the first buys a step
    #[arg(long, value_name = "N", default_value_t = 1)]
    level: u32,

    /// Multiply the rating by 1 to 4, for 1, 3, 6 or 10 times the AP
    #[arg(long, value_name = "N", default_value_t, value_parser = effort)]
    effort: Effort,

    /// The mana that pays: mage or priest
    #[arg(long, default_value_t)]
    pool: Pool,

    /// The Casting skill, if not the best
    #[arg(long, value_name = "SKILL")]
    casting: Option<String>,

    /// What each step buys: damage, duration, range or targets. The last takes the rest
    #[arg(long, value_name = "ASPECTS", value_delimiter = ',')]
    spend: Vec<Aspect>,

    /// Add this to the rating
    #[arg(long, value_name = "N", default_value_t)]
    modifier: i32,

    /// Add this to the cost in mana
    #[arg(long, value_name = "N", default_value_t)]
    mp_adjustment: i32,

    /// Add this to the cost in AP
    #[arg(long, value_name = "N", default_value_t)]
    ap_adjustment: i32,

    #[command(flatten)]
    rolling: Rolling,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let Self { level, effort, pool, modifier, mp_adjustment, ap_adjustment, .. } = self;
        let Self { file, spell, casting, spend, rolling, .. } = self;
        let book = context.rulebook()?;
        let sheet = load_sheet(&book, &file)?;
        let request = CastRequest {
            spell,
            level,
            effort,
            pool,
            casting,
            spend,
            modifier,
            mp_adjustment,
            ap_adjustment,
        };
        let mut why = Vec::new();
        let cast = sheet.cast(&request, &mut why)?;

        let (who, spell) = (name_or(&sheet, "The character"), &sheet.spells[cast.spell()].name);
        let title = format!("{who} casts {spell} at Casting Level {level}");
        if !rolling.odds {
            return rolling.roll(context, &title, (&cast, why), draw);
        }
        let odds = cast.odds();
        Ok(odds_output(context, &title, (&odds, &why), |page| {
            let Some((any, _)) = odds.iter().next() else { return };
            let label = |it: &CastOutcome| words(it.degree) + &steps(it);
            chart(page, &format!("Odds at rating {}", any.rating), &odds, label);
            page.gap();
            let works = percent(odds.chance(|it| it.degree.works()).to_f64());
            page.line(format!("{works} to work, for {}", cost(any)));
        }))
    }
}

fn steps(cast: &CastOutcome) -> String {
    match cast.steps {
        0 => String::new(),
        1 => ", 1 step".into(),
        steps => format!(", {steps} steps"),
    }
}

fn cost(CastOutcome { mp, ap, fp, .. }: &CastOutcome) -> String {
    format!("{mp} MP, {ap} AP and {fp} FP")
}

fn draw(page: &mut Page, outcome: &SpellOutcome) {
    let SpellOutcome { cast, magnitude, resistance, aiming, .. } = outcome;
    let rest = format!(" at rating {}{}", cast.rating, steps(cast));
    page.line(verdict(cast.degree, cast.degree.works()).then(rest));
    let mut rows = Vec::new();
    if let Some(Magnitude { range, reach, duration, effect, targets }) = magnitude {
        rows.extend((*effect != Effect::None).then(|| row!["Effect", effect]));
        rows.push(row!["Range", range]);
        rows.extend(reach.map(|reach| row!["Reach", reach]));
        rows.extend([row!["Duration", duration], row!["Targets", targets]]);
        rows.extend(match aiming {
            Some(rating) => Some(row!["Missile", format!("aimed at rating {rating}")]),
            None => (*resistance != Resistance::None).then(|| row!["Resisted by", resistance]),
        });
    }
    rows.push(row!["Cost", cost(cast)]);
    page.table(&["", ""], rows);
}
