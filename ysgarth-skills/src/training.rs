//! One character's levels, read against a tree.

use ysgarth_core::{Characteristics, Explain, Key, Part, Rating, Rounding, Step};

use crate::{Levels, Skill, SkillTree, discipline_rating, rating::total, skill_rating, tree::path};

/// Rates a character's named skills.
///
/// A shared skill's points from every parent add up, and it rates by the best of them (ruling
/// `shared-skills`). A key below the tree's own, such as a character's own skill, adds its points
/// to the path like any other (ruling `own-skills`).
///
/// ```
/// use ysgarth_core::{Characteristics, Rating, Rounding};
/// use ysgarth_skills::{Levels, PointKind, SkillTree, Training};
///
/// let mut tree = SkillTree::default();
/// tree.add_primary("lore".into(), "Lore", "JUD/4".parse()?, PointKind::Basic, &[])?;
/// tree.add_child("lore/history".into(), "History", &[])?;
/// let levels = [("lore", 10), ("lore/history", 5), ("lore/history/evarian", 3)];
///
/// let training = Training {
///     tree: &tree,
///     levels: &Levels::from(levels.map(|(key, levels)| (key.into(), levels))),
///     scores: &Characteristics::all(12),
///     rounding: Rounding::Up,
/// };
/// assert_eq!(training.total_levels("lore/history/evarian"), 18);
///
/// let mut why = Vec::new();
/// assert_eq!(training.rating("lore/history/evarian", &mut why), Some(Rating(54)));
/// assert_eq!(why[1].value("skill"), Some(&"lore/history/evarian".into()));
/// # Ok::<(), ysgarth_skills::SkillError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Training<'a> {
    /// The skills that exist.
    pub tree: &'a SkillTree,
    /// The character's numbers in them.
    pub levels: &'a Levels,
    /// The character's characteristics.
    pub scores: &'a Characteristics,
    /// How Facility rounds.
    pub rounding: Rounding,
}

/// The numbers on the way down from a primary to one skill.
#[derive(Clone, Copy)]
struct Route<'a> {
    primary: &'a Skill,
    /// The primary's, the secondary's and the tertiary's.
    steps: [Option<(&'a Key, &'a u32)>; 3],
    /// The secondary under its other parents.
    twins: &'a [Key],
}

/// Says which skill the steps are about, since Aptitude's numbers alone do not.
struct About<'a, E> {
    key: &'a str,
    why: &'a mut E,
}

impl<E: Explain> Explain for About<'_, E> {
    fn note(&mut self, step: impl FnOnce() -> Step) {
        self.why.note(|| step().with("skill", self.key.to_owned()));
    }
}

impl<'a> Training<'a> {
    /// The rating of a skill, or `None` if the tree lacks its primary. Each step has the key as
    /// its value `skill`.
    pub fn rating(&self, key: &str, why: &mut impl Explain) -> Option<Rating> {
        Some(self.rate(self.best_route(key)?, &mut About { key, why }))
    }

    /// A skill's levels with those of the skills above it, which give its rank.
    pub fn total_levels(&self, key: &str) -> u32 {
        self.best_route(key).map_or(0, |route| total(self.parts(route)))
    }

    fn rate(&self, route: Route<'a>, why: &mut impl Explain) -> Rating {
        let facility = route.primary.facility.of(self.scores, self.rounding, why);
        if route.primary.discipline {
            discipline_rating(facility, self.parts(route), why)
        } else {
            skill_rating(facility, self.parts(route), why)
        }
    }

    fn parts(&self, route: Route<'a>) -> impl Iterator<Item = Part> + Clone {
        let [primary, secondary, tertiary] = route.steps;
        let twins = route.twins.iter().filter_map(|twin| self.levels.get_key_value(twin));
        let found = primary.into_iter().chain(secondary).chain(twins).chain(tertiary);
        found.map(|(key, value)| Part { key: Some(key.clone()), value: *value })
    }

    fn best_route(&self, key: &str) -> Option<Route<'a>> {
        let mut path = path(key);
        let (primary, secondary, tertiary) = (path.next()?, path.next(), path.next());
        let twins = secondary.and_then(|key| self.tree.get(key)).map_or(&[][..], |it| &it.twins);
        let route = |primary: &str| {
            let steps = [Some(primary), secondary, tertiary];
            let steps = steps.map(|key| self.levels.get_key_value(key?));
            Some(Route { primary: self.tree.get(primary)?, steps, twins })
        };
        let own = route(primary)?;
        let merit = |route: &Route<'a>| (self.rate(*route, &mut ()), total(self.parts(*route)));
        let others = twins.iter().filter_map(|twin| route(twin.primary()));
        Some(others.fold(own, |best, next| std::cmp::max_by_key(next, best, merit)))
    }
}
