//! Figures from the library, each beside the post's.

use std::fmt::{self, Display};

use ysgarth_core::{Step, narrate};

/// What a line of the ledger says.
pub(crate) enum Line {
    Heading(&'static str),
    Remark(&'static str),
    Figure(Figure),
}

pub(crate) struct Figure {
    pub(crate) label: String,
    pub(crate) library: String,
    pub(crate) post: String,
    /// Why the post is wrong, if it is known to be.
    pub(crate) slip: Option<&'static str>,
    working: String,
}

#[derive(Default)]
pub(crate) struct Ledger {
    lines: Vec<Line>,
    /// The steps noted since the last figure, which become its working.
    pub(crate) why: Vec<Step>,
}

impl Ledger {
    pub(crate) fn heading(&mut self, text: &'static str) {
        self.lines.push(Line::Heading(text));
    }

    pub(crate) fn remark(&mut self, text: &'static str) {
        self.lines.push(Line::Remark(text));
    }

    pub(crate) fn figure(&mut self, label: &str, library: impl Display, post: impl Display) {
        self.record(label, library.to_string(), post.to_string(), None);
    }

    pub(crate) fn slip(
        &mut self,
        label: &str,
        library: impl Display,
        post: u32,
        why: &'static str,
    ) {
        self.record(label, library.to_string(), post.to_string(), Some(why));
    }

    /// Records what a rule returns, with its working.
    pub(crate) fn rule<T: Display>(
        &mut self,
        label: &str,
        rule: impl FnOnce(&mut Vec<Step>) -> T,
        post: u32,
    ) {
        let library = rule(&mut self.why);
        self.figure(label, library, post);
    }

    pub(crate) fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Figure(it) = line { Some(it) } else { None })
    }

    fn record(&mut self, label: &str, library: String, post: String, slip: Option<&'static str>) {
        let working = narrate(&std::mem::take(&mut self.why));
        self.lines.push(Line::Figure(Figure { label: label.into(), library, post, slip, working }));
    }
}

impl Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            match line {
                Line::Heading(text) => writeln!(f, "\n{text:<32}{:>23}{:>23}", "library", "post")?,
                Line::Remark(text) => writeln!(f, "  ({text})")?,
                Line::Figure(figure) => figure.fmt(f)?,
            }
        }
        let differ = self.figures().filter(|figure| figure.library != figure.post).count();
        write!(f, "\n{} figures agree, and {differ} differ.", self.figures().count() - differ)
    }
}

impl Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { label, library, post, slip, working } = self;
        write!(f, "  {label:<30}{library:>23}{post:>23}")?;
        match slip {
            Some(why) => writeln!(f, "  SLIP IN THE POST: {why}")?,
            None if library != post => writeln!(f, "  DIFFERS")?,
            None => writeln!(f)?,
        }
        if working.is_empty() { Ok(()) } else { writeln!(f, "      {working}") }
    }
}
