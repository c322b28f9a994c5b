//! What `rulebook()` opens.

use std::cell::OnceCell;

use ysgarth::{Error, Language, Pack, Rulebook};

use crate::{Arguments, Failure};

/// A rulebook, and the language to speak of it in. It never changes.
#[derive(Debug)]
pub struct Shelf {
    pub(crate) book: Rulebook,
    language: OnceCell<Language>,
}

impl Shelf {
    /// Opens the bundled tables with each argument named `pack` on top, and the one named
    /// `language` over English.
    ///
    /// # Errors
    /// If a pack or the language cannot be used.
    #[inline(never)]
    pub fn open(arguments: &Arguments<'_>) -> Result<Self, Box<Failure>> {
        let mut packs = Vec::new();
        for (text, at) in arguments.all("pack").zip(0..) {
            let failure = |error| Failure::reading("packs", text, Some(at), Error::from(error));
            packs.push(Pack::from_json(text).map_err(failure)?);
        }
        let failure = |error| Failure { argument: Some("packs"), problems: Error::from(error) };
        let book = Rulebook::standard_with(packs).map_err(failure)?;

        let language = match arguments.all("language").next() {
            Some(text) => Language::from_json(text)
                .map_err(|error| Failure::reading("language", text, None, error))?
                .into(),
            None => OnceCell::new(),
        };
        Ok(Self { book, language })
    }

    pub(crate) fn language(&self) -> &Language {
        self.language.get_or_init(Language::english)
    }
}
