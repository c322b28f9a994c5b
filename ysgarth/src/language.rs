//! Words for the library's data.

use serde::Serialize;
use serde_json::Value;
use ysgarth_core::{Formula, fill};
use ysgarth_data::{Map, from_json};

use crate::{Cause, Error};

/// A language file: sections of templates by code, with `{name}` for each value.
///
/// Steps, errors, findings and events are all a `code` and `values`. The section `word` spells
/// out keys such as `left-arm`.
///
/// ```
/// use ysgarth::{Language, rules::mage_mana};
///
/// let french = Language::from_json(r#"{ "step": { "mage-mana": "TAL {tal} fois 10 font {result}" } }"#)?;
/// let mut why = Vec::new();
/// mage_mana(12, &mut why);
/// assert_eq!(french.say("step", &why[0]), "TAL 12 fois 10 font 120");
/// # Ok::<(), ysgarth::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Language(Map<String, Map<String, String>>);

/// Names a value, given its placeholder and its key.
pub(crate) type Namer<'a> = &'a dyn Fn(&str, &str) -> Option<String>;

/// The steps of every rule crate.
pub(crate) fn formulas() -> impl Iterator<Item = &'static Formula> {
    let crates = [
        ysgarth_core::FORMULAS,
        ysgarth_skills::FORMULAS,
        ysgarth_combat::FORMULAS,
        ysgarth_magic::FORMULAS,
    ];
    crates.into_iter().flatten().copied()
}

impl Language {
    /// English. Serialise it for a file to translate.
    pub fn english() -> Self {
        let mut english = Self(Map::new());
        for file in
            [include_str!("../lang/en/findings.json"), include_str!("../lang/en/encounter.json")]
        {
            english.overlay(file).expect("the English files are tested");
        }
        let steps = formulas().map(|it| (it.code.into(), it.template.into()));
        english.0.insert("step".into(), steps.collect());
        let errors = Cause::WORDINGS.iter().flat_map(|(_, wordings)| *wordings);
        english.0.insert(
            "error".into(),
            errors.map(|it| (it.code.into(), it.template.into())).collect(),
        );
        english
    }

    /// Reads a translation. What it leaves out stays in English.
    ///
    /// # Errors
    /// If the text is not sections of templates.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let mut language = Self::english();
        language.overlay(text).map(|()| language)
    }

    /// The template for a code.
    pub fn template(&self, section: &str, code: &str) -> Option<&str> {
        Some(self.0.get(section)?.get(code)?)
    }

    /// Each code of a section, with its template.
    pub fn section(&self, section: &str) -> impl Iterator<Item = (&str, &str)> {
        self.0.get(section).into_iter().flatten().map(|(code, text)| (code.as_str(), text.as_str()))
    }

    /// Puts a `step`, `error` or `finding` into words. One with no template gives its code.
    pub fn say(&self, section: &str, message: &impl Serialize) -> String {
        self.say_named(section, &serde_json::to_value(message).unwrap_or_default(), &|_, _| None)
    }

    pub(crate) fn say_named(&self, section: &str, message: &Value, name: Namer<'_>) -> String {
        let code = message["code"].as_str().unwrap_or_default();
        fill(self.template(section, code).unwrap_or(code), |placeholder| {
            Some(self.spell(section, placeholder, message["values"].get(placeholder)?, name))
        })
    }

    fn spell(&self, section: &str, placeholder: &str, value: &Value, name: Namer<'_>) -> String {
        let spell = |value| self.spell(section, placeholder, value, name);
        match value {
            // An error quotes what was typed.
            Value::String(text) if section == "error" => text.clone(),
            Value::String(key) => name(placeholder, key)
                .unwrap_or_else(|| self.template("word", key).unwrap_or(key).into()),
            Value::Array(items) => {
                let joint = if section == "step" { " + " } else { ", " };
                items.iter().map(spell).collect::<Vec<_>>().join(joint)
            }
            Value::Object(_) if value["code"].is_string() => {
                self.say_named(if placeholder == "steps" { "step" } else { section }, value, name)
            }
            Value::Object(fields) if fields.len() == 1 => {
                let measure = |(unit, n): (&String, _)| {
                    fill(self.template("measure", unit).unwrap_or("{n}"), |_| Some(spell(n)))
                };
                fields.iter().map(measure).collect()
            }
            Value::Object(fields) => match fields.get("value") {
                Some(part) => spell(part),
                None => fields.values().map(spell).collect::<Vec<_>>().join(" "),
            },
            Value::Number(number) => number.to_string(),
            Value::Bool(flag) => flag.to_string(),
            Value::Null => "null".into(),
        }
    }

    fn overlay(&mut self, text: &str) -> Result<(), Error> {
        for (section, templates) in from_json::<Map<String, Map<String, String>>>(text)? {
            self.0.get_or_insert(section, Map::new()).extend(templates);
        }
        Ok(())
    }
}
