//! Spending steps, and the cells of the spell table.

use std::iter::successors;

use serde_json::json;
use ysgarth_core::{Ap, Characteristic, Hp, Mp, Rulings};
use ysgarth_magic::*;

use crate::{cast_at, scripted};

const BARE: Spell = Spell::new(2, Mp(3), Ap(9));

/// Faces against a rating of 50.
const CRITICAL: u8 = 5;
const SUPERIOR: u8 = 25;
const MARGINAL: u8 = 50;

fn spent(spell: &Spell, level: u32, face: u8, wishes: &[Aspect]) -> String {
    let outcome = scripted(&[face], |it| cast_at(50, level, &Rulings::default()).roll(it, &mut ()));
    let Some(it) = spell.magnitude(&outcome, wishes) else { return "failed".into() };
    let reach = it.reach.map_or(String::new(), |reach| format!("/{reach}"));
    format!("{}{reach}, {}, {}, {}", it.range, it.duration, it.effect, it.targets)
}

fn ladder<T: Copy + ToString>(first: T, step: fn(T) -> Option<T>) -> String {
    let rungs = successors(Some(first), |rung| step(*rung)).take(9);
    rungs.map(|rung| rung.to_string()).collect::<Vec<_>>().join(", ")
}

#[test]
fn range_and_duration_climb_their_ladders() {
    assert_eq!(
        ladder(Range::Touch, Range::step),
        "touch, 1 m, 3 m, 10 m, 30 m, 100 m, 300 m, 1 km, 3 km"
    );
    assert_eq!(
        ladder(Duration::Minutes(1), Duration::step),
        "1 minute, 10 minutes, 1 hour, 1 day, 3 days, 1 week, 2 weeks, 3 weeks, 4 weeks"
    );
    assert_eq!(ladder(Range::Caster, Range::step), "self");
    assert_eq!(ladder(Range::Unlimited, Range::step), "unlimited");
    assert_eq!(ladder(Duration::Instant, Duration::step), "instant");
    assert_eq!(ladder(Duration::Permanent, Duration::step), "permanent");
}

#[test]
fn a_value_between_rungs_steps_to_the_next() {
    assert_eq!(Range::Radius(15).step(), Some(Range::Radius(30)));
    assert_eq!(Duration::Minutes(90).step(), Some(Duration::Minutes(1440)));
}

#[test]
fn steps_follow_the_wishes_and_the_last_takes_the_rest() {
    use Aspect::*;
    let call_wind = Spell {
        range: ysgarth_magic::Range::Metres(30),
        duration: ysgarth_magic::Duration::Minutes(10),
        effect: Effect::Damage(5),
        ..BARE
    };
    let wind = |level, face, wishes: &[_]| spent(&call_wind, level, face, wishes);
    assert_eq!(wind(3, 51, &[Damage]), "failed");
    assert_eq!(wind(3, 96, &[Damage]), "failed");
    assert_eq!(wind(1, MARGINAL, &[Damage]), "30 m, 10 minutes, damage 5, 1");
    assert_eq!(wind(3, SUPERIOR, &[]), "30 m, 10 minutes, damage 20, 1");
    assert_eq!(wind(1, CRITICAL, &[Targets, Range]), "300 m, 10 minutes, damage 5, 2");
    assert_eq!(wind(2, CRITICAL, &[Duration, Damage, Targets]), "30 m, 1 hour, damage 10, 3");
}

#[test]
fn a_step_that_cannot_follow_its_wish_goes_to_the_first_aspect_that_can() {
    let stoneflesh = Spell { range: Range::Caster, effect: Effect::Armor(1), ..BARE };
    assert_eq!(spent(&stoneflesh, 1, CRITICAL, &[Aspect::Targets]), "self, instant, +4 armor, 1");
    let mending = Spell { effect: Effect::Unknown("50HR".into()), ..BARE };
    assert_eq!(
        spent(&mending, 1, CRITICAL, &[Aspect::Damage]),
        "10 m, instant, printed as 50HR, 1"
    );
    let nothing = Spell { range: Range::Caster, ..BARE };
    assert_eq!(Aspect::ALL.map(|aspect| nothing.can_step(aspect)), [false; 4]);
    assert_eq!(spent(&nothing, 4, CRITICAL, &[]), "self, instant, none, 1");
}

#[test]
fn a_spell_with_a_reach_steps_that() {
    let farsight = Spell { range: Range::Caster, reach: Some(Range::Metres(30_000)), ..BARE };
    assert_eq!(spent(&farsight, 2, MARGINAL, &[Aspect::Range]), "self/100 km, instant, none, 1");
    let scrying = Spell { reach: Some(Range::Unlimited), ..BARE };
    assert_eq!(spent(&scrying, 2, MARGINAL, &[Aspect::Range]), "touch/unlimited, instant, none, 2");
}

#[test]
fn damage_per_casting_level_counts_each_level_once() {
    let stones = Spell { range: Range::Metres(10), effect: Effect::DamagePerLevel(10), ..BARE };
    assert_eq!(spent(&stones, 1, MARGINAL, &[]), "10 m, instant, damage 10, 1");
    assert_eq!(spent(&stones, 3, MARGINAL, &[Aspect::Damage]), "100 m, instant, damage 30, 1");
    assert_eq!(spent(&stones, 3, SUPERIOR, &[Aspect::Damage]), "100 m, instant, damage 40, 1");
}

#[test]
fn extreme_steps_stop_at_the_top() {
    let duration = Duration::Minutes(u32::MAX - 10_080);
    let vast = Spell { duration, effect: Effect::Damage(u32::MAX), ..BARE };
    assert_eq!(
        spent(
            &vast,
            1000,
            CRITICAL,
            &[Aspect::Damage, Aspect::Duration, Aspect::Duration, Aspect::Range]
        ),
        "unlimited, 4294967295 minutes, damage 4294967295, 1"
    );
    assert_eq!(duration.rounds(), Some(u32::MAX));
}

#[test]
fn cells_read_as_a_player_would_say_them() {
    let ranges = [Range::Radius(10), Range::Radius(2000), Range::Metres(1500), Range::Metres(0)];
    assert_eq!(ranges.map(|it| it.to_string()), ["10 m radius", "2 km radius", "1500 m", "0 m"]);
    let minutes = [0, 90, 120].map(|minutes| Duration::Minutes(minutes).to_string());
    assert_eq!(minutes, ["0 minutes", "90 minutes", "2 hours"]);
    let will = Resistance::Characteristic(Characteristic::Wil);
    let resistances = [Resistance::None, Resistance::Missile, Resistance::Magic, will];
    assert_eq!(resistances.map(|it| it.to_string()), ["none", "missile", "magic", "WIL"]);
    assert_eq!(Effect::DamagePerLevel(10).to_string(), "damage 10 per Casting Level");
}

#[test]
fn cells_give_their_numbers() {
    let durations = [Duration::Instant, Duration::Minutes(60), Duration::Permanent];
    assert_eq!(durations.map(Duration::rounds), [Some(0), Some(600), None]);
    let effects = [Effect::Damage(5), Effect::DamagePerLevel(10), Effect::Armor(1)];
    assert_eq!(effects.map(|effect| effect.damage()), [Hp(5), Hp(10), Hp(0)]);
}

#[test]
fn cells_round_trip() {
    let json =
        json!(["self", { "minutes": 10 }, { "characteristic": "wil" }, { "damagePerLevel": 10 }]);
    let cells: (Range, Duration, Resistance, Effect) =
        serde_json::from_value(json.clone()).unwrap();
    assert_eq!(json!(cells), json);
}
