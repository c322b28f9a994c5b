//! What the frontier rules refuse.

use ysgarth_core::{Key, Rating, errors};

use super::{Calling, Colour, Stat, Suit};

errors! {
    /// Why the frontier rules cannot do what was asked. Nothing has then changed.
    pub enum Error {
        UnknownSkill { key: Key } = "unknown-skill", "the character has no skill '{key}'";
        UnknownSpell { key: Key } = "unknown-spell", "the character has no spell '{key}'";
        AlreadyKnown { key: Key } = "already-known", "the character already knows '{key}'";
        BadKey { key: Key, proper: Key } = "bad-key",
            "keys are in lower case with hyphens: write '{proper}', not '{key}'";
        AtCeiling { key: Key, ceiling: Rating } = "at-ceiling",
            "'{key}' has reached its ceiling of {ceiling}%";
        AtLimit { key: Key, limit: i32 } = "at-limit", "'{key}' has reached its limit of {limit}";
        NoTimeToPractise { key: Key, calling: Calling } = "no-time-to-practise",
            "a {calling} has no time to practise '{key}', and regains it by experience only";
        SameColour { colour: Colour } = "same-colour",
            "both dice are {colour}, so neither is the tens";
        BadDigit { digit: u8 } = "bad-digit", "a ten-sided die shows 0 to 10, not {digit}";
        NotUpFront { key: Key } = "not-up-front", "'{key}' is not up front";
        OverWisdom { points: u32, wis: u8 } = "over-wisdom",
            "{points} points are up front, but WIS holds {wis}";
        NotEnoughMcap { needed: u32, left: u32 } = "not-enough-mcap",
            "it takes {needed} Mcap, but there is {left}";
        Recovering { key: Key, days: u8 } = "recovering", "'{key}' is renewed in {days} days";
        OnlyFor { calling: Calling } = "only-for", "only a {calling} can do that";
        Unqualified { calling: Calling, reasons: String } = "unqualified",
            "the character does not qualify as {calling}: {reasons}";
        TooManySkills { suit: Suit, limit: usize } = "too-many-skills",
            "a wizard of {suit} chooses {limit} further skills at most";
        OutOfRange { name: &'static str, value: i32, min: i32, max: i32 } = "out-of-range",
            "{name} is {min} to {max}, not {value}";
    }
}

errors! {
    /// A condition of a calling that a character does not meet.
    pub enum Unmet {
        Stat { stat: Stat, needed: u8, actual: u8 } = "low-stat",
            "{stat} is {actual}, and must be {needed} or more";
        Mastery { needed: usize, actual: usize } = "few-masteries",
            "{actual} skills are at 90% or more, and {needed} must be";
        Literacy { actual: Rating } = "low-literacy",
            "literacy is {actual}%, and must be more than 90%";
        NoWay { from: Calling, to: Calling } = "no-way", "there is no change from {from} to {to}";
    }
}
