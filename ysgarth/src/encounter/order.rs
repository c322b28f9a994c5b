//! What can be asked of an encounter, and by whom.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Area, WeaponUse, Wounds};
use ysgarth_core::{Ap, Effort, Fp, Hp, Key, Mp};
use ysgarth_data::Character;
use ysgarth_magic::{Aspect, Pool};

use super::{Condition, Lasting, Rest};
use crate::{Stats, action::first_level, is_default};

/// Who sends a command, or looks at a view. The host must vouch for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// Sees everything, and may answer for anyone.
    Gamemaster,
    /// Answers for the combatants with this owner. One who owns none is a spectator.
    Player(Key),
}

impl Role {
    /// Whether it may see an event whose [`only`](super::Event::only) is this.
    pub fn may_see(&self, only: Option<&Self>) -> bool {
        only.is_none_or(|only| self.covers(only))
    }

    /// Whether this role may do or see what is `other`'s.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        *self == Self::Gamemaster || self == other
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gamemaster => f.write_str("the gamemaster"),
            Self::Player(name) => f.write_str(name),
        }
    }
}

/// An order, with its sender and the revision that they expect. Sending it twice is safe: the
/// second is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Command {
    /// The sender.
    pub by: Role,
    /// The revision of the view or prompt that the sender is answering.
    pub revision: u32,
    /// What to do.
    pub order: Order,
}

/// What a command asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Order {
    /// Answers any prompt with its default.
    Default,
    /// Answers `act`: strikes, disarms, entangles or unbalances.
    Attack(Strike),
    /// Answers `act`: begins a spell, and pays its mana.
    Cast(Incantation),
    /// Answers `act`: does one of the rulebook's other actions, such as walking.
    Perform(Performance),
    /// Answers `act`: puts more AP into the spell or extended action under way.
    Resume {
        /// The most to put in now. By default, all that is at hand.
        #[serde(default)]
        ap: Option<Ap>,
    },
    /// Answers `act`: gives up the spell or extended action under way. What was paid is lost.
    Abandon,
    /// Answers `act`: rolls Bind Wounds to stop this combatant's countdowns. With no fight running,
    /// the gamemaster may send it, and it needs no roll.
    Treat(Key),
    /// Answers `act`: picks up this dropped weapon.
    PickUp(Key),
    /// Answers `act`: keeps the AP, and asks again after the next action lands.
    Wait,
    /// Answers `act`: keeps the AP for defenses, and does nothing more this round.
    Pass,
    /// Answers `defend`. An empty object declines.
    Defend(Defense),
    /// Answers `roll` with every face rolled. With none, the caller's dice roll instead.
    Roll(Vec<u8>),
    /// Answers `place`.
    Place(Area),
    /// Answers `turn`: this combatant acts next.
    Turn(Key),
    /// Answers `start`, `turn` or `idle`: the next round begins.
    Proceed,
    /// At any time, from its owner: ends a combatant's continuous actions.
    Stop(Key),
    /// At any time, from the gamemaster: adds a combatant.
    Join(Box<Joining>),
    /// At any time, from the gamemaster: takes a combatant out.
    Leave(Key),
    /// At any time, from the gamemaster: sets one of a combatant's values. An action that is half
    /// resolved, and involves that combatant, starts again.
    Override {
        /// The combatant.
        who: Key,
        /// The value.
        set: Adjustment,
    },
    /// From the gamemaster: ends the fight. Actions under way are lost.
    End,
    /// With no fight running, from the gamemaster: everyone rests.
    Rest(Rest),
    /// From the gamemaster, through the log: takes back the last command that still stands.
    Undo,
}

/// An attack with a weapon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Strike {
    /// The key of one of the attacker's weapons.
    pub weapon: Key,
    /// The id of the defender.
    pub target: Key,
    /// The area aimed at: by default, the chest.
    #[serde(default = "chest")]
    pub aim: Area,
    /// What the weapon is used for: by default, to attack.
    #[serde(default = "attack", rename = "use")]
    pub purpose: WeaponUse,
    /// The effort spent on the rating.
    #[serde(default)]
    pub effort: Effort,
    /// The effort spent on the damage.
    #[serde(default)]
    pub damage_effort: Effort,
    /// For a disarm, the defender's weapon. By default, one that is not a shield.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<Key>,
}

fn chest() -> Area {
    Area::Chest
}

fn attack() -> WeaponUse {
    WeaponUse::Attack
}

impl Strike {
    /// A blow at the chest, with no extra effort.
    pub fn new(weapon: impl Into<Key>, target: impl Into<Key>) -> Self {
        let (weapon, target, effort) = (weapon.into(), target.into(), Effort::NORMAL);
        Self {
            weapon,
            target,
            aim: chest(),
            purpose: attack(),
            effort,
            damage_effort: effort,
            of: None,
        }
    }
}

/// A spell to cast.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Incantation {
    /// The key of one of the caster's spells.
    pub spell: Key,
    /// The ids of its targets. Each after the first takes a Casting Level, unless the spell has a
    /// radius. Those of another side resist.
    #[serde(default)]
    pub targets: Vec<Key>,
    /// The Casting Level: by default, 1.
    #[serde(default = "first_level")]
    pub level: u32,
    /// The effort spent on the rating.
    #[serde(default)]
    pub effort: Effort,
    /// The pool that pays.
    #[serde(default)]
    pub pool: Pool,
    /// For a missile spell, the area aimed at: by default, the chest.
    #[serde(default = "chest")]
    pub aim: Area,
    /// What the other steps are spent on, in order. The last takes the rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spend: Vec<Aspect>,
    /// The most AP to put in now. By default, all that is at hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ap: Option<Ap>,
}

impl Incantation {
    /// The spell as listed, from the mage's pool.
    pub fn new(spell: impl Into<Key>, targets: impl IntoIterator<Item = Key>) -> Self {
        Self {
            spell: spell.into(),
            targets: targets.into_iter().collect(),
            level: first_level(),
            effort: Effort::NORMAL,
            pool: Pool::Mage,
            aim: chest(),
            spend: Vec::new(),
            ap: None,
        }
    }
}

/// One of the rulebook's actions. The encounter charges its AP, and leaves its result to the
/// gamemaster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Performance {
    /// Its key, such as `walking`.
    pub action: Key,
    /// The effort spent on it.
    #[serde(default)]
    pub effort: Effort,
}

/// A dodge, a parry, both or neither (ruling `defense`).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Defense {
    /// Whether to dodge. It is paid once a round.
    #[serde(skip_serializing_if = "is_default")]
    pub dodge: bool,
    /// The effort spent on the dodge. Effort paid earlier in the round still counts.
    #[serde(skip_serializing_if = "is_default")]
    pub dodge_effort: Effort,
    /// The weapon or shield to parry with. It is paid each time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parry: Option<Key>,
    /// The effort spent on the parry.
    #[serde(skip_serializing_if = "is_default")]
    pub parry_effort: Effort,
}

/// A new combatant. Give either `character` or `stats`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Joining {
    /// Its id in this encounter: any text without a dot.
    pub id: Key,
    /// The name of its side.
    pub side: Key,
    /// The player who answers for it. With none, the gamemaster does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Key>,
    /// Whether other players see its numbers. By default they do not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
    /// Whether its dice are always a prompt, even when the caller passes dice in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_dice: bool,
    /// A character file to take its numbers from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
    /// Its numbers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    /// Its wounds, fatigue and mana from an earlier fight. By default it is fresh.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<Condition>,
}

impl Joining {
    /// A fresh combatant of the gamemaster's, whose numbers are hidden.
    pub fn new(id: impl Into<Key>, side: impl Into<Key>, stats: Stats) -> Self {
        let (id, side, stats) = (id.into(), side.into(), Some(stats));
        Self {
            id,
            side,
            owner: None,
            open: false,
            own_dice: false,
            character: None,
            stats,
            condition: None,
        }
    }
}

/// A value that the gamemaster sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Adjustment {
    /// The AP left this round.
    Ap(Ap),
    /// The FP left.
    Fp(Fp),
    /// The mana left in the mage's pool.
    MageMp(Mp),
    /// The mana left in the priest's pool.
    PriestMp(Mp),
    /// What is added to its rolls to attack, cast and treat, until it is set again.
    Modifier(i32),
    /// An area's total damage. Raising it applies the wound chart; lowering it undoes nothing.
    Damage {
        /// The area.
        area: Area,
        /// Its new total.
        total: Hp,
    },
    /// All its damage, countdowns and unconsciousness.
    Wounds(Wounds),
    /// The lasting spells on it.
    Effects(Vec<Lasting>),
    /// The weapons that it is not holding.
    Dropped(Vec<Key>),
    /// Its whole stat block.
    Stats(Box<Stats>),
    /// Its side.
    Side(Key),
    /// The player who answers for it, or null for the gamemaster.
    Owner(Option<Key>),
    /// Whether other players see its numbers.
    Open(bool),
    /// Whether its dice are always a prompt.
    OwnDice(bool),
}

impl From<Joining> for Order {
    fn from(joining: Joining) -> Self {
        Self::Join(joining.into())
    }
}
