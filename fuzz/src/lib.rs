//! What the fuzz targets share.

pub mod character;
pub mod fight;
pub mod tamper;

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::LazyLock,
};

use libfuzzer_sys::arbitrary::Unstructured;
use ysgarth::{Error, Language, Rulebook};

pub static BOOK: LazyLock<Rulebook> = LazyLock::new(Rulebook::standard);
pub static ENGLISH: LazyLock<Language> = LazyLock::new(Language::english);

/// Small numbers, and those at the edge of a rule, a limit or a type.
const EDGES: [u32; 12] =
    [0, 1, 99, 100, 101, 255, 1000, 1001, 10_000, 10_001, u32::MAX / 2, u32::MAX];

/// The fuzzer's bytes, read as choices. When they run out, every choice is the first.
pub struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Unstructured::new(bytes))
    }

    pub fn are_spent(&self) -> bool {
        self.0.is_empty()
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.choose_index(count).unwrap_or(0)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn number(&mut self) -> u32 {
        let at = self.below(64);
        EDGES.get(at).copied().unwrap_or_else(|| (at - EDGES.len()) as u32)
    }
}

/// Every error can be placed, printed and sent.
pub fn report(error: impl Into<Error>, text: &str) {
    let error = error.into().in_file("input", text);
    assert!(!error.code().is_empty() && !error.to_string().is_empty());
    assert!(!ENGLISH.say("error", &error[0]).is_empty());
    serde_json::to_string(&error).unwrap();
}

/// A few bytes to make choices from, for a target whose whole input is a file.
pub fn digest(bytes: &[u8]) -> [u8; 8] {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes).to_le_bytes()
}
