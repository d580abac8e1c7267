//! The board in 3D: a slab of wood and stone, its terrain, and carved pieces.
//!
//! Faces are lit and projected here, and drawn from far to near. That needs no depth buffer, so every
//! platform's painter can do it, and flat markers can lie between the ground and the pieces.

mod chisel;
mod scenery;
mod slab;
mod solid;
mod statue;

pub(super) use scenery::surge;
pub(super) use statue::Statue;

use super::Ground;
use super::stage::Stage;
use super::view::Placed;
use crate::core::Square;
use crate::core::sorting::Sorting;
use crate::ui::Ui;
use chisel::Chisel;

/// The width of the frame. Measures are in squares.
pub(super) const RIM: f32 = 0.17;
/// How far the slab reaches below the squares, and the back row's pieces above its far corner.
pub(super) const DEPTH: f32 = 1.15;
pub(super) const HEADROOM: f32 = 0.5;
/// The level of the lowest ground.
pub(super) const LOWEST: f32 = -0.15;

/// How high a square's surface lies.
pub(super) fn level(ground: Option<Ground>) -> f32 {
    match ground {
        None | Some(Ground::Fire) => 0.0,
        Some(Ground::Water | Ground::River | Ground::Stakes) => LOWEST,
        Some(Ground::Flood(_)) => -0.09,
        Some(Ground::Marsh) => -0.04,
        Some(Ground::Bluff) => 0.42,
    }
}

enum Standing<'a> {
    Terrain(Square),
    Piece(&'a Statue<'a>),
}

/// `decorate` draws what lies on a square.
pub(super) fn draw(ui: &mut Ui, stage: &Stage, placed: &[Placed], decorate: &dyn Fn(&mut Ui, Square)) {
    // The camera drifts with the river.
    if ui.water_flows {
        ui.keep_moving();
    }
    let mut chisel = Chisel { ui, stage };
    slab::draw(&mut chisel, decorate);
    let statues: Vec<Statue> =
        placed.iter().filter_map(|&(figure, at, pose)| Statue::new(stage, figure, at, pose)).collect();
    statues.iter().filter(|statue| !statue.is_on_high()).for_each(|statue| statue.draw_shadow(chisel.ui));

    let terrain =
        stage.model.ground.iter().map(|&(at, _)| (stage.camera.nearness(stage.middle(at)), Standing::Terrain(at)));
    let mut standing: Vec<_> = terrain.chain(statues.iter().map(|it| (it.nearness(), Standing::Piece(it)))).collect();
    standing.order_by(|&(nearness, _)| (nearness * 1e4) as i32);
    for (_, thing) in standing {
        match thing {
            Standing::Terrain(square) => scenery::stand(&mut chisel, square, decorate),
            Standing::Piece(statue) => {
                if statue.is_on_high() {
                    statue.draw_shadow(chisel.ui);
                }
                statue.draw(chisel.ui);
            }
        }
    }
}
