//! From levels to a percentage.

use ysgarth_core::{Explain, Part, Rating, note};

use crate::formulas::*;

/// The levels that everyone has by nature (Default Aptitude).
pub const APTITUDE_LEVELS: u32 = 5;

/// Rating = Facility x max(5, the levels along the path from the primary down) (Skill Rating;
/// ruling `aptitude`).
///
/// ```
/// use ysgarth_core::Rating;
/// use ysgarth_skills::skill_rating;
///
/// assert_eq!(skill_rating(2, [20, 10, 5], &mut ()), Rating(70));
/// assert_eq!(skill_rating(2, [1], &mut ()), Rating(10));
/// ```
pub fn skill_rating(
    facility: u32,
    levels: impl IntoIterator<Item: Into<Part>> + Clone,
    why: &mut impl Explain,
) -> Rating {
    if total(levels.clone()) >= APTITUDE_LEVELS {
        return discipline_rating(facility, levels, why);
    }
    let result = Rating(facility) * APTITUDE_LEVELS;
    note!(why, APTITUDE, facility, result);
    result
}

/// Rating = Facility x levels, since a magical discipline has no Aptitude (Learning Spells).
///
/// ```
/// assert_eq!(ysgarth_skills::discipline_rating(4, [2], &mut ()).0, 8);
/// ```
pub fn discipline_rating(
    facility: u32,
    levels: impl IntoIterator<Item: Into<Part>> + Clone,
    why: &mut impl Explain,
) -> Rating {
    let result = Rating(facility) * total(levels.clone());
    why.note(|| {
        let mut parts: Vec<Part> = levels.into_iter().map(Into::into).collect();
        if parts.is_empty() {
            parts.push(0.into());
        }
        let formula = if parts.len() == 1 { &PRIMARY_RATING } else { &SKILL_RATING };
        formula.step(vec![
            ("levels", parts.into()),
            ("facility", facility.into()),
            ("result", result.into()),
        ])
    });
    result
}

pub(crate) fn total(levels: impl IntoIterator<Item: Into<Part>>) -> u32 {
    levels.into_iter().fold(0, |sum, part| sum.saturating_add(part.into().value))
}
