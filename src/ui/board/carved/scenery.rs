//! Terrain in 3D: bluffs, reeds, flames, floods and stakes. What is tall keeps to the corners, clear of pieces and markers.

use std::f32::consts::TAU;

use super::chisel::{Chisel, SHADOW, lit};
use super::slab::{self, Block, varied};
use crate::core::Square;
use crate::ui::Ui;
use crate::ui::board::space::{Spot, spot, up};
use crate::ui::board::sparks::{Sparks, swell};
use crate::ui::board::stage::Stage;
use crate::ui::board::{Ground, ground};
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::Shape;

const ROCK: Color = Color::rgb(0xc0906a);
const REED: Color = Color::rgb(0x4f7a2c);
const CATTAIL: Color = Color::rgb(0x5a3218);
const FLAME: Color = Color::rgb(0xf2501a);
const FLAME_HEART: Color = Color::rgb(0xffe27a);
/// Where on its square a clump stands, and how large it is.
const CLUMPS: [(f32, f32, f32); 4] = [(-0.34, -0.27, 1.0), (0.35, -0.22, 0.85), (-0.38, 0.36, 0.55), (0.38, 0.38, 0.5)];

/// What lies flat on a square of terrain: pools, coals, or water on its way up.
pub(super) fn lay(ui: &mut Ui, cell: Rect, block: &Block, ground: Ground) {
    let blot =
        |x: f32, y: f32, w: f32, h: f32| Rect::around(cell.center() + point(x, y) * cell.w, w * cell.w, h * cell.w);
    match ground {
        Ground::Marsh => {
            let pool = ui.theme.board.water[1].mix(REED, 0.4).faded(0.7);
            for (index, y) in [-0.22, 0.02, 0.26].into_iter().enumerate() {
                let [x, length, ..] = block.lot(index);
                ui.fill(blot((x - 0.5) * 0.36, y, 0.25 + 0.25 * length, 0.13), cell.w, pool);
            }
        }
        Ground::Flood(rounds) => {
            // A pool that spreads as its round comes nearer, and the damp ground about it.
            let (water, reach) = (ui.theme.board.water[0], 0.2 + 0.22 / f32::from(rounds).sqrt());
            for (share, color) in [(1.16, SHADOW.faded(0.22)), (1.0, water), (0.62, ui.theme.board.water[1])] {
                let corner = |index: usize| {
                    let (sin, cos) = ((index as f32 + 0.6 * block.lot(index)[0]) * TAU / 9.0).sin_cos();
                    cell.center() + point(cos, sin) * (share * reach * cell.w)
                };
                ui.draw(Shape::Polygon { corners: (0..9).map(corner).collect(), color });
            }
        }
        Ground::Fire => {
            ui.outline(cell, 0.0, cell.w * 0.09, SHADOW.faded(0.55));
            let breath = 0.65 + 0.15 * (ui.water * 3.1 + block.lot(0)[0] * TAU).sin();
            for (size, color) in [(0.8, FLAME.faded(0.5)), (0.42, FLAME_HEART.faded(breath))] {
                ui.draw(Shape::Glow {
                    rect: blot(0.0, 0.0, size, size),
                    radius: cell.w * 0.2,
                    blur: cell.w * 0.2,
                    color,
                });
            }
        }
        _ => {}
    }
}

/// What stands up from a square of terrain.
pub(super) fn stand(chisel: &mut Chisel, square: Square, decorate: &dyn Fn(&mut Ui, Square)) {
    let block = Block::of(chisel.stage, square);
    let clumps = CLUMPS.into_iter().map(|(x, y, size)| (block.middle() + spot(x, y, 0.0), size)).enumerate();
    match chisel.stage.model.ground_at(square) {
        Some(Ground::Bluff) => {
            bluff(chisel, &block);
            decorate(chisel.ui, square);
        }
        Some(Ground::Marsh) => clumps.for_each(|(index, (root, size))| reeds(chisel, root, size, block.lot(index))),
        Some(Ground::Fire) => clumps.for_each(|(index, (root, size))| flames(chisel, root, size, block.lot(index))),
        Some(Ground::Stakes) => stakes(chisel, block.middle()),
        _ => {}
    }
}

/// A block of water that stands `height` above the river, with a crest of foam.
pub(in crate::ui::board) fn surge(ui: &mut Ui, stage: &Stage, square: Square, height: f32, opacity: f32) {
    let ([water, deep], block) = (ui.theme.board.water, Block::of(stage, square));
    let [water, deep, foam] = [water, lit(deep, 0.4), Color::WHITE].map(|color| color.faded(0.75 * opacity));
    let (mut chisel, low) = (Chisel { ui, stage }, block.corners);
    let (high, peak) = (low.map(|corner| corner + up(height)), block.middle() + up(1.25 * height));
    for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        chisel.unlit([high[next], high[side], low[side], low[next]], [water, water, deep, deep]);
        let slope = water.mix(foam, 0.1 + 0.12 * side as f32);
        chisel.unlit([high[side], high[next], peak, peak], [slope, slope, foam, foam]);
    }
}

/// Two rows of posts, with wattle between them.
fn stakes(chisel: &mut Chisel, middle: Spot) {
    let camera = chisel.stage.camera;
    let mut rod = |from: Spot, to: Spot, width: f32, color: Color| {
        let (from, to) = (camera.show(middle + from), camera.show(middle + to));
        chisel.ui.draw(Shape::Line { from, to, width: width * camera.side, color });
    };
    for y in [-0.2, 0.34] {
        for z in [0.14, 0.28] {
            rod(spot(-0.47, y, z), spot(0.47, y, z), 0.05, ROCK);
        }
        for x in [-0.375, -0.125, 0.125, 0.375] {
            rod(spot(x, y, 0.0), spot(x, y, 0.42), 0.085, CATTAIL);
            rod(spot(x - 0.015, y, 0.05), spot(x - 0.015, y, 0.43), 0.03, CATTAIL.mix(ROCK, 0.5));
        }
    }
}

fn bluff(chisel: &mut Chisel, block: &Block) {
    const CRAGS: usize = 3;
    for side in 1..4 {
        let (left, right) = (block.corners[(side + 1) % 4], block.corners[side]);
        chisel.wall([left, right], 0.0, ROCK);
        for crag in 0..CRAGS {
            let at = |along: f32, z: f32| Spot { z, ..left.lerp(right, (crag as f32 + along) / CRAGS as f32) };
            let [peak, one, other, _] = block.lot(side * CRAGS + crag);
            let (peak, foot) = (at(0.2 + 0.6 * peak, left.z), at(0.3 + 0.4 * other, 0.0));
            chisel.triangle([at(0.0, 0.0), peak, foot], varied(lit(ROCK, 1.2), one, 0.4));
            chisel.triangle([peak, at(1.0, 0.0), foot], varied(lit(ROCK, 0.35), other, 0.4));
        }
    }
    let shade = ground::shade(chisel.ui, chisel.stage.model, block.square);
    let inner = slab::bevel(chisel, block, shade);
    slab::flakes(chisel, block, inner, shade, 0.22);
    let [x, y, ..] = block.lot(1);
    for (corner, size) in [(spot(0.38, -0.3 - 0.08 * y, 0.0), 0.45), (spot(-0.38 + 0.05 * x, 0.36, 0.0), 0.35)] {
        reeds(chisel, block.middle() + corner, size, block.lot(2));
    }
}

/// A blade that tapers from its root to its tip.
fn blade(chisel: &mut Chisel, root: Spot, tip: Spot, half_width: f32, [low, high]: [Color; 2]) {
    let aside = spot(half_width, 0.0, 0.0);
    chisel.unlit([root - aside, tip, tip, root + aside], [low, high, high, low]);
}

fn reeds(chisel: &mut Chisel, root: Spot, size: f32, [phase, height, ..]: [f32; 4]) {
    let breeze = 0.035 * (chisel.ui.water * 1.7 + phase * TAU).sin();
    for (lean, length) in [(-0.17, 0.42), (0.16, 0.48), (-0.07, 0.6), (0.05, 0.7 + 0.12 * height)] {
        let tip = root + spot(lean + breeze, 0.0, length) * size;
        blade(chisel, root + spot(lean * 0.2, 0.0, 0.0), tip, 0.024, [lit(REED, 0.3), lit(REED, 1.6)]);
        if length > 0.5 && size > 0.7 {
            let camera = &chisel.stage.camera;
            let (from, to) = (camera.show(root.lerp(tip, 0.72)), camera.show(root.lerp(tip, 0.92)));
            chisel.ui.draw(Shape::Line { from, to, width: camera.side * 0.05, color: CATTAIL });
        }
    }
}

fn flames(chisel: &mut Chisel, root: Spot, size: f32, [phase, drift, ..]: [f32; 4]) {
    let (stage, time) = (chisel.stage, chisel.ui.water);
    Sparks { ui: chisel.ui, stage }.glow(root + up(0.2 * size), 0.4 * size, FLAME_HEART.faded(0.35));
    for (index, (aside, height)) in [(-0.07, 0.38), (0.07, 0.44), (0.0, 0.66)].into_iter().enumerate() {
        let beat = time * 6.0 + phase * TAU + index as f32 * 2.0;
        let foot = root + spot(aside * size, 0.0, 0.0);
        let tip = foot + spot(aside + 0.03 * (beat * 0.7).sin(), 0.0, height * (1.0 + 0.14 * beat.sin())) * size;
        for (share, low, high) in [(1.0, FLAME, FLAME.mix(FLAME_HEART, 0.35)), (0.55, FLAME_HEART, FLAME_HEART)] {
            let (belly, half) = (foot.lerp(tip, 0.28 * share), spot(0.08 * size * share, 0.0, 0.0));
            chisel.unlit([foot, belly - half, foot.lerp(tip, share), belly + half], [low, low, high, low]);
        }
    }
    let life = (time * 0.5 + drift).fract();
    let ember = stage.camera.show(root + spot(0.06 * (life * 7.0).sin(), 0.0, (0.5 + 0.6 * life) * size));
    chisel.ui.disc(ember, stage.camera.side * 0.035, FLAME_HEART.faded(swell(life)));
}
