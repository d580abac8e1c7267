//! The lines above and below the board: the two players, or a puzzle's goal.

use super::badge::PurseWatch;
use super::{ClockFace, Present, Standing};
use crate::core::Side;
use crate::core::play::SeatView;
use crate::strings::side_name;
use crate::ui::board::{BoardModel, Figure};
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::{Align, Icon, Ui};

const NAME: Font = Font::bold(15.0);
const PURSE: Font = Font::bold(17.0);
/// Beside a purse, for the "+1" that floats into it, on a strip with this much room.
const CHANGE_WIDTH: f32 = 34.0;
const ROOM_FOR_CHANGES: f32 = 250.0;
const FIGURE: f32 = 24.0;
/// Figures that overlap more than this cannot be told apart.
const CLOSEST_FIGURES: f32 = 15.0;
const PILL: Font = Font::bold(13.0);

pub(in crate::app) enum Strips {
    None,
    /// White's, then Black's.
    Seats([Nameplate; 2]),
    Banner(Banner),
}

pub(in crate::app) struct Nameplate {
    pub name: String,
    /// The name is from a server or a file, so it may have to be cut short.
    pub is_any_length: bool,
    /// Shown after the name, where there is room.
    pub rating: Option<String>,
    /// Set for the side to move: "Your turn", "Thinking".
    pub turn: Option<String>,
    pub clock: Option<ClockFace>,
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
        view: &SeatView<G>,
        shown: usize,
        model: &BoardModel,
        standings: [(&Standing, &PurseWatch); 2],
    ) {
        match self {
            Strips::None => {}
            Strips::Banner(banner) => banner.show(ui, above),
            Strips::Seats(seats) => {
                let seat = |ui: &mut Ui, area, side: Side| {
                    let own = view.plies[..shown].iter().filter(|ply| ply.side == side);
                    let captured: Vec<Figure> = own.flat_map(|ply| view.rules.captures(ply)).collect();
                    seats[side.index()].show(ui, area, side, &captured, standings[side.index()]);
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

impl Nameplate {
    fn show(
        &self,
        ui: &mut Ui,
        area: Rect,
        side: Side,
        captured: &[Figure],
        (standing, watch): (&Standing, &PurseWatch),
    ) {
        let mut row = area.inset(2.0, 0.0);
        let swatch = row.cut_left(18.0).center();
        row.cut_left(GAP);
        if let Some(clock) = self.clock {
            clock.show(ui, &mut row);
        }
        let has_badges = standing.purse.is_some() || standing.tally.is_some() || self.clock.is_some();
        let tally_width = standing.tally.as_ref().map_or(0.0, |tally| tally.width(PURSE) + GAP);
        if let Some((purse, _)) = &standing.purse {
            let has_room = row.w - tally_width > ROOM_FOR_CHANGES;
            let place = row.cut_right(purse.width(PURSE));
            watch.draw(ui, purse, PURSE, place, has_room.then(|| row.cut_right(CHANGE_WIDTH)));
            row.cut_right(GAP / 2.0);
        }
        if let Some(tally) = &standing.tally {
            tally.draw(ui, row.cut_right(tally_width).inset(GAP / 2.0, 0.0), PURSE, ui.theme.text);
        }
        let figures = if standing.inventory.is_empty() { captured } else { &standing.inventory };
        let reserved = if figures.is_empty() { 0.0 } else { FIGURE + GAP };
        // Where room is short the name loses its first part, and then the pill becomes a ring on the swatch.
        let short_name = self.name.rsplit(" · ").next().unwrap_or_default();
        let pill_width = self.turn.as_ref().map_or(0.0, |turn| PILL.width(turn) + 26.0);
        let rating_width = self.rating.as_ref().map_or(0.0, |rating| SMALL.width(rating) + GAP);
        let is_crowded = |name: &str| {
            (has_badges || self.rating.is_some()) && NAME.width(name) + rating_width + reserved + pill_width > row.w
        };
        let name = if is_crowded(&self.name) { short_name } else { &self.name };
        match &self.turn {
            Some(_) if is_crowded(name) => ui.disc(swatch, 25.0, ui.theme.good),
            Some(turn) => pill(ui, &mut row, turn),
            None => {}
        }
        ui.disc(swatch, 17.0, ui.theme.muted);
        ui.disc(swatch, 14.0, ui.pieces.inks(side)[0]);
        let name_width = NAME.width(name).min(row.w - reserved);
        let name = if self.is_any_length { &Font::bold(13.0).elide(name, name_width) } else { name };
        ui.fitted_text(row.cut_left(name_width), name, NAME, ui.theme.text, Align::Left);
        row.cut_left(GAP);
        if let Some(rating) = self.rating.as_ref().filter(|rating| SMALL.width(rating) + reserved <= row.w) {
            ui.text(row.cut_left(SMALL.width(rating) + GAP), rating, SMALL, ui.theme.muted, Align::Left);
        }
        draw_figures(ui, row, figures);
        ui.status(area, &self.spoken(side, captured, standing));
    }

    fn spoken(&self, side: Side, captured: &[Figure], standing: &Standing) -> String {
        let list = |heading: &str, figures: &[Figure]| {
            let names: Vec<&str> = figures.iter().map(|figure| figure.name.as_str()).collect();
            (!names.is_empty()).then(|| format!("{heading}: {}", names.join(", ")))
        };
        let parts = [
            Some(format!("{}: {}", side_name(side), self.name)),
            self.rating.clone(),
            self.turn.clone(),
            self.clock.map(ClockFace::spoken),
            standing.purse.as_ref().map(|(badge, _)| badge.spoken.clone()),
            standing.tally.as_ref().map(|badge| badge.spoken.clone()),
            list(text!("game.holding"), &standing.inventory),
            list(text!("game.captured"), captured),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(". ")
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

/// As many as can be told apart, and then the count of the rest.
fn draw_figures(ui: &mut Ui, row: Rect, figures: &[Figure]) {
    let room_for = |width: f32| ((width - FIGURE) / CLOSEST_FIGURES + 1.0).max(0.0) as usize;
    let rest_width = if figures.len() > room_for(row.w + 0.1) { PILL.width("+00") } else { 0.0 };
    let shown = &figures[..figures.len().min(room_for(row.w + 0.1 - rest_width))];
    let step = ((row.w - rest_width - FIGURE) / shown.len().saturating_sub(1).max(1) as f32).clamp(0.0, FIGURE - 3.0);
    let mut right = row.x;
    for (index, figure) in shown.iter().enumerate() {
        let place = Rect { x: row.x + index as f32 * step, ..Rect::around(row.center(), FIGURE, FIGURE) };
        figure.draw_on_panel(ui, place);
        right = place.right();
    }
    if shown.len() < figures.len() {
        let rest = format!("+{}", figures.len() - shown.len());
        ui.text(Rect { x: right, w: rest_width, ..row }, &rest, PILL, ui.theme.muted, Align::Left);
    }
}
