//! The steps that this crate explains with: code, heading, ruling and English.

ysgarth_core::formulas! {
    WEAPON_DAMAGE = "weapon-damage", "Doing Damage", Some("rounding"),
        "(STR {str} + SIZ {size})/{wdm} = {result}";
    AREA_HP = "area-hp", "Doing Damage", Some("rounding"), "{hp} HP/{divisor} = {result}";
    PLACEMENT = "placement", "Combat Results", Some("placement"),
        "the {chooser} places it on {result}";
    DAMAGE = "damage", "Doing Damage", Some("damage"), "{weapon} x {die} = {result}";
    DAMAGE_EFFORT = "damage-effort", "Action Points in Combat", Some("effort"),
        "{weapon} x effort {effort} x {die} = {result}";
    ARMOR = "armor", "Armor", Some("damage"), "armor -{armor} = {result}";
    BYPASS = "bypass-armor", "Combat Results", Some("bypass-armor"), "armor {armor} is bypassed";
    WOUND = "wound", "Doing Damage", Some("wounds"), "{total} on {area} of {hp} HP: {result}";
    COUNTDOWN = "countdown", "Doing Damage", Some("countdown"),
        "CON {con} - {damage} = {result} rounds";
    LIMB = "limb", "Doing Damage", Some("wounds"), "WIL {wil} x 3 - {damage} = {result}";
    HEALING = "healing", "Doing Damage", Some("healing"), "{damage}/{hp} HP = {result} days";
}
