//! A puzzle's scripted replies, which the author sets by playing them.

use std::sync::Arc;

use serde_json::Value;

use super::controls::{button_row, note};
use super::desk::{Desk, Run};
use super::proof;
use crate::app::table::Present;
use crate::core::Timeline;
use crate::core::json::document::Lenient;
use crate::core::play::SeatView;
use crate::core::wachesaw::{Position, Rules};
use crate::core::workshop::lines;
use crate::ui::board::{Board, BoardModel};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, STRONG};
use crate::ui::widgets::Button;
use crate::ui::{Align, Ui};

const SLIDE_SECONDS: f64 = 0.18;

/// The line that the author is playing out, for both sides.
#[derive(Default)]
pub(super) struct Rehearsal {
    game: Option<Timeline<Rules>>,
    board: Board,
    /// The draft's revision that the line belongs to, so that any other change starts it again.
    revision: u64,
}

impl Desk {
    pub(super) fn replies_board(&mut self, ui: &mut Ui, area: Rect, start: Position) {
        let (rules, Rehearsal { game, board, revision }) = (Arc::clone(&self.rules), &mut self.rehearsal);
        game.take_if(|game| {
            *revision != self.draft.revision() || *game.position_after(0) != start || *game.rules() != rules
        });
        let game = game.get_or_insert_with(|| Timeline::from_position(Arc::clone(&rules), start));
        let position = *game.position();
        let offers = rules.offers(&position, &game.actions());
        let model = BoardModel {
            offers: offers.iter().map(|&(offer, _)| offer).collect(),
            movable: game.outcome().is_none().then(|| game.side_to_move()),
            last_action: SeatView::of(game, None).plies.last().map_or(Vec::new(), |ply| rules.touched(ply)),
            coordinates: true,
            ..rules.board(&position)
        };
        let chosen = board.show(ui, area, &model).and_then(|chosen| offers.iter().find(|(offer, _)| *offer == chosen));
        let turn = game.plies().len() / 2;
        if let Some(&(_, action)) = chosen
            && game.play(action).is_ok()
            && let Some(ply) = SeatView::of(game, None).plies.last()
        {
            board.animate(rules.motions(ply), ui.now, SLIDE_SECONDS);
            let reply = Value::from(lines::written(&rules, &position, action));
            // Playing a reply that is already in the script keeps the ones after it.
            if ply.side != start.side_to_move() && self.step().field("opponent_moves")[turn] != reply {
                self.edit(Run::Alone, |step| {
                    let script = step.field_mut("opponent_moves").items_mut();
                    script.resize(turn, Value::Null);
                    script.push(reply);
                });
            }
        }
        self.rehearsal.revision = self.draft.revision();
    }

    pub(super) fn replies_form(&mut self, ui: &mut Ui, column: &mut Rect) {
        let player = self.player();
        let game = self.rehearsal.game.as_ref().filter(|_| self.puzzle_start().is_some());
        let played = game.map_or(0, |game| game.plies().len());
        let prompt = match game {
            None => text!("edit_puzzle.set_up_playable_board").to_owned(),
            Some(game) if game.outcome().is_some() => text!("edit_puzzle.this_line_has_ended").to_owned(),
            Some(game) if game.side_to_move() == player => text!("edit_puzzle.play_action", player),
            Some(_) => text!("edit_puzzle.now_play_reply", side = !player, number = played / 2 + 1),
        };
        ui.paragraph(column, &prompt, STRONG, ui.theme.text, Align::Left);
        let written =
            |reply: &Value| if reply.is_null() { text!("edit_puzzle.best_defence").to_owned() } else { reply.words() };
        let script: Vec<String> = self.step().field("opponent_moves").items().iter().map(written).collect();
        let listed = if script.is_empty() {
            text!("edit_puzzle.no_replies_are_scripted").to_owned()
        } else {
            format!("{}\n{}", text!("edit_puzzle.script", script = script.join(", ")), proof::key(&self.rules, &script))
        };
        ui.paragraph(column, &listed, BODY, ui.theme.muted, Align::Left);
        column.cut_top(GAP);
        let buttons = [
            Button::new(label!("edit_puzzle.take_back")).enabled(played > 0),
            Button::new(label!("edit_puzzle.clear_script")).enabled(!script.is_empty()),
        ];
        match button_row(ui, column, &buttons) {
            Some(0) => self.rehearsal.game.iter_mut().for_each(|game| game.rewind_to(played - 1)),
            Some(_) => self.set("opponent_moves", Vec::<Value>::new()),
            None => {}
        }
        note(ui, column, text!("edit_puzzle.script_is_optional"));
    }
}
