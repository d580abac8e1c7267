//! Turns two fingers, or the wheel, into a zoom.

use super::geometry::Point;
use super::input::{Phase, Pointer};

const FACTOR_PER_LINE: f32 = 1.06;
/// Fingers nearer than this, in points, give no steady measure.
const NEAREST: f32 = 16.0;

/// What was at `from` should now be at `to`, and `factor` times as large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Zoom {
    pub from: Point,
    pub to: Point,
    pub factor: f32,
}

impl Zoom {
    pub fn of_wheel(at: Point, lines: f32) -> Zoom {
        Zoom { from: at, to: at, factor: FACTOR_PER_LINE.powf(-lines.clamp(-20.0, 20.0)) }
    }
}

#[derive(Default)]
pub(crate) struct Pinch {
    fingers: Vec<(Pointer, Point)>,
}

impl Pinch {
    /// `is_pressing` says whether a press was in progress, so that a finger whose release was lost pinches nothing.
    pub fn track(&mut self, pointer: Pointer, phase: Phase, at: Point, is_pressing: bool) -> Option<Zoom> {
        match phase {
            _ if pointer == Pointer::Mouse => {}
            Phase::Down => {
                self.fingers.retain(|&(finger, _)| is_pressing && finger != pointer);
                self.fingers.push((pointer, at));
            }
            Phase::Up | Phase::Cancel => self.fingers.clear(),
            Phase::Move => {
                let index = self.fingers.iter().position(|&(finger, _)| finger == pointer)?;
                let before = std::mem::replace(&mut self.fingers[index].1, at);
                let &(_, other) = self.fingers.iter().find(|&&(finger, _)| finger != pointer)?;
                let span = |finger: Point| finger.distance(other).max(NEAREST);
                let factor = span(at) / span(before);
                return Some(Zoom { from: before.lerp(other, 0.5), to: at.lerp(other, 0.5), factor });
            }
        }
        None
    }
}
