//! The results of an instant's actions, applied together.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::Area;
use ysgarth_core::{Hp, Key, Rulings};
use ysgarth_data::{Rulebook, Timing};

use super::{Combatant, Encounter, Happening, Lasting, Performance, Stance, event::Events};

/// A result that is held back until every action of its instant has been resolved, so that they
/// all happen as if none had landed yet (ruling `order`). `who` is the one that it happens to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) enum Landing {
    /// Countdowns stop.
    Treat { who: Key },
    /// A weapon is picked up.
    PickUp { who: Key, weapon: Key },
    /// One of the rulebook's actions is done, or begins.
    Perform { who: Key, what: Performance },
    /// A lasting spell takes hold.
    Effect { who: Key, effect: Lasting },
    /// A weapon is dropped.
    Disarm { who: Key, weapon: Key },
    /// A blow does its damage.
    Damage { who: Key, area: Area, damage: Hp },
}

impl Landing {
    pub(super) fn who(&self) -> &Key {
        let (Self::Treat { who }
        | Self::PickUp { who, .. }
        | Self::Perform { who, .. }
        | Self::Effect { who, .. }
        | Self::Disarm { who, .. }
        | Self::Damage { who, .. }) = self;
        who
    }

    fn is_harm(&self) -> bool {
        matches!(self, Self::Disarm { .. } | Self::Damage { .. })
    }
}

impl Encounter {
    pub(super) fn land(&mut self, book: &Rulebook, events: &mut Events) {
        // Help lands before harm, so that the order of ids decides nothing.
        for harm in [false, true] {
            for landing in self.landing.iter().filter(|it| it.is_harm() == harm) {
                if let Some(at) = self.position(landing.who()) {
                    self.combatants[at].receive(landing, book, events);
                }
            }
        }
        self.landing.clear();
        for it in self.combatants.iter_mut().filter(|it| it.activity.stance == Stance::Waiting) {
            it.activity.stance = Stance::Ready;
        }
    }
}

impl Combatant {
    pub(super) fn receive(&mut self, landing: &Landing, book: &Rulebook, events: &mut Events) {
        let who = self.id.clone();
        match landing.clone() {
            Landing::Treat { .. } => {
                self.condition.wounds.treat();
                events.public(|| Happening::Treated { who });
            }
            Landing::PickUp { weapon, .. } => {
                self.dropped.retain(|key| *key != weapon);
                events.public(|| Happening::PickedUp { who, weapon });
            }
            Landing::Perform { what, .. } => {
                events.public(|| Happening::Performed {
                    who,
                    action: what.action.clone(),
                    effort: what.effort,
                });
                let timing = book.actions().get(&what.action).map(|it| it.timing);
                if timing == Some(Timing::Continuous) && self.is_conscious() {
                    self.activity.ongoing.push(what);
                }
            }
            // It replaces an earlier casting (ruling `lasting-spells`).
            Landing::Effect { effect, .. } => {
                self.condition.effects.retain(|it| it.spell != effect.spell);
                self.condition.effects.push(effect);
            }
            // The gamemaster may have taken the weapon away while this was held back.
            Landing::Disarm { weapon, .. } if self.to_lose(Some(&weapon)).is_some() => {
                self.dropped.push(weapon.clone());
                events.public(|| Happening::Disarmed { who, weapon });
            }
            Landing::Disarm { .. } => {}
            Landing::Damage { area, damage, .. } => {
                self.suffer(area, damage, book.rulings(), events)
            }
        }
    }

    pub(super) fn suffer(
        &mut self,
        area: Area,
        damage: Hp,
        rulings: &Rulings,
        events: &mut Events,
    ) {
        let (mut body, mut why) = (self.body(rulings), events.why());
        let wound = body.suffer(area, damage, self.stats.characteristics.con, rulings, &mut why);
        self.condition.wounds = body.wounds;
        if let Some(wound) = wound {
            events.public(|| Happening::Wounded { who: self.id.clone(), area, wound });
        }
        // The blow has already explained the chart's result.
        why.iter_mut().for_each(|steps| steps.retain(|step| step.formula().code != "wound"));
        events.reasons(self, why);
        if !self.is_conscious() {
            self.interrupt(events);
        }
    }
}
