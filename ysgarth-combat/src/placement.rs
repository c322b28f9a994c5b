//! Choosing where a Marginal or Critical blow lands.

use std::{convert::Infallible, ops::Mul};

use ysgarth_core::{errors, keyed};

use crate::{Area, Blow, Body, Won, blow::DAMAGE_DICE};

keyed! {
    /// One of the two sides of a blow.
    pub enum Party {
        /// The one who strikes.
        Attacker = "attacker",
        /// The one who is struck.
        Defender = "defender",
    }
}

errors! {
    /// Why a blow cannot go where it was placed.
    pub enum PlaceError {
        BadPlacement { area: Area, options: String } = "bad-placement",
            "this blow cannot land on {area}, only on: {options}";
    }
}

impl PlaceError {
    /// The error for an area that is not among the options.
    #[doc(hidden)]
    pub fn among(area: Area, options: impl Iterator<Item = Area>) -> Self {
        Self::BadPlacement { area, options: options.map(Area::key).collect::<Vec<_>>().join(", ") }
    }
}

/// The choice of where a blow lands (Combat Results; ruling `placement`). On a Marginal hit the
/// defender moves it to an adjacent area. On a Critical one the attacker may.
#[derive(Clone, Copy, Debug)]
pub struct Placement<'a> {
    pub(crate) chooser: Party,
    pub(crate) blow: &'a Blow,
    pub(crate) body: &'a Body,
    pub(crate) won: Won,
}

/// An answer to a [`Placement`] that is known to be among its options.
#[derive(Debug, PartialEq, Eq)]
pub struct Placed(pub(crate) Area);

impl Placed {
    /// The area chosen.
    pub const fn area(&self) -> Area {
        self.0
    }
}

impl Placement<'_> {
    /// Who chooses.
    pub const fn chooser(&self) -> Party {
        self.chooser
    }

    /// The areas to choose from, in order.
    #[inline]
    pub fn options(&self) -> impl Iterator<Item = Area> + use<> {
        let aim = self.blow.aim;
        let (before, after) = aim.adjacent().split_at(usize::from(aim != Area::Head));
        let kept = (self.chooser == Party::Attacker).then_some(aim);
        before.iter().copied().chain(kept).chain(after.iter().copied())
    }

    /// Answers with an area.
    ///
    /// # Errors
    /// If it is not among the options.
    pub fn choose(&self, area: Area) -> Result<Placed, PlaceError> {
        if self.options().any(|option| option == area) {
            return Ok(Placed(area));
        }
        Err(PlaceError::among(area, self.options()))
    }

    /// Answers with the least expected damage / area HP for the defender, or the most for the
    /// attacker. Ties go to the first option.
    #[inline]
    pub fn best(&self) -> Placed {
        let Self { blow, body, won, .. } = *self;
        let damage = |area, die| u64::from(blow.damage_to(body, won, area, die, &mut ()).0);
        // Under one armor all options take the same damage, and any face that hurts can rank them.
        if blow.aim.adjacent().iter().all(|area| body.armor[*area] == body.armor[blow.aim]) {
            let most = damage(blow.aim, DAMAGE_DICE.die.sides());
            return self.best_by(|_| most.min(1));
        }
        let total = |area| DAMAGE_DICE.ways().map(move |(die, ways)| ways * damage(area, die));
        self.best_by(|area| u128::from(total(area).sum::<u64>()))
    }

    /// `N` must hold the damage times an area's HP. In wasm, `u128` is slow.
    #[inline]
    fn best_by<N>(&self, damage: impl Fn(Area) -> N) -> Placed
    where
        N: Copy + Ord + From<u32> + Mul<Output = N>,
    {
        let weigh = |area| (area, damage(area), N::from(self.body.area_hp()[area].0));
        let (adjacent, attacker) = (self.blow.aim.adjacent(), self.chooser == Party::Attacker);
        let mut best = weigh(if attacker { self.blow.aim } else { adjacent[0] });
        for &area in &adjacent[usize::from(!attacker)..] {
            let next = weigh(area);
            let harm = (next.1 * best.2).cmp(&(best.1 * next.2));
            let gain = if attacker { harm } else { harm.reverse() };
            // The options are in the order of the areas.
            if gain.then(best.0.cmp(&area)).is_gt() {
                best = next;
            }
        }
        Placed(best.0)
    }
}

/// Answers a blow's [`Placement`]: [`Best`], an [`Area`] chosen beforehand, or your own type that
/// stops to ask a player. It is not asked when there is only one option.
///
/// ```
/// use ysgarth_combat::{Area, Blow, Body, Halt, Placed, Placement, Placer};
/// use ysgarth_core::{Hp, Rating, Rulings, Tape};
///
/// struct AskPlayer;
///
/// impl Placer for AskPlayer {
///     type Stop = Vec<Area>;
///
///     fn place(&mut self, choice: &Placement<'_>) -> Result<Placed, Vec<Area>> {
///         Err(choice.options().collect())
///     }
/// }
///
/// let (blow, rulings) = (Blow::new(Rating(70), Hp(5), Area::LeftArm), Rulings::default());
/// let body = Body::new(Hp(50), rulings.rounding);
/// let paused = blow.roll(&body, &rulings, &mut Tape::new(&[55]), &mut AskPlayer, &mut ());
/// assert_eq!(paused, Err(Halt::Choice(vec![Area::Chest, Area::LeftHand])));
/// ```
pub trait Placer {
    /// Why there may be no answer.
    type Stop;

    /// Answers through [`Placement::choose`] or [`Placement::best`].
    ///
    /// # Errors
    /// If it has no answer.
    fn place(&mut self, choice: &Placement<'_>) -> Result<Placed, Self::Stop>;
}

/// Places every blow as well as the chooser can: see [`Placement::best`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Best;

impl Placer for Best {
    type Stop = Infallible;

    #[inline]
    fn place(&mut self, choice: &Placement<'_>) -> Result<Placed, Infallible> {
        Ok(choice.best())
    }
}

/// Always answers with this area.
impl Placer for Area {
    type Stop = PlaceError;

    fn place(&mut self, choice: &Placement<'_>) -> Result<Placed, PlaceError> {
        choice.choose(*self)
    }
}

/// Answers with the area if there is one, and otherwise as [`Best`] does.
impl Placer for Option<Area> {
    type Stop = PlaceError;

    #[inline]
    fn place(&mut self, choice: &Placement<'_>) -> Result<Placed, PlaceError> {
        self.map_or_else(|| Ok(choice.best()), |area| choice.choose(area))
    }
}
