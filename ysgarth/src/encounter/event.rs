//! What happened, as data.

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_combat::{Area, Limb, WeaponUse, Wound};
use ysgarth_core::{Ap, Degree, Effort, Hp, Key, Mp, Step};
use ysgarth_magic::{CastDegree, Duration, Effect, Range};

use super::Role;

/// Declares an enum that serialises as a `code` and the `values` for that code's template.
macro_rules! messages {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($(#[$doc:meta])* $variant:ident { $($field:ident: $type:ty),* } = $code:tt,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
        #[serde(tag = "code", content = "values")]
        #[non_exhaustive]
        pub enum $name {
            $(
                $(#[$doc])*
                #[serde(rename = $code)]
                $variant { $(
                    #[doc = concat!("The template's `{", stringify!($field), "}`.")]
                    $field: $type
                ),* },
            )*
        }

        impl $name {
            /// Every code.
            pub const CODES: &[&str] = &[$($code),*];

            /// Its stable code.
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)*
                }
            }
        }
    };
}

pub(super) use messages;

/// Something that happened, and who may know. Its English is `event.<code>` in the language file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Event {
    /// What happened. Its `code` and `values` are serialised beside `only`.
    #[serde(flatten)]
    pub happening: Happening,
    /// If it is secret, the one role that may see it besides the gamemaster.
    pub only: Option<Role>,
}

impl Event {
    /// Whether a role may see it.
    pub fn is_for(&self, role: &Role) -> bool {
        role.may_see(self.only.as_ref())
    }
}

messages! {
    /// What an event says. `who` and `target` are ids of combatants.
    pub enum Happening {
        /// A round began, and everyone's AP came back.
        RoundBegan { round: u32 } = "round-began",
        /// A combatant joined.
        Joined { who: Key, side: Key } = "joined",
        /// A combatant left.
        Left { who: Key } = "left",
        /// A combatant began an action at this cost. Secret.
        Declared { who: Key, ap: Ap } = "declared",
        /// The action takes this much from the next round. Secret.
        CarriedOver { who: Key, ap: Ap } = "carried-over",
        /// A combatant kept its AP. Secret.
        Held { who: Key, ap: Ap } = "held",
        /// A spell was begun, and its mana paid. Secret.
        SpellBegun { who: Key, spell: Key, mp: Mp } = "spell-begun",
        /// A spell or extended action has had this much of its AP. Secret.
        Progressed { who: Key, task: Key, paid: Ap, total: Ap } = "progressed",
        /// A spell or extended action was given up or cut short. Secret.
        Abandoned { who: Key, task: Key } = "abandoned",
        /// A blow or a missile spell is on its way.
        Attacks { who: Key, target: Key, weapon: Key, aim: Area } = "attacks",
        /// A disarm, entangle or unbalance is on its way.
        Tries { who: Key, target: Key, weapon: Key, purpose: WeaponUse } = "tries",
        /// The defender declared a dodge.
        Dodges { who: Key } = "dodges",
        /// The defender declared a parry.
        Parries { who: Key, weapon: Key } = "parries",
        /// The roll to use a hurt limb failed.
        LimbFailed { who: Key, limb: Limb } = "limb-failed",
        /// The dice and numbers behind what follows. Secret to those whose numbers they are.
        Reasons { steps: Vec<Step> } = "reasons",
        /// An attack failed.
        Missed { who: Key, target: Key } = "missed",
        /// A blow landed, with this net degree and damage after armor.
        Hit { who: Key, target: Key, degree: Degree, area: Area, damage: Hp } = "hit",
        /// A disarm, entangle or unbalance succeeded.
        Won { who: Key, target: Key, purpose: WeaponUse, degree: Degree } = "won",
        /// Damage gave a result on the wound chart.
        Wounded { who: Key, area: Area, wound: Wound } = "wounded",
        /// A combatant lost hold of a weapon.
        Disarmed { who: Key, weapon: Key } = "disarmed",
        /// A combatant holds a weapon again.
        PickedUp { who: Key, weapon: Key } = "picked-up",
        /// A spell's die was rolled.
        Cast { who: Key, spell: Key, degree: CastDegree } = "cast",
        /// The spell as it came out, for the gamemaster to apply. Secret.
        SpellSize { spell: Key, range: Range, duration: Duration, effect: Effect, targets: u32 } = "spell-size",
        /// A target withstood a spell.
        Resisted { who: Key, spell: Key } = "resisted",
        /// A spell took hold of a target.
        Affected { who: Key, spell: Key } = "affected",
        /// A lasting spell ran out. Secret.
        EffectEnded { who: Key, spell: Key } = "effect-ended",
        /// Treatment stopped a combatant's countdowns.
        Treated { who: Key } = "treated",
        /// The roll to treat failed.
        TreatmentFailed { who: Key, target: Key } = "treatment-failed",
        /// An immediate or extended action was done, or a continuous one began.
        Performed { who: Key, action: Key, effort: Effort } = "performed",
        /// A continuous action ended.
        Stopped { who: Key, action: Key } = "stopped",
        /// An action came to nothing, because its weapon, limb or target was gone.
        Fizzled { who: Key } = "fizzled",
        /// A countdown to death ran out.
        Died { who: Key } = "died",
        /// A countdown from a severed part ran out.
        Fainted { who: Key } = "fainted",
        /// Unconsciousness ended.
        Woke { who: Key } = "woke",
        /// FP reached 0. What follows is the gamemaster's. Secret.
        Exhausted { who: Key } = "exhausted",
        /// The gamemaster set a value. Secret.
        Overridden { who: Key } = "overridden",
        /// The action that was half resolved starts again.
        Restarted { who: Key } = "restarted",
        /// The gamemaster took back a command.
        Undone {} = "undone",
        /// The fight ended.
        Ended {} = "ended",
        /// Everyone rested.
        Rested { hours: u32 } = "rested",
    }
}

/// Collects events, or in a simulation drops them before they are built.
#[derive(Debug)]
pub(super) struct Events(pub(super) Option<Vec<Event>>);

impl Events {
    pub(super) fn public(&mut self, happening: impl FnOnce() -> Happening) {
        self.push(|| (happening(), None));
    }

    /// An event that shows one combatant's numbers or plans.
    pub(super) fn secret(&mut self, of: &super::Combatant, happening: impl FnOnce() -> Happening) {
        self.push(|| (happening(), of.confidant()));
    }

    /// Steps that show one combatant's numbers.
    pub(super) fn reasons(&mut self, of: &super::Combatant, steps: Option<Vec<Step>>) {
        for step in steps.into_iter().flatten() {
            self.secret(of, || Happening::Reasons { steps: vec![step] });
        }
    }

    pub(super) fn push(&mut self, event: impl FnOnce() -> (Happening, Option<Role>)) {
        if let Some(events) = &mut self.0 {
            let (happening, only) = event();
            events.push(Event { happening, only });
        }
    }

    /// A place for steps, if anyone will read them.
    pub(super) fn why(&self) -> Option<Vec<Step>> {
        self.0.as_ref().map(|_| Vec::new())
    }

    /// The events, with each run of steps for the same eyes made into one.
    pub(super) fn finish(self) -> Vec<Event> {
        let mut events = self.0.unwrap_or_default();
        events.dedup_by(|next, last| match (&mut last.happening, &mut next.happening) {
            (Happening::Reasons { steps }, Happening::Reasons { steps: more })
                if last.only == next.only =>
            {
                steps.append(more);
                true
            }
            _ => false,
        });
        events
    }
}
