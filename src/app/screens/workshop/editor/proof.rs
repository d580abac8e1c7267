//! Proves one puzzle, and puts the verdict and its lines in words.

use std::sync::Arc;

use super::report::{Report, Standing};
use crate::core::search::{Meter, Task};
use crate::core::story::chapter::Chapter;
use crate::core::story::foresight;
use crate::core::story::puzzle::Puzzle;
use crate::core::story::verdict::{self, Finding};
use crate::core::wachesaw::{Goal, PieceType, Rules, prover};
use crate::core::workshop::lines;

/// Some seconds of frames. `wachesaw check` searches further.
const PUZZLE_NODES: u64 = 10_000_000;
const LISTED_LINES: usize = 6;

pub(super) fn inspect(puzzle_file: &str) -> Task<Report> {
    let reading = Chapter::from_json(puzzle_file.as_bytes());
    let mut as_read = Report::of(&reading);
    as_read.details.iter_mut().for_each(|detail| *detail = detail.replace("Puzzle \"this\": ", ""));
    let puzzle = reading.ok().and_then(|loaded| loaded.value.steps.first()?.puzzle().cloned());
    Task::new(move |mut meter| async move {
        let Some(puzzle) = puzzle else { return as_read };
        let verdict = meter.best_of(verdict::judge(Arc::clone(&puzzle), PUZZLE_NODES), u64::MAX).await;
        let mut report = worded(&puzzle, verdict.finding, verdict.forced_in.unwrap_or(0));
        meter.publish(report.clone());
        // The shortest win is a solution only if it does not come too soon.
        let solves = |&length: &u32| !puzzle.is_solo() && puzzle.exact_moves.is_none_or(|exact| exact == length);
        match (verdict.finding, verdict.forced_in.filter(solves)) {
            (Finding::Unwinnable, _) => report.details.extend(longer_limit(&mut meter, &puzzle).await),
            (_, Some(length)) => list_forced_lines(&mut meter, &puzzle, length, &mut report).await,
            (Finding::Unsettled { .. }, None) => {}
            (_, None) => list_played_line(&mut meter, &puzzle, &mut report).await,
        }
        report.details.extend(as_read.details);
        report
    })
}

async fn longer_limit(meter: &mut Meter<Report>, puzzle: &Puzzle) -> Option<String> {
    let mut longer = prover::prove(&puzzle.rules, &puzzle.start, puzzle.goal, puzzle.deadline().saturating_add(3));
    let length = meter.run(&mut longer, PUZZLE_NODES / 10).await?.win_in?;
    Some(text!("edit_verdict.with_limit", length))
}

async fn list_forced_lines(meter: &mut Meter<Report>, puzzle: &Arc<Puzzle>, length: u32, report: &mut Report) {
    let proof = prover::prove(&puzzle.rules, &puzzle.start, puzzle.goal, length);
    report.first_actions = meter.best_of(proof, u64::MAX).await.actions;
    let listed = report.first_actions.iter().copied().take(LISTED_LINES).collect();
    report.details.push(match report.first_actions.len() {
        1 => text!("edit_verdict.one_first_action_wins").to_owned(),
        count @ ..=LISTED_LINES => text!("edit_verdict.first_actions_win", count),
        count => text!("edit_verdict.first_actions_win_first_against", count, listed_lines = LISTED_LINES),
    });
    let lines = meter.best_of(lines::after(Arc::clone(puzzle), listed, length), u64::MAX).await;
    let key = key(&puzzle.rules, &lines);
    report.details.extend(lines.into_iter().chain([key]));
}

async fn list_played_line(meter: &mut Meter<Report>, puzzle: &Arc<Puzzle>, report: &mut Report) {
    let line = meter.best_of(foresight::line_as_played(Arc::clone(puzzle), PUZZLE_NODES), u64::MAX).await;
    if !line.is_empty() {
        let written = [lines::numbered(puzzle, &line)];
        let key = key(&puzzle.rules, &written);
        report.details.push(text!("edit_verdict.one_line_that_solves").to_owned());
        report.details.extend(written.into_iter().chain([key]));
    }
}

/// What the letters and marks in written actions stand for.
pub(super) fn key(rules: &Rules, written: &[String]) -> String {
    let all = written.concat();
    let explain = |piece: &PieceType| text!("edit_verdict.letter_is", letter = piece.letter, name = piece.name);
    let letters = rules.setup.pieces.iter().filter(|piece| all.contains(piece.letter)).map(explain);
    let marks = [("x", text!("edit_verdict.x_captures")), ("sw", text!("edit_verdict.sw_swaps"))];
    let marks = marks.into_iter().filter(|(mark, _)| all.contains(mark)).map(|(_, words)| words.to_owned());
    letters.chain(marks).collect::<Vec<_>>().join(" · ")
}

fn worded(puzzle: &Puzzle, finding: Finding, length: u32) -> Report {
    let limit = puzzle.deadline();
    let (standing, headline, detail) = match finding {
        Finding::Sound if puzzle.goal == Goal::Survive => {
            (Standing::Good, text!("edit_verdict.survives_for", length), None)
        }
        Finding::Unsettled { .. } if !puzzle.goal.is_a_win() => {
            (Standing::Doubtful, text!("edit_verdict.too_deep_to_prove").to_owned(), None)
        }
        Finding::Sound => (Standing::Good, text!("edit_verdict.forced_in", length), None),
        Finding::ShorterThanClaimed if puzzle.exact_moves.is_some() => (
            Standing::Doubtful,
            text!("edit_verdict.shorter_than_claimed", length),
            Some(text!("edit_verdict.sooner_win_fails", length)),
        ),
        Finding::ShorterThanClaimed => (
            Standing::Doubtful,
            text!("edit_verdict.shorter_than_claimed", length),
            Some(text!("edit_verdict.puzzle_allows_actions", limit, length)),
        ),
        Finding::OnlyAgainstScript => (
            Standing::Doubtful,
            text!("edit_verdict.won_only_against_script").to_owned(),
            Some(text!("edit_verdict.better_defence_than_scripted", limit)),
        ),
        Finding::Solo => (
            Standing::Doubtful,
            text!("edit_verdict.solvable_with_no_opponent").to_owned(),
            Some(text!("edit_verdict.has_no_pieces", side = !puzzle.player())),
        ),
        Finding::Unwinnable => (
            Standing::Bad,
            text!("edit_verdict.unsolvable_in", limit),
            Some(text!("edit_verdict.no_line_reaches_goal").to_owned()),
        ),
        Finding::Unsettled { ruled_out } => (
            Standing::Doubtful,
            text!("edit_verdict.too_deep_to_prove").to_owned(),
            Some(text!("edit_verdict.no_win_is_forced", ruled_out)),
        ),
    };
    Report::new(standing, headline, detail.into_iter().collect())
}
