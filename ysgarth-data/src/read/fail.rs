//! Serde's complaints, turned into typed problems.

use std::fmt;

use jsonc_parser::{ast::Value, common::Ranged};
use serde::de;

use super::place;
use crate::{DataError, Problem, Problems, nearest};

/// A problem on its way up through serde. The innermost value that it passes gives its place.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.0)]
pub(super) struct Fail(Box<(Problem, Option<usize>)>);

impl Fail {
    pub(super) fn expected(expected: &str) -> Self {
        // `report` quotes what was found from the text itself.
        DataError::WrongType { expected: expected.into(), found: String::new() }.into()
    }

    pub(super) fn near(mut self, offset: usize) -> Self {
        self.0.1.get_or_insert(offset);
        self
    }

    pub(super) fn report(self, text: &str, root: &Value<'_>) -> Problems {
        let (mut problem, offset) = *self.0;
        let offset = offset.unwrap_or(root.start());
        let (path, value) = place::path_to(root, offset);
        if let DataError::WrongType { found, .. } = &mut *problem.cause {
            *found = match value {
                Value::Object(_) => "an object".into(),
                Value::Array(_) => "a list".into(),
                _ => excerpt(&text[value.start()..value.end()]),
            };
        }
        problem.line = Some(place::line(text, offset));
        problem.at(&path).into()
    }

    fn suggesting(cause: DataError, typed: &str, names: &[&str]) -> Self {
        let mut fail = Self::from(cause);
        fail.0.0.suggestion =
            nearest(typed, names.iter().map(|name| (*name, *name))).map(Into::into);
        fail
    }
}

/// The start of some text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.lines().next().unwrap_or_default().chars().take(40).collect()
}

impl From<DataError> for Fail {
    fn from(cause: DataError) -> Self {
        Self(Box::new((cause.into(), None)))
    }
}

impl de::Error for Fail {
    fn custom<T: fmt::Display>(reason: T) -> Self {
        DataError::BadValue { reason: reason.to_string() }.into()
    }

    fn invalid_type(_: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::expected(&expected.to_string())
    }

    fn invalid_value(unexpected: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::invalid_type(unexpected, expected)
    }

    // Inlined, so that the wasm does not hold the text that each struct passes in.
    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn de::Expected) -> Self {
        Self::expected("a longer list")
    }

    fn unknown_variant(typed: &str, choices: &'static [&'static str]) -> Self {
        let cause =
            DataError::UnknownChoice { found: excerpt(typed), expected: choices.join(", ") };
        Self::suggesting(cause, typed, choices)
    }

    fn unknown_field(typed: &str, fields: &'static [&'static str]) -> Self {
        Self::suggesting(DataError::UnknownField { field: excerpt(typed) }, typed, fields)
    }

    fn missing_field(field: &'static str) -> Self {
        DataError::MissingField { field }.into()
    }

    fn duplicate_field(field: &'static str) -> Self {
        DataError::DuplicateKey { key: field.into() }.into()
    }
}
