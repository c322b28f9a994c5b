//! Spending AP, mana and fatigue.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Ap, Explain, Fp, Mp, Rating, Rounding, note};

use super::{Error, Sheet, formulas::*};

/// Rating x (1 + AP/cost)/2, for an action given more AP than it costs. **Fitted** to the post's
/// two dodges, and to its doubling at three times the cost.
///
/// ```
/// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::with_ap};
/// assert_eq!(with_ap(Rating(32), Ap(24), Ap(30), &mut ()), Ok(Rating(36)));
/// assert_eq!(with_ap(Rating(15), Ap(72), Ap(216), &mut ()), Ok(Rating(30)));
/// ```
///
/// # Errors
/// Unless `ap` is from one to three times `cost`.
pub fn with_ap(rating: Rating, cost: Ap, ap: Ap, why: &mut impl Explain) -> Result<Rating, Error> {
    if !(cost..=cost * 3).contains(&ap) {
        return Err(Error::BadAp { ap, min: cost, max: cost * 3 });
    }
    if ap == cost {
        return Ok(rating);
    }
    // The same as the formula, in a form whose product fits in 64 bits.
    let extra = u64::from(rating.0) * u64::from((ap - cost).0);
    let result = rating + Rating(Rounding::Up.divide(extra, 2 * u64::from(cost.0)));
    note!(why, EXTRA_AP, rating, ap, cost, result);
    Ok(result)
}

/// The AP that are left in a round.
///
/// ```
/// # use {ysgarth_core::Ap, ysgarth_variants::ysgarth1991::Round};
/// let mut round = Round { ap: Ap(69), spell_ap: Ap(54) };
/// assert!(round.spend(Ap(70)).is_err());
///
/// // The third spell is finished in the next round.
/// assert_eq!([Ap(44); 3].map(|spell| round.spend_on_spell(spell)), [Ap(0), Ap(0), Ap(9)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Round {
    /// AP for anything.
    pub ap: Ap,
    /// AP for spells only.
    pub spell_ap: Ap,
}

impl Round {
    /// All the AP that a spell could use.
    pub fn left(self) -> Ap {
        self.ap + self.spell_ap
    }

    /// Spends AP on anything but a spell.
    ///
    /// # Errors
    /// If too few are left. Nothing is then spent.
    pub fn spend(&mut self, ap: Ap) -> Result<(), Error> {
        if ap > self.ap {
            return Err(Error::NotEnoughAp { needed: ap, left: self.ap });
        }
        self.ap -= ap;
        Ok(())
    }

    /// Spends AP on a spell, Spell AP first, and returns what is still owed in the next round.
    /// That aiming counts as part of the spell is **supplied**.
    #[must_use = "the spell goes off only when nothing is owed"]
    pub fn spend_on_spell(&mut self, ap: Ap) -> Ap {
        let owed = ap - self.left();
        self.ap -= ap - self.spell_ap;
        self.spell_ap -= ap;
        owed
    }
}

/// What a cast takes, whatever the die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cost {
    /// AP for casting and aiming.
    pub ap: Ap,
    /// Mana.
    pub mp: Mp,
    /// Fatigue.
    pub fp: Fp,
}

/// The mana and fatigue points that a caster has left.
///
/// ```
/// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::*};
/// let mut left = Reserves { mp: Mp(46), fp: Fp(60) };
/// let ball = Cost { ap: Ap(44), mp: Mp(24), fp: Fp(1) };
/// assert_eq!(left.pay(ball), Ok(()));
/// assert_eq!(left.pay(ball), Err(Error::NotEnoughMana { needed: Mp(24), left: Mp(22) }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reserves {
    /// Mana.
    pub mp: Mp,
    /// Fatigue points. They stop at 0; the post does not say what happens then.
    pub fp: Fp,
}

impl Reserves {
    /// Pays a cast's mana and fatigue.
    ///
    /// # Errors
    /// If too little mana is left. Nothing is then paid.
    pub fn pay(&mut self, cost: Cost) -> Result<(), Error> {
        if cost.mp > self.mp {
            return Err(Error::NotEnoughMana { needed: cost.mp, left: self.mp });
        }
        self.mp -= cost.mp;
        self.fp -= cost.fp;
        Ok(())
    }

    /// Regains mana, up to the sheet's, over a mage's days or a priest's hours of prayer.
    pub fn regain(&mut self, sheet: &Sheet, periods: u32) {
        self.mp = sheet.mp.min(self.mp + sheet.mp_regain * periods);
    }
}
