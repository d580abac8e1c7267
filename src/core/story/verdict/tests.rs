use std::sync::Arc;

use super::{Finding, judge, review};
use crate::core::story::chapter::Chapter;
use crate::core::story::puzzle::Puzzle;
use crate::core::story::testing::{chapter_file, puzzle, puzzle_json, scripted};
use crate::core::wachesaw::Goal;

const FREE_RUN: &str = "4k/5/R4/5/2K2 w";
const GUARDED: &str = "1k3/5/R4/5/2K2 w";
const START: &str = "nqkbr/5/5/5/RBKQN w";

fn verdict(puzzle: Puzzle) -> (Option<u32>, Finding) {
    let verdict = judge(Arc::new(puzzle), 300_000).finish();
    (verdict.forced_in, verdict.finding)
}

#[test]
fn each_kind_of_puzzle_gets_its_verdict() {
    let cross = |position, moves| puzzle(position, Goal::CrossPiece, moves);
    assert_eq!(verdict(cross(FREE_RUN, 2)), (Some(2), Finding::Sound));
    assert_eq!(verdict(cross(FREE_RUN, u32::MAX)), (Some(2), Finding::ShorterThanClaimed));
    assert_eq!(verdict(cross(FREE_RUN, 1)), (None, Finding::Unwinnable));
    assert_eq!(verdict(cross(GUARDED, 2)), (None, Finding::Unwinnable));
    assert_eq!(verdict(scripted(cross(GUARDED, 2), &["Kc5"])), (None, Finding::OnlyAgainstScript));
    assert_eq!(verdict(scripted(cross(GUARDED, 2), &["Kxa4"])), (None, Finding::Unwinnable));
    assert_eq!(verdict(cross("5/5/R4/5/5 w", 2)), (None, Finding::Solo));
    assert_eq!(verdict(puzzle("4r/5/R4/5/2K2 w", Goal::CaptureChief, 3)), (None, Finding::Unwinnable));
}

#[test]
fn an_exact_length_must_be_reachable() {
    let exact = |position, moves| Puzzle { exact_moves: Some(moves), ..puzzle(position, Goal::CrossPiece, moves) };
    assert_eq!(verdict(exact(FREE_RUN, 2)), (Some(2), Finding::Sound));
    assert_eq!(verdict(exact("5/R4/5/4k/K4 w", 2)), (Some(1), Finding::ShorterThanClaimed));
    assert_eq!(verdict(exact("1k3/R4/5/5/4K w", 2)), (Some(1), Finding::Unwinnable));
}

#[test]
fn a_search_without_end_stops_at_its_limit() {
    let endless = || puzzle(START, Goal::Any, u32::MAX);
    for puzzle in [endless(), scripted(endless(), &["Ka1"; 500]), Puzzle { exact_moves: Some(u32::MAX), ..endless() }] {
        let mut task = judge(Arc::new(puzzle), 100_000);
        assert!(matches!(task.finish().finding, Finding::Unsettled { ruled_out: 2.. }));
        assert!(task.nodes() < 110_000);
    }
}

#[test]
fn hard_puzzles_share_one_budget_and_easy_ones_after_them_are_still_judged() {
    let mut steps: Vec<_> = (0..40).map(|index| puzzle_json(&format!("hard{index}"), START, "any", u64::MAX)).collect();
    steps.push(puzzle_json("easy", FREE_RUN, "any", 2));
    let review = review(&Chapter::from_json(&chapter_file(&steps)).unwrap().value, 200_000, |_, _| {});
    assert_eq!((review.errors.len(), review.warnings.len()), (0, 40));
    assert!(review.warnings[39].cause.contains("stopped at its limit"));
    assert_eq!(review.puzzles[40], ("easy".to_owned(), Some(2)));
}
