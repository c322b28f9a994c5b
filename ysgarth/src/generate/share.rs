//! Dealing out points by weight, in whole numbers.

/// One claim on some points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share {
    pub(super) weight: u32,
    pub(super) got: u32,
    pub(super) most: u32,
    /// The pool that also limits it.
    pub(super) pool: usize,
}

impl Share {
    pub(super) fn new(weight: u32, most: u32) -> Self {
        Self { weight, got: 0, most, pool: 0 }
    }
}

/// Gives each point to the share that is furthest behind its weight, so one with nothing comes
/// first. Returns the points that no share had room for.
pub(super) fn deal(points: u32, shares: &mut [Share], pools: &mut [u32]) -> u32 {
    for left in (1..=points).rev() {
        let open = shares.iter_mut().filter(|it| it.got < it.most && pools[it.pool] > 0);
        let behind = |a: &Share, b: &Share| a.got * b.weight < b.got * a.weight;
        let Some(next) = open.reduce(|best, it| if behind(it, best) { it } else { best }) else {
            return left;
        };
        next.got += 1;
        pools[next.pool] -= 1;
    }
    0
}
