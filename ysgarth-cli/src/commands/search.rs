//! `ysgarth search`

use ysgarth::{HitKind, SearchRequest, search};

use crate::{
    context::Context,
    failure::Failure,
    output::Output,
    page::{BOLD, DIM, Text, row},
};

/// Find the key of a skill, spell, weapon or anything else from part of its name
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The name, or the start of its words. With none, everything is listed
    query: Vec<String>,

    /// Only these: skill, discipline, spell, weapon, armor, action, race, culture, profession
    #[arg(long = "kind", value_name = "KIND", value_delimiter = ',')]
    kinds: Vec<HitKind>,

    /// The most to show [default: 25 for a query]
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let usual = SearchRequest::new(self.query.join(" "));
        let limit =
            self.limit.unwrap_or(if self.query.is_empty() { u32::MAX } else { usual.limit });
        let hits =
            search(&context.rulebook()?, &SearchRequest { kinds: self.kinds, limit, ..usual });
        Ok(context.output(&serde_json::json!({ "hits": hits }), |page| {
            let rows = hits.iter().map(|hit| {
                row![Text::styled(BOLD, &hit.name), Text::styled(DIM, hit.kind), &hit.key]
            });
            page.table(&["", "", ""], rows);
            if hits.is_empty() {
                page.line("Nothing has that name");
            }
        }))
    }
}
