//! What an encounter is asking, of whom, and what they may answer.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_combat::{Area, WeaponKind, WeaponUse};
use ysgarth_core::{Ap, Die, Effort, Key, Mp};
use ysgarth_data::Rulebook;
use ysgarth_magic::{Casting, Pool, Range, Resistance};

use super::{
    Combatant, Defense, Encounter, Incantation, Order, Performance, Phase, Role, Strike, Style,
    Tactics, event::messages, price::Price, script::Script,
};

messages! {
    /// What is being asked. Its English is `prompt.<code>` in the language file.
    pub enum Question {
        /// No fight is running: the gamemaster may start one.
        Start {} = "start",
        /// The host must say who acts next, or end the round.
        Turn {} = "turn",
        /// A round passed with nothing to ask: the gamemaster may let the next begin.
        Idle {} = "idle",
        /// A combatant must declare an action.
        Act { who: Key } = "act",
        /// A combatant must declare a defense. No die has been rolled.
        Defend { who: Key, attacker: Key, weapon: Key, kind: WeaponKind, purpose: WeaponUse, aim: Area } = "defend",
        /// A combatant must roll `count` dice, and give every face.
        Roll { who: Key, purpose: &'static str, count: usize, die: Die } = "roll",
        /// A combatant must choose where the blow on `target` lands.
        Place { who: Key, target: Key, areas: Vec<Area>, best: Area } = "place",
    }
}

impl Question {
    /// The combatant that is asked, unless the gamemaster is.
    pub fn who(&self) -> Option<&Key> {
        match self {
            Self::Start {} | Self::Turn {} | Self::Idle {} => None,
            Self::Act { who }
            | Self::Defend { who, .. }
            | Self::Roll { who, .. }
            | Self::Place { who, .. } => Some(who),
        }
    }
}

/// A question, who must answer it, and what they may say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Prompt {
    /// The revision that an answer must carry.
    pub revision: u32,
    /// The question. Its `code` and `values` are serialised beside the other fields.
    #[serde(flatten)]
    pub question: Question,
    /// Who answers. The gamemaster always may.
    pub by: Role,
    /// Each legal answer in its plainest form. A roll has none: give its faces. In the view of a
    /// player who is not asked, this is empty.
    pub options: Vec<Choice>,
    /// A sensible answer, which the order `default` also gives. For a roll it needs the caller's
    /// dice. In the view of a player who is not asked, it is `default` itself.
    pub default: Order,
}

/// A legal answer with its cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Choice {
    /// The order to send.
    pub order: Order,
    /// The AP that it takes in all, which may be over several rounds.
    pub ap: Ap,
    /// The mana that it takes.
    pub mp: Mp,
}

impl Encounter {
    /// The most attacks and casts that a prompt lists. Past that, each weapon and spell is listed
    /// against fewer targets, foes first. An order may still name any target.
    pub const MAX_OPTIONS: usize = 10_000;

    /// What it is asking, as the gamemaster sees it.
    pub fn prompt(&self, book: &Rulebook) -> Prompt {
        self.prompt_for(book, &Role::Gamemaster)
    }

    /// Every legal form of one of the prompt's options: each aim and effort of an attack, each
    /// Casting Level and effort of a spell, and each effort of a defense or other action. It is
    /// empty for a player who is not asked.
    pub fn variations(&self, book: &Rulebook, role: &Role, order: &Order) -> Vec<Choice> {
        let (question, _) = self.inquire(book, false);
        if !role.covers(&self.answerer(&question)) {
            return Vec::new();
        }
        let mut orders = Vec::new();
        for (effort, second) in Effort::pairs() {
            let single = second == Effort::NORMAL;
            match order {
                Order::Attack(it) if it.purpose == WeaponUse::Attack => {
                    for aim in Area::ALL {
                        let strike = Strike { aim, effort, damage_effort: second, ..it.clone() };
                        orders.push(Order::Attack(strike));
                    }
                }
                Order::Attack(it) if single => {
                    orders.push(Order::Attack(Strike { effort, ..it.clone() }))
                }
                Order::Perform(it) if single => {
                    orders.push(Order::Perform(Performance { effort, ..it.clone() }))
                }
                Order::Cast(it) if single => {
                    let first = it.targets.len().clamp(1, Casting::MAX_LEVEL as usize) as u32;
                    for level in 1..=Casting::MAX_LEVEL {
                        let cast = Order::Cast(Incantation { level, effort, ..it.clone() });
                        if level >= first && self.offer(book, &question, cast.clone()).is_none() {
                            break;
                        }
                        orders.push(cast);
                    }
                }
                Order::Defend(it)
                    if (it.dodge || effort == Effort::NORMAL) && (it.parry.is_some() || single) =>
                {
                    orders.push(Order::Defend(Defense {
                        dodge_effort: effort,
                        parry_effort: second,
                        ..it.clone()
                    }));
                }
                _ => {}
            }
        }
        if orders.is_empty() {
            let mut options = self.options(book, &question);
            options.retain(|it| it.order == *order);
            return options;
        }
        orders.into_iter().filter_map(|order| self.offer(book, &question, order)).collect()
    }

    pub(super) fn prompt_for(&self, book: &Rulebook, role: &Role) -> Prompt {
        let (mut question, _) = self.inquire(book, false);
        let by = self.answerer(&question);
        let (options, default) = if role.covers(&by) {
            (self.options(book, &question), Style::default().decide(book, self, &question))
        } else {
            // The best area would tell of the defender's armor.
            if let Question::Place { areas, best, .. } = &mut question {
                *best = areas.first().copied().unwrap_or(*best);
            }
            (Vec::new(), Order::Default)
        };
        Prompt { revision: self.revision, question, by, options, default }
    }

    /// The question, and if `narrated` how many events the paused action has told.
    pub(crate) fn inquire(&self, book: &Rulebook, narrated: bool) -> (Question, usize) {
        let paused = || {
            let (actor, source) =
                (self.combatants.iter().position(Combatant::is_due)?, &mut |_| None);
            let mut script = Script::new(self, book, actor, source, narrated);
            let question = script.resolve().err().flatten().filter(|_| script.is_spent())?;
            Some((question, script.events.0.map_or(0, |events| events.len())))
        };
        let question = match (self.phase, &self.acting) {
            (Phase::Resolve, _) => return paused().unwrap_or((Question::Idle {}, 0)),
            (Phase::Calm, _) => Question::Start {},
            (Phase::Turn, _) => Question::Turn {},
            (Phase::Act, Some(who)) => Question::Act { who: who.clone() },
            (Phase::Act | Phase::Idle, _) => Question::Idle {},
        };
        (question, 0)
    }

    pub(super) fn answerer(&self, question: &Question) -> Role {
        question.who().and_then(|id| self.combatant(id)).map_or(Role::Gamemaster, Combatant::role)
    }

    fn options(&self, book: &Rulebook, question: &Question) -> Vec<Choice> {
        let free = |order| Choice { order, ap: Ap(0), mp: Mp(0) };
        match (question, question.who().and_then(|id| self.combatant(id))) {
            (Question::Act { .. }, Some(actor)) => {
                let priced = |order| {
                    let Price { ap, mp } = self.price(book, actor, &order).ok()?;
                    Some(Choice { order, ap, mp })
                };
                self.candidates(book, actor).into_iter().filter_map(priced).collect()
            }
            (Question::Defend { kind, .. }, Some(defender)) => {
                let defenses = defender.defenses(book, *kind).into_iter();
                defenses
                    .map(|(it, guard)| Choice { ap: guard.ap, ..free(Order::Defend(it)) })
                    .collect()
            }
            (Question::Place { areas, .. }, _) => {
                areas.iter().copied().map(Order::Place).map(free).collect()
            }
            (Question::Roll { .. }, _) => Vec::new(),
            _ => {
                let able = self
                    .combatants
                    .iter()
                    .filter(|it| self.phase == Phase::Turn && it.can_take_turn(self));
                able.map(|it| Order::Turn(it.id.clone()))
                    .chain([Order::Proceed])
                    .map(free)
                    .collect()
            }
        }
    }

    fn offer(&self, book: &Rulebook, question: &Question, order: Order) -> Option<Choice> {
        let asked = self.combatant(question.who()?)?;
        let Price { ap, mp } = match (question, &order) {
            (Question::Act { .. }, _) => self.price(book, asked, &order).ok()?,
            (Question::Defend { kind, .. }, Order::Defend(it)) => {
                Price { ap: asked.guard(book, it, *kind).ok()?.ap, mp: Mp(0) }
            }
            _ => return None,
        };
        Some(Choice { order, ap, mp })
    }

    /// The plainest form of everything that might be legal, with foes before friends.
    fn candidates(&self, book: &Rulebook, actor: &Combatant) -> Vec<Order> {
        let mut everyone = Vec::new();
        for own in [false, true] {
            let side = self.combatants.iter().filter(|it| (it.side == actor.side) == own);
            everyone.extend(side.filter(|it| !it.condition.wounds.dead).map(|it| &it.id));
        }
        let stats = &actor.stats;
        let means =
            stats.weapons.len() * WeaponUse::ALL.len() + stats.magic.spells.len() * Pool::ALL.len();
        let targets = &everyone[..everyone.len().min(Self::MAX_OPTIONS / means.max(1))];

        let mut orders = vec![Order::Resume { ap: None }, Order::Abandon];
        for purpose in WeaponUse::ALL {
            for (weapon, _) in actor.held().filter(|(_, it)| it.rating(purpose).is_some()) {
                for &target in targets {
                    let strike = Strike::new(weapon.clone(), target.clone());
                    orders.push(Order::Attack(Strike { purpose, ..strike }));
                }
            }
        }
        for key in stats.magic.spells.keys() {
            let Some(spell) = book.spells().get(key) else { continue };
            let aimed = if spell.range == Range::Caster { &[] } else { targets };
            let unaimed = usize::from(spell.resistance != Resistance::Missile);
            for target in (0..aimed.len() + unaimed).map(|at| aimed.get(at).copied()) {
                for pool in Pool::ALL {
                    let cast = Incantation::new(key.clone(), target.cloned());
                    orders.push(Order::Cast(Incantation { pool, ..cast }));
                }
            }
        }
        orders.extend(everyone.iter().map(|&id| Order::Treat(id.clone())));
        orders.extend(actor.dropped.iter().map(|weapon| Order::PickUp(weapon.clone())));
        for action in book.actions().iter().map(|it| it.key.clone()) {
            orders.push(Order::Perform(Performance { action, effort: Effort::NORMAL }));
        }
        orders.extend([Order::Wait, Order::Pass]);
        orders
    }
}
