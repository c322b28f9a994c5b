//! Writing Markdown in which text stays text.

use std::fmt::Display;

use super::Page;

/// Inline Markdown. Anything that can be displayed converts to it as escaped text, and markup
/// comes only from this module and from literals in [`md!`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Md(String);

/// Formats Markdown, escaping each argument that is not an [`Md`] already.
macro_rules! md {
    ($markup:literal $(, $text:expr)* $(,)?) => {
        // `concat!` forbids `{name}`, which would skip the escaping.
        Md::raw(format!(concat!($markup) $(, Md::from($text).as_str())*))
    };
}

pub(super) use md;

/// Whether a character would steer a terminal, or reorder the text around it.
fn is_hidden(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl<T: Display> From<T> for Md {
    fn from(text: T) -> Self {
        let text = text.to_string();
        let mut safe = String::with_capacity(text.len());
        // At the start of a line, "-", "=" or "12." would open a block.
        let mut opening = true;
        for word in text.split_whitespace() {
            if !safe.is_empty() {
                safe.push(' ');
            }
            for (at, c) in word.char_indices() {
                let links = c == '/' && word[..at].ends_with(':') || word[..at].ends_with("www");
                let special = "\\`*_{}[]<>#|&~$^@!".contains(c);
                let opens = opening && (at == 0 || at + 1 == word.len()) && c != '(';
                if special || c.is_ascii_punctuation() && (links || opens) {
                    safe.push('\\');
                }
                safe.push(if is_hidden(c) { char::REPLACEMENT_CHARACTER } else { c });
                opening &= c.is_ascii_digit();
            }
            opening = false;
        }
        Self(safe)
    }
}

impl Md {
    /// For [`md!`] alone.
    pub(super) fn raw(markup: String) -> Self {
        Self(markup)
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn or_blank(text: Option<impl Into<Self>>) -> Self {
        text.map(Into::into).unwrap_or_default()
    }

    /// A code span or, since nothing can be escaped in one, plain text if that is not safe.
    pub(super) fn code(text: impl Display) -> Self {
        let text = text.to_string();
        let breaks_out = text.contains(|c| "`|#".contains(c) || is_hidden(c));
        if breaks_out || text.is_empty() { text.into() } else { Self(format!("`{text}`")) }
    }

    /// The library's own sentences, in which backticks mark code. Rustdoc's links lose their
    /// brackets, and the code after "ruling" gains a link.
    pub(super) fn prose(text: &str) -> Self {
        let text = text.replace("[`", "`").replace("`]", "`");
        let (mut markup, mut before) = (String::new(), "");
        for (at, piece) in text.split('`').enumerate() {
            if at % 2 == 0 {
                let is_path =
                    at > 0 && (piece.starts_with("(crate::") || piece.starts_with("(super::"));
                before = piece.split_once(')').filter(|_| is_path).map_or(piece, |(_, rest)| rest);
                // The guards keep the spaces at either end, and the piece from opening a block.
                let guarded = Self::from(["x", before, "x"].concat()).0;
                markup += &guarded[1..guarded.len() - 1];
            } else if before.ends_with("ruling ") {
                markup += &Anchor::RULING.link(Self::code(piece), piece).0;
            } else {
                markup += &Self::code(piece).0;
            }
        }
        Self(markup)
    }

    pub(super) fn link(text: impl Into<Self>, page: &'static str) -> Self {
        Self(format!("[{}]({page})", text.into().0))
    }

    /// The parts that are not blank, with markup between them.
    pub(super) fn join(joint: &'static str, parts: impl IntoIterator<Item: Into<Self>>) -> Self {
        let parts = parts.into_iter().map(|part| part.into().0).filter(|part| !part.is_empty());
        Self(parts.collect::<Vec<_>>().join(joint))
    }

    /// "Label a, b, c." or, with no items, nothing.
    pub(super) fn listing(label: &str, items: impl IntoIterator<Item: Into<Self>>) -> Self {
        let items = Self::join(", ", items);
        if items.0.is_empty() { items } else { md!("{} {}.", label, items) }
    }
}

/// A kind of place that can be linked to: its page, and the start of its ids.
#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor(pub(super) &'static str, pub(super) &'static str);

impl Anchor {
    pub(super) const SKILL: Self = Self("skills.md", "skill");
    pub(super) const TAG: Self = Self("skills.md", "category");
    pub(super) const CULTURE: Self = Self("cultures.md", "culture");
    pub(super) const PROFESSION: Self = Self("professions.md", "profession");
    pub(super) const WEAPON: Self = Self("weapons.md", "weapon");
    pub(super) const DISCIPLINE: Self = Self("spells.md", "discipline");
    pub(super) const SPELL: Self = Self("spells.md", "spell");
    pub(super) const FORMULA: Self = Self("formulas.md", "formula");
    pub(super) const EXAMPLE: Self = Self("examples.md", "example");
    pub(super) const RULING: Self = Self("rulings.md", "ruling");

    /// Different keys give different ids. The dot keeps them apart from those of headings.
    fn id(self, key: &str) -> String {
        let mut id = [self.1, "."].concat();
        for c in key.chars() {
            match c {
                'a'..='z' | 'A'..='Z' | '0'..='9' | '-' => id.push(c),
                '/' => id.push('.'),
                _ => id += &format!("_{:x}_", u32::from(c)),
            }
        }
        id
    }

    /// Marks some text as the place of a key.
    pub(super) fn mark(self, text: impl Into<Md>, key: &str) -> Md {
        Md(format!("<a id=\"{}\"></a>{}", self.id(key), text.into().0))
    }

    pub(super) fn link(self, text: impl Into<Md>, key: &str) -> Md {
        Md(format!("[{}]({}#{})", text.into().0, self.0, self.id(key)))
    }
}

/// A page being written.
#[derive(Debug)]
pub(super) struct Doc(String);

impl Doc {
    pub(super) fn new(title: &str) -> Self {
        Self(format!("<!-- {} -->\n\n# {}\n", Page::MARK, Md::from(title).0))
    }

    pub(super) fn finish(self) -> String {
        self.0
    }

    pub(super) fn paragraph(&mut self, text: Md) {
        if !text.0.is_empty() {
            self.0.extend(["\n", &text.0, "\n"]);
        }
    }

    pub(super) fn prose(&mut self, text: &str) {
        self.paragraph(Md::prose(text));
    }

    pub(super) fn heading(&mut self, title: impl Into<Md>) {
        self.paragraph(md!("## {}", title.into()));
    }

    /// A heading that can be linked to.
    pub(super) fn section(&mut self, anchor: Anchor, title: impl Into<Md>, key: &str) {
        self.paragraph(anchor.mark("", key));
        self.heading(title);
    }

    pub(super) fn list(&mut self, items: impl IntoIterator<Item = Md>) {
        self.outline(items.into_iter().map(|item| (0, item)));
    }

    /// A list whose items each have a depth, from 0.
    pub(super) fn outline(&mut self, items: impl IntoIterator<Item = (usize, Md)>) {
        let line =
            |(depth, item): (usize, Md)| Md(["  ".repeat(depth), "- ".into(), item.0].concat());
        self.paragraph(Md::join("\n", items.into_iter().map(line)));
    }

    /// A table, without the columns that are blank throughout. With no rows, it says so.
    pub(super) fn table(
        &mut self,
        columns: impl IntoIterator<Item: Into<Md>>,
        rows: impl IntoIterator<Item: IntoIterator<Item = Md>>,
    ) {
        let rows: Vec<Vec<Md>> = rows.into_iter().map(Vec::from_iter).collect();
        self.grid(columns.into_iter().map(Into::into).collect(), &rows);
    }

    fn grid(&mut self, columns: Vec<Md>, rows: &[Vec<Md>]) {
        if rows.is_empty() {
            return self.prose("There are none.");
        }
        let is_used = |at: &usize| rows.iter().any(|row| !row[*at].0.is_empty());
        let used: Vec<usize> = (0..columns.len()).filter(is_used).collect();
        let rule = vec![md!(":--"); columns.len()];
        self.0.push('\n');
        for row in [&columns, &rule].into_iter().chain(rows) {
            used.iter().for_each(|at| self.0.extend(["| ", &row[*at].0, " "]));
            self.0 += "|\n";
        }
    }
}
