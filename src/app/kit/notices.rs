//! Messages that show over any screen.

use std::collections::VecDeque;

use crate::ui::geometry::rect;
use crate::ui::theme::{BODY, GAP, MARGIN, RADIUS};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::{Align, Ui};

const TOAST_SECONDS: f64 = 3.5;

#[derive(Default)]
pub(in crate::app) struct Notices {
    /// The text, and when it goes.
    toast: Option<(String, f64)>,
    /// Titles and messages.
    alerts: VecDeque<(String, String)>,
    dialog: Dialog,
}

impl Notices {
    pub fn toast(&mut self, text: String, now: f64) {
        self.toast = Some((text, now + TOAST_SECONDS));
    }

    pub fn alert(&mut self, title: String, message: String) {
        let alert = (title, message);
        if !self.alerts.contains(&alert) {
            self.alerts.push_back(alert);
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if let Some((title, message)) = self.alerts.front()
            && self.dialog.ask(ui, title, message, &[Button::primary(label!("common.ok"))]).is_some()
        {
            self.alerts.pop_front();
            self.dialog = Dialog::default();
        }
        self.toast.take_if(|(_, until)| *until <= ui.now);
        if let Some((text, until)) = &self.toast {
            ui.wake_by(*until);
            ui.announce(text);
            let room = ui.safe.inset(MARGIN, GAP).narrowed_to((BODY.width(text) + 2.0 * MARGIN + 1.0).min(420.0));
            let panel = rect(room.x, room.y, room.w, BODY.height_of(text, room.w - 2.0 * MARGIN) + 2.0 * GAP);
            ui.shadow(panel, RADIUS, 10.0);
            ui.fill(panel, RADIUS, ui.theme.text);
            ui.paragraph(&mut panel.inset(MARGIN, GAP), text, BODY, ui.theme.panel, Align::Center);
        }
    }
}
