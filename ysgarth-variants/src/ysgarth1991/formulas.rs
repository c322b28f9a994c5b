//! The steps that the 1991 rules explain with: code, part of the post, and English.

ysgarth_core::formulas! {
    ACTION_POINTS = "1991-action-points", "Leuctar the Pyromancer", None,
        "INT {int} + JUD {jud} + 2 x (DEX {dex} + AGI {agi} - SIZ {size}) = {result}";
    HEALTH_POINTS = "1991-health-points", "Leuctar the Pyromancer", None,
        "CON {con} + SIZ {size} = {result}";
    DAMAGE_CLASS = "1991-damage-class", "Leuctar the Pyromancer", None,
        "(STR {str} + SIZ {size})/2 = {result}";
    WILL_POINTS = "1991-will-points", "Leuctar the Pyromancer", None, "5 x WIL {wil} = {result}";
    MAGE_REGAIN = "1991-mage-regain", "Leuctar the Pyromancer", None,
        "TAL {score}/2 = {result} a day";
    PRIEST_REGAIN = "1991-priest-regain", "Leuctar the Pyromancer", None,
        "ZEA {score}/3 = {result} an hour of prayer";
    STATED = "1991-stated", "Leuctar the Pyromancer", None, "the sheet states {result}";
    POINTS = "1991-points", "Magical Skills", None, "{pool} {costs} = {result}";
    RATING = "1991-rating", "Magical Skills", None,
        "BR {base} + FAC {facility} x ({levels} + {contributed} contributed) = {result}";
    SPELL_AP = "1991-spell-ap", "Magical Skills", None, "6 x {levels} levels = {result}";
    SPELL_RATING = "1991-spell-rating", "Learning Spells", None,
        "casting {casting} + 5 x {levels} levels = {result}";
    CASTING_LEVEL = "1991-casting-level", "Spell Casting", None,
        "less 5 x CL {level} = {result}";
    EXTRA_AP = "1991-extra-ap", "Spell Casting", None, "{rating} x (1 + {ap}/{cost} AP)/2 = {result}";
    MANA_COST = "1991-mana-cost", "Spell Casting", None, "{mp} MP x CL {level} = {result}";
    FATIGUE = "1991-fatigue", "Spell Casting", None, "{ap} AP/50 = {result} FP";
    GRADE = "1991-grade", "Spell Casting", None, "plus {rating}: {result}";
    LOST = "1991-lost", "Spell Casting", None, "loses an increment of {result}";
    FIZZLE = "1991-fizzle", "Spell Casting", None, "fizzles";
    HIT = "1991-hit", "Spell Casting", None, "plus attack {rating} less defense {defense}: {result}";
    DAMAGE = "1991-damage", "Spell Casting", None, "maximum {maximum} x die/10 = {result}";
    RESIST = "1991-resist", "Spell Casting", None, "against {characteristic} {score} x 3: {result}";
}
