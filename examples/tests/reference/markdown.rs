//! A page as a Markdown parser sees it, with every extension that mdBook and GitHub have.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

#[derive(Debug, Default)]
pub(crate) struct Parsed {
    /// All that a reader sees, with a line for each block or cell.
    pub(crate) text: String,
    /// Each piece of markup in order, without its text.
    pub(crate) structure: Vec<String>,
    pub(crate) links: Vec<String>,
    /// The ids of explicit anchors.
    pub(crate) anchors: Vec<String>,
    /// The ids that headings are given.
    pub(crate) headings: Vec<String>,
    /// The language of each code block.
    pub(crate) fences: Vec<String>,
}

pub(crate) fn parse(markdown: &str) -> Parsed {
    let mut it = Parsed::default();
    for event in Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
        match event {
            Event::Text(text) | Event::Code(text) => it.text += &text,
            Event::InlineHtml(html) if html.starts_with("<a id=\"") => {
                it.anchors.push(html.split('"').nth(1).unwrap().into());
                it.structure.push("anchor".into());
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                it.links.push(dest_url.to_string());
                it.structure.push("link".into());
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                it.fences.push(match kind {
                    CodeBlockKind::Fenced(language) => language.to_string(),
                    CodeBlockKind::Indented => String::new(),
                });
                it.structure.push("code block".into());
            }
            Event::End(TagEnd::Heading(_)) => {
                let title = it.text.rsplit('\n').next().unwrap().to_lowercase().replace(' ', "-");
                it.headings
                    .push(title.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), ""));
            }
            other => {
                if let Event::Start(
                    Tag::Paragraph | Tag::Heading { .. } | Tag::Item | Tag::TableCell,
                ) = other
                {
                    it.text.push('\n');
                }
                it.structure.push(format!("{other:?}"));
            }
        }
    }
    it
}
