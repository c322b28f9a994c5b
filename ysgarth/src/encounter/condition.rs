//! What a creature carries from one fight to the next, and how rest mends it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Area, Body, Change, Wounds};
use ysgarth_core::{Ap, Explain, Fp, Key, Mp, Rulings, combat_fatigue};
use ysgarth_magic::{Pool, mage_recovery, priest_recovery};

use crate::{Stats, is_default};

const ROUNDS_AN_HOUR: u32 = 600;

/// A creature's wounds, fatigue, mana and lasting spells. It needs no encounter.
///
/// ```
/// use ysgarth::encounter::{Condition, Rest};
/// use ysgarth::{Ap, Area, Hp, Mp, Rulings, Stats};
///
/// let stats = Stats { mage_mp: Mp(130), ..Stats::new(Ap(30), Hp(50)) };
/// let mut condition = Condition::fresh(&stats);
/// condition.wounds.damage[Area::LeftLeg] = Hp(20);
/// condition.mage_mp = Mp(100);
///
/// condition.rest(&stats, &Rulings::default(), Rest { days: 2, ..Rest::default() }, &mut ());
/// assert_eq!((condition.wounds.damage[Area::LeftLeg], condition.mage_mp), (Hp(0), Mp(126)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Condition {
    /// Its damage, countdowns and unconsciousness.
    #[serde(default)]
    pub wounds: Wounds,
    /// The FP left.
    pub fp: Fp,
    /// The AP spent toward the next FP.
    #[serde(default)]
    pub exertion: Ap,
    /// The mana left in the mage's pool.
    #[serde(default)]
    pub mage_mp: Mp,
    /// The mana left in the priest's pool.
    #[serde(default)]
    pub priest_mp: Mp,
    /// The lasting spells on it. They are never written into its stat block.
    #[serde(default)]
    pub effects: Vec<Lasting>,
    /// The hours rested toward the next whole day.
    #[serde(default)]
    pub rested: u32,
}

/// A spell that goes on after its casting. Casting it again replaces it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lasting {
    /// The spell's key.
    pub spell: Key,
    /// The rounds left after this one, or null if it is permanent.
    #[serde(default)]
    pub rounds: Option<u32>,
    /// What it adds to the Armor Value of every area.
    #[serde(default, skip_serializing_if = "is_default")]
    pub armor: u32,
}

/// A time of rest. The three parts add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Rest {
    /// Whole days.
    pub days: u32,
    /// Hours.
    pub hours: u32,
    /// Hours spent in prayer.
    pub prayer_hours: u32,
}

impl Rest {
    pub(super) fn total_hours(self) -> u32 {
        self.days.saturating_mul(24).saturating_add(self.hours).saturating_add(self.prayer_hours)
    }
}

impl Condition {
    /// Unhurt and rested, with full mana.
    pub fn fresh(stats: &Stats) -> Self {
        let &Stats { fp, mage_mp, priest_mp, .. } = stats;
        Self {
            wounds: Wounds::default(),
            fp,
            exertion: Ap(0),
            mage_mp,
            priest_mp,
            effects: Vec::new(),
            rested: 0,
        }
    }

    /// The mana left in a pool.
    pub fn mana(&self, pool: Pool) -> Mp {
        pool.of(self.mage_mp, self.priest_mp)
    }

    /// Its body as it stands, with its wounds and the armor of lasting spells.
    pub fn body(&self, stats: &Stats, rulings: &Rulings) -> Body {
        let mut body = stats.body(rulings);
        body.wounds.clone_from(&self.wounds);
        for (effect, area) in self.effects.iter().flat_map(|it| Area::ALL.map(|area| (it, area))) {
            body.armor[area] = body.armor[area].saturating_add(effect.armor);
        }
        body
    }

    /// Lets time pass (ruling `rest`). Countdowns and lasting spells run out, so treat the dying
    /// first. An hour restores all FP. Each whole day heals wounds and restores a mage's TAL in
    /// mana, and each hour of prayer a priest's ZEA/3.
    pub fn rest(
        &mut self,
        stats: &Stats,
        rulings: &Rulings,
        rest: Rest,
        why: &mut impl Explain,
    ) -> Option<Change> {
        let hours = rest.total_hours();
        let change = self.pass_rounds(hours.saturating_mul(ROUNDS_AN_HOUR), |_| ());
        if hours == 0 || self.wounds.dead {
            return change;
        }
        let hours = hours.saturating_add(self.rested);
        let (days, scores) = (hours / 24, &stats.characteristics);
        (self.rested, self.fp, self.exertion) = (hours % 24, self.fp.max(stats.fp), Ap(0));

        let mut body = self.body(stats, rulings);
        body.heal(days, rulings.healing);
        self.wounds = body.wounds;
        if self.mage_mp < stats.mage_mp {
            self.mage_mp = stats.mage_mp.min(self.mage_mp + mage_recovery(scores.tal, days, why));
        }
        if self.priest_mp < stats.priest_mp {
            let regained = priest_recovery(scores.zea, rest.prayer_hours, why);
            self.priest_mp = stats.priest_mp.min(self.priest_mp + regained);
        }
        change
    }

    pub(super) fn pass_rounds(
        &mut self,
        rounds: u32,
        mut ended: impl FnMut(&Key),
    ) -> Option<Change> {
        self.effects.retain_mut(|effect| {
            let Some(left) = effect.rounds else { return true };
            effect.rounds = left.checked_sub(rounds);
            if effect.rounds.is_none() {
                ended(&effect.spell);
            }
            effect.rounds.is_some()
        });
        self.wounds.pass_rounds(rounds)
    }

    /// Counts AP spent on an action, and returns the FP that it costs.
    pub(super) fn exert(&mut self, ap: Ap) -> Fp {
        let (fp, carried) = combat_fatigue(self.exertion + ap, &mut ());
        self.exertion = carried;
        fp
    }
}
