//! Battlemagic, a Reaper's spells and a Shaman's store. The notes name no spell, so the caller does.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Explain, Key, note};

use super::{
    Calling, Character, Error,
    formulas::SWAP,
    keys::{self, add},
};

/// A character's spells, and the state of their Mcap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Magic {
    /// The Mcap that has been used and not yet regained.
    pub spent_mcap: u8,
    /// The Mcap that a Shaman keeps in the spirit world.
    pub stored_mcap: u32,
    /// The Battlemagic known, by key.
    #[serde(deserialize_with = "keys::load")]
    pub battlemagic: BTreeMap<Key, BattleSpell>,
    /// A Reaper's spells, by key.
    #[serde(deserialize_with = "keys::load")]
    pub reaper_spells: BTreeMap<Key, ReaperSpell>,
}

/// A spell of Battlemagic, which anyone can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BattleSpell {
    /// Its cost, in Mcap and in room up front.
    pub points: u8,
    /// Whether it is ready to cast.
    #[serde(default)]
    pub up_front: bool,
}

/// A spell that a Reaper has bought with permanent Mcap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ReaperSpell {
    /// The Mcap that it cost.
    pub points: u8,
    /// The days until it can be cast again.
    #[serde(default)]
    pub days_left: u8,
}

impl Magic {
    /// The points of the Battlemagic that passes a test.
    fn points(&self, test: impl Fn(&str, bool) -> bool) -> u32 {
        let spells = self.battlemagic.iter().filter(|(key, spell)| test(key, spell.up_front));
        spells.fold(0, |sum, (_, spell)| sum.saturating_add(spell.points.into()))
    }
}

impl Character {
    /// The Mcap that is there to cast with.
    pub fn current_mcap(&self) -> u8 {
        self.stats.mcap.saturating_sub(self.magic.spent_mcap)
    }

    /// Regains spent Mcap. The notes give no rate, so the caller gives the points.
    pub fn regain_mcap(&mut self, points: u8) {
        self.magic.spent_mcap = self.magic.spent_mcap.saturating_sub(points);
    }

    /// Learns a spell of Battlemagic into deeper memory. There is no limit to how many.
    ///
    /// # Errors
    /// If it is known already, or the key is not in lower case with hyphens.
    pub fn learn_battlemagic(&mut self, key: &str, points: u8) -> Result<(), Error> {
        add(&mut self.magic.battlemagic, key, BattleSpell { points, up_front: false })
    }

    /// Makes these the spells that are up front, and returns the hours that it takes: one for each
    /// point suppressed, and one for each point drawn from deeper memory.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let mut settler = Character::new("Settler", Background::Settler, 20, Stats::all(6));
    /// settler.learn_battlemagic("heal", 4)?;
    /// settler.learn_battlemagic("ward", 4)?;
    /// assert_eq!(settler.put_up_front(&["heal"], &mut ()), Ok(4));
    /// assert_eq!(settler.put_up_front(&["ward"], &mut ()), Ok(8));
    /// assert!(settler.put_up_front(&["heal", "ward"], &mut ()).is_err());
    ///
    /// settler.cast_battlemagic("ward")?;
    /// assert_eq!(settler.current_mcap(), 2);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If a spell is unknown, or their points are more than WIS.
    pub fn put_up_front(&mut self, keys: &[&str], why: &mut impl Explain) -> Result<u32, Error> {
        if let Some(key) = keys.iter().find(|key| !self.magic.battlemagic.contains_key(**key)) {
            return Err(unknown(key));
        }
        let wanted: BTreeSet<_> = keys.iter().copied().collect();
        self.within_wisdom(self.magic.points(|key, _| wanted.contains(key)))?;
        let suppressed = self.magic.points(|key, up_front| up_front && !wanted.contains(key));
        let drawn = self.magic.points(|key, up_front| !up_front && wanted.contains(key));
        for (key, spell) in &mut self.magic.battlemagic {
            spell.up_front = wanted.contains(key.as_str());
        }
        let result = suppressed.saturating_add(drawn);
        note!(why, SWAP, suppressed, drawn, result);
        Ok(result)
    }

    /// Casts a spell from current Mcap. It stays up front.
    ///
    /// # Errors
    /// If it is not up front, more is up front than WIS holds, or too little Mcap is left.
    pub fn cast_battlemagic(&mut self, key: &str) -> Result<(), Error> {
        let spell = *self.magic.battlemagic.get(key).ok_or_else(|| unknown(key))?;
        if !spell.up_front {
            return Err(Error::NotUpFront { key: key.into() });
        }
        self.within_wisdom(self.magic.points(|_, up_front| up_front))?;
        self.spend_mcap(spell.points)
    }

    /// Buys a Reaper's spell with permanent Mcap. That the points must be unspent is **supplied**.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let priest = Character::new("Priest", Background::Peasant, 30, Stats::all(18));
    /// let mut reaper = Character { calling: Calling::Reaper, ..priest };
    /// reaper.buy_reaper_spell("blight", 3)?;
    /// reaper.cast_reaper_spell("blight")?;
    /// assert_eq!((reaper.stats.mcap, reaper.current_mcap()), (15, 15));
    ///
    /// reaper.pass_days(2);
    /// assert!(reaper.cast_reaper_spell("blight").is_err());
    /// reaper.pass_days(1);
    /// assert!(reaper.cast_reaper_spell("blight").is_ok());
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If the character is no Reaper, has the spell, or has too little Mcap.
    pub fn buy_reaper_spell(&mut self, key: &str, points: u8) -> Result<(), Error> {
        self.only_for(Calling::Reaper)?;
        enough(points, self.current_mcap().into())?;
        add(&mut self.magic.reaper_spells, key, ReaperSpell { points, days_left: 0 })?;
        self.stats.mcap -= points;
        Ok(())
    }

    /// Casts a Reaper's spell at no cost. It is renewed after a day for each point.
    ///
    /// # Errors
    /// If it is unknown, or not yet renewed.
    pub fn cast_reaper_spell(&mut self, key: &str) -> Result<(), Error> {
        let spell = self.magic.reaper_spells.get_mut(key).ok_or_else(|| unknown(key))?;
        if spell.days_left > 0 {
            return Err(Error::Recovering { key: key.into(), days: spell.days_left });
        }
        spell.days_left = spell.points;
        Ok(())
    }

    /// Lets a Reaper's spells recover. That they do so side by side is **supplied**.
    pub fn pass_days(&mut self, days: u32) {
        let days = u8::try_from(days).unwrap_or(u8::MAX);
        for spell in self.magic.reaper_spells.values_mut() {
            spell.days_left = spell.days_left.saturating_sub(days);
        }
    }

    /// Moves a Shaman's current Mcap into the spirit world. That it goes point for point, and
    /// without limit, is **supplied**.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let mut shaman = Character::new("Shaman", Background::Hunter, 30, Stats::all(18));
    /// shaman.become_shaman(&mut ())?;
    /// shaman.store_mcap(10)?;
    /// shaman.draw_mcap(4)?;
    /// assert_eq!((shaman.current_mcap(), shaman.magic.stored_mcap), (12, 6));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If the character is no Shaman, or has too little Mcap.
    pub fn store_mcap(&mut self, points: u8) -> Result<(), Error> {
        self.only_for(Calling::Shaman)?;
        self.spend_mcap(points)?;
        self.magic.stored_mcap = self.magic.stored_mcap.saturating_add(points.into());
        Ok(())
    }

    /// Refills current Mcap from the store, and returns the points drawn. What there is no room
    /// for stays stored, which is **supplied**.
    ///
    /// # Errors
    /// If less than that is stored.
    pub fn draw_mcap(&mut self, points: u8) -> Result<u8, Error> {
        enough(points, self.magic.stored_mcap)?;
        let drawn = points.min(self.magic.spent_mcap);
        self.magic.stored_mcap -= u32::from(drawn);
        self.regain_mcap(drawn);
        Ok(drawn)
    }

    fn spend_mcap(&mut self, points: u8) -> Result<(), Error> {
        enough(points, self.current_mcap().into())?;
        self.magic.spent_mcap += points;
        Ok(())
    }

    fn within_wisdom(&self, points: u32) -> Result<(), Error> {
        let wis = self.stats.wis;
        if points > wis.into() { Err(Error::OverWisdom { points, wis }) } else { Ok(()) }
    }

    fn only_for(&self, calling: Calling) -> Result<(), Error> {
        if self.calling == calling { Ok(()) } else { Err(Error::OnlyFor { calling }) }
    }
}

fn enough(points: u8, left: u32) -> Result<(), Error> {
    let needed = points.into();
    if needed > left { Err(Error::NotEnoughMcap { needed, left }) } else { Ok(()) }
}

fn unknown(key: &str) -> Error {
    Error::UnknownSpell { key: key.into() }
}
