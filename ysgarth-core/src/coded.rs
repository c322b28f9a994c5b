//! Stable codes and `{name}` templates, which let a host put errors into its own language.

use serde::Serialize;

/// An error with a stable code. It serialises as `{"code": ..., "values": {...}}`.
///
/// ```
/// use ysgarth_core::{Coded, Effort};
///
/// assert_eq!(Effort::new(5).unwrap_err().code(), "bad-effort");
/// ```
pub trait Coded: std::error::Error + Serialize {
    /// Every code of this type, with its English.
    const WORDINGS: &'static [Wording];

    /// The code of this error, in kebab-case.
    fn code(&self) -> &'static str;
}

/// A code and its English template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    /// The stable code.
    pub code: &'static str,
    /// The message, with `{name}` for each value.
    pub template: &'static str,
}

/// Replaces each `{name}` in a template. A name with no value stays as it is, and values are
/// never searched for further placeholders.
///
/// ```
/// let text = ysgarth_core::fill("{who} hits {whom}", |name| (name == "who").then(|| "A".into()));
/// assert_eq!(text, "A hits {whom}");
/// ```
pub fn fill(template: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((value(name)?, rest))) {
            Some((value, rest)) => text = text + &value + rest,
            None => text = text + "{" + piece,
        }
    }
    text
}

/// Declares a `thiserror` enum whose messages are also its [`Coded`] templates.
#[doc(hidden)]
#[macro_export]
macro_rules! errors {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* })? = $code:tt, $message:tt;)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, ::serde::Serialize, ::thiserror::Error)]
        #[serde(tag = "code", content = "values")]
        #[non_exhaustive]
        pub enum $name {
            $(
                #[doc = concat!("`", $code, "`: ", $message, ".")]
                #[error($message)]
                #[serde(rename = $code)]
                $variant $({ $(
                    #[doc = concat!("The message's `{", stringify!($field), "}`.")]
                    $field: $type
                ),* })?,
            )*
        }

        impl $crate::Coded for $name {
            const WORDINGS: &'static [$crate::Wording] =
                &[$($crate::Wording { code: $code, template: $message }),*];

            fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)*
                }
            }
        }
    };
}

errors! {
    /// A value that the rules have no place for.
    pub enum ValueError {
        BadEffort { effort: u32 } = "bad-effort", "effort is 1, 2, 3 or 4, not {effort}";
        NotOneOf { found: String, expected: String } = "not-one-of",
            "'{found}' is not one of: {expected}";
    }
}

impl ValueError {
    /// Finds a typed word among the keys of a closed set.
    #[doc(hidden)]
    pub fn position(text: &str, keys: &[&str]) -> Result<usize, Self> {
        let position = keys.iter().position(|key| *key == text).or_else(|| {
            let folded = crate::fold(text);
            keys.iter().position(|key| crate::fold(key) == folded)
        });
        position.ok_or_else(|| Self::NotOneOf { found: text.into(), expected: keys.join(", ") })
    }
}
