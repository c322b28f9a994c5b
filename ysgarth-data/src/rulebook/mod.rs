//! A stack of packs, merged and checked.

mod bounds;
mod hierarchy;
mod links;
mod merge;
mod skills;

use ysgarth_combat::WeaponKind;
use ysgarth_core::{Rulings, fold};
use ysgarth_skills::SkillTree;

use crate::{
    ActionEntry, ArmorEntry, Budget, Creation, DataError, DisciplineEntry, Pack, Problems,
    RaceEntry, SkillEntry, SkillList, SpellEntry, Table, WeaponEntry,
};

/// Every table and ruling that a game is played with. It never changes, and any number can live
/// in one process.
///
/// ```
/// # #[cfg(feature = "bundled")] {
/// use ysgarth_core::{Rounding, Rulings};
/// use ysgarth_data::Rulebook;
///
/// let book = Rulebook::standard();
/// assert_eq!(book.weapons().find("Broad Sword")?.ap, 10);
///
/// let house = book.clone().with_rulings(Rulings { rounding: Rounding::Down, ..*book.rulings() });
/// assert_ne!(house.rulings(), book.rulings());
/// # }
/// # Ok::<(), ysgarth_data::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rulebook {
    packs: Vec<PackInfo>,
    rulings: Rulings,
    standard: Budget,
    quick: Budget,
    tree: SkillTree,
    skills: Table<SkillEntry>,
    disciplines: Table<DisciplineEntry>,
    spells: Table<SpellEntry>,
    weapons: Table<WeaponEntry>,
    armor: Table<ArmorEntry>,
    actions: Table<ActionEntry>,
    races: Table<RaceEntry>,
    cultures: Table<SkillList>,
    professions: Table<SkillList>,
}

/// One of a rulebook's packs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackInfo {
    /// Its name.
    pub name: String,
    /// What it says it is for.
    pub description: Option<String>,
    /// A digest of its spells, actions, weapons and armor, by which a saved fight knows it. The
    /// bundled packs have none, so that fights outlive their corrections.
    pub edition: Option<String>,
}

impl PackInfo {
    /// Whether it came with the library.
    pub fn is_bundled(&self) -> bool {
        self.edition.is_none()
    }
}

macro_rules! tables {
    ($($(#[$doc:meta])* $table:ident: $entry:ty = $kind:literal,)*) => {
        $(
            $(#[$doc])*
            pub fn $table(&self) -> &Table<$entry> {
                &self.$table
            }
        )*

        fn empty() -> Self {
            Self {
                packs: Vec::new(),
                rulings: Rulings::default(),
                standard: Budget::STANDARD,
                quick: Budget::QUICK,
                tree: SkillTree::default(),
                $($table: Table::new($kind),)*
            }
        }
    };
}

impl Rulebook {
    /// The most packs that a caller may stack.
    pub const MAX_PACKS: usize = 100;

    /// The printed tables and the supplement.
    #[cfg(feature = "bundled")]
    pub fn standard() -> Self {
        Self::standard_with([]).expect("the bundled packs are tested")
    }

    /// The printed tables and the supplement, with these packs on top in order.
    ///
    /// # Errors
    /// Every problem with the packs: see [`Rulebook::new`].
    #[cfg(feature = "bundled")]
    pub fn standard_with(packs: impl IntoIterator<Item = Pack>) -> Result<Self, Problems> {
        Self::build(Pack::bundled().into(), packs.into_iter().collect())
    }

    /// Only these packs, in order.
    ///
    /// # Errors
    /// Every number out of bounds, unannounced replacement, dangling key and cycle. Each problem's
    /// `pack` is the position of the pack at fault.
    pub fn new(packs: impl IntoIterator<Item = Pack>) -> Result<Self, Problems> {
        Self::build(Vec::new(), packs.into_iter().collect())
    }

    // Its stages are never inlined. A wasm engine recompiles a busy function whole, on threads that
    // compete with the first call.
    fn build(bundled: Vec<Pack>, packs: Vec<Pack>) -> Result<Self, Problems> {
        DataError::at_most(packs.len(), "packs", Self::MAX_PACKS)?;
        let (mut book, mut problems) = (Self::empty(), Problems::default());
        let given = packs.into_iter().zip((0..).map(Some));
        for (pack, position) in bundled.into_iter().map(|pack| (pack, None)).chain(given) {
            let before = problems.len();
            book.merge(pack, position.is_none(), &mut problems);
            problems.blame(before, position);
        }
        book.grow_tree(&mut problems);
        book.link(&mut problems);
        problems.into_result().map(|()| book)
    }

    /// The same tables under other rulings.
    #[must_use]
    pub fn with_rulings(self, rulings: Rulings) -> Self {
        Self { rulings, ..self }
    }

    /// Its packs, bottom first.
    pub fn packs(&self) -> &[PackInfo] {
        &self.packs
    }

    /// Whether it has a pack of this name, in any spelling.
    pub fn has_pack(&self, name: &str) -> bool {
        let name = fold(name);
        self.packs.iter().any(|pack| fold(&pack.name) == name)
    }

    /// The rulings in force.
    pub fn rulings(&self) -> &Rulings {
        &self.rulings
    }

    /// The points for a method of creation. Free creation has no budget.
    pub fn budget(&self, creation: Creation) -> Option<&Budget> {
        match creation {
            Creation::Standard => Some(&self.standard),
            Creation::Quick => Some(&self.quick),
            Creation::Free => None,
        }
    }

    /// The hierarchy of skills and disciplines.
    pub fn tree(&self) -> &SkillTree {
        &self.tree
    }

    /// The family of a weapon, which its primary skill gives.
    pub fn weapon_kind(&self, weapon: &WeaponEntry) -> WeaponKind {
        self.skills.get(weapon.skill.primary()).and_then(|it| it.weapons).unwrap_or_default()
    }

    tables! {
        /// An entry for each place in the [`tree`](Self::tree), disciplines included.
        skills: SkillEntry = "skill",
        /// The magical disciplines.
        disciplines: DisciplineEntry = "discipline",
        /// The spells.
        spells: SpellEntry = "spell",
        /// The weapons, shields and unarmed attacks.
        weapons: WeaponEntry = "weapon",
        /// The types of armor.
        armor: ArmorEntry = "armor",
        /// The other things to spend AP on.
        actions: ActionEntry = "action",
        /// The races.
        races: RaceEntry = "race",
        /// The cultures.
        cultures: SkillList = "culture",
        /// The professions.
        professions: SkillList = "profession",
    }
}

/// Turns a row's pack into a position among the caller's packs. A fault in a bundled row is the
/// doing of the caller's last pack, for all that can be told.
fn blamed(packs: &[PackInfo], pack: usize) -> Option<u32> {
    let bundled = packs.iter().filter(|pack| pack.is_bundled()).count();
    let position = pack.checked_sub(bundled).or((packs.len() - bundled).checked_sub(1));
    position.map(|position| position as u32)
}
