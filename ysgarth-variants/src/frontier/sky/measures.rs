//! Angles and brightness, in whole numbers.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An angle in minutes of arc.
///
/// ```
/// # use ysgarth_variants::frontier::Arcmin;
/// assert_eq!((Arcmin::new(12, 16), Arcmin(736).to_string()), (Arcmin(736), "12°16'".into()));
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Arcmin(pub i32);

impl Arcmin {
    /// An angle from degrees and minutes.
    pub const fn new(degrees: u16, minutes: u8) -> Self {
        Self(degrees as i32 * 60 + minutes as i32)
    }

    /// The angle after some miles, at a rate for each hundred, to the nearest minute.
    pub(super) fn after(self, miles: i16, per_hundred: i32) -> Self {
        let hundredths = i32::from(miles) * per_hundred;
        Self(self.0 + (hundredths + 50 * hundredths.signum()) / 100)
    }
}

impl fmt::Display for Arcmin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = signed(self.0);
        f.pad(&format!("{sign}{}°{:02}'", size / 60, size % 60))
    }
}

/// An apparent magnitude, in tenths. Lower is brighter.
///
/// ```
/// assert_eq!(ysgarth_variants::frontier::Magnitude(-272).to_string(), "-27.2");
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Magnitude(pub i32);

impl fmt::Display for Magnitude {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = signed(self.0);
        f.pad(&format!("{sign}{}.{}", size / 10, size % 10))
    }
}

fn signed(number: i32) -> (&'static str, u32) {
    (if number < 0 { "-" } else { "" }, number.unsigned_abs())
}
