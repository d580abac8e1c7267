//! A wide button with a title, a second line and a picture: menu entries and list items.

use crate::ui::board::Figure;
use crate::ui::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::picture::Picture;
use crate::ui::scene::{Role, Shape, Stamp};
use crate::ui::theme::{GAP, SMALL, STRONG};
use crate::ui::{Align, Icon, Label, Ui};

/// The small picture that leads a row or a card.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Lead {
    Icon(Icon),
    Figure(Figure),
    /// A bust, and a face laid over it.
    Portrait(&'static Picture, Option<&'static Picture>),
}

impl Lead {
    pub fn draw(&self, ui: &mut Ui, area: Rect, ink: Color) {
        let side = area.w.min(area.h);
        match self {
            Lead::Icon(icon) => ui.icon(*icon, area.center(), (side * 0.7).round(), ink),
            Lead::Figure(figure) => figure.draw_on_panel(ui, Rect::around(area.center(), side, side)),
            Lead::Portrait(bust, face) => {
                let frame = Rect::around(area.center(), side, side);
                // A small one shows little but the head.
                let width = side * if side < 64.0 { 1.25 } else { 0.95 };
                let place = Rect::around(frame.center(), width, width * bust.size[1] / bust.size[0]);
                let place = Rect { y: frame.y - (width - side).max(0.0) / 3.0, ..place };
                ui.fill(frame, side / 5.0, ui.theme.muted.faded(0.35));
                ui.clipped(frame, |ui| {
                    for picture in std::iter::once(*bust).chain(*face) {
                        ui.draw(Shape::Picture(Stamp::new(picture, place, [Color::BLACK; 3])));
                    }
                });
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Row<'a> {
    pub lead: Lead,
    pub title: &'a str,
    pub detail: &'a str,
    /// The colour of an icon, when it means something.
    pub tint: Option<Color>,
    pub is_primary: bool,
    pub enabled: bool,
}

impl<'a> Row<'a> {
    pub const HEIGHT: f32 = 60.0;

    pub fn new(lead: Lead, title: &'a str, detail: &'a str) -> Row<'a> {
        Row { lead, title, detail, tint: None, is_primary: false, enabled: true }
    }

    /// As the next of a list.
    pub fn show_in(&self, ui: &mut Ui, column: &mut Rect, label: Label) -> bool {
        let area = column.cut_top(Row::HEIGHT);
        column.cut_top(GAP);
        self.show(ui, area, label)
    }

    /// Says whether it was clicked. A screen reader says the label's words first, as in "Game 3".
    pub fn show(&self, ui: &mut Ui, area: Rect, label: Label) -> bool {
        let parts = [label.words, if label.words == self.title { "" } else { self.title }, self.detail];
        let words = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        let touch = ui.region(area, label.saying(&words), Role::Button, self.enabled);
        if self.is_primary {
            ui.prefer(label.id);
        }
        let theme = ui.theme;
        let (surface, ink, soft_ink) = if self.is_primary {
            (theme.accent, theme.on_accent, theme.on_accent)
        } else {
            (theme.control, theme.text, theme.muted)
        };
        let opacity = if self.enabled { 1.0 } else { 0.45 };
        ui.surface(area, Some(surface.faded(opacity)), touch);
        let mut content = area.inset(GAP, 0.0);
        let is_narrow = area.w < 200.0;
        self.lead.draw(
            ui,
            content.cut_left(if is_narrow { 30.0 } else { 38.0 }),
            self.tint.unwrap_or(ink).faded(opacity),
        );
        content.cut_left(if is_narrow { GAP / 2.0 } else { GAP });
        if !self.detail.is_empty() {
            content = Rect::around(content.center(), content.w, 39.0);
            ui.fitted_text(content.cut_bottom(18.0), self.detail, SMALL, soft_ink.faded(opacity), Align::Left);
        }
        ui.fitted_text(content, self.title, STRONG, ink.faded(opacity), Align::Left);
        touch.clicked
    }
}
