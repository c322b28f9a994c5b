//! Reading and making percentile rolls.

use ysgarth_core::{Ask, Dice, Explain, Rating, keyed, note};

use super::{Error, formulas::UNDER};

keyed! {
    /// A die's colour. Of two dice, the one that is first here is the tens.
    pub enum Colour {
        /// White.
        White = "white",
        /// Purple.
        Purple = "purple",
        /// Blue.
        Blue = "blue",
        /// Green. **Supplied**: the notes trail off from blue to red, and the rainbow fills the gap.
        Green = "green",
        /// Yellow. **Supplied**.
        Yellow = "yellow",
        /// Orange. **Supplied**.
        Orange = "orange",
        /// Red.
        Red = "red",
        /// Pink.
        Pink = "pink",
        /// Black.
        Black = "black",
    }
}

/// Reads two coloured ten-sided dice as 1 to 100, ready for a `Tape`. A 10 is a 0, and that
/// 00 is 100 is **supplied**.
///
/// ```
/// # use ysgarth_variants::frontier::{Colour::*, read_percentile};
/// assert_eq!(read_percentile([(Red, 3), (White, 7)]), Ok(73));
/// assert_eq!(read_percentile([(Red, 0), (Black, 0)]), Ok(100));
/// ```
///
/// # Errors
/// If the colours are the same, or a die shows more than 10.
pub fn read_percentile(mut dice: [(Colour, u8); 2]) -> Result<u8, Error> {
    dice.sort_unstable();
    match dice {
        [(colour, _), (other, _)] if colour == other => Err(Error::SameColour { colour }),
        [(_, digit @ 11..), _] | [_, (_, digit @ 11..)] => Err(Error::BadDigit { digit }),
        [(_, 0 | 10), (_, 0 | 10)] => Ok(100),
        [(_, tens), (_, units)] => Ok(tens % 10 * 10 + units % 10),
    }
}

/// Rolls a d100, which succeeds at or under the percentage. `purpose` names the roll.
///
/// ```
/// # use {ysgarth_core::*, ysgarth_variants::frontier::roll_under};
/// let roll = |face| roll_under("climb", Rating(40), &mut Tape::new(&[face]), &mut ());
/// assert_eq!((roll(40), roll(41)), (Ok(true), Ok(false)));
/// ```
///
/// # Errors
/// If the dice stop.
pub fn roll_under<D: Dice>(
    purpose: &'static str,
    percent: Rating,
    dice: &mut D,
    why: &mut impl Explain,
) -> Result<bool, D::Stop> {
    let good = dice.roll(Ask::d100(purpose), why, |face| u32::from(face) <= percent.0)?;
    note!(why, UNDER, percent, result = if good { "success" } else { "failure" });
    Ok(good)
}
