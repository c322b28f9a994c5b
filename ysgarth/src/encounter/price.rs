//! Whether an action or defense is legal, and what it costs. Prompts, commands and tactics all
//! ask here, so what is offered is what is accepted.

use ysgarth_combat::{Limb, LimbUse, WeaponKind, WeaponUse};
use ysgarth_core::{Ap, Effort, Explain, Key, Mp, Rating};
use ysgarth_data::{ActionEntry, DataError, Rulebook, Timing};
use ysgarth_magic::{Cast, CastError, Casting, Range, Resistance};

use super::{Combatant, Defense, Encounter, Incantation, Order, Performance, Refusal, Strike};
use crate::{ActionError, Armament, Cause, well_known::*};

/// What an order takes in all.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Price {
    pub(super) ap: Ap,
    pub(super) mp: Mp,
}

/// A defense that has been checked.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Guard {
    pub(super) ap: Ap,
    pub(super) dodging: Option<Effort>,
    /// Each rating, with its effort, and the limb that it needs.
    pub(super) dodge: Option<(Rating, Option<Limb>)>,
    pub(super) parry: Option<(Rating, Option<Limb>)>,
}

impl Guard {
    /// This dodge, if it is one, and that parry.
    fn with(self, parry: Self) -> Self {
        Self { ap: self.ap + parry.ap, parry: parry.parry, ..self }
    }
}

impl Encounter {
    /// Checks an answer to `act`.
    pub(super) fn price(
        &self,
        book: &Rulebook,
        actor: &Combatant,
        order: &Order,
    ) -> Result<Price, Cause> {
        let task = actor.activity.task.as_ref().ok_or(Refusal::NothingUnderWay);
        let ap = match order {
            Order::Attack(strike) => self.price_strike(book, actor, strike)?,
            Order::Cast(incantation) => return self.price_spell(book, actor, incantation),
            Order::Perform(performance) => actor.price_performance(book, performance)?,
            Order::Resume { ap } => {
                check_pace(*ap)?;
                task.map(|task| task.total - task.paid)?
            }
            Order::Abandon => task.map(|_| Ap(0))?,
            Order::Treat(patient) => {
                self.check_patient(patient)?;
                Ap(actor.action(book, TREATING)?.ap)
            }
            Order::PickUp(weapon) if !actor.dropped.contains(weapon) => {
                return Err(Refusal::NotDropped { weapon: weapon.clone() }.into());
            }
            Order::PickUp(_) => Ap(actor.action(book, PICKING_UP)?.ap),
            Order::Wait | Order::Pass => Ap(0),
            _ => return Err(Refusal::NotAnAnswer { prompt: "act" }.into()),
        };
        Ok(Price { ap, mp: Mp(0) })
    }

    pub(super) fn check_patient(&self, id: &Key) -> Result<usize, Refusal> {
        let at = self.find(id)?;
        let needy = self.combatants[at].condition.wounds.needs_treatment();
        needy.then_some(at).ok_or_else(|| Refusal::NeedsNoTreatment { id: id.clone() })
    }

    /// The position of someone who can be attacked or enchanted.
    pub(super) fn living(&self, id: &Key) -> Result<usize, Refusal> {
        let at = self.find(id)?;
        let dead = self.combatants[at].condition.wounds.dead;
        if dead { Err(Refusal::BadTarget { id: id.clone() }) } else { Ok(at) }
    }

    pub(super) fn price_strike(
        &self,
        book: &Rulebook,
        actor: &Combatant,
        strike: &Strike,
    ) -> Result<Ap, Cause> {
        if strike.purpose == WeaponUse::Parry {
            return Err(ActionError::NotAnAttack.into());
        }
        let (weapon, _) = actor.wield(book, &strike.weapon, strike.purpose)?;
        let target = &self.combatants[self.living(&strike.target)?];
        if target.id == actor.id {
            return Err(Refusal::BadTarget { id: target.id.clone() }.into());
        }
        if strike.purpose == WeaponUse::Disarm && target.to_lose(strike.of.as_ref()).is_none() {
            return Err(Refusal::NothingToDisarm { id: target.id.clone() }.into());
        }
        let (_, damage_effort) = strike.purpose.aimed(strike.aim, strike.damage_effort);
        let cost = strike.effort.cost_with(damage_effort, weapon.ap, &mut ());
        Ok(actor.within_a_round(weapon.ap, cost)?)
    }

    fn price_spell(
        &self,
        book: &Rulebook,
        actor: &Combatant,
        it: &Incantation,
    ) -> Result<Price, Cause> {
        actor.check_free()?;
        check_pace(it.ap)?;
        let cast = actor.prepare(book, it, actor.condition.mana(it.pool), &mut ())?;
        let spell = book.spells().get(&it.spell).ok_or(CastError::NotLearned)?;
        let missile = spell.resistance == Resistance::Missile;
        let max = if matches!(spell.range, Range::Radius(_)) {
            Self::MAX_COMBATANTS as u32
        } else {
            it.level
        };
        let min = u32::from(missile);
        let repeated =
            || it.targets.iter().enumerate().any(|(at, id)| it.targets[..at].contains(id));
        if !(min as usize..=max as usize).contains(&it.targets.len()) || repeated() {
            return Err(Refusal::TargetCount { min, max }.into());
        }
        for id in &it.targets {
            self.living(id)?;
            if if *id == actor.id { missile } else { spell.range == Range::Caster } {
                return Err(Refusal::BadTarget { id: id.clone() }.into());
            }
        }
        DataError::at_most(it.spend.len(), "steps", Casting::MAX_LEVEL as usize)?;
        Ok(Price { ap: cast.ap(), mp: cast.mp() })
    }
}

fn check_pace(ap: Option<Ap>) -> Result<u32, DataError> {
    DataError::bound(ap.map_or(1, |ap| ap.0), 1, u32::MAX)
}

impl Combatant {
    /// A spell's rating and costs.
    pub(super) fn prepare(
        &self,
        book: &Rulebook,
        it: &Incantation,
        mana: Mp,
        why: &mut impl Explain,
    ) -> Result<Cast, CastError> {
        let spell = book.spells().get(&it.spell).ok_or(CastError::NotLearned)?.spell();
        let listed = self.stats.magic.plan(&it.spell, &spell, 0);
        Casting { level: it.level, effort: it.effort, modifier: self.modifier, ..listed }.prepare(
            mana,
            book.rulings(),
            why,
        )
    }

    /// A weapon that it holds and can use so, with the rating.
    pub(crate) fn wield(
        &self,
        book: &Rulebook,
        key: &Key,
        purpose: WeaponUse,
    ) -> Result<(&Armament, Rating), Cause> {
        let weapon = self.stats.weapons.get(key).filter(|_| !self.dropped.contains(key));
        let weapon =
            weapon.ok_or_else(|| Refusal::NotHeld { id: self.id.clone(), weapon: key.clone() })?;
        let rating = weapon
            .rating(purpose)
            .ok_or_else(|| ActionError::NoSuchUse { weapon: key.clone(), purpose })?;
        self.check_limb(book, Some(weapon.needs()))?;
        Ok((weapon, rating))
    }

    /// Checks an answer to `defend`. Defenses are paid from AP not yet spent or promised.
    pub(super) fn guard(
        &self,
        book: &Rulebook,
        defense: &Defense,
        attack: WeaponKind,
    ) -> Result<Guard, Cause> {
        let dodge = defense.dodge.then(|| self.dodge(book, defense.dodge_effort, attack));
        let mut guard = dodge.transpose()?.unwrap_or(self.unguarded());
        if let Some(key) = &defense.parry {
            guard = guard.with(self.parry(book, key, defense.parry_effort, attack)?);
        }
        self.check_ap(guard.ap)?;
        Ok(guard)
    }

    /// Each legal defense with no extra effort, starting with none.
    pub(super) fn defenses(&self, book: &Rulebook, attack: WeaponKind) -> Vec<(Defense, Guard)> {
        let dodges = [Some(self.unguarded()), self.dodge(book, Effort::NORMAL, attack).ok()];
        let mut defenses = Vec::new();
        let mut add = |key: Option<&Key>, parry: Guard| {
            for guard in dodges.iter().flatten().map(|dodge| dodge.with(parry)) {
                if self.check_ap(guard.ap).is_ok() {
                    let (dodge, parry) = (guard.dodge.is_some(), key.cloned());
                    defenses.push((Defense { dodge, parry, ..Defense::default() }, guard));
                }
            }
        };
        add(None, Guard::default());
        for (key, _) in self.held().filter(|(_, it)| it.parry.is_some()) {
            if let Ok(parry) = self.parry(book, key, Effort::NORMAL, attack) {
                add(Some(key), parry);
            }
        }
        defenses
    }

    /// No defense against this blow. A dodge that is paid for stays so.
    pub(super) fn unguarded(&self) -> Guard {
        Guard { dodging: self.activity.dodging, ..Guard::default() }
    }

    fn dodge(&self, book: &Rulebook, effort: Effort, attack: WeaponKind) -> Result<Guard, Refusal> {
        let (action, rating) = (self.action(book, DODGING)?, self.stats.dodge.against(attack));
        if rating.is_zero() {
            return Err(Refusal::CannotDodge);
        }
        let cost = |effort: Effort| effort.cost(Ap(action.ap), &mut ());
        let paid = self.activity.dodging;
        let effort = paid.unwrap_or_default().max(effort);
        let dodge = Some((effort.raise(rating, &mut ()), action.limb));
        let ap = cost(effort) - paid.map_or(Ap(0), cost);
        Ok(Guard { ap, dodging: Some(effort), dodge, parry: None })
    }

    fn parry(
        &self,
        book: &Rulebook,
        key: &Key,
        effort: Effort,
        attack: WeaponKind,
    ) -> Result<Guard, Cause> {
        let (weapon, rating) = self.wield(book, key, WeaponUse::Parry)?;
        if attack == WeaponKind::Missile && !weapon.family().parries(attack) {
            return Err(ActionError::NeedsShield { weapon: key.clone() }.into());
        }
        let parry = Some((effort.raise(rating, &mut ()), Some(weapon.needs())));
        Ok(Guard { ap: effort.cost(weapon.ap, &mut ()), parry, ..Guard::default() })
    }

    /// One of the rulebook's actions, if it has the limb for it.
    pub(super) fn action<'b>(
        &self,
        book: &'b Rulebook,
        key: &str,
    ) -> Result<&'b ActionEntry, Refusal> {
        let action =
            book.actions().get(key).ok_or_else(|| Refusal::NoSuchAction { action: key.into() })?;
        self.check_limb(book, action.limb).map(|()| &**action)
    }

    fn price_performance(&self, book: &Rulebook, it: &Performance) -> Result<Ap, Refusal> {
        let action = self.action(book, &it.action)?;
        if action.sample || [DODGING, TREATING, PICKING_UP].contains(&it.action.as_str()) {
            return Err(Refusal::NoSuchAction { action: it.action.clone() });
        }
        let cost = it.effort.cost(Ap(action.ap), &mut ());
        match action.timing {
            Timing::Immediate => self.within_a_round(Ap(action.ap), cost),
            Timing::Extended => self.check_free().map(|()| cost),
            Timing::Continuous
                if self.activity.ongoing.iter().any(|other| other.action == it.action) =>
            {
                Err(Refusal::Busy { task: it.action.clone() })
            }
            Timing::Continuous => self.check_ap(cost).map(|()| cost),
        }
    }

    /// Effort may not take an immediate action past one round's AP (ruling `carry-over`).
    fn within_a_round(&self, base: Ap, cost: Ap) -> Result<Ap, Refusal> {
        let limit = self.stats.ap;
        if cost > base.max(limit) { Err(Refusal::EffortTooGreat { cost, limit }) } else { Ok(cost) }
    }

    fn check_free(&self) -> Result<(), Refusal> {
        self.activity
            .task
            .as_ref()
            .map_or(Ok(()), |it| Err(Refusal::Busy { task: it.work.key().clone() }))
    }

    fn check_ap(&self, needed: Ap) -> Result<(), Refusal> {
        let available = self.activity.ap;
        if needed > available { Err(Refusal::NotEnoughAp { needed, available }) } else { Ok(()) }
    }

    fn check_limb(&self, book: &Rulebook, limb: Option<Limb>) -> Result<(), Refusal> {
        let lost = limb.filter(|limb| self.limb(*limb, book.rulings(), &mut ()) == LimbUse::Lost);
        lost.map_or(Ok(()), |limb| Err(Refusal::LimbLost { limb }))
    }
}
