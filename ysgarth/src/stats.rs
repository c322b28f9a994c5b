//! A stat block: the numbers that a fight needs, from a sheet or typed in bare.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Body, ByArea, Hand, Limb, WeaponKind, WeaponUse};
use ysgarth_core::{Ap, Characteristics, Fp, Hp, Key, Mp, Rating, Rulings};
use ysgarth_data::{Map, Rulebook};
use ysgarth_magic::{Casting, Pool, Spell};

use crate::is_default;

/// The book's average (Determining Secondary Characteristics).
pub(crate) const AVERAGE_HP: Hp = Hp(50);

/// A stat block: everything that a fight needs to know of a creature. Take one from
/// [`Sheet::stats`](crate::Sheet::stats), or give the numbers yourself.
///
/// ```
/// let wolf: ysgarth::Stats = ysgarth::data::from_json(r#"{ "ap": 36, "hp": 30,
///     "weapons": { "bite": { "kind": "unarmed", "limb": "head", "ap": 9, "damage": 4, "attack": 45 } } }"#)?;
/// assert_eq!(wolf.characteristics.con, 13);
/// # Ok::<(), ysgarth::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Stats {
    /// Its name for display.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its AP each round, after armor.
    pub ap: Ap,
    /// Its whole body's HP.
    pub hp: Hp,
    /// Its FP. The book's average of 50 if left out.
    #[serde(default = "average_fp")]
    pub fp: Fp,
    /// Its mana as a mage.
    #[serde(default, skip_serializing_if = "Mp::is_zero")]
    pub mage_mp: Mp,
    /// Its mana as a priest.
    #[serde(default, skip_serializing_if = "Mp::is_zero")]
    pub priest_mp: Mp,
    /// They serve for countdowns, hurt limbs, resistance and recovery. All 13 if left out.
    #[serde(default = "average_scores")]
    pub characteristics: Characteristics,
    /// The Armor Value on each area.
    #[serde(default, skip_serializing_if = "is_default")]
    pub armor: ByArea<u32>,
    /// The hand that holds its weapon.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hand: Hand,
    /// Its ratings at dodging.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dodge: Dodge,
    /// Its rating at Bind Wounds.
    #[serde(default, skip_serializing_if = "Rating::is_zero")]
    pub treatment: Rating,
    /// Its weapons, shields and unarmed attacks, by key.
    #[serde(default)]
    pub weapons: Map<Key, Armament>,
    /// Its spells, and its skill at casting them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub magic: Magic,
}

fn average_fp() -> Fp {
    Fp(50)
}

fn average_scores() -> Characteristics {
    Characteristics::all(13)
}

impl Stats {
    /// An otherwise average creature with no weapon, armor or magic.
    pub fn new(ap: Ap, hp: Hp) -> Self {
        Self {
            name: None,
            ap,
            hp,
            fp: average_fp(),
            mage_mp: Mp(0),
            priest_mp: Mp(0),
            characteristics: average_scores(),
            armor: ByArea::default(),
            hand: Hand::default(),
            dodge: Dodge::default(),
            treatment: Rating(0),
            weapons: Map::new(),
            magic: Magic::default(),
        }
    }

    /// The same with each weapon's family filled in, so that a bare `longbow` is not parried by a
    /// dagger.
    pub(crate) fn completed(mut self, book: &Rulebook) -> Self {
        for (key, weapon) in self.weapons.iter_mut().filter(|(_, it)| it.kind.is_none()) {
            let listed = book.weapons().try_find(key);
            weapon.kind = Some(listed.map(|it| book.weapon_kind(it)).unwrap_or_default());
            weapon.limb = weapon.limb.or(listed.and_then(|it| it.limb));
        }
        self
    }

    /// Its body, unhurt.
    pub fn body(&self, rulings: &Rulings) -> Body {
        let mut body = Body::new(self.hp, rulings.rounding);
        body.armor = self.armor;
        body
    }

    /// The size of one of its pools of mana.
    pub fn mana(&self, pool: Pool) -> Mp {
        pool.of(self.mage_mp, self.priest_mp)
    }
}

/// Ratings at Dodge Defense.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Dodge {
    /// Dodge Blow.
    pub blow: Rating,
    /// Dodge Missile, against bows, slings, thrown weapons and missile spells.
    pub missile: Rating,
}

impl Dodge {
    /// The rating against a kind of weapon (ruling `defense`).
    pub fn against(self, attack: WeaponKind) -> Rating {
        if attack == WeaponKind::Missile { self.missile } else { self.blow }
    }
}

/// A weapon in one creature's hands. It can be used only in the ways that have a rating.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Armament {
    /// Its name for display.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its family. If it is left out, it is that of the rulebook's weapon of this name, or else melee.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<WeaponKind>,
    /// What it needs, if not the weapon arm or, for a shield, the other arm.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limb: Option<Limb>,
    /// The cost of one use.
    pub ap: Ap,
    /// Its weapon damage, which the lower of 2d10 multiplies.
    #[serde(default)]
    pub damage: Hp,
    /// The rating to attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attack: Option<Rating>,
    /// The rating to parry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parry: Option<Rating>,
    /// The rating to disarm.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub disarm: Option<Rating>,
    /// The rating to entangle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entangle: Option<Rating>,
    /// The rating to unbalance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unbalance: Option<Rating>,
}

impl Armament {
    /// Its rating for a use, if it can be used so.
    pub fn rating(&self, purpose: WeaponUse) -> Option<Rating> {
        match purpose {
            WeaponUse::Attack => self.attack,
            WeaponUse::Parry => self.parry,
            WeaponUse::Disarm => self.disarm,
            WeaponUse::Entangle => self.entangle,
            WeaponUse::Unbalance => self.unbalance,
        }
    }

    pub(crate) fn family(&self) -> WeaponKind {
        self.kind.unwrap_or_default()
    }

    /// Whether it is held, and so can be dropped.
    pub(crate) fn is_carried(&self) -> bool {
        self.family() != WeaponKind::Unarmed
    }

    /// The part of the body that it needs.
    pub fn needs(&self) -> Limb {
        let usual =
            if self.family() == WeaponKind::Shield { Limb::ShieldArm } else { Limb::WeaponArm };
        self.limb.unwrap_or(usual)
    }
}

/// A caster's numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Magic {
    /// The rating of the best Casting skill.
    #[serde(default)]
    pub casting: Rating,
    /// The best rating at Magical Aiming.
    #[serde(default)]
    pub aiming: Rating,
    /// The AP that the Casting skill adds to each round, for spells only.
    #[serde(default, skip_serializing_if = "Ap::is_zero")]
    pub spell_ap: Ap,
    /// The mana that the best Empowering skill saves on each cast.
    #[serde(default, skip_serializing_if = "Mp::is_zero")]
    pub mana_saved: Mp,
    /// The spells with points, by their keys in the rulebook.
    #[serde(default)]
    pub spells: Map<Key, Learned>,
}

/// How well a spell is known (ruling `spell-levels`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Learned {
    /// The points given to it, from every discipline.
    pub points: u32,
    /// The levels of the best discipline that gave it points.
    #[serde(default)]
    pub discipline: u32,
}

impl Magic {
    /// The plan for casting a spell as listed, with the mana saved and an adjustment.
    pub(crate) fn plan<'a>(&self, key: &str, spell: &'a Spell, mp_adjustment: i32) -> Casting<'a> {
        let learned = self.spells.get(key).copied().unwrap_or_default();
        Casting {
            discipline_levels: learned.discipline,
            mp_adjustment: mp_adjustment.saturating_sub_unsigned(self.mana_saved.0),
            ..Casting::new(spell, self.casting, learned.points)
        }
    }
}
