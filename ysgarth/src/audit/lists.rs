//! Saying which list rules a character breaks, when no booking is legal.
//!
//! The rules are lifted and then put back one at a time. One that no booking survives is a
//! finding, and stays lifted, so that a single mistake is reported once.

use super::{
    Auditor, Finding,
    FindingCode::{self, *},
    ListKind, Severity,
    board::{Board, LISTS},
    booking::{Booking, Fuel, Terms, book},
    mending::Mending,
};

/// Enough for some tens of thousands of trial bookings. A usual character needs one.
const BOOKING_FUEL: usize = 20_000_000;
const MENDING_FUEL: usize = 2_000_000;

#[derive(Clone, Copy)]
enum Rule {
    /// A primary's points come from lists that it takes an entry of.
    Placed(usize),
    /// A list's pool, of all points (0) or Advanced ones (1), covers what it pays.
    Pool(usize, usize),
    /// A list has enough entries taken.
    Entries(usize),
}

impl Rule {
    fn added_to(self, terms: &Terms, full: &Terms) -> Terms {
        let mut terms = terms.clone();
        match self {
            Self::Placed(primary) => {
                terms.excused.iter_mut().for_each(|excused| excused.retain(|it| *it != primary));
            }
            Self::Pool(kind, list) => terms.pools[kind][list] = full.pools[kind][list],
            Self::Entries(list) => terms.entries[list] = full.entries[list],
        }
        terms
    }
}

impl Auditor<'_> {
    /// Returns the list rules that the character keeps, or `None` if it is not held to any.
    pub(crate) fn lists(&mut self) -> Option<Terms> {
        let full = self.terms()?;
        for (kind, _) in ListKind::ALL.iter().zip(self.board.lists).filter(|it| it.1.is_none()) {
            let finding = Finding::new(NoList, Severity::Unfinished, kind.key());
            self.findings.push(finding.text("list", kind.key()));
        }
        let fuel = &Fuel::new(BOOKING_FUEL);
        if self.booking(&full, fuel).is_some() {
            return Some(full);
        }

        let (purse, spent) = (self.purse()?, self.board.spent(&self.board.points));
        let mut kept = Terms { pools: [[u32::MAX; 2]; 2], entries: [0; 2], ..full.clone() };
        let mut rules = Vec::new();
        if let Some(excused) = &mut kept.excused {
            excused.extend(self.board.primaries().filter(|it| self.board.points[*it] > 0));
            rules.extend(excused.iter().map(|primary| Rule::Placed(*primary)));
            // An overspent budget is reported as such, and would overspend a list too.
            for kind in [1, 0].into_iter().filter(|kind| spent[*kind] <= purse[*kind]) {
                rules.extend([Rule::Pool(kind, 0), Rule::Pool(kind, 1)]);
            }
        }
        rules.extend([Rule::Entries(0), Rule::Entries(1)]);

        let mut wide = self.board.clone();
        wide.add_offered(spent[0] < purse[0]);
        let spare = &Fuel::new(MENDING_FUEL);
        let mends =
            |terms: &Terms| Mending { board: &wide, purse, terms, fuel: spare }.is_possible();
        let (all_mend, mut hoped) = (mends(&full) && !spare.is_spent(), kept.clone());
        for rule in rules {
            let (now, later) = (rule.added_to(&kept, &full), rule.added_to(&hoped, &full));
            let holds_now = self.booking(&now, fuel).is_some();
            if fuel.is_spent() {
                self.findings.push(Finding::new(BookingUndecided, Severity::Unfinished, "skills"));
                break;
            }
            let holds_later = all_mend || (holds_now && now == later) || mends(&later);
            let severity = if holds_later { Severity::Unfinished } else { Severity::Violation };
            if !holds_now {
                let holds = |terms: &Terms| self.booking(terms, fuel).is_some();
                self.findings.push(self.broken(&wide, rule, severity, &now, &holds));
            } else if !holds_later {
                self.findings.push(self.broken(&wide, rule, severity, &later, &mends));
            }
            kept = if holds_now { now } else { kept };
            hoped = if holds_later { later } else { hoped };
        }
        Some(kept)
    }

    pub(crate) fn booking(&self, terms: &Terms, fuel: &Fuel) -> Option<Booking> {
        let points = &self.board.points;
        book(&self.board, points, self.board.takeable(points), terms, fuel)
    }

    /// The finding for a rule, with the nearest number at which the terms would hold.
    fn broken(
        &self,
        wide: &Board<'_>,
        rule: Rule,
        severity: Severity,
        terms: &Terms,
        holds: &dyn Fn(&Terms) -> bool,
    ) -> Finding {
        let mut eased = terms.clone();
        let (code, list, limit, actual) = match rule {
            Rule::Placed(primary) => return self.unplaced(wide, primary, severity, terms),
            Rule::Entries(list) => {
                let taken = (1..terms.entries[list]).rev().find(|fewer| {
                    eased.entries[list] = *fewer;
                    holds(&eased)
                });
                (TooFewEntries, list, terms.entries[list], taken.unwrap_or(0))
            }
            Rule::Pool(kind, list) => {
                let limit = terms.pools[kind][list];
                let (mut fails, mut enough) =
                    (limit, wide.spent(&wide.points)[kind].max(limit + 1));
                while enough - fails > 1 {
                    let middle = fails.midpoint(enough);
                    eased.pools[kind][list] = middle;
                    *(if holds(&eased) { &mut enough } else { &mut fails }) = middle;
                }
                ([ListPointsOver, ListAdvancedOver][kind], list, limit, enough)
            }
        };
        let finding = Finding::new(code, severity, ListKind::ALL[list].key());
        self.on_list(finding, list).numbers(limit, actual)
    }

    fn unplaced(
        &self,
        wide: &Board<'_>,
        primary: usize,
        severity: Severity,
        terms: &Terms,
    ) -> Finding {
        let about = |code: FindingCode| self.about(primary, code, severity);
        let (levels, takeable) = (wide.points[primary], wide.takeable(&wide.points));
        let (mut offered, mut taken, mut untaken) = (None, 0, None);
        for (list, entries) in LISTS.into_iter().enumerate() {
            let mut under = Vec::from_iter(0..wide.nodes.len());
            under.retain(|it| {
                wide.nodes[*it].primary == primary && wide.nodes[*it].offered & entries != 0
            });
            if wide.draws_freely(primary, list)
                || under.iter().any(|it| takeable[*it] & entries != 0)
            {
                taken += terms.cap[list];
            } else if let Some(listed) = under.iter().rev().max_by_key(|it| wide.points[**it]) {
                untaken = Some((list, &wide.nodes[*listed].key));
            } else {
                continue;
            }
            *offered.get_or_insert(0) += terms.cap[list];
        }
        match (offered, untaken) {
            (None, _) => about(OffList),
            (Some(limit), _) if levels > limit => about(OverListCap).numbers(limit, levels),
            (_, Some((list, listed))) if levels > taken || severity == Severity::Unfinished => self
                .on_list(about(EntryNotTaken), list)
                .text("listed", listed)
                .text("listedName", self.it.skill_name(listed)),
            _ => about(NoOpenSlot),
        }
    }

    fn on_list(&self, finding: Finding, list: usize) -> Finding {
        let kind = ListKind::ALL[list].key();
        finding
            .text("list", kind)
            .text("listName", self.board.lists[list].map_or(kind, |it| &it.name))
    }
}
