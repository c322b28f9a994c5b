//! What every command is given: the rulebook, and the choice between JSON and a page.

use std::path::{Path, PathBuf};

use serde::Serialize;
use ysgarth::{Pack, Rulebook, Sheet};

use crate::{failure::Failure, output::Output, page::Page, source::Source};

/// The options that every command takes.
#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) json: bool,
    packs: Vec<PathBuf>,
}

impl Context {
    pub(crate) fn new(json: bool, packs: Vec<PathBuf>) -> Self {
        Self { json, packs }
    }

    /// The bundled tables under each `--pack`.
    pub(crate) fn rulebook(&self) -> Result<Rulebook, Failure> {
        stack(&self.pack_sources()?)
    }

    /// The text of each `--pack`.
    pub(crate) fn pack_sources(&self) -> Result<Vec<Source>, Failure> {
        self.packs.iter().map(|path| Source::read(path)).collect()
    }

    /// `value` as JSON under `--json`, and otherwise the page that `draw` fills.
    pub(crate) fn output(&self, value: &impl Serialize, draw: impl FnOnce(&mut Page)) -> Output {
        if self.json {
            return Output::json(value);
        }
        let mut page = Page::default();
        draw(&mut page);
        page.into()
    }
}

/// The rulebook that these pack files make, with each problem placed in its own file.
pub(crate) fn stack(sources: &[Source]) -> Result<Rulebook, Failure> {
    let packs = sources.iter().map(|source| source.parse(Pack::from_json));
    let packs = packs.collect::<Result<Vec<_>, _>>()?;
    #[cfg(feature = "bundled")]
    let book = Rulebook::standard_with(packs);
    #[cfg(not(feature = "bundled"))]
    let book = Rulebook::new(packs);
    book.map_err(|problems| {
        let placed = sources.iter().zip(0..).fold(problems, |problems, (source, position)| {
            problems.in_pack_file(position, &source.name, &source.text)
        });
        placed.into()
    })
}

/// The sheet of a character file.
pub(crate) fn load_sheet<'b>(book: &'b Rulebook, path: &Path) -> Result<Sheet<'b>, Failure> {
    Source::read(path)?.sheet(book)
}
