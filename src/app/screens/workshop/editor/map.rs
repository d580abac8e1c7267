//! The forms for a map's board, rules and name.

use super::controls::{cells, note, nudger, stepper, wide_button};
use super::desk::{Desk, Run};
use super::easel::Stroke;
use crate::app::kit::context::Context;
use crate::app::variants::wachesaw::theme_squares;
use crate::core::Square;
use crate::core::wachesaw::{MapTheme, Rules, Setup, SwapDirections};
use crate::strings::capitalised;
use crate::ui::geometry::{Rect, point};
use crate::ui::text::Font;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, TextField};
use crate::ui::{Align, Id, Ui};

const TIMERS: [u32; 9] = [0, 5, 10, 15, 20, 30, 60, 120, 300];

impl Desk {
    pub(super) fn map_picture(&mut self, ui: &mut Ui, area: Rect) {
        let strokes = self.easel.show(ui, area, &self.rules, &self.rules.setup.start, Vec::new());
        if strokes.is_empty() {
            return;
        }
        self.edit_map(Run::Stroke, |setup| {
            for stroke in strokes {
                match stroke {
                    Stroke::Place(square, piece) => setup.place(square, piece),
                    Stroke::Paint(square, paint) => setup.paint(square, paint),
                    Stroke::Exchange(from, to) => {
                        let (carried, displaced) = (setup.piece_at(from), setup.piece_at(to));
                        setup.place(from, displaced);
                        setup.place(to, carried);
                    }
                }
            }
        });
    }

    pub(super) fn map_board_form(&mut self, ui: &mut Ui, column: &mut Rect) {
        self.easel.ground_tools(ui, column);
        self.easel.piece_tools(ui, column, &self.rules);
        column.cut_top(GAP / 2.0);
        note(ui, column, self.easel.advice());
        let (width, height, sides) = (self.rules.width(), self.rules.height(), 3..=Square::MAX_SIDE.into());
        if let Some(width) = stepper(ui, column, label!("edit_map.width"), width.into(), sides.clone()) {
            self.reshape(|desk| desk.edit_map(Run::Alone, |setup| setup.resize(width as u8, height)));
        }
        if let Some(height) = stepper(ui, column, label!("edit_map.height"), height.into(), sides) {
            self.reshape(|desk| desk.edit_map(Run::Alone, |setup| setup.resize(width, height as u8)));
        }
        if wide_button(ui, column, Button::new(label!("edit_map.mirror_whites_half"))) {
            self.edit_map(Run::Alone, Setup::mirror_white);
        }
        self.wants_map |= wide_button(ui, column, Button::new(label!("edit_map.start_from_another_map")));
    }

    pub(super) fn start_from(&mut self, rules: &Rules) {
        self.edit_map(Run::Alone, |setup| {
            *setup = Setup { name: setup.name.clone(), description: setup.description.clone(), ..rules.setup.clone() }
        });
    }

    pub(super) fn rules_form(&mut self, ui: &mut Ui, column: &mut Rect) {
        let mut setup = self.rules.setup.clone();
        ui.heading(column, text!("edit_map.ways_to_win"));
        ui.switch(column, label!("common.capture"), text!("edit_map.take_enemys_leader"), &mut setup.win_by_capture);
        ui.switch(
            column,
            label!("edit_map.crossing"),
            text!("edit_map.move_crossing_piece_onto"),
            &mut setup.win_by_crossing,
        );
        ui.heading(column, text!("edit_map.swaps"));
        ui.switch(column, label!("edit_map.friends_can_swap"), "", &mut setup.swap_enabled);
        if setup.swap_enabled {
            use SwapDirections::{AllAdjacent, Diagonal, Orthogonal};
            let directions = [
                (label!("common.all_ways"), AllAdjacent),
                (label!("edit_map.straight"), Orthogonal),
                (label!("edit_map.diagonal"), Diagonal),
            ];
            ui.choices(column, &directions, 3, &mut setup.swap_directions);
            let range = stepper(ui, column, label!("edit_map.swap_range"), setup.swap_range.into(), 1..=8);
            setup.swap_range = range.map_or(setup.swap_range, |range| range as u8);
        }
        ui.heading(column, text!("edit_map.limits"));
        let limit = stepper(ui, column, label!("edit_map.repetitions"), setup.repetition_limit, 2..=100);
        setup.repetition_limit = limit.unwrap_or(setup.repetition_limit);
        let seconds = setup.turn_timer_seconds;
        let neighbours = [TIMERS.iter().rfind(|&&less| less < seconds), TIMERS.iter().find(|&&more| more > seconds)];
        let shown = if seconds == 0 { text!("common.off").to_owned() } else { text!("edit_map.seconds", seconds) };
        if let Some(nudge) =
            nudger(ui, column, label!("edit_map.turn_timer"), &shown, neighbours.map(|next| next.is_some()))
        {
            setup.turn_timer_seconds = neighbours[usize::from(nudge > 0)].copied().unwrap_or(seconds);
        }
        if setup != self.rules.setup {
            self.edit_map(Run::Alone, |own| *own = setup);
        }
    }

    pub(super) fn about_form(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        let (rules, field) = (self.rules.clone(), TextField::line(label!("common.name"), text!("edit_map.maps_name")));
        if let Some(name) = self.name(ui, column, field, rules.name(), text!("edit_map.untitled_map")) {
            self.edit_map(Run::Word, |setup| setup.name = name);
        }
        let description = TextField {
            longest: 160,
            ..TextField::line(label!("common.description"), text!("edit_map.shown_in_map_picker"))
        };
        if let Some(text) = self.fields.show(ui, column, description, &self.rules.setup.description) {
            self.edit_map(Run::Word, |setup| setup.description = text);
        }
        ui.heading(column, text!("common.theme"));
        for ((name, theme), area) in MapTheme::NAMES.into_iter().zip(cells(column, MapTheme::NAMES.len(), 52.0, 64.0)) {
            let label = capitalised(name);
            if ui.choice_frame(area, Id::new("map_theme").keyed(name).saying(&label), theme == self.rules.setup.theme) {
                self.edit_map(Run::Alone, |setup| setup.theme = theme);
            }
            let colors = theme_squares(theme).unwrap_or([ui.theme.board.light, ui.theme.board.dark]);
            for (across, down, shade) in [(-7.0, -16.0, 0), (7.0, -16.0, 1), (-7.0, -2.0, 1), (7.0, -2.0, 0)] {
                ui.fill(Rect::around(area.center() + point(across, down), 14.0, 14.0), 0.0, colors[shade]);
            }
            let line = Rect::around(area.center() + point(0.0, 18.0), area.w, 16.0);
            ui.fitted_text(line, &label, Font::regular(12.0), ui.theme.muted, Align::Center);
        }
        self.share(ui, column, text!("edit_map.share_this_map"), cx, Clone::clone);
    }
}
