//! A skill check from a sheet.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{Check, Degree, Dice, Effort, Explain, Odds, Opposed, Rating, ThreeSteps};

use crate::{Action, Error, Sheet, error::At};

/// What to check.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckRequest {
    /// The skill's path, or its name if only one skill has it.
    pub skill: String,
    /// The gamemaster's adjustment to the rating.
    #[serde(default)]
    pub modifier: i32,
    /// The effort spent on the rating.
    #[serde(default)]
    pub effort: Effort,
    /// The least degree that does the job, if Marginal will not.
    #[serde(default)]
    pub required: Option<Degree>,
    /// The rating of an opponent, who rolls second.
    #[serde(default)]
    pub against: Option<Rating>,
}

impl CheckRequest {
    /// A plain check of a skill.
    pub fn new(skill: impl Into<String>) -> Self {
        Self { skill: skill.into(), ..Self::default() }
    }
}

/// A check that is ready to roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillCheck {
    check: Check,
    against: Option<Rating>,
    three_steps: ThreeSteps,
}

/// How a check went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SkillOutcome {
    /// The rating as rolled against.
    pub rating: Rating,
    /// How well it went. Against an opponent, this is the net result.
    pub degree: Degree,
    /// Whether that is at least the required degree.
    pub met: bool,
    /// Who won and by how much, if there was an opponent.
    pub opposed: Option<Opposed>,
}

impl Sheet<'_> {
    /// Prepares a check of any skill, trained or not.
    ///
    /// ```
    /// use ysgarth::{Action, Character, Characteristics, CheckRequest, Degree, Rulebook, Sheet, Tape};
    ///
    /// let book = Rulebook::standard();
    /// let sheet = Sheet::new(&book, &Character::new(Characteristics::all(16)))?;
    ///
    /// // Aptitude alone: (DEX + AGI)/8 x 5.
    /// let check = sheet.check(&CheckRequest::new("Riding"), &mut ())?;
    /// assert_eq!(check.roll(&mut Tape::new(&[10]), &mut ())?.degree, Degree::Superior);
    /// assert_eq!(check.odds().chance(|outcome| outcome.met).to_string(), "1/5");
    /// # Ok::<(), ysgarth::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is not one skill's.
    pub fn check(
        &self,
        request: &CheckRequest,
        why: &mut impl Explain,
    ) -> Result<SkillCheck, Error> {
        let CheckRequest { modifier, effort, required, against, .. } = *request;
        let rating = self.rating(&request.skill, why).at("skill")?;
        let check =
            Check { rating, modifier, effort, required: required.unwrap_or(Degree::Marginal) };
        Ok(SkillCheck { check, against, three_steps: self.book().rulings().three_steps })
    }
}

impl SkillCheck {
    /// The rating that it rolls against, with the modifier and the effort.
    pub fn rating(&self, why: &mut impl Explain) -> Rating {
        self.check.target(why)
    }

    /// The exact chance of each outcome.
    pub fn odds(&self) -> Odds<SkillOutcome> {
        Odds::of(|dice| self.roll(dice, &mut ())).expect("two dice are within the explorer's reach")
    }
}

impl Action for SkillCheck {
    type Outcome = SkillOutcome;

    fn roll<D: Dice<Stop: Into<Error>>>(
        &self,
        dice: &mut D,
        why: &mut impl Explain,
    ) -> Result<SkillOutcome, Error> {
        let Some(opponent) = self.against else {
            let it = self.check.roll(dice, why).map_err(Into::into)?;
            return Ok(SkillOutcome {
                rating: it.rating,
                degree: it.degree,
                met: it.met,
                opposed: None,
            });
        };
        let rating = self.rating(why);
        let opposed =
            Opposed::roll(rating, opponent, self.three_steps, dice, why).map_err(Into::into)?;
        let degree = if let Opposed::Won(degree) = opposed { degree } else { Degree::Failure };
        Ok(SkillOutcome {
            rating,
            degree,
            met: degree >= self.check.required,
            opposed: Some(opposed),
        })
    }

    fn most_faces(&self) -> usize {
        1 + usize::from(self.against.is_some())
    }
}
