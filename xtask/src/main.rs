//! The repository's own tasks, one to a file. Run `cargo xtask` for the list.

mod bench;
mod npm;
mod shell;
mod wasm;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// The repository's own tasks
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bench(bench::Bench),
    Npm(npm::Npm),
    Web(web::Web),
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Bench(task) => task.run(),
        Task::Npm(task) => task.run(),
        Task::Web(task) => task.run(),
    };
    done.map_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
