//! `ysgarth audit`

use std::path::PathBuf;

use ysgarth::{Character, Severity, audit};

use crate::{
    context::Context,
    failure::Failure,
    output::Output,
    page::{BAD, BOLD, DIM, GOOD, Text},
    source::Source,
};

/// Check a character against the rules of creation, and say what to change
///
/// The exit status is 1 if a rule is broken. A character that is only unfinished gives 0.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The character file, or - for standard input
    file: PathBuf,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let book = context.rulebook()?;
        let found =
            Source::read(&self.file)?.parse(|text| audit(&book, &Character::from_json(text)?))?;
        let mut output = context.output(&found, |page| {
            for finding in &found.findings {
                let style = if finding.severity == Severity::Violation { BAD } else { BOLD };
                let place = Text::styled(DIM, format!(" {} [{}]", finding.path, finding.code));
                page.line(Text::styled(style, finding.severity).then(place));
                page.line(format!("  {}", finding.message));
            }
            page.gap();
            page.line(match found.violations().count() {
                0 if found.is_finished() => Text::styled(GOOD, "Legal and finished"),
                0 => Text::styled(BOLD, "Legal so far, but unfinished"),
                1 => Text::styled(BAD, "Illegal: 1 violation"),
                count => Text::styled(BAD, format!("Illegal: {count} violations")),
            });
            if !found.is_finished() {
                page.line(Text::styled(
                    DIM,
                    "`ysgarth progress` shows the points left, and what each list offers.",
                ));
            }
        });
        output.status = (!found.is_legal()).into();
        Ok(output)
    }
}
