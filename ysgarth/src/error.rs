//! The one error type, and every cause that it can hold.

use std::{
    convert::Infallible,
    fmt,
    ops::{Deref, DerefMut},
};

use serde::{Serialize, Serializer};
use ysgarth_combat::{Halt, PlaceError};
use ysgarth_core::{Coded, DiceError, ValueError, Wording};
use ysgarth_data::{DataError, Problem, Problems};
use ysgarth_magic::CastError;
use ysgarth_skills::SkillError;

use crate::{ActionError, encounter::Refusal};

macro_rules! causes {
    ($($(#[$doc:meta])* $variant:ident($type:ty),)*) => {
        /// What went wrong, by the part of the library that found it. It serialises as its `code`
        /// and `values`.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum Cause {
            $($(#[$doc])* #[error(transparent)] $variant(#[from] $type),)*
        }

        impl Cause {
            /// The stable code.
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant(cause) => cause.code(),)*
                }
            }

            /// Every code with its English, by the name of the Rust type that has it.
            pub(crate) const WORDINGS: &[(&str, &[Wording])] =
                &[$((stringify!($type), <$type>::WORDINGS)),*];
        }

        $(impl From<$type> for Error {
            fn from(cause: $type) -> Self {
                Cause::from(cause).into()
            }
        })*
    };
}

causes! {
    /// A file or a name.
    Data(DataError),
    /// A value outside the rules.
    Value(ValueError),
    /// A skill's definition.
    Skill(SkillError),
    /// The faces given.
    Dice(DiceError),
    /// The placing of a blow.
    Place(PlaceError),
    /// A spell's costs.
    Cast(CastError),
    /// An action that these characters cannot take.
    Action(ActionError),
    /// A command to an encounter, or a saved one.
    Encounter(Refusal),
    /// An edit that is refused, or a character that cannot be generated.
    Build(crate::BuildError),
}

/// Why something could not be done: one or more [`Problem`]s, each with a typed [`Cause`] and a
/// place. Whatever returns one has changed nothing.
///
/// It dereferences to the problems, and serialises as a list of them, each with its English
/// `message`.
///
/// ```
/// use ysgarth::{Cause, Character, Characteristics, Rulebook, Sheet, data::DataError};
///
/// let mut character = Character::new(Characteristics::all(13));
/// character.weapons.push("daggar".into());
///
/// let error = Sheet::new(&Rulebook::standard(), &character).unwrap_err();
/// assert_eq!((error.code(), error[0].path.as_str()), ("unknown-name", "weapons[0]"));
/// assert!(matches!(*error[0].cause, Cause::Data(DataError::UnknownName { kind: "weapon", .. })));
/// assert_eq!(error.to_string(), "weapons[0]: there is no weapon 'daggar' (did you mean 'dagger'?)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Problems<Cause>>);

impl Error {
    /// The code of the first problem.
    pub fn code(&self) -> &'static str {
        self.first().map_or("", |problem| problem.cause.code())
    }

    /// Names the file that the problems are in, and finds each one's line in its text.
    #[must_use]
    pub fn in_file(self, file: &str, text: &str) -> Self {
        Self(self.0.in_file(file, text).into())
    }

    /// Puts the problems inside a field.
    #[must_use]
    pub fn at(mut self, path: &str) -> Self {
        self.0.iter_mut().for_each(|problem| problem.put_at(path));
        self
    }
}

/// Says which field of the input a failure belongs to.
pub(crate) trait At<T> {
    fn at(self, path: &str) -> Result<T, Error>;
}

impl<T, E: Into<Error>> At<T> for Result<T, E> {
    fn at(self, path: &str) -> Result<T, Error> {
        self.map_err(|error| error.into().at(path))
    }
}

impl Deref for Error {
    type Target = [Problem<Cause>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<C> From<Problem<C>> for Error
where
    Cause: From<C>,
{
    fn from(problem: Problem<C>) -> Self {
        Self(Box::new(problem.widen().into()))
    }
}

impl<C> From<Problems<C>> for Error
where
    Cause: From<C>,
{
    fn from(problems: Problems<C>) -> Self {
        Self(Box::new(problems.into_iter().map(Problem::widen).collect()))
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self(Box::new(Problem::new(cause).into()))
    }
}

impl From<Infallible> for Error {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}

impl<D: Into<Self>, C: Into<Self>> From<Halt<D, C>> for Error {
    fn from(halt: Halt<D, C>) -> Self {
        match halt {
            Halt::Dice(stop) => stop.into(),
            Halt::Choice(stop) => stop.into().at("place"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Worded<'a> {
            #[serde(flatten)]
            problem: &'a Problem<Cause>,
            message: String,
        }
        serializer.collect_seq(
            self.iter().map(|problem| Worded { problem, message: problem.to_string() }),
        )
    }
}
