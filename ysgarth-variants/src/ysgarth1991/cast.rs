//! Casting a spell: its level, its cost and the roll.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Ap, Ask, Dice, Die, Explain, Fp, Hp, Odds, Rating, keyed, note};

use super::{Cost, Error, Spell, formulas::*, with_ap};

keyed! {
    /// What a Casting Level can buy more of, in the order of the d6 that picks a loss.
    pub enum Aspect {
        /// How far it reaches.
        Range = "range",
        /// How long it lasts.
        Duration = "duration",
        /// How many people or things it works on.
        Targets = "targets",
        /// How much harm it does.
        Damage = "damage",
    }
}

/// The increments bought beyond the basic spell, at one Casting Level each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Increments {
    /// Of range.
    pub range: u8,
    /// Of duration.
    pub duration: u8,
    /// Of targets.
    pub targets: u8,
    /// Of damage.
    pub damage: u8,
}

impl Increments {
    /// The basic spell.
    pub const NONE: Self = Self { range: 0, duration: 0, targets: 0, damage: 0 };

    /// The increments of one aspect.
    pub const fn of(self, aspect: Aspect) -> u8 {
        [self.range, self.duration, self.targets, self.damage][aspect as usize]
    }

    /// CL = 1 + every increment bought.
    ///
    /// ```
    /// # use ysgarth_variants::ysgarth1991::Increments;
    /// assert_eq!(Increments { duration: 1, targets: 2, ..Increments::NONE }.casting_level(), 4);
    /// ```
    pub fn casting_level(self) -> u32 {
        Aspect::ALL.into_iter().fold(1, |level, aspect| level + u32::from(self.of(aspect)))
    }
}

/// The caster's choices for one cast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    /// The increments to buy.
    pub extra: Increments,
    /// The AP to spend on casting, if more than the spell needs.
    pub ap: Option<Ap>,
    /// The AP to spend on aiming.
    pub aiming: Ap,
}

/// 1 FP for each 50 AP of a spell, rounded up. **Fitted**: any divisor from 44 to 51 gives the
/// post's figures.
///
/// ```
/// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::spell_fatigue};
/// assert_eq!([50, 51, 216].map(|ap| spell_fatigue(Ap(ap), &mut ())), [Fp(1), Fp(2), Fp(5)]);
/// ```
pub fn spell_fatigue(ap: Ap, why: &mut impl Explain) -> Fp {
    let result = Fp(ap.0.div_ceil(50));
    note!(why, FATIGUE, ap, result);
    result
}

impl Spell {
    /// Works out a cast. Its rating is [the spell's](Self::rating) - 5 x CL, then raised by
    /// [extra AP](with_ap); its mana is MP x CL. That the rating stops at 0 is **supplied**.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::*};
    /// let firesight = Spell { levels: 2, mp: Mp(12), ap: Ap(72), ..Spell::default() };
    /// let extra = Increments { duration: 1, targets: 2, ..Increments::NONE };
    /// let cast = firesight.prepare(Rating(25), Plan { extra, ..Plan::default() }, &mut ())?;
    /// assert_eq!((cast.rating, cast.cost.mp), (Rating(15), Mp(48)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless the plan's AP are from one to three times the spell's.
    pub fn prepare(
        &self,
        casting: Rating,
        plan: Plan,
        why: &mut impl Explain,
    ) -> Result<Cast, Error> {
        let (level, casting_ap) = (plan.extra.casting_level(), plan.ap.unwrap_or(self.ap));
        let rating = self.rating(casting, why) - Rating(5) * level;
        note!(why, CASTING_LEVEL, level, result = rating);
        let rating = with_ap(rating, self.ap, casting_ap, why)?;
        let (ap, mp) = (casting_ap + plan.aiming, self.mp * level);
        note!(why, MANA_COST, mp = self.mp, level, result = mp);
        Ok(Cast {
            rating,
            cost: Cost { ap, mp, fp: spell_fatigue(ap, why) },
            extra: plan.extra,
            damage: self.damage,
            missile: self.missile,
            success_from: Cast::SUCCESS_FROM,
        })
    }
}

keyed! {
    /// How a casting roll went, worst first.
    pub enum Grade {
        /// A total of 50 or less.
        Failure = "failure",
        /// From 51 to 100: the spell loses one increment.
        Marginal = "marginal",
        /// 101 or more.
        Success = "success",
    }
}

/// A spell that is ready to roll. [`Spell::prepare`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Cast {
    /// What is added to the d100.
    pub rating: Rating,
    /// What it takes.
    pub cost: Cost,
    /// The increments bought.
    pub extra: Increments,
    /// The maximum damage of each increment.
    pub damage: Hp,
    /// Whether it can fizzle.
    pub missile: bool,
    /// The least total that is a full success.
    pub success_from: u32,
}

/// How a cast went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
pub struct CastOutcome {
    /// The grade of the roll.
    pub grade: Grade,
    /// The aspect that lost an increment to a Marginal roll.
    pub lost: Option<Aspect>,
    /// Whether a missile died just out of the caster's hand.
    pub fizzled: bool,
    /// The maximum damage that is left to strike with.
    pub damage: Hp,
}

impl CastOutcome {
    /// Whether the spell has any effect.
    pub fn works(self) -> bool {
        self.grade != Grade::Failure && !self.fizzled
    }
}

impl Cast {
    /// The least total that is Marginal. **Fitted** to the post's 80% chance with a rating of 30.
    pub const MARGINAL_FROM: u32 = 51;
    /// The default for `success_from`. **Supplied**: the post only shows it to be from 93 to 103.
    pub const SUCCESS_FROM: u32 = 101;

    /// Rolls d100 + rating.
    ///
    /// A Marginal cast loses an increment of range or of something that was bought, and a d6 split
    /// evenly picks among several. A missile that loses its only increment of range fizzles. Both
    /// are **fitted**: they give the post's three Marginal casts. A d20 picks when all four
    /// aspects are at stake, which is **supplied**.
    ///
    /// ```
    /// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::*};
    /// let ball = Spell { levels: 4, damage: Hp(10), missile: true, ..Spell::default() };
    /// let extra = Increments { damage: 2, ..Increments::NONE };
    /// let cast = ball.prepare(Rating(25), Plan { extra, ..Plan::default() }, &mut ())?;
    /// assert_eq!(cast.roll(&mut Tape::new(&[62, 4]), &mut ())?.damage, Hp(20));
    /// assert!(cast.roll(&mut Tape::new(&[62, 3]), &mut ())?.fizzled);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the dice stop.
    pub fn roll<D: Dice>(
        &self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<CastOutcome, D::Stop> {
        let grade = dice.roll(Ask::d100("casting"), why, |face| self.grade(face))?;
        note!(why, GRADE, rating = self.rating, result = grade);
        let lost = if grade == Grade::Marginal { Some(self.lose(dice, why)?) } else { None };
        let fizzled = self.missile && lost == Some(Aspect::Range) && self.extra.range == 0;
        if fizzled {
            note!(why, FIZZLE);
        }
        let increments = u32::from(self.extra.damage) + u32::from(lost != Some(Aspect::Damage));
        let outcome = CastOutcome { grade, lost, fizzled, damage: Hp(0) };
        let damage = if outcome.works() { self.damage * increments } else { Hp(0) };
        Ok(CastOutcome { damage, ..outcome })
    }

    /// The exact chance of each outcome.
    pub fn odds(&self) -> Odds<CastOutcome> {
        Odds::of(|dice| self.roll(dice, &mut ())).expect("two dice are within the explorer's reach")
    }

    /// The total that a d100 makes: face + rating.
    pub fn total(&self, face: u8) -> u32 {
        self.rating.0.saturating_add(face.into())
    }

    fn grade(&self, face: u8) -> Grade {
        match self.total(face) {
            total if total >= self.success_from => Grade::Success,
            Self::MARGINAL_FROM.. => Grade::Marginal,
            _ => Grade::Failure,
        }
    }

    fn lose<D: Dice>(&self, dice: &mut D, why: &mut impl Explain) -> Result<Aspect, D::Stop> {
        let at_stake = (Aspect::ALL.into_iter())
            .filter(|aspect| *aspect == Aspect::Range || self.extra.of(*aspect) > 0);
        let count = at_stake.clone().count();
        let die = if count == 4 { Die::D20 } else { Die::D6 };
        let share = |face: u8| usize::from(face - 1) * count / usize::from(die.sides());
        let picked = if count == 1 { 0 } else { dice.roll(Ask::one("loss", die), why, share)? };
        let result = at_stake.clone().nth(picked).unwrap_or(Aspect::Range);
        note!(why, LOST, result);
        Ok(result)
    }
}
