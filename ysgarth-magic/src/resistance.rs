//! Withstanding a spell.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Characteristic, Degree, Dice, Explain, Rating, ThreeSteps, note};

use crate::{CastDegree, formulas::*};

/// The spell table's RES column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Resistance {
    /// It cannot be resisted.
    #[default]
    None,
    /// It is an attack with Magical Aiming, which can be dodged, or parried with a shield.
    Missile,
    /// Only magic opposes it, as the gamemaster decides.
    Magic,
    /// An unwilling target rolls against this characteristic x 3.
    Characteristic(Characteristic),
}

impl fmt::Display for Resistance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Missile => f.write_str("missile"),
            Self::Magic => f.write_str("magic"),
            Self::Characteristic(one) => f.write_str(&one.key().to_ascii_uppercase()),
        }
    }
}

/// An unwilling target rolls against a characteristic x 3, opposed to the casting degree (ruling
/// `resistance`). Returns what is left of the spell: on a Failure it has no effect.
///
/// ```
/// use ysgarth_core::{Degree, Tape, ThreeSteps};
/// use ysgarth_magic::{CastDegree, resist};
///
/// let roll = |face| resist(CastDegree::Marginal, 14, ThreeSteps::default(), &mut Tape::new(&[face]), &mut ());
/// assert_eq!(roll(42), Ok(Degree::Failure));
/// assert_eq!(roll(43), Ok(Degree::Marginal));
/// ```
///
/// # Errors
/// If the dice stop.
pub fn resist<D: Dice>(
    casting: CastDegree,
    score: u32,
    three_steps: ThreeSteps,
    dice: &mut D,
    why: &mut impl Explain,
) -> Result<Degree, D::Stop> {
    let result = Rating(score) * 3;
    note!(why, RESISTANCE, score, result);
    let resistance = Degree::roll("resistance", result, dice, why)?;
    Ok(casting.degree().against(resistance, three_steps, why))
}
