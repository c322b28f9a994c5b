//! A character resolved against a rulebook.

mod derive;
mod figures;
mod reasons;
mod resolve;

use std::ops::Deref;

use serde::{Serialize, Serializer};
use ysgarth_combat::WeaponKind;
use ysgarth_core::{Explain, Key, Rating, fold};
use ysgarth_data::{Character, DataError, Map, Rulebook};
use ysgarth_skills::Levels;

pub use figures::{Figures, SkillLine, SpellLine};
pub use reasons::{Reasons, WeaponReasons};
pub(crate) use resolve::Resolved;

use crate::{ActionError, Error, Stats, well_known::*};

/// A character's every number, under one rulebook. It never changes: to change the character,
/// make a new sheet.
///
/// It dereferences to its [`Figures`], and serialises as them. An illegal or unfinished character
/// has a sheet like any other.
///
/// ```
/// use ysgarth::{Area, Character, Characteristics, Hp, Rating, Rulebook, Sheet};
///
/// let book = Rulebook::standard();
/// let mut character = Character::new(Characteristics::all(13));
/// character.skills.insert("Edge Weapons".into(), 20);
///
/// let sheet = Sheet::new(&book, &character)?;
/// assert_eq!((sheet.hp, sheet.area_hp[Area::LeftArm]), (Hp(49), Hp(13)));
/// assert_eq!(sheet.ratings["edge-weapons"], Rating(40));
/// assert_eq!(sheet.rating("dagger/parry", &mut ())?, Rating(40));
/// # Ok::<(), ysgarth::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet<'b> {
    pub(crate) resolved: Resolved<'b>,
    figures: Figures,
}

impl<'b> Sheet<'b> {
    /// Works out a character's numbers.
    ///
    /// # Errors
    /// Every unknown name, key given twice and number out of bounds, or else the packs that are
    /// missing.
    pub fn new(book: &'b Rulebook, character: &Character) -> Result<Self, Error> {
        let resolved = Resolved::new(book, character)?;
        Ok(Self { figures: resolved.figures(character), resolved })
    }

    /// The rulebook that it was made with.
    pub fn book(&self) -> &'b Rulebook {
        self.resolved.book
    }

    /// The character's number in each skill and spell, by key.
    pub fn levels(&self) -> &Levels {
        &self.resolved.levels
    }

    /// The key of a skill: the rulebook's, or one of the character's own. The start of the path
    /// may be left out where only one skill has the rest.
    ///
    /// # Errors
    /// If no skill has the name, or several do.
    pub fn find_skill(&self, name: &str) -> Result<Key, Error> {
        let Resolved { book, own, .. } = &self.resolved;
        if let Some(key) = self.resolved.own_key(name).or_else(|| book.try_skill_key(name)) {
            return Ok(key);
        }
        let (listed, folded) = (book.find_skill(name), fold(name));
        let named =
            own.iter().filter(|(key, own)| fold(key.leaf()) == folded || fold(own) == folded);
        let mut found: Vec<&str> = named.map(|(key, _)| key.as_str()).collect();
        match (&listed, &found[..]) {
            (_, []) => return Ok(listed?),
            (Ok(key), _) => found.push(key),
            (Err(problem), [only]) if matches!(*problem.cause, DataError::UnknownName { .. }) => {
                return Ok((*only).into());
            }
            (Err(_), _) => {}
        }
        if let Err(problem) = &listed
            && let DataError::AmbiguousName { candidates, .. } = &*problem.cause
        {
            found.push(candidates);
        }
        Err(DataError::AmbiguousName { name: name.into(), candidates: found.join(", ") }.into())
    }

    /// The rating of any skill, trained or not.
    ///
    /// # Errors
    /// If the name is not one skill's.
    pub fn rating(&self, skill: &str, why: &mut impl Explain) -> Result<Rating, Error> {
        let book = self.book();
        let spell = match self.find_skill(skill) {
            Ok(key) => match book.spell_at(&key) {
                None => return Ok(self.resolved.rating(&key, why)),
                Some(spell) => spell,
            },
            Err(error) => book.spells().find(skill).map_err(|_| error)?,
        };
        Err(ActionError::IsASpell { spell: spell.key.clone() }.into())
    }

    /// The steps behind each of its numbers.
    ///
    /// ```
    /// # use ysgarth::{Character, Characteristics, Rulebook, Sheet, narrate};
    /// # let book = Rulebook::standard();
    /// let sheet = Sheet::new(&book, &Character::new(Characteristics::all(13)))?;
    /// assert_eq!(narrate(&sheet.reasons().hp), "10 + 2 x CON 13 + SIZ 13 = 49");
    /// # Ok::<(), ysgarth::Error>(())
    /// ```
    pub fn reasons(&self) -> Reasons {
        Reasons::of(self)
    }

    /// Its stat block for a fight: the weapons carried, the unarmed attacks trained, and a hand
    /// and a kick in any case (ruling `bare-hands`).
    pub fn stats(&self) -> Stats {
        let (it, book) = (&self.resolved, self.book());
        let unarmed = book.weapons().iter().filter(|weapon| {
            let trained = it.levels.get(&weapon.skill).is_some_and(|points| *points > 0);
            (trained || BARE_HANDED.contains(&weapon.key.as_str()))
                && book.weapon_kind(weapon) == WeaponKind::Unarmed
        });
        let mut weapons: Map<_, _> = self.weapons.clone();
        weapons.extend(unarmed.map(|weapon| (weapon.key.clone(), it.armament(weapon))));
        // A saved fight is kept small, and the rulebook has the names.
        weapons.values_mut().for_each(|weapon| weapon.name = None);
        Stats {
            name: self.name.clone(),
            ap: self.ap_after_armor,
            hp: self.hp,
            fp: self.fp,
            mage_mp: self.mage_mp,
            priest_mp: self.priest_mp,
            characteristics: self.characteristics,
            armor: self.armor,
            hand: self.hand,
            dodge: self.dodge,
            treatment: it.rating(BIND_WOUNDS, &mut ()),
            weapons,
            magic: if self.spells.is_empty() { Default::default() } else { it.magic() },
        }
    }
}

impl Deref for Sheet<'_> {
    type Target = Figures;

    fn deref(&self) -> &Figures {
        &self.figures
    }
}

impl Serialize for Sheet<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.figures.serialize(serializer)
    }
}
