//! The skill lists of cultures and professions.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::Key;

use crate::{Skill, SkillTree};

/// One entry of a culture's or profession's list: a named skill, "X or Y", or slots such as
/// "2 Combat Skills" (Learning Skills). A skill qualifies if any one of `skills`, `within`, `tags`
/// and `spellsOf` offers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ListEntry {
    /// The label, such as "2 Combat Skills".
    pub name: String,
    /// How many slots it gives. No skill that fills one may be above another.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    #[schemars(range(min = 1, max = ListEntry::MAX_COUNT))]
    pub count: u32,
    /// Exactly these skills.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skills: Vec<Key>,
    /// These skills, or any below them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub within: Vec<Key>,
    /// Any skill with one of these tags, at any depth.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Key>,
    /// Any spell under one of these disciplines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spells_of: Vec<Key>,
    /// Whether primary skills themselves are left out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub below_primary: bool,
    /// How the label was read, where that is not obvious.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

fn one() -> u32 {
    1
}

fn is_one(count: &u32) -> bool {
    *count == 1
}

impl ListEntry {
    /// The most slots that one entry may give.
    pub const MAX_COUNT: u32 = 10;

    /// Whether a skill or spell can fill this entry (ruling `listed-skill`).
    ///
    /// ```
    /// use ysgarth_skills::{ListEntry, PointKind, SkillTree};
    ///
    /// let mut tree = SkillTree::default();
    /// tree.add_primary("smith".into(), "Smith", "3".parse()?, PointKind::Basic, &["craft".into()])?;
    /// tree.add_child("smith/tinker".into(), "Tinker", &[])?;
    ///
    /// let json = r#"{ "name": "1 Secondary Craft", "tags": ["craft"], "belowPrimary": true }"#;
    /// let entry: ListEntry = serde_json::from_str(json)?;
    /// assert!(entry.offers(&tree, &"smith/tinker".into()));
    /// assert!(!entry.offers(&tree, &"smith".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offers(&self, tree: &SkillTree, key: &Key) -> bool {
        tree.nearest(key).is_some_and(|skill| self.offers_at(skill, key))
    }

    /// Like [`ListEntry::offers`], given the key's [`SkillTree::nearest`] skill, so that one
    /// look-up serves a whole list.
    pub fn offers_at(&self, skill: &Skill, key: &Key) -> bool {
        if self.below_primary && key.parent().is_none() {
            return false;
        }
        let twins = if skill.key == *key { &skill.twins[..] } else { &[] };
        self.skills.iter().any(|named| named == key || twins.contains(named))
            || self.within.iter().any(|above| key.is_within(above))
            || self.tags.iter().any(|tag| skill.tags.contains(tag))
            || (skill.key != *key && self.spells_of.contains(&skill.key))
    }
}

/// Whether a listed secondary or tertiary skill has enough of its parent's points to count as
/// taken: some, and either more than its best rival or all that the half cap allows (Cultural
/// Skill Groups; ruling `listed-skill`). A rival is a sibling that neither list offers.
///
/// ```
/// use ysgarth_skills::is_favored;
///
/// assert!(is_favored(5, 5, 10), "Riding 5, Driving 5 takes Riding");
/// assert!(!is_favored(4, 4, 10));
/// assert!(is_favored(4, 3, 10));
/// ```
pub fn is_favored(points: u32, best_rival: u32, parent_levels: u32) -> bool {
    points > 0
        && (points > best_rival || points >= crate::Contribution::among(parent_levels, 0).cap())
}
