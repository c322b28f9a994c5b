//! What an audit reports.

use std::{fmt, sync::LazyLock};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use ysgarth_core::{fill, keyed};

use crate::Language;

keyed! {
    /// How much a finding matters, worst first.
    pub enum Severity {
        /// A rule is broken, and something must be taken back.
        Violation = "violation",
        /// Something is still to be chosen or spent, which can put it right.
        Unfinished = "unfinished",
        /// It is legal, but the player should know.
        Advice = "advice",
    }
}

macro_rules! codes {
    ($($variant:ident = $code:tt, $ruling:tt, $doc:tt;)*) => {
        keyed! {
            /// Everything that an audit can find.
            ///
            /// ```
            /// use ysgarth::FindingCode;
            ///
            /// let catalogue = FindingCode::ALL.map(|code| (code.key(), code.ruling()));
            /// assert!(catalogue.contains(&("over-half-cap", "contribution")));
            /// ```
            #[non_exhaustive]
            pub enum FindingCode {
                $(#[doc = $doc] $variant = $code,)*
            }
        }

        impl FindingCode {
            /// The ruling that it enforces.
            pub const fn ruling(self) -> &'static str {
                [$($ruling),*][self as usize]
            }

            /// What it means, in one sentence.
            pub const fn summary(self) -> &'static str {
                [$($doc),*][self as usize]
            }
        }
    };
}

codes! {
    CharacteristicPointsLeft = "characteristic-points-left", "creation", "Characteristic points are unspent.";
    CharacteristicPointsOver = "characteristic-points-over", "creation", "The characteristics cost more than the budget.";
    GroupTooLow = "group-too-low", "creation", "A group of characteristics is below its least.";
    GroupTooHigh = "group-too-high", "creation", "A group of characteristics is above its most.";
    CharacteristicTooLow = "characteristic-too-low", "creation", "A characteristic is below the race's least.";
    CharacteristicTooHigh = "characteristic-too-high", "creation", "A characteristic is above the race's most.";
    SizeTooLow = "size-too-low", "size", "Size is less than half the normal.";
    SizeTooHigh = "size-too-high", "size", "Size is more than one and a half times the normal.";
    SkillPointsLeft = "skill-points-left", "creation", "Skill Points are unspent.";
    SkillPointsOver = "skill-points-over", "creation", "The primary skills cost more Skill Points than there are.";
    AdvancedPointsOver = "advanced-points-over", "point-kinds", "The Advanced skills cost more Advanced points than there are.";
    NoList = "no-list", "lists", "The culture or the profession is not chosen.";
    OffList = "off-list", "lists", "Neither list offers a primary skill or anything under it.";
    OverListCap = "over-list-cap", "lists", "A primary skill takes more than half of a list's points.";
    EntryNotTaken = "entry-not-taken", "listed-skill", "A primary skill passes too little down to the listed skill under it.";
    NoOpenSlot = "no-open-slot", "listed-skill", "More primary skills need a slot than the lists have.";
    ListPointsOver = "list-points-over", "lists", "One list must pay more than its half of the points.";
    ListAdvancedOver = "list-advanced-over", "lists", "One list must pay more than its half of the Advanced points.";
    TooFewEntries = "too-few-entries", "lists", "Too few entries of a list are taken.";
    BookingUndecided = "booking-undecided", "lists", "The search for a legal booking reached its limit.";
    PointsToPassDown = "points-to-pass-down", "contribution", "A skill has points still to pass down.";
    PassedDownTooMany = "passed-down-too-many", "contribution", "A skill passes down more points than it has.";
    OverHalfCap = "over-half-cap", "contribution", "A skill takes more than half of its parent's points.";
    TooFewChildren = "too-few-children", "contribution", "A skill's points can no longer reach enough of its children.";
    NoAp = "no-ap", "no-ap", "The character has no AP to act with.";
    SecondDiscipline = "second-discipline", "disciplines", "The character has a second discipline beside General Magic.";
}

impl FindingCode {
    /// Its English, with `{name}` for each value.
    pub fn template(self) -> &'static str {
        static ENGLISH: LazyLock<Language> = LazyLock::new(Language::english);
        ENGLISH.template("finding", self.key()).unwrap_or(self.key())
    }
}

/// One thing that an audit found. It blocks nothing: an illegal character still has a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Finding {
    /// What was found.
    pub code: FindingCode,
    /// How much it matters.
    pub severity: Severity,
    /// The field, such as `skills.edge-weapons/dagger`, with each key as the player typed it.
    pub path: String,
    /// The values of its template. Where there are numbers, they are the `limit`, the `actual`
    /// number, and `by` how much the two differ.
    pub values: serde_json::Map<String, Value>,
    /// What to change, in English.
    pub message: String,
}

impl Finding {
    /// One of its numbers, such as `limit` or `actual`.
    pub fn number(&self, name: &str) -> Option<u32> {
        self.values.get(name)?.as_u64()?.try_into().ok()
    }

    pub(super) fn new(code: FindingCode, severity: Severity, path: &str) -> Self {
        let (path, values, message) = (path.into(), Default::default(), String::new());
        Self { code, severity, path, values, message }
    }

    pub(super) fn text(mut self, name: &str, text: &str) -> Self {
        self.values.insert(name.into(), text.into());
        self
    }

    pub(super) fn numbers(mut self, limit: u32, actual: u32) -> Self {
        for (name, number) in [("limit", limit), ("actual", actual), ("by", limit.abs_diff(actual))]
        {
            self.values.insert(name.into(), number.into());
        }
        self
    }

    pub(super) fn put_into_words(&mut self) {
        self.message = fill(self.code.template(), |name| {
            let value = self.values.get(name)?;
            value.as_str().map(String::from).or_else(|| Some(value.as_u64()?.to_string()))
        });
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}: {}", self.severity, self.path, self.message)
    }
}
