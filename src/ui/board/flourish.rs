//! Effects that outlast the move that caused them. They never hold up input.

use super::figure::Pose;
use super::sparks::Sparks;
use super::stage::Stage;
use super::{Figure, Motion};
use crate::core::{Side, Square};
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::Shape;
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flourish {
    /// A prize rises out of a square, with its name beneath it.
    Reveal {
        figure: Figure,
        caption: String,
        at: Square,
    },
    /// A ring spreads from a square.
    Ripple(Square),
    Trail {
        from: Square,
        to: Square,
    },
    Burst {
        at: Square,
        side: Side,
    },
    Swirl([Square; 2]),
    /// A flood takes this square.
    Rise(Square),
    /// A win by crossing to this square.
    River(Square),
    /// A win by capture on this square.
    Triumph(Square),
}

impl Flourish {
    /// The sparks that go with a motion.
    pub fn of(motion: &Motion) -> Option<Flourish> {
        match *motion {
            Motion::Slide { from, to, curved: false, .. } => Some(Flourish::Trail { from, to }),
            // Both pieces of a swap slide, and one swirl serves the two.
            Motion::Slide { from, to, .. } => (from < to).then_some(Flourish::Swirl([from, to])),
            Motion::Vanish { ref figure, at } => Some(Flourish::Burst { at, side: figure.side }),
            Motion::Appear { .. } => None,
        }
    }

    /// When it begins and how long it lasts, in lengths of a move.
    fn timing(&self) -> (f64, f64) {
        match self {
            Flourish::Reveal { .. } => (0.0, 6.0),
            Flourish::Ripple(_) | Flourish::Trail { .. } | Flourish::Swirl(_) => (0.0, 2.4),
            Flourish::Rise(_) => (0.0, 5.0),
            Flourish::Burst { .. } => (0.5, 2.2),
            Flourish::River(_) | Flourish::Triumph(_) => (0.7, 7.0),
        }
    }

    fn draw(&self, ui: &mut Ui, stage: &Stage, progress: f32) {
        let mut sparks = Sparks { ui, stage };
        match *self {
            Flourish::Reveal { ref figure, ref caption, at } => reveal(ui, stage, figure, caption, at, progress),
            Flourish::Ripple(at) => sparks.ripple(at, progress),
            Flourish::Trail { from, to } => sparks.trail(from, to, progress),
            Flourish::Burst { at, side } => sparks.burst(at, stage.pieces.inks(side)[0], 1.0, progress),
            Flourish::Swirl(squares) => sparks.swirl(squares, progress),
            Flourish::Rise(at) => sparks.rise(at, progress),
            Flourish::River(goal) => sparks.river(goal, progress),
            Flourish::Triumph(at) => sparks.triumph(at, progress),
        }
    }
}

/// The flourishes in progress, each with its start and its length in seconds.
#[derive(Debug, Default)]
pub(super) struct Flourishes(Vec<(Flourish, f64, f64)>);

impl Flourishes {
    pub fn start(&mut self, flourish: Flourish, now: f64, move_seconds: f64) {
        let (delay, length) = flourish.timing();
        self.0.push((flourish, now + delay * move_seconds, length * move_seconds));
    }

    pub fn draw(&mut self, ui: &mut Ui, stage: &Stage) {
        // A reveal says what was won, so it is not mere decoration.
        let is_wanted = |flourish: &Flourish| !ui.calm || matches!(flourish, Flourish::Reveal { .. });
        self.0.retain(|(flourish, since, seconds)| ui.now < since + seconds && is_wanted(flourish));
        for (flourish, since, seconds) in &self.0 {
            match ui.progress(*since, *seconds) {
                0.0 => {}
                _ if ui.calm => flourish.draw(ui, stage, 0.5),
                progress => flourish.draw(ui, stage, progress),
            }
        }
    }
}

fn reveal(ui: &mut Ui, stage: &Stage, figure: &Figure, caption: &str, at: Square, progress: f32) {
    let grid = &stage.grid;
    let risen = 1.0 - (1.0 - (progress * 4.0).min(1.0)).powi(3);
    let opacity = risen.min((1.0 - progress) * 6.0);
    let center = stage.center(at) - point(0.0, 0.45 * grid.side * risen);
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
