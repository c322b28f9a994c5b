//! Builds the wasm of the npm package, and makes it small.

mod layout;
mod likeness;
mod routine;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::shell::{Result, command, read, root, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// The module cannot print a panic, so it need not hold the messages, nor the code that words them.
const RUSTC_FLAGS: &str =
    "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none";

/// The standard library is compiled too: with those flags, and for size rather than speed.
const CARGO_FLAGS: &str = "-Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size";

/// Small functions with small stack frames are often alike, and so cost little after gzip. An engine
/// also compiles less of them for the first call. These keep LLVM from merging or reshaping them.
const LLVM_FLAGS: &str = "-Cllvm-args=--inline-max-stacksize=16 --max-store-memcpy=1 \
    --max-store-memmove=1 --disable-lsr --enable-pre=false --enable-load-pre=false";

/// The passes that are skipped or limited cost more after gzip than they save before. The lowest
/// addresses are the far end of the stack, and so unused.
const WASM_OPT: &str = "node node_modules/binaryen/bin/wasm-opt --low-memory-unused \
    --one-caller-inline-max-function-size=14 --skip-pass=merge-similar-functions \
    --skip-pass=local-cse --skip-pass=optimize-instructions \
    --flatten --rereloop -Oz --gufa -Oz --strip-producers --strip-target-features";

/// Compiles the wasm, with the toolchain in `YSGARTH_WASM_RUST` if that names one.
pub(crate) fn compile() -> Result<PathBuf> {
    let tool = |name: &str| match env::var_os("YSGARTH_WASM_RUST") {
        Some(folder) => PathBuf::from(folder).join(name),
        None => name.into(),
    };
    let sysroot = read(Command::new(tool("rustc")).args(["--print", "sysroot"]))?;
    if !fs::exists(Path::new(sysroot.trim()).join("lib/rustlib/src/rust/library"))? {
        let advice = "this Rust lacks the source of its standard library: run `rustup component add \
            rust-src`, or set YSGARTH_WASM_RUST to the bin folder of a Rust that has it";
        return Err(advice.into());
    }

    // The crate type is given here, since Cargo skips LTO for a crate that is also a Rust library.
    let target_dir = root().join("target");
    run(Command::new(tool("cargo"))
        .args(["rustc", "--package=ysgarth-wasm", "--lib", "--crate-type=cdylib", "--profile=wasm"])
        .args(["--target", TARGET])
        .args(CARGO_FLAGS.split(' '))
        .arg("--target-dir")
        .arg(&target_dir)
        .args(["--", LLVM_FLAGS])
        .env("RUSTC", tool("rustc"))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_ENCODED_RUSTFLAGS", RUSTC_FLAGS.replace(' ', "\x1f"))
        .current_dir(root()))?;
    Ok(target_dir.join(TARGET).join("wasm/ysgarth_wasm.wasm"))
}

/// Optimises a module for size, and lays it out for gzip.
pub(crate) fn shrink(from: &Path, to: &Path) -> Result {
    run(command(WASM_OPT).arg(from).arg("-o").arg(to))?;
    Ok(fs::write(to, layout::for_gzip(&fs::read(to)?)?)?)
}
