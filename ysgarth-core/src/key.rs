//! Lasting names for the open sets: skills, spells, weapons and the like.

use std::{borrow::Borrow, fmt, ops::Deref, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicase::UniCase;

/// A lasting name in lower case with hyphens, such as `short-sword`. A skill's key is its path,
/// such as `edge-weapons/short-sword/parry`.
///
/// Cloning one is cheap.
///
/// ```
/// use ysgarth_core::Key;
///
/// let key = Key::from("edge-weapons/dagger").child("parry");
/// assert_eq!((key.parent(), key.leaf(), key.depth()), (Some("edge-weapons/dagger"), "parry", 3));
/// assert_eq!(key.primary(), "edge-weapons");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, JsonSchema)]
#[schemars(inline)]
pub struct Key(Arc<str>);

impl Key {
    /// The longest name, or segment of a key, in bytes.
    pub const MAX_NAME: usize = 200;

    /// The key as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The key of the skill above, unless this is a primary.
    pub fn parent(&self) -> Option<&str> {
        self.last_slash().map(|at| &self[..at])
    }

    /// The first segment of the path.
    pub fn primary(&self) -> &str {
        self.bytes().position(|byte| byte == b'/').map_or(self, |at| &self[..at])
    }

    /// The last segment of the path.
    pub fn leaf(&self) -> &str {
        self.last_slash().map_or(self, |at| &self[at + 1..])
    }

    // Keys are short, so a plain scan is quicker than the searchers of `str`.
    fn last_slash(&self) -> Option<usize> {
        self.bytes().rposition(|byte| byte == b'/')
    }

    /// 1 for a primary, 2 for a secondary, 3 for a tertiary.
    pub fn depth(&self) -> usize {
        1 + self.bytes().filter(|byte| *byte == b'/').count()
    }

    /// The key of a skill directly below.
    pub fn child(&self, leaf: &str) -> Self {
        [self, "/", leaf].concat().into()
    }

    /// Whether this is `other`, or lies anywhere below it.
    ///
    /// ```
    /// # use ysgarth_core::Key;
    /// assert!(Key::from("mana-use/mana-shield").is_within("mana-use"));
    /// assert!(!Key::from("mana-use").is_within("mana"));
    /// ```
    pub fn is_within(&self, other: &str) -> bool {
        self.strip_prefix(other).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// Makes one segment of a key from a printed name.
    ///
    /// ```
    /// assert_eq!(ysgarth_core::Key::from_name("Set/Disarm Traps"), "set-disarm-traps");
    /// ```
    pub fn from_name(name: &str) -> Self {
        let is_word = |word: &[u8]| {
            !word.is_empty() && word.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
        };
        if name.as_bytes().split(|byte| *byte == b'-').all(is_word) {
            return name.into();
        }
        let mut key = String::with_capacity(name.len());
        for word in name.split(is_separator).filter(|word| !word.is_empty()) {
            if !key.is_empty() {
                key.push('-');
            }
            push_folded(&mut key, word);
        }
        key.into()
    }
}

/// Drops what makes no difference to a name: case, spaces, hyphens and other punctuation.
///
/// ```
/// assert_eq!(ysgarth_core::fold("Broad Sword"), ysgarth_core::fold("broadsword"));
/// ```
pub fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    push_folded(&mut folded, name);
    folded
}

/// Adds what [`fold`] makes of a name to some text.
#[doc(hidden)]
pub fn push_folded(folded: &mut String, name: &str) {
    // Most names need none of Unicode's tables. In ASCII, all else is a separator.
    if !name.is_ascii() {
        return push_any_folded(folded, name);
    }
    let (start, mut at) = (folded.len(), 0);
    for word in name.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()) {
        *folded += &name[at..at + word.len()];
        at += word.len() + 1;
    }
    folded[start..].make_ascii_lowercase();
}

#[cold]
#[inline(never)]
fn push_any_folded(folded: &mut String, name: &str) {
    for word in name.split(is_separator) {
        *folded += &UniCase::unicode(word).to_folded_case();
    }
}

fn is_separator(c: char) -> bool {
    // Word processors swap in dashes and curly quotes, and pasting brings zero-width spaces.
    c.is_whitespace()
        || c.is_control()
        || c.is_ascii_punctuation()
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{2010}'..='\u{201f}' | '\u{2212}')
}

impl Deref for Key {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Key {
    fn as_ref(&self) -> &str {
        self
    }
}

impl Borrow<str> for Key {
    fn borrow(&self) -> &str {
        self
    }
}

impl From<&str> for Key {
    fn from(key: &str) -> Self {
        Self(key.into())
    }
}

impl From<String> for Key {
    fn from(key: String) -> Self {
        Self(key.into())
    }
}

impl PartialEq<str> for Key {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for Key {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}
