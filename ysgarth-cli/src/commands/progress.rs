//! `ysgarth progress`

use std::path::PathBuf;

use ysgarth::{Character, Key, Points, Progress, progress};

use crate::{
    context::Context,
    failure::Failure,
    output::Output,
    page::{DIM, Page, Text, row, words},
    source::Source,
};

/// Show the points that a character has left, and what its two lists offer
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The character file, or - for standard input
    file: PathBuf,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let book = context.rulebook()?;
        let left = Source::read(&self.file)?
            .parse(|text| progress(&book, &Character::from_json(text)?))?;
        Ok(context.output(&left, |page| draw(page, &left)))
    }
}

fn draw(page: &mut Page, left: &Progress) {
    let mut budgets = vec![("Characteristics".to_owned(), left.characteristics)];
    budgets.extend(
        left.groups
            .iter()
            .map(|it| (format!("  {}, at least {}", words(it.group), it.min), Some(it.points))),
    );
    budgets
        .extend([("Basic points".into(), left.basic), ("Advanced points".into(), left.advanced)]);
    for list in &left.lists {
        let parts =
            [("Basic", list.basic), ("Advanced", list.advanced), ("entries", Some(list.taken))];
        budgets
            .extend(parts.map(|(part, points)| (format!("{}: {part}", words(&list.key)), points)));
    }
    let unpassed = left.parents.iter().filter(|it| it.points.left > 0);
    budgets.extend(unpassed.map(|it| (format!("{} to pass down", it.skill), Some(it.points))));
    page.heading("Points");
    let rows = budgets.into_iter().filter_map(|(name, points)| {
        points.map(|Points { limit, spent, left }| row![name, limit, spent, left])
    });
    page.table(&["", ">Limit", ">Used", ">Left"], rows);

    for list in &left.lists {
        page.heading(format!("The {} list", words(&list.key)));
        let rows = list
            .entries
            .iter()
            .map(|it| row![&it.name, some(&it.filled_by), Text::styled(DIM, some(&it.candidates))]);
        page.table(&["Entry", "Taken by", "Open to"], rows);
    }
}

/// The highest of these skills, and how many there are in all if that is not every one.
fn some(keys: &[Key]) -> String {
    let depth = keys.iter().map(Key::depth).min();
    let shown: Vec<_> = keys
        .iter()
        .filter(|key| Some(key.depth()) == depth || keys.len() <= 3)
        .take(4)
        .map(Key::as_str)
        .collect();
    match keys.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
