//! The forms for a map's piece types.

use super::controls::{authored_row, cells, note, nudger, wide_button};
use super::desk::{Desk, Run};
use super::place::{MapTab, Place};
use crate::app::variants::wachesaw::{figure, words};
use crate::core::Side;
use crate::core::wachesaw::{Kind, Piece, PieceType, Setup};
use crate::ui::board::Figure;
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::widgets::{Button, Lead, Row, TextField};
use crate::ui::{Icon, Label, Ui};

const SYMBOLS: [(Label, char); 6] = [
    (label!("common.king"), '♔'),
    (label!("common.queen"), '♕'),
    (label!("common.rook"), '♖'),
    (label!("common.bishop"), '♗'),
    (label!("common.knight"), '♘'),
    (label!("common.pawn"), '♙'),
];
const VALUE_STEP: i32 = 100;

impl Desk {
    pub(super) fn pieces_form(&mut self, ui: &mut Ui, column: &mut Rect) {
        let rules = self.rules.clone();
        column.cut_top(GAP / 2.0);
        for kind in rules.kinds() {
            let (piece, lead) =
                (rules.piece_type(kind), Lead::Figure(figure(&rules, Piece { side: Side::White, kind })));
            let (area, label) = (column.cut_top(Row::HEIGHT), label!("edit_piece.piece_letter", letter = piece.letter));
            if authored_row(ui, area, label.keyed(kind), Row::new(lead, &piece.name, &words::movement(piece))) {
                self.go(Place::Piece(kind));
            }
            column.cut_top(GAP);
        }
        let has_room = rules.setup.pieces.len() < Kind::MAX;
        if wide_button(ui, column, Button::new(label!("edit_piece.add_piece_type")).icon(Icon("add")).enabled(has_room))
        {
            let mut added = None;
            self.edit_map(Run::Alone, |setup| added = setup.add_piece_type());
            self.go(added.map_or(self.place, Place::Piece));
        }
    }

    fn edit_piece(&mut self, run: Run, kind: Kind, change: impl FnOnce(&mut PieceType)) {
        self.edit_map(run, |setup| change(&mut setup.pieces[kind.index()]));
    }

    pub(super) fn piece_picture(&mut self, ui: &mut Ui, area: Rect, kind: Kind) {
        let figure = figure(&self.rules, Piece { side: Side::White, kind });
        if let Some(moves) = self.moves_grid.show(ui, area, &figure, &self.rules.piece_type(kind).moves) {
            self.edit_piece(Run::Alone, kind, |piece| piece.moves = moves);
        }
    }

    pub(super) fn piece_form(&mut self, ui: &mut Ui, column: &mut Rect, kind: Kind) {
        let rules = self.rules.clone();
        let mut piece = rules.piece_type(kind).clone();
        note(ui, column, &text!("edit_piece.tap_squares", movement = words::movement(&piece)));
        self.moves_grid.controls(ui, column, &piece.moves);
        let field = TextField::line(label!("common.name"), text!("edit_piece.pieces_name"));
        if let Some(name) = self.name(ui, column, field, &piece.name, text!("edit_piece.unnamed_piece")) {
            return self.edit_piece(Run::Word, kind, |piece| piece.name = name);
        }
        choose_look(ui, column, &mut piece, &rules.setup);
        ui.heading(column, text!("edit_piece.powers"));
        ui.switch(column, label!("edit_piece.jumps"), text!("edit_piece.passes_over_pieces"), &mut piece.can_jump);
        ui.switch(
            column,
            label!("edit_piece.crosses"),
            text!("edit_piece.wins_by_moving_onto"),
            &mut piece.can_cross_win,
        );
        ui.switch(column, label!("edit_piece.leads"), text!("edit_piece.losing_it_loses_game"), &mut piece.is_leader);
        let mut may_stop = rules.setup.stops_in_rivers(kind);
        if ui.switch(column, label!("edit_piece.stops_in_rivers"), "", &mut may_stop) {
            self.edit_map(Run::Alone, |setup| setup.let_stop_in_rivers(kind, may_stop));
        }
        let value = piece.material_value;
        let nudge = nudger(ui, column, label!("edit_piece.value"), &value.to_string(), [value > 0, value < 1_000_000]);
        piece.material_value = (value + nudge.unwrap_or(0) * VALUE_STEP).clamp(0, 1_000_000);
        note(ui, column, text!("edit_piece.value_breaks_ties_when"));
        if piece != *rules.piece_type(kind) {
            self.edit_piece(Run::Alone, kind, |own| *own = piece);
        }
        if Setup::can_remove(kind)
            && wide_button(ui, column, Button::new(label!("edit_piece.delete_this_piece_type")).icon(Icon("bin")))
        {
            self.go(Place::Map(MapTab::Pieces));
            self.reshape(|desk| desk.edit_map(Run::Alone, |setup| setup.remove_piece_type(kind)));
        }
    }
}

fn choose_look(ui: &mut Ui, column: &mut Rect, piece: &mut PieceType, setup: &Setup) {
    ui.heading(column, text!("edit_piece.look"));
    let looks = SYMBOLS.into_iter().chain([(label!("edit_piece.its_letter"), piece.letter)]);
    for ((label, symbol), area) in looks.zip(cells(column, SYMBOLS.len() + 1, TOUCH, 52.0)) {
        if ui.choice_frame(area, label, piece.symbol.unwrap_or(piece.letter) == symbol) {
            piece.symbol = Some(symbol);
        }
        Figure::new(Side::White, "", symbol).draw_on_panel(ui, Rect::around(area.center(), 42.0, 42.0));
    }
    column.cut_top(GAP / 2.0);
    let is_free = |letter: &char| setup.is_letter_free(*letter);
    let neighbours = [('A'..piece.letter).rfind(is_free), (piece.letter..='Z').find(is_free)];
    let nudge = nudger(
        ui,
        column,
        label!("edit_piece.letter"),
        &piece.letter.to_string(),
        neighbours.map(|next| next.is_some()),
    );
    if let Some(letter) = nudge.and_then(|nudge| neighbours[usize::from(nudge > 0)]) {
        piece.symbol = piece.symbol.map(|symbol| if symbol == piece.letter { letter } else { symbol });
        piece.letter = letter;
    }
}
