//! Passing a skill's levels down to the skills under it.

/// How one skill's points are passed down (Skill Contribution; ruling `contribution`).
///
/// A skill with *n* levels passes down at most *n* points, at most *n*/2 (rounded up) to any one
/// child, and to at least three children, or as many as there are children or points.
///
/// ```
/// use ysgarth_skills::Contribution;
///
/// let half_done = Contribution::new(10, &[5, 0, 0, 0]);
/// assert!(half_done.is_legal());
/// assert_eq!(half_done.left(), 5);
///
/// let two_ways = Contribution::new(10, &[5, 5, 0, 0]);
/// assert!(two_ways.is_too_narrow());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contribution {
    levels: u32,
    choices: u32,
    passed: u32,
    takers: u32,
    most: u32,
    /// The points within the cap on children that count as choices.
    held: u32,
}

impl Contribution {
    /// A skill's levels, and the points of every child that it has, zeros included.
    pub fn new(levels: u32, children: &[u32]) -> Self {
        let choices = children.len().try_into().unwrap_or(u32::MAX);
        children.iter().fold(Self::among(levels, choices), |so_far, points| so_far.give(*points))
    }

    /// A skill with this many children to choose from, and nothing passed down yet.
    pub const fn among(levels: u32, choices: u32) -> Self {
        Self { levels, choices, passed: 0, takers: 0, most: 0, held: 0 }
    }

    /// Records the points of one of those children.
    #[must_use]
    pub fn give(self, points: u32) -> Self {
        Self { held: self.held.saturating_add(points.min(self.cap())), ..self.give_extra(points) }
    }

    /// Records the points of a child that a character or another pack added. Such a child may
    /// take points, but never raises what is required.
    ///
    /// ```
    /// use ysgarth_skills::Contribution;
    ///
    /// // The book gives 3 of History's 5 levels to Evarian Regional History.
    /// let history = Contribution::among(5, 0).give_extra(3);
    /// assert!(history.is_legal() && history.left() == 0);
    /// ```
    #[must_use]
    pub fn give_extra(self, points: u32) -> Self {
        Self {
            passed: self.passed.saturating_add(points),
            takers: self.takers.saturating_add((points > 0).into()),
            most: self.most.max(points),
            ..self
        }
    }

    /// The skill's own levels, which are the points that it can pass down.
    pub const fn levels(&self) -> u32 {
        self.levels
    }

    /// The most that one child may take.
    pub const fn cap(&self) -> u32 {
        self.levels.div_ceil(2)
    }

    /// The points passed down.
    pub const fn passed(&self) -> u32 {
        self.passed
    }

    /// How many children have points.
    pub const fn takers(&self) -> u32 {
        self.takers
    }

    /// How many children must have points in the end.
    pub fn takers_needed(&self) -> u32 {
        self.choices.min(self.levels).min(3)
    }

    /// The points still to pass down, leaving out those that the cap has no room for.
    pub fn left(&self) -> u32 {
        let room = self.choices.saturating_mul(self.cap()).saturating_sub(self.held);
        self.unpassed().min(room)
    }

    /// Whether more was passed down than the skill has.
    pub const fn is_overspent(&self) -> bool {
        self.passed > self.levels
    }

    /// Whether a child has more than the cap.
    pub const fn is_over_cap(&self) -> bool {
        self.most > self.cap()
    }

    /// Whether too few points remain to reach enough children.
    pub fn is_too_narrow(&self) -> bool {
        self.takers.saturating_add(self.unpassed()) < self.takers_needed()
    }

    /// Whether it breaks no rule. It may still be unfinished: see [`Contribution::left`].
    pub fn is_legal(&self) -> bool {
        !(self.is_overspent() || self.is_over_cap() || self.is_too_narrow())
    }

    const fn unpassed(&self) -> u32 {
        self.levels.saturating_sub(self.passed)
    }
}
