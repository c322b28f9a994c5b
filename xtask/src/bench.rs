//! `cargo xtask bench`.

use std::{
    env::{self, consts::EXE_SUFFIX},
    process::Command,
};

use crate::shell::{Result, command, read, root, run};

/// Time the library beside its peers, and print Markdown tables
#[derive(Debug, clap::Args)]
pub(crate) struct Bench {
    /// Print only the ratios, as JSON
    #[arg(long)]
    json: bool,

    /// Time every kind of job instead, at the usual size and at 10 and 100 times it. Words keep
    /// only the tables and jobs that have them, as in `--wide rust audit`
    #[arg(long, value_name = "WORD", num_args = 0.., conflicts_with = "json")]
    wide: Option<Vec<String>>,
}

impl Bench {
    pub(crate) fn run(self) -> Result {
        let target = root().join("target");
        let build = "cargo build --release --features ysgarth-benches/peers \
                     --package ysgarth-benches --package ysgarth-cli --target-dir";
        run(command(build).arg(&target))?;

        // The path that this prints is no part of the figures.
        read(Command::new(env::current_exe()?).arg("npm"))?;

        let program = |name| {
            let mut program = Command::new(target.join(format!("release/{name}{EXE_SUFFIX}")));
            program.current_dir(root());
            program
        };
        if let Some(words) = self.wide {
            return run(program("wide").args(words));
        }

        let venv = target.join("bench/venv");
        let python = venv.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
        if !python.exists() {
            run(
                command(if cfg!(windows) { "python -m venv" } else { "python3 -m venv" }).arg(venv)
            )?;
        }
        let install = "-m pip install --quiet --disable-pip-version-check dyce==0.7.0";
        run(Command::new(&python).args(install.split(' ')))?;
        run(program("peers").arg(python).args(self.json.then_some("--json")))
    }
}
