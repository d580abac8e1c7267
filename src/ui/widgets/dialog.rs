//! A panel over the screen. Escape, Back and a tap outside always dismiss it.

use super::{Button, Scroll};
use crate::ui::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::theme::{BODY, GAP, MARGIN, TITLE};
use crate::ui::{Align, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The index of the button.
    Button(usize),
    Dismissed,
}

#[derive(Debug, Default)]
pub(crate) struct Dialog {
    scroll: Scroll,
    /// As measured by the last pass.
    content_height: f32,
    /// The stretch of the content that it opens at.
    opening: Option<(f32, f32)>,
}

impl Dialog {
    /// One that opens with a stretch of its content in view.
    pub fn opening_at(start: f32, length: f32) -> Dialog {
        Dialog { opening: Some((start, length)), ..Dialog::default() }
    }

    /// A title, a message and a row of buttons.
    pub fn ask(&mut self, ui: &mut Ui, title: &str, message: &str, buttons: &[Button]) -> Option<Answer> {
        let answer = self
            .show(ui, title, buttons, |ui, column| ui.paragraph(column, message, BODY, ui.theme.muted, Align::Left));
        ui.announce(message);
        answer
    }

    /// A title, any content, and a row of buttons. Call it after the rest of the screen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        title: &str,
        buttons: &[Button],
        mut content: impl FnMut(&mut Ui, &mut Rect),
    ) -> Option<Answer> {
        let dismissed = ui.cover() || ui.back();
        ui.page = ui.page.keyed(title);
        ui.fill(ui.screen, 0.0, Color::BLACK.faded(0.6));
        ui.announce(title);
        let (shapes, regions, stops) = (ui.scene.shapes.len(), ui.scene.regions.len(), ui.stops.len());
        let assumed_height = self.content_height;
        let mut clicked = self.panel(ui, title, buttons, &mut content);
        // The panel fits its content, whose height is known only once it is laid out.
        if (self.content_height - assumed_height).abs() > 0.5 {
            ui.scene.shapes.truncate(shapes);
            ui.scene.regions.truncate(regions);
            ui.stops.truncate(stops);
            if let Some((start, length)) = self.opening.take() {
                self.scroll = Scroll::default();
                self.scroll.reveal(start, length);
            }
            clicked = self.panel(ui, title, buttons, &mut content).or(clicked);
        }
        clicked.map(Answer::Button).or(dismissed.then_some(Answer::Dismissed))
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        title: &str,
        buttons: &[Button],
        content: &mut impl FnMut(&mut Ui, &mut Rect),
    ) -> Option<usize> {
        let room = ui.safe.inset(MARGIN, 12.0).narrowed_to(400.0);
        let title_height = TITLE.height_of(title, room.w - 2.0 * MARGIN).min(3.0 * TITLE.line_height());
        let buttons_height = if buttons.is_empty() { 0.0 } else { 48.0 + MARGIN };
        let height = 2.0 * MARGIN + title_height + GAP + self.content_height + buttons_height;
        let panel = Rect::around(room.center(), room.w, height.min(room.h));
        ui.shadow(panel, 16.0, 24.0);
        ui.fill(panel, 16.0, ui.theme.background);
        ui.region(panel, label!("common.dialog"), Role::Backdrop, true);

        let mut inner = panel.inset(0.0, MARGIN);
        let heading = inner.cut_top(title_height).inset(MARGIN, 0.0);
        ui.clipped(heading, |ui| ui.paragraph(&mut { heading }, title, TITLE, ui.theme.text, Align::Left));
        inner.cut_top(GAP);
        let row = inner.cut_bottom(buttons_height).inset(MARGIN, 0.0).cut_bottom(48.0);
        self.content_height = self.scroll.vertical(ui, inner, label!("widgets.dialog_contents"), |ui, column| {
            let mut padded = Rect { x: column.x + MARGIN, w: column.w - 2.0 * MARGIN, ..*column };
            content(ui, &mut padded);
            column.cut_top(padded.y - column.y).h
        });
        let clicks: Vec<bool> =
            buttons.iter().zip(row.columns(buttons.len(), GAP)).map(|(button, area)| button.show(ui, area)).collect();
        clicks.iter().position(|&clicked| clicked)
    }
}
