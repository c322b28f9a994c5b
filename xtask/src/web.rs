//! `cargo xtask web`.

use crate::{
    npm::Npm,
    shell::{Result, command, root, run},
};

/// Serve the table in examples/web on 127.0.0.1, after building the npm package if it is missing
#[derive(Debug, clap::Args)]
pub(crate) struct Web {
    /// The port to listen on
    #[arg(long, default_value_t = 8100)]
    port: u16,
    /// Build the package again, to take in changes to the library
    #[arg(long)]
    rebuild: bool,
}

impl Web {
    pub(crate) fn run(self) -> Result {
        if !root().join("node_modules/ysgarth-table").exists() {
            run(&mut command("npm ci"))?;
        }
        if self.rebuild || !root().join("ysgarth-wasm/npm/dist/ysgarth.js").exists() {
            Npm.run()?;
        }
        run(command("node examples/web/start.mjs").arg(self.port.to_string()))
    }
}
