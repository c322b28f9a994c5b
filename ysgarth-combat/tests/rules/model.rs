//! A blow worked out plainly from the book's tables, using none of the crate's rules.

use ysgarth_combat::{Area, Area::*, Blow, BlowOutcome, Body, Wound, Wound::*};
use ysgarth_core::{BypassArmor, Degree, Hp, Rounding, Rulings, ThreeSteps};

/// An area's aim modifier, HP divisor and results at 1, 2 and 3 times its HP.
pub(crate) fn row(area: Area) -> (i32, u32, [Wound; 3]) {
    let (vital, limb) = ([Unconscious, Dying, Dead], [Incapacitated, Broken, Severed]);
    match area {
        Head => (-20, 5, vital),
        LeftHand | RightHand => (-30, 5, limb),
        LeftArm | RightArm => (-10, 4, limb),
        LeftFoot | RightFoot => (-20, 4, limb),
        LeftLeg | RightLeg => (-10, 3, limb),
        Abdomen => (0, 3, vital),
        Chest => (0, 2, vital),
    }
}

pub(crate) fn touch(a: Area, b: Area) -> bool {
    const JOINTS: [(Area, Area); 10] = [
        (Head, Chest),
        (Chest, Abdomen),
        (Chest, LeftArm),
        (Chest, RightArm),
        (Abdomen, LeftLeg),
        (Abdomen, RightLeg),
        (LeftArm, LeftHand),
        (RightArm, RightHand),
        (LeftLeg, LeftFoot),
        (RightLeg, RightFoot),
    ];
    JOINTS.contains(&(a, b)) || JOINTS.contains(&(b, a))
}

pub(crate) fn area_hp(area: Area, hp: Hp, rounding: Rounding) -> u32 {
    let exact = f64::from(hp.0) / f64::from(row(area).1);
    let whole = match rounding {
        Rounding::Up => exact.ceil(),
        Rounding::Nearest => exact.round(),
        Rounding::Down => exact.floor(),
    };
    whole.max(1.0) as u32
}

/// The Skill Resolution table, as steps above Failure.
fn grade(roll: u8, rating: u32) -> usize {
    match roll as u32 {
        roll if roll > rating => 0,
        roll if roll > rating / 2 => 1,
        roll if roll > rating / 5 => 2,
        roll if roll > rating / 10 => 3,
        _ => 4,
    }
}

pub(crate) struct Model<'a> {
    blow: &'a Blow,
    body: &'a Body,
    rulings: &'a Rulings,
    attack: u32,
}

impl<'a> Model<'a> {
    pub(crate) fn new(blow: &'a Blow, body: &'a Body, rulings: &'a Rulings) -> Self {
        let aimed = blow.attack.0.saturating_add_signed(row(blow.aim).0 + blow.modifier);
        Self { blow, body, rulings, attack: aimed * blow.effort.times() }
    }

    /// The net degree, as steps above Failure, and the lowest defense die or 101. The face of a
    /// defense that was not declared is ignored.
    pub(crate) fn contest(&self, attack: u8, dodge: u8, parry: u8) -> (usize, u8) {
        let attack = grade(attack, self.attack);
        let (defense, lowest) = match (self.blow.dodge, self.blow.parry) {
            (None, None) => return (attack, 101),
            (Some(rating), None) => (grade(dodge, rating.0), dodge),
            (None, Some(rating)) => (grade(parry, rating.0), parry),
            (Some(a), Some(b)) => (grade(dodge, a.0).max(grade(parry, b.0)), dodge.min(parry)),
        };
        match (attack.saturating_sub(defense), self.rulings.three_steps) {
            (3, ThreeSteps::Critical) => (4, lowest),
            (ahead, _) => (ahead, lowest),
        }
    }

    fn damage(&self, (net, lowest): (usize, u8), area: Area, die: u8) -> u32 {
        let armor = self.body.armor[area];
        let always = self.rulings.bypass_armor == BypassArmor::Always;
        let bypassed = net >= 3 && (always || u32::from(lowest) <= armor);
        let rolled = self.blow.weapon_damage.0 * self.blow.damage_effort.times() * u32::from(die);
        if bypassed { rolled } else { rolled.saturating_sub(armor) }
    }

    fn hp(&self, area: Area) -> u32 {
        area_hp(area, self.body.hp(), self.rulings.rounding)
    }

    pub(crate) fn place(&self, won: (usize, u8)) -> Option<Area> {
        let aim = self.blow.aim;
        let share = |area| {
            let dice = (1..=10_u8).flat_map(|a| (1..=10).map(move |b| a.min(b)));
            let sum: u32 = dice.map(|die| self.damage(won, area, die)).sum();
            f64::from(sum) / f64::from(self.hp(area))
        };
        // `min_by` keeps the first of equals.
        let areas = Area::ALL.into_iter();
        match won.0 {
            0 => None,
            1 => areas.filter(|it| touch(*it, aim)).min_by(|a, b| share(*a).total_cmp(&share(*b))),
            4 => areas
                .filter(|it| touch(*it, aim) || *it == aim)
                .min_by(|a, b| share(*b).total_cmp(&share(*a))),
            _ => Some(aim),
        }
    }

    pub(crate) fn land(&self, won: (usize, u8), area: Option<Area>, a: u8, b: u8) -> BlowOutcome {
        let damage = area.map_or(0, |area| self.damage(won, area, a.min(b)));
        let wound = area.filter(|_| damage > 0).and_then(|area| {
            let times = (self.body.wounds.damage[area].0 + damage) / self.hp(area);
            Some(row(area).2[times.min(3).checked_sub(1)? as usize])
        });
        BlowOutcome { degree: Degree::ALL[won.0], area, damage: Hp(damage), wound }
    }
}
