//! The way in for commands.

use rand::Rng;
use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::{Ask, Dice, Die};
use ysgarth_data::Rulebook;

use super::{
    Command, Encounter, Event, LogEntry, Order, Phase, Prompt, Question, Refusal, Role, Style,
    Tactics, event::Events, script::Source,
};
use crate::{Error, error::At};

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Applied {
    /// What happened, secrets included. Give a player only [`Applied::events_for`] them.
    pub events: Vec<Event>,
    /// What is asked next, as the gamemaster sees it. A player's is in their view.
    pub prompt: Prompt,
    /// The command as a log keeps it, with the faces that the caller's dice showed.
    pub entry: LogEntry,
}

impl Applied {
    /// The events that a role may see.
    pub fn events_for<'a>(&'a self, role: &'a Role) -> impl Iterator<Item = &'a Event> {
        self.events.iter().filter(|event| event.is_for(role))
    }
}

/// What one command carries along while it runs.
pub(crate) struct Run<'a> {
    pub(super) book: &'a Rulebook,
    pub(super) source: Source<'a>,
    /// The faces that the source gave.
    pub(super) faces: Vec<u8>,
    pub(super) events: Events,
    /// How many events the paused action had already told.
    pub(super) told: usize,
    /// The question at which an action paused.
    pub(crate) question: Option<Question>,
    /// Whether to stop the clock as soon as at most one side is left.
    pub(super) until_decided: bool,
    /// Whether anything has happened that could have decided the fight.
    pub(super) harmed: bool,
    /// How many combatants this instant's actions have got past, so that none is looked at twice.
    pub(super) resolved: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(book: &'a Rulebook, source: Source<'a>, events: Events) -> Self {
        Self {
            book,
            source,
            faces: Vec::new(),
            events,
            told: 0,
            question: None,
            until_decided: false,
            harmed: false,
            resolved: 0,
        }
    }

    /// A run for a simulation: it tells nothing, and stops when the fight is decided.
    pub(crate) fn silent(book: &'a Rulebook, source: Source<'a>) -> Self {
        Self { until_decided: true, ..Self::new(book, source, Events(None)) }
    }

    pub(crate) fn face(rng: &mut (impl Rng + ?Sized), die: Die) -> u8 {
        let Ok(face) = rng.roll(Ask::one("", die), &mut (), |face| face);
        face
    }
}

impl Encounter {
    /// Takes a command, and lets time run until somebody must be asked something.
    ///
    /// With `dice`, it rolls for every combatant that does not have its own dice. Without, each
    /// roll is a prompt. To undo, apply commands through a [`Log`](super::Log).
    ///
    /// ```
    /// use ysgarth::encounter::{Encounter, Joining, Order, Role};
    /// use ysgarth::{Ap, Hp, Rulebook, Stats};
    ///
    /// let book = Rulebook::standard();
    /// let mut fight = Encounter::new(&book);
    /// let join = Order::Join(Joining::new("wolf", "wild", Stats::new(Ap(36), Hp(30))).into());
    /// let command = fight.command(Role::Gamemaster, join);
    ///
    /// assert!(fight.apply(&book, &command, None).is_ok());
    /// assert_eq!(fight.apply(&book, &command, None).unwrap_err().code(), "stale");
    /// ```
    ///
    /// # Errors
    /// If the command is repeated, stale, illegal or another player's, or the rulebook is not the
    /// one that the encounter began with. Nothing has changed.
    pub fn apply(
        &mut self,
        book: &Rulebook,
        command: &Command,
        mut dice: Option<&mut dyn Rng>,
    ) -> Result<Applied, Error> {
        self.admit(book, command)?;
        let source = &mut |die| dice.as_mut().map(|rng| Run::face(rng, die));
        let mut run = Run::new(book, source, Events(Some(Vec::new())));
        let order = self.execute(&command.by, &command.order, &mut run)?;
        let entry = LogEntry { by: command.by.clone(), order, faces: run.faces };
        Ok(Applied { events: run.events.finish(), prompt: self.prompt(book), entry })
    }

    /// Applies an order as the gamemaster, at the present revision: the short way for a host that
    /// has no remote players.
    ///
    /// # Errors
    /// As for [`Encounter::apply`].
    pub fn play(
        &mut self,
        book: &Rulebook,
        order: impl Into<Order>,
        dice: Option<&mut dyn Rng>,
    ) -> Result<Applied, Error> {
        self.apply(book, &self.command(Role::Gamemaster, order.into()), dice)
    }

    pub(super) fn admit(&self, book: &Rulebook, command: &Command) -> Result<(), Error> {
        self.check_rulebook(book)?;
        if command.revision != self.revision {
            return Err(Refusal::Stale { sent: command.revision, revision: self.revision })
                .at("revision");
        }
        Ok(())
    }

    /// Carries out an order, and returns it as a log keeps it.
    pub(super) fn execute(
        &mut self,
        by: &Role,
        order: &Order,
        run: &mut Run<'_>,
    ) -> Result<Order, Error> {
        let (book, calm) = (run.book, self.phase == Phase::Calm);
        let question;
        (question, run.told) = self.inquire(book, run.events.0.is_some());
        let needed = match order {
            Order::Stop(id) => self.combatants[self.find(id).at("order")?].role(),
            Order::Join(_)
            | Order::Leave(_)
            | Order::Override { .. }
            | Order::End
            | Order::Rest(_)
            | Order::Undo => Role::Gamemaster,
            _ => self.answerer(&question),
        };
        by.may(needed)?;

        let order = match order {
            Order::Default => Style::default().decide(book, self, &question),
            Order::Join(joining) => Order::Join(joining.with_stats(book).at("order.join")?.into()),
            _ => self.spelt(book, &question, order).at("order")?,
        };
        let done = match &order {
            Order::Join(joining) => self.join((**joining).clone(), run).at("join"),
            Order::Leave(id) => self.leave(id, run),
            Order::Override { who, set } => self.adjust(who, set, run).at("override"),
            Order::End => self.end(run),
            Order::Rest(rest) => self.rest(*rest, run),
            Order::Treat(id) if calm => self.treat_at_leisure(id, run),
            Order::Stop(id) => self.stop(self.find(id)?, run),
            Order::Undo => Err(Refusal::UndoNeedsLog.into()),
            _ => {
                self.answer(&question, &order, run).at("order")?;
                self.revision = self.revision.saturating_add(1);
                return Ok(order);
            }
        };
        done.at("order")?;
        // An idle round waits for the gamemaster's word, unless there is now someone to ask.
        if self.phase != Phase::Idle || self.combatants.iter().any(|it| it.can_take_turn(self)) {
            self.advance(run);
        }
        self.revision = self.revision.saturating_add(1);
        Ok(order)
    }
}

impl Role {
    pub(super) fn may(&self, role: Role) -> Result<(), Error> {
        if self.covers(&role) { Ok(()) } else { Err(Refusal::NotYours { role }).at("by") }
    }
}
