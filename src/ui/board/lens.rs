//! Where the camera of a board in 3D stands: fitted to its place, drifting a little, and moved by the player.

use std::f32::consts::TAU;

use super::BoardModel;
use super::carved::{DEPTH, HEADROOM, RIM};
use super::space::Camera;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::pinch::Zoom;

/// Any further round, and the arrow keys would no longer seem to follow the rows. Angles are in radians.
pub(super) const WIDEST_YAW: f32 = 0.52;
/// The more the board is turned, the smaller it must be drawn. It is turned as far as leaves squares this wide.
const ROOMY_SQUARE: f32 = 64.0;
const RESTING_YAWS: [f32; 4] = [0.36, 0.3, 0.24, 0.19];
/// Where there is no such room, this is shared among the rows.
const CRAMPED_YAW: f32 = 0.75;
/// Likewise shared, so that the corners of any board drift alike.
const SWAY: f32 = 0.2;
/// In the river's time, which stands still when the game is idle.
const SWAY_PERIOD: f32 = 25.0;
const CLOSEST: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lens {
    zoom: f32,
    /// In widths and heights of the board's place.
    pan: Point,
    /// `None` until the player turns the board.
    yaw: Option<f32>,
}

impl Default for Lens {
    fn default() -> Lens {
        Lens { zoom: 1.0, pan: Point::default(), yaw: None }
    }
}

impl Lens {
    pub fn turned_to(yaw: f32) -> Lens {
        Lens { yaw: Some(yaw), ..Lens::default() }
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn camera(&self, area: Rect, model: &BoardModel, river_time: f32) -> Camera {
        let (yaw, side) = (self.yaw(area, model), fitted_side(area, model, self.yaw(area, model)) * self.zoom);
        let drift = SWAY / rows(model) * (river_time * TAU / SWAY_PERIOD).sin();
        let lift = (DEPTH - HEADROOM) * pitch(yaw).cos() * side / 2.0;
        let origin = area.center() + point(self.pan.x * area.w, self.pan.y * area.h - lift);
        Camera::orbiting(origin, side, yaw + drift, pitch(yaw))
    }

    fn yaw(&self, area: Rect, model: &BoardModel) -> f32 {
        let cramped = CRAMPED_YAW / rows(model);
        let roomy = || RESTING_YAWS.into_iter().find(|&yaw| fitted_side(area, model, yaw) >= ROOMY_SQUARE);
        self.yaw.or_else(roomy).unwrap_or(cramped)
    }

    pub fn zoom(&mut self, area: Rect, Zoom { from, to, factor }: Zoom) {
        let zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
        let middle = area.center() + point(self.pan.x * area.w, self.pan.y * area.h);
        let moved = to + (middle - from) * (zoom / self.zoom) - middle;
        self.zoom = zoom;
        self.shift(area, moved);
    }

    /// A drag on bare ground turns the whole board, and slides one that is zoomed.
    pub fn drag(&mut self, area: Rect, model: &BoardModel, by: Point) {
        if self.is_zoomed() {
            self.shift(area, by);
        } else {
            self.yaw = Some((self.yaw(area, model) - 1.2 * by.x / area.w.max(1.0)).clamp(-WIDEST_YAW, WIDEST_YAW));
        }
    }

    /// Slides the board just far enough that `wanted` is in view.
    pub fn reveal(&mut self, area: Rect, wanted: Rect) {
        let shortfall = |before: f32, after: f32| before.max(0.0) + after.min(0.0);
        let x = shortfall(area.x - wanted.x, area.right() - wanted.right());
        self.shift(area, point(x, shortfall(area.y - wanted.y, area.bottom() - wanted.bottom())));
    }

    fn shift(&mut self, area: Rect, by: Point) {
        let limit = (self.zoom - 1.0) / 2.0;
        let moved = |pan: f32, by: f32, length: f32| (pan + by / length.max(1.0)).clamp(-limit, limit);
        self.pan = point(moved(self.pan.x, by.x, area.w), moved(self.pan.y, by.y, area.h));
    }
}

/// How high the camera stands. It comes down as it goes round, but never so far that the middle of a square is hidden.
fn pitch(yaw: f32) -> f32 {
    (1.06 - 0.5 * yaw.abs()).clamp(0.88, 1.0)
}

fn rows(model: &BoardModel) -> f32 {
    f32::from(model.width.max(model.height))
}

/// The side of a square at which the slab and its pieces stay within `area`, however it sways.
fn fitted_side(area: Rect, model: &BoardModel, yaw: f32) -> f32 {
    let [width, length] = [model.width, model.height].map(|count| f32::from(count) + 2.0 * RIM);
    let (sin, cos) = (yaw.abs() + SWAY / rows(model)).sin_cos();
    let height = (length * cos + width * sin) * pitch(yaw).sin() + (DEPTH + HEADROOM) * pitch(yaw).cos();
    (area.w / (width * cos + length * sin)).min(area.h / height).max(1.0)
}
