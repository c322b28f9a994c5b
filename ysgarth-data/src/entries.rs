//! The entries that a pack can hold.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Limb, WeaponKind};
use ysgarth_core::{Ap, Characteristic, Characteristics, Key, Limits, Mp, keyed};
use ysgarth_magic::{Duration, Effect, Range, Resistance, Spell};
use ysgarth_skills::{Facility, ListEntry, PointKind};

use crate::{
    MAX_NUMBER, Map, is_default,
    schema::{bound_duration, bound_effect, bound_range, limits_by_characteristic},
};

keyed! {
    /// Where an entry's figures come from.
    #[derive(Default)]
    pub enum Provenance {
        /// The Minirules, as printed.
        Printed = "printed",
        /// The Minirules, with a slip mended.
        Corrected = "corrected",
        /// Made up for this library, because the text is silent and play needs it.
        Supplied = "supplied",
        /// Somebody's own pack.
        #[default]
        Homebrew = "homebrew",
    }
}

/// The fields that every kind of entry has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct About<'a> {
    /// Its name for display.
    pub name: &'a str,
    /// Its other names.
    pub aliases: &'a [String],
    /// Whether it replaces an entry of an earlier pack.
    pub replace: bool,
    /// Where it comes from, if that differs from its pack.
    pub provenance: Option<Provenance>,
    /// A remark.
    pub note: Option<&'a str>,
}

/// Any kind of entry in a pack.
pub trait Entry {
    /// The fields that every kind has.
    fn about(&self) -> About<'_>;
}

macro_rules! entry {
    ($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        pub struct $name {
            /// Its name for display. It also finds the entry on input.
            pub name: String,
            $($fields)*
            /// Other names that find it on input.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub aliases: Vec<String>,
            /// Must be true to replace an entry of an earlier pack.
            #[serde(default, skip_serializing_if = "is_default")]
            pub replace: bool,
            /// Where it comes from, if that differs from the rest of its pack.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub provenance: Option<Provenance>,
            /// A remark, shown in the generated reference.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub note: Option<String>,
        }

        impl Entry for $name {
            fn about(&self) -> About<'_> {
                let Self { name, aliases, replace, provenance, note, .. } = self;
                About { name, aliases, replace: *replace, provenance: *provenance, note: note.as_deref() }
            }
        }
    };
}

entry! {
    /// A skill. Its key is its path, such as `edge-weapons/sabre`.
    #[derive(Default)]
    pub struct SkillEntry {
        /// The Facility. A primary skill must have one, and no other may.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub facility: Option<Facility>,
        /// The points that buy it. A primary skill must have this, and no other may.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub points: Option<PointKind>,
        /// On a primary, this makes each secondary a weapon skill, with Attack, Parry and so on
        /// below it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub weapons: Option<WeaponKind>,
        /// Categories that a list can offer, such as `craft`. They hold for the skills below too.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schemars(length(max = SkillEntry::MAX_TAGS))]
        pub tags: Vec<Key>,
        /// Other primaries that share this secondary skill.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schemars(length(max = SkillEntry::MAX_SHARED))]
        pub also_under: Vec<Key>,
        /// For a Casting skill: the AP that each point in it adds to every round, for spells only.
        #[serde(default, skip_serializing_if = "is_default")]
        #[schemars(range(max = MAX_NUMBER))]
        pub spell_ap: u32,
        /// For an Empowering skill: the MP that each point in it saves on every cast.
        #[serde(default, skip_serializing_if = "is_default")]
        #[schemars(range(max = MAX_NUMBER))]
        pub mana_saved: u32,
    }
}

impl SkillEntry {
    /// The most tags that one skill or discipline may have of its own.
    pub const MAX_TAGS: usize = 20;
    /// The most other primaries that may share a skill.
    pub const MAX_SHARED: usize = 10;
}

entry! {
    /// A magical discipline: a primary skill with spells under it.
    pub struct DisciplineEntry {
        /// Its Facility, for knowledge of the discipline. Spells do not use it.
        pub facility: Facility,
        /// Categories that a list can offer.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schemars(length(max = SkillEntry::MAX_TAGS))]
        pub tags: Vec<Key>,
    }
}

entry! {
    /// A spell, at Casting Level 1.
    pub struct SpellEntry {
        /// What its rating is divided by.
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        pub difficulty: u32,
        /// Its cost in mana.
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        pub mp: u32,
        /// Its cost in AP.
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        pub ap: u32,
        /// How far away its target may be.
        #[schemars(transform = bound_range)]
        pub range: Range,
        /// How far it reaches from that target.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(transform = bound_range)]
        pub reach: Option<Range>,
        /// How long it lasts.
        #[schemars(transform = bound_duration)]
        pub duration: Duration,
        /// How a target withstands it.
        #[serde(default, skip_serializing_if = "is_default")]
        pub resistance: Resistance,
        /// Its damage or armor.
        #[serde(default, skip_serializing_if = "is_default")]
        #[schemars(transform = bound_effect)]
        pub effect: Effect,
        /// The disciplines that it can be learned under. With none, any will do.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub disciplines: Vec<Key>,
    }
}

impl SpellEntry {
    /// The longest duration: about two centuries, so that the count of rounds fits.
    pub const MAX_MINUTES: u32 = 100_000_000;

    /// The spell for the magic rules.
    pub fn spell(&self) -> Spell {
        let Self { difficulty, mp, ap, range, reach, duration, resistance, .. } = *self;
        let effect = self.effect.clone();
        Spell { difficulty, mp: Mp(mp), ap: Ap(ap), range, reach, duration, resistance, effect }
    }

    /// Whether it can be learned under a discipline (ruling `disciplines`).
    pub fn is_under(&self, discipline: &str) -> bool {
        self.disciplines.is_empty() || self.disciplines.iter().any(|key| key == discipline)
    }
}

entry! {
    /// A weapon, shield or unarmed attack.
    pub struct WeaponEntry {
        /// The secondary skill that wields it, such as `edge-weapons/scimitar`.
        pub skill: Key,
        /// The Weapon Damage Modifier, which divides STR + SIZ. Only a shield has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        pub wdm: Option<u32>,
        /// The cost of one attack or parry.
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        pub ap: u32,
        /// What it needs, if not the weapon arm or, for a shield, the other arm.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub limb: Option<Limb>,
    }
}

entry! {
    /// A type of armor.
    pub struct ArmorEntry {
        /// What it takes off each blow.
        #[schemars(range(max = MAX_NUMBER))]
        pub value: u32,
        /// What it takes off each round's AP.
        #[schemars(range(max = MAX_NUMBER))]
        pub ap: u32,
    }
}

keyed! {
    /// How an action is paid for (Using Action Points).
    pub enum Timing {
        /// Once, and without a pause.
        Immediate = "immediate",
        /// Once, at any pace.
        Extended = "extended",
        /// Every round, for as long as it goes on.
        Continuous = "continuous",
    }
}

entry! {
    /// Something to spend AP on. Encounters look for `dodging`, `treating` and `picking-up`.
    pub struct ActionEntry {
        /// Its cost.
        #[schemars(range(min = 1, max = MAX_NUMBER))]
        pub ap: u32,
        /// How that is paid.
        pub timing: Timing,
        /// The part of the body that it needs, if wounds can hinder it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub limb: Option<Limb>,
        /// Whether it only illustrates another table, so that an encounter does not offer it.
        #[serde(default, skip_serializing_if = "is_default")]
        pub sample: bool,
    }
}

entry! {
    /// A race (ruling `size`).
    pub struct RaceEntry {
        /// The normal Size of a male, and of a character with no sex given.
        #[schemars(range(min = 1, max = Characteristics::MAX))]
        pub male_size: u32,
        /// The normal Size of a female.
        #[schemars(range(min = 1, max = Characteristics::MAX))]
        pub female_size: u32,
        /// The limits of each characteristic that is not 1 to 24.
        #[serde(default, skip_serializing_if = "Map::is_empty")]
        #[schemars(schema_with = "limits_by_characteristic")]
        pub limits: Map<Characteristic, Limits>,
    }
}

entry! {
    /// A culture or a profession.
    pub struct SkillList {
        /// The skills that it offers.
        #[schemars(length(max = SkillList::MAX_ENTRIES))]
        pub entries: Vec<ListEntry>,
        /// The characteristics that suit it, best first. Only the generator reads them.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub favors: Vec<Characteristic>,
    }
}

impl SkillList {
    /// The most entries that one list may have.
    pub const MAX_ENTRIES: usize = 40;
}
