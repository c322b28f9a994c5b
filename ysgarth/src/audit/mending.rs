//! Whether unspent points could make a booking legal, which tells "unfinished" from "violation".
//!
//! It books the character as if every offered skill had the points to take its entry. Where the
//! booking leans on one that has not, it pays for that skill or else does without it.

use super::{
    board::{Board, Entries},
    booking::{Fuel, Terms, book},
};

/// A node that is to take an entry, and whether that entry names it.
type Pledge = (usize, bool);

pub(super) struct Mending<'a> {
    /// With every offered skill on it.
    pub(super) board: &'a Board<'a>,
    /// The most that all primaries, and the Advanced ones, may cost.
    pub(super) purse: [u32; 2],
    pub(super) terms: &'a Terms,
    pub(super) fuel: &'a Fuel,
}

impl Mending<'_> {
    /// A search that runs out of fuel gives the player the benefit of the doubt.
    pub(super) fn is_possible(&self) -> bool {
        let hoped = self.board.nodes.iter().map(|node| node.offered).collect();
        self.search(&self.board.points, hoped, &[]) || self.fuel.is_spent()
    }

    fn search(&self, points: &[u32], mut hoped: Vec<Entries>, pledged: &[Pledge]) -> bool {
        let (nodes, takeable) = (&self.board.nodes, self.board.takeable(points));

        let mut sifted = false;
        while let Some(booking) = book(self.board, points, hoped.clone(), self.terms, self.fuel) {
            let slots = booking.filled.iter().chain(&booking.echoed);
            let untaken = slots.filter(|(node, entry)| takeable[*node] >> entry & 1 == 0);
            // A large primary is the hardest to mend, so a hopeless one fails before the rest are tried.
            let Some(&(node, entry)) = untaken.max_by_key(|(node, _)| points[nodes[*node].primary])
            else {
                return true;
            };
            let named = nodes[node].named >> entry & 1 == 1;
            let pledges = [pledged, &[(node, named)]].concat();
            if self
                .pay(points, &pledges)
                .is_some_and(|it| self.search(&it, hoped.clone(), &pledges))
            {
                return true;
            }
            hoped[node] &= if named { !nodes[node].named } else { 0 };

            if !std::mem::replace(&mut sifted, true) {
                self.sift(points, &takeable, &mut hoped, pledged);
            }
        }
        false
    }

    /// Once points prove short, drops at a stroke every skill that they cannot reach.
    fn sift(
        &self,
        points: &[u32],
        takeable: &[Entries],
        hoped: &mut [Entries],
        pledged: &[Pledge],
    ) {
        let (board, [all, advanced]) = (self.board, self.board.spent(points));
        let mut can_rise = vec![None; points.len()];
        for (at, node) in board.nodes.iter().enumerate() {
            if hoped[at] & !takeable[at] == 0 {
                continue;
            }
            let primary = node.primary;
            let can_rise = *can_rise[primary].get_or_insert_with(|| {
                let mut raised = points.to_vec();
                raised[primary] += 1;
                all < self.purse[0]
                    && (!node.advanced || advanced < self.purse[1])
                    && book(board, &raised, hoped.to_vec(), self.terms, self.fuel).is_some()
            });
            let pledges = [pledged, &[(at, hoped[at] & !node.named == 0)]].concat();
            let stays = |paid: Vec<u32>| paid[primary] == points[primary];
            if !(can_rise || (points[primary] > 0 && self.pay(points, &pledges).is_some_and(stays)))
            {
                hoped[at] &= takeable[at];
            }
        }
    }

    /// The fewest points that keep every pledge, if the purse has them.
    fn pay(&self, points: &[u32], pledges: &[Pledge]) -> Option<Vec<u32>> {
        let (board, mut points) = (self.board, points.to_vec());
        let [all, advanced] = board.spent(&points);
        let mut left = [self.purse[0].saturating_sub(all), self.purse[1].saturating_sub(advanced)];
        loop {
            self.fuel.burn(100)?;
            let short = pledges.iter().find_map(|&(node, named)| {
                board
                    .path(node)
                    .find(|it| points[*it] == 0 || (named && !board.is_favored(&points, *it)))
            });
            let Some(mut node) = short else { return Some(points) };
            points[node] += 1;
            let mut added = 1;
            while let Some(parent) = board.nodes[node].parent.filter(|_| added > 0) {
                (node, added) = (parent, 0);
                while !board.contribution(&points, parent).is_legal() {
                    self.fuel.burn(100)?;
                    points[parent] += 1;
                    added += 1;
                }
            }
            left[0] = left[0].checked_sub(added)?;
            left[1] = left[1].checked_sub(if board.nodes[node].advanced { added } else { 0 })?;
        }
    }
}
