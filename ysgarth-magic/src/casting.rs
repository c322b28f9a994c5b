//! What a spell will take, before the die is rolled.

use ysgarth_core::{
    Ap, Check, Effort, Explain, Fp, Mp, Rating, Rulings, SpellLevels, errors, note,
};

use crate::{Cast, Spell, formulas::*};

errors! {
    /// Why a spell cannot be cast. Nothing is paid.
    pub enum CastError {
        NotLearned = "spell-not-learned", "the spell has no points, so it cannot be cast";
        BadLevel { level: u32, max: u32 } = "bad-casting-level",
            "the Casting Level is 1 to {max}, not {level}";
        NotEnoughMana { needed: Mp, available: Mp } = "not-enough-mana",
            "the cast needs {needed} MP, but the pool holds {available}";
    }
}

/// A caster's plan for one spell (Casting the Spell; Variable Spell Casting; Spell Costs).
///
/// - Rating = Casting rating x levels / (Difficulty x Casting Level), then modifier and effort.
/// - MP = the spell's x Casting Level + adjustment, and at least 1.
/// - AP = the spell's + adjustment, and at least 1, times the cost of the effort.
/// - FP = that AP/30, rounded up.
///
/// ```
/// use ysgarth_core::{Ap, Fp, Mp, Rating, Rulings};
/// use ysgarth_magic::{CastError, Casting, Spell};
///
/// let create_water = Spell::new(6, Mp(10), Ap(180));
/// let casting = Casting::new(&create_water, Rating(40), 5);
///
/// let cast = casting.prepare(Mp(10), &Rulings::default(), &mut ())?;
/// assert_eq!((cast.rating(), cast.ap(), cast.fp()), (Rating(34), Ap(180), Fp(6)));
/// assert!(casting.prepare(Mp(9), &Rulings::default(), &mut ()).is_err());
/// # Ok::<(), CastError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Casting<'a> {
    /// The spell.
    pub spell: &'a Spell,
    /// The rating of the Casting skill used.
    pub casting: Rating,
    /// The points given to the spell, from every discipline.
    pub points: u32,
    /// The levels of the best discipline that gave it points. Only the switch `with-discipline`
    /// counts them (ruling `spell-levels`).
    pub discipline_levels: u32,
    /// The Casting Level. 1 is the spell as listed.
    pub level: u32,
    /// The effort spent on the rating.
    pub effort: Effort,
    /// The gamemaster's adjustment to the rating.
    pub modifier: i32,
    /// The mana added, or saved if negative (ruling `casting-bonuses`).
    pub mp_adjustment: i32,
    /// The AP added, or saved if negative.
    pub ap_adjustment: i32,
}

impl<'a> Casting<'a> {
    /// The highest Casting Level.
    pub const MAX_LEVEL: u32 = 1000;

    /// The spell as listed, with no extra effort.
    pub const fn new(spell: &'a Spell, casting: Rating, points: u32) -> Self {
        Self {
            spell,
            casting,
            points,
            discipline_levels: 0,
            level: 1,
            effort: Effort::NORMAL,
            modifier: 0,
            mp_adjustment: 0,
            ap_adjustment: 0,
        }
    }

    /// The spell's rating at this Casting Level, before modifier and effort.
    ///
    /// ```
    /// use ysgarth_core::{Ap, Mp, Rating, Rulings, SpellLevels};
    /// use ysgarth_magic::{Casting, Spell};
    ///
    /// let spell = Spell::new(4, Mp(4), Ap(28));
    /// let casting = Casting { discipline_levels: 10, ..Casting::new(&spell, Rating(30), 2) };
    /// assert_eq!(casting.rating(&Rulings::default(), &mut ()), Rating(30 * 2 / 4));
    ///
    /// let generous = Rulings { spell_levels: SpellLevels::WithDiscipline, ..Rulings::default() };
    /// assert_eq!(casting.rating(&generous, &mut ()), Rating(30 * 12 / 4));
    /// ```
    pub fn rating(&self, rulings: &Rulings, why: &mut impl Explain) -> Rating {
        let Self { casting, level, spell: &Spell { difficulty, .. }, .. } = *self;
        let levels = match rulings.spell_levels {
            SpellLevels::SpellOnly => self.points,
            SpellLevels::WithDiscipline => self.points.saturating_add(self.discipline_levels),
        };
        let skill = u64::from(casting.0) * u64::from(levels);
        let result =
            Rating(rulings.rounding.divide(skill, u64::from(difficulty) * u64::from(level)));
        note!(why, SPELL_RATING, casting, levels, difficulty, level, result);
        result
    }

    /// Works out the rating and every cost, given the mana at hand.
    ///
    /// # Errors
    /// If the spell has no points, the level is out of range, or there is too little mana.
    pub fn prepare(
        &self,
        mana: Mp,
        rulings: &Rulings,
        why: &mut impl Explain,
    ) -> Result<Cast, CastError> {
        let Self { spell, level, effort, modifier, .. } = *self;
        if self.points == 0 {
            return Err(CastError::NotLearned);
        }
        if !(1..=Self::MAX_LEVEL).contains(&level) {
            return Err(CastError::BadLevel { level, max: Self::MAX_LEVEL });
        }
        let adjusted = |cost: u32, by: i32| (i64::from(cost) + i64::from(by)).max(1);

        let listed = spell.mp * level;
        note!(why, MANA_COST, mp = spell.mp, level, result = listed);
        let mp = Mp::clamped(adjusted(listed.0, self.mp_adjustment));
        if mp != listed {
            note!(why, MANA_ADJUSTED, adjustment = self.mp_adjustment, result = mp);
        }
        if mp > mana {
            return Err(CastError::NotEnoughMana { needed: mp, available: mana });
        }

        let ap = Ap::clamped(adjusted(spell.ap.0, self.ap_adjustment));
        if ap != spell.ap {
            note!(why, AP_ADJUSTED, ap = spell.ap, adjustment = self.ap_adjustment, result = ap);
        }
        let ap = effort.cost(ap, why);
        let fp = spell_fatigue(ap, why);

        let rating =
            Check { modifier, effort, ..Check::new(self.rating(rulings, why)) }.target(why);
        Ok(Cast { rating, level, mp, ap, fp, critical_failure: rulings.critical_failure })
    }
}

/// A spell's FP = the AP spent on it/30, rounded up (Spell Costs; ruling `fatigue`).
///
/// ```
/// use ysgarth_core::{Ap, Fp};
///
/// assert_eq!(ysgarth_magic::spell_fatigue(Ap(31), &mut ()), Fp(2));
/// ```
pub fn spell_fatigue(ap: Ap, why: &mut impl Explain) -> Fp {
    let result = Fp(ap.0.div_ceil(30));
    note!(why, SPELL_FATIGUE, ap, result);
    result
}
