//! Draws the board from the ground up.

use super::animation::Animation;
use super::figure::Pose;
use super::gesture::Hand;
use super::{BoardModel, Figure, Grid, Ground, OfferKind, ground, markers, sparks};
use crate::core::Square;
use crate::core::sorting::Sorting;
use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, rect};
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

/// A selection sparkles for this long and then rests, so that an idle game draws nothing.
const SELECTION_SECONDS: f64 = 2.4;
const MATERIALISE_SECONDS: f64 = 0.7;
/// A preview's squares are too small to hold a number.
const SMALLEST_COUNTED: f32 = 24.0;

pub(super) fn draw(ui: &mut Ui, grid: &Grid, model: &BoardModel, hand: &Hand, animation: &Animation) {
    ground::draw(ui, grid, model);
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
    let pressed = hand.selected_at.filter(|_| !ui.calm && selection.is_some());
    let sparkle = pressed.map(|(since, _)| ui.progress(since, SELECTION_SECONDS)).filter(|&progress| progress < 1.0);
    if let Some((square, progress)) = selection.zip(sparkle) {
        sparks::pulse(ui, grid, square, progress);
        for offer in hand.offers(model).into_iter().filter(|offer| offer.kind != OfferKind::Swap) {
            sparks::invitation(ui, grid, offer.to, progress);
        }
    }
    figures(ui, grid, model, hand, animation);
    if let Some((square, progress)) = selection.zip(sparkle) {
        sparks::embers(ui, grid, square, progress);
    }
    for &(square, ground) in model.ground.iter().filter(|_| grid.side >= SMALLEST_COUNTED) {
        if let Ground::Flood(rounds) = ground {
            markers::flood_count(ui, grid.cell(square), rounds);
        }
    }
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
    motions.order_by(|motion| motion.arrival().is_some());
    let formed =
        animation.materialising_since.filter(|_| !ui.calm).map_or(1.0, |since| ui.progress(since, MATERIALISE_SECONDS));
    for (square, figure) in &model.figures {
        if !motions.iter().any(|motion| motion.arrival().is_some_and(|(at, _)| at == *square)) {
            let is_carried = hand.carried_to.is_some() && hand.focus == Some(*square);
            // From the middle file outwards.
            let delay = 0.4 * (grid.center(*square).x - grid.area.center().x).abs() / (grid.area.w / 2.0);
            let solid = ((formed - delay) / 0.6).clamp(0.0, 1.0);
            let opacity = if is_carried { 0.3 } else { sparks::ease_out(solid) };
            let pose = Pose { opacity, zoom: 0.6 + 0.4 * sparks::ease_out(solid), ..Pose::AT_REST };
            place(ui, grid, model, figure, grid.center(*square), pose);
            if formed < 1.0 {
                sparks::gathering(ui, grid, *square, solid);
            }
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
