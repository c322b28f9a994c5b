//! From the names in an order, as a person or another tool spelt them, to keys.

use ysgarth_core::{Key, fold};
use ysgarth_data::Rulebook;

use super::{Combatant, Encounter, Order, Question};
use crate::{Error, error::At};

impl Encounter {
    /// An answer with each weapon, spell and action under its key.
    pub(super) fn spelt(
        &self,
        book: &Rulebook,
        question: &Question,
        order: &Order,
    ) -> Result<Order, Error> {
        let mut order = order.clone();
        let Some(asked) = question.who().and_then(|id| self.combatant(id)) else {
            return Ok(order);
        };
        match &mut order {
            Order::Attack(strike) => {
                asked.respell(book, &mut strike.weapon);
                if let Some((weapon, target)) =
                    strike.of.as_mut().zip(self.combatant(&strike.target))
                {
                    target.respell(book, weapon);
                }
            }
            Order::Defend(defense) => {
                defense.parry.iter_mut().for_each(|it| asked.respell(book, it))
            }
            Order::PickUp(weapon) => asked.respell(book, weapon),
            Order::Cast(it) => {
                it.spell = book.spells().find(&it.spell).at("cast.spell")?.key.clone()
            }
            Order::Perform(it) => {
                it.action = book.actions().find(&it.action).at("perform.action")?.key.clone()
            }
            _ => {}
        }
        Ok(order)
    }
}

impl Combatant {
    /// Leaves a name that is none of its weapons' to be refused as not held.
    fn respell(&self, book: &Rulebook, name: &mut Key) {
        if self.stats.weapons.contains_key(name) {
            return;
        }
        let spellings = [Some(fold(name)), book.weapons().try_find(name).map(|it| fold(&it.key))];
        let mut own = self.stats.weapons.keys().filter(|key| spellings.contains(&Some(fold(key))));
        if let (Some(key), None) = (own.next(), own.next()) {
            *name = key.clone();
        }
    }
}
