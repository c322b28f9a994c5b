//! Pages for people: lines, tables and bars. Whatever becomes [`Text`] is made safe to print.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::output::defused;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
const ACCENT: Style = AnsiColor::Cyan.on_default();

/// A cell wider than this pushes its own row along, instead of padding every other row.
const WIDEST_COLUMN: usize = 48;

/// A piece of one line, with its styles. Anything that displays converts to it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Text {
    styled: String,
    width: usize,
}

impl Text {
    pub(crate) fn styled(style: Style, text: impl Display) -> Self {
        let text = defused(&text.to_string());
        let styled =
            if text.is_empty() { String::new() } else { format!("{style}{text}{style:#}") };
        Self { styled, width: text.width() }
    }

    /// This, followed by more.
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        self.styled += &more.styled;
        self.width += more.width;
        self
    }

    /// A bar for a share from 0 to 1. Any share above 0 shows.
    pub(crate) fn bar(share: f64) -> Self {
        const CELLS: f64 = 30.0;
        let eighths = (share.clamp(0.0, 1.0) * CELLS * 8.0).round() as usize;
        let eighths = eighths.max(usize::from(share > 0.0));
        let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        Self::styled(ACCENT, "█".repeat(eighths / 8) + tip)
    }
}

impl<T: Display> From<T> for Text {
    fn from(text: T) -> Self {
        Self::styled(Style::new(), text)
    }
}

/// A table's row, from cells of any types that convert to [`Text`].
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::page::Text::from($cell)),*] };
}
pub(crate) use row;

/// What a command shows without `--json`.
#[derive(Debug, Default)]
pub(crate) struct Page(String);

impl Page {
    pub(crate) fn line(&mut self, text: impl Into<Text>) {
        self.0.extend([text.into().styled.trim_end(), "\n"]);
    }

    /// A blank line, unless the page is empty.
    pub(crate) fn gap(&mut self) {
        if !self.0.is_empty() {
            self.line("");
        }
    }

    pub(crate) fn heading(&mut self, title: impl Display) {
        self.gap();
        self.line(Text::styled(ACCENT.bold(), title));
    }

    /// Rows in columns, indented. A column is its title, with `>` in front to align it right.
    /// With no titles there is no header, and with no rows there is nothing.
    pub(crate) fn table(&mut self, columns: &[&str], rows: impl IntoIterator<Item = Vec<Text>>) {
        let mut rows: Vec<_> = rows.into_iter().collect();
        let titles = columns.iter().map(|title| Text::styled(DIM, title.trim_start_matches('>')));
        let titles: Vec<_> = titles.collect();
        if !rows.is_empty() && titles.iter().any(|title| title.width > 0) {
            rows.insert(0, titles);
        }
        let widest = |at| rows.iter().filter_map(|row| row.get(at)).map(|it: &Text| it.width).max();
        let widths: Vec<_> = (0..columns.len()).map(|at| widest(at).unwrap_or(0)).collect();
        for row in rows {
            let mut line = Text::default();
            for ((cell, title), width) in row.into_iter().zip(columns).zip(&widths) {
                let padding = " ".repeat(WIDEST_COLUMN.min(*width).saturating_sub(cell.width));
                line = if title.starts_with('>') {
                    line.then("  ").then(padding).then(cell)
                } else {
                    line.then("  ").then(cell).then(padding)
                };
            }
            self.line(line);
        }
    }

    pub(crate) fn into_string(self) -> String {
        self.0
    }
}

/// A key in words: `left-arm` is "Left arm".
pub(crate) fn words(key: impl Display) -> String {
    let key = key.to_string().replace('-', " ");
    let mut letters = key.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
