//! Single blows: the book's example, placement, pausing and explanations.

use std::collections::VecDeque;

use proptest::prelude::*;
use ysgarth_combat::*;
use ysgarth_core::*;

use crate::{
    average,
    model::{Model, touch},
    strike,
};

#[test]
fn an_average_broadsword_incapacitates_an_average_arm() {
    let (body, rulings) = (average(), Rulings::default());
    let broadsword = weapon_damage(13, 13, 6, rulings.rounding, &mut ());
    assert_eq!((broadsword, body.area_hp()[Area::RightArm]), (Hp(5), Hp(13)));
    for (die, damage) in [(3, 15), (4, 20)] {
        let blow = Blow::new(Rating(70), broadsword, Area::RightArm);
        let hit = strike(&blow, &body, &rulings, &[30, 9, die], &mut ());
        assert_eq!((hit.damage, hit.wound), (Hp(damage), Some(Wound::Incapacitated)));
    }
}

fn told(blow: Blow, armor: u32, faces: &[u8]) -> String {
    let (mut body, mut why) = (average(), Vec::new());
    body.armor = ByArea::all(armor);
    strike(&blow, &body, &Rulings::default(), faces, &mut why);
    narrate(&why)
}

#[test]
fn superior_against_a_marginal_parry_is_redirected() {
    let blow = Blow { parry: Some(Rating(66)), ..Blow::new(Rating(70), Hp(5), Area::Head) };
    assert_eq!(
        told(blow, 5, &[25, 41, 7, 3]),
        "head -20 = 50, attack d100 shows 25, against 50: superior, \
         parry d100 shows 41, against 66: marginal, superior against marginal is marginal, \
         the defender places it on chest, damage 2d10 show 7 and 3, keeping the lower 3, \
         5 x 3 = 15, armor -5 = 10, 10 on chest of 25 HP: no-wound"
    );
}

#[test]
fn armor_is_mentioned_only_where_there_is_some() {
    let blow = Blow { damage_effort: Effort::ALL[1], ..Blow::new(Rating(70), Hp(5), Area::Chest) };
    let rolled = "5 x effort 2 x 3 = 30";
    let wound = "30 on chest of 25 HP: unconscious";
    assert!(told(blow, 0, &[14, 3, 3]).ends_with(&format!("{rolled}, {wound}")));
    assert!(
        told(blow, 5, &[14, 3, 3]).ends_with(&format!("{rolled}, armor 5 is bypassed, {wound}"))
    );
}

/// A player who gives this answer, or with none stops with the question.
struct Player(Option<Area>);

impl Placer for Player {
    type Stop = (Party, Vec<Area>);

    fn place(&mut self, choice: &Placement<'_>) -> Result<Placed, Self::Stop> {
        let question = || (choice.chooser(), choice.options().collect());
        self.0.map(|area| choice.choose(area).unwrap()).ok_or_else(question)
    }
}

#[test]
fn the_chooser_is_offered_the_adjacent_areas_before_damage_is_rolled() {
    let (body, rulings) = (average(), Rulings::default());
    for aim in Area::ALL {
        for (face, party) in [(60, Party::Defender), (1, Party::Attacker)] {
            let open =
                |area: &Area| touch(*area, aim) || (party == Party::Attacker && *area == aim);
            let expected = match Area::ALL.into_iter().filter(open).collect::<Vec<_>>() {
                options if options.len() > 1 => Halt::Choice((party, options)),
                _ => Halt::from(DiceError::NeedsRoll {
                    ask: Ask { purpose: "damage", die: Die::D10, keep: Keep::Lower },
                }),
            };
            let (blow, faces) = (Blow::new(Rating(100), Hp(5), aim), [face]);
            let stop =
                blow.roll(&body, &rulings, &mut Tape::new(&faces), &mut Player(None), &mut ());
            assert_eq!(stop, Err(expected));
        }
    }
}

#[test]
fn a_chosen_area_must_be_among_the_options() {
    let (blow, rulings) = (Blow::new(Rating(70), Hp(5), Area::LeftArm), Rulings::default());
    let placed = |mut area: Option<Area>| {
        let hit = blow.roll(&average(), &rulings, &mut Tape::new(&[55, 2, 2]), &mut area, &mut ());
        hit.map(|hit| hit.area.unwrap()).map_err(|halt| halt.to_string())
    };
    assert_eq!(placed(None), Ok(Area::Chest));
    assert_eq!(placed(Some(Area::LeftHand)), Ok(Area::LeftHand));
    assert_eq!(
        placed(Some(Area::LeftArm)).unwrap_err(),
        "this blow cannot land on left-arm, only on: chest, left-hand"
    );
}

#[test]
fn extreme_blows_stop_at_the_ends() {
    let rulings = Rulings::default();
    for (hp, armor) in [(0, 0), (u32::MAX, u32::MAX)] {
        let mut body = Body::new(Hp(hp), Rounding::Down);
        (body.armor, body.wounds.damage) = (ByArea::all(armor), ByArea::all(Hp(u32::MAX)));
        let blow = Blow {
            modifier: i32::MAX,
            effort: Effort::ALL[3],
            damage_effort: Effort::ALL[3],
            ..Blow::new(Rating(u32::MAX), Hp(u32::MAX), Area::Chest)
        };
        let hit = strike(&blow, &body, &rulings, &[100, 10, 10], &mut Vec::new());
        assert_eq!((hit.area, hit.damage), (Some(Area::Head), Hp(u32::MAX)));
        assert_eq!(body.suffer(Area::Head, hit.damage, 0, &rulings, &mut ()), Some(Wound::Dead));
    }
    assert_eq!(weapon_damage(u32::MAX, u32::MAX, 0, Rounding::Up, &mut ()), Hp(u32::MAX));
}

prop_compose! {
    fn any_scene()(
        (attack, weapon, aim, modifier) in (0..160_u32, 1..9_u32, 0..11_usize, -30..30_i32),
        efforts in [0..4_usize, 0..4_usize],
        defenses in prop::array::uniform2(prop::option::of(0..40_u32)),
        (hp, armor, hurt) in (20..80_u32, prop::array::uniform11(0..30_u32), 0..20_u32),
        switches in [0..3_usize, 0..2_usize, 0..2_usize],
    ) -> (Blow, Body, Rulings) {
        let rulings = Rulings {
            rounding: Rounding::ALL[switches[0]],
            three_steps: ThreeSteps::ALL[switches[1]],
            bypass_armor: BypassArmor::ALL[switches[2]],
            ..Rulings::default()
        };
        let mut body = Body::new(Hp(hp), rulings.rounding);
        body.armor = ByArea::from_fn(|area| armor[area as usize]);
        body.wounds.damage = ByArea::all(Hp(hurt));
        let [effort, damage_effort] = efforts.map(|effort| Effort::ALL[effort]);
        let [dodge, parry] = defenses.map(|rating| rating.map(Rating));
        let plain = Blow::new(Rating(attack), Hp(weapon), Area::ALL[aim]);
        (Blow { modifier, effort, damage_effort, dodge, parry, ..plain }, body, rulings)
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_blow_follows_the_tables_explained_or_not(
        (blow, body, rulings) in any_scene(),
        [attack, dodge, parry] in prop::array::uniform3(1..=100_u8),
        [a, b] in prop::array::uniform2(1..=10_u8),
    ) {
        let model = Model::new(&blow, &body, &rulings);
        let won = model.contest(attack, dodge, parry);
        let expected = model.land(won, model.place(won), a, b);

        let mut faces = vec![attack];
        faces.extend(blow.dodge.and(Some(dodge)).into_iter().chain(blow.parry.and(Some(parry))));
        faces.extend(expected.area.iter().flat_map(|_| [a, b]));
        assert_eq!(strike(&blow, &body, &rulings, &faces, &mut ()), expected);
        assert_eq!(strike(&blow, &body, &rulings, &faces, &mut Vec::new()), expected);
    }

    #[test]
    fn a_blow_paused_at_every_question_equals_one_straight_through(
        (blow, body, rulings) in any_scene(),
        seed: u64,
    ) {
        let mut straight_why = Vec::new();
        let Ok(straight) =
            blow.roll(&body, &rulings, &mut Seeded::new(seed), &mut Best, &mut straight_why);

        let (mut table, mut faces, mut player) = (Seeded::new(seed), Vec::new(), Player(None));
        let mut purposes = VecDeque::from(["attack"]);
        purposes.extend(blow.dodge.and(Some("dodge")));
        purposes.extend(blow.parry.and(Some("parry")));
        purposes.extend(straight.area.and(Some("damage")));
        loop {
            let (mut tape, mut why) = (Tape::new(&faces), Vec::new());
            match blow.roll(&body, &rulings, &mut tape, &mut player, &mut why) {
                Ok(paused) => {
                    assert_eq!((paused, why, tape.finish()), (straight, straight_why, Ok(())));
                    break;
                }
                Err(Halt::Dice(DiceError::NeedsRoll { ask })) => {
                    assert_eq!(Some(ask.purpose), purposes.pop_front());
                    let sides = ask.die.sides().into();
                    faces.extend((0..ask.count()).map(|_| table.below(sides) as u8 + 1));
                }
                Err(Halt::Choice(_)) => player.0 = Some(straight.area.unwrap()),
                Err(Halt::Dice(error)) => panic!("{error}"),
            }
        }
    }

    #[test]
    fn armor_never_adds_damage((blow, body, rulings) in any_scene(), seed: u64, more in 1..8_u32) {
        let mut bare = body.clone();
        bare.armor = ByArea::all(0);
        let mut heavier = body.clone();
        heavier.armor = ByArea::from_fn(|area| body.armor[area] + more);
        let [bare, armored, heavier] = [bare, body, heavier].map(|body| {
            let (mut dice, mut same_area) = (Seeded::new(seed), blow.aim.adjacent()[0]);
            blow.roll(&body, &rulings, &mut dice, &mut same_area, &mut ()).unwrap().damage
        });
        assert!(armored <= bare && heavier <= bare);
        // Under `low-defense-roll`, heavier armor is bypassed on more faces.
        assert!(heavier <= armored || rulings.bypass_armor == BypassArmor::LowDefenseRoll);
    }
}

#[test]
fn only_a_blow_has_an_aim_and_effort_on_damage() {
    let (asked, plain) = ((Area::Head, Effort::new(3).unwrap()), (Area::Chest, Effort::NORMAL));
    for purpose in ysgarth_combat::WeaponUse::ALL {
        let counted = if purpose.key() == "attack" { asked } else { plain };
        assert_eq!(purpose.aimed(asked.0, asked.1), counted);
    }
}
