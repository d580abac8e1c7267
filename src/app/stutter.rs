//! Notices a device that cannot keep up with the board in 3D, and offers the flat one.

use crate::app::kit::context::Context;
use crate::ui::Ui;
use crate::ui::scene::Role;
use crate::ui::widgets::{Answer, Button, Dialog};

/// A frame that takes longer is slow. A phone that saves power at 30 frames a second is not.
const SLOW_FRAME: f64 = 1.0 / 20.0;
/// No one frame counts for more, as the system may have stopped the game for a while.
const LONGEST_FRAME: f64 = 0.4;
const PATIENCE_SECONDS: f64 = 4.0;

#[derive(Default)]
pub(super) struct Stutter {
    /// When the last frame began, if it showed a board in 3D and asked for the next at once.
    hurried_at: Option<f64>,
    /// The time spent in slow frames, less what quick ones have made up for.
    slow_seconds: f64,
    offer: Option<Dialog>,
    has_offered: bool,
}

impl Stutter {
    /// Call it with the pass that is painted.
    pub fn watch(&mut self, ui: &Ui, cx: &Context) {
        if let Some(seconds) = self.hurried_at.map(|since| ui.now - since) {
            let change = if seconds > SLOW_FRAME { seconds.min(LONGEST_FRAME) } else { -SLOW_FRAME };
            self.slow_seconds = (self.slow_seconds + change).max(0.0);
        }
        let is_in_3d = ui.scene.regions.iter().any(|region| region.role == Role::Stage);
        let is_hurried = ui.wake_at.is_some_and(|time| time <= ui.now) && !cx.is_paused;
        self.hurried_at = (is_in_3d && is_hurried).then_some(ui.now);
        let is_due = self.slow_seconds > PATIENCE_SECONDS && !self.has_offered && !cx.settings().keeps_slow_3d;
        // It waits for the player to let go of the board.
        if is_due && self.hurried_at.is_some() && ui.held.is_none() {
            (self.offer, self.has_offered) = (Some(Dialog::default()), true);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some((dialog, flat)) = self.offer.as_mut().zip(ui.theme.flat_twin.as_ref()) else { return };
        let buttons = [Button::new(label!("appearance.keep_3d")), Button::primary(label!("appearance.use_2d"))];
        match dialog.ask(ui, text!("appearance.slow_in_3d"), text!("appearance.flat_is_lighter"), &buttons) {
            Some(Answer::Button(0)) => cx.change_settings(|settings| settings.keeps_slow_3d = true),
            Some(Answer::Button(_)) => cx.change_settings(|settings| settings.theme.clone_from(flat)),
            Some(Answer::Dismissed) => {}
            None => return,
        }
        self.offer = None;
    }
}
