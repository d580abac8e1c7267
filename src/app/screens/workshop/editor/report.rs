//! What the author is told about a work or a puzzle.

use crate::core::wachesaw::Action;
use crate::core::{Loaded, Problem, Refusal};
use crate::strings::capitalised;
use crate::ui::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, Theme};
use crate::ui::{Align, Icon, Ui};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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
    pub fn new(standing: Standing, headline: impl Into<String>, details: Vec<String>) -> Report {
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
