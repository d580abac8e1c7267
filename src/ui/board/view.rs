//! Draws the board from the ground up, flat or in 3D.

use super::animation::Animation;
use super::figure::Pose;
use super::gesture::Hand;
use super::space::{Spot, spot};
use super::sparks::{Sparks, ease_out};
use super::stage::{HEART, Stage};
use super::{Figure, Ground, Mark, Offer, OfferKind, carved, ground, markers};
use crate::core::Square;
use crate::core::sorting::Sorting;
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, rect};
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

/// A selection sparkles for this long and then rests, so that an idle game draws nothing.
const SELECTION_SECONDS: f64 = 2.4;
const MATERIALISE_SECONDS: f64 = 0.7;
/// A preview's squares are too small to hold a number.
const SMALLEST_COUNTED: f32 = 24.0;

/// A figure as it stands, or flies, in this frame.
pub(super) type Placed<'a> = (&'a Figure, Spot, Pose);

/// What the player's hand adds to the squares.
struct Highlights {
    selection: Option<Square>,
    offers: Vec<Offer>,
    under_pointer: Option<Square>,
    /// How far the selection's sparkle has come.
    sparkle: Option<f32>,
}

pub(super) fn draw(ui: &mut Ui, stage: &Stage, hand: &Hand, animation: &Animation) {
    let (model, selection) = (stage.model, hand.selection(stage.model));
    let pressed = hand.selected_at.filter(|_| !ui.calm && selection.is_some());
    let highlights = Highlights {
        selection,
        offers: hand.offers(model),
        under_pointer: hand.carried_to.and_then(|at| stage.square_at(at)),
        sparkle: pressed.map(|(since, _)| ui.progress(since, SELECTION_SECONDS)).filter(|&progress| progress < 1.0),
    };
    let formed =
        animation.materialising_since.filter(|_| !ui.calm).map_or(1.0, |since| ui.progress(since, MATERIALISE_SECONDS));
    let placed = figures(ui, stage, hand, animation, formed);
    let decorate = |ui: &mut Ui, square| decorate(ui, stage, &highlights, square);
    if stage.is_carved {
        carved::draw(ui, stage, &placed, &decorate);
    } else {
        ground::draw(ui, &stage.grid, model);
        stage.squares().for_each(|square| decorate(ui, square));
        placed.iter().for_each(|&figure| place(ui, stage, figure));
    }

    let mut sparks = Sparks { ui, stage };
    for &(square, _) in model.figures.iter().filter(|_| formed < 1.0) {
        sparks.gathering(square, solidity(stage, square, formed));
    }
    if let Some((square, progress)) = selection.zip(highlights.sparkle) {
        sparks.embers(square, progress);
    }
    for &(square, ground) in model.ground.iter().filter(|_| stage.grid.side >= SMALLEST_COUNTED) {
        if let Ground::Flood(rounds) = ground {
            markers::flood_count(ui, stage, square, rounds);
        }
    }
    for &mark in model.marks.iter().filter(|&&mark| ground_of(stage, mark).is_none()) {
        markers::mark(ui, stage, mark);
    }
    for (_, button) in hand.swap_buttons(stage) {
        markers::swap_button(ui, button.center(), (stage.grid.side * 0.46).min(40.0));
    }
    let held = hand.ware.and_then(|slot| model.ware(slot)).or_else(|| model.figure_at(selection?));
    if let Some((at, figure)) = hand.carried_to.zip(held) {
        let foot =
            Spot { z: 0.0, ..stage.camera.spot_at(at, stage.in_depth(HEART)) } + spot(0.0, stage.in_depth(0.3), 0.0);
        place(ui, stage, (figure, foot, Pose { zoom: 1.2, lift: stage.in_depth(0.25), ..Pose::AT_REST }));
    }
}

/// The square on whose ground a mark lies. In 3D a ring goes round the foot of a piece, not across its head.
fn ground_of(stage: &Stage, mark: Mark) -> Option<Square> {
    match mark {
        Mark::Ring(square, _) | Mark::Goal(square) if stage.is_carved => Some(square),
        _ => None,
    }
}

/// Everything that lies on one square, under its piece.
fn decorate(ui: &mut Ui, stage: &Stage, highlights: &Highlights, square: Square) {
    let (model, cell) = (stage.model, stage.grid.cell(square));
    let offers = || highlights.offers.iter().filter(|offer| offer.to == square);
    stage.on_plane(ui, stage.middle(square).z, |ui| {
        let states = [
            (model.zone.contains(&square), markers::zone as fn(&mut Ui, Rect)),
            (model.fog.contains(&square), markers::fog),
            (model.last_action.contains(&square), markers::last_action),
            (model.checked == Some(square), markers::check),
            (highlights.selection == Some(square), markers::selected),
        ];
        states.into_iter().filter(|&(holds, _)| holds).for_each(|(_, marker)| marker(ui, cell));
        for offer in offers() {
            match offer.kind {
                OfferKind::Move | OfferKind::Drop(_) if model.figure_at(square).is_some() => {
                    markers::recipient(ui, cell)
                }
                OfferKind::Move | OfferKind::Drop(_) => markers::target(ui, cell),
                OfferKind::Capture => markers::capture(ui, cell),
                OfferKind::Swap => markers::partner(ui, cell),
            }
            if highlights.under_pointer == Some(square) {
                ui.outline(cell, 0.0, cell.w * 0.06, Color::WHITE);
            }
        }
        if model.coordinates {
            coordinates(ui, stage, square);
        }
    });
    for &mark in model.marks.iter().filter(|&&mark| ground_of(stage, mark) == Some(square)) {
        markers::mark(ui, stage, mark);
    }
    match highlights.sparkle {
        Some(progress) if highlights.selection == Some(square) => Sparks { ui, stage }.pulse(square, progress),
        Some(progress) if offers().any(|offer| offer.kind != OfferKind::Swap) => {
            Sparks { ui, stage }.invitation(square, progress);
        }
        _ => {}
    }
}

fn coordinates(ui: &mut Ui, stage: &Stage, square: Square) {
    let (cell, (column, row)) = (stage.grid.cell(square), stage.grid.place(square));
    let font = Font::bold((cell.w * (0.15 + stage.in_depth(0.04))).round().clamp(9.0, 16.0));
    let (size, pad) = (font.size, font.size * (0.25 + stage.in_depth(0.1)));
    let ink = if stage.model.fog.contains(&square) { Color::WHITE } else { Color::BLACK }.faded(0.62);
    if column == 0 {
        ui.text(rect(cell.x + pad, cell.y + pad, size, size), &square.to_string()[1..], font, ink, Align::Left);
    }
    if row == stage.model.height - 1 {
        let corner = rect(cell.right() - size - pad, cell.bottom() - size - pad, size, size);
        ui.text(corner, &square.to_string()[..1], font, ink, Align::Right);
    }
}

/// Pieces take shape from the middle file outwards.
fn solidity(stage: &Stage, square: Square, formed: f32) -> f32 {
    let delay = 0.8 * stage.middle(square).x.abs() / f32::from(stage.model.width);
    ((formed - delay) / 0.6).clamp(0.0, 1.0)
}

fn figures<'a>(ui: &mut Ui, stage: &Stage<'a>, hand: &Hand, animation: &'a Animation, formed: f32) -> Vec<Placed<'a>> {
    let (model, progress) = (stage.model, ui.progress(animation.since, animation.seconds));
    // After a jump through the move list, some motions no longer lead to what is shown.
    let leads_here =
        |arrival: Option<(Square, &Figure)>| arrival.is_none_or(|(at, figure)| model.figure_at(at) == Some(figure));
    let mut motions: Vec<_> =
        animation.motions.iter().filter(|motion| progress < 1.0 && leads_here(motion.arrival())).collect();
    motions.order_by(|motion| motion.arrival().is_some());
    let is_arriving = |square| motions.iter().any(|motion| motion.arrival().is_some_and(|(at, _)| at == square));
    let resting = model.figures.iter().filter(|(square, _)| !is_arriving(*square)).map(|(square, figure)| {
        let solid = ease_out(solidity(stage, *square, formed));
        let is_carried = hand.carried_to.is_some() && hand.focus == Some(*square);
        let ghost = if stage.is_carved { 0.0 } else { 0.3 };
        let (opacity, lift) = (if is_carried { ghost } else { solid }, stage.in_depth(0.6 * (1.0 - solid)));
        (figure, stage.foot(*square), Pose { opacity, lift, zoom: 0.6 + 0.4 * solid, ..Pose::AT_REST })
    });
    resting.chain(motions.iter().map(|motion| motion.at(progress, stage))).collect()
}

/// Draws a figure over all that has been drawn.
fn place(ui: &mut Ui, stage: &Stage, (figure, at, pose): Placed) {
    if let Some(statue) = carved::Statue::new(stage, figure, at, pose) {
        statue.draw_shadow(ui);
        return statue.draw(ui);
    }
    let (model, side) = (stage.model, stage.grid.side * 0.94);
    let upside_down = model.across_table && !figure.is_prop && figure.side != model.bottom;
    let center = stage.camera.show(Spot { z: 3.0 * pose.lift, ..at });
    figure.draw(ui, Rect::around(center, side, side), Pose { upside_down, ..pose });
}
