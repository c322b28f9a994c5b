//! A whole fight as plain state: it takes a command, and returns events and the next prompt.
//!
//! ```
//! use ysgarth::encounter::{Encounter, Joining, Order};
//! use ysgarth::{Language, Rulebook, Seeded, Stats, data::from_json};
//!
//! let (book, english) = (Rulebook::standard(), Language::english());
//! let bandit: Stats = from_json(r#"{ "ap": 30, "hp": 50,
//!     "weapons": { "mace": { "ap": 10, "damage": 5, "attack": 60, "parry": 40 } } }"#)?;
//!
//! let (mut fight, mut dice) = (Encounter::new(&book), Seeded::new(1));
//! for id in ["red", "blue"] {
//!     fight.play(&book, Joining::new(id, id, bandit.clone()), None)?;
//! }
//! while fight.standing_sides(&book).len() > 1 {
//!     for event in fight.play(&book, Order::Default, Some(&mut dice))?.events {
//!         println!("{}", english.event(&event, &book, &fight));
//!     }
//!     // It can be saved at any point, and go on in another process.
//!     fight = Encounter::from_json(&book, &fight.to_json())?;
//! }
//! # Ok::<(), ysgarth::Error>(())
//! ```

mod answer;
mod apply;
mod clock;
mod combatant;
mod condition;
mod event;
mod gamemaster;
mod landing;
mod load;
mod log;
mod order;
mod price;
mod prompt;
mod refusal;
mod resolve;
mod script;
mod spell;
mod spelling;
mod tactics;
mod view;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Key, Rulings, keyed};
use ysgarth_data::Rulebook;

pub use apply::Applied;
pub(crate) use apply::Run;
pub use combatant::{Activity, Combatant, Deed, Doing, Stance, Task, Work};
pub use condition::{Condition, Lasting, Rest};
pub use event::{Event, Happening};
pub use log::{Log, LogEntry};
pub use order::{
    Adjustment, Command, Defense, Incantation, Joining, Order, Performance, Role, Strike,
};
pub use prompt::{Choice, Prompt, Question};
pub use refusal::Refusal;
pub use tactics::{Style, Tactics};
pub use view::{Seen, View};

use clock::Instant;
use landing::Landing;
use script::Answers;

/// A saved Ysgarth encounter: a fight that can pause at any choice or die.
///
/// It holds everyone's secrets, so keep it with the gamemaster and send players a [`View`]. It
/// holds no seed and no history: a [`Log`] is kept apart.
///
/// Every part of it that can shrink is in a list, so a host that merges objects when it saves, and
/// replaces lists whole, never brings back a combatant who left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    /// The version of the format.
    #[schemars(range(min = Encounter::FORMAT.oldest, max = Encounter::FORMAT.newest))]
    version: u32,
    /// The packs that it was begun with.
    packs: Vec<String>,
    /// The rulings that it was begun with.
    rulings: Rulings,
    /// Who decides the order of actions.
    order: TurnOrder,
    /// How many commands it has accepted.
    revision: u32,
    /// The round, from 1. It is 0 before the fight starts.
    round: u32,
    /// How much of the round has passed.
    now: Instant,
    /// What it is waiting for.
    phase: Phase,
    /// Who must declare an action, in the phase `act`.
    #[serde(default)]
    acting: Option<Key>,
    /// The answers so far to the action that is being resolved.
    answers: Answers,
    /// The results of actions that finished at this instant, held until all have been resolved.
    landing: Vec<Landing>,
    /// Everyone in the fight, in the order of their ids.
    #[schemars(length(max = Encounter::MAX_COMBATANTS))]
    combatants: Vec<Combatant>,
}

keyed! {
    /// Who decides the order of actions (ruling `order`).
    #[derive(Default)]
    pub enum TurnOrder {
        /// The rules: an action finishes cost / AP of a round after it starts.
        #[default]
        Timed = "timed",
        /// The gamemaster, or the host's own tracker, says who acts next.
        Host = "host",
    }
}

keyed! {
    /// What an encounter is waiting for.
    pub enum Phase {
        /// No fight is running. Combatants can be treated, and rest.
        Calm = "calm",
        /// The host must say who acts next.
        Turn = "turn",
        /// A combatant must declare an action.
        Act = "act",
        /// An action needs a defense, a die or a placement.
        Resolve = "resolve",
        /// A whole round passed with nothing to ask, so the gamemaster must let the next begin.
        Idle = "idle",
    }
}

impl Encounter {
    /// The most combatants in one encounter.
    pub const MAX_COMBATANTS: usize = 1000;

    /// An empty encounter, in which the rules decide who acts when.
    pub fn new(book: &Rulebook) -> Self {
        Self::with_order(book, TurnOrder::Timed)
    }

    /// An empty encounter with a choice of order.
    pub fn with_order(book: &Rulebook, order: TurnOrder) -> Self {
        Self {
            version: Self::FORMAT.newest,
            packs: load::editions(book).collect(),
            rulings: *book.rulings(),
            order,
            revision: 0,
            round: 0,
            now: Instant::START,
            phase: Phase::Calm,
            acting: None,
            answers: Answers::default(),
            landing: Vec::new(),
            combatants: Vec::new(),
        }
    }

    /// How many commands it has accepted. The next must carry this number.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The round, from 1, or 0 before the fight starts.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// What it is waiting for. [`Encounter::prompt`] has the details.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Everyone in it, in the order of their ids.
    pub fn combatants(&self) -> &[Combatant] {
        &self.combatants
    }

    /// The combatant with this id.
    pub fn combatant(&self, id: &str) -> Option<&Combatant> {
        self.position(id).map(|at| &self.combatants[at])
    }

    /// A command for the present revision. A remote player should send the revision that their
    /// own view shows, so that a late answer is refused.
    pub fn command(&self, by: Role, order: Order) -> Command {
        Command { by, revision: self.revision, order }
    }

    /// The sides with someone who can attack, now or on waking (ruling `fight-ends`).
    pub fn standing_sides(&self, book: &Rulebook) -> Vec<&Key> {
        let mut sides = Vec::new();
        for it in &self.combatants {
            if !sides.contains(&&it.side) && it.can_attack(book) {
                sides.push(&it.side);
            }
        }
        sides
    }

    fn name_of(&self, id: &str) -> Option<String> {
        self.combatant(id).map(|it| it.name().into())
    }

    fn search(&self, id: &str) -> Result<usize, usize> {
        self.combatants.binary_search_by(|it| it.id.as_str().cmp(id))
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.search(id).ok()
    }

    fn find(&self, id: &Key) -> Result<usize, Refusal> {
        self.position(id).ok_or_else(|| Refusal::NoSuchCombatant { id: id.clone() })
    }
}
