//! `ysgarth completions`

use clap_complete::Shell;

use crate::{context::Context, failure::Failure, output::Output};

/// Print a script that completes commands and options in a shell
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::definition(), "ysgarth", &mut script);
        let script = String::from_utf8_lossy(&script);
        Ok(if context.json {
            Output::json(&serde_json::json!({ "script": script }))
        } else {
            Output::lines(&script.replace('\t', "    "))
        })
    }
}
