//! Passing each primary's levels down.

use ysgarth_core::Key;
use ysgarth_data::Map;
use ysgarth_skills::Contribution;

use super::{
    plan::{Plan, Role},
    share::{Share, deal},
};
use crate::well_known::DODGE;

impl Plan<'_, '_> {
    /// Writes every skill with points, each after its parent.
    pub(super) fn write(&mut self, skills: &mut Map<String, u32>) {
        for pick in self.picks.clone().into_iter().rev() {
            let primary = self.board.nodes[pick].primary;
            if !skills.contains_key(self.board.nodes[primary].key.as_str()) {
                self.pass_down(primary, self.board.points[primary], skills);
            }
        }
    }

    fn pass_down(&mut self, node: usize, levels: u32, skills: &mut Map<String, u32>) {
        if levels == 0 {
            return;
        }
        let (key, role) = (self.board.nodes[node].key.clone(), self.role(node));
        skills.insert(key.to_string(), levels);

        let mut takers = Vec::new();
        for child in self.picks.iter().flat_map(|pick| self.board.path(*pick)) {
            if self.board.nodes[child].parent == Some(node) && !takers.contains(&child) {
                takers.push(child);
            }
        }
        let (picked, rule) = (takers.len(), Contribution::among(levels, 3));
        let mut others = self.board.book.children(&key);
        others.retain(|it| !takers.iter().any(|taker| self.board.nodes[*taker].key == *it));
        // Attack comes before Parry, and Dodge Blow before Dodge Hazard.
        let in_order =
            key == DODGE || (matches!(role, Role::Weapon(_) | Role::Lance) && key.depth() == 2);
        let aims = role == Role::Discipline && self.has(Role::Aiming);
        let wanted = (rule.takers_needed() as usize).max(picked + usize::from(aims));
        while takers.len() < wanted && !others.is_empty() {
            let next = others.remove(if in_order { 0 } else { self.favorite(&others) });
            takers.push(self.board.add(&next));
        }

        let mut shares = Vec::new();
        for (place, taker) in takers.iter().enumerate() {
            let weight = match self.board.book.spell_at(&self.board.nodes[*taker].key) {
                Some(spell) if !self.desperate => spell.difficulty.min(4),
                _ if place == 0 => 12,
                _ if place < picked || (in_order && place == 1) => 8,
                _ => 2 + self.dice.below(2),
            };
            shares.push(Share::new(weight, rule.cap()));
        }
        deal(levels, &mut shares, &mut [u32::MAX]);
        for (taker, share) in takers.into_iter().zip(shares) {
            self.pass_down(taker, share.got, skills);
        }
    }

    fn favorite(&mut self, keys: &[Key]) -> usize {
        let mut best = (i32::MIN, 0);
        for (at, key) in keys.iter().enumerate() {
            best = best.max((self.spell_appeal(key) + self.dice.below(100) as i32, at));
        }
        best.1
    }
}
