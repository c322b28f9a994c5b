//! Each calling's thresholds from both sides, and what a change of calling does.

use ysgarth_core::{Coded, Rating, Seeded};
use ysgarth_variants::frontier::*;

/// DEX 13, Mcap 18 and Cha 15, with literacy at 91% and so many skills in all at 90% or more.
pub(crate) fn veteran(masteries: usize) -> Character {
    let stats = Stats { mcap: 18, cha: 15, ..Stats::all(13) };
    let mut veteran = Character::new("Veteran", Background::ExSoldier, 30, stats);
    veteran.skills.insert("literacy".into(), Skill::new(Aptitude::Knowledge, 13, 6));
    for (at, key) in
        ["sword/attack", "sword/parry", "axe/attack", "axe/parry"].into_iter().enumerate()
    {
        // 18 x 5 is 90, and 12 x 7 is 84.
        let (level, training) = if at + 1 < masteries { (18, 3) } else { (12, 6) };
        veteran.skills.insert(key.into(), Skill::new(Aptitude::Attack, level, training));
    }
    veteran
}

fn percent(who: &Character, key: &str) -> u32 {
    who.percent(key, &mut ()).unwrap().0
}

fn gain(who: &mut Character, key: &str) -> Result<(), &'static str> {
    let gained = who.learn_from_success(key, Rating(100), &mut Seeded::new(0), &mut ());
    gained.map(drop).map_err(|error| error.code())
}

#[test]
fn each_stat_threshold_holds_from_both_sides() {
    let cases = [
        (Calling::AgentOfFortune, Stat::Mcap, 15),
        (Calling::Reaper, Stat::Mcap, 18),
        (Calling::Shaman, Stat::Mcap, 18),
        (Calling::Shaman, Stat::Cha, 15),
    ];
    for (calling, stat, needed) in cases {
        let unmet = |score| {
            let mut who = veteran(5);
            *if stat == Stat::Cha { &mut who.stats.cha } else { &mut who.stats.mcap } = score;
            who.unmet(calling)
        };
        assert_eq!(unmet(needed), []);
        assert_eq!(unmet(needed - 1), [Unmet::Stat { stat, needed, actual: needed - 1 }]);
    }
}

#[test]
fn an_agent_needs_five_skills_at_90() {
    let few = [Unmet::Mastery { needed: 5, actual: 4 }];
    assert_eq!(veteran(4).unmet(Calling::AgentOfFortune), few);
    let mut who = veteran(5);
    // T 34 multiplies by 12.8.
    who.skills.insert("axe/parry".into(), Skill::new(Aptitude::Parry, 7, 34));
    assert_eq!((percent(&who, "axe/parry"), who.unmet(Calling::AgentOfFortune)), (89, few.into()));
}

#[test]
fn a_reaper_needs_literacy_over_90() {
    let mut who = veteran(1);
    assert_eq!((percent(&who, "literacy"), who.unmet(Calling::Reaper)), (91, vec![]));
    who.skills.insert("literacy".into(), Skill::new(Aptitude::Knowledge, 18, 3));
    assert_eq!(who.unmet(Calling::Reaper), [Unmet::Literacy { actual: Rating(90) }]);
}

#[test]
fn only_an_agent_passes_100() {
    let mut who = veteran(5);
    let gains = [(); 3].map(|()| gain(&mut who, "sword/attack"));
    assert_eq!((gains, percent(&who, "sword/attack")), ([Ok(()), Ok(()), Err("at-ceiling")], 100));
    assert_eq!(who.train("sword/attack").unwrap_err().code(), "at-ceiling");
    who.become_agent().unwrap();
    assert_eq!((gain(&mut who, "sword/attack"), percent(&who, "sword/attack")), (Ok(()), 105));
}

#[test]
fn six_months_cut_only_what_is_over_the_dex_limits() {
    for shaman in [false, true] {
        let mut who = veteran(1);
        who.skills.retain(|key, _| key == "literacy");
        for (key, level, training) in [("at", 13, 2), ("high", 14, 2), ("trained", 13, 3)] {
            who.skills.insert(key.into(), Skill::new(Aptitude::Stealth, level, training));
        }
        let done = if shaman { who.become_shaman(&mut ()) } else { who.become_reaper(&mut ()) };
        assert_eq!(
            done,
            Ok(Induction { months: Some(6), decayed: vec!["high".into(), "trained".into()] })
        );
        assert_eq!(
            ["at", "high", "trained", "literacy"].map(|key| percent(&who, key)),
            [52, 52, 52, 91]
        );

        assert_eq!(who.train("high").unwrap_err().code(), "no-time-to-practise");
        assert_eq!(who.practise("high").unwrap_err().code(), "no-time-to-practise");
        assert_eq!([(); 2].map(|()| gain(&mut who, "high")), [Ok(()), Err("at-limit")]);
        assert_eq!(who.practise("literacy"), Ok(()));
    }
}

#[test]
fn an_agent_who_turns_reaper_is_pegged() {
    let mut who = veteran(5);
    who.become_agent().unwrap();
    (0..4).for_each(|_| who.practise("sword/attack").unwrap());
    assert_eq!(who.become_reaper(&mut ()).unwrap().decayed.len(), 0);
    assert_eq!(["sword/attack", "sword/parry"].map(|key| percent(&who, key)), [110, 90]);
    assert_eq!(gain(&mut who, "sword/attack"), Err("at-ceiling"));
    assert_eq!(gain(&mut who, "sword/parry"), Err("at-limit"));
}

#[test]
fn a_reaper_who_turns_agent_keeps_the_spells_and_must_earn_the_ceiling() {
    let mut who = veteran(5);
    who.become_reaper(&mut ()).unwrap();
    who.buy_reaper_spell("harvest", 3).unwrap();
    assert_eq!(who.masteries(), 1);
    who.become_agent().unwrap();
    assert_eq!(who.cast_reaper_spell("harvest"), Ok(()));
    assert_eq!(who.buy_reaper_spell("blight", 1), Err(Error::OnlyFor { calling: Calling::Reaper }));

    for key in ["sword/attack", "sword/parry", "axe/attack", "axe/parry"] {
        assert_eq!(who.ceiling(key), Some(Rating(100)));
        (0..4).for_each(|_| who.train(key).unwrap());
    }
    assert_eq!(who.ceiling("sword/attack"), None);
}

#[test]
fn a_shamans_store_outlasts_current_mcap() {
    let mut who = veteran(1);
    assert_eq!(who.store_mcap(1), Err(Error::OnlyFor { calling: Calling::Shaman }));
    who.become_shaman(&mut ()).unwrap();
    assert_eq!(who.store_mcap(19), Err(Error::NotEnoughMcap { needed: 19, left: 18 }));
    who.store_mcap(18).unwrap();
    who.regain_mcap(15);
    assert!(who.draw_mcap(19).is_err());
    assert_eq!((who.draw_mcap(18), who.current_mcap(), who.magic.stored_mcap), (Ok(3), 18, 15));
}

#[test]
fn a_wizard_is_limited_except_in_the_suits_skills() {
    let mut who = veteran(5);
    who.become_wizard(Wizard::new(Suit::Swords), &mut ()).unwrap();
    assert_eq!(["sword/attack", "axe/attack"].map(|key| percent(&who, key)), [90, 52]);
    (0..3).for_each(|_| who.practise("sword/attack").unwrap());
    assert_eq!(percent(&who, "sword/attack"), 105);

    assert_eq!(gain(&mut who, "axe/attack"), Err("at-limit"));
    who.learn("climb", Aptitude::Stealth).unwrap();
    let limit = |limit| Err(Error::AtLimit { key: "climb".into(), limit });
    assert_eq!([(); 2].map(|()| who.train("climb")), [Ok(()), limit(2)]);
    assert_eq!((0..99).try_for_each(|_| who.practise("climb")), limit(13));
    assert_eq!(who.unmet(Calling::Reaper)[0].code(), "no-way");
}

#[test]
fn only_the_quiet_suits_choose_two_more_skills() {
    assert_eq!(Suit::ALL.map(Suit::skill), ["sword", "staff", "swimming", "evaluate-treasure"]);
    let allowed = |suit, count| {
        let chosen = ["axe", "climb", "row"][..count].iter().map(|key| (*key).into()).collect();
        let mut who = veteran(5);
        let done = who.become_wizard(Wizard { chosen, ..Wizard::new(suit) }, &mut ());
        done.is_ok() && percent(&who, "axe/attack") == 90
    };
    assert_eq!(Suit::ALL.map(|suit| allowed(suit, 1)), [false, false, true, true]);
    assert_eq!([2, 3].map(|count| allowed(Suit::Cups, count)), [true, false]);
}
