//! Many fights.

use approx::assert_abs_diff_eq;
use serde_json::{Value, json};
use ysgarth::{
    Encounter, Rulebook, Simulation, Stats,
    data::from_json,
    encounter::{Order, Question, Style, Tactics},
};

use crate::{magic::mage, table::*};

fn side(stats: &[Value]) -> Vec<Stats> {
    stats.iter().map(|it| from_json(&it.to_string()).unwrap()).collect()
}

#[test]
fn a_mirror_match_is_even() {
    for team in [side(&[b()]), side(&[a(), b(), mage()])] {
        let tally = Simulation::new(&BOOK, [team.clone(), team], 1).unwrap().run(0..1500).unwrap();
        let (red, blue) = (tally.wins[0] as f64, tally.wins[1] as f64);
        // Within three and a half standard deviations.
        assert_abs_diff_eq!(red, blue, epsilon = 3.5 * (red + blue).sqrt());
        assert!(red > 400.0 && tally.wins.iter().sum::<u64>() + tally.draws == 1500);
        assert_eq!(tally.rounds.iter().sum::<u64>(), 1500);
    }
}

#[test]
fn one_blow_a_fight_wins_as_often_as_it_hits() {
    // Any hit, even one moved to a limb, must end it: the target's only weapon needs its head,
    // and a blow at the head can be moved only to the chest.
    let giant = json!({ "ap": 10, "hp": 50, "weapons": { "club": { "ap": 10, "damage": 1000, "attack": 60 } } });
    let target = json!({ "ap": 1, "hp": 50, "weapons": { "bite": { "limb": "head", "ap": 100, "attack": 1 } } });
    let simulation = Simulation::new(&BOOK, [side(&[giant]), side(&[target])], 2).unwrap();

    struct AtTheHead;
    impl Tactics for AtTheHead {
        fn decide(&self, book: &Rulebook, fight: &Encounter, question: &Question) -> Order {
            match Style::Reckless.decide(book, fight, question) {
                Order::Attack(strike) => {
                    Order::Attack(ysgarth::encounter::Strike { aim: ysgarth::Area::Head, ..strike })
                }
                other => other,
            }
        }
    }
    let tally = simulation
        .with_tactics([&AtTheHead as _])
        .with_max_rounds(1)
        .unwrap()
        .run(0..4000)
        .unwrap();
    assert_abs_diff_eq!(tally.win_rates()[0].rate, 0.40, epsilon = 0.025);
    assert_eq!(
        (tally.wins[1], tally.deaths[1], tally.draws),
        (0, tally.wins[0], 4000 - tally.wins[0])
    );
}

#[test]
fn sides_that_cannot_fight_draw() {
    let tally =
        Simulation::new(&BOOK, [side(&[dummy()]), side(&[dummy()])], 0).unwrap().run(0..3).unwrap();
    assert_eq!((tally.draws, tally.rounds), (3, vec![3]));
    assert_eq!(Simulation::new(&BOOK, [side(&[a()])], 0).unwrap_err().code(), "needs-two-sides");
}

#[test]
fn illegal_tactics_are_an_error() {
    struct Cheat;
    impl Tactics for Cheat {
        fn decide(&self, _: &Rulebook, _: &Encounter, _: &Question) -> Order {
            Order::End
        }
    }
    let simulation = Simulation::new(&BOOK, [side(&[a()]), side(&[b()])], 0).unwrap();
    assert_eq!(
        simulation.with_tactics([&Cheat as _]).run(0..1).unwrap_err().code(),
        "not-an-answer"
    );
}

#[cfg(feature = "parallel")]
#[test]
fn threads_change_nothing() {
    let simulation = Simulation::new(&BOOK, [side(&[a(), mage()]), side(&[b(), b()])], 3).unwrap();
    assert_eq!(simulation.run_parallel(5..205).unwrap(), simulation.run(5..205).unwrap());
}

#[test]
fn a_crowd_pairs_off_and_so_fights_little_longer_than_a_duel() {
    let length = |count, fights| {
        let team = side(&vec![b(); count]);
        Simulation::new(&BOOK, [team.clone(), team], 4)
            .unwrap()
            .run(0..fights)
            .unwrap()
            .mean_rounds()
    };
    assert!(length(60, 3) < 5.0 * length(1, 200));
}
