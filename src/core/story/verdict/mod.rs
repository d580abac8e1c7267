//! What the prover makes of an author's puzzles.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::chapter::{Activity, Chapter};
use super::foresight::{Foresight, TooDeep};
use super::puzzle::Puzzle;
use crate::core::Problem;
use crate::core::problem::quoted;
use crate::core::search::Task;

/// One puzzle may take a third of what is left of this, so no file takes more than some seconds.
pub(crate) const CHAPTER_NODES: u64 = 60_000_000;
/// What a puzzle gets however much the earlier ones took. It settles short puzzles.
const LEAST_NODES: u64 = 2_000;
const NODES_PER_REPORT: u32 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// The shortest win by the goal against every defence, within `max_moves`.
    pub forced_in: Option<u32>,
    pub finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Sound,
    ShorterThanClaimed,
    OnlyAgainstScript,
    /// It can be won, against an opponent who has no pieces and passes.
    Solo,
    Unwinnable,
    /// The search gave up. No win of `ruled_out` actions or fewer is forced.
    Unsettled {
        ruled_out: u32,
    },
}

pub(crate) fn judge(puzzle: Arc<Puzzle>, most_nodes: u64) -> Task<Verdict> {
    Task::new(move |meter| async move {
        let mut foresight = Foresight::new(&puzzle, meter, most_nodes);
        let proof = foresight.prove(&puzzle.start, puzzle.max_moves).await;
        let forced_in = proof.as_ref().ok().and_then(|proof| proof.win_in);
        let is_shorter = forced_in.is_some_and(|length| length < puzzle.deadline());
        let is_forced = forced_in.is_some_and(|length| length <= puzzle.deadline());
        // A win that comes too soon fails an exact puzzle, so there the line is played out.
        let way = match proof {
            _ if is_forced && puzzle.exact_moves.is_none() && !puzzle.is_solo() => Ok(true),
            Ok(_) if !is_forced && puzzle.defends_well_after(0) => Ok(false),
            Err(_) if puzzle.defends_well_after(0) => Err(TooDeep),
            _ => foresight.way_as_played(&puzzle.start, 0).await.map(|action| action.is_some()),
        };
        let finding = match (way, proof) {
            (Ok(false), _) => Finding::Unwinnable,
            (Ok(true), _) if puzzle.is_solo() => Finding::Solo,
            _ if is_shorter => Finding::ShorterThanClaimed,
            _ if is_forced => Finding::Sound,
            (Ok(true), Ok(_)) => Finding::OnlyAgainstScript,
            (_, Ok(proof) | Err(proof)) => Finding::Unsettled { ruled_out: proof.ruled_out },
        };
        Verdict { forced_in, finding }
    })
}

#[derive(Debug, Default)]
pub(crate) struct Review {
    /// Each puzzle's id and `forced_in`.
    pub puzzles: Vec<(String, Option<u32>)>,
    /// The ids of the puzzles that got no verdict.
    pub too_deep: Vec<String>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// Judges every puzzle, in about `nodes_left` nodes together. It keeps `report` told of the step's index, and
/// of how many hundredths of that puzzle's limit are spent.
pub(crate) fn review(chapter: &Chapter, mut nodes_left: u64, mut report: impl FnMut(usize, u64)) -> Review {
    let mut review = Review::default();
    for (index, step) in chapter.steps.iter().enumerate() {
        let problem = |cause| Problem::new(format!("step {}, puzzle {}", index + 1, quoted(&step.id)), cause);
        let forced_in = match &step.activity {
            Activity::Dialog(_) | Activity::Match(_) => {
                let blank = || Problem::new(format!("step {}", index + 1), "nothing is said in this dialog");
                review.warnings.extend(step.is_blank().then(blank));
                continue;
            }
            Activity::Unplayable(reasons) => {
                review.errors.extend(reasons.iter().cloned().map(problem));
                None
            }
            Activity::Puzzle(puzzle) => {
                let limit = LEAST_NODES.max(nodes_left / 3);
                let mut task = judge(Arc::clone(puzzle), limit);
                let verdict = loop {
                    report(index, (task.nodes() * 100 / limit).min(100));
                    if let Some(verdict) = task.step(NODES_PER_REPORT) {
                        break verdict;
                    }
                };
                review.too_deep.extend(matches!(verdict.finding, Finding::Unsettled { .. }).then(|| step.id.clone()));
                nodes_left = nodes_left.saturating_sub(task.nodes());
                let list =
                    if verdict.finding == Finding::Unwinnable { &mut review.errors } else { &mut review.warnings };
                list.extend(complaint(puzzle, verdict).map(problem));
                verdict.forced_in
            }
        };
        review.puzzles.push((step.id.clone(), forced_in));
    }
    review
}

fn complaint(puzzle: &Puzzle, Verdict { forced_in, finding }: Verdict) -> Option<String> {
    let claimed = puzzle.deadline();
    let exactly = if puzzle.exact_moves.is_some() { "exactly " } else { "" };
    let script = if puzzle.script.is_empty() { "" } else { ", even against its script" };
    Some(match finding {
        Finding::Sound => return None,
        Finding::ShorterThanClaimed => format!("it is shorter than it claims: forced in {}, not {claimed}", forced_in?),
        Finding::OnlyAgainstScript => format!("it is not forced in {claimed}: it can be won only against its script"),
        Finding::Solo => format!("{} has no pieces, and so passes every turn", !puzzle.player()),
        Finding::Unwinnable => format!("its goal cannot be reached in {exactly}{claimed}{script}"),
        Finding::Unsettled { .. } if !puzzle.goal.is_a_win() => {
            "it is too deep: the search stopped at its limit".into()
        }
        Finding::Unsettled { ruled_out } => {
            format!("it is too deep: the search stopped at its limit; no win is forced in {ruled_out} or fewer")
        }
    })
}
