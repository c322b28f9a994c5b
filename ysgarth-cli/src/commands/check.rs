//! `ysgarth check`

use std::path::PathBuf;

use ysgarth::{CheckRequest, Degree, Effort, Rating, SkillOutcome, rules::Opposed};

use crate::{
    context::{Context, load_sheet},
    failure::Failure,
    output::Output,
    page::{Page, words},
    rolling::{Rolling, chart, effort, name_or, odds_output, percent, verdict},
};

/// Check a skill, trained or not
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// The character file, or - for standard input
    file: PathBuf,

    /// The skill's path, or its name if only one skill has it
    skill: String,

    /// Add this to the rating
    #[arg(long, value_name = "N", default_value_t)]
    modifier: i32,

    /// Multiply the rating by 1 to 4, for 1, 3, 6 or 10 times the AP
    #[arg(long, value_name = "N", default_value_t, value_parser = effort)]
    effort: Effort,

    /// The least degree that does the job: marginal, superior, exceptional or critical
    #[arg(long, value_name = "DEGREE")]
    required: Option<Degree>,

    /// Oppose it with this rating, which rolls second
    #[arg(long, value_name = "RATING")]
    against: Option<u32>,

    #[command(flatten)]
    rolling: Rolling,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let Self { file, skill, modifier, effort, required, against, rolling } = self;
        let book = context.rulebook()?;
        let sheet = load_sheet(&book, &file)?;
        let request =
            CheckRequest { skill, modifier, effort, required, against: against.map(Rating) };
        let mut why = Vec::new();
        let check = sheet.check(&request, &mut why)?;

        let who = name_or(&sheet, "The character");
        let title = format!("{who} checks {}", sheet.find_skill(&request.skill)?);
        if !rolling.odds {
            return rolling
                .roll(context, &title, (&check, why), |page, it| draw(page, it, required));
        }
        let (odds, rating) = (check.odds(), check.rating(&mut why));
        Ok(odds_output(context, &title, (&odds, &why), |page| {
            let results = odds.map(|it| (it.degree, it.opposed));
            chart(page, &format!("Odds at rating {rating}"), &results, |(degree, opposed)| {
                words(result(*degree, *opposed))
            });
            page.gap();
            let met = percent(odds.chance(|it| it.met).to_f64());
            page.line(format!("{} or better: {met}", words(required.unwrap_or(Degree::Marginal))));
        }))
    }
}

fn result(degree: Degree, opposed: Option<Opposed>) -> String {
    match opposed {
        None => degree.to_string(),
        Some(Opposed::Won(degree)) => format!("won: {degree}"),
        Some(Opposed::Tied) => "tied".into(),
        Some(Opposed::Lost(degree)) => format!("lost: {degree}"),
    }
}

fn draw(page: &mut Page, outcome: &SkillOutcome, required: Option<Degree>) {
    let SkillOutcome { rating, degree, met, opposed, .. } = *outcome;
    page.line(verdict(result(degree, opposed), met).then(format!(" at rating {rating}")));
    if let Some(required) = required {
        let so = if met { "enough" } else { "not enough" };
        page.line(format!("That is {so}: {} was required", words(required)));
    }
}
