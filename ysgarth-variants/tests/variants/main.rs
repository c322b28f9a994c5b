//! The two systems, against their sources' figures and against second methods.

mod callings;
mod frontier;
mod schemas;
mod sky;
mod ysgarth1991;

/// Seeded, so that a failure repeats.
fn config() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1991),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Checks that every value in the steps' templates was filled in.
fn assert_worded(steps: &[ysgarth_core::Step]) {
    let text = ysgarth_core::narrate(steps);
    assert!(!text.contains('{'), "{text}");
}
