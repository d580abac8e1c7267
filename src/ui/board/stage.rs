//! One board as one camera sees it, flat or in 3D: where each square is shown, and what a tap meets.

use super::carved::{self, Statue};
use super::figure::Pose;
use super::space::{Camera, Spot, spot, up};
use super::{BoardModel, Grid};
use crate::core::Square;
use crate::ui::Ui;
use crate::ui::geometry::{Point, Rect};
use crate::ui::piece_set::PieceSet;

/// In 3D a piece stands this far in front of its square's middle, so that it hides less of the one behind.
const FORWARD: f32 = 0.1;
/// The height of the middle of a piece in 3D.
pub(super) const HEART: f32 = 0.24;

pub(super) struct Stage<'a> {
    pub model: &'a BoardModel,
    /// The squares as they would lie if seen from overhead.
    pub grid: Grid,
    pub camera: Camera,
    pub is_carved: bool,
    pub pieces: &'static PieceSet,
}

impl<'a> Stage<'a> {
    pub fn flat(ui: &Ui, area: Rect, model: &'a BoardModel) -> Stage<'a> {
        let grid = Grid::fit(area, model, ui.scene.scale);
        let camera = Camera::overhead(grid.area.center(), grid.side);
        Stage { model, grid, camera, is_carved: false, pieces: ui.pieces }
    }

    pub fn carved(ui: &Ui, camera: Camera, model: &'a BoardModel) -> Stage<'a> {
        let grid = Grid::around(camera.origin, camera.side, model);
        Stage { model, grid, camera, is_carved: true, pieces: ui.pieces }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.model.width, self.model.height)
    }

    /// The middle of a square's surface.
    pub fn middle(&self, square: Square) -> Spot {
        let (column, row) = self.grid.place(square);
        let from_middle = |index: u8, count: u8| f32::from(index) + 0.5 - f32::from(count) / 2.0;
        let level = if self.is_carved { carved::level(self.model.ground_at(square)) } else { 0.0 };
        spot(from_middle(column, self.model.width), from_middle(row, self.model.height), level)
    }

    /// Where a piece stands.
    pub fn foot(&self, square: Square) -> Spot {
        self.middle(square) + spot(0.0, self.in_depth(FORWARD), 0.0)
    }

    /// The middle of a piece on this square, which effects start from.
    pub fn body(&self, square: Square) -> Spot {
        self.middle(square) + up(self.in_depth(HEART))
    }

    /// A measure that a flat board does without.
    pub fn in_depth(&self, measure: f32) -> f32 {
        if self.is_carved { measure } else { 0.0 }
    }

    /// A point that always picks this square. These lie in even rows, whatever the ground.
    pub fn center(&self, square: Square) -> Point {
        self.camera.show(Spot { z: self.in_depth(HEART), ..self.middle(square) })
    }

    /// The square's place for the keyboard and a screen reader. No two overlap.
    pub fn region(&self, square: Square) -> Rect {
        let Camera { side, right, down, .. } = self.camera;
        if self.is_carved {
            Rect::around(self.center(square), side * right.x, side * down.y)
        } else {
            self.grid.cell(square)
        }
    }

    /// Has `content` draw, in the measures of `grid`, on the plane at this height.
    pub fn on_plane(&self, ui: &mut Ui, z: f32, content: impl FnOnce(&mut Ui)) {
        if self.is_carved { ui.tilted(self.camera.plane(z), content) } else { content(ui) }
    }

    /// The square whose piece, top or side is drawn at a point.
    pub fn square_at(&self, at: Point) -> Option<Square> {
        if !self.is_carved {
            return self.grid.square_at(at);
        }
        let ground = self.ground_at(at);
        let covers = |square: Square, figure| {
            Statue::new(self, figure, self.foot(square), Pose::AT_REST).is_some_and(|statue| statue.covers(at))
        };
        let pieces = self.model.figures.iter().filter(|(square, figure)| covers(*square, figure));
        // Only high ground can hide a piece.
        let bluff = ground.filter(|&square| self.middle(square).z > 0.0);
        let nearness = |square: &Square| self.camera.nearness(self.middle(*square));
        let standing = pieces.map(|&(square, _)| square).chain(bluff);
        standing.max_by(|one, other| nearness(one).total_cmp(&nearness(other))).or(ground)
    }

    /// Follows the line of sight down, and gives the first square whose block it enters.
    fn ground_at(&self, at: Point) -> Option<Square> {
        let low = self.camera.spot_at(at, 0.0);
        let slope = self.camera.spot_at(at, 1.0) - low;
        let heights_over = |middle: f32, start: f32, slope: f32| {
            let [one, other] = [-0.5, 0.5].map(|edge| (middle + edge - start) / slope);
            (one.min(other), one.max(other))
        };
        let entry = |square: Square| {
            let middle = self.middle(square);
            let (across, along) = (heights_over(middle.x, low.x, slope.x), heights_over(middle.y, low.y, slope.y));
            let height = across.1.min(along.1).min(middle.z);
            (height >= across.0.max(along.0).max(carved::LOWEST)).then_some((height, square))
        };
        self.squares().filter_map(entry).max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, square)| square)
    }
}
