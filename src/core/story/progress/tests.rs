use super::{Mark, Progress};
use crate::core::random::Random;
use crate::core::story::daily::Day;

fn random_progress(seed: u64) -> Progress {
    let (mut random, mut progress) = (Random::new(seed), Progress::default());
    for _ in 0..random.below(12) {
        let id = format!("step{}", random.below(4));
        match random.below(7) {
            4 => progress.count_aid(&id),
            5 => progress.solve(&id),
            6 => progress.bequeath(format!("former{}", random.below(2)), id),
            0 => progress.award(&id, random.pick(&[Mark::Skipped, Mark::Done, Mark::Unaided]).unwrap()),
            1 => progress.count_failure(&id),
            2 => progress.daily.solve(Day::at(0, 0).plus(random.below(5) as i32)),
            _ => progress.endless.record(progress.endless.next_puzzle(), random.below(2) == 0),
        }
    }
    progress
}

fn merged(mut ours: Progress, theirs: &Progress) -> Progress {
    ours.merge(theirs.clone());
    ours
}

#[test]
fn merging_loses_nothing_in_any_order() {
    for seed in 0..100 {
        let [a, b, c] = [0, 1, 2].map(|offset| random_progress(seed * 3 + offset));
        let both = merged(a.clone(), &b);
        assert_eq!(both, merged(b.clone(), &a));
        assert_eq!(both, merged(both.clone(), &a));
        assert_eq!(merged(both.clone(), &c), merged(a.clone(), &merged(b.clone(), &c)));
        assert_eq!(both.mark("step0"), a.mark("step0").max(b.mark("step0")));
        assert!(both.daily.best_streak() >= a.daily.best_streak());
    }
}

#[test]
fn a_skip_opens_after_three_failures_and_never_lowers_a_mark() {
    let mut progress = Progress::default();
    for _ in 0..3 {
        assert!(!progress.may_skip("p"));
        progress.count_failure("p");
    }
    assert!(progress.may_skip("p"));
    progress.award("p", Mark::Unaided);
    progress.award("p", Mark::Skipped);
    assert_eq!(progress.mark("p"), Mark::Unaided);
}
