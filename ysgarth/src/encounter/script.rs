//! Running a finished action against the answers so far.
//!
//! A paused action is only the declared action and its answers. Each new answer runs it again
//! from the top, and nothing is paid or applied until it reaches its end.

use std::slice::Iter;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Area, Halt, Party, Placed, Placement, Placer};
use ysgarth_core::{Ask, Dice, Die, Explain, Rounding, Step, Value};
use ysgarth_data::Rulebook;

use super::{
    Combatant, Defense, Encounter, Happening, Question, Role, event::Events, landing::Landing,
    price::Guard,
};
use crate::stats::AVERAGE_HP;

/// Gives a face of a die, if the caller has passed dice in.
pub(super) type Source<'a> = &'a mut dyn FnMut(Die) -> Option<u8>;

/// The answers given to one action, each kind in the order asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Answers {
    /// The defenses declared.
    pub(super) defenses: Vec<Defense>,
    /// The faces rolled.
    pub(super) faces: Vec<u8>,
    /// The areas chosen.
    pub(super) places: Vec<Area>,
}

/// Why a script stopped. `None` means that an answer does not fit, as only tampering can cause.
pub(super) type Pause = Option<Question>;

pub(super) struct Script<'a, 's> {
    pub(super) encounter: &'a Encounter,
    pub(super) book: &'a Rulebook,
    pub(super) actor: &'a Combatant,
    pub(super) dice: Roller<'a, 's>,
    pub(super) places: Places<'a>,
    pub(super) defenses: Iter<'a, Defense>,
    pub(super) events: Events,
    /// The defenses to pay for, by the defender's position.
    pub(super) guards: Vec<(usize, Guard)>,
    pub(super) landing: Vec<Landing>,
}

impl<'a, 's> Script<'a, 's> {
    pub(super) fn new(
        encounter: &'a Encounter,
        book: &'a Rulebook,
        actor: usize,
        source: Source<'s>,
        narrated: bool,
    ) -> Self {
        let (actor, answers) = (&encounter.combatants[actor], &encounter.answers);
        Self {
            encounter,
            book,
            actor,
            dice: Roller {
                given: &answers.faces,
                drawn: Vec::new(),
                source,
                roller: actor,
                target: actor,
            },
            places: Places { given: answers.places.iter(), attacker: actor, target: actor },
            defenses: answers.defenses.iter(),
            events: Events(narrated.then(Vec::new)),
            guards: Vec::new(),
            landing: Vec::new(),
        }
    }

    /// Whether every answer was asked for.
    pub(super) fn is_spent(&self) -> bool {
        self.dice.given.is_empty() && self.places.given.len() == 0 && self.defenses.len() == 0
    }

    /// Runs a rule in which `roller` rolls against `target`, and tells its steps to those who may
    /// know them, even if it pauses.
    pub(super) fn play<T>(
        &mut self,
        (roller, target): (&'a Combatant, &'a Combatant),
        rule: impl FnOnce(&mut Roller<'a, 's>, &mut Places<'a>, &mut Option<Vec<Step>>) -> T,
    ) -> T {
        (self.dice.roller, self.dice.target, self.places.target) = (roller, target, target);
        let mut why = self.events.why();
        let result = rule(&mut self.dice, &mut self.places, &mut why);
        let mut speaker = roller;
        for step in why.into_iter().flatten() {
            if let Some(Value::Key(purpose)) = step.value("purpose") {
                speaker = self.dice.who_rolls(purpose);
            } else if step.formula().code == "resistance" {
                speaker = target;
            }
            let only = match ONE_SIDED.contains(&step.formula().code) {
                true => speaker.confidant(),
                false => shared(roller.confidant(), target.confidant()),
            };
            self.events.push(|| (Happening::Reasons { steps: vec![step] }, only));
        }
        result
    }
}

/// The steps that show only the numbers of whoever is rolling. Any other is taken to show both
/// sides', so that a new kind of step cannot leak.
const ONE_SIDED: [&str; 9] = [
    "bonus",
    "penalty",
    "effort",
    "roll",
    "roll-lower",
    "degree",
    "damage",
    "damage-effort",
    "resistance",
];

fn shared(one: Option<Role>, other: Option<Role>) -> Option<Role> {
    match (one, other) {
        (Some(one), Some(other)) if one != other => Some(Role::Gamemaster),
        (one, other) => one.or(other),
    }
}

pub(super) fn paused(halt: Halt<Pause, Pause>) -> Pause {
    let (Halt::Dice(pause) | Halt::Choice(pause)) = halt;
    pause
}

/// Gives the faces answered so far, then the caller's dice, and then asks.
pub(super) struct Roller<'a, 's> {
    given: &'a [u8],
    pub(super) drawn: Vec<u8>,
    source: Source<'s>,
    roller: &'a Combatant,
    target: &'a Combatant,
}

impl<'a> Roller<'a, '_> {
    fn who_rolls(&self, purpose: &str) -> &'a Combatant {
        if matches!(purpose, "dodge" | "parry" | "resistance") { self.target } else { self.roller }
    }

    fn faces(&mut self, ask: Ask) -> Result<&[u8], Pause> {
        if !self.given.is_empty() {
            return self.given.split_off(..ask.count()).ok_or(None);
        }
        let (who, start) = (self.who_rolls(ask.purpose), self.drawn.len());
        if !who.own_dice {
            self.drawn.extend((0..ask.count()).map_while(|_| (self.source)(ask.die)));
        }
        if self.drawn.len() == start + ask.count() {
            return Ok(&self.drawn[start..]);
        }
        self.drawn.truncate(start);
        let Ask { purpose, die, .. } = ask;
        Err(Some(Question::Roll { who: who.id.clone(), purpose, count: ask.count(), die }))
    }
}

impl Dice for Roller<'_, '_> {
    type Stop = Pause;

    fn roll<T: Copy + Eq>(
        &mut self,
        ask: Ask,
        why: &mut impl Explain,
        read: impl Fn(u8) -> T,
    ) -> Result<T, Pause> {
        let mut faces = self.faces(ask)?.iter();
        ask.settle(why, || faces.next().and_then(|face| ask.accept(*face).ok()).ok_or(None))
            .map(read)
    }
}

/// Gives the placements answered so far, and then asks.
pub(super) struct Places<'a> {
    given: Iter<'a, Area>,
    attacker: &'a Combatant,
    target: &'a Combatant,
}

impl Placer for Places<'_> {
    type Stop = Pause;

    fn place(&mut self, choice: &Placement<'_>) -> Result<Placed, Pause> {
        if let Some(area) = self.given.next() {
            return choice.choose(*area).map_err(|_| None);
        }
        let who = if choice.chooser() == Party::Attacker { self.attacker } else { self.target };
        // The true best would tell a player where a hidden target's armor is thin.
        let frailest =
            || choice.options().min_by_key(|it| it.hp(AVERAGE_HP, Rounding::Up, &mut ()));
        let guess = if self.target.is_shown_to(&who.role()) { None } else { frailest() };
        Err(Some(Question::Place {
            who: who.id.clone(),
            target: self.target.id.clone(),
            areas: choice.options().collect(),
            best: guess.unwrap_or_else(|| choice.best().area()),
        }))
    }
}
