//! The one way in for text: files as people save and type them.

mod bulk;
mod fail;
mod node;
mod place;
mod record;

use std::borrow::Cow;

use jsonc_parser::{CollectOptions, ParseOptions, ast::Value, common::Ranged};
use serde::de::{Deserialize, DeserializeOwned};
use ysgarth_core::fold;

pub use bulk::{Bulk, MAX_FILE_BYTES};
pub(crate) use place::Lines;

use crate::{DataError, Problem, Problems};
use bulk::MAX_VALUES;
use fail::Fail;
use node::Node;

/// Turns a file's bytes into text: UTF-8, or UTF-16 with its byte-order mark.
///
/// ```
/// assert_eq!(ysgarth_data::decode(b"\xff\xfe{\0}\0")?, "{}");
/// # Ok::<(), ysgarth_data::Problems>(())
/// ```
///
/// # Errors
/// If it is too large, or in another encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problems> {
    Bulk { bytes: bytes.len(), values: 0 }.check()?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let mut problem = Problem::new(DataError::NotText);
        problem.line = text.find('\u{fffd}').map(|offset| place::line(&text, offset));
        return Err(problem.into());
    }
    Ok(text)
}

/// Reads any of the library's types from JSON, the way that files are read.
///
/// Case, spaces and hyphens make no difference to a field's name or a choice. `13.0` is 13, a
/// null field is an absent one, and comments and trailing commas are allowed. An unknown field
/// or a key given twice is an error.
///
/// A type of your own can hold them, if it has at most 32 fields, no `#[serde(alias)]`, and no
/// `Option` with a default other than `None`.
///
/// ```
/// use ysgarth_core::{Rulings, ThreeSteps};
///
/// let rulings: Rulings = ysgarth_data::from_json(r#"{ "Three Steps": "Exceptional", }"#)?;
/// assert_eq!(rulings.three_steps, ThreeSteps::Exceptional);
/// # Ok::<(), ysgarth_data::Problems>(())
/// ```
///
/// # Errors
/// The first problem, with its line and path.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Problems> {
    read(text, None)
}

/// A kind of file, and the versions of it that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// What to call it in messages.
    pub name: &'static str,
    /// The oldest version that is read.
    pub oldest: u32,
    /// The version that is written.
    pub newest: u32,
}

impl Format {
    /// Reads a file of this format as [`from_json`] does, after checking its `version`.
    ///
    /// # Errors
    /// A version out of range, or else the first problem.
    pub fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, Problems> {
        read(text, Some(self))
    }

    /// Checks a version.
    ///
    /// # Errors
    /// If it is too new or too old.
    pub fn check(self, version: u32) -> Result<(), DataError> {
        let Self { name: format, oldest, newest } = self;
        match version {
            _ if version > newest => Err(DataError::TooNew { format, version, newest }),
            _ if version < oldest => Err(DataError::TooOld { format, version, oldest }),
            _ => Ok(()),
        }
    }

    fn check_file(self, root: &Value<'_>) -> Result<(), Fail> {
        let Value::Object(object) = root else {
            return Err(Fail::expected("an object").near(root.start()));
        };
        let mut fields = object.properties.iter();
        let Some(field) = fields.find(|field| fold(field.name.as_str()) == "version") else {
            return Err(Fail::from(DataError::MissingField { field: "version" }).near(root.start()));
        };
        let version = u32::deserialize(Node(&field.value));
        version.and_then(|it| Ok(self.check(it)?)).map_err(|fail| fail.near(field.value.start()))
    }
}

fn read<T: DeserializeOwned>(text: &str, format: Option<Format>) -> Result<T, Problems> {
    let (text, root) = parse(text)?;
    let checked = format.map_or(Ok(()), |format| format.check_file(&root));
    checked.and_then(|()| T::deserialize(Node(&root))).map_err(|fail| fail.report(text, &root))
}

/// Returns the text that the tree's offsets count from, and the tree.
fn parse(text: &str) -> Result<(&str, Value<'_>), Problems> {
    if text.len() > MAX_VALUES {
        Bulk::of(text.as_bytes()).check()?;
    }
    let text = text.trim_start_matches('\u{feff}');
    let options = ParseOptions {
        // "[1 000]" would be two numbers.
        allow_missing_commas: false,
        allow_hexadecimal_numbers: false,
        allow_non_finite_numbers: false,
        // "art\knight.png" would lose its backslash.
        allow_extended_string_escapes: false,
        ..ParseOptions::default()
    };
    match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options) {
        Ok(parsed) => Ok((text, parsed.value.ok_or(DataError::Empty)?)),
        Err(error) => {
            let start = error.range().start;
            let near = fail::excerpt(text.get(start..).unwrap_or_default());
            let kind = error.kind().to_string().to_ascii_lowercase();
            let reason = match near.chars().next() {
                Some('\u{2018}'..='\u{201f}') => {
                    format!("use straight quotes, not curly, at {near}")
                }
                Some(_) => format!("{kind} at {near}"),
                None => kind,
            };
            // UTF-16 without its byte-order mark is valid UTF-8, full of NULs.
            let cause = if near.starts_with('\0') {
                DataError::NotText
            } else {
                DataError::Syntax { reason }
            };
            let mut problem = Problem::new(cause);
            problem.line = Some(place::line(text, start));
            Err(problem.into())
        }
    }
}
