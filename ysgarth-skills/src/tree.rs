//! The hierarchy of named skills.

use ysgarth_core::{Key, Map, keyed};

use crate::{Facility, SkillError};

/// A character's number in each skill, by key: the levels bought for a primary, and the points
/// passed down for any other.
pub type Levels = Map<Key, u32>;

keyed! {
    /// The kinds of Skill Point, and of primary skill (ruling `point-kinds`).
    pub enum PointKind {
        /// Basic points buy only (B) skills. A (B) skill takes either kind.
        Basic = "basic",
        /// Advanced points buy any skill. An (A) skill takes no other kind.
        Advanced = "advanced",
    }
}

/// Each key on the way down from a primary to this one.
pub(crate) fn path(key: &str) -> impl Iterator<Item = &str> {
    key.match_indices('/').map(|(end, _)| &key[..end]).chain([key])
}

/// One place in the hierarchy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skill {
    /// Its path from the primary down.
    pub key: Key,
    /// Its name for display.
    pub name: String,
    /// Its primary's Facility.
    pub facility: Facility,
    /// The points that its primary needs.
    pub points: PointKind,
    /// Whether it is a magical discipline: it has no Aptitude, and its children are spells.
    pub discipline: bool,
    /// Its categories, with those of the skills above it.
    pub tags: Vec<Key>,
    /// The skills directly below.
    pub children: Vec<Key>,
    /// The other keys of this same skill, if it is shared between primaries.
    pub twins: Vec<Key>,
}

/// Skills in three levels: primary, secondary and tertiary (Skill Hierarchies).
///
/// ```
/// use ysgarth_skills::{PointKind, SkillTree};
///
/// let mut tree = SkillTree::default();
/// tree.add_primary("stealth".into(), "Stealth", "AGI/4".parse()?, PointKind::Basic, &[])?;
/// tree.add_child("stealth/silence".into(), "Silence", &[])?;
/// assert_eq!(tree.get("stealth").unwrap().children, ["stealth/silence"]);
/// # Ok::<(), ysgarth_skills::SkillError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkillTree {
    skills: Map<Key, Skill>,
}

impl SkillTree {
    /// The skill with exactly this key.
    pub fn get(&self, key: &str) -> Option<&Skill> {
        self.skills.get(key)
    }

    /// The skill with this key or, for a spell or a character's own skill, the nearest above it.
    pub fn nearest(&self, key: &str) -> Option<&Skill> {
        path(key).map_while(|key| self.get(key)).last()
    }

    /// Every skill, each after its parent.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Skill> + Clone {
        self.skills.values()
    }

    /// The primary skills, disciplines included.
    pub fn primaries(&self) -> impl Iterator<Item = &Skill> + Clone {
        self.iter().filter(|skill| skill.key.parent().is_none())
    }

    /// Adds a primary skill.
    ///
    /// # Errors
    /// If the key is taken, or is a path.
    pub fn add_primary(
        &mut self,
        key: Key,
        name: &str,
        facility: Facility,
        points: PointKind,
        tags: &[Key],
    ) -> Result<(), SkillError> {
        if key.parent().is_some() {
            return Err(SkillError::TooDeep { key });
        }
        let (name, tags, children, twins) = (name.into(), tags.into(), Vec::new(), Vec::new());
        self.insert(Skill { key, name, facility, points, discipline: false, tags, children, twins })
    }

    /// Adds a magical discipline, which needs Advanced points (Learning Spells).
    ///
    /// # Errors
    /// As for [`SkillTree::add_primary`].
    pub fn add_discipline(
        &mut self,
        key: Key,
        name: &str,
        facility: Facility,
        tags: &[Key],
    ) -> Result<(), SkillError> {
        self.add_primary(key.clone(), name, facility, PointKind::Advanced, tags)?;
        self.skills[&key].discipline = true;
        Ok(())
    }

    /// Adds a secondary or tertiary skill under the parent that its key names.
    ///
    /// # Errors
    /// If the key is taken or too deep, or the parent is missing or a discipline.
    pub fn add_child(&mut self, key: Key, name: &str, tags: &[Key]) -> Result<(), SkillError> {
        if key.depth() > 3 {
            return Err(SkillError::TooDeep { key });
        }
        let Some(at) = key.parent().and_then(|parent| self.skills.get_index_of(parent)) else {
            return Err(SkillError::NoParent { key });
        };
        let parent = &self.skills[at];
        if parent.discipline {
            return Err(SkillError::UnderDiscipline { key });
        }
        self.insert(Skill {
            key: key.clone(),
            name: name.into(),
            tags: [&parent.tags, tags].concat(),
            children: Vec::new(),
            twins: Vec::new(),
            ..*parent
        })?;
        self.skills[at].children.push(key);
        Ok(())
    }

    /// Puts a secondary skill under another primary too, and returns its key there (ruling
    /// `shared-skills`).
    ///
    /// # Errors
    /// Unless `key` is a secondary skill and `parent` a primary without such a child.
    pub fn share(&mut self, key: &Key, parent: &Key) -> Result<Key, SkillError> {
        let Some(skill) = self.get(key).filter(|_| key.depth() == 2 && parent.depth() == 1) else {
            return Err(SkillError::BadSharing { key: key.clone(), parent: parent.clone() });
        };
        let twin = parent.child(key.leaf());
        let (name, mut others) = (skill.name.clone(), skill.twins.clone());
        others.push(key.clone());
        self.add_child(twin.clone(), &name, &[])?;
        for other in &others {
            self.skills[other].twins.push(twin.clone());
        }
        self.skills[&twin].twins = others;
        Ok(twin)
    }

    fn insert(&mut self, skill: Skill) -> Result<(), SkillError> {
        if self.skills.contains_key(&skill.key) {
            return Err(SkillError::SkillExists { key: skill.key });
        }
        self.skills.insert(skill.key.clone(), skill);
        Ok(())
    }
}
