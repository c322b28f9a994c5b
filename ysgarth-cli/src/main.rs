//! The `ysgarth` command: arguments, files and display. Every rule is in the library.

mod commands;
mod context;
mod failure;
mod output;
mod page;
mod rolling;
mod source;

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, value_parser};

use crate::{commands::Command, context::Context, failure::Failure, output::Output};

/// The rules of Ysgarth, David Nalle's d100 roleplaying system.
#[derive(Debug, Parser)]
#[command(name = "ysgarth", version, max_term_width = 100)]
#[command(after_help = "Exit status: 0 done, 1 the audit found a violation, 2 bad input.")]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Print JSON, for errors too
    #[arg(long, global = true, help_heading = SHARED)]
    json: bool,
}

const SHARED: &str = "Options for every command";

/// The whole command line, for parsing, help and completions.
fn definition() -> clap::Command {
    with_packs(Cli::command())
}

/// A global option would let the packs after a subcommand silently replace those before it.
fn with_packs(command: clap::Command) -> clap::Command {
    let pack = Arg::new("pack")
        .long("pack")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .action(ArgAction::Append)
        .help_heading(SHARED)
        .help("Lay a homebrew pack over the rulebook. Repeat it for more, bottom first");
    command.arg(pack).mut_subcommands(with_packs)
}

fn packs(matches: &ArgMatches) -> Vec<PathBuf> {
    let levels = std::iter::successors(Some(matches), |it| Some(it.subcommand()?.1));
    levels.filter_map(|it| it.get_many("pack")).flatten().cloned().collect()
}

fn run(args: &[OsString]) -> Result<Output, Failure> {
    let matches = match definition().try_get_matches_from(args) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return Ok(Output::help(&help.render())),
        Err(error) => return Err(failure::usage(error)),
    };
    let Cli { command, json } = Cli::from_arg_matches(&matches).map_err(failure::usage)?;
    command.run(&Context::new(json, packs(&matches)))
}

fn main() -> ExitCode {
    let args: Vec<OsString> = std::env::args_os().collect();
    run(&args).and_then(Output::print).unwrap_or_else(|failure| {
        // The arguments may not have parsed, and that too is reported as JSON.
        let json = args.iter().take_while(|arg| *arg != "--").any(|arg| arg == "--json");
        failure.print(json)
    })
}
