//! Shapes and text.

use std::f32::consts::PI;

use super::color::Color;
use super::geometry::{Point, Rect, Tilt, point, rect};
use super::icon::Icon;
use super::pass::Ui;
use super::scene::{Facet, Shape, Stamp, TextRun};
use super::text::Font;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

impl Ui {
    pub fn draw(&mut self, shape: Shape) {
        self.scene.shapes.push(shape);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.draw(Shape::Fill { rect, radius, color });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.draw(Shape::Outline { rect, radius, width, color });
    }

    pub fn disc(&mut self, center: Point, diameter: f32, color: Color) {
        self.fill(Rect::around(center, diameter, diameter), diameter / 2.0, color);
    }

    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32) {
        let rect = rect.shifted(point(0.0, blur / 3.0));
        self.draw(Shape::Glow { rect, radius, blur, color: Color::BLACK.faded(0.4) });
    }

    pub fn facet(&mut self, facet: Facet) {
        match self.scene.shapes.last_mut() {
            Some(Shape::Facets(facets)) => facets.push(facet),
            _ => self.draw(Shape::Facets(vec![facet])),
        }
    }

    /// Draws `content` on a tilted plane.
    pub fn tilted(&mut self, tilt: Tilt, content: impl FnOnce(&mut Ui)) {
        self.draw(Shape::Tilt(Some(tilt)));
        content(self);
        self.draw(Shape::Tilt(None));
    }

    pub fn icon(&mut self, icon: Icon, center: Point, size: f32, color: Color) {
        self.draw(Shape::Picture(Stamp::new(icon.picture(), Rect::around(center, size, size), [color; 3])));
    }

    /// One line, centred between the top and the bottom of `area`, and cut short if it is too wide.
    pub fn text(&mut self, area: Rect, text: &str, font: Font, color: Color, align: Align) {
        let mut width = font.width(text);
        let mut text = text.to_owned();
        if width > area.w + 0.01 {
            let elided = font.elide(&text, area.w);
            width = font.width(&elided);
            self.scene.cut_short.push(std::mem::replace(&mut text, elided));
        }
        let x = match align {
            Align::Left => area.x,
            Align::Center => area.center().x - width / 2.0,
            Align::Right => area.right() - width,
        };
        let origin = point(x, area.center().y + font.cap_height() / 2.0);
        self.draw(Shape::Text(TextRun { text, origin, font, color, upside_down: false }));
    }

    /// Like `text`, but up to three points smaller if that makes it fit.
    pub fn fitted_text(&mut self, area: Rect, text: &str, font: Font, color: Color, align: Align) {
        let mut sizes = (0..3).map(|less| Font { size: font.size - less as f32, ..font });
        let font = sizes.find(|font| font.width(text) <= area.w).unwrap_or(Font { size: font.size - 3.0, ..font });
        self.text(area, text, font, color, align);
    }

    /// Says that `text`, just drawn, is someone's own words, so that cutting it short is no fault of the layout.
    pub fn excuse_cut(&mut self, text: &str) {
        self.scene.cut_short.retain(|cut| cut != text);
    }

    /// Wrapped text, which takes the height that it needs from the top of `column`.
    pub fn paragraph(&mut self, column: &mut Rect, text: &str, font: Font, color: Color, align: Align) {
        let top = column.y;
        for line in font.wrap(text, column.w) {
            let row = column.cut_top(font.line_height());
            if self.is_visible(row) {
                self.text(row, &line, font, color, align);
            }
        }
        self.status(rect(column.x, top, column.w, column.y - top), text);
    }

    /// Draws `content` turned half round within `area`, for the player across the table.
    pub fn upside_down(&mut self, area: Rect, content: impl FnOnce(&mut Ui)) {
        let first = self.scene.shapes.len();
        content(self);
        let turn = |at: Point| area.center() * 2.0 - at;
        let turn_rect = |rect: &mut Rect| *rect = Rect::around(turn(rect.center()), rect.w, rect.h);
        for shape in &mut self.scene.shapes[first..] {
            match shape {
                Shape::Fill { rect, .. } | Shape::Outline { rect, .. } | Shape::Glow { rect, .. } => turn_rect(rect),
                Shape::Blend { rect, top, bottom } => {
                    turn_rect(rect);
                    std::mem::swap(top, bottom);
                }
                Shape::Line { from, to, .. } => (*from, *to) = (turn(*from), turn(*to)),
                Shape::Polygon { corners, .. } => corners.iter_mut().for_each(|corner| *corner = turn(*corner)),
                Shape::Text(run) => (run.origin, run.upside_down) = (turn(run.origin), !run.upside_down),
                Shape::Picture(stamp) => {
                    turn_rect(&mut stamp.rect);
                    stamp.rotation += PI;
                }
                Shape::Clip(_) | Shape::Facets(_) | Shape::Tilt(_) => {}
            }
        }
    }
}

impl Font {
    /// The height of `text` as a paragraph.
    pub fn height_of(self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
    }
}
