//! Passing points down, over every small case.

use ysgarth_skills::{Contribution, is_favored};

/// Every way to give 0 to 4 points to each of up to four children.
fn divisions() -> impl Iterator<Item = Vec<u32>> {
    (0..=4).flat_map(|children| {
        (0..5_u32.pow(children))
            .map(move |digits| (0..children).map(|at| digits / 5_u32.pow(at) % 5).collect())
    })
}

#[test]
fn every_small_division_is_judged_by_the_ruling() {
    for levels in 0..=9_u32 {
        let over_half = |points: u32| 2 * points > levels + 1;
        for children in divisions() {
            let passed: u32 = children.iter().sum();
            let takers = children.iter().filter(|points| **points > 0).count() as u32;
            let needed = [3, levels, children.len() as u32].into_iter().min().unwrap();
            let narrow = takers + levels.saturating_sub(passed) < needed;
            let faults = [passed > levels, children.iter().any(|it| over_half(*it)), narrow];

            // Hands out single points for as long as any child has room.
            let (mut filled, mut left) = (children.clone(), 0);
            while let Some(child) = filled.iter_mut().find(|points| !over_half(**points + 1)) {
                if passed + left >= levels {
                    break;
                }
                (*child, left) = (*child + 1, left + 1);
            }

            let it = Contribution::new(levels, &children);
            assert_eq!(
                ([it.is_overspent(), it.is_over_cap(), it.is_too_narrow()], it.is_legal()),
                (faults, faults == [false; 3]),
                "{levels}: {children:?}"
            );
            assert_eq!(
                [it.levels(), it.passed(), it.takers(), it.takers_needed(), it.left()],
                [levels, passed, takers, needed, left],
                "{levels}: {children:?}"
            );
        }
    }
}

#[test]
fn an_added_child_takes_points_but_asks_for_nothing() {
    let history = Contribution::among(5, 0);
    assert!(history.give_extra(3).is_legal());
    assert!(history.give_extra(4).is_over_cap());
    assert!(history.give_extra(3).give_extra(3).is_overspent());

    let equestrian = Contribution::among(10, 2).give(5).give(2).give_extra(1);
    assert_eq!((equestrian.takers_needed(), equestrian.takers(), equestrian.left()), (2, 3, 2));
}

#[test]
fn a_listed_skill_needs_more_than_its_rivals_or_the_whole_cap() {
    let cases = [(5, 5, 10), (3, 3, 5), (4, 3, 10), (1, 0, 10)];
    assert_eq!(cases.map(|(points, rival, levels)| is_favored(points, rival, levels)), [true; 4]);
    let cases = [(4, 4, 10), (2, 2, 5), (3, 4, 10), (0, 0, 0)];
    assert_eq!(cases.map(|(points, rival, levels)| is_favored(points, rival, levels)), [false; 4]);
}

#[test]
fn extreme_points_stop_at_the_top() {
    let it = Contribution::new(u32::MAX, &[u32::MAX; 4]);
    assert_eq!((it.passed(), it.left(), it.is_legal()), (u32::MAX, 0, false));
    assert_eq!(Contribution::among(u32::MAX, u32::MAX).left(), u32::MAX);
}
