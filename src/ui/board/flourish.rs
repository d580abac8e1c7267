//! Effects that outlast the move that caused them. They never hold up input.

use super::figure::Pose;
use super::{Figure, Grid};
use crate::core::Square;
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::Shape;
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flourish {
    /// A prize rises out of a square, with its name beneath it.
    Reveal { figure: Figure, caption: String, at: Square },
    /// A ring spreads from a square.
    Ripple(Square),
}

#[derive(Debug, Default)]
pub(super) struct Flourishes {
    pub shown: Vec<Flourish>,
    pub since: f64,
    pub seconds: f64,
}

impl Flourishes {
    pub fn draw(&self, ui: &mut Ui, grid: &Grid) {
        /// A ripple is over in this share of the time that a reveal takes.
        const RIPPLE: f32 = 0.4;
        for flourish in &self.shown {
            match flourish {
                Flourish::Ripple(square) => {
                    let spread = ui.progress(self.since, self.seconds * f64::from(RIPPLE));
                    if spread < 1.0 {
                        let size = grid.side * (0.6 + spread);
                        let ring = Rect::around(grid.center(*square), size, size);
                        ui.outline(ring, size / 2.0, grid.side * 0.1, Color::WHITE.faded(1.0 - spread));
                    }
                }
                Flourish::Reveal { figure, caption, at } => {
                    let progress = ui.progress(self.since, self.seconds);
                    if progress < 1.0 {
                        reveal(ui, grid, figure, caption, *at, progress);
                    }
                }
            }
        }
    }
}

fn reveal(ui: &mut Ui, grid: &Grid, figure: &Figure, caption: &str, at: Square, progress: f32) {
    let risen = 1.0 - (1.0 - (progress * 4.0).min(1.0)).powi(3);
    let opacity = risen.min((1.0 - progress) * 6.0);
    let center = grid.center(at) - point(0.0, 0.45 * grid.side * risen);
    let area = Rect::around(center, grid.side * 1.3, grid.side * 1.3);
    let color = ui.theme.caution.mix(Color::WHITE, 0.5).faded(opacity);
    ui.draw(Shape::Glow { rect: area, radius: area.w / 2.0, blur: grid.side * 0.3, color });
    figure.draw(ui, area, Pose { zoom: 0.3 + 0.7 * risen, opacity, ..Pose::AT_REST });

    let font = Font::bold((grid.side * 0.3).round().clamp(13.0, 22.0));
    let mut label = Rect::around(center + point(0.0, grid.side * 0.95), font.width(caption) + 16.0, font.size + 10.0);
    label.x = label.x.min(grid.area.right() - label.w).max(grid.area.x);
    ui.fill(label, label.h / 2.0, ui.theme.panel.faded(opacity));
    ui.text(label, caption, font, ui.theme.caution.faded(opacity), Align::Center);
}
