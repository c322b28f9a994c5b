//! What `check`, `attack` and `cast` share: the choice of dice, and how a roll and odds look.

use std::{error::Error, fmt::Display};

use serde::Serialize;
use ysgarth::{Action, Effort, Odds, Report, Seeded, Sheet, Step, rules::Chance};

use crate::{
    context::Context,
    failure::Failure,
    output::Output,
    page::{BAD, BOLD, DIM, GOOD, Page, Text, row, words},
};

/// Where the faces come from. With none of these, they are random.
#[derive(Debug, clap::Args)]
#[group(multiple = false)]
#[command(next_help_heading = "Dice (random, unless one of these is given)")]
pub(crate) struct Rolling {
    /// Use these faces, in order: the actor's d100, each defense's d100, then on a hit two d10
    #[arg(long, value_name = "FACES", value_delimiter = ',', value_parser = face)]
    dice: Option<Vec<u8>>,

    /// Roll the same faces for the same seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Give the exact chance of every outcome, instead of rolling
    #[arg(long)]
    pub(crate) odds: bool,
}

impl Rolling {
    /// Rolls an action. Its page is the title, what `draw` says of the outcome, and the reasons.
    pub(crate) fn roll<A: Action<Outcome: Serialize>>(
        &self,
        context: &Context,
        title: &str,
        (action, why): (&A, Vec<Step>),
        draw: impl FnOnce(&mut Page, &A::Outcome),
    ) -> Result<Output, Failure> {
        let report = match &self.dice {
            Some(faces) => action.report_faces(faces, why)?,
            None => action.report(&mut Seeded::new(seed_or_random(self.seed)?), why)?,
        };
        Ok(context.output(&report, |page| {
            let Report { outcome, why } = &report;
            page.line(Text::styled(BOLD, title));
            page.gap();
            draw(page, outcome);
            reasons(page, why);
        }))
    }
}

/// The seed given, or else one from the operating system.
pub(crate) fn seed_or_random(seed: Option<u64>) -> Result<u64, Failure> {
    seed.map_or_else(getrandom::u64, Ok).map_err(|error| {
        Failure::new("no-randomness", format!("no random seed can be had ({error}): give --seed"))
    })
}

/// `{"odds": [...]}`, or a page with the title, the charts that `draw` makes, and the reasons.
pub(crate) fn odds_output<O: Serialize>(
    context: &Context,
    title: &str,
    (odds, why): (&Odds<O>, &[Step]),
    draw: impl FnOnce(&mut Page),
) -> Output {
    #[derive(Serialize)]
    struct Wrapped<'a, O> {
        odds: &'a Odds<O>,
    }
    context.output(&Wrapped { odds }, |page| {
        page.line(Text::styled(BOLD, title));
        draw(page);
        reasons(page, why);
    })
}

/// A bar for each outcome that can happen.
pub(crate) fn chart<O>(page: &mut Page, title: &str, odds: &Odds<O>, label: impl Fn(&O) -> String) {
    page.heading(title);
    let bar = |(outcome, chance): (&O, Chance)| {
        row![label(outcome), percent(chance.to_f64()), Text::bar(chance.to_f64())]
    };
    page.table(&["", ">", ""], odds.iter().map(bar));
}

/// To a tenth of a percent, but never 0 or 100 for what is only nearly so.
pub(crate) fn percent(share: f64) -> String {
    match share * 100.0 {
        it if it > 0.0 && it < 0.1 => "<0.1%".into(),
        it if it > 99.9 && it < 100.0 => ">99.9%".into(),
        it => format!("{it:.1}%"),
    }
}

/// A degree, coloured by whether it did the job.
pub(crate) fn verdict(degree: impl Display, good: bool) -> Text {
    Text::styled(if good { GOOD } else { BAD }, words(degree))
}

/// What to call a character.
pub(crate) fn name_or<'a>(sheet: &'a Sheet<'_>, otherwise: &'a str) -> &'a str {
    sheet.name.as_deref().filter(|name| !name.trim().is_empty()).unwrap_or(otherwise)
}

fn reasons(page: &mut Page, why: &[Step]) {
    if !why.is_empty() {
        page.heading("Why");
    }
    page.table(&["", ""], why.iter().map(|step| row![Text::styled(DIM, subject(step)), step]));
}

/// The skill that a step rates or the die that it rolls, or else its kind.
fn subject(step: &Step) -> String {
    let skill = step.value("skill").filter(|_| step.formula().code != "facility");
    match (skill, step.value("purpose")) {
        (Some(skill), _) => skill.to_string(),
        (None, Some(purpose)) => words(format!("{purpose} roll")),
        (None, None) => words(step.formula().code),
    }
}

/// Reads an effort of 1 to 4.
pub(crate) fn effort(text: &str) -> Result<Effort, Box<dyn Error + Send + Sync>> {
    Ok(Effort::new(text.parse().map_err(|_| "effort is 1, 2, 3 or 4")?)?)
}

fn face(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().map_err(|_| "a face is a whole number from 1 to 100")
}
