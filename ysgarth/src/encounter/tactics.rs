//! Answers for combatants that nobody is steering.

use ysgarth_combat::{LimbUse, WeaponKind};
use ysgarth_core::{Ap, Hp, Key, Rating, keyed};
use ysgarth_data::Rulebook;
use ysgarth_magic::{Pool, Resistance};

use super::{Combatant, Defense, Encounter, Incantation, Order, Question, Stance, Strike};

/// Answers prompts, for defaults and simulations.
///
/// ```
/// use ysgarth::encounter::{Encounter, Order, Question, Style, Tactics};
///
/// /// Never strikes, and defends as usual.
/// struct Pacifist;
///
/// impl Tactics for Pacifist {
///     fn decide(&self, book: &ysgarth::Rulebook, fight: &Encounter, question: &Question) -> Order {
///         match question {
///             Question::Act { .. } => Order::Pass,
///             _ => Style::Balanced.decide(book, fight, question),
///         }
///     }
/// }
/// ```
pub trait Tactics: Sync {
    /// A legal answer. Actions are declared in the order of ids, so tactics that look at what
    /// others have declared give the later ids an edge.
    fn decide(&self, book: &Rulebook, encounter: &Encounter, question: &Question) -> Order;
}

keyed! {
    /// The built-in tactics. They go by their own numbers and what anyone can see of a foe, so
    /// a prompt's default gives no secret away.
    ///
    /// They pair off against foes who are awake, with the weapon or missile spell that does the
    /// most for its AP. They aim at the chest, which the exact odds favor against nearly anyone.
    #[derive(Default)]
    pub enum Style {
        /// Defends when it has a fair chance, keeps AP back for one defense, and treats a dying
        /// friend when it has the skill and the time.
        #[default]
        Balanced = "balanced",
        /// Spends everything on attacks.
        Reckless = "reckless",
    }
}

/// Below this rating, a defense or a treatment is not worth its AP.
const FAIR_CHANCE: Rating = Rating(25);

impl Tactics for Style {
    fn decide(&self, book: &Rulebook, encounter: &Encounter, question: &Question) -> Order {
        match (question, question.who().and_then(|id| encounter.combatant(id))) {
            (Question::Act { .. }, Some(actor)) => self.act(book, encounter, actor),
            (Question::Defend { kind, .. }, Some(defender)) => {
                Order::Defend(self.defend(book, defender, *kind).0)
            }
            (Question::Place { best, .. }, _) => Order::Place(*best),
            (Question::Roll { .. }, _) => Order::Roll(Vec::new()),
            (Question::Turn {}, _) => {
                let keen = encounter
                    .combatants
                    .iter()
                    .rev()
                    .filter(|it| it.activity.stance == Stance::Ready);
                let next =
                    keen.filter(|it| it.can_take_turn(encounter)).max_by_key(|it| it.activity.ap);
                next.map_or(Order::Proceed, |it| Order::Turn(it.id.clone()))
            }
            _ => Order::Proceed,
        }
    }
}

/// A way to attack, and the damage that it promises for each AP.
struct Plan {
    worth: u64,
    ap: Ap,
    order: Order,
}

impl Style {
    fn act(self, book: &Rulebook, encounter: &Encounter, actor: &Combatant) -> Order {
        if actor.activity.task.is_some() {
            return Order::Resume { ap: None };
        }
        let legal = |order: &Order| encounter.price(book, actor, order).ok().map(|price| price.ap);
        let at_hand = actor.ap_at_hand(encounter);
        // Each starts looking from across the table, so that a crowd does not all strike one foe.
        let all = &encounter.combatants;
        let (near, far) =
            all.split_at((encounter.position(&actor.id).unwrap_or(0) + all.len() / 2) % all.len());
        let foes = far.iter().chain(near).filter(|it| it.side != actor.side);
        let threats =
            foes.filter(|it| !it.condition.wounds.dead && it.condition.wounds.dies_in.is_none());
        let foe = threats.clone().find(|it| it.is_conscious()).or_else(|| threats.clone().next());

        if foe.is_none() || self == Self::Balanced && actor.stats.treatment >= FAIR_CHANCE {
            let hurt = encounter
                .combatants
                .iter()
                .filter(|it| it.side == actor.side && it.condition.wounds.needs_treatment());
            let mut treatments = hurt.map(|it| Order::Treat(it.id.clone()));
            if let Some(order) =
                treatments.find(|order| legal(order).is_some_and(|ap| ap <= at_hand))
            {
                return order;
            }
        }
        let Some(foe) = foe else { return Order::Pass };
        let mut best: Option<(&Key, Plan)> = None;
        for (key, plan) in weapons(book, actor, &foe.id).chain(spells(book, actor, &foe.id)) {
            // Ties go by key, since a host may reorder the maps in a saved state.
            let better = best.as_ref().is_none_or(|(was, it)| (plan.worth, key) >= (it.worth, was));
            if better && legal(&plan.order).is_some() {
                best = Some((key, plan));
            }
        }
        let Some((_, plan)) = best else { return Order::Pass };
        let has_acted = !actor.activity.tick.is_zero();
        let reserve = if has_acted { self.defend(book, actor, WeaponKind::Melee).1 } else { Ap(0) };
        if !reserve.is_zero() && actor.activity.ap < plan.ap.min(at_hand) + reserve {
            return Order::Pass;
        }
        plan.order
    }

    /// The best single defense with its cost, and a dodge too if that is already paid for.
    fn defend(self, book: &Rulebook, defender: &Combatant, attack: WeaponKind) -> (Defense, Ap) {
        let paid = defender.activity.dodging.is_some();
        let options = defender.defenses(book, attack).into_iter().filter_map(|(defense, guard)| {
            let [dodge, parry] =
                [guard.dodge, guard.parry].map(|it| it.map_or(Rating(0), |(rating, _)| rating));
            let bought = if defense.parry.is_some() { parry } else { dodge };
            let single = paid || !(defense.dodge && defense.parry.is_some());
            let sound =
                self == Self::Balanced && single && (guard.ap.is_zero() || bought >= FAIR_CHANCE);
            sound.then_some((dodge + parry, defense, guard.ap))
        });
        let best = options.max_by(|a, b| (a.0, &a.1.parry).cmp(&(b.0, &b.1.parry)));
        best.map(|(_, defense, ap)| (defense, ap)).unwrap_or_default()
    }
}

impl Combatant {
    /// The ratings of the dodge and the parry that the default tactics would declare.
    pub(crate) fn usual_defense(
        &self,
        book: &Rulebook,
        attack: WeaponKind,
    ) -> (Option<Rating>, Option<Rating>) {
        let guard = self
            .guard(book, &Style::Balanced.defend(book, self, attack).0, attack)
            .unwrap_or_default();
        (guard.dodge.map(|(rating, _)| rating), guard.parry.map(|(rating, _)| rating))
    }
}

fn worth(percents: [Rating; 2], damage: Hp, ap: Ap) -> u64 {
    let [one, other] = percents.map(|rating| u64::from(rating.0.min(100)));
    one * other * u64::from(damage.0) / u64::from(ap.0.max(1))
}

fn weapons<'a>(
    book: &'a Rulebook,
    actor: &'a Combatant,
    foe: &'a Key,
) -> impl Iterator<Item = (&'a Key, Plan)> {
    actor.stats.weapons.iter().filter_map(move |(key, weapon)| {
        let rating = weapon.attack?;
        let steady = match actor.limb(weapon.needs(), book.rulings(), &mut ()) {
            LimbUse::Free => Rating(100),
            LimbUse::Roll(chance) => chance,
            LimbUse::Lost => return None,
        };
        let worth = worth([rating, steady], weapon.damage, weapon.ap);
        let (worth, order) = if actor.dropped.contains(key) {
            (worth / 2, Order::PickUp(key.clone()))
        } else {
            (worth, Order::Attack(Strike::new(key.clone(), foe.clone())))
        };
        Some((key, Plan { worth, ap: weapon.ap, order }))
    })
}

fn spells<'a>(
    book: &'a Rulebook,
    actor: &'a Combatant,
    foe: &'a Key,
) -> impl Iterator<Item = (&'a Key, Plan)> {
    let aiming = actor.stats.magic.aiming;
    actor.stats.magic.spells.keys().filter_map(move |key| {
        let spell = book.spells().get(key).filter(|it| it.resistance == Resistance::Missile)?;
        Pool::ALL.into_iter().find_map(|pool| {
            let mana = actor.condition.mana(pool);
            let mut it = Incantation { pool, ..Incantation::new(key.clone(), [foe.clone()]) };
            let listed = actor.prepare(book, &it, mana, &mut ()).ok()?;
            // A rating past 100 is better spent on Casting Levels.
            it.level = (listed.rating().0 / 100).min(mana.0 / spell.mp.max(1)).clamp(1, 10);
            let worth =
                worth([listed.rating(), aiming], spell.effect.damage() * it.level, listed.ap());
            Some((key, Plan { worth, ap: listed.ap(), order: Order::Cast(it) }))
        })
    })
}
