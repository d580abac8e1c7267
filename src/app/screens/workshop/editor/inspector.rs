//! Tells the author what they have, while they edit and when they share it.

use std::collections::{HashMap, VecDeque};

use serde_json::{Value, json};

use super::proof;
use super::report::{Report, Standing};
use crate::app::kit::context::Context;
use crate::core::json::document::Lenient;
use crate::core::search::Task;
use crate::core::story::chapter::{Activity, Chapter};
use crate::core::wachesaw::Rules;
use crate::core::workshop::{Genre, chapter};

const KEPT_REPORTS: usize = 2000;
const LISTED_FAULTS: usize = 8;
/// All that a puzzle's verdict depends on.
const PUZZLE_FIELDS: [&str; 5] = ["board", "player", "rules", "win_condition", "opponent_moves"];

#[derive(Default)]
pub(in crate::app::screens::workshop) struct Inspector {
    /// Of the whole work, with the revision that it is true of.
    whole: Option<(u64, Survey)>,
    /// Of what was last handed out, until its faults are known.
    shared: Option<Survey>,
    proofs: Proofs,
}

#[derive(Default)]
struct Proofs {
    /// By the puzzle's fields, as text.
    reports: HashMap<String, Report>,
    /// The first puzzle in view whose report is not final.
    wanted: Option<String>,
    proving: Option<(String, Task<Report>)>,
}

/// What is known of a whole work, while its puzzles are proved one by one.
struct Survey {
    report: Report,
    /// What would let a player down, as against what is only odd.
    faults: Vec<String>,
    /// Each with its step's number.
    unproved: VecDeque<(usize, String)>,
}

/// A file of the puzzle alone, without its words.
fn essence(step: &Value) -> String {
    let mut essence = json!({ "type": "puzzle", "id": "this" });
    PUZZLE_FIELDS.iter().for_each(|&key| essence[key] = step.field(key).clone());
    essence.to_string()
}

impl Survey {
    fn of(work: &Value) -> Survey {
        let file = work.to_string();
        let (report, chapter) = match Genre::of(work) {
            Some(Genre::Map) => (Report::of(&Rules::from_json(file.as_bytes())), None),
            _ => {
                let reading = Chapter::from_json(file.as_bytes());
                (Report::of(&reading), reading.ok())
            }
        };
        let faults = if report.standing == Standing::Bad { report.details.clone() } else { Vec::new() };
        let mut survey = Survey { report, faults, unproved: VecDeque::new() };
        let steps = chapter.iter().flat_map(|loaded| &loaded.value.steps);
        for (number, (step, written)) in (1..).zip(steps.zip(chapter::steps(work))) {
            match step.activity {
                Activity::Puzzle(_) | Activity::Unplayable(_) => survey.unproved.push_back((number, essence(written))),
                _ if step.is_blank() => {
                    survey.note(number, text!("edit_verdict.nothing_is_said"), Standing::Doubtful, true)
                }
                _ => {}
            }
        }
        survey
    }

    fn note(&mut self, number: usize, cause: &str, standing: Standing, is_fault: bool) {
        let sentence = text!("edit_verdict.step_number", number, cause = cause.trim_end_matches('.'));
        self.faults.extend(is_fault.then(|| sentence.clone()));
        self.report.details.push(sentence);
        if standing > self.report.standing {
            self.report.standing = standing;
            self.report.headline = match standing {
                Standing::Bad => text!("edit_verdict.cannot_be_finished").to_owned(),
                _ => text!("edit_verdict.plays_with_warnings").to_owned(),
            };
        }
    }

    /// Takes in the proofs that have ended, and asks for the next. Says whether all have.
    fn advance(&mut self, proofs: &mut Proofs) -> bool {
        while let Some((number, key)) = self.unproved.front() {
            let (number, Some(report)) = (*number, proofs.ask(key)) else { return false };
            match (report.standing, report.details.first()) {
                (Standing::Bad, Some(why)) => {
                    self.note(number, &format!("{}. {why}", report.headline), Standing::Bad, true)
                }
                (Standing::Good, _) => {}
                (standing, _) => self.note(number, &report.headline, standing, standing == Standing::Bad),
            }
            self.unproved.pop_front();
        }
        true
    }
}

impl Proofs {
    /// The final report on a puzzle. Asking is what starts its proof.
    fn ask(&mut self, key: &str) -> Option<&Report> {
        let report = self.reports.get(key);
        if report.is_none() {
            self.wanted.get_or_insert_with(|| key.to_owned());
        }
        report
    }

    fn update(&mut self, cx: &mut Context) {
        self.proving.take_if(|(key, _)| Some(&*key) != self.wanted.as_ref());
        let Some(key) = self.wanted.take() else { return };
        let (_, task) = self.proving.get_or_insert_with(|| (key.clone(), proof::inspect(&key)));
        if let Some(report) = cx.search(|nodes| task.step(nodes)) {
            if self.reports.len() == KEPT_REPORTS {
                self.reports.clear();
            }
            self.reports.insert(key, report);
        }
    }
}

fn pending(details: Vec<String>) -> Report {
    Report::new(Standing::Pending, text!("edit_verdict.proving"), details)
}

impl Inspector {
    /// Forgets which puzzles were in view.
    pub(super) fn begin_pass(&mut self) {
        self.proofs.wanted = None;
    }

    pub(super) fn has_work(&self) -> bool {
        self.proofs.wanted.is_some()
    }

    /// A chapter is ready only when each of its puzzles is proved.
    pub(super) fn whole(&mut self, revision: u64, work: &Value) -> Report {
        self.whole.take_if(|(known, _)| *known != revision);
        let (_, survey) = self.whole.get_or_insert_with(|| (revision, Survey::of(work)));
        if survey.advance(&mut self.proofs) { survey.report.clone() } else { pending(survey.report.details.clone()) }
    }

    /// What is known of a puzzle so far.
    pub(super) fn puzzle(&mut self, step: &Value) -> Report {
        let key = essence(step);
        self.proofs.ask(&key).cloned().unwrap_or_else(|| {
            let task = self.proofs.proving.as_ref().filter(|(proved, _)| *proved == key);
            task.and_then(|(_, task)| task.latest()).unwrap_or_else(|| pending(Vec::new()))
        })
    }

    /// Will tell the author if this work has faults. A browser copies only in answer to a tap, so sharing cannot wait.
    pub fn look_over(&mut self, shared: &Value) {
        self.shared = Some(Survey::of(shared));
    }

    pub fn update(&mut self, cx: &mut Context) {
        if let Some(survey) = self.shared.take_if(|survey| survey.advance(&mut self.proofs))
            && !survey.faults.is_empty()
        {
            let listed = survey.faults[..survey.faults.len().min(LISTED_FAULTS)].join("\n");
            let message = match survey.faults.len().saturating_sub(LISTED_FAULTS) {
                0 => listed,
                count => text!("workshop.and_more", text = listed, count),
            };
            cx.alert(text!("edit_verdict.shared_with_faults"), message);
        }
        if self.shared.is_some() {
            cx.wake_by(cx.now);
        }
        self.proofs.update(cx);
    }
}
