//! Draws the board from the ground up.

use super::animation::Animation;
use super::figure::Pose;
use super::gesture::Hand;
use super::{BoardModel, Figure, Grid, Ground, OfferKind, markers};
use crate::core::Square;
use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::text::Font;
use crate::ui::{Align, Icon, Ui};

pub(super) fn draw(ui: &mut Ui, grid: &Grid, model: &BoardModel, hand: &Hand, animation: &Animation) {
    ui.shadow(grid.area, 0.0, (grid.side / 8.0).min(10.0));
    for square in Square::all(model.width, model.height) {
        ground(ui, grid, model, square);
    }
    for &square in &model.zone {
        markers::zone(ui, grid.cell(square));
    }
    for &square in &model.fog {
        markers::fog(ui, grid.cell(square));
    }
    for &square in &model.last_action {
        markers::last_action(ui, grid.cell(square));
    }
    if let Some(square) = model.checked {
        markers::check(ui, grid.cell(square));
    }
    let selection = hand.selection(model);
    if let Some(square) = selection {
        markers::selected(ui, grid.cell(square));
    }
    let under_pointer = hand.carried_to.and_then(|at| grid.square_at(at));
    for offer in hand.offers(model) {
        let cell = grid.cell(offer.to);
        match offer.kind {
            OfferKind::Move | OfferKind::Drop(_) if model.figure_at(offer.to).is_some() => markers::recipient(ui, cell),
            OfferKind::Move | OfferKind::Drop(_) => markers::target(ui, cell),
            OfferKind::Capture => markers::capture(ui, cell),
            OfferKind::Swap => markers::partner(ui, cell),
        }
        if under_pointer == Some(offer.to) {
            ui.outline(cell, 0.0, grid.side * 0.06, Color::WHITE);
        }
    }
    if model.coordinates {
        coordinates(ui, grid, model);
    }
    figures(ui, grid, model, hand, animation);
    for &mark in &model.marks {
        markers::mark(ui, grid, mark);
    }
    for (_, button) in hand.swap_buttons(grid, model) {
        markers::swap_button(ui, button.center(), (grid.side * 0.46).min(40.0));
    }
    let held = hand.ware.and_then(|slot| model.ware(slot)).or_else(|| model.figure_at(selection?));
    if let Some((at, figure)) = hand.carried_to.zip(held) {
        place(ui, grid, model, figure, at, Pose { zoom: 1.2, ..Pose::AT_REST });
    }
}

fn is_dark(square: Square) -> bool {
    (square.file() + square.rank()).is_multiple_of(2)
}

fn ground(ui: &mut Ui, grid: &Grid, model: &BoardModel, square: Square) {
    let colors = &ui.theme.board;
    let (shades, emblem) = match model.ground_at(square) {
        None => (model.squares.unwrap_or([colors.light, colors.dark]), None),
        Some(Ground::Water) => (colors.water, Some(Icon("waves"))),
        Some(Ground::Bluff) => (colors.bluff, Some(Icon("peak"))),
        Some(Ground::Marsh) => (colors.marsh, Some(Icon("reeds"))),
        Some(Ground::Fire) => (colors.fire, Some(Icon("flame"))),
    };
    let (cell, shade) = (grid.cell(square), shades[usize::from(is_dark(square))]);
    ui.fill(cell, 0.0, shade);
    let Some(emblem) = emblem else { return };
    let ink = if emblem == Icon("waves") { shade.mix(Color::WHITE, 0.4) } else { shade.mix(Color::BLACK, 0.35) };
    // In opposite corners, where a piece does not hide them.
    for corner in [point(0.32, -0.33), point(-0.33, 0.12)] {
        ui.icon(emblem, cell.center() + corner * grid.side, (grid.side * 0.27).round(), ink);
    }
}

fn coordinates(ui: &mut Ui, grid: &Grid, model: &BoardModel) {
    let font = Font::bold((grid.side * 0.15).round().clamp(9.0, 16.0));
    let (size, pad) = (font.size, font.size * 0.25);
    for square in Square::all(model.width, model.height) {
        let (cell, (column, row), name) = (grid.cell(square), grid.place(square), square.to_string());
        let ink = if model.fog.contains(&square) { Color::WHITE } else { Color::BLACK }.faded(0.62);
        if column == 0 {
            ui.text(rect(cell.x + pad, cell.y + pad, size, size), &name[1..], font, ink, Align::Left);
        }
        if row == model.height - 1 {
            let corner = rect(cell.right() - size - pad, cell.bottom() - size - pad, size, size);
            ui.text(corner, &name[..1], font, ink, Align::Right);
        }
    }
}

fn figures(ui: &mut Ui, grid: &Grid, model: &BoardModel, hand: &Hand, animation: &Animation) {
    let progress = ui.progress(animation.since, animation.seconds);
    // After a jump through the move list, some motions no longer lead to what is shown.
    let leads_here =
        |arrival: Option<(Square, &Figure)>| arrival.is_none_or(|(at, figure)| model.figure_at(at) == Some(figure));
    let mut motions: Vec<_> =
        animation.motions.iter().filter(|motion| progress < 1.0 && leads_here(motion.arrival())).collect();
    motions.sort_by_key(|motion| motion.arrival().is_some());
    for (square, figure) in &model.figures {
        if !motions.iter().any(|motion| motion.arrival().is_some_and(|(at, _)| at == *square)) {
            let is_carried = hand.carried_to.is_some() && hand.focus == Some(*square);
            let pose = Pose { opacity: if is_carried { 0.3 } else { 1.0 }, ..Pose::AT_REST };
            place(ui, grid, model, figure, grid.center(*square), pose);
        }
    }
    for motion in motions {
        let (figure, at, pose) = motion.at(progress, grid);
        place(ui, grid, model, figure, at, pose);
    }
}

fn place(ui: &mut Ui, grid: &Grid, model: &BoardModel, figure: &Figure, at: Point, pose: Pose) {
    let upside_down = model.across_table && !figure.is_prop && figure.side != model.bottom;
    figure.draw(ui, Rect::around(at, grid.side * 0.94, grid.side * 0.94), Pose { upside_down, ..pose });
}
