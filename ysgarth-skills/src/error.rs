//! What can be wrong with a skill's definition.

use ysgarth_core::{Key, errors};

errors! {
    /// Why a Facility cannot be read, or a skill cannot join a tree.
    pub enum SkillError {
        BadFacility { text: String } = "bad-facility",
            "'{text}' is not a Facility: write a number from 1 to 1000, or up to four characteristics over one, as in (SOC+INT)/4";
        ZeroDivisor { text: String } = "zero-divisor", "the Facility '{text}' divides by zero";
        SkillExists { key: Key } = "skill-exists", "there is already a skill {key}";
        NoParent { key: Key } = "no-parent", "there is no skill for {key} to sit under";
        TooDeep { key: Key } = "too-deep", "{key} is too deep: skills have three levels";
        UnderDiscipline { key: Key } = "under-discipline",
            "{key} is under a discipline, where only spells can be";
        BadSharing { key: Key, parent: Key } = "bad-sharing",
            "{key} cannot also be under {parent}: only a secondary skill can be shared, and only with a primary";
    }
}
