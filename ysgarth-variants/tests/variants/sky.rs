//! The almanac, against the Royal Observatory's printed observations.

use proptest::prelude::*;
use ysgarth_variants::frontier::*;

/// The sky so many minutes into the default year.
fn sky_at(minutes: u32, place: Place) -> Sky {
    let [month, day, hour, minute] =
        [minutes / 1440 / 31 + 1, minutes / 1440 % 31 + 1, minutes / 60 % 24, minutes % 60]
            .map(|n| n as u8);
    Almanac::default().sky(Moment { month, day, hour, minute }, place, &mut ()).unwrap()
}

fn sky(minutes: u32) -> Sky {
    sky_at(minutes, Place::OBSERVATORY)
}

const NOON: u32 = 720;

#[test]
fn the_lamps_stand_where_they_were_observed() {
    let Sky { sun, moon, .. } = sky(NOON);
    let angles = [sun.diameter, sun.altitude, moon.diameter, moon.altitude, moon.bearing];
    assert_eq!(angles.map(|it| it.to_string()), ["0°57'", "12°16'", "1°23'", "18°36'", "177°21'"]);
    assert_eq!((sun.magnitude, moon.magnitude), (Some(Magnitude(-272)), Some(Magnitude(-119))));
    assert_eq!((Stars::POLE_ALTITUDE, Stars::POLE_BEARING), (Arcmin(79 * 60), Arcmin(286)));
}

#[test]
fn a_hundred_miles_move_them_as_observed() {
    let (here, north) = (sky(NOON), sky_at(NOON, Place { north: 100, east: 0 }));
    assert_eq!(north.sun.altitude.0 - here.sun.altitude.0, -6);
    assert_eq!(north.moon.altitude.0 - here.moon.altitude.0, 15);
    let west = sky_at(NOON, Place { north: 0, east: -100 });
    assert_eq!(
        (west.moon.bearing.0 - here.moon.bearing.0, north.moon.bearing),
        (74, here.moon.bearing)
    );
}

#[test]
fn daytime_runs_from_4_hours_to_16_and_the_moon_is_bright_as_long_as_the_dark() {
    let lengths = [0, 93, 186, 279]
        .map(|day| sky(day * 1440))
        .map(|sky| (sky.sun.bright_minutes, sky.moon.bright_minutes));
    assert_eq!(lengths, [(240, 960), (600, 600), (960, 240), (600, 600)]);
    let dark = (0..1440).filter(|minute| sky(*minute).sun.light == Light::Dark).count();
    // Both ends of the dark belong to the twilight.
    assert_eq!(dark + 1, 960);
}

#[test]
fn dusk_and_dawn_are_two_linear_hours() {
    let sun = |minutes| (sky(minutes).sun.light, sky(minutes).sun.magnitude.map(|it| it.0));
    assert_eq!(sun(14 * 60), (Light::Full, Some(-272)));
    assert_eq!(sun(14 * 60 + 1).0, Light::Waning);
    assert_eq!(sun(15 * 60), (Light::Waning, Some(-104)));
    assert_eq!(sun(16 * 60), (Light::Waning, Some(65)));
    assert_eq!(sun(16 * 60 + 1), (Light::Dark, None));
    assert_eq!(sun(9 * 60), (Light::Waxing, Some(-104)));
}

#[test]
fn the_moon_slips_48_minutes_a_day_and_is_in_step_after_30_periods() {
    let middle = |period: u32| {
        let near = NOON + period * 1488;
        let full: Vec<_> =
            (near - 700..near + 700).filter(|at| sky(*at).moon.light == Light::Full).collect();
        (full[0] + full[full.len() - 1]) / 2 % 1440
    };
    assert_eq!([0, 1, 2, 30].map(middle), [NOON, NOON + 48, NOON + 96, NOON]);
    assert_eq!(sky(15 * 1440 + NOON).moon.light, Light::Dark);
}

#[test]
fn the_stars_turn_once_a_year_and_hide_by_day() {
    let visible = [0, 9 * 60, NOON, 15 * 60].map(|at| sky(at).stars.visible);
    assert_eq!(visible, [true, true, false, true]);
    let midsummer = sky(186 * 1440).stars;
    assert_eq!((midsummer.turned, midsummer.sign), (Arcmin::new(180, 0), 7));
}

#[test]
fn a_date_outside_the_calendar_is_refused() {
    let short = Almanac { months: 12, days_per_month: 30 };
    let ask = |day| {
        short.sky(Moment { month: 12, day, hour: 23, minute: 59 }, Place::OBSERVATORY, &mut ())
    };
    assert!(ask(30).is_ok());
    assert_eq!(ask(31).unwrap_err().to_string(), "day is 1 to 30, not 31");
}

proptest! {
    #![proptest_config(crate::config())]

    #[test]
    fn any_calendar_gives_a_sky_within_the_observations(
        [months, days_per_month, month, day] in any::<[u8; 4]>(),
        hour in 0..25u8, minute in 0..61u8, north in -2100..2100i16, east in -2100..2100i16,
    ) {
        let (at, mut why) = (Moment { month, day, hour, minute }, Vec::new());
        let sky = Almanac { months, days_per_month }.sky(at, Place { north, east }, &mut why);
        let dated = (1..=months).contains(&month) && (1..=days_per_month).contains(&day);
        prop_assert_eq!(sky.is_ok(), dated && hour < 24 && minute < 60 && north.abs().max(east.abs()) <= 2000);
        if let Ok(Sky { sun, moon, stars }) = sky {
            prop_assert!((240..=960).contains(&sun.bright_minutes));
            prop_assert!(sun.magnitude.is_none_or(|it| (-272..=65).contains(&it.0)));
            prop_assert!(moon.magnitude.is_none_or(|it| (-119..=65).contains(&it.0)));
            prop_assert!((0..360 * 60).contains(&stars.turned.0));
        }
        crate::assert_worded(&why);
    }
}
