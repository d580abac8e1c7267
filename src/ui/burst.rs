//! Keeps a burst of taps from landing on something that its own first tap put under the finger.
//!
//! A tap that follows another, soon and near, counts only if it meets what was there before. So one button
//! can be tapped again and again, and a board played on, at any speed.

use super::geometry::Point;
use super::label::Id;
use super::scene::{Layout, Role};

/// Seconds from a release to the next press. Seeing a new control and aiming at it takes longer.
pub(crate) const PAUSE: f64 = 0.45;
/// How far a hurried thumb strays, in points.
const REACH: f32 = 64.0;

#[derive(Default)]
pub(crate) struct Burst {
    /// What the last press that counted was aimed at.
    seen: Layout,
    /// Where recent taps ended, and the time of the frame after each. Counting from there keeps a slow
    /// frame from passing for a pause.
    taps: Vec<(Point, Option<f64>)>,
}

impl Burst {
    pub fn begin_frame(&mut self, now: f64) {
        self.taps.retain_mut(|(_, since)| now - *since.get_or_insert(now) < PAUSE);
    }

    pub fn awaits_frame(&self) -> bool {
        self.taps.iter().any(|(_, since)| since.is_none())
    }

    /// Whether a press here would meet something that the player has had no time to see.
    pub fn overshoots(&self, layout: &Layout, at: Point) -> bool {
        self.taps.iter().any(|(earlier, _)| earlier.distance(at) < REACH)
            && subject(&self.seen, at) != subject(layout, at)
    }

    /// Says whether the press counts.
    pub fn press(&mut self, layout: &Layout, at: Point) -> bool {
        let counts = !self.overshoots(layout, at);
        if counts {
            self.seen.clone_from(layout);
        }
        counts
    }

    /// A tap that did not count keeps the burst going too.
    pub fn release(&mut self, at: Point) {
        self.taps.push((at, None));
    }

    pub fn end(&mut self) {
        self.taps.clear();
    }
}

/// A square stands for the buttons that come and go over it, as the board judges those taps itself.
fn subject(layout: &Layout, at: Point) -> (Id, Option<Id>) {
    let board = layout.area_at(Role::Stage, at).or_else(|| layout.area_at(Role::Square, at));
    (layout.page, board.or_else(|| layout.topmost(at)).map(|region| region.id))
}
