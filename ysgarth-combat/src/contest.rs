//! An attack roll against the defenses declared.

use ysgarth_core::{BypassArmor, Degree, Dice, Explain, Rating, Rulings};

/// An attack against a dodge, a parry, both or neither (Defense; ruling `defense`).
///
/// The dice are asked for in that order. The best defense counts, and with none the attacker's
/// own degree is the result. On its own this settles Disarm, Entangle and Unbalance, which do no
/// damage (ruling `disarm`).
///
/// ```
/// use ysgarth_combat::Contest;
/// use ysgarth_core::{Degree, Rating, Rulings, Tape};
///
/// let disarm = Contest { attack: Rating(64), dodge: Some(Rating(20)), parry: Some(Rating(66)) };
/// let won = disarm.roll(&Rulings::default(), &mut Tape::new(&[30, 90, 41]), &mut ())?;
/// assert_eq!(won.degree, Degree::Marginal);
/// # Ok::<(), ysgarth_core::DiceError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contest {
    /// The attacker's rating, with modifiers and effort.
    pub attack: Rating,
    /// The rating of the dodge, with its effort, if one was declared.
    pub dodge: Option<Rating>,
    /// The rating of the parry, with its effort, if one was declared.
    pub parry: Option<Rating>,
}

/// What an attacker won in a [`Contest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Won {
    /// The net result. Failure is a miss.
    pub degree: Degree,
    /// The least Armor Value that the blow ignores, if it ignores any.
    bypasses_from: Option<u8>,
}

impl Won {
    /// Whether the blow ignores this Armor Value: an Exceptional or Critical one does (ruling
    /// `bypass-armor`).
    ///
    /// ```
    /// use ysgarth_combat::Contest;
    /// use ysgarth_core::{Rating, Rulings, Tape};
    ///
    /// let undefended = Contest { attack: Rating(70), dodge: None, parry: None };
    /// let roll = |face| undefended.roll(&Rulings::default(), &mut Tape::new(&[face]), &mut ());
    /// assert!(roll(14)?.bypasses(5) && !roll(15)?.bypasses(5));
    /// # Ok::<(), ysgarth_core::DiceError>(())
    /// ```
    #[inline]
    pub fn bypasses(self, armor: u32) -> bool {
        self.bypasses_from.is_some_and(|least| armor >= least.into())
    }
}

impl Contest {
    /// Rolls the attack and each declared defense.
    ///
    /// # Errors
    /// If the dice stop.
    #[inline]
    pub fn roll<D: Dice>(
        &self,
        rulings: &Rulings,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Won, D::Stop> {
        let attack = Degree::roll("attack", self.attack, dice, why)?;
        let always = rulings.bypass_armor == BypassArmor::Always;
        let (mut best, mut lowest) = (None, None::<u8>);
        for (purpose, rating) in [("dodge", self.dodge), ("parry", self.parry)] {
            let Some(rating) = rating else { continue };
            // Reading the face only where it can matter keeps the odds' tree small.
            let (degree, face) = if always || !attack.is_success() {
                (Degree::roll(purpose, rating, dice, why)?, 0)
            } else {
                Degree::roll_and(purpose, rating, dice, why, |face| face)?
            };
            best = best.max(Some(degree));
            lowest = Some(lowest.map_or(face, |lowest| lowest.min(face)));
        }
        let degree = best.map_or(attack, |best| attack.against(best, rulings.three_steps, why));
        let bypasses_from = if always { Some(0) } else { lowest };
        Ok(Won { degree, bypasses_from: bypasses_from.filter(|_| degree >= Degree::Exceptional) })
    }
}
