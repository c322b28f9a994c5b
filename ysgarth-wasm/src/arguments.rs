//! The arguments of a call, and how each type is read.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth::{Character, Encounter, Error, Rulebook, Sheet, encounter::Log};

/// The JSON text of each argument, by name.
#[derive(Debug, Default)]
pub struct Arguments<'a>(Vec<(&'a str, &'a str)>);

impl<'a> FromIterator<(&'a str, &'a str)> for Arguments<'a> {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl<'a> Arguments<'a> {
    pub(crate) fn all(&self, name: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(named, _)| *named == name).map(|(_, text)| *text)
    }

    #[inline(never)]
    fn text(&self, name: &str) -> &'a str {
        self.all(name).next().unwrap_or("null")
    }

    pub(crate) fn read<'b, T: Argument<'b>>(
        &self,
        book: &'b Rulebook,
        name: &'static str,
    ) -> Result<Box<T>, Box<Failure>> {
        let text = self.text(name);
        T::read(book, text).map(Box::new).map_err(|error| Failure::reading(name, text, None, error))
    }
}

/// Why a call failed.
#[derive(Debug, Serialize)]
pub struct Failure {
    /// The argument that could not be read, if that is why.
    pub argument: Option<&'static str>,
    /// Every problem.
    pub problems: Error,
}

impl Failure {
    pub(crate) fn reading(
        name: &'static str,
        text: &str,
        pack: Option<u32>,
        mut error: Error,
    ) -> Box<Self> {
        // An object crosses as one line of text, whose number would mean nothing to its sender.
        let has_lines = text.contains('\n');
        for problem in error.iter_mut() {
            (problem.line, problem.pack) = (problem.line.filter(|_| has_lines), pack);
        }
        Box::new(Self { argument: Some(name), problems: error })
    }
}

impl From<Error> for Box<Failure> {
    fn from(problems: Error) -> Self {
        Box::new(Failure { argument: None, problems })
    }
}

/// A type that a call can take.
pub(crate) trait Argument<'b>: Sized {
    /// What JavaScript passes for it.
    type Form: JsonSchema;

    fn read(book: &'b Rulebook, text: &str) -> Result<Self, Error>;
}

/// Any type that needs no check beyond its form.
pub(crate) struct Plain<T>(pub(crate) T);

impl<T: serde::de::DeserializeOwned + JsonSchema> Argument<'_> for Plain<T> {
    type Form = T;

    fn read(_: &Rulebook, text: &str) -> Result<Self, Error> {
        Ok(Self(ysgarth::data::from_json(text)?))
    }
}

impl Argument<'_> for Character {
    type Form = Self;

    fn read(_: &Rulebook, text: &str) -> Result<Self, Error> {
        Ok(Self::from_json(text)?)
    }
}

impl<'b> Argument<'b> for Sheet<'b> {
    type Form = Character;

    fn read(book: &'b Rulebook, text: &str) -> Result<Self, Error> {
        Self::new(book, &Character::read(book, text)?)
    }
}

impl Argument<'_> for Encounter {
    type Form = Self;

    fn read(book: &Rulebook, text: &str) -> Result<Self, Error> {
        Self::from_json(book, text)
    }
}

impl Argument<'_> for Log {
    type Form = Self;

    fn read(book: &Rulebook, text: &str) -> Result<Self, Error> {
        Self::from_json(book, text)
    }
}

impl<'b, T: Argument<'b>> Argument<'b> for Option<T> {
    type Form = Option<T::Form>;

    fn read(book: &'b Rulebook, text: &str) -> Result<Self, Error> {
        (text != "null").then(|| T::read(book, text)).transpose()
    }
}
