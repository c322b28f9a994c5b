//! One blow, from the attack roll to the wound.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::{
    Ask, Degree, Dice, DiceError, Die, Effort, Explain, Hp, Keep, Odds, Rating, Rulings, modified,
    note,
};

use crate::{Area, Body, Contest, Party, Placement, Placer, Won, Wound, damage, formulas::*};

pub(crate) const DAMAGE_DICE: Ask = Ask { purpose: "damage", die: Die::D10, keep: Keep::Lower };

/// An aimed blow and the defenses declared against it (Attack; Doing Damage).
///
/// ```
/// use ysgarth_combat::{Area, Best, Blow, Body};
/// use ysgarth_core::{Hp, Rating, Rulings, Seeded};
///
/// let rulings = Rulings::default();
/// let body = Body::new(Hp(50), rulings.rounding);
/// let blow = Blow::new(Rating(70), Hp(5), Area::Head);
/// assert_eq!(blow.contest(&mut ()).attack, Rating(50));
///
/// // Random dice and the best placement never stop.
/// let Ok(outcome) = blow.roll(&body, &rulings, &mut Seeded::new(1), &mut Best, &mut ());
/// assert_eq!(outcome.degree.is_success(), outcome.area.is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blow {
    /// The attacker's rating, before aim and effort.
    pub attack: Rating,
    /// The attacker's damage with this weapon: see [`weapon_damage`](crate::weapon_damage).
    pub weapon_damage: Hp,
    /// The area aimed at.
    pub aim: Area,
    /// The gamemaster's adjustment to the attack.
    pub modifier: i32,
    /// The effort spent on the rating.
    pub effort: Effort,
    /// The effort spent on the damage.
    pub damage_effort: Effort,
    /// The rating of the dodge, with its effort, if one was declared.
    pub dodge: Option<Rating>,
    /// The rating of the parry, with its effort, if one was declared.
    pub parry: Option<Rating>,
}

/// What a blow did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
pub struct BlowOutcome {
    /// The net result, after the defense.
    pub degree: Degree,
    /// Where it landed, unless it missed.
    pub area: Option<Area>,
    /// The damage after armor.
    pub damage: Hp,
    /// The chart's result for the area's new total, if the blow did damage and there is one.
    pub wound: Option<Wound>,
}

/// Why a blow stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Halt<D, C> {
    /// The dice stopped.
    #[error(transparent)]
    Dice(D),
    /// The placer stopped.
    #[error(transparent)]
    Choice(C),
}

impl<C> From<DiceError> for Halt<DiceError, C> {
    fn from(error: DiceError) -> Self {
        Self::Dice(error)
    }
}

impl Blow {
    /// An undefended blow with no extra effort.
    #[inline]
    pub const fn new(attack: Rating, weapon_damage: Hp, aim: Area) -> Self {
        let (effort, damage_effort) = (Effort::NORMAL, Effort::NORMAL);
        Self {
            attack,
            weapon_damage,
            aim,
            modifier: 0,
            effort,
            damage_effort,
            dodge: None,
            parry: None,
        }
    }

    /// The ratings as rolled against: the attack's is max(0, rating + aim + modifier) x effort.
    #[inline]
    pub fn contest(&self, why: &mut impl Explain) -> Contest {
        let modifiers = [(self.aim.key(), self.aim.aim_modifier()), ("modifier", self.modifier)];
        let attack = self.effort.raise(modified(self.attack, &modifiers, why), why);
        Contest { attack, dodge: self.dodge, parry: self.parry }
    }

    /// Resolves the blow, and changes nothing: pass the damage to [`Body::suffer`]. It asks for
    /// the attack's d100, the dodge's, the parry's and, on a hit, a placement and 2d10.
    ///
    /// # Errors
    /// If the dice or the placer stop.
    #[inline]
    pub fn roll<D: Dice, P: Placer>(
        &self,
        body: &Body,
        rulings: &Rulings,
        dice: &mut D,
        placer: &mut P,
        why: &mut impl Explain,
    ) -> Result<BlowOutcome, Halt<D::Stop, P::Stop>> {
        let won = self.contest(why).roll(rulings, dice, why).map_err(Halt::Dice)?;
        let area = self.place(body, won, placer, why).map_err(Halt::Choice)?;
        self.land(body, won, area, dice, why).map_err(Halt::Dice)
    }

    /// The exact chance of each outcome, with the placer as the policy for every choice.
    ///
    /// # Errors
    /// If the placer stops.
    pub fn odds<P: Placer>(
        &self,
        body: &Body,
        rulings: &Rulings,
        placer: &mut P,
    ) -> Result<Odds<BlowOutcome>, P::Stop> {
        let contest = self.contest(&mut ());
        let odds = Odds::of(|dice| contest.roll(rulings, dice, &mut ()).map_err(Halt::Dice))
            .and_then(|odds| {
                odds.then(|&won, _| {
                    self.place(body, won, placer, &mut ())
                        .map(|area| (won, area))
                        .map_err(Halt::Choice)
                })
            })
            .and_then(|odds| {
                odds.then(|&(won, area), dice| Ok(self.land(body, won, area, dice, &mut ())?))
            });
        odds.map_err(|halt| match halt {
            Halt::Choice(stop) => stop,
            Halt::Dice(_) => unreachable!("five dice are within the explorer's reach"),
        })
    }

    #[inline]
    fn place<P: Placer>(
        &self,
        body: &Body,
        won: Won,
        placer: &mut P,
        why: &mut impl Explain,
    ) -> Result<Option<Area>, P::Stop> {
        let chooser = match won.degree {
            Degree::Failure => return Ok(None),
            Degree::Superior | Degree::Exceptional => return Ok(Some(self.aim)),
            Degree::Marginal => Party::Defender,
            Degree::Critical => Party::Attacker,
        };
        let result = match (chooser, self.aim.adjacent()) {
            (Party::Defender, &[only]) => only,
            _ => placer.place(&Placement { chooser, blow: self, body, won })?.area(),
        };
        note!(why, PLACEMENT, chooser, result);
        Ok(Some(result))
    }

    #[inline]
    fn land<D: Dice>(
        &self,
        body: &Body,
        won: Won,
        area: Option<Area>,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<BlowOutcome, D::Stop> {
        let mut outcome = BlowOutcome { degree: won.degree, area, damage: Hp(0), wound: None };
        if let Some(area) = area {
            let die = dice.roll(DAMAGE_DICE, why, |face| face)?;
            outcome.damage = self.damage_to(body, won, area, die, why);
            outcome.wound = body.wound_from(area, outcome.damage, why);
        }
        Ok(outcome)
    }

    #[inline]
    pub(crate) fn damage_to(
        &self,
        body: &Body,
        won: Won,
        area: Area,
        die: u8,
        why: &mut impl Explain,
    ) -> Hp {
        let armor = body.armor[area];
        let bypassed = won.bypasses(armor);
        let result = damage(
            self.weapon_damage,
            self.damage_effort,
            die,
            if bypassed { 0 } else { armor },
            why,
        );
        if bypassed && armor > 0 {
            note!(why, BYPASS, armor);
        }
        result
    }
}
