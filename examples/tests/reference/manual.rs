//! No page of the manual is left out of the doctests or the book, and its links lead somewhere.

use std::path::Path;

use ysgarth_examples::PAGES;

use crate::{list, markdown::parse, name, read, root};

fn pages_in(folder: &str) -> Vec<String> {
    let names = list(folder).into_iter().map(|path| name(&path).to_owned());
    names.filter(|name| name.ends_with(".md") && name != "SUMMARY.md").collect()
}

#[test]
fn every_rust_block_is_run() {
    for page in pages_in("docs").iter().map(|name| format!("docs/{name}")) {
        assert!(PAGES.contains(&page.as_str()), "{page}");
    }
    for page in PAGES {
        for fence in parse(&read(page)).fences {
            let skipped = ["ignore", "no_run"].iter().any(|word| fence.contains(word));
            assert!(!skipped && fence != "rs", "{page} has a block of `{fence}`");
        }
    }
}

#[test]
fn every_page_is_in_the_book() {
    let listed = parse(&read("docs/SUMMARY.md")).links;
    let reference = pages_in("docs/reference").into_iter().map(|name| format!("reference/{name}"));
    for page in pages_in("docs").into_iter().chain(reference) {
        assert!(listed.contains(&page), "docs/SUMMARY.md lacks {page}");
    }
}

#[test]
fn every_link_resolves() {
    for page in PAGES {
        for link in parse(&read(page)).links.iter().filter(|link| !link.contains("://")) {
            let (file, id) = link.split_once('#').unwrap_or((link, ""));
            let file =
                if file.is_empty() { page.into() } else { Path::new(page).with_file_name(file) };
            assert!(root().join(&file).exists(), "{link} in {page}");
            if !id.is_empty() {
                let target = parse(&read(file));
                let mut ids = target.anchors.iter().chain(&target.headings);
                assert!(ids.any(|it| it == id), "{link} in {page}");
            }
        }
    }
}
