//! Buttons.

use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::pass::Touch;
use crate::ui::scene::Role;
use crate::ui::text::Font;
use crate::ui::theme::{GAP, RADIUS, STRONG};
use crate::ui::{Align, Icon, Label, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    /// An icon above a small caption, with no background.
    Tool,
    IconOnly,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Button<'a> {
    label: Label<'a>,
    caption: &'a str,
    icon: Option<Icon>,
    look: Look,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: Label<'a>) -> Button<'a> {
        Button { label, caption: label.words, icon: None, look: Look::Plain, enabled: true }
    }

    /// The one thing that the player most likely wants.
    pub fn primary(label: Label<'a>) -> Button<'a> {
        Button { look: Look::Primary, ..Button::new(label) }
    }

    pub fn tool(label: Label<'a>, icon: Icon) -> Button<'a> {
        Button { look: Look::Tool, ..Button::new(label).icon(icon) }
    }

    pub fn icon_only(label: Label<'a>, icon: Icon) -> Button<'a> {
        Button { look: Look::IconOnly, ..Button::new(label).icon(icon) }
    }

    pub fn icon(self, icon: Icon) -> Button<'a> {
        Button { icon: Some(icon), ..self }
    }

    /// Draws fewer words than a screen reader says.
    pub fn caption(self, caption: &'a str) -> Button<'a> {
        Button { caption, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Button<'a> {
        Button { enabled, ..self }
    }

    pub fn is_filled(self) -> bool {
        matches!(self.look, Look::Plain | Look::Primary)
    }

    /// Says whether it was clicked.
    pub fn show(self, ui: &mut Ui, area: Rect) -> bool {
        let touch = ui.region(area, self.label, Role::Button, self.enabled);
        if self.look == Look::Primary {
            ui.prefer(self.label.id);
        }
        let opacity = if self.enabled { 1.0 } else { 0.35 };
        let (surface, ink) = match self.look {
            Look::Plain => (Some(ui.theme.control), ui.theme.text),
            Look::Primary => (Some(ui.theme.accent), ui.theme.on_accent),
            Look::Tool | Look::IconOnly => (None, ui.theme.text),
        };
        ui.surface(area, surface.map(|color| color.faded(opacity)), touch);
        let (caption, ink) = (self.caption, ink.faded(opacity));
        match (self.look, self.icon) {
            (Look::IconOnly, Some(icon)) => ui.icon(icon, area.center(), 24.0, ink),
            (Look::Tool, Some(icon)) => {
                ui.icon(icon, area.center() - point(0.0, 8.0), 22.0, ink);
                let line = rect(area.x, area.center().y + 7.0, area.w, 14.0);
                ui.fitted_text(line, caption, Font::regular(12.0), ui.theme.muted.faded(opacity), Align::Center);
            }
            (_, icon) => caption_with_icon(ui, area.inset(GAP, 0.0), caption, icon, ink),
        }
        touch.clicked
    }
}

/// The icon gives way when there is no room for both.
fn caption_with_icon(ui: &mut Ui, mut area: Rect, caption: &str, icon: Option<Icon>, ink: Color) {
    const ICON: f32 = 20.0;
    let width = ICON + GAP + STRONG.width(caption);
    if let Some(icon) = icon.filter(|_| width <= area.w) {
        area = area.narrowed_to(width + 0.1);
        ui.icon(icon, area.cut_left(ICON).center(), ICON, ink);
        area.cut_left(GAP);
    }
    ui.fitted_text(area, caption, STRONG, ink, Align::Center);
}

impl Ui {
    /// The background of a control, which answers to the mouse and to a press.
    pub fn surface(&mut self, area: Rect, color: Option<Color>, touch: Touch) {
        if let Some(color) = color {
            self.fill(area, RADIUS, color);
            if self.theme.outlined_controls {
                self.outline(area, RADIUS, 1.5, Color { a: color.a, ..self.theme.muted }.faded(0.7));
            }
        }
        if touch.held || touch.hovered {
            self.fill(area, RADIUS, self.theme.text.faded(if touch.held { 0.16 } else { 0.07 }));
        }
    }
}
