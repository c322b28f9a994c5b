//! `ysgarth catalogue`

use ysgarth::catalogue::Catalogue;

use crate::{context::Context, failure::Failure, output::Output};

/// Print the rule catalogue as JSON
///
/// It has every formula, table, ruling, finding, error, command, event and prompt, each with its
/// heading in the Minirules and the Rust item that implements it.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        // No pack changes the catalogue, but a broken one is an error here as everywhere.
        context.rulebook()?;
        Ok(Output::json(&Catalogue::new()))
    }
}
