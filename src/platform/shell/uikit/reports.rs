//! What UIKit says, in its own terms. Places and sizes are in points, within the game's view.

use serde::Deserialize;

use super::keys::Press;
use crate::platform::shell::protocol::{Message, PhaseName};
use crate::ui::geometry::rect;
use crate::ui::input::Phase;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Report {
    /// The screen is about to show its next picture.
    Refresh,
    Scene {
        presence: Presence,
    },
    Layout(Layout),
    Touch(Touch),
    Press(Press),
    /// One that every shell sends.
    #[serde(other)]
    Message,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Presence {
    Active,
    /// In view but not in use, as under Control Centre or in the app switcher.
    Inactive,
    Background,
}

#[derive(Deserialize)]
pub(super) struct Layout {
    size: [f32; 2],
    pub scale: f32,
    /// Left, top, right and bottom.
    safe: [f32; 4],
    /// Its left, top, width and height. A hidden keyboard is empty, or lies below the screen.
    keyboard: [f32; 4],
}

impl Layout {
    pub fn viewport(&self) -> Message {
        let Layout { size: [width, height], scale, safe: [left, top, right, bottom], keyboard: [x, y, w, h] } = *self;
        let covered = rect(x, y, w, h).intersection(rect(0.0, 0.0, width, height));
        // A floating keyboard does not reach the bottom, and the player can move it.
        let is_docked = covered.w > 0.0 && covered.bottom() >= height - 1.0;
        let bottom = if is_docked { bottom.max(covered.h) } else { bottom };
        let insets = [left, top, right, bottom].map(|inset| inset * scale);
        Message::Viewport { width: width * scale, height: height * scale, density: scale, insets }
    }
}

#[derive(Deserialize)]
pub(super) struct Touch {
    /// The address of the `UITouch`, which a finger keeps for as long as it is down.
    finger: u64,
    #[serde(with = "PhaseName")]
    phase: Phase,
    x: f32,
    y: f32,
}

impl Touch {
    pub fn pointer(&self, scale: f32) -> Message {
        Message::Pointer { finger: Some(self.finger), phase: self.phase, x: self.x * scale, y: self.y * scale }
    }
}
