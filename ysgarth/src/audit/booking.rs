//! The search for a legal way to book a character's points to kinds, lists and slots.
//!
//! It starts by letting every primary draw on each list that it could take an entry of. That is
//! nearly always a booking already. Only where skills compete for a slot does it branch, so the
//! cost follows the conflicts and not the number of skills.

use std::cell::Cell;

use ysgarth_data::Budget;

use super::{
    board::{Board, Entries, LISTS},
    seating::{Seat, Seating},
};

/// The list rules, any of which can be lifted to learn which one a character breaks. Each pair is
/// for the culture and the profession.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// The most that one primary may draw.
    pub(crate) cap: [u32; 2],
    /// The points of both kinds, and then the Advanced points.
    pub(crate) pools: [[u32; 2]; 2],
    /// The entries that must be taken.
    pub(crate) entries: [u32; 2],
    /// The primaries whose points need no list, or `None` if no points do.
    pub(crate) excused: Option<Vec<usize>>,
}

impl Terms {
    /// An odd point goes to the culture, which takes "at least half" (ruling `odd-points`).
    pub(crate) fn new(board: &Board<'_>, budget: &Budget, halves: bool) -> Self {
        let split = |points: u32| [points.div_ceil(2), points / 2];
        let (basic, advanced) = (split(budget.basic), split(budget.advanced));
        let all = [0, 1].map(|list| basic[list] + advanced[list]);
        Self {
            cap: all.map(|points| points.div_ceil(2)),
            pools: [all, advanced],
            entries: board.lists.map(|list| list.map_or(0, |_| budget.list_entries)),
            excused: halves.then(Vec::new),
        }
    }

    pub(crate) fn binds(&self, primary: usize) -> bool {
        self.excused.as_ref().is_some_and(|excused| !excused.contains(&primary))
    }
}

/// One legal booking.
#[derive(Clone, Debug, Default)]
pub(crate) struct Booking {
    /// A node and the entry that it takes, for each slot filled.
    pub(crate) filled: Vec<(usize, usize)>,
    /// The same for the other parents of each shared skill among them.
    pub(crate) echoed: Vec<(usize, usize)>,
    /// What each list pays, as in [`Terms::pools`].
    pub(crate) paid: [[u32; 2]; 2],
}

/// How much searching is left, in nodes visited. It keeps a hopeless case from taking for ever.
pub(crate) struct Fuel(Cell<usize>);

impl Fuel {
    pub(crate) fn new(amount: usize) -> Self {
        Self(Cell::new(amount))
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    pub(super) fn burn(&self, amount: usize) -> Option<()> {
        self.0.set(self.0.get().saturating_sub(amount));
        (!self.is_spent()).then_some(())
    }
}

/// Whether a primary draws on a list or, for a shared skill, whether it takes an entry there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Draw {
    Undecided,
    Yes,
    No,
    /// It draws without a slot of its own.
    Free,
}

#[derive(Clone)]
struct Choices {
    takeable: Vec<Entries>,
    draws: Vec<[Draw; 2]>,
}

struct Search<'a> {
    board: &'a Board<'a>,
    points: &'a [u32],
    terms: &'a Terms,
    fuel: &'a Fuel,
    /// The primaries to book, largest first.
    primaries: Vec<usize>,
    /// The nodes that can take an entry, those with points first.
    takers: Vec<usize>,
    /// How often the search has looked below the primaries.
    descents: Cell<u32>,
}

/// A booking in which each node takes only entries that are `takeable` for it, if there is one.
pub(crate) fn book(
    board: &Board<'_>,
    points: &[u32],
    takeable: Vec<Entries>,
    terms: &Terms,
    fuel: &Fuel,
) -> Option<Booking> {
    let mut draws = vec![[Draw::Undecided; 2]; points.len()];
    let mut primaries = Vec::new();
    for primary in board.primaries().filter(|it| points[*it] > 0 && terms.binds(*it)) {
        let at = primaries.iter().take_while(|it| points[**it] >= points[primary]).count();
        primaries.insert(at, primary);
        for list in (0..2).filter(|list| board.draws_freely(primary, *list)) {
            draws[primary][list] = Draw::Free;
        }
    }
    let mut takers = Vec::new();
    for trained in [true, false] {
        takers.extend(
            (0..points.len()).filter(|it| takeable[*it] != 0 && (points[*it] > 0) == trained),
        );
    }
    let search = Search { board, points, terms, fuel, primaries, takers, descents: Cell::new(0) };
    search.share(Choices { takeable, draws })
}

impl Search<'_> {
    /// A shared skill that takes one slot lets all its parents draw, so try it with and without.
    fn share(&self, mut choices: Choices) -> Option<Booking> {
        let nodes = &self.board.nodes;
        for (first, list) in
            self.takers.iter().filter_map(|it| nodes[*it].shared).flat_map(|it| [(it, 0), (it, 1)])
        {
            let twins = self.twins(&choices, first, list);
            let pays = |twin: &usize| self.primaries.contains(&nodes[*twin].primary);
            if twins.len() < 2
                || !twins.iter().any(pays)
                || choices.draws[first][list] != Draw::Undecided
            {
                continue;
            }
            let mut with = choices.clone();
            with.draws[first][list] = Draw::Yes;
            for twin in twins {
                with.draws[nodes[twin].primary][list] = Draw::Free;
                choices.takeable[twin] &= !LISTS[list];
            }
            if let Some(mut booking) = self.share(with.clone()) {
                for twin in self.twins(&with, first, list).into_iter().filter(pays) {
                    let entry = (with.takeable[twin] & LISTS[list]).trailing_zeros();
                    booking.echoed.push((twin, entry as usize));
                }
                return Some(booking);
            }
        }
        self.divide(choices)
    }

    fn twins(&self, choices: &Choices, first: usize, list: usize) -> Vec<usize> {
        let mut twins = self.takers.clone();
        twins.retain(|it| {
            self.board.nodes[*it].shared == Some(first) && choices.takeable[*it] & LISTS[list] != 0
        });
        twins
    }

    /// Decides which primaries draw on which list.
    fn divide(&self, mut choices: Choices) -> Option<Booking> {
        loop {
            self.fuel.burn(self.points.len() + self.primaries.len().pow(2) + 20)?;
            let wants = self.wants(&choices);
            let paid = self.settle(&mut choices.draws, &wants)?;
            let (seating, crowded) = self.seat_primaries(&choices.draws, &wants)?;
            let Some((primary, list)) = crowded else {
                return self.fill(choices, &seating.seated, paid);
            };

            let (descents, before) = (self.descents.get(), choices.draws[primary]);
            let mut without = choices.clone();
            without.draws[primary][list] = Draw::No;
            if let Some(booking) = self.divide(without) {
                return Some(booking);
            }
            // If it failed on figures that another primary has too, that one would fail as well.
            let figures = |it: usize| (self.points[it], self.board.nodes[it].advanced, wants[it]);
            for &other in &self.primaries {
                let alike = figures(other) == figures(primary) && choices.draws[other] == before;
                if other == primary || (alike && descents == self.descents.get()) {
                    choices.draws[other][list] = Draw::Yes;
                }
            }
        }
    }

    /// The entries that each primary, or shared skill, could take.
    fn wants(&self, choices: &Choices) -> Vec<Entries> {
        let mut wants = vec![0; self.points.len()];
        for &taker in &self.takers {
            let node = &self.board.nodes[taker];
            wants[node.primary] |= choices.takeable[taker];
            wants[node.shared.unwrap_or(node.primary)] |= choices.takeable[taker];
        }
        wants
    }

    /// Makes the decisions that the points leave no choice in, and says what each list pays.
    fn settle(&self, draws: &mut [[Draw; 2]], wants: &[Entries]) -> Option<[[u32; 2]; 2]> {
        let pairs = || self.primaries.iter().flat_map(|primary| [(*primary, 0), (*primary, 1)]);
        for (primary, list) in pairs() {
            if draws[primary][list] == Draw::Undecided && wants[primary] & LISTS[list] == 0 {
                draws[primary][list] = Draw::No;
            }
        }
        let paid = self.pay(draws)?;
        for (primary, list) in pairs() {
            if draws[primary][list] == Draw::Undecided {
                draws[primary][list] = Draw::No;
                draws[primary][list] = self.pay(draws).map_or(Draw::Yes, |_| Draw::Undecided);
            }
        }
        Some(paid)
    }

    /// Splits the points between the lists. What the culture can pay for each kind of skill is a
    /// range, and so is what the pools allow it to.
    fn pay(&self, draws: &[[Draw; 2]]) -> Option<[[u32; 2]; 2]> {
        let [mut total, mut least, mut most] = [[0u32; 2]; 3];
        for &primary in &self.primaries {
            let (levels, kind) =
                (self.points[primary], self.board.nodes[primary].advanced as usize);
            let [culture, profession] = [0, 1].map(|list| match draws[primary][list] {
                Draw::No => 0,
                _ => self.terms.cap[list].min(levels),
            });
            if culture + profession < levels {
                return None;
            }
            total[kind] += levels;
            least[kind] += levels - profession;
            most[kind] += culture;
        }
        let ([pool, advanced_pool], all) = (self.terms.pools, total[0] + total[1]);
        let low = least[1].max(total[1].saturating_sub(advanced_pool[1]));
        let high = most[1].min(advanced_pool[0]);
        let paid = (low + least[0]).max(all.saturating_sub(pool[1]));
        let advanced = low.max(paid.saturating_sub(most[0]));
        (advanced <= high && paid <= pool[0])
            .then(|| [[paid, all - paid], [advanced, total[1] - advanced]])
    }

    /// Gives a slot to each primary that draws, and names one that is left without.
    fn seat_primaries(
        &self,
        draws: &[[Draw; 2]],
        wants: &[Entries],
    ) -> Option<(Seating<'_>, Option<(usize, usize)>)> {
        let mut seating = Seating::new(self.board);
        for (taker, draw) in draws.iter().enumerate() {
            for list in (0..2).filter(|list| draw[*list] == Draw::Yes) {
                seating.seat(taker, wants[taker] & LISTS[list]).then_some(())?;
            }
        }
        let mut somewhere = Seating::new(self.board);
        somewhere.seated.clone_from(&seating.seated);
        for &primary in self.primaries.iter().filter(|it| draws[**it] == [Draw::Undecided; 2]) {
            somewhere.seat(primary, wants[primary]).then_some(())?;
        }

        let mut crowded = None;
        for list in 0..2 {
            // Largest first seats the most points that any choice could.
            let mut for_other_list = 0;
            for &primary in &self.primaries {
                let mut left = self.points[primary];
                match draws[primary][list] {
                    Draw::No => {}
                    Draw::Undecided if !seating.seat(primary, wants[primary] & LISTS[list]) => {
                        crowded.get_or_insert((primary, list));
                    }
                    _ => left = left.saturating_sub(self.terms.cap[list]),
                }
                for_other_list += left;
            }
            (for_other_list <= self.terms.pools[0][1 - list]).then_some(())?;
        }
        Some((seating, crowded))
    }

    /// Chooses the very skills that fill the slots: one for each primary, then as many more as
    /// the lists need.
    fn fill(&self, mut choices: Choices, seats: &[Seat], paid: [[u32; 2]; 2]) -> Option<Booking> {
        self.descents.set(self.descents.get() + 1);
        let (board, mut filled) = (self.board, Vec::new());
        for (list, entries) in LISTS.into_iter().enumerate() {
            let mut seating = Seating::new(board);
            for seat in seats.iter().filter(|seat| seat.entry / 64 == list) {
                let taker = *self.takers.iter().find(|it| {
                    let node = &board.nodes[**it];
                    (node.primary == seat.taker || node.shared == Some(seat.taker))
                        && choices.takeable[**it] >> seat.entry & 1 == 1
                })?;
                seating.seat(taker, choices.takeable[taker] & entries);
            }
            let mut others = self.takers.iter();
            while seating.seated.len() < self.terms.entries[list] as usize {
                let taker = *others.next()?;
                if !seating.seated.iter().any(|seat| seat.taker == taker) {
                    seating.seat(taker, choices.takeable[taker] & entries);
                }
            }

            for (at, a) in seating.seated.iter().enumerate() {
                for b in &seating.seated[..at] {
                    let clash = if board.is_same(a.taker, b.taker) {
                        entries
                    } else if a.entry == b.entry && board.is_in_line(a.taker, b.taker) {
                        1 << a.entry
                    } else {
                        continue;
                    };
                    // One of the two must give way. The higher one is the likelier.
                    let mut other = choices.clone();
                    choices.takeable[a.taker.min(b.taker)] &= !clash;
                    other.takeable[a.taker.max(b.taker)] &= !clash;
                    return self.divide(choices).or_else(|| self.divide(other));
                }
            }
            filled.extend(seating.seated.iter().map(|seat| (seat.taker, seat.entry)));
        }
        Some(Booking { filled, echoed: Vec::new(), paid })
    }
}
