//! The lines above and below the board: the two players, or a puzzle's goal.

use super::Present;
use crate::core::{Side, Timeline};
use crate::ui::board::{BoardModel, Figure};
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::GAP;
use crate::ui::{Align, Icon, Ui};

const NAME: Font = Font::bold(15.0);
const PILL: Font = Font::bold(13.0);

pub(in crate::app) enum Strips {
    None,
    /// White's, then Black's.
    Seats([Seat; 2]),
    Banner(Banner),
}

pub(in crate::app) struct Seat {
    pub name: String,
    /// Set for the side to move: "Your turn", "Thinking".
    pub turn: Option<String>,
}

pub(in crate::app) struct Banner {
    pub icon: Icon,
    pub text: String,
    /// Such as "2 actions left".
    pub pill: String,
}

impl Strips {
    pub(super) fn show<G: Present>(
        &self,
        ui: &mut Ui,
        [above, below]: [Rect; 2],
        timeline: &Timeline<G>,
        shown: usize,
        model: &BoardModel,
    ) {
        match self {
            Strips::None => {}
            Strips::Banner(banner) => banner.show(ui, above),
            Strips::Seats(seats) => {
                let seat = |ui: &mut Ui, area, side: Side| {
                    let own = timeline.plies()[..shown].iter().filter(|ply| ply.side == side);
                    let captured: Vec<Figure> = own.flat_map(|ply| timeline.rules().captures(ply)).collect();
                    seats[side.index()].show(ui, area, side, &captured);
                };
                if model.across_table {
                    ui.upside_down(above, |ui| seat(ui, above, !model.bottom));
                } else {
                    seat(ui, above, !model.bottom);
                }
                seat(ui, below, model.bottom);
            }
        }
    }
}

impl Seat {
    fn show(&self, ui: &mut Ui, area: Rect, side: Side, captured: &[Figure]) {
        let mut row = area.inset(2.0, 0.0);
        if let Some(turn) = &self.turn {
            pill(ui, &mut row, turn);
        }
        let inks = if side == Side::White { ui.theme.pieces.white } else { ui.theme.pieces.black_on_panel };
        let swatch = row.cut_left(18.0).center();
        ui.disc(swatch, 17.0, ui.theme.muted);
        ui.disc(swatch, 14.0, inks[0]);
        row.cut_left(GAP);
        let name_width = NAME.width(&self.name).min(if captured.is_empty() { row.w } else { row.w * 0.7 });
        ui.fitted_text(row.cut_left(name_width), &self.name, NAME, ui.theme.text, Align::Left);
        row.cut_left(GAP);
        let size = 24.0;
        let step = ((row.w - size) / captured.len().saturating_sub(1).max(1) as f32).clamp(0.0, size - 3.0);
        for (index, figure) in captured.iter().enumerate() {
            figure.draw_on_panel(ui, Rect { x: row.x + index as f32 * step, ..Rect::around(row.center(), size, size) });
        }
        let names: Vec<&str> = captured.iter().map(|figure| figure.name.as_str()).collect();
        let captures = if names.is_empty() { String::new() } else { format!(". Captured: {}", names.join(", ")) };
        let turn = self.turn.as_ref().map(|turn| format!(". {turn}")).unwrap_or_default();
        ui.status(area, &format!("{side}: {}{turn}{captures}", self.name));
    }
}

impl Banner {
    fn show(&self, ui: &mut Ui, area: Rect) {
        let mut row = area.inset(2.0, 0.0);
        if !self.pill.is_empty() {
            pill(ui, &mut row, &self.pill);
        }
        ui.icon(self.icon, row.cut_left(20.0).center(), 20.0, ui.theme.caution);
        row.cut_left(6.0);
        ui.fitted_text(row, &self.text, NAME, ui.theme.text, Align::Left);
        ui.status(area, format!("{}. {}", self.text, self.pill).trim_end());
    }
}

/// Cuts its place from the right of `row`.
fn pill(ui: &mut Ui, row: &mut Rect, text: &str) {
    let place = row.cut_right(PILL.width(text) + 20.0);
    let shape = Rect::around(place.center(), place.w, 24.0);
    ui.fill(shape, 12.0, ui.theme.accent);
    ui.text(shape, text, PILL, ui.theme.on_accent, Align::Center);
    row.cut_right(6.0);
}
