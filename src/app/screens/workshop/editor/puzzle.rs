//! The forms for a puzzle.

use super::controls::{button_row, note, stepper};
use super::desk::{Desk, Run};
use super::easel::Stroke;
use super::place::PuzzleTab;
use super::report::Report;
use crate::app::kit::context::Context;
use crate::app::variants::wachesaw::offer;
use crate::core::json::document::Lenient;
use crate::core::wachesaw::{Goal, Position};
use crate::core::workshop::{board, chapter};
use crate::ui::Ui;
use crate::ui::board::{Mark, Tone};
use crate::ui::geometry::Rect;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, TextField};

const MOST_ARROWS: usize = 4;

impl Desk {
    pub(super) fn puzzle_report(&mut self, step: usize) -> Report {
        self.inspector.puzzle(&chapter::steps(self.draft.work())[step])
    }

    /// The puzzle's start, if it can be played.
    pub(super) fn puzzle_start(&self) -> Option<Position> {
        self.rules.position_of(&board::pieces(self.step().field("board"), &self.rules.setup), self.player()).ok()
    }

    pub(super) fn puzzle_picture(&mut self, ui: &mut Ui, area: Rect, step: usize, tab: PuzzleTab) {
        let start = self.puzzle_start();
        if let Some(start) = start.filter(|_| tab == PuzzleTab::Replies) {
            return self.replies_board(ui, area, start);
        }
        let winners = Some(self.puzzle_report(step).first_actions).filter(|actions| actions.len() <= MOST_ARROWS);
        let arrow = |action| Some(Mark::Arrow(offer(start.as_ref()?, action), Tone::Advice));
        let goal = self.errand().map(|(_, square)| Mark::Goal(square));
        let arrows = goal.into_iter().chain(winners.into_iter().flatten().filter_map(arrow)).collect();
        let rules = self.rules.clone();
        let pieces = board::pieces(self.step().field("board"), &rules.setup);
        let strokes = self.easel.show(ui, area, &rules, &pieces, arrows);
        if !strokes.is_empty() {
            self.edit(Run::Stroke, |step| {
                for stroke in strokes {
                    match stroke {
                        Stroke::Place(square, piece) => {
                            board::place(step.field_mut("board"), &rules.setup, square, piece)
                        }
                        Stroke::Exchange(from, to) => board::exchange(step.field_mut("board"), &rules.setup, from, to),
                        Stroke::Paint(..) => {}
                    }
                }
            });
        }
    }

    pub(super) fn puzzle_form(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        step: usize,
        tab: PuzzleTab,
        cx: &mut Context,
    ) {
        match tab {
            PuzzleTab::Board => self.board_form(ui, column, step),
            PuzzleTab::Goal => self.goal_form(ui, column, step),
            PuzzleTab::Replies => self.replies_form(ui, column),
            PuzzleTab::Words => {
                self.text(
                    ui,
                    column,
                    TextField::line(label!("common.title"), text!("edit_puzzle.puzzles_name")),
                    "title",
                );
                self.text(
                    ui,
                    column,
                    TextField::paragraph(label!("common.description"), text!("edit_puzzle.what_player_is_told")),
                    "description",
                );
                self.text(
                    ui,
                    column,
                    TextField::paragraph(label!("common.hint"), text!("edit_puzzle.nudge_not_answer")),
                    "hint",
                );
                self.background_choice(ui, column);
                self.text(
                    ui,
                    column,
                    TextField::line(label!("edit_puzzle.id"), text!("edit_puzzle.progress_is_kept_under")),
                    "id",
                );
                self.share(ui, column, text!("edit_puzzle.share_this_puzzle"), cx, |work| chapter::excerpt(work, step));
            }
        }
    }

    fn board_form(&mut self, ui: &mut Ui, column: &mut Rect, step: usize) {
        self.easel.piece_tools(ui, column, &self.rules);
        column.cut_top(GAP / 2.0);
        note(ui, column, self.easel.advice());
        self.puzzle_report(step).show_details(ui, column);
        let setup = &self.rules.setup;
        match button_row(
            ui,
            column,
            &[Button::new(label!("edit_puzzle.clear")), Button::new(label!("common.full_armies"))],
        ) {
            Some(0) => self.set("board", board::with(setup, [])),
            Some(_) => self.set("board", board::with(setup, setup.start.clone())),
            None => {}
        }
        self.map_choice(ui, column);
    }

    fn goal_form(&mut self, ui: &mut Ui, column: &mut Rect, step: usize) {
        self.side_choice(ui, column, text!("edit_puzzle.player_who_moves_first"));
        self.goal_choice(ui, column);
        let condition = self.step().field("win_condition");
        let can_be_exact = condition.field("type").choice(&Goal::NAMES) != Some(Some(Goal::Survive));
        let exact = condition.field("exact_moves").count();
        let limit = exact.or(condition.field("max_moves").count()).unwrap_or(1);
        let mut is_exact = exact.is_some() && can_be_exact;
        let new_limit = stepper(ui, column, label!("edit_puzzle.move_limit"), limit, 1..=99);
        if can_be_exact
            && ui.switch(
                column,
                label!("edit_puzzle.exactly"),
                text!("edit_puzzle.reaching_goal_sooner_fails"),
                &mut is_exact,
            )
            || new_limit.is_some()
        {
            let limit = new_limit.unwrap_or(limit);
            self.edit(Run::Alone, |step| {
                let condition = step.field_mut("win_condition");
                *condition.field_mut("max_moves") = limit.into();
                match is_exact {
                    true => *condition.field_mut("exact_moves") = limit.into(),
                    false => condition.remove_field("exact_moves"),
                }
            });
        }
        self.puzzle_report(step).show_details(ui, column);
    }
}
