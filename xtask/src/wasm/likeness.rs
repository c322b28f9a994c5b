//! Puts like code side by side. Rust's generics make many near-copies, and gzip sees only those
//! within 32 KB of each other.

use std::collections::HashMap;

/// How many bytes make a phrase that two pieces of code may share.
const PHRASE: usize = 5;
/// A phrase that more pieces hold is always near, and says nothing of their likeness.
const COMMON: usize = 200;
/// A phrase counts once for each of these distances that it is within, since nearer is cheaper.
const REACHES: [usize; 4] = [300, 1500, 8000, 30_000];

/// The last pieces placed, as far back as one reach.
struct Window {
    room: isize,
    oldest: usize,
    /// How many of them hold each phrase.
    held: Vec<isize>,
}

/// An order of the pieces in which each is most like those just before it.
pub(super) fn order(pieces: &[Vec<u8>]) -> Vec<usize> {
    let (mut ids, mut holders) = (HashMap::new(), Vec::<Vec<usize>>::new());
    let mut phrases = vec![Vec::new(); pieces.len()];
    for (piece, bytes) in pieces.iter().enumerate() {
        for phrase in bytes.windows(PHRASE) {
            let id = *ids.entry(phrase).or_insert(holders.len());
            holders.resize(ids.len(), Vec::new());
            if holders[id].last() != Some(&piece) {
                holders[id].push(piece);
                phrases[piece].push(id);
            }
        }
    }
    phrases.iter_mut().for_each(|own| own.retain(|id| holders[*id].len() > 1));

    // Counts a piece into a window, or out of it.
    let count = |window: &mut Window, near: &mut [isize], piece: usize, step: isize| {
        window.room -= step * pieces[piece].len().cast_signed();
        for &id in phrases[piece].iter().filter(|id| holders[**id].len() <= COMMON) {
            window.held[id] += step;
            if window.held[id] == step.max(0) {
                holders[id].iter().for_each(|holder| near[*holder] += step);
            }
        }
    };
    let mut windows = REACHES.map(|reach| Window {
        room: reach.cast_signed(),
        oldest: 0,
        held: vec![0; holders.len()],
    });
    let (mut order, mut near) = (Vec::from_iter(0..pieces.len()), vec![0; pieces.len()]);
    for place in 0..order.len() {
        let likeness = |piece: usize| near[piece] as usize * 10_000 / (phrases[piece].len() + 20);
        let next = (place..order.len()).max_by_key(|at| likeness(order[*at]));
        order.swap(place, next.unwrap_or(place));
        for window in &mut windows {
            count(window, &mut near, order[place], 1);
            while window.room < 0 && window.oldest < place {
                count(window, &mut near, order[window.oldest], -1);
                window.oldest += 1;
            }
        }
    }
    order
}
