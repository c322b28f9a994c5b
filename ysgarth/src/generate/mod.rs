//! Making a whole character from a seed.
//!
//! Each try builds a character by taste and then audits it, so the rules are written only once.

mod plan;
mod scores;
mod share;
mod spread;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_combat::WeaponKind;
use ysgarth_core::{Characteristic::*, Key, Seeded, mage_mana, priest_mana, size_limits};
use ysgarth_data::{Character, Creation, Row, Rulebook, Sex, SkillList, Table, Worn};

pub(crate) use scores::least_scores;

use self::plan::Plan;
use crate::{
    BuildError, Error, audit, audit::Auditor, blank, editor::record_packs, error::At,
    sheet::Resolved, well_known::GENERAL_MAGIC,
};

/// After this many tries, legality comes before taste.
const TASTEFUL_TRIES: u32 = 30;
const TRIES: u32 = 300;

/// The character to generate. Whatever is left out is left to chance, except that the race is
/// human and there is no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GenerateRequest {
    /// The culture.
    pub culture: Option<String>,
    /// The profession. A mage's may be named by its discipline, such as "Pyromancer".
    pub profession: Option<String>,
    /// The race.
    pub race: Option<String>,
    /// The method: standard, unless it is quick.
    #[serde(default)]
    pub creation: Creation,
    /// The sex.
    pub sex: Option<Sex>,
    /// The name.
    pub name: Option<String>,
}

impl GenerateRequest {
    /// A standard character of this culture and profession.
    pub fn new(culture: impl Into<String>, profession: impl Into<String>) -> Self {
        Self {
            culture: Some(culture.into()),
            profession: Some(profession.into()),
            ..Self::default()
        }
    }
}

/// Makes a legal, fully spent character that suits its trade: the audit has no finding at all.
/// The same rulebook, request and seed give the same character on every platform.
///
/// ```
/// use ysgarth::{GenerateRequest, Rulebook, audit, generate};
///
/// let book = Rulebook::standard();
/// let knight = generate(&book, &GenerateRequest::new("Caludae", "Knight"), 7)?;
/// assert_eq!(audit(&book, &knight)?.findings, []);
/// assert!(!knight.weapons.is_empty() && knight.armor.is_some());
/// # Ok::<(), ysgarth::Error>(())
/// ```
///
/// # Errors
/// If a name is unknown, the method is free, or a pack's budgets, lists or races leave no legal
/// character to be found.
pub fn generate(book: &Rulebook, request: &GenerateRequest, seed: u64) -> Result<Character, Error> {
    let (dice, mut tries) = (&mut Seeded::new(seed), 0);
    let race = request.race.as_ref().map(|name| book.races().find(name)).transpose().at("race")?;
    loop {
        let culture = choose(book.cultures(), &request.culture, dice)?;
        let profession = choose(book.professions(), &request.profession, dice)?;
        let mut character = Character {
            name: request.name.clone(),
            sex: request.sex.or(Some(Sex::ALL[dice.below(2) as usize])),
            race: race.map(|race| race.key.to_string()),
            culture: Some(culture.key.to_string()),
            profession: Some(profession.key.to_string()),
            ..blank(book, request.creation)
        };
        let guild = request.profession.as_ref().and_then(|name| book.try_skill_key(name));
        let guild = guild.filter(|key| book.disciplines().get(key).is_some());
        let guild = guild.as_ref().map_or(GENERAL_MAGIC, Key::as_str);
        build(book, &mut character, (profession, guild), tries >= TASTEFUL_TRIES, dice)?;

        let Some(finding) = audit(book, &character)?.findings.into_iter().next() else {
            return Ok(character);
        };
        tries += 1;
        if tries == TRIES {
            let (culture, profession) = (culture.key.clone(), profession.key.clone());
            return Err(BuildError::CannotGenerate {
                culture,
                profession,
                reason: finding.message,
            }
            .into());
        }
    }
}

fn choose<'b>(
    table: &'b Table<SkillList>,
    name: &Option<String>,
    dice: &mut Seeded,
) -> Result<&'b Row<SkillList>, Error> {
    let (kind, mut rows) = (table.kind(), table.iter());
    match name {
        Some(name) => table.find(name).at(kind),
        None => rows
            .nth(dice.below(rows.len() as u32) as usize)
            .ok_or(BuildError::NoneToChoose { kind })
            .at(kind),
    }
}

fn build(
    book: &Rulebook,
    character: &mut Character,
    (profession, guild): (&SkillList, &str),
    desperate: bool,
    dice: &mut Seeded,
) -> Result<(), Error> {
    let start = character.clone();
    let auditor = Auditor::new(book, &start)?;
    let rules = auditor.characteristic_budget().zip(auditor.terms());
    let (budget, terms) = rules.ok_or(BuildError::NoBudget).at("creation")?;

    // A big race may have no AP unless it is small and quick for its kind.
    let mut it = auditor.it;
    it.scores = scores::scores(&budget, &profession.favors, dice);
    if it.ap(&mut ()).0 < 10 {
        character.size = Some(size_limits(it.normal_size).min);
        if desperate {
            it.scores = scores::scores(&budget, &[Dex, Agi, Int, Jud], dice);
        }
    }
    character.characteristics = it.scores;

    let mut mana = mage_mana(it.scores.tal, &mut ());
    if profession.favors.contains(&Zea) {
        mana = mana.min(priest_mana(it.scores.zea, &mut ()));
    }
    let mut plan = Plan::new(auditor.board, dice, mana.0, guild);
    plan.desperate = desperate;
    plan.buy(&terms);
    plan.write(&mut character.skills);

    // Those who live by being nimble dress lightly, and the rest as their standing allows.
    let nimble = matches!(profession.favors.first(), Some(Dex | Agi));
    let armor = if nimble || !plan.fighter { 1 } else { it.scores.soc / 4 };
    let armor = armor + u32::from(plan.fighter) + plan.dice.below(3);
    equip(
        &Resolved::new(book, character)?,
        character,
        armor.saturating_sub(if plan.fighter { 0 } else { 2 }),
    );
    record_packs(&Resolved::new(book, character)?, character);
    Ok(())
}

/// Takes the best-trained weapon of each kind, and the best armor up to a value that still leaves
/// the AP for any of them, and for two blows with a broadsword.
fn equip(it: &Resolved<'_>, character: &mut Character, armor_value: u32) {
    use WeaponKind::*;
    let (book, ap, mut needed) = (it.book, it.ap(&mut ()).0, 0);
    for kinds in [&[Melee, Articulated][..], &[Missile], &[Shield]] {
        let trained = book.weapons().iter().filter(|weapon| {
            it.levels.contains_key(&weapon.skill)
                && weapon.ap <= ap
                && kinds.contains(&book.weapon_kind(weapon))
        });
        if let Some(best) = trained.max_by_key(|weapon| it.rating(&weapon.skill, &mut ())) {
            needed = needed.max(best.ap);
            character.weapons.push(best.key.to_string());
        }
    }
    let light =
        book.armor().iter().filter(|it| it.value <= armor_value && it.ap + needed.max(20) <= ap);
    let best = light.max_by_key(|armor| armor.value).filter(|_| needed > 0);
    character.armor = best.map(|armor| Worn::Whole(armor.key.to_string()));
}
