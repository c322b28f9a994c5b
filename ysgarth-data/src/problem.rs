//! Errors with their places.

use std::{
    error::Error,
    fmt,
    ops::{Deref, DerefMut},
};

use serde::Serialize;

use crate::{DataError, read::Lines};

/// A cause and its place. It serialises as one object: `code`, `values` and these fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem<C = DataError> {
    /// What is wrong.
    #[serde(flatten)]
    pub cause: Box<C>,
    /// The field, such as `skills.edge-weapons/dagger` or `weapons[0]`. Empty for the whole input.
    pub path: String,
    /// The position of the pack at fault, among those that the caller gave.
    pub pack: Option<u32>,
    /// The file, once [`Problems::in_file`] has named it.
    pub file: Option<Box<str>>,
    /// The line in it, from 1.
    pub line: Option<u32>,
    /// The nearest name that does exist.
    pub suggestion: Option<ysgarth_core::Key>,
}

impl<C> Problem<C> {
    /// A problem with no place yet.
    pub fn new(cause: C) -> Self {
        let (cause, path) = (Box::new(cause), String::new());
        Self { cause, path, pack: None, file: None, line: None, suggestion: None }
    }

    /// Puts it at a field. A path that it has already is taken to be inside that field.
    #[must_use]
    pub fn at(mut self, path: &str) -> Self {
        self.put_at(path);
        self
    }

    /// The same in place.
    #[doc(hidden)]
    pub fn put_at(&mut self, path: &str) {
        let joint = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = [path, joint, &self.path].concat();
    }

    /// The same place with a wider type of cause.
    #[doc(hidden)]
    pub fn widen<D: From<C>>(self) -> Problem<D> {
        let Self { cause, path, pack, file, line, suggestion } = self;
        Problem { cause: Box::new((*cause).into()), path, pack, file, line, suggestion }
    }
}

impl From<DataError> for Problem {
    fn from(cause: DataError) -> Self {
        Self::new(cause)
    }
}

impl<C: fmt::Display> fmt::Display for Problem<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        self.cause.fmt(f)?;
        self.suggestion.iter().try_for_each(|name| write!(f, " (did you mean '{name}'?)"))
    }
}

impl<C: Error> Error for Problem<C> {}

/// Every reason why an input cannot be used, up to a hundred. It displays one to a line.
///
/// ```
/// let text = "{ \"version\": 1,\n  \"sise\": 13 }";
/// let problems = ysgarth_data::Character::from_json(text).unwrap_err().in_file("a.json", text);
/// assert_eq!(
///     problems.to_string(),
///     "a.json:2: sise: 'sise' is not a known field (did you mean 'size'?)"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problems<C = DataError>(Vec<Problem<C>>);

impl<C> Problems<C> {
    /// The most that are reported at once.
    pub const MAX: usize = 100;

    /// Adds a problem, unless the list is full.
    #[doc(hidden)]
    pub fn push(&mut self, problem: Problem<C>) {
        if !self.is_full() {
            self.0.push(problem);
        }
    }

    /// Runs a check and keeps its problem, at `path`. Once the list is full it runs no more, so
    /// that a hopeless file is refused quickly.
    #[doc(hidden)]
    #[inline(never)]
    pub fn check<T, E: Into<Problem<C>>>(
        &mut self,
        path: fmt::Arguments<'_>,
        check: impl FnOnce() -> Result<T, E>,
    ) -> Option<T> {
        if self.is_full() {
            return None;
        }
        check().map_err(|error| self.push_at(path, error.into())).ok()
    }

    /// Adds a problem at `path`.
    #[doc(hidden)]
    pub fn push_at(&mut self, path: fmt::Arguments<'_>, problem: Problem<C>) {
        self.push(problem.at(&path.to_string()));
    }

    /// Succeeds if there are none.
    ///
    /// # Errors
    /// The list itself, if it has any.
    #[doc(hidden)]
    pub fn into_result(self) -> Result<(), Self> {
        if self.is_empty() { Ok(()) } else { Err(self) }
    }

    /// Names the file that they are in, and finds each one's line in its text.
    #[must_use]
    pub fn in_file(self, file: &str, text: &str) -> Self {
        self.locate(None, file, text)
    }

    /// The same for the problems of one pack, by its position among those given.
    #[must_use]
    pub fn in_pack_file(self, pack: u32, file: &str, text: &str) -> Self {
        self.locate(Some(pack), file, text)
    }

    pub(crate) fn blame(&mut self, from: usize, pack: Option<u32>) {
        self.0[from..].iter_mut().for_each(|problem| problem.pack = pack);
    }

    fn is_full(&self) -> bool {
        self.len() >= Self::MAX
    }

    fn locate(mut self, pack: Option<u32>, file: &str, text: &str) -> Self {
        let lines = std::cell::LazyCell::new(|| Lines::new(text));
        for problem in self.0.iter_mut().filter(|it| it.pack == pack && it.file.is_none()) {
            problem.file = Some(file.into());
            if problem.line.is_none() && !problem.path.is_empty() {
                problem.line = lines.of(&problem.path);
            }
        }
        self
    }
}

impl<C> Default for Problems<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C> Deref for Problems<C> {
    type Target = [Problem<C>];

    fn deref(&self) -> &[Problem<C>] {
        &self.0
    }
}

impl<C> DerefMut for Problems<C> {
    fn deref_mut(&mut self) -> &mut [Problem<C>] {
        &mut self.0
    }
}

impl<C> From<Problem<C>> for Problems<C> {
    fn from(problem: Problem<C>) -> Self {
        Self(vec![problem])
    }
}

impl From<DataError> for Problems {
    fn from(cause: DataError) -> Self {
        Problem::new(cause).into()
    }
}

impl<C> FromIterator<Problem<C>> for Problems<C> {
    fn from_iter<I: IntoIterator<Item = Problem<C>>>(problems: I) -> Self {
        Self(problems.into_iter().take(Self::MAX).collect())
    }
}

impl<C> IntoIterator for Problems<C> {
    type Item = Problem<C>;
    type IntoIter = std::vec::IntoIter<Problem<C>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<C: fmt::Display> fmt::Display for Problems<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.iter().enumerate();
        lines
            .try_for_each(|(at, problem)| write!(f, "{}{problem}", if at == 0 { "" } else { "\n" }))
    }
}

impl<C: Error> Error for Problems<C> {}
