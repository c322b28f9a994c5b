//! Taking the answer to a prompt. Each checks everything before it changes anything.

use ysgarth_combat::PlaceError;
use ysgarth_core::{Ap, Ask, Key};
use ysgarth_data::Timing;

use super::{
    Deed, Doing, Encounter, Happening, Order, Question, Refusal, Run, Stance, Task, TurnOrder, Work,
};
use crate::Cause;

impl Encounter {
    pub(crate) fn answer(
        &mut self,
        question: &Question,
        order: &Order,
        run: &mut Run<'_>,
    ) -> Result<(), Cause> {
        match (question, order) {
            (Question::Act { who }, _) => {
                let at = self.find(who)?;
                self.declare(at, order, run)?;
                // Those before it have had their say, and no time passes until the rest have.
                if self.order == TurnOrder::Timed
                    && let Some(next) = self.next_to_declare(at)
                {
                    self.acting = Some(next);
                    return Ok(());
                }
            }
            (Question::Defend { who, kind, .. }, Order::Defend(defense)) => {
                self.combatants[self.find(who)?].guard(run.book, defense, *kind)?;
                self.answers.defenses.push(defense.clone());
            }
            (&Question::Roll { purpose, count, die, .. }, Order::Roll(faces)) => {
                let ask = Ask::one(purpose, die);
                let drawn: Vec<u8> = (0..count)
                    .map_while(|_| faces.is_empty().then(|| (run.source)(die))?)
                    .collect();
                let given = if faces.is_empty() { &drawn } else { faces };
                if given.len() != count {
                    return Err(Refusal::FaceCount { needed: count, given: given.len() }.into());
                }
                given.iter().try_for_each(|face| ask.accept(*face).map(drop))?;
                self.answers.faces.extend(given);
                run.faces.extend(drawn);
            }
            (Question::Place { areas, .. }, &Order::Place(area)) => {
                if !areas.contains(&area) {
                    return Err(PlaceError::among(area, areas.iter().copied()).into());
                }
                self.answers.places.push(area);
            }
            (Question::Turn {}, Order::Turn(id)) => self.give_turn(id)?,
            (Question::Turn {}, Order::Proceed) => {
                // An action that has been paid for is not lost because its turn never came.
                let mut paid =
                    self.combatants.iter_mut().filter(|it| it.finish().is_some()).peekable();
                if paid.peek().is_none() {
                    self.next_round(run);
                } else {
                    paid.for_each(|it| it.make_due());
                    self.combatants.iter_mut().for_each(|it| it.activity.stance = Stance::Done);
                }
            }
            (Question::Start {} | Question::Idle {}, Order::Proceed) => self.next_round(run),
            _ => return Err(Refusal::NotAnAnswer { prompt: question.code() }.into()),
        }
        self.advance(run);
        Ok(())
    }

    fn give_turn(&mut self, id: &Key) -> Result<(), Refusal> {
        let at = self.find(id)?;
        if self.combatants[at].finish().is_some() {
            self.combatants[at].make_due();
        } else if self.combatants[at].can_declare(self) {
            self.acting = Some(id.clone());
        } else {
            return Err(Refusal::CannotAct { id: id.clone() });
        }
        Ok(())
    }

    fn declare(&mut self, at: usize, order: &Order, run: &mut Run<'_>) -> Result<(), Cause> {
        let price = self.price(run.book, &self.combatants[at], order)?;
        let (at_hand, now, turn_order) =
            (self.combatants[at].ap_at_hand(self), self.now, self.order);
        let (actor, events) = (&mut self.combatants[at], &mut run.events);
        let who = actor.id.clone();
        let timing = |key: &Key| run.book.actions().get(key).map(|action| action.timing);
        let begun = |work| Some(Task { work, paid: Ap(0), total: price.ap });

        let (deed, pace) = match order {
            Order::Attack(strike) => (Deed::Attack(strike.clone()), None),
            Order::Treat(patient) => (Deed::Treat(patient.clone()), None),
            Order::PickUp(weapon) => (Deed::PickUp(weapon.clone()), None),
            Order::Perform(it) if timing(&it.action) == Some(Timing::Extended) => {
                actor.activity.task = begun(Work::Perform(it.clone()));
                (Deed::Work, None)
            }
            Order::Perform(it) => (Deed::Perform(it.clone()), None),
            Order::Cast(it) => {
                let condition = &mut actor.condition;
                *it.pool.of(&mut condition.mage_mp, &mut condition.priest_mp) -= price.mp;
                events.secret(actor, || Happening::SpellBegun {
                    who: who.clone(),
                    spell: it.spell.clone(),
                    mp: price.mp,
                });
                actor.activity.task = begun(Work::Cast(it.clone()));
                (Deed::Work, it.ap)
            }
            Order::Resume { ap } => (Deed::Work, *ap),
            Order::Abandon => {
                actor.abandon_task(events);
                return Ok(());
            }
            _ => {
                actor.activity.stance =
                    if *order == Order::Wait { Stance::Waiting } else { Stance::Done };
                events.secret(actor, || Happening::Held { who, ap: actor.activity.ap });
                self.acting = None;
                return Ok(());
            }
        };

        // A continuous action runs alongside: it takes AP, but no time.
        let alongside =
            matches!(&deed, Deed::Perform(it) if timing(&it.action) == Some(Timing::Continuous));
        let mut cost = pace.map_or(price.ap, |pace| pace.min(price.ap));
        let activity = &mut actor.activity;
        let (mut extra, mut is_spell) = (Ap(0), false);
        if let (Deed::Work, Some(task)) = (&deed, &mut activity.task) {
            is_spell = matches!(task.work, Work::Cast(_));
            if is_spell {
                // The AP that only spells can use goes first, but the work always takes some time.
                extra = activity.spell_ap.min(cost - Ap(1));
            }
            cost = (cost - extra).min(at_hand);
            (task.paid, activity.spell_ap) = (task.paid + cost + extra, activity.spell_ap - extra);
        }
        let paid = if alongside { cost } else { cost.min(at_hand) };
        let owed = cost - paid;
        actor.activity.tick = actor.free_at(now) + if alongside { Ap(0) } else { paid };
        actor.activity.stance = Stance::Ready;
        actor.activity.doing =
            Some(Doing { deed, owed, due: turn_order == TurnOrder::Host && owed.is_zero() });
        events.secret(actor, || Happening::Declared { who: who.clone(), ap: cost + extra });
        if !owed.is_zero() {
            events.secret(actor, || Happening::CarriedOver { who, ap: owed });
        }
        if is_spell {
            actor.activity.ap -= paid;
        } else {
            actor.spend(paid, events);
        }
        self.acting = None;
        Ok(())
    }
}
