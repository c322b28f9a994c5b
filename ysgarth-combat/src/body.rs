//! A body that takes wounds, sinks under them and heals.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Explain, Healing, Hp, Rounding, Rulings, keyed};

use crate::{Area, ByArea, Wound, countdown, healing_days};

/// The harm that a body has taken. A count of rounds runs out at a round's end, and 0 means the
/// end of this one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Wounds {
    /// The total damage to each area.
    pub damage: ByArea<Hp>,
    /// The parts that are gone for good.
    pub severed: Vec<Area>,
    /// Whether it is dead.
    pub dead: bool,
    /// The rounds until it dies, unless treated.
    pub dies_in: Option<u32>,
    /// The rounds until it faints from a severed part, unless treated.
    pub faints_in: Option<u32>,
    /// The rounds until it wakes, while it is unconscious.
    pub wakes_in: Option<u32>,
}

keyed! {
    /// What the passing of time did to a wounded body.
    pub enum Change {
        /// A countdown to death ran out.
        Died = "died",
        /// A countdown from a severed part ran out.
        Fainted = "fainted",
        /// Unconsciousness ended.
        Woke = "woke",
    }
}

impl Wounds {
    /// Whether it is alive and awake.
    pub const fn is_conscious(&self) -> bool {
        !self.dead && self.wakes_in.is_none()
    }

    /// Whether a countdown is running that treatment would stop.
    pub const fn needs_treatment(&self) -> bool {
        self.dies_in.is_some() || self.faints_in.is_some()
    }

    /// Stops every countdown (ruling `countdown`).
    ///
    /// ```
    /// let mut wounds = ysgarth_combat::Wounds { dies_in: Some(0), ..Default::default() };
    /// wounds.treat();
    /// assert_eq!(wounds.pass_rounds(1), None);
    /// ```
    pub const fn treat(&mut self) {
        (self.dies_in, self.faints_in) = (None, None);
    }

    /// Ends some rounds, and returns what that changed. A faint lasts like any unconsciousness:
    /// as many rounds as the severed part has damage (ruling `fainting`).
    ///
    /// ```
    /// use ysgarth_combat::{Change, Wounds};
    ///
    /// let mut wounds = Wounds { dies_in: Some(1), ..Wounds::default() };
    /// assert_eq!(wounds.pass_rounds(1), None);
    /// assert_eq!(wounds.pass_rounds(1), Some(Change::Died));
    /// ```
    pub fn pass_rounds(&mut self, rounds: u32) -> Option<Change> {
        let was_conscious = self.is_conscious();
        // Gives the rounds that are left over if the count runs out.
        let run = |count: &mut Option<u32>| {
            let left = count.take()?;
            *count = left.checked_sub(rounds);
            count.is_none().then(|| rounds - left - 1)
        };
        if run(&mut self.dies_in).is_some() {
            self.die();
            return Some(Change::Died);
        }
        run(&mut self.wakes_in);
        if let Some(since) = run(&mut self.faints_in) {
            let worst = self.severed.iter().map(|area| self.damage[*area].0).max().unwrap_or(0);
            self.wakes_in = self.wakes_in.max(worst.checked_sub(since + 1));
        }
        match (was_conscious, self.is_conscious()) {
            (true, false) => Some(Change::Fainted),
            (false, true) => Some(Change::Woke),
            _ => None,
        }
    }

    fn die(&mut self) {
        self.treat();
        (self.dead, self.wakes_in) = (true, None);
    }
}

/// A target: its HP by area, its armor and its wounds so far.
///
/// ```
/// use ysgarth_combat::{Area, Body, Wound};
/// use ysgarth_core::{Hp, Rulings};
///
/// let rulings = Rulings::default();
/// let mut body = Body::new(Hp(50), rulings.rounding);
/// assert_eq!(body.suffer(Area::Head, Hp(6), 14, &rulings, &mut ()), None);
/// assert_eq!(body.suffer(Area::Head, Hp(6), 14, &rulings, &mut ()), Some(Wound::Unconscious));
/// assert_eq!(body.wounds.wakes_in, Some(12));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    hp: Hp,
    area_hp: ByArea<Hp>,
    /// The Armor Value on each area (ruling `armor-pieces`).
    pub armor: ByArea<u32>,
    /// The harm taken so far.
    pub wounds: Wounds,
}

impl Body {
    /// An unhurt, unarmored body.
    #[inline]
    pub fn new(hp: Hp, rounding: Rounding) -> Self {
        let area_hp = ByArea::from_fn(|area| area.hp(hp, rounding, &mut ()));
        Self { hp, area_hp, armor: ByArea::default(), wounds: Wounds::default() }
    }

    /// The whole body's HP.
    pub const fn hp(&self) -> Hp {
        self.hp
    }

    /// The HP of each area.
    #[inline]
    pub const fn area_hp(&self) -> &ByArea<Hp> {
        &self.area_hp
    }

    /// The chart's result for an area as it stands. A hand or foot is severed with its arm or leg.
    ///
    /// ```
    /// use ysgarth_combat::{Area, Body, Wound};
    /// use ysgarth_core::{Hp, Rounding};
    ///
    /// let mut body = Body::new(Hp(50), Rounding::Up);
    /// body.wounds.severed.push(Area::LeftArm);
    /// assert_eq!(body.wound(Area::LeftHand), Some(Wound::Severed));
    /// ```
    pub fn wound(&self, area: Area) -> Option<Wound> {
        if self.wounds.severed.iter().any(|cut| *cut == area || area.adjacent() == [*cut]) {
            return Some(Wound::Severed);
        }
        Wound::of(area, self.wounds.damage[area], self.area_hp[area], &mut ())
    }

    /// The chart's result if an area took more damage. No damage gives no result.
    #[inline]
    pub fn wound_from(&self, area: Area, damage: Hp, why: &mut impl Explain) -> Option<Wound> {
        let total = self.wounds.damage[area] + damage;
        Wound::of(area, total, self.area_hp[area], why).filter(|_| !damage.is_zero())
    }

    /// Adds damage to an area, and applies the chart's result (rulings `wounds`, `countdown`).
    /// Fresh damage renews unconsciousness, and restarts a countdown that treatment stopped
    /// (ruling `fresh-damage`).
    pub fn suffer(
        &mut self,
        area: Area,
        damage: Hp,
        con: u32,
        rulings: &Rulings,
        why: &mut impl Explain,
    ) -> Option<Wound> {
        let wound = self.wound_from(area, damage, why);
        let wounds = &mut self.wounds;
        wounds.damage[area] += damage;
        let total = wounds.damage[area];
        if wound == Some(Wound::Severed) && !wounds.severed.contains(&area) {
            wounds.severed.push(area);
        }
        if wounds.dead {
            return wound;
        }
        let mut start = |count: &mut Option<u32>, times| {
            let rounds = countdown(con, total, self.area_hp[area] * times, rulings.countdown, why);
            *count = Some(count.map_or(rounds, |running| running.min(rounds)));
        };
        if matches!(wound, Some(Wound::Unconscious | Wound::Dying)) {
            wounds.wakes_in = wounds.wakes_in.max(Some(total.0));
        }
        match wound {
            Some(Wound::Dying) => start(&mut wounds.dies_in, 2),
            Some(Wound::Severed) => start(&mut wounds.faints_in, 3),
            Some(Wound::Dead) => wounds.die(),
            _ => {}
        }
        wound
    }

    /// The days until an area's damage is gone.
    pub fn days_to_heal(&self, area: Area, ruling: Healing, why: &mut impl Explain) -> u32 {
        healing_days(self.wounds.damage[area], self.daily_healing(area, ruling), why)
    }

    /// Heals every area for some days. The dead do not heal, and a severed part does not grow back.
    ///
    /// ```
    /// use ysgarth_combat::{Area, Body};
    /// use ysgarth_core::{Healing, Hp, Rounding};
    ///
    /// let mut body = Body::new(Hp(50), Rounding::Up);
    /// body.wounds.damage[Area::LeftArm] = Hp(30);
    /// assert_eq!(body.days_to_heal(Area::LeftArm, Healing::AreaHp, &mut ()), 3);
    /// body.heal(2, Healing::AreaHp);
    /// assert_eq!(body.wounds.damage[Area::LeftArm], Hp(30 - 2 * 13));
    /// ```
    pub fn heal(&mut self, days: u32, ruling: Healing) {
        if self.wounds.dead {
            return;
        }
        for area in Area::ALL {
            let healed = self.daily_healing(area, ruling) * days;
            self.wounds.damage[area] -= healed;
        }
    }

    fn daily_healing(&self, area: Area, ruling: Healing) -> Hp {
        match ruling {
            Healing::BodyHp => self.hp.max(Hp(1)),
            Healing::AreaHp => self.area_hp[area],
        }
    }
}
