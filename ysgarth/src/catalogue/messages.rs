//! Findings, errors, commands, events and prompts. Their codes and words come from their own
//! types: only the ruling behind each is added here.

use schemars::JsonSchema;
use serde_json::Value;
use ysgarth_core::fold;
use ysgarth_data::schema_for;

use super::{Entry, rulings::heading_of};
use crate::{
    Cause, FindingCode, Language,
    encounter::{Happening, Order, Question},
};

fn entry(code: &str, ruling: Option<&'static str>, rust: String) -> Entry {
    let heading = ruling.and_then(heading_of);
    Entry { code: code.into(), summary: None, template: None, heading, ruling, rust }
}

/// What an audit can find: each [`FindingCode`].
pub fn findings() -> Vec<Entry> {
    let finding = |it: FindingCode| Entry {
        summary: Some(it.summary().into()),
        template: Some(it.template().into()),
        ..entry(it.key(), Some(it.ruling()), format!("ysgarth::FindingCode::{it:?}"))
    };
    FindingCode::ALL.map(finding).into()
}

macro_rules! error_types {
    ($($($segment:ident)::+),* $(,)?) => {
        const ERROR_TYPES: &[&str] = &[$(concat!("ysgarth" $(, "::", stringify!($segment))+)),*];
        $(const _: Option<crate::$($segment)::+> = None;)*
    };
}

error_types! {
    data::DataError,
    rules::ValueError,
    skills::SkillError,
    rules::DiceError,
    combat::PlaceError,
    magic::CastError,
    ActionError,
    encounter::Refusal,
    BuildError,
}

/// The errors that enforce a rule of the game, by ruling. The rest are about input.
const RULED_ERRORS: &[(&str, &[&str])] = &[
    ("effort", &["bad-effort"]),
    ("creation", &["breaks-rule", "no-budget"]),
    ("carry-over", &["not-enough-ap", "effort-too-great", "cannot-act", "busy"]),
    ("defense", &["cannot-dodge", "needs-shield"]),
    ("weapon-uses", &["no-such-use", "not-an-attack"]),
    ("placement", &["bad-placement"]),
    ("shared-skills", &["bad-sharing"]),
    ("casting-facility", &["not-a-casting-skill"]),
    ("disarm", &["nothing-to-disarm", "not-held"]),
    ("picking-up", &["not-dropped"]),
    ("wounds", &["limb-lost"]),
    ("treatment", &["needs-no-treatment"]),
    ("disciplines", &["wrong-discipline"]),
    ("spell-levels", &["spell-not-learned"]),
    ("casting-level", &["bad-casting-level", "not-enough-mana"]),
    ("steps", &["target-count"]),
];

/// What can go wrong: each code of each [`Cause`].
pub fn errors() -> Vec<Entry> {
    let mut errors = Vec::new();
    for (name, wordings) in Cause::WORDINGS {
        let rust =
            ERROR_TYPES.iter().find(|path| path.rsplit("::").next() == name.rsplit("::").next());
        errors.extend(wordings.iter().map(|it| {
            let ruled = RULED_ERRORS.iter().find(|(_, codes)| codes.contains(&it.code));
            let rust = rust.copied().unwrap_or("ysgarth::Cause").into();
            let template = Some(it.template.into());
            Entry { template, ..entry(it.code, ruled.map(|(ruling, _)| *ruling), rust) }
        }));
    }
    errors
}

/// Names an enum's variants, which the compiler checks, each with its ruling.
macro_rules! variants {
    ($type:ident, $section:literal: $($ruling:expr => $($variant:ident)|+,)*) => {{
        let _ = |it: &$type| [$($(matches!(it, $type::$variant { .. })),+),*];
        let ruled = [$($((stringify!($variant), $ruling)),+),*];
        variants::<$type>(stringify!($type), $section, &ruled)
    }};
}

/// What an encounter can be told: each [`Order`].
pub fn commands() -> Vec<Entry> {
    variants! { Order, "command":
        Some("carry-over") => Attack | Perform | Resume | Wait | Pass | Stop,
        Some("spell-payment") => Cast | Abandon,
        Some("treatment") => Treat,
        Some("picking-up") => PickUp,
        Some("defense") => Defend,
        Some("degrees") => Roll,
        Some("placement") => Place,
        Some("order") => Turn | Proceed,
        Some("latecomers") => Join,
        Some("fight-ends") => End,
        Some("rest") => Rest,
        None => Default | Leave | Override | Undo,
    }
}

/// What can happen in an encounter: each [`Happening`].
pub fn events() -> Vec<Entry> {
    variants! { Happening, "event":
        Some("order") => RoundBegan | Declared | Fizzled,
        Some("latecomers") => Joined,
        Some("carry-over") => CarriedOver | Held | Progressed | Performed,
        Some("continuous-actions") => Stopped,
        Some("spell-payment") => SpellBegun | Abandoned,
        Some("defense") => Attacks | Dodges | Parries | Missed,
        Some("disarm") => Tries | Won | Disarmed,
        Some("picking-up") => PickedUp,
        Some("damage") => Hit,
        Some("wounds") => Wounded | LimbFailed | Woke,
        Some("countdown") => Died,
        Some("fainting") => Fainted,
        Some("treatment") => Treated | TreatmentFailed,
        Some("casting-level") => Cast,
        Some("steps") => SpellSize,
        Some("resistance") => Resisted | Affected,
        Some("lasting-spells") => EffectEnded,
        Some("fatigue") => Exhausted,
        Some("fight-ends") => Ended,
        Some("rest") => Rested,
        None => Left | Reasons | Overridden | Restarted | Undone,
    }
}

/// What an encounter can ask: each [`Question`].
pub fn prompts() -> Vec<Entry> {
    variants! { Question, "prompt":
        Some("order") => Start | Turn | Idle,
        Some("carry-over") => Act,
        Some("defense") => Defend,
        Some("degrees") => Roll,
        Some("placement") => Place,
    }
}

fn variants<T: JsonSchema>(
    name: &str,
    section: &str,
    ruled: &[(&str, Option<&'static str>)],
) -> Vec<Entry> {
    let (schema, english) = (schema_for::<T>(), Language::english());
    let described = |(code, summary): (&str, &str)| {
        let (variant, ruling) = ruled.iter().find(|(variant, _)| fold(variant) == fold(code))?;
        Some(Entry {
            summary: Some(summary.into()),
            template: english.template(section, code).map(String::from),
            ..entry(code, *ruling, format!("ysgarth::encounter::{name}::{variant}"))
        })
    };
    members(schema.as_value()).filter_map(described).collect()
}

/// The name and description of each variant in an enum's schema.
pub(super) fn members(schema: &Value) -> impl Iterator<Item = (&str, &str)> {
    schema["oneOf"].as_array().into_iter().flatten().filter_map(|it| {
        let names = [&it["const"], &it["properties"]["code"]["const"], &it["required"][0]];
        Some((names.into_iter().find_map(Value::as_str)?, it["description"].as_str()?))
    })
}

#[test]
fn every_ruled_error_exists() {
    let ruled: usize = RULED_ERRORS.iter().map(|(_, codes)| codes.len()).sum();
    assert_eq!(errors().iter().filter(|it| it.heading.is_some()).count(), ruled);
}
