//! Who was winning, move by move: White's share of the height is White's chance.

use crate::app::table::Mood;
use crate::ui::Ui;
use crate::ui::geometry::{Rect, point};
use crate::ui::pointer::Gesture;
use crate::ui::scene::{Role, Shape};

pub(super) struct Graph<'a> {
    /// At the start and after each action, as far as they are known.
    pub white_chances: &'a [f32],
    /// The number of actions in the whole game.
    pub length: usize,
    /// The faults, each with the number of actions up to it.
    pub faults: Vec<(usize, Mood)>,
    pub shown: usize,
}

impl Graph<'_> {
    /// Gives the number of actions at the place that the player touched.
    pub fn show(&self, ui: &mut Ui, area: Rect) -> Option<usize> {
        let plot = area.inset(6.0, 5.0);
        let step = plot.w / self.length.max(1) as f32;
        let x_of = |count: usize| plot.x + count as f32 * step;
        let at = |count: usize| Some(point(x_of(count), plot.bottom() - self.white_chances.get(count)? * plot.h));
        ui.fill(area, 6.0, ui.theme.panel);
        let white = ui.theme.text.mix(ui.theme.panel, 0.12);
        for (left, right) in (0..self.length).filter_map(|count| at(count).zip(at(count + 1))) {
            // Each slice overlaps the next, or their smoothed edges would show as seams.
            let right = left.lerp(right, 1.0 + 1.0 / step.max(1.0));
            let corners = vec![left, right, point(right.x, plot.bottom() + 1.0), point(left.x, plot.bottom() + 1.0)];
            ui.draw(Shape::Polygon { corners, color: white });
        }
        ui.fill(Rect::around(plot.center(), plot.w, 1.0), 0.0, ui.theme.muted.mix(ui.theme.panel, 0.4));
        ui.fill(Rect::around(point(x_of(self.shown), area.center().y), 2.0, area.h), 1.0, ui.theme.info);
        for (spot, mood) in self.faults.iter().filter_map(|&(count, mood)| Some((at(count)?, mood))) {
            ui.disc(spot, 11.0, ui.theme.panel);
            ui.disc(spot, 8.0, mood.color(ui.theme));
        }
        let label = match self.white_chances.get(self.shown) {
            Some(chance) => text!("review.graph_whites_chance_is", percent = chance * 100.0),
            None => text!("review.graph").to_owned(),
        };
        let touch = ui.region(area, label!("review.graph").saying(&label), Role::Slider, true);
        if touch.nudge != 0 {
            return Some(self.shown.saturating_add_signed(touch.nudge.into()));
        }
        match touch.gesture? {
            Gesture::Tap(at) | Gesture::Drag { at, .. } => {
                Some((((at.x - plot.x) / step).round().max(0.0) as usize).min(self.length))
            }
            _ => None,
        }
    }
}
