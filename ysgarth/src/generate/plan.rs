//! Choosing the skills of a list, and buying their primaries.

use ysgarth_combat::WeaponKind;
use ysgarth_core::{Key, Seeded};
use ysgarth_skills::ListEntry;

use super::share::{Share, deal};
use crate::{
    audit::{board::Board, booking::Terms},
    well_known::*,
};

/// What a skill is to the character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Discipline,
    Casting,
    Empowering,
    Aiming,
    Weapon(WeaponKind),
    /// No weapon to rely on, since it needs a horse.
    Lance,
    Other,
}

pub(super) struct Plan<'a, 'b> {
    /// With every offered skill on it. Its points are the character's.
    pub(super) board: Board<'b>,
    pub(super) dice: &'a mut Seeded,
    /// The nodes that are to take entries.
    pub(super) picks: Vec<usize>,
    /// The most that a spell may cost.
    pub(super) mana: u32,
    /// The discipline to prefer.
    guild: &'a str,
    pub(super) caster: bool,
    pub(super) fighter: bool,
    /// Whether to drop all taste, because the rulebook has left little room for it.
    pub(super) desperate: bool,
}

impl<'a, 'b> Plan<'a, 'b> {
    pub(super) fn new(
        mut board: Board<'b>,
        dice: &'a mut Seeded,
        mana: u32,
        guild: &'a str,
    ) -> Self {
        board.add_offered(true);
        let (picks, caster, fighter, desperate) = (Vec::new(), false, false, false);
        let mut plan = Self { board, dice, picks, mana, guild, caster, fighter, desperate };
        let (mut spells, mut weapons) = (0, 0);
        for (bit, entry) in plan.board.entries().filter(|(bit, _)| *bit >= 64) {
            let nodes = &plan.board.nodes;
            let mut offered = (0..nodes.len()).filter(|it| nodes[*it].offered >> bit & 1 == 1);
            match offered.next().map(|node| plan.role(node)) {
                Some(Role::Discipline | Role::Casting) => spells += entry.count,
                Some(Role::Weapon(_)) => weapons += entry.count,
                _ => {}
            }
        }
        let favors = plan.board.lists[1].and_then(|list| list.favors.first());
        let brawny = favors == Some(&ysgarth_core::Characteristic::Str);
        (plan.caster, plan.fighter) = (spells > 1, weapons + u32::from(brawny) > 1);
        plan
    }

    pub(super) fn role(&self, node: usize) -> Role {
        let (book, node) = (self.board.book, &self.board.nodes[node]);
        match node.key.primary() {
            _ if node.spell => Role::Discipline,
            CASTING => Role::Casting,
            EMPOWERING => Role::Empowering,
            AIMING => Role::Aiming,
            LANCES => Role::Lance,
            key if book.disciplines().get(key).is_some() => Role::Discipline,
            key => {
                book.skills().get(key).and_then(|it| it.weapons).map_or(Role::Other, Role::Weapon)
            }
        }
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.picks.iter().any(|pick| self.role(*pick) == role)
    }

    /// Spends every Skill Point that it can.
    pub(super) fn buy(&mut self, terms: &Terms) {
        // Quick creation keeps a fifth back for "several additional skills".
        let quick = terms.excused.is_none();
        let mut spare = [0, 0];
        for list in 0..2 {
            let [all, advanced] = terms.pools.map(|pool| pool[list]);
            let kept = if quick && !self.desperate { all / 5 } else { 0 };
            let pool = [all - kept, advanced.saturating_sub(kept / 2)];
            let primaries = self.choose(list, pool, terms);
            let paid = self.pay(&primaries, pool, terms.cap[list]);
            spare = [spare[0] + all - paid[0], spare[1] + advanced - paid[1]];
        }
        if quick {
            let extras = self.extras();
            self.pay(&extras, spare, u32::MAX);
        }
    }

    /// Fills slots of one list, and returns the primaries that will draw on it.
    fn choose(&mut self, list: usize, [all, advanced]: [u32; 2], terms: &Terms) -> Vec<usize> {
        let (mut filled, mut primaries) = (Vec::new(), Vec::<usize>::new());
        let (cap, wanted) =
            (terms.cap[list], (all / 8).min(7) as usize + self.dice.below(2) as usize);
        loop {
            let costly =
                primaries.iter().filter(|it| self.board.nodes[**it].advanced).count() as u32;
            let room = advanced.min(cap * costly) + cap * (primaries.len() as u32 - costly);
            let needed = room < all || filled.len() < terms.entries[list] as usize;
            if !needed && (self.desperate || primaries.len() >= wanted) {
                break;
            }
            let mut best = None;
            for (bit, entry) in self.board.entries().filter(|(bit, _)| bit / 64 == list) {
                let Some(node) = self.candidate(bit, entry, &filled) else { continue };
                let primary = self.board.nodes[node].primary;
                let dilutes = self.board.nodes[node].advanced && !primaries.contains(&primary);
                if dilutes && costly >= advanced {
                    continue;
                }
                // Thinly spread Advanced points leave no skill better than its Aptitude.
                let vital = self.caster
                    && matches!(
                        self.role(node),
                        Role::Casting | Role::Empowering | Role::Discipline
                    );
                let limit = if self.caster && list == 1 {
                    0
                } else if self.fighter {
                    2
                } else {
                    1
                };
                let thin = dilutes && !vital && costly >= limit && !self.desperate;
                let appeal = self.appeal(node, list) - if thin { 1000 } else { 0 };
                if (needed || appeal >= 0) && best.is_none_or(|(most, _, _)| appeal > most) {
                    best = Some((appeal, node, bit));
                }
            }
            let Some((_, node, bit)) = best else { break };
            filled.push((node, bit));
            self.picks.push(node);
            if !primaries.contains(&self.board.nodes[node].primary) {
                primaries.push(self.board.nodes[node].primary);
            }
        }
        // Aiming takes points from the spells, so only some who could have it do.
        let casts = primaries.iter().any(|it| self.role(*it) == Role::Discipline);
        if casts
            && self.has(Role::Casting)
            && advanced >= 20
            && self.dice.below(3) == 0
            && !self.desperate
        {
            primaries.extend(self.pick(AIMING));
        }
        primaries
    }

    /// The skill that the character would put in an entry's next slot.
    fn candidate(
        &mut self,
        bit: usize,
        entry: &ListEntry,
        filled: &[(usize, usize)],
    ) -> Option<usize> {
        if filled.iter().filter(|it| it.1 == bit).count() >= entry.count as usize {
            return None;
        }
        let mut open = Vec::from_iter(0..self.board.nodes.len());
        open.retain(|node| self.board.fits(*node, bit, filled));
        // A few at random stand for a long list, beside those that the character leans to.
        let (few, mut best) = (open.len() as u32 / 12, None);
        for node in open {
            let (primary, key) = (self.board.nodes[node].primary, &self.board.nodes[node].key);
            let leans = self.picks.contains(&node) || key.is_within(self.guild) || key == CASTING;
            let held = || self.picks.iter().any(|it| self.board.nodes[*it].primary == primary);
            let vital = self.board.nodes[node].spell && held();
            if (leans || vital || self.dice.below(few) == 0 || best.is_none())
                && !self.is_second_discipline(node)
            {
                let appeal = self.appeal(node, bit / 64);
                best = best.filter(|(most, _)| *most >= appeal).or(Some((appeal, node)));
            }
        }
        best.map(|(_, node)| node)
    }

    fn is_second_discipline(&self, node: usize) -> bool {
        let guild = |node: usize| {
            let key = self.board.nodes[node].key.primary();
            (key != GENERAL_MAGIC && self.role(node) == Role::Discipline).then_some(key)
        };
        guild(node)
            .is_some_and(|new| self.picks.iter().filter_map(|it| guild(*it)).any(|old| old != new))
    }

    /// How much the character wants a skill. Below 0 it is taken only when something must be.
    fn appeal(&mut self, node: usize, list: usize) -> i32 {
        let (role, luck) = (self.role(node), self.dice.below(100) as i32);
        let it = &self.board.nodes[node];
        let kin =
            self.picks.iter().filter(|pick| self.board.nodes[**pick].primary == it.primary).count();
        luck + match role {
            _ if self.desperate => 0,
            Role::Discipline if !self.caster || list == 0 => -500,
            Role::Discipline if kin > 0 || !self.has(role) => {
                let ease = if it.spell { self.spell_appeal(&it.key) } else { 0 };
                900 + ease + if it.key.is_within(self.guild) { 900 } else { 0 }
            }
            Role::Casting | Role::Empowering if self.caster && kin == 0 => {
                if role == Role::Casting { 800 } else { 400 }
            }
            Role::Casting if self.caster && self.picks.contains(&node) => 800,
            Role::Empowering | Role::Casting | Role::Aiming | Role::Discipline => -500,
            Role::Weapon(_) | Role::Lance if it.key.depth() != 2 => -100,
            Role::Weapon(WeaponKind::Melee) if self.fighter && self.picks.contains(&node) => 400,
            Role::Weapon(WeaponKind::Melee) if self.fighter && !self.has(role) => 300,
            Role::Weapon(WeaponKind::Shield) if !self.has(Role::Weapon(WeaponKind::Melee)) => -100,
            Role::Weapon(WeaponKind::Shield | WeaponKind::Missile) if self.fighter && kin == 0 => {
                60
            }
            Role::Weapon(_) if kin > 0 && !self.picks.contains(&node) => -60,
            _ if it.key == DODGE && self.fighter => 60,
            _ if kin == 0 && list == 1 => 25 * self.calling(it.primary) as i32,
            _ => 0,
        }
    }

    /// How many slots the profession keeps for one primary alone, as a physician's has five for
    /// Medicine. Those that it shares count for nothing.
    fn calling(&self, primary: usize) -> u32 {
        let key = &self.board.nodes[primary].key;
        let entries = self.board.entries().filter(|(bit, entry)| {
            let mut named = entry.skills.iter().chain(&entry.within);
            *bit >= 64 && named.next().is_some_and(|it| it.is_within(key))
        });
        entries.map(|(_, entry)| entry.count).sum::<u32>().min(4)
    }

    /// Easy spells come first, since Difficulty divides the rating. A missile needs aiming.
    pub(super) fn spell_appeal(&self, key: &Key) -> i32 {
        let Some(spell) = self.board.book.spell_at(key) else { return 0 };
        let aim = match spell.resistance {
            ysgarth_magic::Resistance::Missile if self.has(Role::Aiming) => 200,
            ysgarth_magic::Resistance::Missile => -700,
            _ => 0,
        };
        aim - 30 * spell.difficulty.min(12) as i32 - if spell.mp > self.mana { 900 } else { 0 }
    }

    fn pick(&mut self, key: &str) -> Option<usize> {
        let node = self.board.add(&self.board.book.tree().get(key)?.key);
        self.picks.push(node);
        Some(node)
    }

    /// What a quick character adds: whatever its trade lacks, and two pastimes.
    fn extras(&mut self) -> Vec<usize> {
        let mut extras = Vec::new();
        for (key, wanted) in [(CASTING, self.caster), (DODGE, self.fighter)] {
            if wanted {
                extras.extend(self.pick(key));
            }
        }
        let mut pastimes: Vec<_> = self.board.book.tree().primaries().collect();
        pastimes.retain(|it| it.points == ysgarth_skills::PointKind::Basic);
        for _ in 0..pastimes.len().min(2) {
            let pastime = pastimes.swap_remove(self.dice.below(pastimes.len() as u32) as usize);
            extras.extend(self.pick(&pastime.key));
        }
        extras
    }

    /// Divides a pool among primaries. Returns what they took of it, in all and in Advanced skills.
    fn pay(&mut self, primaries: &[usize], [all, advanced]: [u32; 2], cap: u32) -> [u32; 2] {
        let mut shares = Vec::new();
        for (place, &primary) in primaries.iter().enumerate() {
            let weight = match self.role(primary) {
                _ if self.desperate => 1 + self.dice.below(30),
                Role::Discipline | Role::Casting if self.caster => 60,
                Role::Aiming => 45,
                Role::Empowering => 10,
                Role::Weapon(WeaponKind::Melee) if self.fighter => 50,
                Role::Weapon(_) if self.fighter => 25,
                _ => {
                    10 + self.dice.below(10) + 5 * self.calling(primary) + 8 * u32::from(place == 0)
                }
            };
            shares.push(Share {
                pool: self.board.nodes[primary].advanced.into(),
                ..Share::new(weight, cap)
            });
        }
        let (before, mut pools) = (self.board.spent(&self.board.points), [u32::MAX, advanced]);
        deal(all, &mut shares, &mut pools);
        primaries.iter().zip(shares).for_each(|(it, share)| self.board.points[*it] += share.got);
        let after = self.board.spent(&self.board.points);
        [after[0] - before[0], after[1] - before[1]]
    }
}
