//! The steps that this crate explains with: code, heading, ruling and English.

ysgarth_core::formulas! {
    SPELL_RATING = "spell-rating", "Casting the Spell", Some("spell-levels"),
        "casting {casting} x {levels} levels / (Difficulty {difficulty} x Casting Level {level}) = {result}";
    MANA_COST = "mana-cost", "Spell Costs", Some("casting-level"),
        "{mp} MP x Casting Level {level} = {result}";
    MANA_ADJUSTED = "mana-adjusted", "Spell Costs", Some("casting-bonuses"),
        "MP adjusted by {adjustment} = {result}";
    AP_ADJUSTED = "spell-ap-adjusted", "Spell Casting Skills", Some("casting-bonuses"),
        "{ap} AP adjusted by {adjustment} = {result}";
    SPELL_FATIGUE = "spell-fatigue", "Spell Costs", Some("fatigue"), "{ap} AP/30 = {result} FP";
    CRITICAL_FAILURE = "critical-failure", "Spell Casting Results", Some("critical-failure"),
        "96 or more is a critical failure";
    STEPS = "spell-steps", "Spell Casting Results", Some("casting-level"),
        "{bought} bought + {bonus} bonus = {result} steps";
    RESISTANCE = "resistance", "Spell Casting Results", Some("resistance"),
        "resistance {score} x 3 = {result}";
    MAGE_RECOVERY = "mage-recovery", "Determining Secondary Characteristics", Some("mana"),
        "TAL {tal} x {days} days = {result} MP";
    PRIEST_RECOVERY = "priest-recovery", "Determining Secondary Characteristics", Some("mana"),
        "ZEA {zea}/3 x {hours} hours of prayer = {result} MP";
}
