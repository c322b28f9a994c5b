//! What can be wrong with a file or a name.

use ysgarth_core::{Key, errors};
use ysgarth_skills::SkillError;

errors! {
    /// What is wrong with a file or a name. A [`Problem`](crate::Problem) adds the place.
    pub enum DataError {
        TooLarge { limit: usize } = "too-large", "the file is over the limit of {limit} bytes";
        NotText = "not-text", "this is not UTF-8, nor UTF-16 with a byte-order mark: save the file as UTF-8";
        Empty = "empty", "there is no JSON here";
        Syntax { reason: String } = "syntax", "this is not JSON: {reason}";
        TooNew { format: &'static str, version: u32, newest: u32 } = "too-new",
            "this {format} is version {version}, and this library reads up to {newest}: upgrade the library";
        TooOld { format: &'static str, version: u32, oldest: u32 } = "too-old",
            "this {format} is version {version}, which is older than the first version, {oldest}";
        WrongType { expected: String, found: String } = "wrong-type",
            "expected {expected}, but found {found}";
        BadValue { reason: String } = "bad-value", "{reason}";
        OutOfRange { found: String, min: i64, max: u64 } = "out-of-range",
            "{found} is outside {min} to {max}";
        MissingField { field: &'static str } = "missing-field", "'{field}' is missing";
        UnknownField { field: String } = "unknown-field", "'{field}' is not a known field";
        UnknownChoice { found: String, expected: String } = "unknown-choice",
            "'{found}' is not one of: {expected}";
        DuplicateKey { key: String } = "duplicate-key", "'{key}' is given twice";
        UnknownName { kind: &'static str, name: String } = "unknown-name",
            "there is no {kind} '{name}'";
        AmbiguousName { name: String, candidates: String } = "ambiguous-name",
            "'{name}' could be any of: {candidates}";
        BadKey { key: String, limit: usize } = "bad-key",
            "'{key}' cannot be a key: it needs a letter or digit, and at most {limit} bytes";
        AlreadyDefined { kind: &'static str, key: Key } = "already-defined",
            "the {kind} {key} already exists: add \"replace\": true to replace it";
        NameTaken { name: String, key: Key } = "name-taken", "'{name}' already names {key}";
        PrimaryOnly { field: &'static str } = "primary-only",
            "only a primary skill can have '{field}'";
        Cycle { cycle: String } = "cycle", "these skills are under each other: {cycle}";
        BadSkill { reason: SkillError } = "bad-skill", "{reason}";
        NotAWeaponSkill { skill: Key } = "not-a-weapon-skill",
            "{skill} is not a weapon: name a secondary skill whose primary has 'weapons'";
        WrongDiscipline { spell: Key, discipline: Key } = "wrong-discipline",
            "the spell {spell} cannot be learned under {discipline}";
        StillNeeded { weapon: Key, skill: Key } = "still-needed",
            "the weapon {weapon} needs the skill {skill}: remove or replace the weapon too";
        EmptyEntry { name: String } = "empty-entry", "no skill can fill the entry '{name}'";
        TooMany { what: &'static str, limit: usize } = "too-many",
            "there are more than {limit} {what}";
        MissingPack { name: String } = "missing-pack",
            "this needs the pack '{name}', which is not loaded";
    }
}

impl DataError {
    /// Checks that a number is within its bounds.
    ///
    /// # Errors
    /// [`DataError::OutOfRange`] if it is not.
    #[doc(hidden)]
    pub fn bound(number: u32, min: u32, max: u32) -> Result<u32, Self> {
        if (min..=max).contains(&number) {
            return Ok(number);
        }
        Err(Self::OutOfRange { found: number.to_string(), min: min.into(), max: max.into() })
    }

    /// Checks that there are not too many of something.
    ///
    /// # Errors
    /// [`DataError::TooMany`] if there are.
    pub fn at_most(count: usize, what: &'static str, limit: usize) -> Result<(), Self> {
        if count <= limit { Ok(()) } else { Err(Self::TooMany { what, limit }) }
    }

    /// Checks that a name is within [`Key::MAX_NAME`].
    ///
    /// # Errors
    /// [`DataError::TooMany`] if it is longer.
    pub fn name_fits(name: &str) -> Result<(), Self> {
        Self::at_most(name.len(), "bytes in the name", Key::MAX_NAME)
    }
}
