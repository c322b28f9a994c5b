//! The keys by which the rules find entries that mean something to them. Names can be
//! translated; these cannot. Where a rulebook lacks one, the thing cannot be done.

pub(crate) const HUMAN: &str = "human";
pub(crate) const DODGE: &str = "dodge-defense";
pub(crate) const DODGE_BLOW: &str = "dodge-defense/dodge-blow";
pub(crate) const DODGE_MISSILE: &str = "dodge-defense/dodge-missile";
pub(crate) const LANCES: &str = "lance-weapons";
pub(crate) const CASTING: &str = "spell-casting";
pub(crate) const EMPOWERING: &str = "spell-empowering";
pub(crate) const GENERAL_MAGIC: &str = "general-magic";
pub(crate) const AIMING: &str = "magical-aiming";
pub(crate) const BIND_WOUNDS: &str = "medicine/chirurgeon/bind-wounds";

/// The unarmed attacks that everyone has in a fight, trained or not.
pub(crate) const BARE_HANDED: [&str; 2] = ["hand", "kick"];

pub(crate) const DODGING: &str = "dodging";
pub(crate) const TREATING: &str = "treating";
pub(crate) const PICKING_UP: &str = "picking-up";
