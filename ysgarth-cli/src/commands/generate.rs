//! `ysgarth generate`

use ysgarth::{Creation, GenerateRequest, Sheet, data::Sex, generate};

use crate::{
    context::Context, failure::Failure, output::Output, page::Page, rolling::seed_or_random,
};

/// Make a legal, fully spent character, and print its file
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The culture, or else any
    #[arg(long, value_name = "KEY")]
    culture: Option<String>,

    /// The profession, or else any. A mage's may be a discipline, such as pyromancer
    #[arg(long, value_name = "KEY")]
    profession: Option<String>,

    /// A race from a pack, or else human
    #[arg(long, value_name = "KEY")]
    race: Option<String>,

    /// The method: standard or quick
    #[arg(long, value_name = "METHOD", default_value = "standard")]
    creation: Creation,

    /// male or female, or else either
    #[arg(long)]
    sex: Option<Sex>,

    /// The character's name
    #[arg(long)]
    name: Option<String>,

    /// Make the same character for the same seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Show the sheet instead of the file. --json still gives the file
    #[arg(long)]
    sheet: bool,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let Self { culture, profession, race, creation, sex, name, seed, sheet } = self;
        let request = GenerateRequest { culture, profession, race, creation, sex, name };
        let book = context.rulebook()?;
        let character = generate(&book, &request, seed_or_random(seed)?)?;
        if context.json || !sheet {
            return Ok(Output::json(&character));
        }
        let mut page = Page::default();
        super::sheet::draw(&mut page, &Sheet::new(&book, &character)?);
        Ok(page.into())
    }
}
