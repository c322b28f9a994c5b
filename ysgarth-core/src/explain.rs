//! The steps behind a number, as data.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use crate::{Key, fill};

/// Takes the steps of a calculation. `()` drops them at no cost, and a `Vec<Step>` keeps them.
///
/// ```
/// use ysgarth_core::{mage_mana, narrate};
///
/// let mut why = Vec::new();
/// assert_eq!(mage_mana(12, &mut why), mage_mana(12, &mut ()));
/// assert_eq!(narrate(&why), "TAL 12 x 10 = 120");
/// ```
pub trait Explain {
    /// Takes a step. `step` is called only if the step is wanted.
    fn note(&mut self, step: impl FnOnce() -> Step);
}

impl Explain for () {
    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Step) {}
}

impl Explain for Vec<Step> {
    fn note(&mut self, step: impl FnOnce() -> Step) {
        self.push(step());
    }
}

/// Decides at run time: `None` drops the steps.
impl<E: Explain> Explain for Option<E> {
    #[inline]
    fn note(&mut self, step: impl FnOnce() -> Step) {
        if let Some(sink) = self {
            sink.note(step);
        }
    }
}

/// Puts steps into one line of English.
pub fn narrate(steps: &[Step]) -> String {
    steps.iter().map(Step::to_string).collect::<Vec<_>>().join(", ")
}

/// A kind of step. Each rule crate lists its own as `FORMULAS`.
#[derive(Debug, PartialEq, Eq)]
pub struct Formula {
    /// The stable code.
    pub code: &'static str,
    /// The English, with `{name}` for each value.
    pub template: &'static str,
    /// The heading in the source text that gives the rule.
    pub heading: &'static str,
    /// The ruling that settles how the text is read, if it needs one.
    pub ruling: Option<&'static str>,
}

impl Formula {
    /// A step of this kind.
    pub fn step(&'static self, values: Vec<(&'static str, Value)>) -> Step {
        Step { formula: self, values }
    }
}

/// Declares a crate's [`Formula`]s and lists them as `FORMULAS`.
#[doc(hidden)]
#[macro_export]
macro_rules! formulas {
    ($($name:ident = $code:literal, $heading:literal, $ruling:expr, $template:literal;)*) => {
        $(pub(crate) static $name: $crate::Formula = $crate::Formula {
            code: $code,
            template: $template,
            heading: $heading,
            ruling: $ruling,
        };)*

        /// Every kind of step that this crate's explanations use.
        pub static FORMULAS: &[&$crate::Formula] = &[$(&$name),*];
    };
}

/// Notes a step: `note!(why, FORMULA, levels, result = rating)`.
#[doc(hidden)]
#[macro_export]
macro_rules! note {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($why:expr, $formula:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Explain::note($why, || {
            #[allow(unused_mut)]
            let mut step = $formula.step(Vec::new());
            $(step.add(stringify!($name), $crate::note!(@value $name $($value)?));)*
            step
        })
    };
}

/// One step of an explanation. It displays in English, and serialises without words so that a
/// host can translate it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    formula: &'static Formula,
    values: Vec<(&'static str, Value)>,
}

impl Step {
    /// What kind of step it is.
    pub fn formula(&self) -> &'static Formula {
        self.formula
    }

    /// The same step with one more value, for a host to show beside it.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.add(name, value);
        self
    }

    /// The same in place.
    #[doc(hidden)]
    pub fn add(&mut self, name: &'static str, value: impl Into<Value>) {
        self.values.push((name, value.into()));
    }

    /// One of its values, by its name in the template. Most steps have a `result`.
    ///
    /// ```
    /// let mut why = Vec::new();
    /// ysgarth_core::mage_mana(12, &mut why);
    /// assert_eq!(why[0].value("result"), Some(&ysgarth_core::Value::Number(120)));
    /// ```
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|(named, _)| *named == name).map(|(_, value)| value)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&fill(self.formula.template, |name| self.value(name).map(Value::to_string)))
    }
}

/// One step of an explanation. Its English is `step.<code>` in the language file.
#[derive(Serialize, JsonSchema)]
struct StepForm<'a> {
    /// The kind of step.
    code: &'a str,
    /// The ruling that it relies on.
    ruling: Option<&'a str>,
    /// Its numbers and keys, by their names in the template.
    #[serde(serialize_with = "as_map")]
    #[schemars(with = "BTreeMap<String, Value>")]
    values: &'a [(&'static str, Value)],
}

fn as_map<S: Serializer>(values: &[(&str, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(name, value)| (name, value)))
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Formula { code, ruling, .. } = *self.formula;
        StepForm { code, ruling, values: &self.values }.serialize(serializer)
    }
}

impl JsonSchema for Step {
    fn schema_name() -> Cow<'static, str> {
        "Step".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        StepForm::json_schema(generator)
    }
}

/// A value in a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "StepValue")]
pub enum Value {
    /// A number.
    Number(i64),
    /// The key of something: an area, a degree, a skill.
    Key(Cow<'static, str>),
    /// Numbers that are added up.
    Sum(Vec<Part>),
}

/// One number in a sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Part {
    /// Where it comes from, if the caller said.
    pub key: Option<Key>,
    /// The number.
    pub value: u32,
}

impl From<u32> for Part {
    fn from(value: u32) -> Self {
        Self { key: None, value }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Key(key) => f.write_str(key),
            Self::Sum(parts) => parts.iter().enumerate().try_for_each(|(at, part)| {
                write!(f, "{}{}", if at == 0 { "" } else { " + " }, part.value)
            }),
        }
    }
}

macro_rules! value_from {
    ($variant:ident: $($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

value_from!(Number: u8, u32, i32, i64);
value_from!(Key: &'static str, String);
value_from!(Sum: Vec<Part>);
