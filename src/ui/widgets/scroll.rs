//! An area that scrolls by drag, flick and wheel.

use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::pointer::Gesture;
use crate::ui::scene::{Overflow, Role};
use crate::ui::{Id, Label, Ui};

pub(crate) const WHEEL_LINE: f32 = 48.0;
/// A flick loses two thirds of its speed in this many seconds.
const GLIDE: f32 = 0.3;
/// The length given to content, which uses as much of it as it needs.
const ENDLESS: f32 = 1.0e7;

#[derive(Debug, Default)]
pub(crate) struct Scroll {
    offset: f32,
    /// How much longer the content is than the area, as of the last pass.
    overflow: f32,
    /// The offset when the drag began.
    grabbed_at: Option<f32>,
    velocity: f32,
    /// The time and offset of the last movement.
    sampled: (f64, f32),
    /// The stretch of the content to bring into view.
    wanted: Option<(f32, f32)>,
}

impl Scroll {
    /// Brings a stretch, measured from the start of the content, into view.
    pub fn reveal(&mut self, start: f32, length: f32) {
        self.wanted = Some((start, start + length));
    }

    /// `content` cuts what it uses from the top of the column that it is given.
    pub fn vertical<T>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        label: Label,
        content: impl FnOnce(&mut Ui, &mut Rect) -> T,
    ) -> T {
        self.steer(ui, area, label, |at| at.y);
        let top = area.y - self.snapped(ui);
        let mut column = rect(area.x, top, area.w, ENDLESS);
        let result = ui.clipped(area, |ui| content(ui, &mut column));
        self.settle(ui, label.id, area.h, column.y - top);
        if self.overflow > 1.0 {
            let length = (area.h * area.h / (area.h + self.overflow)).max(24.0);
            let y = area.y + (area.h - length) * self.offset / self.overflow;
            ui.fill(rect(area.right() - 5.0, y, 3.0, length).inset(0.0, 2.0), 1.5, ui.theme.muted.faded(0.45));
        }
        result
    }

    /// `content` cuts what it uses from the left of the row that it is given.
    pub fn horizontal<T>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        label: Label,
        content: impl FnOnce(&mut Ui, &mut Rect) -> T,
    ) -> T {
        self.steer(ui, area, label, |at| at.x);
        let left = area.x - self.snapped(ui);
        let mut row = rect(left, area.y, ENDLESS, area.h);
        let result = ui.clipped(area, |ui| content(ui, &mut row));
        self.settle(ui, label.id, area.w, row.x - left);
        result
    }

    /// Whole pixels keep text and edges from shimmering.
    fn snapped(&self, ui: &Ui) -> f32 {
        (self.offset * ui.scene.scale).round() / ui.scene.scale
    }

    fn steer(&mut self, ui: &mut Ui, area: Rect, label: Label, along: fn(Point) -> f32) {
        let elapsed = (ui.now - self.sampled.0) as f32;
        match ui.region(area, label, Role::Scroll, true).gesture {
            Some(Gesture::Drag { origin, at }) => {
                self.offset = *self.grabbed_at.get_or_insert(self.offset) - along(at - origin);
                if elapsed > 0.008 {
                    self.velocity = 0.3 * self.velocity + 0.7 * (self.offset - self.sampled.1) / elapsed;
                    self.sampled = (ui.now, self.offset);
                }
            }
            // A finger that rested before it lifted did not flick.
            Some(Gesture::Drop { .. }) if elapsed < 0.08 => self.grabbed_at = None,
            Some(Gesture::Wheel { lines }) => self.offset += lines * WHEEL_LINE,
            Some(_) => (self.grabbed_at, self.velocity) = (None, 0.0),
            None if self.grabbed_at.is_none() => self.glide(ui, elapsed),
            None => {}
        }
        if let Some((start, end)) = self.wanted {
            self.offset = self.offset.max(end - along(point(area.w, area.h))).min(start);
        } else {
            self.offset = self.offset.clamp(0.0, self.overflow);
        }
    }

    fn glide(&mut self, ui: &mut Ui, elapsed: f32) {
        if self.velocity.abs() < 20.0 || ui.held.is_some() || self.offset <= 0.0 || self.offset >= self.overflow {
            self.velocity = 0.0;
        } else {
            let kept = (-elapsed / GLIDE).exp();
            self.offset += self.velocity * GLIDE * (1.0 - kept);
            self.velocity *= kept;
            ui.keep_moving();
        }
        self.sampled = (ui.now, self.offset);
    }

    fn settle(&mut self, ui: &mut Ui, id: Id, seen: f32, used: f32) {
        self.wanted = None;
        self.overflow = (used - seen).max(0.0);
        if !(0.0..=self.overflow + 0.5).contains(&self.offset) {
            ui.keep_moving();
        }
        self.offset = self.offset.clamp(0.0, self.overflow);
        let (has_earlier, has_later) = (self.offset > 1.0, self.overflow - self.offset > 1.0);
        ui.scene.overflows.push(Overflow { id, has_earlier, has_later, page: 0.8 * seen / WHEEL_LINE });
    }
}
