//! `ysgarth schema`

use ysgarth::{Character, Pack, data::schema_for};

use crate::{context::Context, failure::Failure, output::Output};

/// Print the JSON Schema of a file format, with which an editor can complete and check files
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
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        // No pack changes a schema, but a broken one is an error here as everywhere.
        context.rulebook()?;
        Ok(Output::json(&match self.format {
            Format::Character => schema_for::<Character>(),
            Format::Pack => schema_for::<Pack>(),
        }))
    }
}
