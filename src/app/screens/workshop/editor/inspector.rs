//! Tells the author what they have, while they edit.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::app::kit::context::Context;
use crate::core::json::document::Lenient;
use crate::core::search::Task;
use crate::core::story::chapter::{Activity, Chapter};
use crate::core::story::puzzle::Puzzle;
use crate::core::story::verdict::{self, Finding};
use crate::core::wachesaw::{Action, Rules, prover};
use crate::core::workshop::lines;
use crate::core::{Loaded, Problem, Refusal};
use crate::strings::capitalised;
use crate::ui::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, Theme};
use crate::ui::{Align, Icon, Ui};

/// Some seconds of frames. `wachesaw check` searches further.
const PUZZLE_NODES: u64 = 10_000_000;
const LISTED_LINES: usize = 6;
const KEPT_REPORTS: usize = 2000;
/// All that a puzzle's verdict depends on.
const PUZZLE_FIELDS: [&str; 5] = ["board", "player", "rules", "win_condition", "opponent_moves"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Standing {
    #[default]
    Pending,
    Good,
    Doubtful,
    Bad,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Report {
    pub standing: Standing,
    pub headline: String,
    pub details: Vec<String>,
    /// The actions that start a shortest forced win.
    pub first_actions: Vec<Action>,
}

impl Report {
    fn new(standing: Standing, headline: impl Into<String>, details: Vec<String>) -> Report {
        Report { standing, headline: headline.into(), details, first_actions: Vec::new() }
    }

    pub fn of<T>(reading: &Result<Loaded<T>, Refusal>) -> Report {
        match reading {
            Ok(loaded) if loaded.warnings.is_empty() => {
                Report::new(Standing::Good, text!("edit_verdict.ready_to_play"), Vec::new())
            }
            Ok(loaded) => {
                Report::new(Standing::Doubtful, text!("edit_verdict.plays_with_warnings"), sentences(&loaded.warnings))
            }
            Err(refusal) => {
                Report::new(Standing::Bad, text!("edit_verdict.cannot_be_played_yet"), sentences(&refusal.errors))
            }
        }
    }

    pub fn look(&self, theme: &Theme) -> (Icon, Color) {
        match self.standing {
            Standing::Pending => (Icon("computer"), theme.muted),
            Standing::Good => (Icon("check"), theme.good),
            Standing::Doubtful => (Icon("warning"), theme.caution),
            Standing::Bad => (Icon("close"), theme.bad),
        }
    }

    pub fn show_details(&self, ui: &mut Ui, column: &mut Rect) {
        for detail in &self.details {
            ui.paragraph(column, detail, BODY, ui.theme.text, Align::Left);
            column.cut_top(GAP);
        }
    }
}

/// Lines and columns mean nothing to an author who sees no file, so only the step or the field is named.
fn sentences(problems: &[Problem]) -> Vec<String> {
    let sentence = |problem: &Problem| {
        let path = crate::core::json::in_words(problem.place.splitn(3, ", ").nth(2).unwrap_or_default());
        let step = path.strip_prefix("step ").and_then(|rest| rest.split(',').next()?.parse::<usize>().ok());
        let cause = capitalised(&problem.cause);
        match step {
            Some(number) => text!("edit_verdict.step_number", number, cause),
            None if ["", "layout", "steps"].contains(&path.as_str()) => format!("{cause}."),
            None => format!("{cause} ({path})."),
        }
    };
    problems.iter().map(sentence).collect()
}

#[derive(Default)]
pub(super) struct Inspector {
    /// About the whole work, and the revision that it is true of.
    whole: Option<(u64, Report)>,
    /// By the puzzle's fields, as text.
    puzzles: HashMap<String, Report>,
    /// The first puzzle in view whose report is not final.
    wanted: Option<String>,
    proving: Option<(String, Task<Report>)>,
}

impl Inspector {
    /// Forgets which puzzles were in view.
    pub fn begin_pass(&mut self) {
        self.wanted = None;
    }

    pub fn has_work(&self) -> bool {
        self.wanted.is_some()
    }

    pub fn whole(&mut self, revision: u64, text: &str, is_map: bool) -> Report {
        self.whole.take_if(|(known, _)| *known != revision);
        let read = || match is_map {
            true => Report::of(&Rules::from_json(text.as_bytes())),
            false => chapter_report(text),
        };
        self.whole.get_or_insert_with(|| (revision, read())).1.clone()
    }

    /// What is known of a puzzle so far. Asking is what starts its proof.
    pub fn puzzle(&mut self, step: &Value) -> Report {
        let mut essence = json!({ "type": "puzzle", "id": "this" });
        PUZZLE_FIELDS.iter().for_each(|&key| essence[key] = step.field(key).clone());
        let key = essence.to_string();
        self.puzzles.get(&key).cloned().unwrap_or_else(|| {
            let interim =
                self.proving.as_ref().filter(|(proved, _)| *proved == key).and_then(|(_, task)| task.latest());
            self.wanted.get_or_insert(key);
            interim.unwrap_or_else(|| Report::new(Standing::Pending, text!("edit_verdict.proving"), Vec::new()))
        })
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.proving.take_if(|(key, _)| Some(&*key) != self.wanted.as_ref());
        let Some(key) = self.wanted.take() else { return };
        let (_, task) = self.proving.get_or_insert_with(|| (key.clone(), inspect(&key)));
        if let Some(report) = cx.search(|nodes| task.step(nodes)) {
            if self.puzzles.len() == KEPT_REPORTS {
                self.puzzles.clear();
            }
            self.puzzles.insert(key, report);
        }
    }
}

fn chapter_report(text: &str) -> Report {
    let mut reading = Chapter::from_json(text.as_bytes());
    if let Ok(Loaded { value: chapter, warnings }) = &mut reading {
        for (index, step) in chapter.steps.iter().enumerate() {
            if let Activity::Unplayable(reasons) = &step.activity {
                warnings.extend(reasons.iter().map(|reason| {
                    Problem::new("", text!("edit_verdict.step_number_spoken", number = index + 1, reason))
                }));
            }
        }
    }
    Report::of(&reading)
}

fn inspect(puzzle_file: &str) -> Task<Report> {
    let reading = Chapter::from_json(puzzle_file.as_bytes());
    let mut as_read = Report::of(&reading);
    as_read.details.iter_mut().for_each(|detail| *detail = detail.replace("Puzzle \"this\": ", ""));
    let puzzle = reading.ok().and_then(|loaded| loaded.value.steps.first()?.puzzle().cloned());
    Task::new(move |mut meter| async move {
        let Some(puzzle) = puzzle else { return as_read };
        let verdict = meter.best_of(verdict::judge(Arc::clone(&puzzle), PUZZLE_NODES), u64::MAX).await;
        let mut report = worded(&puzzle, verdict.finding, verdict.forced_in.unwrap_or(0));
        meter.publish(report.clone());
        if let Some(length) = verdict.forced_in.filter(|_| !puzzle.is_solo()) {
            let proof = prover::prove(&puzzle.rules, &puzzle.start, puzzle.goal, length);
            report.first_actions = meter.best_of(proof, u64::MAX).await.actions;
            let listed = report.first_actions.iter().copied().take(LISTED_LINES).collect();
            report.details.push(match report.first_actions.len() {
                1 => text!("edit_verdict.one_first_action_wins").to_owned(),
                count @ ..=LISTED_LINES => text!("edit_verdict.first_actions_win", count),
                count => text!("edit_verdict.first_actions_win_first_against", count, listed_lines = LISTED_LINES),
            });
            report.details.extend(meter.best_of(lines::after(Arc::clone(&puzzle), listed, length), u64::MAX).await);
        } else if verdict.finding == Finding::Unwinnable {
            let mut longer =
                prover::prove(&puzzle.rules, &puzzle.start, puzzle.goal, puzzle.deadline().saturating_add(3));
            let length = meter.run(&mut longer, PUZZLE_NODES / 10).await.and_then(|proof| proof.win_in);
            report.details.extend(length.map(|length| text!("edit_verdict.with_limit", length)));
        }
        report.details.extend(as_read.details);
        report
    })
}

fn worded(puzzle: &Puzzle, finding: Finding, length: u32) -> Report {
    let limit = puzzle.deadline();
    let (standing, headline, detail) = match finding {
        Finding::Sound => (Standing::Good, text!("edit_verdict.forced_in", length), None),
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
