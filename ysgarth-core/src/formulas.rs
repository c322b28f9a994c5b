//! The steps that this crate explains with: code, heading, ruling and English.

crate::formulas! {
    ACTION_POINTS = "action-points", "Determining Secondary Characteristics", Some("rounding"),
        "(INT {int} + JUD {jud})/2 + DEX {dex} + AGI {agi} - SIZ {size} = {result}";
    AFTER_ARMOR = "after-armor", "Armor", Some("no-ap"), "{ap} AP - armor {armor} = {result}";
    HEALTH_POINTS = "health-points", "Determining Secondary Characteristics", None,
        "10 + 2 x CON {con} + SIZ {size} = {result}";
    FATIGUE_POINTS = "fatigue-points", "Determining Secondary Characteristics", None,
        "3 x CON {con} + WIL {wil} = {result}";
    MAGE_MANA = "mage-mana", "Determining Secondary Characteristics", Some("mana"),
        "TAL {tal} x 10 = {result}";
    PRIEST_MANA = "priest-mana", "Determining Secondary Characteristics", Some("mana"),
        "ZEA {zea} x 3 = {result}";
    COMBAT_FATIGUE = "combat-fatigue", "Determining Secondary Characteristics", Some("fatigue"),
        "{ap} AP / 30 = {result} FP, carrying {carried}";
    BONUS = "bonus", "Adjusted Rolls", Some("modifiers"), "{reason} +{amount} = {result}";
    PENALTY = "penalty", "Adjusted Rolls", Some("modifiers"), "{reason} -{amount} = {result}";
    EFFORT = "effort", "Using Action Points", Some("effort"), "effort x {effort} = {result}";
    EFFORT_COST = "effort-cost", "Using Action Points", Some("effort"),
        "{ap} AP x {times} for effort = {result}";
    ROLL = "roll", "Skill Outcome", None, "{purpose} {die} shows {result}";
    ROLL_LOWER = "roll-lower", "Doing Damage", None,
        "{purpose} 2{die} show {first} and {second}, keeping the lower {result}";
    ROLL_HIGHER = "roll-higher", "Doing Damage", None,
        "{purpose} 2{die} show {first} and {second}, keeping the higher {result}";
    DEGREE = "degree", "Skill Outcome", Some("degrees"), "against {rating}: {result}";
    REQUIRED = "required-degree", "Adjusted Rolls", Some("required-degree"),
        "needs {required}: {result}";
    OPPOSED = "opposed", "Comparative Skills", Some("three-steps"),
        "{degree} against {other} is {result}";
}
