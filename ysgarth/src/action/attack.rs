//! One sheet's attack on another.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Area, Blow, BlowOutcome, Body, PlaceError, WeaponKind, WeaponUse, Wound};
use ysgarth_core::{Ap, Degree, Dice, Effort, Explain, Hp, Odds, Rating, Rulings};
use ysgarth_data::{Row, WeaponEntry};

use crate::{Action, ActionError, Error, Sheet, error::At, well_known::*};

/// An attack, and the defenses declared against it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AttackRequest {
    /// The attacker's weapon, carried or not.
    pub weapon: String,
    /// The area aimed at. A disarm, entangle or unbalance ignores it.
    pub aim: Area,
    /// Disarm, entangle or unbalance, instead of striking to wound.
    #[serde(default, rename = "use")]
    pub purpose: Option<WeaponUse>,
    /// The gamemaster's adjustment to the attack.
    #[serde(default)]
    pub modifier: i32,
    /// The effort spent on the rating.
    #[serde(default)]
    pub effort: Effort,
    /// The effort spent on the damage.
    #[serde(default)]
    pub damage_effort: Effort,
    /// Whether the defender dodges.
    #[serde(default)]
    pub dodge: bool,
    /// The effort spent on the dodge.
    #[serde(default)]
    pub dodge_effort: Effort,
    /// The weapon or shield that the defender parries with.
    #[serde(default)]
    pub parry: Option<String>,
    /// The effort spent on the parry.
    #[serde(default)]
    pub parry_effort: Effort,
    /// Where the blow lands, if a choice arises. Without it, whoever chooses does best.
    #[serde(default)]
    pub place: Option<Area>,
}

impl AttackRequest {
    /// An undefended blow with no extra effort.
    pub fn new(weapon: impl Into<String>, aim: Area) -> Self {
        Self {
            weapon: weapon.into(),
            aim,
            purpose: None,
            modifier: 0,
            effort: Effort::NORMAL,
            damage_effort: Effort::NORMAL,
            dodge: false,
            dodge_effort: Effort::NORMAL,
            parry: None,
            parry_effort: Effort::NORMAL,
            place: None,
        }
    }
}

/// An attack that is ready to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    blow: Blow,
    wounding: bool,
    ap: Ap,
    place: Option<Area>,
    pub(crate) body: Body,
    rulings: Rulings,
}

/// What an attack did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AttackOutcome {
    /// The net result, after the defense.
    pub degree: Degree,
    /// Where it landed, unless it missed or was not meant to wound.
    pub area: Option<Area>,
    /// The damage after armor.
    pub damage: Hp,
    /// The wound chart's result.
    pub wound: Option<Wound>,
    /// What it cost the attacker.
    pub ap: Ap,
}

impl Sheet<'_> {
    /// Prepares an attack on an unhurt defender.
    ///
    /// ```
    /// use ysgarth::{Action, Area, AttackRequest, Character, Characteristics, Rulebook, Sheet, Tape, Wound};
    ///
    /// let book = Rulebook::standard();
    /// let average = Sheet::new(&book, &Character::new(Characteristics::all(13)))?;
    /// let request = AttackRequest { modifier: 50, ..AttackRequest::new("broadsword", Area::LeftArm) };
    ///
    /// let blow = average.attack(&average, &request, &mut ())?.roll(&mut Tape::new(&[20, 7, 3]), &mut ())?;
    /// assert_eq!((blow.damage.0, blow.wound), (15, Some(Wound::Incapacitated)));
    /// # Ok::<(), ysgarth::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a weapon is unknown or cannot be used so, or `place` is out of the blow's reach.
    pub fn attack(
        &self,
        defender: &Sheet<'_>,
        request: &AttackRequest,
        why: &mut impl Explain,
    ) -> Result<Attack, Error> {
        let book = self.book();
        let weapon = book.weapons().find(&request.weapon).at("weapon")?;
        let purpose = request.purpose.unwrap_or(WeaponUse::Attack);
        if purpose == WeaponUse::Parry {
            return Err(ActionError::NotAnAttack).at("use");
        }
        let wounding = purpose == WeaponUse::Attack;
        let (aim, damage_effort) = purpose.aimed(request.aim, request.damage_effort);
        if let Some(area) =
            request.place.filter(|area| *area != aim && !aim.adjacent().contains(area))
        {
            let options = [aim].into_iter().chain(aim.adjacent().iter().copied());
            return Err(PlaceError::among(area, options)).at("place");
        }

        let ap = request.effort.cost_with(damage_effort, Ap(weapon.ap), why);
        let (dodge, parry) = defender.defenses(request, book.weapon_kind(weapon), why)?;
        let weapon_damage = if wounding { self.resolved.weapon_damage(weapon, why) } else { Hp(0) };
        let attack = self.weapon_rating(weapon, purpose, why).at("weapon")?;
        let AttackRequest { modifier, effort, place, .. } = *request;
        let blow =
            Blow { attack, weapon_damage, aim, modifier, effort, damage_effort, dodge, parry };

        let rulings = *book.rulings();
        let mut body = Body::new(defender.hp, rulings.rounding);
        body.armor = defender.armor;
        Ok(Attack { blow, wounding, ap, place, body, rulings })
    }

    fn weapon_rating(
        &self,
        weapon: &Row<WeaponEntry>,
        purpose: WeaponUse,
        why: &mut impl Explain,
    ) -> Result<Rating, ActionError> {
        let rating = self.resolved.weapon_rating(weapon, purpose, why);
        rating.ok_or_else(|| ActionError::NoSuchUse { weapon: weapon.key.clone(), purpose })
    }

    fn defenses(
        &self,
        request: &AttackRequest,
        attack: WeaponKind,
        why: &mut impl Explain,
    ) -> Result<(Option<Rating>, Option<Rating>), Error> {
        let dodge = request.dodge.then(|| {
            let skill = if attack == WeaponKind::Missile { DODGE_MISSILE } else { DODGE_BLOW };
            request.dodge_effort.raise(self.resolved.rating(skill, why), why)
        });
        let Some(name) = &request.parry else { return Ok((dodge, None)) };
        let weapon = self.book().weapons().find(name).at("parry")?;
        let rating = self.weapon_rating(weapon, WeaponUse::Parry, why).at("parry")?;
        if !self.book().weapon_kind(weapon).parries(attack) {
            return Err(ActionError::NeedsShield { weapon: weapon.key.clone() }).at("parry");
        }
        Ok((dodge, Some(request.parry_effort.raise(rating, why))))
    }
}

impl Attack {
    /// What it costs the attacker.
    pub fn ap(&self) -> Ap {
        self.ap
    }

    /// The blow on plain numbers.
    pub fn blow(&self) -> &Blow {
        &self.blow
    }

    /// The exact chance of each outcome.
    ///
    /// # Errors
    /// If a choice can arise that `place` does not answer.
    pub fn odds(&self) -> Result<Odds<AttackOutcome>, Error> {
        if !self.wounding {
            return Odds::of(|dice| self.roll(dice, &mut ()));
        }
        let odds = self.blow.odds(&self.body, &self.rulings, &mut { self.place }).at("place")?;
        Ok(odds.map(|outcome| self.priced(*outcome)))
    }

    fn priced(&self, BlowOutcome { degree, area, damage, wound }: BlowOutcome) -> AttackOutcome {
        AttackOutcome { degree, area, damage, wound, ap: self.ap }
    }
}

impl Action for Attack {
    type Outcome = AttackOutcome;

    fn roll<D: Dice<Stop: Into<Error>>>(
        &self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<AttackOutcome, Error> {
        let Self { blow, body, rulings, .. } = self;
        Ok(self.priced(if self.wounding {
            blow.roll(body, rulings, dice, &mut { self.place }, why)?
        } else {
            let won = blow.contest(why).roll(rulings, dice, why).map_err(Into::into)?;
            BlowOutcome { degree: won.degree, area: None, damage: Hp(0), wound: None }
        }))
    }

    fn most_faces(&self) -> usize {
        let defenses = [self.blow.dodge, self.blow.parry].iter().flatten().count();
        1 + defenses + if self.wounding { 2 } else { 0 }
    }
}
