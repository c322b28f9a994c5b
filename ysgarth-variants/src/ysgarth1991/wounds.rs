//! The rolls that wounds force.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Ask, Characteristic, Characteristics, Dice, Explain, Hp, Key, note};

use super::formulas::RESIST;

/// The damage to an area that forces a roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Threshold {
    /// The area.
    pub area: Key,
    /// The least damage.
    pub damage: Hp,
    /// The characteristic that resists. The post has DEX for an arm, AGI for a thigh and CON for
    /// the groin.
    pub characteristic: Characteristic,
    /// What follows a failure, such as `falls`.
    pub effect: Key,
}

impl Threshold {
    /// Rolls a d100, which resists the effect if it is within the characteristic x 3.
    ///
    /// # Errors
    /// If the dice stop.
    pub fn resist<D: Dice>(
        &self,
        scores: &Characteristics,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<bool, D::Stop> {
        let (characteristic, score) = (self.characteristic, scores[self.characteristic]);
        let within = |face| u32::from(face) <= score.saturating_mul(3);
        let resisted = dice.roll(Ask::d100("wound"), why, within)?;
        let result = if resisted { "resists" } else { &self.effect };
        note!(why, RESIST, characteristic, score, result = result.to_owned());
        Ok(resisted)
    }
}

/// One target's thresholds. How they follow from HP is lost, so they are the caller's data.
///
/// ```
/// # use {ysgarth_core::*, ysgarth_variants::ysgarth1991::*};
/// let (area, effect) = ("left-thigh".into(), "falls".into());
/// let thigh = Threshold { area, damage: Hp(24), characteristic: Characteristic::Agi, effect };
/// let table = WoundTable(vec![thigh]);
/// assert_eq!(table.reached("left-thigh", Hp(23)), None);
///
/// let wound = table.reached("left-thigh", Hp(24)).unwrap();
/// let resists = |face| wound.resist(&Characteristics::all(12), &mut Tape::new(&[face]), &mut ());
/// assert_eq!((resists(36), resists(37)), (Ok(true), Ok(false)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct WoundTable(pub Vec<Threshold>);

impl WoundTable {
    /// The highest threshold that this much damage to an area reaches.
    pub fn reached(&self, area: &str, damage: Hp) -> Option<&Threshold> {
        let reached = self.0.iter().filter(|row| row.area == area && row.damage <= damage);
        reached.max_by_key(|row| row.damage)
    }
}
