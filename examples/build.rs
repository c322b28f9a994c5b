//! Makes each page of the manual a doctest, so that none can be left out.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let mut pages = Vec::new();
    for entry in fs::read_dir("..")? {
        let folder = entry?.file_name().to_string_lossy().into_owned();
        if folder.starts_with("ysgarth") {
            pages.push(format!("{folder}/README.md"));
        }
    }
    for entry in fs::read_dir("../docs")? {
        pages.push(format!("docs/{}", entry?.file_name().to_string_lossy()));
    }
    pages.push("README.md".into());
    pages.retain(|page| {
        page.ends_with(".md")
            && !page.ends_with("SUMMARY.md")
            && Path::new("..").join(page).is_file()
    });
    pages.sort();

    let mut code =
        format!("/// The pages whose Rust is run.\npub const PAGES: &[&str] = &{pages:?};\n");
    for page in &pages {
        let name = page.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../{page}\"))");
        code += &format!("#[cfg(doctest)]\n#[doc = {text}]\nmod {name} {{}}\n");
    }
    println!("cargo::rerun-if-changed=../docs");
    println!("cargo::rerun-if-changed=../README.md");
    println!("cargo::rerun-if-changed=../Cargo.toml");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("pages.rs"), code)?)
}
