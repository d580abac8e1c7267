//! The marks on squares. Each has a shape of its own, so none relies on colour.

use super::space::spot;
use super::stage::{HEART, Stage};
use super::{Grid, Mark, Offer, OfferKind, Tone};
use crate::core::Square;
use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::scene::Shape;
use crate::ui::text::Font;
use crate::ui::{Align, Icon, Ui};

const VIOLET: Color = Color::rgb(0x6b3fc4);

/// Yellow, with two folded corners.
pub(super) fn last_action(ui: &mut Ui, cell: Rect) {
    let colors = ui.theme.board.last_action;
    ui.fill(cell, 0.0, colors.wash);
    let fold = cell.w * 0.13;
    for (corner, inwards) in
        [(point(cell.right(), cell.y), point(-fold, fold)), (point(cell.x, cell.bottom()), point(fold, -fold))]
    {
        let corners = vec![corner, corner + point(inwards.x, 0.0), corner + point(0.0, inwards.y)];
        ui.draw(Shape::Polygon { corners, color: colors.edge });
    }
}

/// Blue, with a ring.
pub(super) fn selected(ui: &mut Ui, cell: Rect) {
    let colors = ui.theme.board.selected;
    ui.fill(cell, 0.0, colors.wash);
    ring(ui, cell, 0.04, colors.edge);
}

/// A green dot.
pub(super) fn target(ui: &mut Ui, cell: Rect) {
    ui.disc(cell.center(), cell.w * 0.28, ui.theme.board.target);
}

/// A green ring round a piece that can be acted on.
pub(super) fn recipient(ui: &mut Ui, cell: Rect) {
    ui.fill(cell, 0.0, ui.theme.good.faded(0.45));
    ring(ui, cell, 0.07, ui.theme.board.target);
}

/// A red glow, with a ring.
pub(super) fn check(ui: &mut Ui, cell: Rect) {
    let (colors, rect) = (ui.theme.board.capture, cell.inset(cell.w * 0.1, cell.h * 0.1));
    ui.draw(Shape::Glow { rect, radius: rect.w / 2.0, blur: cell.w * 0.1, color: Color { a: 255, ..colors.wash } });
    ring(ui, cell, 0.04, colors.edge);
}

/// Violet, with a thin frame.
pub(super) fn zone(ui: &mut Ui, cell: Rect) {
    ui.fill(cell, 0.0, VIOLET.faded(0.3));
    ui.outline(cell, 0.0, cell.w * 0.035, VIOLET);
}

/// Dark enough that no seen square is like it, and thin enough to count squares through.
pub(super) fn fog(ui: &mut Ui, cell: Rect) {
    ui.fill(cell, 0.0, Color::rgb(0x0d1838).faded(0.8));
}

/// A red border.
pub(super) fn capture(ui: &mut Ui, cell: Rect) {
    let colors = ui.theme.board.capture;
    ui.fill(cell, 0.0, colors.wash);
    ui.outline(cell, 0.0, cell.w * 0.075, colors.edge);
}

/// Blue; its shape is the swap button.
pub(super) fn partner(ui: &mut Ui, cell: Rect) {
    ui.fill(cell, 0.0, ui.theme.board.partner.wash);
}

pub(super) fn swap_button(ui: &mut Ui, center: Point, size: f32) {
    ui.shadow(Rect::around(center, size, size), size / 2.0, size / 10.0);
    ui.disc(center, size, Color::WHITE);
    ui.disc(center, size * 0.89, ui.theme.board.partner.edge);
    ui.icon(Icon("swap"), center, (size * 0.62).round(), Color::WHITE);
}

/// An upright badge of this size, in the corner of a square that `towards` points to.
fn badge(stage: &Stage, square: Square, towards: Point, size: f32) -> Rect {
    let corner = spot(towards.x, towards.y, 0.0) * (((stage.grid.side - size) / 2.0 - 1.0) / stage.grid.side);
    Rect::around(stage.camera.show(stage.middle(square) + corner), size, size)
}

/// The rounds that a square stays dry, in a drop of water that turns red for the last.
pub(super) fn flood_count(ui: &mut Ui, stage: &Stage, square: Square, rounds: u8) {
    let size = (stage.grid.side * 0.3).max(14.0);
    let badge = badge(stage, square, point(1.0, -1.0), size);
    ui.fill(badge, size / 2.0, Color::rgb(if rounds == 1 { 0xb3261e } else { 0x185480 }));
    let font = Font::bold((size * if rounds < 10 { 0.7 } else { 0.6 }).round());
    ui.text(badge.inset(-2.0, 0.0), &rounds.to_string(), font, Color::WHITE, Align::Center);
}

pub(super) fn mark(ui: &mut Ui, stage: &Stage, mark: Mark) {
    let (colors, grid) = (&ui.theme.board, &stage.grid);
    let color_of = |tone| match tone {
        Tone::Advice => colors.advice,
        Tone::Danger => colors.danger,
        Tone::Plan => colors.plan,
    };
    match mark {
        Mark::Ring(square, tone) => {
            stage.on_plane(ui, stage.middle(square).z, |ui| ring(ui, grid.cell(square), 0.075, color_of(tone)));
        }
        Mark::Arrow(offer, tone) => stage.on_plane(ui, HEART / 2.0, |ui| {
            // In 3D it crosses the heads of pieces, and a dark one would swallow it.
            if stage.is_carved {
                arrow(ui, grid, offer, 0.03, Color::WHITE.faded(0.9));
            }
            arrow(ui, grid, offer, 0.0, color_of(tone));
        }),
        Mark::Goal(square) => {
            let size = (grid.side * 0.36).max(14.0);
            let badge = badge(stage, square, point(-1.0, 1.0), size).center();
            stage.on_plane(ui, stage.middle(square).z, |ui| {
                ui.outline(grid.cell(square), 0.0, grid.side * 0.07, VIOLET)
            });
            ui.disc(badge, size, VIOLET);
            ui.icon(Icon("flag"), badge, (size * 0.68).round(), Color::WHITE);
        }
        Mark::Count(square, count) => {
            let size = (grid.side * 0.32).max(14.0);
            let badge = badge(stage, square, point(1.0, -1.0), size);
            ui.fill(badge, size / 2.0, ui.theme.panel);
            ui.text(badge, &count.to_string(), Font::bold((size * 0.7).round()), ui.theme.text, Align::Center);
        }
    }
}

fn ring(ui: &mut Ui, cell: Rect, thickness: f32, color: Color) {
    let circle = cell.inset(cell.w * 0.02, cell.h * 0.02);
    ui.outline(circle, circle.w / 2.0, cell.w * thickness, color);
}

/// `border` makes it larger on every side, in squares.
fn arrow(ui: &mut Ui, grid: &Grid, offer: Offer, border: f32, color: Color) {
    if offer.from == offer.to {
        return ring(ui, grid.cell(offer.to), 0.075 + border, color);
    }
    let (from, to) = (grid.center(offer.from), grid.center(offer.to));
    let along = (to - from) * (grid.side / from.distance(to));
    let across = point(-along.y, along.x);
    let mut head = |tip: Point, pointing: Point| {
        let (base, wing) = (tip - pointing * (0.3 + border), across * (0.2 + 1.9 * border));
        ui.draw(Shape::Polygon { corners: vec![tip + pointing * (1.8 * border), base + wing, base - wing], color });
        base
    };
    let end = head(to - along * 0.05, along);
    let start =
        if offer.kind == OfferKind::Swap { head(from + along * 0.05, along * -1.0) } else { from + along * 0.25 };
    let half = across * (0.07 + border);
    ui.draw(Shape::Polygon { corners: vec![start + half, end + half, end - half, start - half], color });
}
