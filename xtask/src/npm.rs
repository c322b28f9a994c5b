//! `cargo xtask npm`.

use std::fs;

use crate::{
    shell::{Result, command, read, root, run},
    wasm,
};

/// Build the npm package, and leave its tarball in target/npm
#[derive(Debug, clap::Args)]
pub(crate) struct Npm {
    /// Skip the slow step that shrinks the wasm, and the check on its size
    #[arg(long)]
    pub(crate) quick: bool,
}

impl Npm {
    pub(crate) fn run(self) -> Result {
        let out = root().join("target/npm");
        fs::create_dir_all(&out)?;
        let changed = |file| fs::metadata(root().join(file)).and_then(|it| it.modified()).ok();
        if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
            run(&mut command("npm ci"))?;
        }

        let mut module = wasm::compile()?;
        if !self.quick {
            let shrunk = out.join("ysgarth.wasm");
            wasm::shrink(&module, &shrunk)?;
            module = shrunk;
        }
        let export =
            read(&mut command("cargo run --quiet --package ysgarth-wasm --example export"))?;
        fs::write(out.join("export.json"), export)?;
        run(command("node ysgarth-wasm/npm/build.mjs").arg(module).arg(out.join("export.json")))?;

        let pack = "npm pack --loglevel=warn --workspace ysgarth --pack-destination";
        println!("{}", out.join(read(command(pack).arg(&out))?.trim()).display());
        if self.quick { Ok(()) } else { run(&mut command("node ysgarth-wasm/npm/size.mjs")) }
    }
}
