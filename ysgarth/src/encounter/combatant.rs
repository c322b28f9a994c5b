//! One creature in a fight.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Body, Limb, LimbUse, WeaponKind};
use ysgarth_core::{Ap, Effort, Explain, Fp, Key, Rulings, keyed};
use ysgarth_data::Rulebook;
use ysgarth_magic::{Pool, Resistance, spell_fatigue};

use super::{Condition, Happening, Incantation, Performance, Role, Strike, event::Events};
use crate::{Armament, Stats, is_default};

/// A stat block in a fight, with its own wounds, AP, fatigue and mana.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub struct Combatant {
    /// Its id in this encounter.
    pub id: Key,
    /// The name of its side.
    pub side: Key,
    /// The player who answers for it. With none, the gamemaster does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Key>,
    /// Whether other players see its numbers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
    /// Whether its dice are always a prompt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_dice: bool,
    /// The gamemaster's adjustment to its rolls to attack, cast and treat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub modifier: i32,
    /// The weapons that it is not holding.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<Key>,
    /// Its numbers, which the fight never changes.
    pub stats: Arc<Stats>,
    /// Its wounds, fatigue, mana and lasting spells.
    pub condition: Condition,
    /// Its AP, and what it is doing with them.
    pub activity: Activity,
}

/// What a combatant is doing this round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub struct Activity {
    /// The AP not yet spent or promised.
    pub ap: Ap,
    /// The extra AP left that only spells can use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell_ap: Ap,
    /// When it is next free, as so many of its AP into the round.
    pub tick: Ap,
    /// Whether it wants to be asked for an action.
    pub stance: Stance,
    /// The effort of the dodge that it has paid for this round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dodging: Option<Effort>,
    /// The action that it has declared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doing: Option<Doing>,
    /// The spell or extended action that it has begun.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<Task>,
    /// The continuous actions that it pays for each round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ongoing: Vec<Performance>,
}

keyed! {
    /// Whether a combatant wants to be asked for an action.
    #[derive(Default)]
    pub enum Stance {
        /// As soon as it is free.
        #[default]
        Ready = "ready",
        /// After the next action lands.
        Waiting = "waiting",
        /// Not until the next round.
        Done = "done",
    }
}

/// An action that has been declared and has not yet finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Doing {
    /// The action.
    pub deed: Deed,
    /// The AP that it must still take from later rounds.
    pub owed: Ap,
    /// Whether it finishes at the present instant.
    pub due: bool,
}

/// A declared action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Deed {
    /// An attack.
    Attack(Strike),
    /// One of the rulebook's actions.
    Perform(Performance),
    /// Treating this combatant.
    Treat(Key),
    /// Picking up this weapon.
    PickUp(Key),
    /// A stretch of work on its task.
    Work,
}

/// A spell or other extended action, which takes its AP at any pace (ruling `carry-over`).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Task {
    /// What it is.
    pub work: Work,
    /// The AP put in so far.
    pub paid: Ap,
    /// The AP that it takes in all.
    pub total: Ap,
}

/// What a task is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Work {
    /// A spell.
    Cast(Incantation),
    /// One of the rulebook's extended actions.
    Perform(Performance),
}

impl Work {
    /// The key of the spell or action.
    pub fn key(&self) -> &Key {
        match self {
            Self::Cast(it) => &it.spell,
            Self::Perform(it) => &it.action,
        }
    }
}

impl Combatant {
    /// Its name for display, or else its id.
    pub fn name(&self) -> &str {
        self.stats.name.as_deref().unwrap_or(&self.id)
    }

    /// Who answers for it.
    pub fn role(&self) -> Role {
        self.owner.clone().map_or(Role::Gamemaster, Role::Player)
    }

    /// Its body as it stands.
    pub fn body(&self, rulings: &Rulings) -> Body {
        self.condition.body(&self.stats, rulings)
    }

    /// Whether it is alive and awake.
    pub fn is_conscious(&self) -> bool {
        self.condition.wounds.is_conscious()
    }

    /// The weapons, shields and unarmed attacks that it has not dropped.
    pub fn held(&self) -> impl Iterator<Item = (&Key, &Armament)> + Clone {
        self.stats.weapons.iter().filter(|(key, _)| !self.dropped.contains(key))
    }

    /// Whether it can attack, now or on waking (ruling `fight-ends`).
    pub fn can_attack(&self, book: &Rulebook) -> bool {
        let wounds = &self.condition.wounds;
        let never_wakes =
            wounds.dead || wounds.dies_in.is_some_and(|left| Some(left) <= wounds.wakes_in);
        let armed = |weapon: &Armament| {
            weapon.attack.is_some()
                && self.limb(weapon.needs(), book.rulings(), &mut ()) != LimbUse::Lost
        };
        let throws = |key: &Key| {
            book.spells().get(key).is_some_and(|it| it.resistance == Resistance::Missile)
        };
        let affords = |key: &Key| {
            let plain = |pool| Incantation { pool, ..Incantation::new(key.clone(), []) };
            Pool::ALL.into_iter().any(|pool| {
                self.prepare(book, &plain(pool), self.condition.mana(pool), &mut ()).is_ok()
            })
        };
        !never_wakes
            && !self.stats.ap.is_zero()
            && (self.stats.weapons.values().any(armed)
                || self.activity.task.as_ref().is_some_and(|task| throws(task.work.key()))
                || self.stats.magic.spells.keys().any(|key| throws(key) && affords(key)))
    }

    /// The one role that may see its numbers besides the gamemaster, or `None` if all may.
    pub(crate) fn confidant(&self) -> Option<Role> {
        (!self.open).then(|| self.role())
    }

    pub(crate) fn is_shown_to(&self, role: &Role) -> bool {
        self.confidant().is_none_or(|only| role.covers(&only))
    }

    pub(crate) fn limb(&self, limb: Limb, rulings: &Rulings, why: &mut impl Explain) -> LimbUse {
        let (wounds, hand) = (&self.condition.wounds, self.stats.hand);
        // Most limbs are untouched, and need no body worked out.
        if wounds.severed.is_empty()
            && limb.areas(hand).iter().all(|area| wounds.damage[*area].is_zero())
        {
            return LimbUse::Free;
        }
        limb.usable(&self.body(rulings), hand, self.stats.characteristics.wil, why)
    }

    /// The weapon that a disarm takes: the one named, or else by preference not a shield.
    pub(super) fn to_lose(&self, named: Option<&Key>) -> Option<&Key> {
        let loose = self
            .held()
            .filter(|(key, it)| it.is_carried() && named.is_none_or(|named| named == *key));
        loose.map(|(key, it)| (it.family() == WeaponKind::Shield, key)).min().map(|(_, key)| key)
    }

    /// Takes AP for anything but a spell, with its fatigue.
    pub(super) fn spend(&mut self, ap: Ap, events: &mut Events) {
        self.activity.ap -= ap;
        let fp = self.condition.exert(ap);
        self.tire(fp, events);
    }

    /// Closes its task. A spell tires by the AP put into it, finished or not.
    pub(super) fn close_task(&mut self, events: &mut Events) -> Option<Task> {
        let task = self.activity.task.take()?;
        if matches!(task.work, Work::Cast(_)) {
            self.tire(spell_fatigue(task.paid, &mut ()), events);
        }
        Some(task)
    }

    pub(super) fn abandon_task(&mut self, events: &mut Events) {
        if let Some(Task { work, .. }) = self.close_task(events) {
            events.secret(self, || Happening::Abandoned {
                who: self.id.clone(),
                task: work.key().clone(),
            });
        }
    }

    pub(super) fn stop_ongoing(&mut self, events: &mut Events) {
        for Performance { action, .. } in std::mem::take(&mut self.activity.ongoing) {
            events.public(|| Happening::Stopped { who: self.id.clone(), action });
        }
    }

    /// Drops everything that it was doing.
    pub(super) fn interrupt(&mut self, events: &mut Events) {
        self.activity.doing = None;
        self.abandon_task(events);
        self.stop_ongoing(events);
    }

    fn tire(&mut self, fp: Fp, events: &mut Events) {
        let before = self.condition.fp;
        self.condition.fp -= fp;
        if !before.is_zero() && self.condition.fp.is_zero() {
            events.secret(self, || Happening::Exhausted { who: self.id.clone() });
        }
    }
}
