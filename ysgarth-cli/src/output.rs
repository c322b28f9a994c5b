//! The one way out for text. A command returns all of its output, so a failure prints none.

use std::{
    io::{ErrorKind, Write},
    process::ExitCode,
};

use serde::Serialize;

use crate::{failure::Failure, page::Page};

/// What a command prints, and the status that it exits with.
#[derive(Debug)]
pub(crate) struct Output {
    text: String,
    /// 0, or 1 when the audit found a violation.
    pub(crate) status: u8,
}

impl Output {
    pub(crate) fn json(value: &impl Serialize) -> Self {
        let json = serde_json::to_string_pretty(value).expect("our types have only text for keys");
        Self::lines(&json)
    }

    /// Text with no styles, such as a file's contents. Its line breaks are kept.
    pub(crate) fn lines(text: &str) -> Self {
        Self { text: text.lines().map(|line| defused(line) + "\n").collect(), status: 0 }
    }

    pub(crate) fn help(help: &clap::builder::StyledStr) -> Self {
        Self { text: help.ansi().to_string(), status: 0 }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Styles are dropped unless standard output is a terminal.
    pub(crate) fn print(self) -> Result<ExitCode, Failure> {
        let mut stdout = anstream::stdout().lock();
        match stdout.write_all(self.text.as_bytes()).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::cannot_write("standard output", &error))
            }
            _ => Ok(ExitCode::from(self.status)),
        }
    }
}

impl From<Page> for Output {
    fn from(page: Page) -> Self {
        Self { text: page.into_string(), status: 0 }
    }
}

/// Spells out each character that could steer a terminal or reorder its text. The spelling is
/// JSON's, so JSON still reads back the same.
pub(crate) fn defused(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        if c.is_control() || reorders {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}
