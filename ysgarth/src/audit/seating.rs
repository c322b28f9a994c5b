//! Giving each of several takers a slot that it can fill: bipartite matching by augmenting paths.

use super::board::{Board, Entries, bits};

pub(super) struct Seating<'a> {
    board: &'a Board<'a>,
    pub(super) seated: Vec<Seat>,
}

#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) taker: usize,
    pub(super) entry: usize,
    wants: Entries,
}

impl<'a> Seating<'a> {
    pub(super) fn new(board: &'a Board<'a>) -> Self {
        Self { board, seated: Vec::new() }
    }

    /// Seats one more, moving others between their entries if that makes room. Nobody who has a
    /// slot ever loses it.
    pub(super) fn seat(&mut self, taker: usize, wants: Entries) -> bool {
        let entry = self.make_room(wants, &mut 0);
        self.seated.extend(entry.map(|entry| Seat { taker, entry, wants }));
        entry.is_some()
    }

    fn make_room(&mut self, wants: Entries, tried: &mut Entries) -> Option<usize> {
        let fresh = wants & !*tried;
        *tried |= fresh;
        let open = bits(fresh).find(|entry| {
            let holders = self.seated.iter().filter(|seat| seat.entry == *entry);
            holders.count() < self.board.entry(*entry).count as usize
        });
        if open.is_some() || fresh == 0 {
            return open;
        }
        (0..self.seated.len()).find_map(|at| {
            let Seat { entry, wants, .. } = self.seated[at];
            if fresh >> entry & 1 == 0 {
                return None;
            }
            self.seated[at].entry = self.make_room(wants, tried)?;
            Some(entry)
        })
    }
}
