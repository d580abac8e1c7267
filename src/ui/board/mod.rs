//! The board widget. It is told what stands where and what is on offer, and reports the offer chosen.

mod animation;
mod figure;
mod gesture;
mod grid;
mod markers;
mod model;
mod view;

pub(crate) use animation::Motion;
pub(crate) use figure::Figure;
pub(crate) use grid::Grid;
pub(crate) use model::{BoardModel, Ground, Mark, Offer, OfferKind, Tone};

use super::Ui;
use super::geometry::Rect;
use super::scene::Role;
use crate::core::Square;
use animation::Animation;
use gesture::Hand;

#[derive(Debug, Default)]
pub(crate) struct Board {
    hand: Hand,
    animation: Animation,
}

impl Board {
    /// The piece that the player has selected, or tapped to learn about.
    pub fn focus(&self) -> Option<Square> {
        self.hand.focus
    }

    pub fn clear_selection(&mut self) {
        self.hand = Hand::default();
    }

    /// Plays motions that lead to the model shown next. It replaces any animation in progress.
    pub fn animate(&mut self, mut motions: Vec<Motion>, now: f64, seconds: f64) {
        // A dropped piece is already there.
        let dropped = self.hand.dropped.take();
        motions.retain(|motion| !matches!(motion, Motion::Slide { from, to, .. } if dropped == Some((*from, *to))));
        self.animation = Animation { motions, since: now, seconds };
    }

    pub fn is_moving(&self, now: f64) -> bool {
        now < self.animation.since + self.animation.seconds
    }

    /// Draws the board as large as fits `area`, and gives the offer that the player chose.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, model: &BoardModel) -> Option<Offer> {
        let grid = Grid::fit(area, model, ui.scene.scale);
        self.hand.follow(model);
        let mut gesture = None;
        for square in Square::all(model.width, model.height) {
            let touch = ui.region(grid.cell(square), &model.label(square), Role::Square, true);
            gesture = gesture.or(touch.gesture);
        }
        for (offer, button) in self.hand.swap_buttons(&grid, model) {
            gesture = gesture.or(ui.region(button, &format!("Swap with {}", offer.to), Role::Button, true).gesture);
        }
        let chosen = gesture.and_then(|gesture| self.hand.act(gesture, ui.now, &grid, model));
        view::draw(ui, &grid, model, &self.hand, &self.animation);
        chosen
    }

    /// Draws a board that takes no input, for diagrams and previews. `focus` shows that piece's offers.
    pub fn diagram(ui: &mut Ui, area: Rect, model: &BoardModel, focus: Option<Square>) {
        let grid = Grid::fit(area, model, ui.scene.scale);
        view::draw(ui, &grid, model, &Hand::on(focus), &Animation::default());
    }
}
