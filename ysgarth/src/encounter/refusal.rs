//! Why a command is turned down.

use ysgarth_combat::Limb;
use ysgarth_core::{Ap, Key, errors};

use super::Role;

errors! {
    /// Why an encounter refuses a command or a saved state. None of them tells a player another
    /// combatant's numbers.
    pub enum Refusal {
        Stale { sent: u32, revision: u32 } = "stale",
            "the command is for revision {sent}, but the encounter is at {revision}";
        NotYours { role: Role } = "not-yours", "that is for {role} to say";
        NotAnAnswer { prompt: &'static str } = "not-an-answer",
            "that does not answer the prompt '{prompt}'";
        FightRunning = "fight-running", "end the fight first";
        NoFight = "no-fight", "no fight is running";
        NoSuchCombatant { id: Key } = "no-such-combatant", "there is no combatant '{id}'";
        IdTaken { id: Key } = "id-taken", "there is already a combatant '{id}'";
        BadId { id: Key } = "bad-id",
            "'{id}' cannot be an id: it needs 1 to 200 bytes, and no dot";
        NeedsNumbers = "needs-numbers", "give either 'character' or 'stats'";
        CannotAct { id: Key } = "cannot-act", "{id} can do nothing more this round";
        BadTarget { id: Key } = "bad-target", "{id} cannot be the target of that";
        TargetCount { min: u32, max: u32 } = "target-count",
            "at this Casting Level the spell needs different targets, at least {min} and at most {max}";
        NotHeld { id: Key, weapon: Key } = "not-held", "{id} is not holding '{weapon}'";
        NotDropped { weapon: Key } = "not-dropped", "'{weapon}' has not been dropped";
        NothingToDisarm { id: Key } = "nothing-to-disarm", "{id} holds no such weapon to lose";
        LimbLost { limb: Limb } = "limb-lost", "that needs the {limb}, which cannot be used";
        NotEnoughAp { needed: Ap, available: Ap } = "not-enough-ap",
            "that needs {needed} AP, but {available} are left this round";
        EffortTooGreat { cost: Ap, limit: Ap } = "effort-too-great",
            "effort would take the cost to {cost} AP, past one round's {limit}";
        CannotDodge = "cannot-dodge", "the defender has no rating to dodge that";
        NoSuchAction { action: Key } = "no-such-action", "'{action}' is not an action to perform";
        Busy { task: Key } = "busy", "{task} is already under way";
        NothingUnderWay = "nothing-under-way", "there is nothing under way";
        NeedsNoTreatment { id: Key } = "needs-no-treatment", "{id} has no countdown to stop";
        FaceCount { needed: usize, given: usize } = "face-count",
            "the roll takes {needed} faces, not {given}";
        UndoNeedsLog = "undo-needs-log", "undo needs the encounter's log";
        NothingToUndo = "nothing-to-undo", "the log holds nothing to undo";
        LogFull = "log-full", "the log would grow too large to be read again: start a new one";
        LogMismatch = "log-mismatch", "the log does not lead to this encounter";
        OtherPacks { saved: String, loaded: String } = "other-packs",
            "the encounter was begun with the packs {saved}, but the rulebook has {loaded}";
        OtherRulings = "other-rulings", "the encounter was begun under other rulings than the rulebook's";
        Inconsistent = "inconsistent", "the saved encounter contradicts itself here";
    }
}
