//! What the 1991 rules refuse, and what they only point out.

use serde::Serialize;
use ysgarth_core::{Ap, Group, Key, Mp, errors};

errors! {
    /// Why the 1991 rules cannot do what was asked.
    pub enum Error {
        TooHigh { name: &'static str, score: u32, max: u32 } = "too-high",
            "{name} is {score}, and may be at most {max}";
        Repeated { key: Key } = "repeated", "'{key}' is on the sheet more than once";
        HalfRated { key: Key } = "half-rated",
            "'{key}' needs both a base and a facility, or a stated rating";
        NoCastingSkill { key: Key } = "no-casting-skill",
            "spells need the casting skill '{key}', with a rating";
        UnknownSpell { key: Key } = "unknown-spell", "the character has no spell '{key}'";
        BadAp { ap: Ap, min: Ap, max: Ap } = "bad-ap", "the action takes {min} to {max} AP, not {ap}";
        NotEnoughAp { needed: Ap, left: Ap } = "not-enough-ap",
            "it takes {needed} AP, but {left} are left for anything but spells";
        NotEnoughMana { needed: Mp, left: Mp } = "not-enough-mana",
            "it takes {needed} MP, but {left} are left";
        BackwardRow { from: i32, to: i32 } = "backward-row",
            "a row of the hit table runs backward, from {from} to {to}";
        OverlappingRows { total: i32 } = "overlapping-rows",
            "two rows of the hit table hold the total {total}";
    }
}

errors! {
    /// A creation rule that a character breaks. It blocks nothing.
    pub enum Finding {
        Overspent { pool: Group, limit: u32, actual: u32 } = "overspent",
            "{actual} {pool} skill points are spent, of {limit}";
        BeyondJourneyman { spell: Key, limit: u32, actual: u32 } = "beyond-journeyman",
            "'{spell}' has a price of {actual}, and a journeyman learns up to {limit}";
    }
}

/// Every reason why a character has no sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{}", .0.iter().map(Error::to_string).collect::<Vec<_>>().join("; "))]
pub struct Faults(pub Vec<Error>);
