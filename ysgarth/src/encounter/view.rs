//! An encounter as one role may see it.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use ysgarth_combat::{ByArea, Limb, Wound};
use ysgarth_core::{Hp, Key};
use ysgarth_data::{Map, Rulebook};

use super::{Combatant, Encounter, Event, Phase, Prompt, Role};
use crate::Language;

/// What one role may know of an encounter. It is all that a player should be sent, with the
/// events that are for them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct View {
    /// The revision that a command must carry.
    pub revision: u32,
    /// The round, or 0 before the fight starts.
    pub round: u32,
    /// What the encounter is waiting for.
    pub phase: Phase,
    /// Everyone in it, by id.
    pub combatants: Map<Key, Seen>,
    /// The sides with someone who can still attack. Only the gamemaster is told.
    pub standing: Option<Vec<Key>>,
    /// What is being asked.
    pub prompt: Prompt,
}

/// A combatant as one role sees it: what shows, and its numbers if they are not hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Seen {
    /// Its name for display.
    pub name: String,
    /// The name of its side.
    pub side: Key,
    /// Who answers for it.
    pub by: Role,
    /// Whether it is alive and awake.
    pub conscious: bool,
    /// Whether it is dead.
    pub dead: bool,
    /// The wound chart's result for each area.
    pub wounds: ByArea<Option<Wound>>,
    /// The weapons and shields in its hands.
    pub holding: Vec<Key>,
    /// The HP of each area, unless it is hidden.
    pub area_hp: Option<ByArea<Hp>>,
    /// The Armor Value on each area, with lasting spells, unless it is hidden.
    pub armor: Option<ByArea<u32>>,
    /// Everything else, unless it is hidden.
    pub numbers: Option<Combatant>,
}

impl Encounter {
    /// What a role may see. A player sees the numbers only of their own combatants, and of those
    /// marked open.
    ///
    /// ```
    /// use ysgarth::encounter::{Encounter, Joining, Order, Role};
    /// use ysgarth::{Ap, Hp, Rulebook, Stats};
    ///
    /// let book = Rulebook::standard();
    /// let mut fight = Encounter::new(&book);
    /// let join = Order::Join(Joining::new("wolf", "wild", Stats::new(Ap(36), Hp(30))).into());
    /// fight.apply(&book, &fight.command(Role::Gamemaster, join), None)?;
    ///
    /// let wolf = &fight.view(&book, &Role::Player("red".into())).combatants["wolf"];
    /// assert!(wolf.conscious && wolf.numbers.is_none());
    /// # Ok::<(), ysgarth::Error>(())
    /// ```
    pub fn view(&self, book: &Rulebook, role: &Role) -> View {
        let see = |it: &Combatant| {
            let (body, shown) = (it.body(book.rulings()), it.is_shown_to(role));
            let is_gone = |limb: Limb| {
                limb.areas(it.stats.hand).iter().any(|area| body.wounds.severed.contains(area))
            };
            let seen = Seen {
                name: it.name().into(),
                side: it.side.clone(),
                by: it.role(),
                conscious: it.is_conscious(),
                dead: body.wounds.dead,
                wounds: ByArea::from_fn(|area| body.wound(area)),
                holding: it
                    .held()
                    .filter(|(_, weapon)| weapon.is_carried() && !is_gone(weapon.needs()))
                    .map(|(key, _)| key.clone())
                    .collect(),
                area_hp: shown.then(|| *body.area_hp()),
                armor: shown.then_some(body.armor),
                numbers: shown.then(|| it.clone()),
            };
            (it.id.clone(), seen)
        };
        View {
            revision: self.revision,
            round: self.round,
            phase: self.phase,
            combatants: self.combatants.iter().map(see).collect(),
            standing: (*role == Role::Gamemaster)
                .then(|| self.standing_sides(book).into_iter().cloned().collect()),
            prompt: self.prompt_for(book, role),
        }
    }
}

impl Language {
    /// Puts an event into words, with the names of the encounter's combatants.
    pub fn event(&self, event: &Event, book: &Rulebook, encounter: &Encounter) -> String {
        self.tell("event", &json!(event), book, |id| encounter.name_of(id))
    }

    /// Puts a prompt's question into words, in the same way.
    pub fn prompt(&self, prompt: &Prompt, book: &Rulebook, encounter: &Encounter) -> String {
        self.tell("prompt", &json!(prompt.question), book, |id| encounter.name_of(id))
    }

    /// Puts a message that is held as JSON into words, as on a player's side where there is no
    /// encounter at hand. Weapons, spells and actions get the rulebook's names, and `name` gives a
    /// combatant's for its id.
    pub fn tell(
        &self,
        section: &str,
        message: &Value,
        book: &Rulebook,
        name: impl Fn(&str) -> Option<String>,
    ) -> String {
        self.say_named(section, message, &|placeholder, key| {
            let spell = || book.spells().get(key).map(|it| &it.name);
            let action = || book.actions().get(key).map(|it| &it.name);
            let named = match placeholder {
                "who" | "target" | "attacker" => {
                    return Some(name(key).unwrap_or_else(|| key.into()));
                }
                "weapon" => book.weapons().get(key).map(|it| &it.name).or_else(spell),
                "spell" | "action" | "task" => spell().or_else(action),
                "side" => None,
                _ => return None,
            };
            Some(named.cloned().unwrap_or_else(|| key.into()))
        })
    }
}
