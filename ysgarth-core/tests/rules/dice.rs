//! Given faces, and random ones.

use rand::Rng;
use ysgarth_core::*;

use crate::scripted;

const DAMAGE: Ask = Ask { purpose: "damage", die: Die::D10, keep: Keep::Lower };

fn face<D: Dice>(dice: &mut D, ask: Ask) -> Result<u8, D::Stop> {
    dice.roll(ask, &mut (), |face| face)
}

#[test]
fn two_dice_keep_the_right_one() {
    let mut why = Vec::new();
    let higher = Ask { keep: Keep::Higher, ..DAMAGE };
    assert_eq!(scripted(&[7, 3], |dice| dice.roll(DAMAGE, &mut why, |face| face)), 3);
    assert_eq!(scripted(&[3, 7], |dice| dice.roll(higher, &mut why, |face| face)), 7);
    assert_eq!(
        narrate(&why),
        "damage 2d10 show 7 and 3, keeping the lower 3, \
         damage 2d10 show 3 and 7, keeping the higher 7"
    );
}

#[test]
fn ways_count_every_pair_of_faces() {
    for (die, sides) in Die::ALL.into_iter().zip([6, 10, 20, 100_u8]) {
        assert!(Ask::one("test", die).ways().eq((1..=sides).map(|face| (face, 1))));
        for keep in [Keep::Lower, Keep::Higher] {
            let mut ways: Vec<_> = (1..=sides).map(|face| (face, 0)).collect();
            for (a, b) in (1..=sides).flat_map(|a| (1..=sides).map(move |b| (a, b))) {
                let kept = if keep == Keep::Lower { a.min(b) } else { a.max(b) };
                ways[usize::from(kept) - 1].1 += 1;
            }
            assert_eq!(Ask { purpose: "test", die, keep }.ways().collect::<Vec<_>>(), ways);
        }
    }
}

#[test]
fn a_tape_that_stops_uses_nothing() {
    let bad = |face| DiceError::BadFace { purpose: "damage", sides: 10, face };
    let short = DiceError::NeedsRoll { ask: DAMAGE };
    assert_eq!(short.to_string(), "more dice are needed: 2d10 for damage");
    for (faces, error) in [(&[4][..], short), (&[4, 11], bad(11)), (&[0, 4], bad(0))] {
        let (mut tape, mut why) = (Tape::new(faces), Vec::new());
        assert_eq!(tape.roll(DAMAGE, &mut why, |face| face), Err(error));
        assert_eq!((tape.rest(), why.len()), (faces, 0));
    }
}

#[test]
fn a_face_left_over_is_an_error() {
    let mut tape = Tape::new(&[100, 10, 1, 9]);
    assert_eq!((face(&mut tape, Ask::d100("check")), face(&mut tape, DAMAGE)), (Ok(100), Ok(1)));
    assert_eq!(tape.rest(), [9]);
    assert_eq!(tape.finish(), Err(DiceError::UnusedFaces { used: 3, given: 4 }));
}

#[test]
#[should_panic(expected = "no face left over")]
fn a_scripted_test_fails_on_a_face_left_over() {
    scripted(&[1, 2], |dice| face(dice, Ask::d100("check")));
}

/// PCG XSH RR 64/32, from its definition.
struct Pcg {
    state: u64,
    increment: u64,
}

impl Pcg {
    fn new(state: u64, increment: u64) -> Self {
        let mut pcg = Self { state: state.wrapping_add(increment), increment };
        pcg.word();
        pcg
    }

    /// A 64-bit seed is stretched to a state and an odd increment by a PCG on a fixed stream.
    fn from_seed(seed: u64) -> Self {
        let mut stretch = Self { state: seed, increment: 11_634_580_027_462_260_723 };
        stretch.word();
        Self::new(stretch.long(), stretch.long() | 1)
    }

    fn word(&mut self) -> u32 {
        let old = self.state;
        self.state = old.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(self.increment);
        ((((old >> 18) ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    fn long(&mut self) -> u64 {
        u64::from(self.word()) | u64::from(self.word()) << 32
    }

    /// Lemire's multiply and reject.
    fn below(&mut self, bound: u64) -> u64 {
        const WORDS: u64 = 1 << 32;
        loop {
            let product = u64::from(self.word()) * bound;
            if product % WORDS >= WORDS % bound {
                return product / WORDS;
            }
        }
    }
}

#[test]
fn the_second_pcg_gives_the_published_vector() {
    let mut pcg = Pcg::new(42, 54 * 2 + 1);
    let words = [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e];
    assert_eq!(words.map(|_| pcg.word()), words);
}

#[test]
fn seeded_faces_are_pinned() {
    for seed in [0, 1, 7, 1998, u64::MAX] {
        let (mut dice, mut pcg) = (Seeded::new(seed), Pcg::from_seed(seed));
        for _ in 0..50 {
            for (die, sides) in Die::ALL.into_iter().zip([6, 10, 20, 100]) {
                assert_eq!(face(&mut dice, Ask::one("test", die)), Ok(pcg.below(sides) as u8 + 1));
            }
            assert_eq!(face(&mut dice, DAMAGE), Ok(pcg.below(10).min(pcg.below(10)) as u8 + 1));
            // The large bounds reject many words, which a die almost never does.
            for bound in [1, 2, 3 << 30, (1 << 31) + 1, 1_717_986_919, u32::MAX] {
                assert_eq!(u64::from(dice.below(bound)), pcg.below(bound.into()));
            }
        }
        let mut bytes = [0; 8];
        dice.fill_bytes(&mut bytes);
        assert_eq!((bytes, dice.next_u64()), (pcg.long().to_le_bytes(), pcg.long()));
        assert_eq!(dice.below(0), 0);
    }
}

#[test]
fn runs_are_pinned_and_apart() {
    for (seed, run) in [(0, 1), (1, 0), (7, u64::MAX)] {
        let expected = Seeded::new(Pcg::from_seed(seed).long().wrapping_add(run));
        assert_eq!(Seeded::for_run(seed, run), expected);
    }
    assert_ne!(Seeded::for_run(0, 1), Seeded::for_run(1, 0));
}
