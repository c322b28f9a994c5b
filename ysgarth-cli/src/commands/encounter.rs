//! `ysgarth encounter`

use std::{
    io::{self, BufRead, ErrorKind, Read, Write},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ysgarth::{
    Encounter, Error, Language, Rulebook, Seeded,
    data::{MAX_FILE_BYTES, decode, from_json},
    encounter::{Command, Event, Log, Order, Role, TurnOrder},
};

use crate::{
    context::Context,
    failure::Failure,
    output::{Output, defused},
    rolling::seed_or_random,
    source::Source,
};

/// Run an encounter over JSON lines, for a tool in any language
///
/// Each line of standard input is one request, and gets one line of standard output: {"ok": ...}
/// or {"error": [...]}. A refusal changes nothing, and the next line is still read.
///
///   {"apply": {"by": ROLE, "revision": N, "order": ORDER}}
///   {"events": ROLE}
///   {"view": ROLE}
///   {"variations": {"by": ROLE, "order": ORDER}}
///   {"advise": {"by": ROLE, "who": ID, "target": ID}}
///   "save"
///   "log"
///
/// ROLE is "gamemaster" or {"player": NAME}.
#[derive(Debug, clap::Args)]
#[command(verbatim_doc_comment)]
pub(crate) struct Args {
    /// Go on from a saved encounter
    #[arg(long, value_name = "FILE", group = "start")]
    load: Option<PathBuf>,

    /// Go on from a log, whose commands can still be undone
    #[arg(long, value_name = "FILE", group = "start")]
    replay: Option<PathBuf>,

    /// Who decides the order of actions in a new encounter: timed or host
    #[arg(long, default_value_t, group = "start")]
    order: TurnOrder,

    /// Roll the dice at random, instead of prompting for them
    #[arg(long, group = "dice")]
    roll: bool,

    /// Roll the dice from this seed
    #[arg(long, value_name = "N", group = "dice")]
    seed: Option<u64>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum Request {
    Apply(Command),
    Events(Role),
    View(Role),
    Variations { by: Role, order: Order },
    Advise { by: Role, who: String, target: String },
    Save,
    Log,
}

struct Table {
    book: Rulebook,
    english: Language,
    encounter: Encounter,
    log: Log,
    dice: Option<Seeded>,
    /// The last accepted command's events.
    events: Vec<Event>,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<Output, Failure> {
        let mut table = self.open(context.rulebook()?)?;
        let (mut input, mut output, mut line) =
            (io::stdin().lock(), io::stdout().lock(), Vec::new());
        while read_line(&mut input, &mut line)
            .map_err(|error| Failure::cannot_read("standard input", &error))?
        {
            if line.trim_ascii().is_empty() {
                continue;
            }
            let reply = match table.answer(&line) {
                Ok(ok) => json!({ "ok": ok }),
                Err(error) => json!({ "error": error }),
            };
            match writeln!(output, "{}", defused(&reply.to_string())).and_then(|()| output.flush())
            {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                written => {
                    written.map_err(|error| Failure::cannot_write("standard output", &error))?
                }
            }
        }
        Ok(Output::lines(""))
    }

    fn open(self, book: Rulebook) -> Result<Table, Failure> {
        let unlogged = |encounter| (Log::new(&encounter), encounter);
        let (log, encounter) = match (&self.load, &self.replay) {
            (Some(file), _) => {
                unlogged(Source::read(file)?.parse(|text| Encounter::from_json(&book, text))?)
            }
            (_, Some(file)) => replay(&book, &Source::read(file)?)?,
            _ => unlogged(Encounter::with_order(&book, self.order)),
        };
        let seed = if self.roll { Some(seed_or_random(None)?) } else { self.seed };
        // A seed that starts again would roll a resumed fight the dice of its opening.
        let dice = seed.map(|seed| Seeded::for_run(seed, encounter.revision().into()));
        Ok(Table { book, english: Language::english(), encounter, log, dice, events: Vec::new() })
    }
}

/// The log in a file, and the encounter that it leads to.
pub(super) fn replay(book: &Rulebook, source: &Source) -> Result<(Log, Encounter), Error> {
    source.parse(|text| {
        let log = Log::from_json(book, text)?;
        log.replay(book).map(|encounter| (log, encounter))
    })
}

/// Keeps one byte past the limit, which is enough for the line to be refused.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    input.take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', line)?;
    if line.len() > MAX_FILE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(!line.is_empty())
}

impl Table {
    fn answer(&mut self, line: &[u8]) -> Result<Value, Error> {
        let Self { book, encounter, log, dice, .. } = self;
        Ok(match from_json(&decode(line)?)? {
            Request::Apply(command) => {
                let applied =
                    log.apply(book, encounter, &command, dice.as_mut().map(|dice| dice as _))?;
                let prompt = encounter.view(book, &command.by).prompt;
                let prompt = worded(&prompt, self.english.prompt(&prompt, book, encounter));
                self.events = applied.events;
                json!({ "events": self.events_for(&command.by), "prompt": prompt })
            }
            Request::Events(role) => self.events_for(&role),
            Request::View(role) => json!(encounter.view(book, &role)),
            Request::Variations { by, order } => json!(encounter.variations(book, &by, &order)),
            Request::Advise { by, who, target } => {
                json!(encounter.advise(book, &by, &who, &target)?)
            }
            Request::Save => json!(encounter),
            Request::Log => json!(log),
        })
    }

    fn events_for(&self, role: &Role) -> Value {
        self.events
            .iter()
            .filter(|it| it.is_for(role))
            .map(|it| worded(it, self.english.event(it, &self.book, &self.encounter)))
            .collect()
    }
}

/// An event or prompt, with its English.
fn worded(message: &impl Serialize, text: String) -> Value {
    let mut value = json!(message);
    value["text"] = text.into();
    value
}
