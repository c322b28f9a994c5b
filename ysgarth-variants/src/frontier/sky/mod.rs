//! The sky of a flat world, as an almanac.

mod measures;
mod view;

use std::f64::consts::TAU;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Explain, note};

pub use measures::{Arcmin, Magnitude};
pub use view::{Lamp, Light, Sky, Stars};

use super::{Error, formulas::*};

// Times are in minutes.
const DAY: i32 = 24 * 60;
const MOON_PERIOD: i32 = DAY + 48;
const TWILIGHT: i32 = 2 * 60;
/// A lamp is lost to sight at this magnitude.
const FAINTEST: Magnitude = Magnitude(65);

/// A date and a time of day. The year begins at midwinter, and noon is the middle of the daytime.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    /// The month, from 1.
    pub month: u8,
    /// The day of the month, from 1.
    pub day: u8,
    /// The hour, from 0 to 23.
    pub hour: u8,
    /// The minute, from 0 to 59.
    #[serde(default)]
    pub minute: u8,
}

/// A place, in miles from the Royal Observatory. South and west are negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Place {
    /// Miles north.
    pub north: i16,
    /// Miles east.
    pub east: i16,
}

impl Place {
    /// Where the observations were made.
    pub const OBSERVATORY: Self = Self { north: 0, east: 0 };
    /// The most miles each way that the almanac answers for. **Supplied**: it carries on in a
    /// straight line from rates that were measured over 100.
    pub const REACH: i16 = 2000;
}

/// The length of the year, which the notes do not give.
///
/// The default of twelve months of 31 days is **supplied**: a moon of 24 h 48 min is back in step
/// with the day after 30 of its periods, which is 31 days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Almanac {
    /// The months in a year.
    pub months: u8,
    /// The days in each month.
    pub days_per_month: u8,
}

impl Default for Almanac {
    fn default() -> Self {
        Self { months: 12, days_per_month: 31 }
    }
}

impl Almanac {
    /// The sky at a moment and place.
    ///
    /// | | Printed | **Supplied** |
    /// |---|---|---|
    /// | Daytime | 4 hours at midwinter, 16 at midsummer | A cosine between them |
    /// | Sun | Magnitude -27.2, and past 6.5 after 2 hours of dusk | |
    /// | Moon | Magnitude -11.9, for as long as the sun is dark, every 24 h 48 min from the year's first noon | Twilight is not dark; the moon too fades in 2 hours |
    /// | Travel | In 100 miles the sun's height changes 6', the moon's 15', and the angle between them 74' | The signs, from a sun in the south and a moon in the north |
    ///
    /// ```
    /// # use ysgarth_variants::frontier::*;
    /// let dusk = Moment { month: 1, day: 1, hour: 15, minute: 0 };
    /// let sky = Almanac::default().sky(dusk, Place::OBSERVATORY, &mut ())?;
    /// assert_eq!((sky.sun.light, sky.sun.bright_minutes), (Light::Waning, 4 * 60));
    /// assert_eq!(sky.moon.magnitude, Some(Magnitude(-119)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If the moment is not in the calendar, or the place is beyond [`Place::REACH`].
    pub fn sky(&self, at: Moment, place: Place, why: &mut impl Explain) -> Result<Sky, Error> {
        let (months, days_per_month) = (i32::from(self.months), i32::from(self.days_per_month));
        within("months", months, 1, u8::MAX.into())?;
        within("daysPerMonth", days_per_month, 1, u8::MAX.into())?;
        let month = within("month", at.month.into(), 1, months)?;
        let day =
            (month - 1) * days_per_month + within("day", at.day.into(), 1, days_per_month)? - 1;
        let minute = within("hour", at.hour.into(), 0, 23)? * 60
            + within("minute", at.minute.into(), 0, 59)?;
        let reach = i32::from(Place::REACH);
        within("north", place.north.into(), -reach, reach)?;
        within("east", place.east.into(), -reach, reach)?;

        let days = months * days_per_month;
        let season = (TAU * f64::from(day) / f64::from(days)).cos();
        let daytime = (60.0 * (10.0 - 6.0 * season)).round() as i32;
        note!(why, DAYTIME, day = day + 1, days, result = daytime);
        let night = DAY - daytime - 2 * TWILIGHT;
        let since_first_noon = day * DAY + minute - DAY / 2;

        let (light, magnitude) = shine("sun", Magnitude(-272), daytime, DAY, since_first_noon, why);
        let sun = Lamp {
            light,
            magnitude,
            bright_minutes: daytime as u16,
            altitude: Arcmin::new(12, 16).after(place.north, -6),
            bearing: Arcmin(0),
            diameter: Arcmin(57),
        };
        let (light, magnitude) =
            shine("moon", Magnitude(-119), night, MOON_PERIOD, since_first_noon, why);
        let moon = Lamp {
            light,
            magnitude,
            bright_minutes: night as u16,
            altitude: Arcmin::new(18, 36).after(place.north, 15),
            bearing: Arcmin::new(177, 21).after(place.east, -74),
            diameter: Arcmin::new(1, 23),
        };
        // A full turn has 15 minutes of arc for each minute of a day.
        let turned = Arcmin((day * DAY + minute) * 15 / days);
        let stars = Stars { visible: sun.light != Light::Full, turned, sign: at.month };
        Ok(Sky { sun, moon, stars })
    }
}

/// The state of a lamp that is `bright` for some minutes of each `period`, centred on time 0.
fn shine(
    lamp: &'static str,
    full: Magnitude,
    bright: i32,
    period: i32,
    time: i32,
    why: &mut impl Explain,
) -> (Light, Option<Magnitude>) {
    let offset = (time + period / 2).rem_euclid(period) - period / 2;
    // Half minutes keep an odd length centred.
    let (faded, span) = ((2 * offset.abs() - bright).max(0), 2 * TWILIGHT);
    let result = match faded {
        0 => Light::Full,
        _ if faded > span => Light::Dark,
        _ if offset < 0 => Light::Waxing,
        _ => Light::Waning,
    };
    note!(why, LAMP, lamp, minutes = offset.abs(), bright, result);
    let magnitude = Magnitude(full.0 + (FAINTEST.0 - full.0) * faded / span);
    (result, (result != Light::Dark).then_some(magnitude))
}

fn within(name: &'static str, value: i32, min: i32, max: i32) -> Result<i32, Error> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(Error::OutOfRange { name, value, min, max })
    }
}
