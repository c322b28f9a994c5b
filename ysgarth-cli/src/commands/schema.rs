//! `ysgarth schema`

use ysgarth::{
    Encounter, Pack,
    data::schema_for,
    encounter::{Command, Log},
};

use crate::{context::Context, failure::Failure, output::Output};

/// Print the JSON Schema of a file format
///
/// With it an editor can complete and check files. A character's schema offers the names in the
/// rulebook, those of each --pack among them.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The kind of file
    #[arg(ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    Character,
    Pack,
    Encounter,
    Log,
    Command,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let book = context.rulebook()?;
        Ok(Output::json(&match self.format {
            Format::Character => book.character_schema(),
            Format::Pack => schema_for::<Pack>(),
            Format::Encounter => schema_for::<Encounter>(),
            Format::Log => schema_for::<Log>(),
            Format::Command => schema_for::<Command>(),
        }))
    }
}
