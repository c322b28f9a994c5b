//! What an observer sees.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::keyed;

use super::{Arcmin, Magnitude};

keyed! {
    /// Where the sun or the moon is in its cycle.
    pub enum Light {
        /// Too faint to see.
        Dark = "dark",
        /// Brightening: the sun's dawn.
        Waxing = "waxing",
        /// At its flat, full brightness: the sun's daytime.
        Full = "full",
        /// Dimming: the sun's dusk.
        Waning = "waning",
    }
}

/// The sun or the moon. Each stands still in the sky, and only brightens and dims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Lamp {
    /// Where it is in its cycle.
    pub light: Light,
    /// Its brightness in tenths of a magnitude, unless it is dark.
    pub magnitude: Option<Magnitude>,
    /// The minutes that its full brightness lasts on this date.
    pub bright_minutes: u16,
    /// Its height over the horizon, in minutes of arc.
    pub altitude: Arcmin,
    /// How far clockwise it is of the sun, which is in the south.
    pub bearing: Arcmin,
    /// Its width.
    pub diameter: Arcmin,
}

/// The stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Stars {
    /// Whether they can be seen, which is at any time but full day.
    pub visible: bool,
    /// How far they have turned about their pole since midwinter. They go round once a year.
    pub turned: Arcmin,
    /// The sign of the zodiac above the sun, from 1. It is the month.
    pub sign: u8,
}

impl Stars {
    /// The brightest and the faintest.
    pub const MAGNITUDES: [Magnitude; 2] = [Magnitude(-50), Magnitude(20)];
    /// The height of their pole, which is about 11 degrees south of the zenith.
    pub const POLE_ALTITUDE: Arcmin = Arcmin::new(90 - 11, 0);
    /// How far clockwise their pole is of the sun.
    pub const POLE_BEARING: Arcmin = Arcmin::new(4, 46);
    /// The zodiac's rough height in the south, in general, and in the north.
    pub const ZODIAC_ALTITUDES: [Arcmin; 3] =
        [Arcmin::new(40, 0), Arcmin::new(45, 0), Arcmin::new(55, 0)];
}

/// The sky at one moment and place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Sky {
    /// The sun.
    pub sun: Lamp,
    /// The moon.
    pub moon: Lamp,
    /// The stars.
    pub stars: Stars,
}
