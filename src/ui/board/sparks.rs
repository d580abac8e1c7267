//! Particles. Each is a function of its number and of the time, so none needs any state.
//!
//! `progress` runs from 0 to 1, and everything has faded out by 1.

use std::f32::consts::{PI, TAU};

use super::Grid;
use crate::core::Square;
use crate::core::random::scramble;
use crate::ui::Ui;
use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::scene::Shape;

const EMBER: Color = Color::rgb(0xff9a2e);
const GLEAM: Color = Color::rgb(0xfff3c4);
const SPRAY: Color = Color::rgb(0xd8f3ff);
const DEEP_WATER: Color = Color::rgb(0x2f8fd6);

/// Four steady numbers from 0 to 1 for each of `count` particles.
fn lots(count: u64) -> impl Iterator<Item = [f32; 4]> {
    (0..count).map(|number| [0, 16, 32, 48].map(|shift| f32::from((scramble(number) >> shift) as u16) / 65535.0))
}

pub(super) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// 0 at both ends and 1 in the middle.
fn swell(progress: f32) -> f32 {
    (progress.clamp(0.0, 1.0) * PI).sin()
}

fn heading(angle: f32) -> Point {
    point(angle.cos(), angle.sin())
}

fn glow(ui: &mut Ui, center: Point, size: f32, color: Color) {
    ui.draw(Shape::Glow { rect: Rect::around(center, size, size), radius: size / 2.0, blur: size / 3.0, color });
}

fn ring(ui: &mut Ui, center: Point, size: f32, width: f32, color: Color) {
    ui.outline(Rect::around(center, size, size), size / 2.0, width, color);
}

/// A ring that spreads from a square.
pub(super) fn ripple(ui: &mut Ui, grid: &Grid, at: Square, progress: f32) {
    ring(ui, grid.center(at), grid.side * (0.6 + progress), grid.side * 0.1, Color::WHITE.faded(1.0 - progress));
}

/// Full strength, and a fade towards the end.
fn waning(progress: f32) -> f32 {
    (1.0 - progress).min(0.4) / 0.4
}

/// A soft light that beats behind the selected piece.
pub(super) fn pulse(ui: &mut Ui, grid: &Grid, at: Square, progress: f32) {
    let beat = (progress * 2.5 * PI).sin().powi(2);
    glow(ui, grid.center(at), grid.side * 0.85, Color::WHITE.faded(0.55 * waning(progress) * beat));
}

/// Embers that rise from the selected piece.
pub(super) fn embers(ui: &mut Ui, grid: &Grid, at: Square, progress: f32) {
    let (center, strength) = (grid.center(at), waning(progress));
    for [across, start, size, sway] in lots(9) {
        let life = (progress * 2.5 + start).fract();
        let spot = point((across - 0.5) * 0.85 + 0.05 * (life * 7.0 + sway * TAU).sin(), 0.35 - 0.9 * life);
        let opacity = swell(life) * strength * (progress * 10.0).min(1.0);
        ui.disc(center + spot * grid.side, grid.side * (0.035 + 0.035 * size), EMBER.mix(GLEAM, sway).faded(opacity));
    }
}

/// Two gentle rings around a legal target.
pub(super) fn invitation(ui: &mut Ui, grid: &Grid, at: Square, progress: f32) {
    if progress < 0.8 {
        let spread = (progress * 2.5).fract();
        let color = ui.theme.board.target.faded(0.5 * (1.0 - spread));
        ring(ui, grid.center(at), grid.side * (0.28 + 0.5 * ease_out(spread)), grid.side * 0.03, color);
    }
}

/// Light that follows a moving piece.
pub(super) fn trail(ui: &mut Ui, grid: &Grid, from: Square, to: Square, progress: f32) {
    for step in 0..12 {
        let along = step as f32 / 12.0;
        let age = (progress - along * 0.3) / 0.7;
        if age > 0.0 {
            let at = grid.center(from).lerp(grid.center(to), along * 0.8);
            glow(ui, at, grid.side * (0.12 + 0.2 * along) * (1.0 - 0.5 * age), GLEAM.faded(0.6 * (1.0 - age)));
        }
    }
}

/// Chips that fly from a captured piece, as far as `reach` squares.
pub(super) fn burst(ui: &mut Ui, grid: &Grid, at: Square, color: Color, reach: f32, progress: f32) {
    let (center, flown) = (grid.center(at), ease_out(progress) * reach * grid.side);
    ring(
        ui,
        center,
        grid.side * 0.5 + flown * 1.2,
        grid.side * 0.06 * (1.0 - progress),
        GLEAM.faded(0.8 * (1.0 - progress)),
    );
    for [angle, speed, size, tint] in lots((20.0 * reach) as u64) {
        let spot = center
            + heading(angle * TAU) * (flown * (0.45 + 0.55 * speed))
            + point(0.0, 0.25 * grid.side * progress * progress);
        let color = if tint < 0.4 { EMBER } else { color };
        ui.disc(spot, grid.side * (0.05 + 0.08 * size) * (1.0 - 0.6 * progress), color.faded(2.0 * (1.0 - progress)));
    }
}

/// Two arms that wind between swapping pieces.
pub(super) fn swirl(ui: &mut Ui, grid: &Grid, [one, other]: [Square; 2], progress: f32) {
    let center = grid.center(one).lerp(grid.center(other), 0.5);
    for step in 0..24 {
        let along = (step / 2) as f32 / 12.0;
        let angle = PI * (step % 2) as f32 - along * 3.0 + ease_out(progress) * 5.0;
        let spot = center + heading(angle) * (grid.side * (0.12 + 0.55 * along) * (0.6 + 0.4 * progress));
        ui.disc(spot, grid.side * 0.1 * (1.0 - 0.6 * along), DEEP_WATER.mix(SPRAY, along).faded(swell(progress)));
    }
}

/// A river that runs across the board to the row that was reached.
pub(super) fn river(ui: &mut Ui, grid: &Grid, goal: Square, progress: f32) {
    let (area, mouth) = (grid.area, grid.center(goal));
    let source = point(area.center().x, if mouth.y < area.center().y { area.bottom() } else { area.y });
    for [start, lane, size, tint] in lots(170) {
        let along = (progress - start * 0.55) / 0.45;
        if (0.0..1.0).contains(&along) {
            let bend = (along * TAU).sin() * area.w * 0.2 * (1.0 - along * 0.5);
            let spot = source.lerp(mouth, along) + point(bend + (lane - 0.5) * area.w * 0.22, 0.0);
            let color = DEEP_WATER.mix(SPRAY, tint).faded(1.6 * swell(along));
            ui.disc(spot, area.w * (0.012 + 0.022 * size), color);
        }
    }
    glow(ui, mouth, grid.side, SPRAY.faded(0.5 * swell((progress - 0.35) / 0.65)));
}

/// One flash, a wide burst, and embers that fall over the board.
pub(super) fn triumph(ui: &mut Ui, grid: &Grid, at: Square, progress: f32) {
    let area = grid.area;
    ui.fill(area, 0.0, GLEAM.faded(0.45 * (1.0 - progress * 6.0)));
    if progress < 0.45 {
        burst(ui, grid, at, GLEAM, 2.4, progress / 0.45);
    }
    for [across, start, size, sway] in lots(70) {
        let fallen = (progress - 0.1 - start * 0.35) / 0.55;
        if (0.0..1.0).contains(&fallen) {
            let x = area.x + area.w * (0.04 + 0.92 * across + 0.025 * (fallen * 6.0 + sway * TAU).sin());
            let y = area.y + area.h * fallen * (0.55 + 0.4 * size);
            ui.disc(
                point(x, y),
                area.w * (0.008 + 0.014 * size),
                EMBER.mix(GLEAM, sway * 0.7).faded(1.5 * swell(fallen)),
            );
        }
    }
}

/// Motes that gather where a piece takes shape.
pub(super) fn gathering(ui: &mut Ui, grid: &Grid, at: Square, progress: f32) {
    for [angle, far, size, _] in lots(7) {
        let spot = grid.center(at)
            + heading((angle + 0.13 * f32::from(at.file())) * TAU)
                * (grid.side * (0.4 + 0.3 * far) * (1.0 - ease_out(progress)));
        ui.disc(spot, grid.side * (0.04 + 0.04 * size), GLEAM.faded(swell(progress)));
    }
}
