//! The points that a new character is made with.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ysgarth_core::{CharacteristicBudget, Limits, keyed};

use crate::{MAX_NUMBER, is_default, schema::bound_group};

keyed! {
    /// How a character was made, which decides what the audit checks (ruling `creation`).
    #[derive(Default)]
    pub enum Creation {
        /// 160 points, and 40 + 40 Skill Points split between the culture's and profession's lists.
        #[default]
        Standard = "standard",
        /// 150 points, and 50 + 50 Skill Points with at least three entries from each list.
        Quick = "quick",
        /// For the gamemaster's creatures: only the passing down of points is audited.
        Free = "free",
    }
}

/// The points for one method of creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Budget {
    /// The points for the twelve characteristics.
    pub characteristics: u32,
    /// The points for each group of four.
    pub group: Limits,
    /// Basic Skill Points.
    pub basic: u32,
    /// Advanced Skill Points.
    pub advanced: u32,
    /// How many entries of each list must be taken.
    pub list_entries: u32,
}

impl Budget {
    /// The printed budget for standard creation.
    pub const STANDARD: Self = Self::printed(CharacteristicBudget::STANDARD, 40);
    /// The printed budget for quick creation.
    pub const QUICK: Self = Self::printed(CharacteristicBudget::QUICK, 50);

    const fn printed(budget: CharacteristicBudget, points: u32) -> Self {
        let CharacteristicBudget { total: characteristics, group, .. } = budget;
        Self { characteristics, group, basic: points, advanced: points, list_entries: 3 }
    }

    pub(crate) fn change(&mut self, changes: &BudgetChanges) {
        self.characteristics = changes.characteristics.unwrap_or(self.characteristics);
        self.group = changes.group.unwrap_or(self.group);
        self.basic = changes.basic.unwrap_or(self.basic);
        self.advanced = changes.advanced.unwrap_or(self.advanced);
        self.list_entries = changes.list_entries.unwrap_or(self.list_entries);
    }
}

/// A gamemaster's changes to the points for new characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Budgets {
    /// For standard creation.
    #[serde(skip_serializing_if = "is_default")]
    pub standard: BudgetChanges,
    /// For quick creation.
    #[serde(skip_serializing_if = "is_default")]
    pub quick: BudgetChanges,
}

/// Changes to one budget. What is left out stays as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BudgetChanges {
    /// The points for the twelve characteristics.
    #[schemars(range(max = MAX_NUMBER))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub characteristics: Option<u32>,
    /// The points for each group of four.
    #[schemars(transform = bound_group)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<Limits>,
    /// Basic Skill Points.
    #[schemars(range(max = MAX_NUMBER))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub basic: Option<u32>,
    /// Advanced Skill Points.
    #[schemars(range(max = MAX_NUMBER))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advanced: Option<u32>,
    /// How many entries of each list must be taken.
    #[schemars(range(max = BudgetChanges::MAX_LIST_ENTRIES))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list_entries: Option<u32>,
}

impl BudgetChanges {
    /// The most entries that a budget may require of each list.
    pub const MAX_LIST_ENTRIES: u32 = 6;
}
