//! Dice that somebody else rolled.

use crate::{Ask, Dice, DiceError, Explain};

/// Gives recorded faces in order, and stops with the question when they run out. To pause a
/// rule, keep the faces so far and run it again with more.
///
/// ```
/// use ysgarth_core::{Ask, Check, DiceError, Rating, Tape};
///
/// let check = Check::new(Rating(50));
/// let paused = check.roll(&mut Tape::new(&[]), &mut ());
/// assert_eq!(paused, Err(DiceError::NeedsRoll { ask: Ask::d100("check") }));
///
/// let mut tape = Tape::new(&[12]);
/// assert!(check.roll(&mut tape, &mut ())?.met);
/// tape.finish()?;
/// # Ok::<(), DiceError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tape<'a> {
    faces: &'a [u8],
    used: usize,
}

impl<'a> Tape<'a> {
    /// A tape of faces, in the order in which the rule will ask for them.
    pub const fn new(faces: &'a [u8]) -> Self {
        Self { faces, used: 0 }
    }

    /// The faces not yet used.
    pub fn rest(&self) -> &'a [u8] {
        &self.faces[self.used..]
    }

    /// Checks that every face was used.
    ///
    /// # Errors
    /// If any is left over.
    pub fn finish(self) -> Result<(), DiceError> {
        match self.rest() {
            [] => Ok(()),
            _ => Err(DiceError::UnusedFaces { used: self.used, given: self.faces.len() }),
        }
    }
}

impl Dice for Tape<'_> {
    type Stop = DiceError;

    fn roll<T: Copy + Eq>(
        &mut self,
        ask: Ask,
        why: &mut impl Explain,
        read: impl Fn(u8) -> T,
    ) -> Result<T, DiceError> {
        let mut faces = self.rest().iter();
        let face =
            ask.settle(why, || ask.accept(*faces.next().ok_or(DiceError::NeedsRoll { ask })?))?;
        self.used += ask.count();
        Ok(read(face))
    }
}
