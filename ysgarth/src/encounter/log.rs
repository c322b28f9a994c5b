//! The history of an encounter, for replay and undo.

use rand::Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_data::{Bulk, Format, Rulebook};

use super::{Applied, Command, Encounter, Happening, Order, Refusal, Role, Run, event::Events};
use crate::{Error, error::At};

/// The log of an Ysgarth encounter: its starting state and every command since.
///
/// It holds faces, not seeds, so it replays to the same state anywhere. It also holds everyone's
/// secrets, so keep it with the gamemaster.
///
/// ```
/// use ysgarth::encounter::{Encounter, Joining, Log, Order, Role};
/// use ysgarth::{Ap, Hp, Rulebook, Stats};
///
/// let book = Rulebook::standard();
/// let mut fight = Encounter::new(&book);
/// let mut log = Log::new(&fight);
///
/// let join = Order::Join(Joining::new("wolf", "wild", Stats::new(Ap(36), Hp(30))).into());
/// for order in [join, Order::Leave("wolf".into()), Order::Undo] {
///     let command = fight.command(Role::Gamemaster, order);
///     log.apply(&book, &mut fight, &command, None)?;
/// }
/// assert_eq!((fight.combatants().len(), fight.revision()), (1, 3));
/// assert_eq!(log.replay(&book)?, fight);
/// # Ok::<(), ysgarth::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Log {
    /// The version of the format.
    #[schemars(range(min = Log::FORMAT.oldest, max = Log::FORMAT.newest))]
    version: u32,
    /// The encounter before the first entry.
    start: Encounter,
    /// The commands that were accepted, in order.
    entries: Vec<LogEntry>,
    #[serde(skip)]
    written: Written,
}

/// The bulk of the log as JSON, once that has been worked out. It is no part of the log's value.
#[derive(Clone, Copy, Debug, Default)]
struct Written(Option<Bulk>);

impl PartialEq for Written {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Written {}

/// A command that was accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LogEntry {
    /// Its sender.
    pub by: Role,
    /// Its order, with a default spelt out and a character made into a stat block.
    pub order: Order,
    /// The faces that the caller's dice showed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<u8>,
}

impl Log {
    /// The log format and its versions.
    pub const FORMAT: Format = Format { name: "log", oldest: 1, newest: 1 };

    /// An empty log that starts from an encounter as it is now.
    pub fn new(start: &Encounter) -> Self {
        let (start, written) = (start.clone(), Written::default());
        Self { version: Self::FORMAT.newest, start, entries: Vec::new(), written }
    }

    /// Reads a log. Its entries are checked when it is replayed.
    ///
    /// # Errors
    /// As for [`Encounter::from_json`].
    pub fn from_json(book: &Rulebook, text: &str) -> Result<Self, Error> {
        let log: Self = Self::FORMAT.read(text)?;
        log.start.check(book).at("start").map(|()| log)
    }

    /// Writes the log.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a log has only text for keys")
    }

    /// The commands that were accepted, undone ones and undos included.
    pub fn entries(&self) -> &[LogEntry] {
        &self.entries
    }

    /// Applies a command as [`Encounter::apply`] does, and records it. This one can also undo:
    /// everything goes back but the revision, so that late commands stay stale.
    ///
    /// # Errors
    /// As for [`Encounter::apply`], or if the log is not this encounter's, or would grow too large
    /// to be read again. Nothing has changed.
    pub fn apply(
        &mut self,
        book: &Rulebook,
        encounter: &mut Encounter,
        command: &Command,
        dice: Option<&mut dyn Rng>,
    ) -> Result<Applied, Error> {
        if self.revision() != encounter.revision {
            return Err(Refusal::LogMismatch.into());
        }
        let mut next = encounter.clone();
        let applied = match command.order {
            Order::Undo => self.undo(book, &mut next, command)?,
            _ => next.apply(book, command, dice)?,
        };
        let written = self.written.0.unwrap_or_else(|| Bulk::of(self.to_json().as_bytes()));
        let written =
            written.and(Bulk::of(&serde_json::to_vec(&applied.entry).unwrap_or_default()));
        written.check().map_err(|_| Refusal::LogFull)?;
        (*encounter, self.written) = (next, Written(Some(written)));
        self.entries.push(applied.entry.clone());
        Ok(applied)
    }

    /// The encounter that the log leads to.
    ///
    /// # Errors
    /// If an entry is refused, or the rulebook is not the one that the encounter began with.
    pub fn replay(&self, book: &Rulebook) -> Result<Encounter, Error> {
        self.start.check_rulebook(book)?;
        self.play(book, self.start.clone(), &self.standing()?)
    }

    fn undo(
        &self,
        book: &Rulebook,
        encounter: &mut Encounter,
        command: &Command,
    ) -> Result<Applied, Error> {
        encounter.admit(book, command)?;
        command.by.may(Role::Gamemaster)?;
        let standing = self.standing()?;
        let (last, earlier) = standing.split_last().ok_or(Refusal::NothingToUndo).at("order")?;
        let before = self.play(book, self.start.clone(), earlier)?;
        if self.play(book, before.clone(), &[*last])? != *encounter {
            return Err(Refusal::LogMismatch.into());
        }
        *encounter = Encounter { revision: encounter.revision.saturating_add(1), ..before };

        let mut events = Events(Some(Vec::new()));
        events.public(|| Happening::Undone {});
        let entry = LogEntry { by: command.by.clone(), order: Order::Undo, faces: Vec::new() };
        Ok(Applied { events: events.finish(), prompt: encounter.prompt(book), entry })
    }

    fn revision(&self) -> u32 {
        self.start.revision.saturating_add(self.entries.len() as u32)
    }

    /// The positions of the entries that have not been undone.
    fn standing(&self) -> Result<Vec<usize>, Error> {
        let mut standing = Vec::new();
        for (at, entry) in self.entries.iter().enumerate() {
            if entry.order != Order::Undo {
                standing.push(at);
            } else if standing.pop().is_none() {
                return Err(Refusal::NothingToUndo).at(&format!("entries[{at}]"));
            }
        }
        Ok(standing)
    }

    fn play(
        &self,
        book: &Rulebook,
        mut encounter: Encounter,
        positions: &[usize],
    ) -> Result<Encounter, Error> {
        for &at in positions {
            let LogEntry { by, order, faces } = &self.entries[at];
            let mut tape = faces.iter().copied();
            let source = &mut |die: ysgarth_core::Die| {
                tape.next().filter(|face| (1..=die.sides()).contains(face))
            };
            let mut run = Run::new(book, source, Events(None));
            let played = encounter.execute(by, order, &mut run);
            let played = played.and_then(|_| {
                if run.faces == *faces { Ok(()) } else { Err(Refusal::LogMismatch).at("faces") }
            });
            played.map_err(|error| error.at(&format!("entries[{at}]")))?;
        }
        Ok(Encounter { revision: self.revision(), ..encounter })
    }
}
