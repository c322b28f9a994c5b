//! Why a command stopped. Every failure goes to standard error, and exits with 2.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde_json::{Value, json};
use ysgarth::Error;

use crate::{
    output::Output,
    page::{BAD, Page, Text},
};

/// One or more problems, each in the form that the library's [`Error`] serialises to.
#[derive(Debug)]
pub(crate) struct Failure(Vec<Value>);

const USAGE: &str = "usage";

impl Failure {
    /// A problem of the command line's own, with a stable kebab-case code.
    pub(crate) fn new(code: &str, message: impl Into<String>) -> Self {
        Self(vec![json!({
            "code": code, "message": message.into(), "values": {},
            "path": "", "pack": null, "file": null, "line": null, "suggestion": null,
        })])
    }

    pub(crate) fn cannot_read(file: &str, error: &io::Error) -> Self {
        Self::new("cannot-read", format!("cannot be read: {error}")).in_file(file)
    }

    pub(crate) fn cannot_write(file: &str, error: &io::Error) -> Self {
        Self::new("cannot-write", format!("cannot be written: {error}")).in_file(file)
    }

    /// Names the file that a problem of the command line's own is about.
    pub(crate) fn in_file(mut self, file: &str) -> Self {
        for problem in &mut self.0 {
            problem["message"] = format!("{file}: {}", message(problem)).into();
            problem["file"] = file.into();
        }
        self
    }

    pub(crate) fn print(&self, json: bool) -> ExitCode {
        let output = if json { Output::json(&self.0) } else { self.page().into() };
        // If standard error is gone too, only the status is left to tell.
        let _ = anstream::stderr().lock().write_all(output.text().as_bytes());
        ExitCode::from(2)
    }

    fn page(&self) -> Page {
        let mut page = Page::default();
        for problem in &self.0 {
            if problem["code"] == USAGE {
                message(problem).lines().for_each(|line| page.line(line));
            } else {
                page.line(Text::styled(BAD, "error: ").then(message(problem)));
            }
        }
        page
    }
}

fn message(problem: &Value) -> &str {
    problem["message"].as_str().unwrap_or_default()
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        match json!(error.into()) {
            Value::Array(problems) => Self(problems),
            other => Self(vec![other]),
        }
    }
}

impl FromIterator<Self> for Failure {
    fn from_iter<I: IntoIterator<Item = Self>>(failures: I) -> Self {
        Self(failures.into_iter().flat_map(|failure| failure.0).collect())
    }
}

/// Arguments that do not parse.
pub(crate) fn usage(error: clap::Error) -> Failure {
    Failure::new(USAGE, error.render().to_string().trim_end())
}
