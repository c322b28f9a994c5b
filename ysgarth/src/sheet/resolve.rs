//! From the names that a player typed to the rulebook's entries.

use ysgarth_combat::ByArea;
use ysgarth_core::{Characteristic, Characteristics, Key, fold};
use ysgarth_data::{
    ArmorEntry, Character, DataError, Earned, MAX_NUMBER, Map, Problem, Problems, RaceEntry, Row,
    Rulebook, Sex, SkillList, Table, WeaponEntry, Worn,
};
use ysgarth_skills::{Levels, SkillError};

use crate::well_known::HUMAN;

/// A character's choices, each checked and tied to its entry.
#[derive(Clone, Debug)]
pub(crate) struct Resolved<'b> {
    pub(crate) book: &'b Rulebook,
    pub(crate) scores: Characteristics,
    pub(crate) size: u32,
    pub(crate) normal_size: u32,
    pub(crate) race: Option<&'b Row<RaceEntry>>,
    pub(crate) culture: Option<&'b Row<SkillList>>,
    pub(crate) profession: Option<&'b Row<SkillList>>,
    /// In the order of the character's `skills`, one for one.
    pub(crate) levels: Levels,
    /// The names of the character's own skills.
    pub(crate) own: Map<Key, String>,
    pub(crate) weapons: Vec<&'b Row<WeaponEntry>>,
    pub(crate) worn: ByArea<Option<&'b Row<ArmorEntry>>>,
}

impl<'b> Resolved<'b> {
    pub(crate) fn new(book: &'b Rulebook, character: &Character) -> Result<Self, Problems> {
        let problems = &mut Problems::default();
        problems.check(format_args!("version"), || Character::FORMAT.check(character.version));
        for (field, what, count, limit) in [
            ("packs", "packs", character.packs.len(), Rulebook::MAX_PACKS),
            ("weapons", "weapons", character.weapons.len(), Character::MAX_WEAPONS),
            ("ownSkills", "own skills", character.own_skills.len(), Character::MAX_OWN_SKILLS),
        ] {
            DataError::at_most(count, what, limit).map_err(|it| Problem::new(it).at(field))?;
        }
        for (at, name) in character.packs.iter().enumerate().filter(|(_, it)| !book.has_pack(it)) {
            let missing = DataError::MissingPack { name: name.clone() };
            problems.push_at(format_args!("packs[{at}]"), missing.into());
        }
        // Every name from a missing pack would be unknown too, and bury the cause.
        std::mem::take(problems).into_result()?;
        check_bounds(character, problems);

        let race =
            find(book.races(), "race", &character.race, problems).or(book.races().get(HUMAN));
        let (male, female) = race.map_or((13, 12), |race| (race.male_size, race.female_size));
        let normal_size = if character.sex == Some(Sex::Female) { female } else { male };
        let mut it = Self {
            book,
            scores: character.characteristics,
            size: character.size.unwrap_or(normal_size),
            normal_size,
            race,
            culture: find(book.cultures(), "culture", &character.culture, problems),
            profession: find(book.professions(), "profession", &character.profession, problems),
            levels: Levels::new(),
            own: Map::new(),
            weapons: Vec::new(),
            worn: ByArea::default(),
        };
        it.declare_own_skills(character, problems);
        for (path, &levels) in &character.skills {
            problems.check(format_args!("skills.{path}"), || -> Result<(), Problem> {
                let key =
                    it.skill_key(path).map_err(|it| under_discipline(book, character, path, it))?;
                match it.levels.insert(key.clone(), DataError::bound(levels, 0, MAX_NUMBER)?) {
                    Some(_) => Err(DataError::DuplicateKey { key: key.to_string() }.into()),
                    None => Ok(()),
                }
            });
        }
        it.equip(character, problems);
        std::mem::take(problems).into_result().map(|()| it)
    }

    /// The key of a listed skill, spell or own skill, from its whole path in any spelling.
    pub(crate) fn skill_key(&self, path: &str) -> Result<Key, Problem> {
        self.own_key(path).map_or_else(|| self.book.skill_key(path), Ok)
    }

    pub(crate) fn own_key(&self, path: &str) -> Option<Key> {
        if self.own.is_empty() || self.book.skills().get(path).is_some() {
            return None;
        }
        let (parent, leaf) = path.rsplit_once('/').filter(|_| path.matches('/').count() <= 3)?;
        let parent = self.own_key(parent).or_else(|| self.book.try_skill_key(parent))?;
        if let Some((key, _)) = self.own.get_key_value(&parent.child(&Key::from_name(leaf))) {
            return Some(key.clone());
        }
        if self.book.try_skill_key(path).is_some() {
            return None;
        }
        let leaf = fold(leaf);
        let siblings = self.own.iter().filter(|(key, _)| key.parent() == Some(&parent));
        let mut named =
            siblings.filter(|(key, name)| fold(key.leaf()) == leaf || fold(name) == leaf);
        named.next().map(|(key, _)| key.clone())
    }

    fn declare_own_skills(&mut self, character: &Character, problems: &mut Problems) {
        // Secondaries first, since a tertiary may sit under one.
        for tertiaries in [false, true] {
            let declared = character.own_skills.iter();
            for (path, name) in
                declared.filter(|(it, _)| (it.matches('/').count() > 1) == tertiaries)
            {
                problems.check(format_args!("ownSkills.{path}"), || self.declare(path, name));
            }
        }
    }

    fn declare(&mut self, path: &str, name: &str) -> Result<(), Problem> {
        // A pack may since have added the skill, and the character must still load.
        if self.book.try_skill_key(path).is_some() {
            return Ok(());
        }
        let (parent, leaf) =
            path.rsplit_once('/').ok_or(SkillError::NoParent { key: path.into() })?;
        let key = self.skill_key(parent)?.child(&Key::from_name(leaf));
        if key.leaf().is_empty() || leaf.len() > Key::MAX_NAME {
            Err(DataError::BadKey { key: leaf.into(), limit: Key::MAX_NAME }.into())
        } else if key.depth() > 3 {
            Err(SkillError::TooDeep { key }.into())
        } else if self.book.disciplines().get(key.primary()).is_some() {
            Err(SkillError::UnderDiscipline { key }.into())
        } else if self.own_key(path).is_some() {
            Err(DataError::DuplicateKey { key: key.to_string() }.into())
        } else {
            DataError::name_fits(name)?;
            self.own.insert(key, name.into());
            Ok(())
        }
    }

    fn equip(&mut self, character: &Character, problems: &mut Problems) {
        let (weapons, armor) = (self.book.weapons(), self.book.armor());
        let carried = character.weapons.iter().enumerate();
        self.weapons = carried
            .filter_map(|(at, name)| {
                problems.check(format_args!("weapons[{at}]"), || weapons.find(name))
            })
            .collect();
        self.worn = match &character.armor {
            None => ByArea::default(),
            Some(Worn::Whole(name)) => {
                ByArea::all(problems.check(format_args!("armor"), || armor.find(name)))
            }
            Some(Worn::Pieces(pieces)) => ByArea::from_fn(|area| {
                let name = pieces[area].as_ref()?;
                problems.check(format_args!("armor.{area}"), || armor.find(name))
            }),
        };
    }
}

/// For a spell given bare, suggests its path under a discipline: the character's own, if it has one.
fn under_discipline(
    book: &Rulebook,
    character: &Character,
    name: &str,
    mut problem: Problem,
) -> Problem {
    if let Ok(spell) = book.spells().find(name) {
        let allowed = book.disciplines().iter().filter(|it| spell.is_under(&it.key));
        let best = allowed.min_by_key(|it| !character.skills.contains_key(it.key.as_str()));
        problem.suggestion = best.map(|discipline| discipline.key.child(&spell.key));
    }
    problem
}

fn find<'b, E>(
    table: &'b Table<E>,
    field: &str,
    name: &Option<String>,
    problems: &mut Problems,
) -> Option<&'b Row<E>> {
    let name = name.as_ref()?;
    problems.check(format_args!("{field}"), || table.find(name))
}

fn check_bounds(character: &Character, problems: &mut Problems) {
    let mut bound = |path: std::fmt::Arguments<'_>, number, max| {
        problems.check(path, || DataError::bound(number, 0, max));
    };
    for one in Characteristic::ALL {
        bound(
            format_args!("characteristics.{one}"),
            character.characteristics[one],
            Characteristics::MAX,
        );
    }
    bound(format_args!("size"), character.size.unwrap_or(0), Characteristics::MAX);
    bound(format_args!("earned.basic"), character.earned.basic, Earned::MAX);
    bound(format_args!("earned.advanced"), character.earned.advanced, Earned::MAX);
}
