//! Dice from any `rand` generator.

use std::convert::Infallible;

use rand::{Rng, SeedableRng, TryRng};
use rand_pcg::Pcg32;

use crate::{Ask, Dice, Explain};

impl<R: Rng + ?Sized> Dice for R {
    type Stop = Infallible;

    #[inline]
    fn roll<T: Copy + Eq>(
        &mut self,
        ask: Ask,
        why: &mut impl Explain,
        read: impl Fn(u8) -> T,
    ) -> Result<T, Infallible> {
        ask.settle(why, || Ok(below(self, ask.die.sides().into()) as u8 + 1)).map(read)
    }
}

/// Lemire's method. `rand`'s own range sampling may change between versions, and a seed must not.
#[inline]
fn below<R: Rng + ?Sized>(rng: &mut R, bound: u32) -> u32 {
    let biased = bound.wrapping_neg() % bound;
    loop {
        let wide = u64::from(rng.next_u32()) * u64::from(bound);
        if wide as u32 >= biased {
            return (wide >> 32) as u32;
        }
    }
}

/// Random dice that give the same faces for the same seed, on every platform and in every
/// release. It is PCG32: quick, and not for keeping secrets.
///
/// ```
/// use ysgarth_core::{Check, Rating, Seeded};
///
/// let roll = |seed| Check::new(Rating(50)).roll(&mut Seeded::new(seed), &mut ());
/// assert_eq!(roll(7), roll(7));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeded(Pcg32);

impl Seeded {
    /// The dice for a seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// The dice for one of many independent runs under a seed.
    pub fn for_run(seed: u64, index: u64) -> Self {
        // Scrambling the seed first keeps run 1 of seed 0 apart from run 0 of seed 1.
        Self::new(Self::new(seed).next_u64().wrapping_add(index))
    }

    /// An even draw from `0..bound`, or 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        below(self, bound.max(1))
    }
}

impl TryRng for Seeded {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}
