//! The pack file: tables, house rules and homebrew.

use std::hash::Hasher;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{
    BypassArmor, Countdown, CriticalFailure, Healing, Rounding, Rulings, SpellLevels, ThreeSteps,
};

use crate::{
    ActionEntry, ArmorEntry, Budgets, DisciplineEntry, Format, Map, Problems, Provenance,
    RaceEntry, SkillEntry, SkillList, SpellEntry, WeaponEntry, is_default,
};

macro_rules! sections {
    ($($(#[$doc:meta])* $section:ident: $entry:ty,)*) => {
        /// An Ysgarth pack: it adds, replaces and removes entries, and sets budgets and rulings.
        /// Every section is optional.
        ///
        /// Reading a pack checks its form. Its references are checked when it joins a
        /// [`Rulebook`](crate::Rulebook).
        ///
        /// ```
        /// let pack = ysgarth_data::Pack::from_json(r#"{ "version": 1, "name": "gritty",
        ///     "rulings": { "healing": "area-hp" }, "remove": { "armor": ["heavy-plate"] } }"#)?;
        /// assert_eq!(pack.remove.armor, ["heavy-plate"]);
        /// # Ok::<(), ysgarth_data::Problems>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct Pack {
            /// Where an editor finds this format's schema.
            #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
            pub schema: Option<String>,
            /// The version of the format.
            #[schemars(range(min = Pack::FORMAT.oldest, max = Pack::FORMAT.newest))]
            pub version: u32,
            /// The name by which characters and saved fights ask for it.
            #[serde(default = "unnamed")]
            pub name: String,
            /// What the pack is for.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub description: Option<String>,
            /// Where its entries come from, unless one says otherwise.
            #[serde(default, skip_serializing_if = "is_default")]
            pub provenance: Provenance,
            /// House rules: the rulings that the pack switches.
            #[serde(default, skip_serializing_if = "is_default")]
            pub rulings: RulingChanges,
            /// The points for new characters.
            #[serde(default, skip_serializing_if = "is_default")]
            pub budgets: Budgets,
            /// The entries of earlier packs to take away, before this one's are added.
            #[serde(default, skip_serializing_if = "is_default")]
            pub remove: Removals,
            $(
                $(#[$doc])*
                #[serde(default, skip_serializing_if = "Map::is_empty")]
                pub $section: Map<String, $entry>,
            )*
        }

        impl Pack {
            /// A pack with nothing in it.
            pub fn new(name: impl Into<String>) -> Self {
                Self {
                    schema: None,
                    version: Self::FORMAT.newest,
                    name: name.into(),
                    description: None,
                    provenance: Provenance::default(),
                    rulings: RulingChanges::default(),
                    budgets: Budgets::default(),
                    remove: Removals::default(),
                    $($section: Map::new(),)*
                }
            }
        }

        /// The names of the entries to take away. A skill takes those below it along, and leaves
        /// the lists that offered it.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct Removals {
            $(
                $(#[$doc])*
                #[serde(default, skip_serializing_if = "Vec::is_empty")]
                pub $section: Vec<String>,
            )*
        }
    };
}

sections! {
    /// Skills, by path, such as `edge-weapons/sabre`.
    skills: SkillEntry,
    /// Magical disciplines.
    disciplines: DisciplineEntry,
    /// Spells.
    spells: SpellEntry,
    /// Weapons, shields and unarmed attacks.
    weapons: WeaponEntry,
    /// Types of armor.
    armor: ArmorEntry,
    /// Other things to spend AP on.
    actions: ActionEntry,
    /// Races.
    races: RaceEntry,
    /// Cultures.
    cultures: SkillList,
    /// Professions.
    professions: SkillList,
}

fn unnamed() -> String {
    "unnamed".into()
}

impl Pack {
    /// The pack format and its versions.
    pub const FORMAT: Format = Format { name: "pack", oldest: 1, newest: 1 };

    /// Reads a pack file. For bytes, [`decode`](crate::decode) them first.
    ///
    /// # Errors
    /// If the version is out of range, or the text is not a pack.
    pub fn from_json(text: &str) -> Result<Self, Problems> {
        Self::FORMAT.read(text)
    }

    /// Writes a pack file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a pack has only text for keys")
    }

    /// The two bundled packs: the printed tables, and the supplement that they rely on (rulings
    /// `costs`, `list-names` and `unlisted-weapons`).
    #[cfg(feature = "bundled")]
    pub fn bundled() -> [Self; 2] {
        [include_str!("../packs/minirules.json"), include_str!("../packs/supplement.json")]
            .map(|text| Self::from_json(text).expect("the bundled packs are tested"))
    }

    /// A digest of what the pack does to the tables that a fight can depend on, in any order.
    pub(crate) fn edition(&self) -> String {
        fn hash(text: &[u8]) -> u64 {
            let mut hasher = fnv::FnvHasher::default();
            hasher.write(text);
            hasher.finish()
        }
        fn digest<E: Serialize>(entries: &Map<String, E>, removed: &[String]) -> u64 {
            let mut sum =
                removed.iter().map(|name| hash(name.as_bytes())).fold(0, u64::wrapping_add);
            for entry in entries {
                sum = sum.wrapping_add(hash(&serde_json::to_vec(&entry).unwrap_or_default()));
            }
            sum
        }
        let digests = [
            digest(&self.spells, &self.remove.spells),
            digest(&self.actions, &self.remove.actions),
            digest(&self.weapons, &self.remove.weapons),
            digest(&self.armor, &self.remove.armor),
        ];
        format!("{:016x}", digests.into_iter().fold(0, u64::wrapping_add))
    }
}

macro_rules! switches {
    ($($(#[$doc:meta])* $switch:ident: $type:ty,)*) => {
        /// The rulings that a pack switches. What is left out stays as it was.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        pub struct RulingChanges {
            $(
                $(#[$doc])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $switch: Option<$type>,
            )*
        }

        impl RulingChanges {
            pub(crate) fn applied_to(self, rulings: Rulings) -> Rulings {
                Rulings { $($switch: self.$switch.unwrap_or(rulings.$switch),)* }
            }
        }
    };
}

switches! {
    /// How AP's half, Facility, area HP, weapon damage and spell rating round.
    rounding: Rounding,
    /// What three steps ahead in an opposed roll is worth.
    three_steps: ThreeSteps,
    /// When an Exceptional or Critical hit ignores armor.
    bypass_armor: BypassArmor,
    /// Which damage shortens the rounds until death or fainting.
    countdown: Countdown,
    /// Which HP a wound's damage is divided by to give its days of healing.
    healing: Healing,
    /// Which levels count toward a spell's rating.
    spell_levels: SpellLevels,
    /// When a casting roll of 96 to 100 is a Critical Failure.
    critical_failure: CriticalFailure,
}
