//! The number that a skill's levels are multiplied by.

use std::{borrow::Cow, fmt, str::FromStr};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ysgarth_core::{Characteristic, Characteristics, Explain, Part, Rounding, note};

use crate::{SkillError, formulas::*};

const MAX_NUMBER: u32 = 1000;
const MAX_TERMS: usize = 4;

/// How easy a skill is to use: a number, or a sum of characteristics over a number (Facility).
///
/// It is written as printed: `2`, `INT/3` or `(SOC+INT)/4`.
///
/// ```
/// use ysgarth_skills::Facility;
///
/// assert_eq!("( soc + int ) / 4".parse::<Facility>()?.to_string(), "(SOC+INT)/4");
/// assert!("INT/0".parse::<Facility>().is_err());
/// # Ok::<(), ysgarth_skills::SkillError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facility {
    terms: [Characteristic; MAX_TERMS],
    count: u8,
    /// The divisor, or with no terms the Facility itself.
    number: u32,
}

impl Facility {
    /// A Facility that is the same for everyone.
    ///
    /// # Errors
    /// Unless it is 1 to 1000.
    pub fn fixed(number: u32) -> Result<Self, SkillError> {
        if !(1..=MAX_NUMBER).contains(&number) {
            return Err(SkillError::BadFacility { text: number.to_string() });
        }
        Ok(Self { terms: [Characteristic::App; MAX_TERMS], count: 0, number })
    }

    /// The characteristics that it depends on.
    pub fn characteristics(&self) -> &[Characteristic] {
        &self.terms[..self.count.into()]
    }

    /// Its value for a character: rounded once, and at least 1 (ruling `rounding`).
    ///
    /// ```
    /// use ysgarth_core::{Characteristics, Rounding};
    ///
    /// let riding: ysgarth_skills::Facility = "(DEX+AGI)/8".parse()?;
    /// assert_eq!(riding.of(&Characteristics::all(13), Rounding::Up, &mut ()), 4);
    /// assert_eq!(riding.of(&Characteristics::all(3), Rounding::Down, &mut ()), 1);
    /// # Ok::<(), ysgarth_skills::SkillError>(())
    /// ```
    pub fn of(&self, scores: &Characteristics, rounding: Rounding, why: &mut impl Explain) -> u32 {
        let terms = self.characteristics();
        if terms.is_empty() {
            return self.number;
        }
        let result = rounding.divide(scores.sum(terms).into(), self.number.into()).max(1);
        let part =
            |term: &Characteristic| Part { key: Some(term.key().into()), value: scores[*term] };
        let parts = || terms.iter().map(part).collect::<Vec<_>>();
        note!(why, FACILITY, scores = parts(), divisor = self.number, result);
        result
    }
}

impl FromStr for Facility {
    type Err = SkillError;

    fn from_str(text: &str) -> Result<Self, SkillError> {
        let bad = || SkillError::BadFacility { text: text.into() };
        let Some((sum, divisor)) = text.split_once('/') else {
            return Self::fixed(text.trim().parse().map_err(|_| bad())?);
        };
        let mut facility = match divisor.trim().parse().map_err(|_| bad())? {
            0 => return Err(SkillError::ZeroDivisor { text: text.into() }),
            divisor => Self::fixed(divisor).map_err(|_| bad())?,
        };
        // Without brackets, "SOC+INT/4" could mean either of two things.
        let terms = match sum.trim().strip_prefix('(') {
            Some(inner) => inner.strip_suffix(')').ok_or_else(bad)?,
            None if sum.contains('+') => return Err(bad()),
            None => sum,
        };
        for term in terms.split('+') {
            let named = |one: &Characteristic| one.key().eq_ignore_ascii_case(term.trim());
            let slot = facility.terms.get_mut(usize::from(facility.count)).ok_or_else(bad)?;
            *slot = Characteristic::ALL.into_iter().find(named).ok_or_else(bad)?;
            facility.count += 1;
        }
        Ok(facility)
    }
}

impl fmt::Display for Facility {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms: Vec<_> = self.characteristics().iter().map(|term| term.key()).collect();
        let (sum, number) = (terms.join("+").to_ascii_uppercase(), self.number);
        match terms.len() {
            0 => write!(f, "{number}"),
            1 => write!(f, "{sum}/{number}"),
            _ => write!(f, "({sum})/{number}"),
        }
    }
}

impl Serialize for Facility {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Facility {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Printed;

        impl de::Visitor<'_> for Printed {
            type Value = Facility;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a Facility such as 2 or \"(SOC+INT)/4\"")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Facility, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Facility, E> {
                self.visit_str(&number.to_string())
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<Facility, E> {
                match number as u64 {
                    whole if whole as f64 == number => self.visit_u64(whole),
                    _ => Err(E::invalid_type(de::Unexpected::Float(number), &self)),
                }
            }
        }

        deserializer.deserialize_any(Printed)
    }
}

impl JsonSchema for Facility {
    fn schema_name() -> Cow<'static, str> {
        "Facility".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "What a skill's levels are multiplied by: a number, or up to four characteristics over a number.",
            "type": ["string", "integer"],
            "minimum": 1,
            "maximum": MAX_NUMBER,
            "pattern": "^ *(([A-Za-z]{3}|\\( *[A-Za-z]{3}( *\\+ *[A-Za-z]{3}){0,3} *\\)) */ *)?[1-9][0-9]{0,3} *$",
            "examples": [2, "INT/3", "(SOC+INT)/4"],
        })
    }
}
