//! The READMEs and the manual as doctests: `cargo test` compiles and runs their Rust.

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
