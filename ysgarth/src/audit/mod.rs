//! Checking a character against the rules of creation and advancement.

pub(crate) mod board;
pub(crate) mod booking;
mod finding;
mod lists;
mod mending;
mod seating;

use schemars::JsonSchema;
use serde::Serialize;
use ysgarth_core::{Breach, Characteristic, CharacteristicBudget, Group, size_limits};
use ysgarth_data::{Budget, Character, Creation, RaceEntry, Rulebook};

pub use board::ListKind;
pub use finding::{Finding, FindingCode, Severity};

use self::{FindingCode::*, Severity::*, board::Board, booking::Terms};
use crate::{Error, is_default, sheet::Resolved, well_known::GENERAL_MAGIC};

/// Everything that an audit found, worst first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Audit {
    /// Empty for a character that is legal and fully spent.
    pub findings: Vec<Finding>,
}

impl Audit {
    /// Whether no rule is broken. The character may still be unfinished.
    pub fn is_legal(&self) -> bool {
        self.violations().next().is_none()
    }

    /// Whether the character is legal, with nothing left to choose or spend.
    pub fn is_finished(&self) -> bool {
        self.findings.iter().all(|finding| finding.severity == Advice)
    }

    /// The findings that break a rule.
    pub fn violations(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.severity == Violation)
    }
}

/// Checks a character against the rules of its method of creation (Learning Skills; rulings
/// `creation`, `lists`, `listed-skill`, `contribution` and `in-play`).
///
/// A file holds only levels, so the character is legal if any way of booking them to kinds of
/// point, lists and slots is legal.
///
/// ```
/// use ysgarth::{Character, Characteristics, FindingCode, Rulebook, audit};
///
/// let mut knight = Character::new(Characteristics::all(13));
/// (knight.culture, knight.profession) = (Some("Caludae".into()), Some("Knight".into()));
/// knight.skills.insert("Leadership".into(), 23);
///
/// let found = audit(&Rulebook::standard(), &knight)?;
/// let worst = &found.findings[0];
/// assert_eq!((worst.code, worst.path.as_str()), (FindingCode::OverListCap, "skills.Leadership"));
/// assert_eq!((worst.number("limit"), worst.number("actual")), (Some(20), Some(23)));
/// # Ok::<(), ysgarth::Error>(())
/// ```
///
/// # Errors
/// If the character has no sheet: see [`Sheet::new`](crate::Sheet::new).
pub fn audit(book: &Rulebook, character: &Character) -> Result<Audit, Error> {
    let mut auditor = Auditor::new(book, character)?;
    auditor.characteristics();
    auditor.skill_points();
    auditor.lists();
    auditor.contribution();
    auditor.advice();

    let mut findings = Vec::new();
    for severity in Severity::ALL {
        findings.extend(auditor.findings.extract_if(.., |it| it.severity == severity));
    }
    findings.iter_mut().for_each(Finding::put_into_words);
    Ok(Audit { findings })
}

/// The limits on a race's characteristics under a budget.
pub(crate) fn characteristic_budget(
    budget: &Budget,
    race: Option<&RaceEntry>,
) -> CharacteristicBudget {
    let mut single = CharacteristicBudget::STANDARD.single;
    for (characteristic, limits) in race.into_iter().flat_map(|race| &race.limits) {
        single[*characteristic as usize] = *limits;
    }
    CharacteristicBudget { total: budget.characteristics, group: budget.group, single }
}

pub(crate) struct Auditor<'a> {
    character: &'a Character,
    pub(crate) it: Resolved<'a>,
    pub(crate) board: Board<'a>,
    budget: Option<&'a Budget>,
    findings: Vec<Finding>,
}

impl<'a> Auditor<'a> {
    pub(crate) fn new(book: &'a Rulebook, character: &'a Character) -> Result<Self, Error> {
        let it = Resolved::new(book, character)?;
        let budget = book.budget(character.creation);
        Ok(Self { character, board: Board::new(&it), it, budget, findings: Vec::new() })
    }

    pub(crate) fn characteristic_budget(&self) -> Option<CharacteristicBudget> {
        Some(characteristic_budget(self.budget?, self.it.race.map(|race| &**race)))
    }

    /// The Skill Points of both kinds, and the Advanced ones, with those earned.
    pub(crate) fn purse(&self) -> Option<[u32; 2]> {
        let (budget, earned) = (self.budget?, self.character.earned);
        let advanced = budget.advanced + earned.advanced;
        Some([budget.basic + earned.basic + advanced, advanced])
    }

    /// The list rules, unless the character is free of them or in play.
    pub(crate) fn terms(&self) -> Option<Terms> {
        let budget = self.budget.filter(|_| is_default(&self.character.earned))?;
        Some(Terms::new(&self.board, budget, self.character.creation == Creation::Standard))
    }

    fn characteristics(&mut self) {
        let Some(budget) = self.characteristic_budget() else { return };
        let scores = &self.it.scores;
        let floor = |one: Characteristic| scores[one].max(budget.single[one as usize].min);
        let least =
            |group: Group| group.members().map(floor).iter().sum::<u32>().max(budget.group.min);
        let mendable = Group::ALL.map(least).iter().sum::<u32>() <= budget.total;

        for breach in budget.breaches(scores) {
            let (Breach::Total { limit, actual }
            | Breach::Group { limit, actual, .. }
            | Breach::Single { limit, actual, .. }) = breach;
            let finding = |[low, high]: [FindingCode; 2], mendable: bool, path: &str| {
                let code = if actual < limit { low } else { high };
                let severity = if actual < limit && mendable { Unfinished } else { Violation };
                Finding::new(code, severity, path).numbers(limit, actual)
            };
            self.findings.push(match breach {
                Breach::Total { .. } => finding(
                    [CharacteristicPointsLeft, CharacteristicPointsOver],
                    true,
                    "characteristics",
                ),
                Breach::Group { group, .. } => {
                    finding([GroupTooLow, GroupTooHigh], mendable, "characteristics")
                        .text("group", group.key())
                }
                Breach::Single { characteristic: one, .. } => {
                    let path = ["characteristics.", one.key()].concat();
                    finding([CharacteristicTooLow, CharacteristicTooHigh], mendable, &path)
                        .text("characteristic", one.key())
                        .text("name", one.name())
                }
            });
        }

        let (limits, size) = (size_limits(self.it.normal_size), self.it.size);
        if !limits.contains(size) {
            let (code, limit) = if size < limits.min {
                (SizeTooLow, limits.min)
            } else {
                (SizeTooHigh, limits.max)
            };
            self.findings.push(Finding::new(code, Violation, "size").numbers(limit, size));
        }
    }

    fn skill_points(&mut self) {
        let Some(purse) = self.purse() else { return };
        let spent = self.board.spent(&self.board.points);
        for (found, code, severity, kind) in [
            (spent[0] < purse[0], SkillPointsLeft, Unfinished, 0),
            (spent[0] > purse[0], SkillPointsOver, Violation, 0),
            (spent[1] > purse[1], AdvancedPointsOver, Violation, 1),
        ] {
            if found {
                let finding = Finding::new(code, severity, "skills");
                self.findings.push(finding.numbers(purse[kind], spent[kind]));
            }
        }
    }

    fn contribution(&mut self) {
        let Board { nodes, points, .. } = &self.board;
        for (at, node) in nodes.iter().enumerate() {
            let given = self.board.contribution(points, at);
            let (levels, passed) = (given.levels(), given.passed());
            let mut found = Vec::new();
            if given.is_overspent() {
                found.push(self.about(at, PassedDownTooMany, Violation).numbers(levels, passed));
            }
            // With no levels to pass down, the cap and the spread would only say the same again.
            if levels > 0 && given.is_too_narrow() {
                let reach = given.takers() + levels.saturating_sub(passed);
                found.push(
                    self.about(at, TooFewChildren, Violation).numbers(given.takers_needed(), reach),
                );
            }
            for &child in node.children.iter().filter(|it| levels > 0 && points[**it] > given.cap())
            {
                let finding =
                    self.about(child, OverHalfCap, Violation).numbers(given.cap(), points[child]);
                found.push(
                    finding
                        .text("parent", &node.key)
                        .text("parentName", self.it.skill_name(&node.key)),
                );
            }
            if given.left() > 0 {
                let finding = self.about(at, PointsToPassDown, Unfinished);
                found.push(finding.numbers(passed + given.left(), passed));
            }
            self.findings.append(&mut found);
        }
    }

    fn advice(&mut self) {
        if self.budget.is_none() {
            return;
        }
        let ap = self.it.ap(&mut ());
        if ap <= self.it.armor_ap() {
            let path = if ap.0 == 0 { "characteristics" } else { "armor" };
            self.findings.push(Finding::new(NoAp, Advice, path));
        }
        let disciplines = self.board.primaries().filter(|it| {
            let key = &self.board.nodes[*it].key;
            self.board.points[*it] > 0
                && key != GENERAL_MAGIC
                && self.it.book.disciplines().get(key).is_some()
        });
        for discipline in disciplines.skip(1) {
            self.findings.push(self.about(discipline, SecondDiscipline, Advice));
        }
    }

    /// A finding about one skill. One that the file lacks goes by its key.
    fn about(&self, node: usize, code: FindingCode, severity: Severity) -> Finding {
        let key = &self.board.nodes[node].key;
        let typed =
            self.it.levels.get_index_of(key).and_then(|at| self.character.skills.get_index(at));
        let path = ["skills.", typed.map_or(key.as_str(), |(typed, _)| typed)].concat();
        Finding::new(code, severity, &path).text("skill", key).text("name", self.it.skill_name(key))
    }
}
