//! The choice of a puzzle's goal, with the piece and the square of one that is to reach somewhere.

use serde_json::Value;

use super::controls::{cells, nudger, stepper};
use super::desk::{Desk, Run};
use crate::app::variants::wachesaw::figure;
use crate::core::Square;
use crate::core::json::document::Lenient;
use crate::core::json::name_of;
use crate::core::wachesaw::{Goal, Kind, Piece};
use crate::ui::Ui;
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, TOUCH};

impl Desk {
    /// The piece and the square of a `reach` goal. Where the file names none that the map has, the first stands in.
    pub(super) fn errand(&self) -> Option<(Kind, Square)> {
        let condition = self.step().field("win_condition");
        (condition.field("type").choice(&Goal::NAMES) == Some(None)).then(|| self.written_errand(condition))
    }

    fn written_errand(&self, condition: &Value) -> (Kind, Square) {
        let setup = &self.rules.setup;
        let kind = setup.kind_named(&condition.field("piece").words()).unwrap_or(Kind(0));
        let square = condition.field("square").words().trim().parse().ok().filter(|&square| setup.has_square(square));
        let far_corner = Square::new(0, setup.goal_rank(self.player()));
        (kind, square.or(far_corner).expect("a home rank is on the board"))
    }

    /// `None` is to reach, with `errand`.
    fn set_goal(&mut self, goal: Option<Goal>, (kind, square): (Kind, Square)) {
        let piece = self.rules.piece_type(kind).id.clone();
        self.edit(Run::Alone, |step| {
            let condition = step.field_mut("win_condition");
            *condition.field_mut("type") = name_of(&Goal::NAMES, goal).into();
            for (key, value) in [("piece", piece), ("square", square.to_string())] {
                match goal {
                    None => *condition.field_mut(key) = value.into(),
                    Some(_) => condition.remove_field(key),
                }
            }
        });
    }

    pub(super) fn goal_choice(&mut self, ui: &mut Ui, column: &mut Rect) {
        ui.heading(column, text!("common.goal"));
        let condition = self.step().field("win_condition");
        let (mut chosen, errand) = (condition.field("type").choice(&Goal::NAMES), self.written_errand(condition));
        let goals = [
            (label!("edit_puzzle.any_win"), Some(Goal::Any)),
            (label!("common.capture"), Some(Goal::CaptureChief)),
            (label!("edit_puzzle.cross"), Some(Goal::CrossPiece)),
            (label!("edit_puzzle.survive"), Some(Goal::Survive)),
            (label!("edit_puzzle.reach"), None),
        ];
        if ui.choices(column, &goals.map(|(label, goal)| (label, Some(goal))), 3, &mut chosen) {
            self.set_goal(chosen.flatten(), errand);
        }
        if let Some(changed) = self.errand().and_then(|errand| self.errand_choice(ui, column, errand)) {
            self.set_goal(None, changed);
        }
    }

    fn errand_choice(&self, ui: &mut Ui, column: &mut Rect, (kind, square): (Kind, Square)) -> Option<(Kind, Square)> {
        let (rules, mut changed) = (&self.rules, None);
        for (other, area) in rules.kinds().zip(cells(column, rules.setup.pieces.len(), TOUCH, 52.0)) {
            let figure = figure(rules, Piece { side: self.player(), kind: other });
            if ui.choice_frame(area, label!("edit_puzzle.bring_piece", name = figure.name).keyed(other), other == kind)
            {
                changed = Some((other, square));
            }
            figure.draw_on_panel(ui, Rect::around(area.center(), 42.0, 42.0));
        }
        column.cut_top(GAP / 2.0);
        let (name, has_room) = (square.to_string(), [square.file() > 0, square.file() + 1 < rules.width()]);
        let across = nudger(ui, column, label!("edit_puzzle.to_file"), &name[..1], has_room);
        let rank =
            stepper(ui, column, label!("edit_puzzle.to_rank"), u32::from(square.rank()) + 1, 1..=rules.height().into());
        let along_rank = across.and_then(|files| square.offset(files as i8, 0));
        let along_file = rank.and_then(|rank| Square::new(square.file(), rank as u8 - 1));
        changed.or(along_rank.or(along_file).map(|square| (kind, square)))
    }
}
