//! The ways to spend the AP at hand, best first.

mod blows;
mod spells;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::{Area, Blow, Body, WeaponUse};
use ysgarth_core::{Ap, Key, Step};
use ysgarth_data::{DataError, MAX_NUMBER, Rulebook};
use ysgarth_magic::Pool;

pub use blows::BlowPlan;
pub use spells::CastPlan;

use crate::{
    AttackRequest, CastRequest, Error, Sheet,
    encounter::{Encounter, Refusal, Role},
    error::At,
    stats::AVERAGE_HP,
};
use blows::Target;

/// What to weigh attacks against.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AttackAdviceRequest {
    /// The one weapon to weigh. By default, all that the attacker would bring to a fight.
    pub weapon: Option<String>,
    /// The AP at hand. By default, one round's after armor.
    pub ap: Option<Ap>,
    /// Whether the defender dodges each blow.
    #[serde(default)]
    pub dodge: bool,
    /// What the defender parries each blow with, where it can.
    pub parry: Option<String>,
}

/// What to weigh casts of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CastAdviceRequest {
    /// The spell.
    pub spell: String,
    /// The AP at hand, which limits the effort. By default, one round's after armor.
    #[serde(default)]
    pub ap: Option<Ap>,
    /// The pool that pays.
    #[serde(default)]
    pub pool: Pool,
}

/// Advice for one combatant in an encounter.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Advice {
    /// Whether the target's numbers are hidden, so that an average, unarmored and undefended body
    /// stood in for it.
    pub estimated: bool,
    /// The ways to attack the target, best first.
    pub blows: Vec<BlowPlan>,
    /// The ways to cast each spell that it can afford, best first for each spell.
    pub casts: Vec<CastPlan>,
}

impl Sheet<'_> {
    /// Ranks each weapon, aim and effort by the chance to fell an unhurt defender with the AP at
    /// hand, striking as often as that allows.
    ///
    /// ```
    /// use ysgarth::{AttackAdviceRequest, Character, Characteristics, Rulebook, Sheet};
    ///
    /// let book = Rulebook::standard();
    /// let mut fighter = Character::new(Characteristics::all(15));
    /// fighter.skills.insert("edge-weapons".into(), 40);
    /// fighter.weapons.push("broadsword".into());
    /// let sheet = Sheet::new(&book, &fighter)?;
    ///
    /// // Three plain blows beat one with extra effort.
    /// let best = &sheet.advise_attack(&sheet, &AttackAdviceRequest::default())?[0];
    /// assert!(best.aim.is_vital() && best.blows == 3);
    /// # Ok::<(), ysgarth::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a weapon is unknown or cannot be used so.
    pub fn advise_attack(
        &self,
        defender: &Sheet<'_>,
        request: &AttackAdviceRequest,
    ) -> Result<Vec<BlowPlan>, Error> {
        let (book, ap) = (self.book(), request.ap.unwrap_or(self.ap_after_armor));
        let keys: Vec<Key> = match &request.weapon {
            Some(name) => vec![book.weapons().find(name).at("weapon")?.key.clone()],
            None => {
                let weapons = self.stats().weapons;
                let able = weapons.iter().filter(|(_, it)| it.attack.is_some());
                able.map(|(key, _)| key.clone()).collect()
            }
        };
        let mut plans = Vec::new();
        for key in keys {
            let plain = AttackRequest {
                dodge: request.dodge,
                ..AttackRequest::new(key.as_str(), Area::Chest)
            };
            let parried = AttackRequest { parry: request.parry.clone(), ..plain.clone() };
            let attack = match self.attack(defender, &parried, &mut unexplained()) {
                Err(error) if error.code() == "needs-shield" => {
                    self.attack(defender, &plain, &mut unexplained())
                }
                attack => attack,
            }?;
            Target { body: &attack.body, rulings: book.rulings() }.plan(
                &key,
                attack.blow(),
                attack.ap(),
                ap,
                &mut plans,
            );
        }
        Ok(blows::ranked(plans))
    }

    /// Ranks each Casting Level and effort that the mana and the AP at hand allow: first those
    /// at least as likely to work as not, by mean strength, and then the rest by their chance.
    ///
    /// # Errors
    /// If the spell cannot be cast at all.
    pub fn advise_cast(&self, request: &CastAdviceRequest) -> Result<Vec<CastPlan>, Error> {
        let listed = CastRequest { pool: request.pool, ..CastRequest::new(request.spell.as_str()) };
        let (cast, stats) = (self.cast(&listed, &mut unexplained())?, self.stats());
        let ap = request.ap.unwrap_or(stats.ap + stats.magic.spell_ap);
        Ok(spells::plans(
            self.book(),
            &stats.magic,
            cast.spell(),
            (request.pool, stats.mana(request.pool)),
            0,
            ap,
        ))
    }
}

impl Encounter {
    /// Ranks what `who` can do to `target` with the AP at hand, given the wounds so far. The
    /// target is taken to defend each blow as the default tactics would now.
    ///
    /// # Errors
    /// If either is unknown, or `role` may not see `who`'s numbers.
    pub fn advise(
        &self,
        book: &Rulebook,
        role: &Role,
        who: &str,
        target: &str,
    ) -> Result<Advice, Error> {
        let find =
            |id: &str| self.combatant(id).ok_or_else(|| Refusal::NoSuchCombatant { id: id.into() });
        let (actor, foe, rulings) =
            (find(who).at("who")?, find(target).at("target")?, book.rulings());
        if !actor.is_shown_to(role) {
            return Err(Refusal::NotYours { role: actor.role() }).at("who");
        }
        let (ap, estimated) = (actor.ap_at_hand(self), !foe.is_shown_to(role));
        let body =
            if estimated { Body::new(AVERAGE_HP, rulings.rounding) } else { foe.body(rulings) };
        // The odds take room for each HP, and a state that was never checked may have any number.
        DataError::bound(body.hp().0, 1, MAX_NUMBER).at("target")?;

        let mut plans = Vec::new();
        for key in actor.stats.weapons.keys() {
            let Ok((weapon, rating)) = actor.wield(book, key, WeaponUse::Attack) else { continue };
            let defended = !estimated && foe.is_conscious();
            let (dodge, parry) =
                if defended { foe.usual_defense(book, weapon.family()) } else { (None, None) };
            let plain = Blow::new(rating, weapon.damage, Area::Chest);
            let blow = Blow { modifier: actor.modifier, dodge, parry, ..plain };
            Target { body: &body, rulings }.plan(key, &blow, weapon.ap, ap, &mut plans);
        }
        let magic = &actor.stats.magic;
        let (mut casts, ap) = (Vec::new(), ap + actor.activity.spell_ap);
        for key in magic.spells.keys() {
            for pool in Pool::ALL {
                let mana = (pool, actor.condition.mana(pool));
                let mut plans = spells::plans(book, magic, key, mana, actor.modifier, ap);
                if !plans.is_empty() {
                    casts.append(&mut plans);
                    break;
                }
            }
        }
        Ok(Advice { estimated, blows: blows::ranked(plans), casts })
    }
}

/// A sink that keeps nothing. Unlike `()`, it needs no second copy of an action's code in the wasm.
fn unexplained() -> Option<Vec<Step>> {
    None
}
