//! One reward in the list: a sample, its name, and how to get it.

use std::f32::consts::TAU;

use super::reward::{Reward, Shelf};
use crate::core::Side;
use crate::ui::board::{Board, BoardModel, Figure};
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS, SMALL, STRONG};
use crate::ui::{Align, Icon, Id, Ui};

const SAMPLE: (f32, f32) = (76.0, 44.0);
const STATE_WIDTH: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Locked,
    /// Locked, and on the board to be looked at.
    Tried,
    New,
    Owned,
}

/// Says whether it was clicked.
pub(super) fn show(ui: &mut Ui, column: &mut Rect, reward: Reward, state: State) -> bool {
    let (how, is_worn) = (reward.how_to_get(), reward.is_worn(ui));
    let words_height = STRONG.line_height() + SMALL.height_of(&how, column.w - SAMPLE.0 - STATE_WIDTH - 3.5 * GAP);
    let area = column.cut_top(words_height.max(SAMPLE.1) + 2.0 * GAP);
    column.cut_top(GAP / 2.0);
    let spoken = match state {
        State::Locked | State::Tried => text!("gallery.locked_label", name = reward.name, how),
        State::New => text!("gallery.new_label", name = reward.name, how),
        State::Owned => format!("{}, {how}", reward.name),
    };
    let is_clicked = ui.choice_frame(area, Id::new("reward").keyed(reward.id).saying(&spoken), is_worn);
    if state == State::Tried {
        ui.outline(area, RADIUS, 2.0, ui.theme.muted);
    }

    let mut content = area.inset(GAP, GAP);
    let place = Rect::around(content.cut_left(SAMPLE.0).center(), SAMPLE.0, SAMPLE.1);
    if ui.is_visible(area) {
        reward.try_on(ui, |ui| sample(ui, place, reward.shelf));
    }
    let corner = content.cut_right(STATE_WIDTH);
    match state {
        State::Locked | State::Tried => ui.icon(Icon("lock"), corner.center(), 20.0, ui.theme.muted),
        _ if is_worn => ui.icon(Icon("check"), corner.center(), 22.0, ui.theme.good),
        State::New => ui.fitted_text(corner, text!("gallery.new"), Font::bold(13.0), ui.theme.caution, Align::Center),
        State::Owned => {}
    }
    content.cut_left(1.5 * GAP);
    let mut words = Rect::around(content.center(), content.w, words_height);
    ui.fitted_text(words.cut_top(STRONG.line_height()), reward.name, STRONG, ui.theme.text, Align::Left);
    for line in SMALL.wrap(&how, words.w) {
        ui.text(words.cut_top(SMALL.line_height()), &line, SMALL, ui.theme.muted, Align::Left);
    }
    is_clicked
}

fn sample(ui: &mut Ui, area: Rect, shelf: Shelf) {
    match shelf {
        Shelf::Pieces => {
            ui.fill(area, 6.0, ui.theme.board.light.mix(ui.theme.board.dark, 0.4));
            for (place, (side, symbol)) in area.columns(2, 0.0).zip([(Side::White, '♕'), (Side::Black, '♘')]) {
                Figure::new(side, "", symbol).in_any_set().draw_at_rest(ui, Rect::around(place.center(), 36.0, 36.0));
            }
        }
        Shelf::Boards => Board::diagram(ui, area.inset(3.0, 3.0), &BoardModel::empty(2, 1), None),
        Shelf::Effects => {
            let pack = ui.effects;
            ui.fill(area, 6.0, Color::rgb(0x14181f));
            for (step, color) in [pack.ember, pack.gleam, pack.deep, pack.spray].into_iter().cycle().take(9).enumerate()
            {
                let along = step as f32 / 8.0;
                let at = area.center() + point(56.0 * along - 28.0, 11.0 * (along * 2.7 * TAU).sin());
                pack.draw_mote(ui, at, 4.0 + (step % 3) as f32 * 1.5, along * 9.0, color);
            }
        }
    }
}
