//! The slab: a stone footing, a wooden frame, the squares set into it, and the river that cuts through all three.

use super::chisel::{Chisel, SHADOW, lit};
use super::{DEPTH, LOWEST, RIM, scenery};
use crate::core::Square;
use crate::ui::Ui;
use crate::ui::board::space::{Spot, spot};
use crate::ui::board::sparks::{lot, swell};
use crate::ui::board::stage::Stage;
use crate::ui::board::{Ground, ground};
use crate::ui::color::Color;
use crate::ui::geometry::point;
use crate::ui::scene::Shape;

/// Where the wood ends and the stone begins.
const WOOD_BOTTOM: f32 = -0.5;
const BEVEL: f32 = 0.035;
const STONE: Color = Color::rgb(0x9a8c7c);

/// A square, or the part of the frame beside one.
pub(super) struct Block {
    /// Of its top, clockwise from the far left.
    pub corners: [Spot; 4],
    /// The square itself, or the one that this part of the frame touches.
    pub square: Square,
    is_frame: bool,
    is_water: bool,
}

impl Block {
    /// Columns and rows count from the far left square, and the frame's lie one beyond the board's.
    fn at(stage: &Stage, column: i8, row: i8) -> Option<Block> {
        let (width, height) = (stage.model.width as i8, stage.model.height as i8);
        if !(-1..=width).contains(&column) || !(-1..=height).contains(&row) {
            return None;
        }
        let inside = (column.clamp(0, width - 1), row.clamp(0, height - 1));
        let square = stage.grid.square_in(inside.0 as u8, inside.1 as u8)?;
        let is_frame = inside != (column, row);
        let is_corner = inside.0 != column && inside.1 != row;
        let is_water =
            !is_corner && matches!(stage.model.ground_at(square), Some(Ground::Water | Ground::River | Ground::Stakes));
        let z = if is_frame && !is_water { 0.0 } else { stage.middle(square).z };
        let edge = |index: i8, count: i8| f32::from(index).clamp(-RIM, f32::from(count) + RIM) - f32::from(count) / 2.0;
        let corner = |right: i8, down: i8| spot(edge(column + right, width), edge(row + down, height), z);
        Some(Block { corners: [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)], square, is_frame, is_water })
    }

    pub fn of(stage: &Stage, square: Square) -> Block {
        let middle = stage.middle(square);
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| middle + spot(x, y, 0.0));
        Block { corners, square, is_frame: false, is_water: false }
    }

    pub fn middle(&self) -> Spot {
        self.corners[0].lerp(self.corners[2], 0.5)
    }

    /// Steady numbers of its own, so that no two blocks are cut alike.
    pub fn lot(&self, number: usize) -> [f32; 4] {
        lot_at(self.middle() + spot(number as f32 * 17.0, 0.0, 0.0))
    }
}

fn lot_at(at: Spot) -> [f32; 4] {
    lot(((at.x * 8.0).round() as i64 * 1009 + (at.y * 8.0).round() as i64) as u64)
}

/// A little lighter or darker, by a lot from 0 to 1.
pub(super) fn varied(color: Color, lot: f32, spread: f32) -> Color {
    lit(color, 1.0 + (lot - 0.5) * spread)
}

/// Everything but high ground, which stands among the pieces.
pub(super) fn draw(chisel: &mut Chisel, decorate: &dyn Fn(&mut Ui, Square)) {
    let stage = chisel.stage;
    let (width, height) = (stage.model.width as i8, stage.model.height as i8);
    footing(chisel);
    let is_right_nearer = stage.camera.right.y >= 0.0;
    for row in -1..=height {
        for step in -1..=width {
            let column = if is_right_nearer { step } else { width - 1 - step };
            let Some(block) = Block::at(stage, column, row) else { continue };
            if block.middle().z > 0.0 {
                // The floor that a bluff's uneven foot leaves bare.
                chisel.face(block.corners.map(|corner| Spot { z: 0.0, ..corner }), STONE.mix(SHADOW, 0.4));
            }
            // Its right, near and left sides.
            for (side, (right, down)) in [(1, (1, 0)), (2, (0, 1)), (3, (-1, 0))] {
                let neighbour = Block::at(stage, column + right, row + down).map(|other| other.middle().z);
                wall(chisel, &block, [block.corners[(side + 1) % 4], block.corners[side]], neighbour);
            }
            if block.middle().z <= 0.0 {
                top(chisel, &block);
                if !block.is_frame {
                    decorate(chisel.ui, block.square);
                }
            }
        }
    }
    for &(square, _) in stage.model.ground.iter().filter(|&&(square, _)| stage.middle(square).z > 0.0) {
        let rect = stage.grid.cell(square).shifted(point(0.2, 0.02) * stage.grid.side);
        let shadow = Shape::Glow { rect, radius: 0.0, blur: rect.w * 0.14, color: SHADOW.faded(0.4) };
        stage.on_plane(chisel.ui, 0.0, |ui| ui.draw(shadow));
    }
}

fn wood(ui: &Ui) -> Color {
    ground::frame(ui).unwrap_or(ui.theme.board.dark)
}

/// Rough stone that tapers away under the wood, and its shadow.
fn footing(chisel: &mut Chisel) {
    let (stage, side) = (chisel.stage, chisel.stage.grid.side);
    let rect = stage.grid.area.inset(side * 0.2, side * 0.2);
    let shadow = Shape::Glow { rect, radius: side / 2.0, blur: side * 0.45, color: Color::BLACK.faded(0.4) };
    stage.on_plane(chisel.ui, -DEPTH - 0.1, |ui| ui.draw(shadow));
    let [x, y] = [stage.model.width, stage.model.height].map(|count| f32::from(count) / 2.0 + RIM - 0.02);
    let corners = [(-x, -y), (-x, y), (x, y), (x, -y)].map(|(x, y)| spot(x, y, WOOD_BOTTOM));
    for edge in corners.windows(2) {
        let count = ((edge[1] - edge[0]).length() * 1.6) as usize;
        let upper = |index: usize| edge[0].lerp(edge[1], index as f32 / count as f32);
        let lower = |index: usize| {
            let (at, [inwards, depth, ..]) = (upper(index), lot_at(upper(index)));
            let kept = |half: f32| 1.0 - (0.01 + 0.12 * inwards) / half;
            spot(at.x * kept(x), at.y * kept(y), -DEPTH - 0.1 + 0.25 * depth)
        };
        for index in 0..count {
            let [one, other, ..] = lot_at(lower(index));
            let (left, right) = (index, index + 1);
            chisel.triangle([upper(left), upper(right), lower(left)], varied(STONE, one, 0.7));
            chisel.triangle([upper(right), lower(right), lower(left)], varied(STONE, other, 0.7));
        }
    }
}

/// One side of a block, down to its neighbour's level, or all the way if it has none.
fn wall(chisel: &mut Chisel, block: &Block, edge: [Spot; 2], neighbour: Option<f32>) {
    let (wood, level) = (wood(chisel.ui), block.middle().z.min(0.0));
    let edge = edge.map(|corner| Spot { z: level, ..corner });
    match neighbour {
        Some(lower) if lower < level => chisel.wall(edge, lower - BEVEL, wood.mix(chisel.ui.theme.board.dark, 0.4)),
        Some(_) => {}
        None if block.is_water => fall(chisel, block, edge),
        None => {
            chisel.wall(edge, WOOD_BOTTOM, wood);
            notches(chisel, edge, wood);
        }
    }
}

/// A band of triangles, chipped out of the frame's outside.
fn notches(chisel: &mut Chisel, [left, right]: [Spot; 2], wood: Color) {
    let count = ((right - left).length() * 4.0 + 0.01) as usize;
    for index in 0..count {
        let at = |along: f32, z: f32| Spot { z, ..left.lerp(right, (index as f32 + along) / count as f32) };
        let (apex, deepest) = (at(0.5, -0.11), at(0.5, -0.39));
        chisel.triangle([at(0.1, -0.39), apex, deepest], wood.mix(SHADOW, 0.55));
        chisel.triangle([apex, at(0.9, -0.39), deepest], lit(wood, 1.6));
    }
}

/// The river pours over the slab's edge and fades.
fn fall(chisel: &mut Chisel, block: &Block, [left, right]: [Spot; 2]) {
    let water = ground::shade(chisel.ui, chisel.stage.model, block.square);
    let at = |along: f32, z: f32| Spot { z, ..left.lerp(right, along) };
    let mut sheet = |[from, to]: [f32; 2], [top, bottom]: [f32; 2], [upper, lower]: [Color; 2]| {
        chisel.unlit([at(from, top), at(to, top), at(to, bottom), at(from, bottom)], [upper, upper, lower, lower]);
    };
    let (deep, time) = (water.mix(Color::rgb(0x14506e), 0.45), block.lot(0)[0]);
    sheet([0.0, 1.0], [LOWEST, -0.9], [water.mix(deep, 0.4), deep]);
    sheet([0.0, 1.0], [-0.9, -DEPTH - 0.2], [deep, deep.faded(0.0)]);
    sheet([0.0, 1.0], [LOWEST, LOWEST - 0.14], [Color::WHITE.faded(0.55), Color::WHITE.faded(0.0)]);
    let flowed = chisel.ui.water + time;
    for streak in 0..7 {
        let [start, speed, width, _] = block.lot(streak);
        let (along, fallen) =
            ((streak as f32 + 0.4) / 7.0, (flowed * (0.6 + 0.1 * (4.0 * speed).floor()) + start).fract());
        let (top, foam) = (LOWEST - 0.8 * fallen, Color::WHITE.faded(0.55 * swell(fallen)));
        let (far, clear) = (along + 0.015 + 0.025 * width, foam.faded(0.0));
        chisel.unlit(
            [at(along, top), at(far, top), at(far, top - 0.3), at(along, top - 0.3)],
            [clear, clear, foam, foam],
        );
    }
}

fn top(chisel: &mut Chisel, block: &Block) {
    let stage = chisel.stage;
    let shade = ground::shade(chisel.ui, stage.model, block.square);
    if block.is_water {
        return water(chisel, block, shade);
    }
    if block.is_frame {
        return chisel.face(block.corners, lit(wood(chisel.ui), 1.3));
    }
    let ground = stage.model.ground_at(block.square);
    let shade = varied(shade, block.lot(0)[0], 0.1);
    let inner = bevel(chisel, block, shade);
    match ground {
        None if ground::is_dark(block.square) => grain(chisel, block, inner, shade),
        None => flakes(chisel, block, inner, shade, 0.16),
        Some(Ground::Flood(_)) => flakes(chisel, block, inner, shade.mix(SHADOW, 0.08), 0.2),
        Some(_) => flakes(chisel, block, inner, shade, 0.3),
    }
    stage.on_plane(chisel.ui, block.middle().z, |ui| match ground {
        None => ground::engraving(ui, stage.grid.cell(block.square)),
        Some(ground) => scenery::lay(ui, stage.grid.cell(block.square), block, ground),
    });
}

/// Cuts the slopes round a square's top, and gives the corners of what is left.
pub(super) fn bevel(chisel: &mut Chisel, block: &Block, shade: Color) -> [Spot; 4] {
    let inner = block.corners.map(|corner| corner.lerp(block.middle(), 2.0 * BEVEL));
    // They stay within the square's outline on the screen, and only their light says that they slope.
    for (side, sunlight) in [0.45, 0.05, 0.4, 1.3].into_iter().enumerate() {
        let next = (side + 1) % 4;
        chisel.unlit([block.corners[side], block.corners[next], inner[next], inner[side]], [lit(shade, sunlight); 4]);
    }
    inner
}

/// Wood: strips of uneven width.
fn grain(chisel: &mut Chisel, block: &Block, [far_left, far_right, near_right, near_left]: [Spot; 4], shade: Color) {
    const STRIPS: usize = 6;
    let line = |index: usize| {
        let ([left, right, ..], give) = (block.lot(index), if index.is_multiple_of(STRIPS) { 0.0 } else { 0.8 });
        let along = |lot: f32| (index as f32 + (lot - 0.5) * give) / STRIPS as f32;
        (far_left.lerp(near_left, along(left)), far_right.lerp(near_right, along(right)))
    };
    for strip in 0..STRIPS {
        let (far, near, [.., left, right]) = (line(strip), line(strip + 1), block.lot(strip));
        let [left, right] = [left, right].map(|lot| varied(shade, lot, 0.34));
        chisel.unlit([far.0, far.1, near.1, near.0], [left, right, right, left]);
    }
}

/// Stone: flakes that meet at a point off the middle.
pub(super) fn flakes(chisel: &mut Chisel, block: &Block, corners: [Spot; 4], shade: Color, spread: f32) {
    let [x, y, ..] = block.lot(5);
    let hub = block.middle() + spot(x - 0.5, y - 0.5, 0.0) * 0.45;
    for side in 0..4 {
        let (from, to, [split, one, other, _]) = (corners[side], corners[(side + 1) % 4], block.lot(side));
        let between = from.lerp(to, 0.25 + 0.5 * split);
        chisel.triangle([from, between, hub], varied(shade, one, spread));
        chisel.triangle([between, to, hub], varied(shade, other, spread));
    }
}

/// Flakes of water, whose light runs downstream in waves.
fn water(chisel: &mut Chisel, block: &Block, shade: Color) {
    let (stage, time) = (chisel.stage, chisel.ui.water);
    let is_deep = stage.model.ground_at(block.square) == Some(Ground::River);
    let shade = if is_deep { shade.mix(Color::rgb(0x1f6f9f), 0.3) } else { shade };
    let [phase, ..] = block.lot(0);
    let sway = if block.is_frame { 0.0 } else { 0.16 };
    let hub = block.middle() + spot((time * 0.9 + phase * 6.0).sin(), (time * 0.7 + phase * 9.0).cos(), 0.0) * sway;
    for side in 0..4 {
        let (from, to) = (block.corners[side], block.corners[(side + 1) % 4]);
        let between = from.lerp(to, 0.5);
        for (one, other) in [(from, between), (between, to)] {
            let at = one.lerp(other, 0.5);
            let wave = (at.y * 4.0 + at.x * 2.5 + 3.0 * lot_at(at)[0] - time * 1.9).sin();
            chisel.unlit([one, other, hub, hub], [shade.mix(Color::WHITE, 0.09 + 0.09 * wave); 4]);
        }
    }
    if !block.is_frame {
        stage.on_plane(chisel.ui, LOWEST, |ui| {
            ground::current(ui, stage.grid.cell(block.square), block.square, shade.mix(Color::WHITE, 0.6));
            if is_deep {
                ground::banks(ui, &stage.grid, stage.model, block.square);
            }
        });
    }
}
