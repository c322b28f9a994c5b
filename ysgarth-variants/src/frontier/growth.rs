//! Learning and improving skills. The notes give neither the time nor the price of any of it.

use ysgarth_core::{Dice, Explain, Rating};

use super::{Aptitude, Calling, Character, Error, Load, Skill, Training, Wizard, keys, roll_under};

impl Character {
    /// Takes up a skill at its starting level, with T = 1, or T = 3 if it is a wizard's exempt
    /// skill.
    ///
    /// # Errors
    /// If the character has it already, or the key is not in lower case with hyphens.
    pub fn learn(&mut self, key: &str, aptitude: Aptitude) -> Result<(), Error> {
        let level = aptitude.starting_level(&self.stats, Load::default(), &mut ());
        let training = if self.is_exempt(key) { Wizard::TRAINING } else { 1 };
        keys::add(&mut self.skills, key, Skill::new(aptitude, level, training))
    }

    /// Raises a skill's T by one.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let mut bandit = Character::new("Bandit", Background::Bandit, 20, Stats::all(17));
    /// bandit.learn("dagger/attack", Aptitude::Attack)?;
    /// bandit.train("dagger/attack")?;
    /// bandit.practise("dagger/attack")?;
    /// assert_eq!(bandit.percent("dagger/attack", &mut ())?.0, (4 + 1) * 4);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If the skill is at its ceiling, or is DEX-based and either a Reaper's, a Shaman's, or a
    /// wizard's with T at DEX/6.
    pub fn train(&mut self, key: &str) -> Result<(), Error> {
        self.has_time(key)?;
        let skill = self.below_ceiling(key)?;
        let limit = if self.is_dex_limited(key) { self.dex_training().get() } else { u8::MAX };
        if skill.training.get() >= limit {
            return Err(Error::AtLimit { key: key.into(), limit: limit.into() });
        }
        let training = Training::new(skill.training.get() + 1);
        self.skills.insert(key.into(), Skill { training, ..skill });
        Ok(())
    }

    /// Raises a skill's level by one through practice.
    ///
    /// # Errors
    /// If the skill is at its ceiling or [level limit](Self::level_limit), or is a Reaper's or a
    /// Shaman's and DEX-based.
    pub fn practise(&mut self, key: &str) -> Result<(), Error> {
        self.has_time(key)?;
        self.skills.insert(key.into(), self.raised(key)?);
        Ok(())
    }

    /// Rolls to gain a level after a skill has succeeded in play, and says whether it did. The
    /// notes do not give the `chance`, so the caller does.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::frontier::*};
    /// let mut hunter = Character::new("Hunter", Background::Hunter, 20, Stats::all(13));
    /// hunter.learn("track", Aptitude::Perception)?;
    /// let gained = hunter.learn_from_success("track", Rating(25), &mut Tape::new(&[25]), &mut ())??;
    /// assert_eq!((gained, hunter.skill("track")?.level), (true, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The outer error, before any die is rolled, if the skill is unknown or at its ceiling or
    /// [level limit](Self::level_limit). The inner one if the dice stop.
    pub fn learn_from_success<D: Dice>(
        &mut self,
        key: &str,
        chance: Rating,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Result<bool, D::Stop>, Error> {
        let raised = self.raised(key)?;
        let gained = roll_under("experience", chance, dice, why);
        if matches!(gained, Ok(true)) {
            self.skills.insert(key.into(), raised);
        }
        Ok(gained)
    }

    /// The highest level of a DEX-based skill for a Reaper, Shaman or wizard: DEX, or what a Reaper
    /// or Shaman had before. This is **fitted** to two remarks: that Reapers are limited by DEX,
    /// and that they may regain what they lost.
    pub fn level_limit(&self, key: &str) -> Option<i32> {
        let former = self.skills.get(key)?.former_level.unwrap_or_default();
        self.is_dex_limited(key).then(|| former.max(self.stats.dex.into()))
    }

    /// DEX/6 and at least 1. Rounding it down is supplied.
    pub(super) fn dex_training(&self) -> Training {
        Training::new(self.stats.dex / 6)
    }

    fn is_dex_limited(&self, key: &str) -> bool {
        matches!(self.calling, Calling::Reaper | Calling::Shaman | Calling::Wizard)
            && self.skills.get(key).is_some_and(|skill| skill.aptitude.is_dex_based())
            && !self.is_exempt(key)
    }

    fn has_time(&self, key: &str) -> Result<(), Error> {
        if self.calling.study_hours().is_some() && self.is_dex_limited(key) {
            return Err(Error::NoTimeToPractise { key: key.into(), calling: self.calling });
        }
        Ok(())
    }

    fn below_ceiling(&self, key: &str) -> Result<Skill, Error> {
        let skill = *self.skill(key)?;
        match self.ceiling(key).filter(|ceiling| skill.bare() >= *ceiling) {
            Some(ceiling) => Err(Error::AtCeiling { key: key.into(), ceiling }),
            None => Ok(skill),
        }
    }

    fn raised(&self, key: &str) -> Result<Skill, Error> {
        let (skill, limit) = (self.below_ceiling(key)?, self.level_limit(key).unwrap_or(i32::MAX));
        if skill.level >= limit {
            return Err(Error::AtLimit { key: key.into(), limit });
        }
        Ok(Skill { level: skill.level + 1, ..skill })
    }
}
