//! What each finished action does.

use ysgarth_combat::{Area, Blow, Limb, WeaponKind, WeaponUse};
use ysgarth_core::{Check, Key, Rating};

use super::{
    Combatant, Deed, Happening, Performance, Question, Strike, Work,
    landing::Landing,
    price::Guard,
    script::{Pause, Script, paused},
};
use crate::well_known::*;

/// An attack with a weapon or a missile spell, as its defender sees it coming.
pub(super) struct Threat<'k> {
    pub(super) weapon: &'k Key,
    pub(super) kind: WeaponKind,
    pub(super) purpose: WeaponUse,
    pub(super) limb: Option<Limb>,
    /// The weapon that a disarm goes for.
    pub(super) of: Option<&'k Key>,
}

impl<'a> Script<'a, '_> {
    pub(super) fn resolve(&mut self) -> Result<(), Pause> {
        let (actor, who) = (self.actor, || self.actor.id.clone());
        match &actor.activity.doing.as_ref().ok_or(None)?.deed {
            Deed::Attack(strike) => self.strike(strike),
            Deed::Perform(performance) => self.perform(performance),
            Deed::Treat(patient) => self.treat(patient),
            // It takes an action, and no skill roll (ruling `picking-up`).
            Deed::PickUp(weapon) => {
                let landing = Landing::PickUp { who: who(), weapon: weapon.clone() };
                if self.begin(PICKING_UP)? {
                    self.landing.push(landing);
                }
                Ok(())
            }
            Deed::Work => {
                let task = actor.activity.task.as_ref().ok_or(None)?;
                let (paid, total) = (task.paid, task.total);
                let progress = || Happening::Progressed {
                    who: actor.id.clone(),
                    task: task.work.key().clone(),
                    paid,
                    total,
                };
                match &task.work {
                    _ if paid < total => self.events.secret(actor, progress),
                    Work::Cast(incantation) => self.cast(incantation)?,
                    Work::Perform(performance) => self.perform(performance)?,
                }
                Ok(())
            }
        }
    }

    fn strike(&mut self, strike: &Strike) -> Result<(), Pause> {
        let (actor, book) = (self.actor, self.book);
        let wielded = actor.wield(book, &strike.weapon, strike.purpose);
        let (Ok((weapon, rating)), Ok(target)) = (wielded, self.encounter.living(&strike.target))
        else {
            self.fizzle();
            return Ok(());
        };
        let Strike { effort, purpose, .. } = *strike;
        let (aim, damage_effort) = purpose.aimed(strike.aim, strike.damage_effort);
        let blow = Blow { effort, damage_effort, ..Blow::new(rating, weapon.damage, aim) };
        let (kind, limb, of) = (weapon.family(), Some(weapon.needs()), strike.of.as_ref());
        self.attack(target, &Threat { weapon: &strike.weapon, kind, purpose, limb, of }, blow)
    }

    /// Asks for the defense before any die, then for hurt limbs, and then rolls the attack.
    pub(super) fn attack(
        &mut self,
        at: usize,
        threat: &Threat<'_>,
        blow: Blow,
    ) -> Result<(), Pause> {
        let (actor, defender, rulings) =
            (self.actor, &self.encounter.combatants[at], self.book.rulings());
        let (who, target, purpose) = (|| actor.id.clone(), || defender.id.clone(), threat.purpose);
        self.events.public(|| match (threat.weapon.clone(), purpose) {
            (weapon, WeaponUse::Attack) => {
                Happening::Attacks { who: who(), target: target(), weapon, aim: blow.aim }
            }
            (weapon, _) => Happening::Tries { who: who(), target: target(), weapon, purpose },
        });
        let guard = self.defense(defender, threat, blow.aim)?;
        if !self.use_limb(actor, threat.limb)? {
            return Ok(());
        }
        self.guards.push((at, guard));
        let (dodge, parry) =
            (self.steady(defender, guard.dodge)?, self.steady(defender, guard.parry)?);
        let blow = Blow { modifier: actor.modifier, dodge, parry, ..blow };

        if purpose != WeaponUse::Attack {
            let degree = self
                .play((actor, defender), |dice, _, why| blow.contest(why).roll(rulings, dice, why))?
                .degree;
            if !degree.is_success() {
                self.events.public(|| Happening::Missed { who: who(), target: target() });
                return Ok(());
            }
            self.events.public(|| Happening::Won { who: who(), target: target(), purpose, degree });
            let lost = defender.to_lose(threat.of).filter(|_| purpose == WeaponUse::Disarm);
            self.landing.extend(
                lost.map(|weapon| Landing::Disarm { who: target(), weapon: weapon.clone() }),
            );
            return Ok(());
        }
        let body = defender.body(rulings);
        let outcome = self.play((actor, defender), |dice, places, why| {
            blow.roll(&body, rulings, dice, places, why)
        });
        let (degree, area, damage) =
            outcome.map(|it| (it.degree, it.area, it.damage)).map_err(paused)?;
        self.events.public(|| match area {
            Some(area) => Happening::Hit { who: who(), target: target(), degree, area, damage },
            None => Happening::Missed { who: who(), target: target() },
        });
        self.landing.extend(area.map(|area| Landing::Damage { who: target(), area, damage }));
        Ok(())
    }

    /// A defender with no defense to choose is not asked.
    fn defense(
        &mut self,
        defender: &Combatant,
        threat: &Threat<'_>,
        aim: Area,
    ) -> Result<Guard, Pause> {
        let &Threat { kind, purpose, .. } = threat;
        if !defender.is_conscious() || defender.defenses(self.book, kind).len() < 2 {
            return Ok(defender.unguarded());
        }
        let who = || defender.id.clone();
        let Some(defense) = self.defenses.next() else {
            let (attacker, weapon) = (self.actor.id.clone(), threat.weapon.clone());
            return Err(Some(Question::Defend {
                who: who(),
                attacker,
                weapon,
                kind,
                purpose,
                aim,
            }));
        };
        if defense.dodge {
            self.events.public(|| Happening::Dodges { who: who() });
        }
        if let Some(weapon) = &defense.parry {
            self.events.public(|| Happening::Parries { who: who(), weapon: weapon.clone() });
        }
        defender.guard(self.book, defense, kind).map_err(|_| None)
    }

    /// A defense is paid for even if the limb then fails it (ruling `defense-payment`).
    fn steady(
        &mut self,
        defender: &'a Combatant,
        defense: Option<(Rating, Option<Limb>)>,
    ) -> Result<Option<Rating>, Pause> {
        let Some((rating, limb)) = defense else { return Ok(None) };
        Ok(self.use_limb(defender, limb)?.then_some(rating))
    }

    fn use_limb(&mut self, user: &'a Combatant, limb: Option<Limb>) -> Result<bool, Pause> {
        let Some(limb) = limb else { return Ok(true) };
        let rulings = self.book.rulings();
        let works =
            self.play((user, user), |dice, _, why| user.limb(limb, rulings, why).roll(dice, why))?;
        if !works {
            self.events.public(|| Happening::LimbFailed { who: user.id.clone(), limb });
        }
        Ok(works)
    }

    /// Whether the actor can go through with one of the rulebook's actions.
    fn begin(&mut self, action: &str) -> Result<bool, Pause> {
        match self.actor.action(self.book, action) {
            Ok(action) => self.use_limb(self.actor, action.limb),
            Err(_) => {
                self.fizzle();
                Ok(false)
            }
        }
    }

    fn perform(&mut self, performance: &Performance) -> Result<(), Pause> {
        if self.begin(&performance.action)? {
            self.landing
                .push(Landing::Perform { who: self.actor.id.clone(), what: performance.clone() });
        }
        Ok(())
    }

    /// A Bind Wounds roll stops every countdown (ruling `treatment`).
    fn treat(&mut self, patient: &Key) -> Result<(), Pause> {
        let actor = self.actor;
        if self.encounter.check_patient(patient).is_err() {
            self.fizzle();
        } else if self.begin(TREATING)? {
            let check = Check { modifier: actor.modifier, ..Check::new(actor.stats.treatment) };
            if self.play((actor, actor), |dice, _, why| check.roll(dice, why))?.met {
                self.landing.push(Landing::Treat { who: patient.clone() });
            } else {
                self.events.public(|| Happening::TreatmentFailed {
                    who: actor.id.clone(),
                    target: patient.clone(),
                });
            }
        }
        Ok(())
    }

    pub(super) fn fizzle(&mut self) {
        self.events.public(|| Happening::Fizzled { who: self.actor.id.clone() });
    }
}
