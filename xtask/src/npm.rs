//! `cargo xtask npm`.

use std::{env, fs, path::PathBuf};

use crate::shell::{Result, command, read, root, run};

const TARGET: &str = "wasm32-unknown-unknown";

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

        let wasm = compile()?;
        let export =
            read(&mut command("cargo run --quiet --package ysgarth-wasm --example export"))?;
        fs::write(out.join("export.json"), export)?;
        run(command("node ysgarth-wasm/npm/build.mjs")
            .arg(wasm)
            .arg(out.join("export.json"))
            .args(self.quick.then_some("--quick")))?;

        let pack = "npm pack --loglevel=warn --workspace ysgarth --pack-destination";
        println!("{}", out.join(read(command(pack).arg(&out))?.trim()).display());
        if self.quick { Ok(()) } else { run(&mut command("node ysgarth-wasm/npm/size.mjs")) }
    }
}

/// Compiles the wasm, with the toolchain in `YSGARTH_WASM_RUST` if that names one.
fn compile() -> Result<PathBuf> {
    let tool = |name: &str| match env::var_os("YSGARTH_WASM_RUST") {
        Some(folder) => PathBuf::from(folder).join(name),
        None => name.into(),
    };
    let library = read(std::process::Command::new(tool("rustc")).args([
        "--print",
        "target-libdir",
        "--target",
        TARGET,
    ]))?;
    if !fs::exists(library.trim())? {
        return Err(format!(
            "this Rust has no wasm target: run `rustup target add {TARGET}`, or set \
             YSGARTH_WASM_RUST to the bin folder of a Rust that has it"
        )
        .into());
    }

    // Panic messages name source files, and the package must not show where it was built.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home =
        cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let remaps = registries.map(|it| format!("--remap-path-prefix={}=", it.path().display()));

    let target_dir = root().join("target");
    run(std::process::Command::new(tool("cargo"))
        .args([
            "build",
            "--package",
            "ysgarth-wasm",
            "--lib",
            "--profile",
            "wasm",
            "--target",
            TARGET,
        ])
        .arg("--target-dir")
        .arg(&target_dir)
        .env("RUSTC", tool("rustc"))
        .env("CARGO_ENCODED_RUSTFLAGS", remaps.collect::<Vec<_>>().join("\x1f"))
        .current_dir(root()))?;
    Ok(target_dir.join(TARGET).join("wasm/ysgarth_wasm.wasm"))
}
