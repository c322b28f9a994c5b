//! One check, blow or spell by fresh characters, outside any round.

mod attack;
mod cast;
mod check;

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_combat::WeaponUse;
use ysgarth_core::{Dice, DiceError, Explain, Key, Step, Tape, errors};

pub use attack::{Attack, AttackOutcome, AttackRequest};
pub(crate) use cast::first_level;
pub use cast::{CastRequest, SpellCast, SpellOutcome};
pub use check::{CheckRequest, SkillCheck, SkillOutcome};

use crate::{Error, error::At};

errors! {
    /// Why an action makes no sense for these skills and weapons.
    pub enum ActionError {
        IsASpell { spell: Key } = "is-a-spell", "{spell} is a spell: cast it, instead of checking it";
        NoSuchUse { weapon: Key, purpose: WeaponUse } = "no-such-use",
            "{weapon} cannot be used to {purpose}";
        NotAnAttack = "not-an-attack", "a parry is a defense, not an attack";
        NeedsShield { weapon: Key } = "needs-shield",
            "only a shield can parry a missile, and {weapon} is not one";
        NeedsTwoSides = "needs-two-sides", "a simulation needs two or more sides, none of them empty";
        NotACastingSkill { skill: Key } = "not-a-casting-skill", "{skill} is not a Casting skill";
    }
}

/// A check, attack or cast that is ready to roll. Each also has an `odds` method.
pub trait Action {
    /// How it went.
    type Outcome;

    /// Rolls it with any dice: a `rand` generator, [`Seeded`](crate::Seeded) or a [`Tape`].
    ///
    /// # Errors
    /// If the dice stop, or a blow cannot land where it was placed.
    fn roll<D: Dice<Stop: Into<Error>>>(
        &self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<Self::Outcome, Error>;

    /// The most faces that it can take.
    fn most_faces(&self) -> usize;

    /// Rolls it, and keeps the outcome with its steps. `why` holds the steps from preparing it.
    ///
    /// # Errors
    /// As for [`Action::roll`].
    fn report<D: Dice<Stop: Into<Error>>>(
        &self,
        dice: &mut D,
        why: Vec<Step>,
    ) -> Result<Report<Self::Outcome>, Error> {
        // The same type of sink as an encounter's, so that each rule is compiled for one.
        let mut why = Some(why);
        Ok(Report { outcome: self.roll(dice, &mut why)?, why: why.unwrap_or_default() })
    }

    /// The same with given faces. Damage dice may be given for a blow that then misses.
    ///
    /// # Errors
    /// If there are too few faces or more than it could ever take, or one is not on its die.
    fn report_faces(&self, faces: &[u8], why: Vec<Step>) -> Result<Report<Self::Outcome>, Error> {
        let (used, given) = (self.most_faces(), faces.len());
        if given > used {
            return Err(DiceError::UnusedFaces { used, given }).at("dice");
        }
        self.report(&mut Tape::new(faces), why).map_err(|error| match *error[0].cause {
            crate::Cause::Dice(_) => error.at("dice"),
            _ => error,
        })
    }
}

/// An outcome with the steps that led to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "{O}Report")]
pub struct Report<O> {
    /// How it went. Its fields are serialised beside `why`.
    #[serde(flatten)]
    pub outcome: O,
    /// Every number and die on the way.
    pub why: Vec<Step>,
}
