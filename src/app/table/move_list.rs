//! The actions so far: a strip on a phone, two columns where there is room.

use super::{Entry, Mood, Present};
use crate::core::Side;
use crate::core::play::{SeatView, Witnessed};
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS, SMALL, TOUCH};
use crate::ui::widgets::Scroll;
use crate::ui::{Align, Icon, Ui};

const FONT: Font = Font::bold(15.0);
const NUMBER_WIDTH: f32 = 30.0;
const STRIP_ENTRY_WIDTH: f32 = 84.0;

type Annotation = Option<(&'static str, Mood)>;

#[derive(Default)]
pub(super) struct MoveList {
    scroll: Scroll,
    /// The action and the area that the list was last scrolled for.
    revealed: Option<(usize, Rect)>,
}

impl MoveList {
    /// Gives the number of actions up to the one that was tapped.
    pub fn show<G: Present>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        view: &SeatView<G>,
        shown: usize,
        annotations: &[Annotation],
    ) -> Option<usize> {
        let is_strip = area.h < 2.0 * TOUCH;
        let area = if is_strip { Rect::around(area.center(), area.w, TOUCH) } else { area };
        let places = places(view, is_strip, area.w);
        if self.revealed.replace((shown, area)) != Some((shown, area)) {
            let place = places.get(shown.saturating_sub(1)).map(|(place, _)| *place).unwrap_or_default();
            let (start, length) =
                if is_strip { (place.x - NUMBER_WIDTH, place.w + NUMBER_WIDTH) } else { (place.y, place.h) };
            self.scroll.reveal(start.max(0.0), length);
        }
        if !is_strip {
            ui.fill(area, RADIUS, ui.theme.panel);
        }
        if places.is_empty() {
            ui.text(area, text!("game.no_moves_yet"), SMALL, ui.theme.muted, Align::Center);
        }
        let content = |ui: &mut Ui, space: &mut Rect| {
            let mut tapped = None;
            for (index, &(place, number)) in places.iter().enumerate() {
                let place = Rect { x: space.x + place.x, y: space.y + place.y, ..place };
                if !ui.is_visible(place.inset(-NUMBER_WIDTH, 0.0)) {
                    continue;
                }
                let x = if is_strip { place.x - NUMBER_WIDTH } else { space.x + GAP / 2.0 };
                // Cut by the strip's edge, "12." would read as "2.".
                if let Some(number) = number.filter(|_| x > area.x - 0.5) {
                    ui.fitted_text(
                        Rect { x, w: NUMBER_WIDTH - 3.0, ..place },
                        &format!("{number}."),
                        SMALL,
                        ui.theme.muted,
                        Align::Right,
                    );
                }
                let entry = G::entry(view, index);
                if show_entry(
                    ui,
                    place,
                    index + 1,
                    &entry,
                    index + 1 == shown,
                    annotations.get(index).copied().flatten(),
                ) {
                    tapped = Some(index + 1);
                }
            }
            let last = places.last().map(|(place, _)| *place).unwrap_or_default();
            if is_strip {
                space.cut_left(last.right())
            } else {
                space.cut_top(last.bottom())
            };
            tapped
        };
        if is_strip {
            self.scroll.horizontal(ui, area, label!("game.move_list"), content)
        } else {
            self.scroll.vertical(ui, area, label!("game.move_list"), content)
        }
    }
}

/// Each action's place within the list, and the turn number that stands before it.
fn places<G: Present>(view: &SeatView<G>, is_strip: bool, width: f32) -> Vec<(Rect, Option<usize>)> {
    let column_width = (width - NUMBER_WIDTH - 2.0 * GAP) / 2.0;
    let (mut number, mut previous) = (view.rules.round_of(&view.start) - 1, None);
    let mut place = Rect { x: 0.0, y: if is_strip { 0.0 } else { -TOUCH }, w: 0.0, h: TOUCH };
    let next = |ply: &Witnessed<G>| {
        // In some games an action keeps the turn, so sides need not alternate.
        let starts_turn = previous.is_none() || (ply.side == Side::White && previous == Some(Side::Black));
        let shares_row = ply.side == Side::Black && previous == Some(Side::White);
        previous = Some(ply.side);
        number += usize::from(starts_turn);
        if is_strip {
            (place.x, place.w) = (place.right() + if starts_turn { NUMBER_WIDTH } else { 0.0 }, STRIP_ENTRY_WIDTH);
        } else {
            place.y += if shares_row { 0.0 } else { TOUCH };
            (place.x, place.w) = (NUMBER_WIDTH + GAP + ply.side.index() as f32 * column_width, column_width);
        }
        (place, starts_turn.then_some(number))
    };
    view.plies.iter().map(next).collect()
}

fn show_entry(ui: &mut Ui, area: Rect, count: usize, entry: &Entry, is_shown: bool, annotation: Annotation) -> bool {
    let touch = ui.region(
        area,
        label!("game.action_count", count, action = entry.spoken).keyed(count),
        Role::Choice(is_shown),
        true,
    );
    ui.surface(area.inset(1.0, 5.0), is_shown.then_some(ui.theme.control), touch);
    let mut row = area.inset(3.0, 0.0);
    if let Some(figure) = &entry.figure {
        figure.draw_on_panel(ui, Rect::around(row.cut_left(24.0).center(), 24.0, 24.0));
    }
    let ink = annotation.map_or(ui.theme.text, |(_, mood)| mood.color(ui.theme));
    if entry.is_swap {
        ui.icon(Icon("swap"), row.cut_left(15.0).center(), 14.0, ink);
    }
    row.cut_left(1.0);
    let text = format!("{}{}", entry.text, annotation.map_or("", |(mark, _)| mark));
    ui.fitted_text(row, &text, FONT, ink, Align::Left);
    touch.clicked
}
