//! One module for each command. Its `Args` holds the help, and `Args::run` does the work.

mod advise;
mod attack;
mod audit;
mod cast;
mod catalogue;
mod check;
mod completions;
mod docs;
mod encounter;
mod generate;
mod progress;
mod schema;
mod search;
mod sheet;
mod simulate;
mod validate;

use crate::{context::Context, failure::Failure, output::Output};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Sheet(sheet::Args),
    Audit(audit::Args),
    Progress(progress::Args),
    Generate(generate::Args),
    Search(search::Args),
    Check(check::Args),
    Attack(attack::Args),
    Cast(cast::Args),
    Advise(advise::Args),
    Simulate(simulate::Args),
    Encounter(encounter::Args),
    Validate(validate::Args),
    Schema(schema::Args),
    Docs(docs::Args),
    Catalogue(catalogue::Args),
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        match self {
            Self::Sheet(args) => args.run(context),
            Self::Audit(args) => args.run(context),
            Self::Progress(args) => args.run(context),
            Self::Generate(args) => args.run(context),
            Self::Search(args) => args.run(context),
            Self::Check(args) => args.run(context),
            Self::Attack(args) => args.run(context),
            Self::Cast(args) => args.run(context),
            Self::Advise(args) => args.run(context),
            Self::Simulate(args) => args.run(context),
            Self::Encounter(args) => args.run(context),
            Self::Validate(args) => args.run(context),
            Self::Schema(args) => args.run(context),
            Self::Docs(args) => args.run(context),
            Self::Catalogue(args) => args.run(context),
            Self::Completions(args) => args.run(context),
        }
    }
}
