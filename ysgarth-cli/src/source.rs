//! The one way in for files.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use ysgarth::{
    Character, Error, Rulebook, Sheet,
    data::{MAX_FILE_BYTES, decode},
};

use crate::failure::Failure;

/// A file's text, kept so that a problem can be given its line.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    /// Reads a file, or standard input for `-`.
    pub(crate) fn read(path: &Path) -> Result<Self, Failure> {
        let (name, bytes) = if path == Path::new("-") {
            ("standard input".to_owned(), standard_input().and_then(bounded))
        } else {
            (path.display().to_string(), File::open(path).and_then(bounded))
        };
        let bytes = bytes.map_err(|error| Failure::cannot_read(&name, &error))?;
        let text = decode(&bytes).map_err(|problems| problems.in_file(&name, ""))?.into_owned();
        Ok(Self { name, text })
    }

    /// Runs `read` on the text, and places its problems in this file.
    pub(crate) fn parse<T, E: Into<Error>>(
        &self,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Error> {
        read(&self.text).map_err(|error| error.into().in_file(&self.name, &self.text))
    }

    /// The sheet of the character in this file.
    pub(crate) fn sheet<'b>(&self, book: &'b Rulebook) -> Result<Sheet<'b>, Failure> {
        Ok(self.parse(|text| Sheet::new(book, &Character::from_json(text)?))?)
    }
}

fn standard_input() -> io::Result<io::Stdin> {
    static TAKEN: AtomicBool = AtomicBool::new(false);
    if TAKEN.swap(true, Ordering::Relaxed) {
        return Err(io::Error::other("only one file can be '-'"));
    }
    Ok(io::stdin())
}

/// One byte past the limit is enough for `decode` to refuse an endless file.
fn bounded(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}
