//! From the window's pixels to the points that screens are laid out in.

use crate::ui::geometry::{Point, Rect, rect};
use crate::ui::input::{Insets, Viewport};

/// A window larger than this, long side and short, magnifies the interface rather than spreading it.
const ROOMY: (f32, f32) = (1100.0, 720.0);
/// A window smaller than this shrinks the interface rather than clipping it.
const CRAMPED: (f32, f32) = (420.0, 270.0);

/// Larger text magnifies by this much, but keeps the room of the smallest phone that screens are made for.
const LARGER: f32 = 1.3;
const SMALLEST_PHONE: (f32, f32) = (568.0, 320.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Metrics {
    pub screen: Rect,
    pub safe: Rect,
    /// Pixels to a point.
    pub scale: f32,
}

impl Metrics {
    pub fn new(viewport: Viewport, larger_text: bool) -> Metrics {
        let (width, height) = (viewport.width.max(1.0), viewport.height.max(1.0));
        let scale_for = |(long, short): (f32, f32), width: f32, height: f32| {
            (width.max(height) / long).min(width.min(height) / short)
        };
        let mut scale = viewport.density.max(scale_for(ROOMY, width, height)).min(scale_for(CRAMPED, width, height));
        if larger_text {
            let Insets { left, top, right, bottom } = viewport.insets;
            scale = scale_for(SMALLEST_PHONE, width - left - right, height - top - bottom).clamp(scale, scale * LARGER);
        }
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
