//! The orders that answer no prompt. Each checks everything before it changes anything.

use std::sync::Arc;

use ysgarth_core::Key;
use ysgarth_data::{DataError, Rulebook};

use super::{
    Activity, Adjustment, Combatant, Condition, Deed, Encounter, Happening, Joining, Phase,
    Refusal, Rest, Run, Work, landing::Landing, load::check_room, script::Answers,
};
use crate::{Error, Sheet, error::At};

impl Joining {
    /// The same with a stat block in place of a character, as the log keeps it.
    pub(super) fn with_stats(&self, book: &Rulebook) -> Result<Self, Error> {
        let stats = match (&self.character, &self.stats) {
            (Some(character), None) => Sheet::new(book, character).at("character")?.stats(),
            (None, Some(stats)) => stats.clone(),
            _ => return Err(Refusal::NeedsNumbers.into()),
        };
        Ok(Self { character: None, stats: Some(stats), ..self.clone() })
    }
}

impl Encounter {
    pub(crate) fn join(&mut self, joining: Joining, run: &mut Run<'_>) -> Result<(), Error> {
        let Joining { id, side, owner, open, own_dice, stats, condition, .. } = joining;
        let Err(at) = self.search(&id) else { return Err(Refusal::IdTaken { id }).at("id") };
        DataError::at_most(self.combatants.len() + 1, "combatants", Self::MAX_COMBATANTS)?;
        let stats = Arc::new(stats.ok_or(Refusal::NeedsNumbers)?.completed(run.book));
        let condition = condition.unwrap_or_else(|| Condition::fresh(&stats));
        let mut activity = Activity::default();
        if self.phase != Phase::Calm {
            // A latecomer has the AP of what is left of the round (ruling `latecomers`).
            activity.tick = self.now.tick_at(stats.ap);
            (activity.ap, activity.spell_ap) = (stats.ap - activity.tick, stats.magic.spell_ap);
        }
        let it = Combatant {
            id,
            side,
            owner,
            open,
            own_dice,
            modifier: 0,
            dropped: Vec::new(),
            stats,
            condition,
            activity,
        };
        it.check(run.book)?;
        check_room(self.combatants.iter().chain([&it]))?;
        run.events.public(|| Happening::Joined { who: it.id.clone(), side: it.side.clone() });
        // One who left and comes back may be the target of the action that is being resolved.
        self.restart_if_involved(&it.id, run);
        self.combatants.insert(at, it);
        Ok(())
    }

    pub(super) fn leave(&mut self, id: &Key, run: &mut Run<'_>) -> Result<(), Error> {
        let at = self.find(id)?;
        self.restart_if_involved(id, run);
        self.landing.retain(|landing| landing.who() != id);
        self.combatants.remove(at);
        run.events.public(|| Happening::Left { who: id.clone() });
        Ok(())
    }

    pub(super) fn adjust(
        &mut self,
        id: &Key,
        set: &Adjustment,
        run: &mut Run<'_>,
    ) -> Result<(), Error> {
        let at = self.find(id).at("who")?;
        let mut it = self.combatants[at].clone();
        let mut hurt = None;
        match set.clone() {
            Adjustment::Ap(ap) => it.activity.ap = ap,
            Adjustment::Fp(fp) => it.condition.fp = fp,
            Adjustment::MageMp(mp) => it.condition.mage_mp = mp,
            Adjustment::PriestMp(mp) => it.condition.priest_mp = mp,
            Adjustment::Modifier(modifier) => it.modifier = modifier,
            Adjustment::Damage { area, total } => {
                let before = it.condition.wounds.damage[area];
                it.condition.wounds.damage[area] = before.min(total);
                hurt = Some((area, total - before));
            }
            Adjustment::Wounds(wounds) => it.condition.wounds = wounds,
            Adjustment::Effects(effects) => it.condition.effects = effects,
            Adjustment::Dropped(dropped) => it.dropped = dropped,
            Adjustment::Stats(stats) => {
                let stats = stats.completed(run.book);
                it.dropped.retain(|key| stats.weapons.contains_key(key));
                it.activity.tick = it.activity.tick.min(stats.ap);
                it.stats = stats.into();
            }
            Adjustment::Side(side) => it.side = side,
            Adjustment::Owner(owner) => it.owner = owner,
            Adjustment::Open(open) => it.open = open,
            Adjustment::OwnDice(own) => it.own_dice = own,
        }
        it.check(run.book).at("set")?;
        check_room(self.combatants.iter().filter(|other| other.id != *id).chain([&it]))
            .at("set")?;

        run.events.secret(&it, || Happening::Overridden { who: id.clone() });
        if !matches!(set, Adjustment::Owner(_) | Adjustment::Open(_) | Adjustment::OwnDice(_)) {
            self.restart_if_involved(id, run);
        }
        if let Some((area, damage)) = hurt {
            it.suffer(area, damage, run.book.rulings(), &mut run.events);
        }
        if !it.is_conscious() {
            it.interrupt(&mut run.events);
        }
        self.combatants[at] = it;
        Ok(())
    }

    pub(super) fn end(&mut self, run: &mut Run<'_>) -> Result<(), Error> {
        if self.phase == Phase::Calm {
            return Err(Refusal::NoFight.into());
        }
        self.land(run.book, &mut run.events);
        for it in &mut self.combatants {
            it.interrupt(&mut run.events);
            it.activity = Activity::default();
        }
        (self.phase, self.acting, self.answers) = (Phase::Calm, None, Answers::default());
        run.events.public(|| Happening::Ended {});
        Ok(())
    }

    pub(super) fn treat_at_leisure(&mut self, id: &Key, run: &mut Run<'_>) -> Result<(), Error> {
        let at = self.check_patient(id)?;
        self.combatants[at].receive(&Landing::Treat { who: id.clone() }, run.book, &mut run.events);
        Ok(())
    }

    pub(super) fn rest(&mut self, rest: Rest, run: &mut Run<'_>) -> Result<(), Error> {
        if self.phase != Phase::Calm {
            return Err(Refusal::FightRunning.into());
        }
        run.events.public(|| Happening::Rested { hours: rest.total_hours() });
        for it in &mut self.combatants {
            let mut why = run.events.why();
            let change = it.condition.rest(&it.stats, run.book.rulings(), rest, &mut why);
            run.events.reasons(it, why);
            it.note_change(change, &mut run.events);
        }
        Ok(())
    }

    pub(super) fn stop(&mut self, at: usize, run: &mut Run<'_>) -> Result<(), Error> {
        if self.combatants[at].activity.ongoing.is_empty() {
            return Err(Refusal::NothingUnderWay.into());
        }
        self.combatants[at].stop_ongoing(&mut run.events);
        Ok(())
    }

    /// The answers to a half-resolved action may no longer fit once one of its parties changes.
    fn restart_if_involved(&mut self, id: &Key, run: &mut Run<'_>) {
        let Some(actor) = self.combatants.iter().find(|it| it.is_due()) else { return };
        let activity = &actor.activity;
        let targeted = match (
            activity.doing.as_ref().map(|it| &it.deed),
            activity.task.as_ref().map(|it| &it.work),
        ) {
            (Some(Deed::Attack(strike)), _) => strike.target == *id,
            (Some(Deed::Treat(patient)), _) => patient == id,
            (Some(Deed::Work), Some(Work::Cast(spell))) => spell.targets.contains(id),
            _ => false,
        };
        if targeted || actor.id == *id {
            run.events.public(|| Happening::Restarted { who: actor.id.clone() });
            (self.answers, run.told) = (Answers::default(), 0);
        }
    }
}
