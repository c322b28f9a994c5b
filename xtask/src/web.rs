//! `cargo xtask web`.

use std::{fs, io, path::Path, time::SystemTime};

use crate::{
    npm::Npm,
    shell::{Result, command, root, run},
};

/// Serve the table in examples/web on 127.0.0.1, after building the npm package if need be
#[derive(Debug, clap::Args)]
pub(crate) struct Web {
    /// The port to listen on
    #[arg(long, default_value_t = 8100)]
    port: u16,
}

impl Web {
    pub(crate) fn run(self) -> Result {
        if !root().join("node_modules/ysgarth-table").exists() {
            run(&mut command("npm ci"))?;
        }
        if !package_is_current()? {
            Npm { quick: true }.run()?;
        }
        run(command("node examples/web/start.mjs").arg(self.port.to_string()))
    }
}

/// Whether the package was built after the last change to any of the library's crates.
fn package_is_current() -> io::Result<bool> {
    let Ok(built) = fs::metadata(root().join("ysgarth-wasm/npm/dist/ysgarth.js")) else {
        return Ok(false);
    };
    for entry in fs::read_dir(root())? {
        let entry = entry?;
        let ours = entry.file_name().to_string_lossy().starts_with("ysgarth");
        if ours && changed_since(&entry.path(), built.modified()?)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn changed_since(path: &Path, time: SystemTime) -> io::Result<bool> {
    if !path.is_dir() {
        let source = path.extension().is_some_and(|it| it == "rs" || it == "ts" || it == "json");
        return Ok(source && fs::metadata(path)?.modified()? > time);
    }
    if ["dist", "generated", "node_modules", "target"].iter().any(|made| path.ends_with(made)) {
        return Ok(false);
    }
    for entry in fs::read_dir(path)? {
        if changed_since(&entry?.path(), time)? {
            return Ok(true);
        }
    }
    Ok(false)
}
