//! What a finished spell does.

use std::iter::repeat_n;

use ysgarth_combat::{Blow, WeaponKind, WeaponUse};
use ysgarth_core::Mp;
use ysgarth_magic::{
    Aspect, CastDegree, Duration, Effect, Magnitude, Range, Resistance, Spell, resist,
};

use super::{
    Combatant, Happening, Incantation, Lasting,
    landing::Landing,
    resolve::Threat,
    script::{Pause, Script},
};

impl<'a> Script<'a, '_> {
    pub(super) fn cast(&mut self, it: &Incantation) -> Result<(), Pause> {
        let (actor, book, key) = (self.actor, self.book, || it.spell.clone());
        // The mana was paid when the spell was begun (ruling `spell-payment`).
        let prepared =
            self.play((actor, actor), |_, _, why| actor.prepare(book, it, Mp(u32::MAX), why));
        let (Ok(cast), Some(spell)) =
            (prepared, book.spells().get(&it.spell).map(|entry| entry.spell()))
        else {
            self.fizzle();
            return Ok(());
        };
        let outcome = self.play((actor, actor), |dice, _, why| cast.roll(dice, why))?;
        self.events.public(|| Happening::Cast {
            who: actor.id.clone(),
            spell: key(),
            degree: outcome.degree,
        });
        let Some(size) = spell.magnitude(&outcome, &wishes(&spell, it)) else { return Ok(()) };
        self.events.secret(actor, || {
            let Magnitude { range, reach, duration, effect, targets } = size.clone();
            Happening::SpellSize {
                spell: key(),
                range: reach.unwrap_or(range),
                duration,
                effect,
                targets,
            }
        });

        if it.targets.is_empty() && spell.range == Range::Caster {
            self.take_hold(actor, it, &size);
        }
        for id in &it.targets {
            let Ok(at) = self.encounter.living(id) else { continue };
            let target = &self.encounter.combatants[at];
            if spell.resistance == Resistance::Missile {
                let (kind, purpose) = (WeaponKind::Missile, WeaponUse::Attack);
                let threat = Threat { weapon: &it.spell, kind, purpose, limb: None, of: None };
                self.attack(
                    at,
                    &threat,
                    Blow::new(actor.stats.magic.aiming, size.effect.damage(), it.aim),
                )?;
            } else if self.withstands(target, &spell, outcome.degree)? {
                self.events.public(|| Happening::Resisted { who: id.clone(), spell: key() });
            } else {
                self.take_hold(target, it, &size);
            }
        }
        Ok(())
    }

    /// A target of another side is unwilling (ruling `resistance`).
    fn withstands(
        &mut self,
        target: &'a Combatant,
        spell: &Spell,
        degree: CastDegree,
    ) -> Result<bool, Pause> {
        let Resistance::Characteristic(by) = spell.resistance else { return Ok(false) };
        if target.side == self.actor.side {
            return Ok(false);
        }
        let (score, three_steps) =
            (target.stats.characteristics[by], self.book.rulings().three_steps);
        let left = self.play((self.actor, target), |dice, _, why| {
            resist(degree, score, three_steps, dice, why)
        })?;
        Ok(!left.is_success())
    }

    fn take_hold(&mut self, target: &Combatant, it: &Incantation, size: &Magnitude) {
        let (who, spell) = (target.id.clone(), it.spell.clone());
        self.events.public(|| Happening::Affected { who: who.clone(), spell: spell.clone() });
        let armor = if let Effect::Armor(armor) = size.effect { armor } else { 0 };
        if matches!(size.duration, Duration::Minutes(_)) || armor > 0 {
            let effect = Lasting { spell, rounds: size.duration.rounds(), armor };
            self.landing.push(Landing::Effect { who, effect });
        }
    }
}

/// The first steps buy the extra targets. The rest go where the caster said, or where they would.
fn wishes(spell: &Spell, it: &Incantation) -> Vec<Aspect> {
    let radius = matches!(spell.range, Range::Radius(_));
    let extra = if radius { 0 } else { it.targets.len().saturating_sub(1) };
    let usual =
        Aspect::ALL.into_iter().find(|aspect| it.spend.is_empty() && spell.can_step(*aspect));
    repeat_n(Aspect::Targets, extra).chain(it.spend.iter().copied()).chain(usual).collect()
}
