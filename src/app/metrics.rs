//! From the window's pixels to the points that screens are laid out in.

use crate::ui::geometry::{Point, Rect, rect};
use crate::ui::input::Viewport;

/// A window larger than this, long side and short, magnifies the interface rather than spreading it.
const ROOMY: (f32, f32) = (1100.0, 720.0);
/// A window smaller than this shrinks the interface rather than clipping it.
const CRAMPED: (f32, f32) = (420.0, 270.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Metrics {
    pub screen: Rect,
    pub safe: Rect,
    /// Pixels to a point.
    pub scale: f32,
}

impl Metrics {
    pub fn new(viewport: Viewport) -> Metrics {
        let (width, height) = (viewport.width.max(1.0), viewport.height.max(1.0));
        let scale_that_fits = |(long, short): (f32, f32)| (width.max(height) / long).min(width.min(height) / short);
        let scale = viewport.density.max(scale_that_fits(ROOMY)).min(scale_that_fits(CRAMPED));
        let screen = rect(0.0, 0.0, width / scale, height / scale);
        let mut safe = screen;
        safe.cut_left(viewport.insets.left / scale);
        safe.cut_top(viewport.insets.top / scale);
        safe.cut_right(viewport.insets.right / scale);
        safe.cut_bottom(viewport.insets.bottom / scale);
        Metrics { screen, safe: safe.intersection(screen), scale }
    }

    pub fn to_points(self, pixels: Point) -> Point {
        pixels * (1.0 / self.scale)
    }
}
