//! The advanced character types: who qualifies, and what the change does to skills.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::{Explain, Key, Rating, keyed, note};

use super::{Character, Error, Skill, Stat, Unmet, formulas::DECAY};

keyed! {
    /// A character's type. That a new one replaces the old, leaving its spells and stored Mcap
    /// usable, is **supplied**.
    #[derive(Default)]
    pub enum Calling {
        /// No advanced type.
        #[default]
        Normal = "normal",
        /// Has an allied spirit, and may pass 100%. It takes Mcap 15 and five skills at 90%.
        AgentOfFortune = "agent-of-fortune",
        /// Has a familiar and permanent spells. It takes Mcap 18 and literacy over 90%.
        Reaper = "reaper",
        /// Stores Mcap in the spirit world, and can raise the dead. It takes Mcap 18 and Cha 15.
        Shaman = "shaman",
        /// A magician of one of the four suits.
        Wizard = "wizard",
    }
}

impl Calling {
    /// The percentage that counts toward an Agent of Fortune, and that a Reaper's literacy passes.
    pub const MASTERY: Rating = Rating(90);
    /// How many such skills an Agent of Fortune needs.
    pub const MASTERIES: usize = 5;
    /// The key of the skill that a Reaper needs.
    pub const LITERACY: &str = "literacy";

    /// Its months of training: six for a Reaper or Shaman. The notes give no time for the others.
    pub fn training_months(self) -> Option<u8> {
        matches!(self, Self::Reaper | Self::Shaman).then_some(6)
    }

    /// The hours a day that it leaves for non-physical skills: two for a Reaper or Shaman. The
    /// others have no such limit.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::Calling;
    /// assert_eq!(Calling::ALL.map(Calling::study_hours), [None, None, Some(2), Some(2), None]);
    /// ```
    pub fn study_hours(self) -> Option<u8> {
        self.training_months().map(|_| 2)
    }
}

/// What a change of calling did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Induction {
    /// The months of training, where the notes give them.
    pub months: Option<u8>,
    /// The skills that lost levels or training.
    pub decayed: Vec<Key>,
}

impl Character {
    /// Every condition of a calling that the character does not meet. A Reaper needs no skills at
    /// 90% to become an Agent of Fortune. That a wizard starts as a normal character and never
    /// changes is **supplied**.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let stats = Stats { mcap: 18, cha: 14, ..Stats::all(12) };
    /// let unmet = Character::new("Hermit", Background::Hunter, 25, stats).unmet(Calling::Shaman);
    /// assert_eq!(unmet, [Unmet::Stat { stat: Stat::Cha, needed: 15, actual: 14 }]);
    /// ```
    pub fn unmet(&self, to: Calling) -> Vec<Unmet> {
        let from = self.calling;
        let score = |stat, needed| {
            let actual = self.stats[stat];
            (actual < needed).then_some(Unmet::Stat { stat, needed, actual })
        };
        let unmet = match to {
            Calling::Wizard if from == Calling::Normal => [None, None],
            Calling::AgentOfFortune if from != to && from != Calling::Wizard => {
                let (needed, actual) = (Calling::MASTERIES, self.masteries());
                let few = from != Calling::Reaper && actual < needed;
                [score(Stat::Mcap, 15), few.then_some(Unmet::Mastery { needed, actual })]
            }
            Calling::Reaper if from != to && from != Calling::Wizard => {
                let actual =
                    self.skills.get(Calling::LITERACY).map(Skill::bare).unwrap_or_default();
                let low = actual <= Calling::MASTERY;
                [score(Stat::Mcap, 18), low.then_some(Unmet::Literacy { actual })]
            }
            Calling::Shaman if from != to && from != Calling::Wizard => {
                [score(Stat::Mcap, 18), score(Stat::Cha, 15)]
            }
            _ => [Some(Unmet::NoWay { from, to }), None],
        };
        unmet.into_iter().flatten().collect()
    }

    /// Becomes an Agent of Fortune. A former Reaper's spells are pegged: they can be cast, but not
    /// added to. Such an Agent may practise again, but passes 100% only with five skills at 90%.
    ///
    /// # Errors
    /// If a condition is [unmet](Self::unmet).
    pub fn become_agent(&mut self) -> Result<Induction, Error> {
        self.induct(Calling::AgentOfFortune, &mut ())
    }

    /// Becomes a Reaper. In six months of training, each DEX-based skill falls to at most level
    /// DEX and T = DEX/6. An Agent of Fortune's skills are pegged at their values instead.
    /// Rounding DEX/6 down is **supplied**.
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let stats = Stats { mcap: 18, dex: 13, ..Stats::all(12) };
    /// let mut clerk = Character::new("Clerk", Background::Townsman, 25, stats);
    /// clerk.skills.insert("literacy".into(), Skill::new(Aptitude::Knowledge, 13, 6));
    /// clerk.skills.insert("sword/attack".into(), Skill::new(Aptitude::Attack, 16, 3));
    ///
    /// assert_eq!(clerk.become_reaper(&mut ())?.months, Some(6));
    /// assert_eq!(clerk.percent("sword/attack", &mut ())?.0, 13 * 4);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If a condition is [unmet](Self::unmet).
    pub fn become_reaper(&mut self, why: &mut impl Explain) -> Result<Induction, Error> {
        self.induct(Calling::Reaper, why)
    }

    /// Becomes a Shaman, with a Reaper's six months and decay. The notes spare no Agent of
    /// Fortune here.
    ///
    /// # Errors
    /// If a condition is [unmet](Self::unmet).
    pub fn become_shaman(&mut self, why: &mut impl Explain) -> Result<Induction, Error> {
        self.induct(Calling::Shaman, why)
    }

    pub(super) fn qualifies(&self, calling: Calling) -> Result<(), Error> {
        let reasons: Vec<_> = self.unmet(calling).iter().map(Unmet::to_string).collect();
        if reasons.is_empty() {
            return Ok(());
        }
        Err(Error::Unqualified { calling, reasons: reasons.join("; ") })
    }

    pub(super) fn induct(
        &mut self,
        to: Calling,
        why: &mut impl Explain,
    ) -> Result<Induction, Error> {
        self.qualifies(to)?;
        if self.passes_ceiling() {
            for skill in self.skills.values_mut() {
                skill.pegged = Some(skill.bare()).filter(|percent| *percent > Self::CEILING);
            }
        }
        let pegs = (self.calling, to) == (Calling::AgentOfFortune, Calling::Reaper);
        self.calling = to;
        let limited = self.skills.keys().filter(|key| self.level_limit(key).is_some());
        let mut decayed: Vec<_> = limited.cloned().collect();
        decayed.retain(|key| self.limit(key, pegs, why));
        Ok(Induction { months: to.training_months(), decayed })
    }

    /// Puts a skill under the DEX limits, and says whether it fell.
    fn limit(&mut self, key: &str, pegs: bool, why: &mut impl Explain) -> bool {
        let (dex, most) = (i32::from(self.stats.dex), self.dex_training());
        let Some(skill) = self.skills.get_mut(key) else { return false };
        let Skill { level, training, .. } = *skill;
        if level > dex && self.calling != Calling::Wizard {
            skill.former_level = skill.former_level.max(Some(level));
        }
        if pegs || (level <= dex && training <= most) {
            return false;
        }
        (skill.level, skill.training) = (level.min(dex), training.min(most));
        let (training, trained, result) = (training.get(), skill.training.get(), skill.level);
        note!(why, DECAY, skill = key.to_owned(), level, training, trained, result);
        true
    }
}
