//! The steps that the frontier rules explain with: code, heading in the notes, and English.

ysgarth_core::formulas! {
    STAT = "frontier-stat", "Combat essentials", None, "{stat} is {result}";
    LEVEL = "frontier-level", "Combat essentials", None, "L({stat} {score}) = {result}";
    LESSER_LEVEL = "frontier-lesser-level", "Combat essentials", None,
        "L'({stat} {score}) = {result}";
    STARTING_LEVEL = "frontier-starting-level", "Combat essentials", None,
        "{aptitude} starts at {result}";
    ENCUMBERED = "frontier-encumbered", "Combat essentials", None,
        "level {level} - {penalty} for armour = {result}";
    DEFENCE = "frontier-defence", "Combat essentials", None,
        "({levels} - enc {enc}) x 5 = {result}%";
    PERCENT = "frontier-percent", "Other comments", None,
        "level {level} x {multiplier} for T{training} = {result}%";
    CEILING = "frontier-ceiling", "Magic", None, "held to {result}%";
    UNDER = "frontier-under", "General Intro", None, "against {percent}%: {result}";
    HIT_POINTS = "frontier-hit-points", "The Homefall Campaign", None,
        "Str {str} + (Size {size} + Build {build})/2, with {bonus} for Con {con} = {result}";
    INITIATIVE = "frontier-initiative", "The Homefall Campaign", None,
        "with speeds {speed} and {other}, the initiative is {result}";
    STRIKES = "frontier-strikes", "The Homefall Campaign", None, "the {side} strikes";
    DAMAGE = "frontier-damage", "The Homefall Campaign", None,
        "plus weapon {weapon} + Str {str}/2 - protection {protection} = {result}";
    SWAP = "frontier-swap", "Magic", None,
        "{suppressed} points suppressed + {drawn} drawn = {result} hours";
    DECAY = "frontier-decay", "Other comments", None,
        "{skill} falls from level {level} T{training} to level {result} T{trained}";
    DAYTIME = "frontier-daytime", "Astronomy", None,
        "day {day} of {days} has {result} minutes of full sun";
    LAMP = "frontier-lamp", "Astronomy", None,
        "the {lamp} is {minutes} minutes from the middle of {bright} bright ones: {result}";
}
