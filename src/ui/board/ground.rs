//! The squares of a flat board: their colours, terrain, engraving and water. A board in 3D borrows some.

use std::f32::consts::PI;

use super::{BoardModel, Grid, Ground};
use crate::core::Square;
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::{Shape, Stamp};
use crate::ui::skin::SkinColors;
use crate::ui::{Icon, Ui};

pub(super) fn draw(ui: &mut Ui, grid: &Grid, model: &BoardModel) {
    ui.shadow(grid.area, 0.0, (grid.side / 8.0).min(10.0));
    let frame = frame(ui);
    if let Some(wood) = frame {
        let width = (grid.side / 12.0).min(6.0);
        ui.fill(grid.area.inset(-width, -width), width, wood);
        ui.outline(grid.area.inset(-width, -width), width, 1.0, wood.mix(Color::WHITE, 0.25));
    }
    for square in Square::all(model.width, model.height) {
        let ground = model.ground_at(square);
        let emblem = match ground {
            Some(Ground::Water | Ground::River) => Some(Icon("waves")),
            Some(Ground::Bluff) => Some(Icon("peak")),
            Some(Ground::Marsh) => Some(Icon("reeds")),
            Some(Ground::Fire) => Some(Icon("flame")),
            None | Some(Ground::Stakes | Ground::Flood(_)) => None,
        };
        let (cell, shade) = (grid.cell(square), shade(ui, model, square));
        ui.fill(cell, 0.0, shade);
        let is_water = matches!(ground, Some(Ground::Water | Ground::River));
        let ink = if is_water { shade.mix(Color::WHITE, 0.45) } else { shade.mix(Color::BLACK, 0.35) };
        match frame {
            Some(_) if is_water => current(ui, cell, square, ink),
            Some(_) => {
                groove(ui, cell, shade);
                engraving(ui, cell);
            }
            None => {}
        }
        match ground {
            Some(Ground::River) => banks(ui, grid, model, square),
            Some(Ground::Bluff) => cliff(ui, cell, shade),
            Some(Ground::Stakes) => stakes(ui, cell),
            Some(Ground::Flood(rounds)) => rising_water(ui, cell, rounds, square),
            _ => {}
        }
        // In opposite corners, where a piece does not hide them.
        for corner in [point(0.32, -0.33), point(-0.33, 0.12)] {
            if let Some(emblem) = emblem.filter(|_| !is_water || frame.is_none()) {
                ui.icon(emblem, cell.center() + corner * grid.side, (grid.side * 0.27).round(), ink);
            }
        }
    }
}

/// High contrast keeps its own colours.
fn skin_colors(ui: &Ui) -> Option<SkinColors> {
    ui.skin.colors.filter(|_| !ui.theme.outlined_controls)
}

pub(super) fn frame(ui: &Ui) -> Option<Color> {
    skin_colors(ui).map(|colors| colors.frame).or(ui.theme.board.frame)
}

pub(super) fn is_dark(square: Square) -> bool {
    (square.file() + square.rank()).is_multiple_of(2)
}

pub(super) fn shade(ui: &Ui, model: &BoardModel, square: Square) -> Color {
    let colors = &ui.theme.board;
    let shades = match model.ground_at(square) {
        None | Some(Ground::Flood(_)) => {
            skin_colors(ui).map(|skin| skin.squares).or(model.squares).unwrap_or([colors.light, colors.dark])
        }
        Some(Ground::Water | Ground::River | Ground::Stakes) => colors.water,
        Some(Ground::Bluff) => colors.bluff,
        Some(Ground::Marsh) => colors.marsh,
        Some(Ground::Fire) => colors.fire,
    };
    shades[usize::from(is_dark(square))]
}

/// A dark edge wherever the river meets land, which scenery water lacks.
pub(super) fn banks(ui: &mut Ui, grid: &Grid, model: &BoardModel, square: Square) {
    const DEEP: Color = Color { r: 24, g: 84, b: 128, a: 255 };
    let (cell, width) = (grid.cell(square), grid.side * 0.07);
    let is_river_at = |at| grid.square_at(at).is_some_and(|other| model.ground_at(other) == Some(Ground::River));
    for bank in
        [{ cell }.cut_left(width), { cell }.cut_right(width), { cell }.cut_top(width), { cell }.cut_bottom(width)]
    {
        if !is_river_at(cell.center() + (bank.center() - cell.center()) * 2.0) {
            ui.fill(bank, 0.0, DEEP);
        }
    }
}

/// Water that stands higher in the square as its round comes nearer.
fn rising_water(ui: &mut Ui, mut cell: Rect, rounds: u8, square: Square) {
    let (side, color) = (cell.w, ui.theme.board.water[usize::from(is_dark(square))]);
    let water = cell.cut_bottom(side * (0.16 + 0.4 / f32::from(rounds)));
    ui.fill(water, 0.0, color);
    ui.fill(Rect { h: side * 0.03, ..water }, 0.0, color.mix(Color::WHITE, 0.6));
}

/// Two rows of posts, with wattle between them.
fn stakes(ui: &mut Ui, cell: Rect) {
    const WOOD: Color = Color::rgb(0x5a3d26);
    let side = cell.w;
    for row in [{ cell }.cut_top(side / 2.0), { cell }.cut_bottom(side / 2.0)] {
        ui.fill(Rect::around(row.center(), side, side * 0.09), 0.0, WOOD.mix(Color::WHITE, 0.3));
        for post in row.columns(4, 0.0) {
            ui.fill(Rect::around(post.center(), side * 0.1, side * 0.38), side * 0.04, WOOD);
        }
    }
}

/// Lit from above and shaded below, so that it stands out of the board.
fn cliff(ui: &mut Ui, mut cell: Rect, shade: Color) {
    let side = cell.w;
    ui.fill(cell.cut_bottom(side * 0.13), 0.0, shade.mix(Color::BLACK, 0.42));
    ui.fill(cell.cut_right(side * 0.05), 0.0, shade.mix(Color::BLACK, 0.25));
    ui.fill(cell.cut_top(side * 0.05), 0.0, shade.mix(Color::WHITE, 0.5));
    ui.fill(cell.cut_left(side * 0.05), 0.0, shade.mix(Color::WHITE, 0.3));
}

fn groove(ui: &mut Ui, cell: Rect, shade: Color) {
    let line = (cell.w / 70.0).max(0.6);
    ui.outline(cell, 0.0, line, shade.mix(Color::BLACK, 0.3));
    ui.outline(cell.inset(line, line), cell.w * 0.05, line, shade.mix(Color::WHITE, 0.3));
}

/// The skin's motif, cut into a square: a shaded line with a lit edge below it.
pub(super) fn engraving(ui: &mut Ui, cell: Rect) {
    // A few sizes serve every zoom, so that a pinch does not rasterise it anew in each frame.
    let side = (((cell.w * ui.scene.scale) as u32).clamp(16, 256).next_power_of_two()) as f32 / ui.scene.scale;
    for (drop, ink, opacity) in [(0.016, Color::WHITE, 0.22), (0.0, Color::rgb(0x4a2204), 0.17)] {
        let area = Rect::around(cell.center() + point(0.0, drop * cell.w), side, side);
        ui.draw(Shape::Picture(Stamp { zoom: cell.w / side, opacity, ..Stamp::new(&ui.skin.motif, area, [ink; 3]) }));
    }
}

/// Ripples that drift downstream, each fading in and out within its square.
pub(super) fn current(ui: &mut Ui, cell: Rect, square: Square, ink: Color) {
    if ui.water_flows && ui.is_visible(cell) {
        ui.keep_moving();
    }
    for (lane, head_start) in [(0.22, 0.0), (0.5, 0.38), (0.78, 0.7)] {
        let along = (ui.water * 0.3 + head_start + 0.27 * f32::from(square.rank())).fract();
        let spot = point(cell.x + cell.w * lane, cell.y + cell.h * (0.12 + 0.76 * along));
        let area = Rect::around(spot, (cell.w * 0.32).round(), (cell.w * 0.32).round());
        let ripple = Stamp::new(Icon("waves").picture(), area, [ink; 3]);
        ui.draw(Shape::Picture(Stamp { opacity: (along * PI).sin(), ..ripple }));
    }
}
