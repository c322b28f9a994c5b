//! The steps that this crate explains with: code, heading, ruling and English.

ysgarth_core::formulas! {
    FACILITY = "facility", "Facility", Some("rounding"), "Facility ({scores})/{divisor} = {result}";
    PRIMARY_RATING = "primary-rating", "Skill Rating", None, "{levels} x {facility} = {result}";
    SKILL_RATING = "skill-rating", "Skill Rating", None, "({levels}) x {facility} = {result}";
    APTITUDE = "aptitude", "Default Aptitude", Some("aptitude"),
        "Aptitude 5 x {facility} = {result}";
}
