//! Who acts when (rulings `order`, `carry-over`).
//!
//! Each combatant cuts the round into as many ticks as it has AP, so a 10-AP blow by a fighter
//! with 30 lands a third of a round after it starts.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Change, LimbUse};
use ysgarth_core::{Ap, Key};
use ysgarth_data::Rulebook;

use super::{
    Activity, Combatant, Deed, Encounter, Happening, Phase, Run, Stance, TurnOrder,
    event::Events,
    script::{Answers, Script},
};

/// A point in the round, as a fraction of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Instant {
    /// The numerator.
    pub(super) tick: u32,
    /// The denominator.
    pub(super) of: u32,
}

impl Instant {
    pub(super) const START: Self = Self { tick: 0, of: 1 };

    fn compare(self, other: Self) -> Ordering {
        (u64::from(self.tick) * u64::from(other.of))
            .cmp(&(u64::from(other.tick) * u64::from(self.of)))
    }

    /// The first tick, at this many AP a round, that is not in the past.
    pub(super) fn tick_at(self, rate: Ap) -> Ap {
        let tick = (u64::from(self.tick) * u64::from(rate.0)).div_ceil(self.of.max(1).into());
        Ap(tick.min(rate.0.into()) as u32)
    }
}

impl Combatant {
    /// When its declared action finishes, if that is in this round.
    pub(super) fn finish(&self) -> Option<Instant> {
        let paid = self.activity.doing.as_ref()?.owed.is_zero();
        let of = self.stats.ap.0.max(1);
        paid.then_some(Instant { tick: self.activity.tick.0.min(of), of })
    }

    /// The AP that it can still put into actions this round: what it has, and has time for.
    pub(crate) fn ap_at_hand(&self, encounter: &Encounter) -> Ap {
        match encounter.order {
            TurnOrder::Host => self.activity.ap,
            TurnOrder::Timed => self.activity.ap.min(self.stats.ap - self.free_at(encounter.now)),
        }
    }

    pub(super) fn free_at(&self, now: Instant) -> Ap {
        self.activity.tick.max(now.tick_at(self.stats.ap))
    }

    pub(super) fn can_declare(&self, encounter: &Encounter) -> bool {
        self.activity.doing.is_none()
            && self.activity.stance != Stance::Done
            && self.is_conscious()
            && !self.ap_at_hand(encounter).is_zero()
    }

    /// Whether the host may give it the turn.
    pub(super) fn can_take_turn(&self, encounter: &Encounter) -> bool {
        self.finish().is_some() || self.can_declare(encounter)
    }

    pub(super) fn is_due(&self) -> bool {
        self.activity.doing.as_ref().is_some_and(|doing| doing.due)
    }

    pub(super) fn make_due(&mut self) {
        self.activity.doing.iter_mut().for_each(|doing| doing.due = true);
    }

    pub(super) fn note_change(&mut self, change: Option<Change>, events: &mut Events) {
        let Some(change) = change else { return };
        let who = self.id.clone();
        events.public(|| match change {
            Change::Died => Happening::Died { who },
            Change::Fainted => Happening::Fainted { who },
            Change::Woke => Happening::Woke { who },
        });
        self.interrupt(events);
    }

    fn end_round(&mut self, events: &mut Events) {
        let mut ended = Vec::new();
        let change = self.condition.pass_rounds(1, |spell| ended.push(spell.clone()));
        for spell in ended {
            events.secret(self, || Happening::EffectEnded { who: self.id.clone(), spell });
        }
        self.note_change(change, events);
    }

    /// Unspent AP is lost. Continuous actions are paid first, and then what was carried over
    /// (ruling `continuous-actions`).
    fn begin_round(&mut self, book: &Rulebook, events: &mut Events) {
        let Activity { doing, task, ongoing, .. } = std::mem::take(&mut self.activity);
        let (ap, spell_ap) = (self.stats.ap, self.stats.magic.spell_ap);
        self.activity = Activity { ap, spell_ap, doing, task, ..Activity::default() };
        for it in ongoing {
            // A hurt limb needs a roll for each round, so its action must be begun again.
            let steady = |limb| self.limb(limb, book.rulings(), &mut ()) == LimbUse::Free;
            let action =
                book.actions().get(&it.action).filter(|action| action.limb.is_none_or(steady));
            match action.map(|action| it.effort.cost(Ap(action.ap), &mut ())) {
                Some(cost) if cost <= self.activity.ap => {
                    self.spend(cost, events);
                    self.activity.ongoing.push(it);
                }
                _ => {
                    events.public(|| Happening::Stopped { who: self.id.clone(), action: it.action })
                }
            }
        }
        if let Some(doing) = &mut self.activity.doing {
            let paid = doing.owed.min(self.activity.ap);
            (doing.owed, self.activity.tick) = (doing.owed - paid, paid);
            self.spend(paid, events);
        }
    }
}

impl Encounter {
    /// Lets time run until somebody must be asked something.
    pub(super) fn advance(&mut self, run: &mut Run<'_>) {
        let mut rounds_begun = 0;
        while self.phase != Phase::Calm {
            if !self.finish_instant(run) {
                (self.phase, self.acting) = (Phase::Resolve, None);
                return;
            }
            if run.until_decided
                && std::mem::take(&mut run.harmed)
                && self.standing_sides(run.book).len() < 2
            {
                self.phase = Phase::Calm;
                return;
            }
            if self.ask_next() {
                return;
            }
            if self.skip_to_next_finish() {
                continue;
            }
            // With everyone down or busy, rounds would otherwise run on without end.
            if rounds_begun == 1 {
                self.phase = Phase::Idle;
                return;
            }
            rounds_begun += 1;
            self.next_round(run);
        }
    }

    pub(super) fn next_round(&mut self, run: &mut Run<'_>) {
        if self.phase != Phase::Calm {
            self.combatants.iter_mut().for_each(|it| it.end_round(&mut run.events));
        }
        (self.round, self.now, self.phase) =
            (self.round.saturating_add(1), Instant::START, Phase::Turn);
        run.events.public(|| Happening::RoundBegan { round: self.round });
        self.combatants.iter_mut().for_each(|it| it.begin_round(run.book, &mut run.events));
        run.harmed = true;
    }

    /// Resolves every action that is due, and lands them together. Returns false if one pauses.
    fn finish_instant(&mut self, run: &mut Run<'_>) -> bool {
        let mut finished = !self.landing.is_empty();
        while let Some(ahead) = self.combatants[run.resolved..].iter().position(Combatant::is_due) {
            run.resolved += ahead;
            if !self.finish_action(run.resolved, run) {
                return false;
            }
            finished = true;
        }
        run.resolved = 0;
        if finished {
            run.harmed = true;
            self.land(run.book, &mut run.events);
        }
        true
    }

    fn finish_action(&mut self, actor: usize, run: &mut Run<'_>) -> bool {
        let mut script = Script::new(self, run.book, actor, run.source, run.events.0.is_some());
        let result = script.resolve();
        let Script { dice, events, guards, landing, .. } = script;
        let drawn = dice.drawn;
        if let (Some(all), Some(new)) = (&mut run.events.0, events.0) {
            all.extend(new.into_iter().skip(std::mem::take(&mut run.told)));
        }
        run.faces.extend(&drawn);
        if let Err(Some(question)) = result {
            self.answers.faces.extend(drawn);
            run.question = Some(question);
            return false;
        }
        self.answers = Answers::default();
        for (at, guard) in guards {
            self.combatants[at].activity.dodging = guard.dodging;
            self.combatants[at].spend(guard.ap, &mut run.events);
        }
        self.landing.extend(landing);
        let actor = &mut self.combatants[actor];
        let worked = actor.activity.doing.take().is_some_and(|doing| doing.deed == Deed::Work);
        if worked && actor.activity.task.as_ref().is_some_and(|task| task.paid >= task.total) {
            actor.close_task(&mut run.events);
        }
        true
    }

    /// Finds someone to ask for an action or a turn.
    fn ask_next(&mut self) -> bool {
        let given = self
            .acting
            .take()
            .filter(|id| self.combatant(id).is_some_and(|it| it.can_declare(self)));
        self.acting = match self.order {
            TurnOrder::Host => given,
            TurnOrder::Timed => self.next_to_declare(0),
        };
        self.phase = if self.acting.is_some() { Phase::Act } else { Phase::Turn };
        self.acting.is_some()
            || self.order == TurnOrder::Host
                && self.combatants.iter().any(|it| it.can_take_turn(self))
    }

    /// The first combatant from this position on who is ready to declare an action.
    pub(super) fn next_to_declare(&self, from: usize) -> Option<Key> {
        let ready = |it: &&Combatant| it.activity.stance == Stance::Ready && it.can_declare(self);
        self.combatants[from..].iter().find(ready).map(|it| it.id.clone())
    }

    fn skip_to_next_finish(&mut self) -> bool {
        let Some(next) =
            self.combatants.iter().filter_map(Combatant::finish).min_by(|a, b| a.compare(*b))
        else {
            return false;
        };
        let at_next =
            |it: &&mut Combatant| it.finish().is_some_and(|finish| finish.compare(next).is_eq());
        self.combatants.iter_mut().filter(at_next).for_each(Combatant::make_due);
        if next.compare(self.now).is_gt() {
            self.now = next;
        }
        true
    }
}
