//! `ysgarth simulate`

use std::{ops::Range, path::Path};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use ysgarth::{
    Rate, Simulation, Stats, Summary, Tally, Wound,
    encounter::{Style, Tactics},
};

use crate::{
    context::{Context, load_sheet},
    failure::Failure,
    output::Output,
    page::{Page, Text, row, words},
    rolling::{percent, seed_or_random},
};

/// Fight the same sides many times, and count who wins
///
/// Each fight is seeded by its index, so any number of threads gives the same counts, and runs
/// with the same seed and different --first add up.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The character files of one side. Give it for each of two or more sides
    #[arg(long = "side", value_name = "FILE[,FILE...]", required = true)]
    sides: Vec<String>,

    /// How many fights
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=MAX_INDEX))]
    fights: u64,

    /// The index of the first fight
    #[arg(long, value_name = "N", default_value_t, value_parser = clap::value_parser!(u64).range(..=MAX_INDEX))]
    first: u64,

    /// The seed. Without it, one is drawn and shown
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many threads, if not one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// The rounds after which a fight is a draw
    #[arg(long, value_name = "N", default_value_t = Simulation::DEFAULT_ROUNDS)]
    max_rounds: u32,

    /// Each side's tactics, in order: balanced or reckless
    #[arg(long, value_name = "STYLE,STYLE", value_delimiter = ',')]
    tactics: Vec<Style>,
}

/// Counts stay exact in a reader that takes JSON numbers as floats.
const MAX_INDEX: u64 = 1 << 52;

#[derive(Serialize)]
struct Seeded<'a> {
    /// As text, since 64 bits do not fit every reader's numbers.
    seed: String,
    #[serde(flatten)]
    summary: &'a Summary,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let book = context.rulebook()?;
        if !self.tactics.is_empty() && self.tactics.len() != self.sides.len() {
            return Err(Failure::new("usage", "error: give --tactics one style for each --side"));
        }
        let load = |file: &str| -> Result<Stats, Failure> {
            let mut stats = load_sheet(&book, Path::new(file))?.stats();
            stats.name.get_or_insert_with(|| file.into());
            Ok(stats)
        };
        let sides = self.sides.iter().map(|files| files.split(',').map(load).collect());
        let sides: Vec<Vec<Stats>> = sides.collect::<Result<_, _>>()?;
        let names: Vec<_> = sides.iter().map(|side| side_name(side)).collect();

        let seed = seed_or_random(self.seed)?;
        let simulation = Simulation::new(&book, sides, seed)?
            .with_max_rounds(self.max_rounds)?
            .with_tactics(self.tactics.iter().map(|style| style as &dyn Tactics));
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        let threads =
            threads.build().map_err(|error| Failure::new("no-threads", error.to_string()))?;
        let summary =
            threads.install(|| tally(&simulation, self.first..self.first + self.fights))?.summary();
        let json = Seeded { seed: seed.to_string(), summary: &summary };
        Ok(context.output(&json, |page| draw(page, &names, &summary, seed)))
    }
}

/// Runs in stretches. The bar shows on a terminal, and only if there is more than one.
fn tally(simulation: &Simulation<'_>, fights: Range<u64>) -> Result<Tally, Failure> {
    const STRETCH: u64 = 20_000;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} fights, {eta} left");
    let bar = ProgressBar::new(fights.end - fights.start)
        .with_style(style.expect("the template is fixed"));
    let mut tally = simulation.run(0..0)?;
    for start in fights.clone().step_by(STRETCH as usize) {
        if start > fights.start {
            bar.set_position(start - fights.start);
        }
        tally.merge(&simulation.run_parallel(start..fights.end.min(start + STRETCH))?);
    }
    bar.finish_and_clear();
    Ok(tally)
}

fn side_name(side: &[Stats]) -> String {
    let first = side.first().and_then(|it| it.name.as_deref()).unwrap_or_default();
    match side.len() {
        0 | 1 => first.into(),
        count => format!("{first} and {} more", count - 1),
    }
}

fn draw(page: &mut Page, names: &[String], summary: &Summary, seed: u64) {
    let Summary { tally, win_rates, mean_rounds, .. } = summary;
    let share = |count: u64| count as f64 / tally.fights as f64;
    let names: Vec<_> =
        names.iter().zip(1..).map(|(name, side)| format!("{side}. {name}")).collect();

    page.heading(format!("Wins in {} fights, seed {seed}", tally.fights));
    let rates = names.iter().map(String::as_str).zip(win_rates.iter().copied());
    let rows = rates.chain([("Draw", Rate::of(tally.draws, tally.fights))]).map(|(name, it)| {
        row![
            name,
            percent(it.rate),
            format!("{} to {}", percent(it.low), percent(it.high)),
            Text::bar(it.rate)
        ]
    });
    page.table(&["Side", ">Wins", ">95% interval", ""], rows);

    page.heading(format!("Length: {mean_rounds:.1} rounds on average"));
    let spans = [1, 2, 3, 4, 5, 6, 11, 21, 51, usize::MAX];
    let rows = spans.windows(2).filter(|span| span[0] <= tally.rounds.len()).map(|span| {
        let (first, last) = (span[0], tally.rounds.len().min(span[1] - 1));
        let label = if first == last { first.to_string() } else { format!("{first} to {last}") };
        let share = share(tally.rounds[first - 1..last].iter().sum());
        row![label, percent(share), Text::bar(share)]
    });
    page.table(&[">Rounds", ">Fights", ""], rows);

    let most = tally
        .wounds
        .iter()
        .flat_map(|it| it.values())
        .chain(&tally.deaths)
        .max()
        .map_or(1, |most| *most.max(&1));
    for ((name, deaths), wounds) in names.iter().zip(&tally.deaths).zip(&tally.wounds) {
        page.heading(format!("Losses in a fight, on average: {name}"));
        let area = |wound: &Wound| format!("Areas at '{wound}'");
        let counts = [(words("deaths"), deaths)]
            .into_iter()
            .chain(wounds.iter().map(|(wound, count)| (area(wound), count)));
        let rows = counts.map(|(label, count)| {
            row![label, format!("{:.2}", share(*count)), Text::bar(*count as f64 / most as f64)]
        });
        page.table(&["", ">", ""], rows);
    }
}
