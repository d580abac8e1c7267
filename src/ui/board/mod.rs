//! The board widget. It is told what stands where and what is on offer, and reports the offer chosen.

mod animation;
mod figure;
mod flourish;
mod gesture;
mod grid;
mod ground;
mod markers;
mod model;
mod sparks;
mod view;

pub(crate) use animation::Motion;
pub(crate) use figure::Figure;
pub(crate) use flourish::Flourish;
pub(crate) use grid::Grid;
pub(crate) use model::{BoardModel, Ground, Mark, Offer, OfferKind, Tone};

use super::geometry::Rect;
use super::pointer::Gesture;
use super::scene::Role;
use super::{Id, Ui};
use crate::core::Square;
use animation::Animation;
use flourish::Flourishes;
use gesture::Hand;

pub(crate) fn square_id(square: Square) -> Id {
    Id::new("square").keyed(square)
}

#[derive(Debug, Default)]
pub(crate) struct Board {
    hand: Hand,
    animation: Animation,
    flourishes: Flourishes,
}

impl Board {
    /// The piece that the player has selected, or tapped to learn about.
    pub fn focus(&self) -> Option<Square> {
        self.hand.focus
    }

    /// The slot of the ware that the player has selected.
    pub fn ware(&self) -> Option<u8> {
        self.hand.ware
    }

    /// Takes a gesture that began on a ware, outside the board, and gives the offer that it chose.
    pub fn touch_ware(&mut self, ui: &Ui, area: Rect, model: &BoardModel, slot: u8, gesture: Gesture) -> Option<Offer> {
        if let Gesture::Press(_) = gesture {
            self.hand.pick_up_ware(slot);
            return None;
        }
        self.hand.act(gesture, ui.now, &Grid::fit(area, model, ui.scene.scale), model)
    }

    pub fn clear_selection(&mut self) {
        self.hand = Hand::default();
    }

    /// Plays motions that lead to the model shown next. It replaces any animation in progress.
    pub fn animate(&mut self, mut motions: Vec<Motion>, now: f64, seconds: f64) {
        // A dropped piece is already there.
        let dropped = self.hand.dropped.take();
        motions.retain(|motion| match *motion {
            Motion::Slide { from, to, .. } => dropped != Some((from, to)),
            Motion::Appear { at, .. } => dropped != Some((at, at)),
            Motion::Vanish { .. } => true,
        });
        self.animation = Animation { motions, since: now, seconds, materialising_since: None };
    }

    /// `move_seconds` is how long a piece takes to move, which sets the pace.
    pub fn flourish(&mut self, flourishes: impl IntoIterator<Item = Flourish>, now: f64, move_seconds: f64) {
        flourishes.into_iter().for_each(|flourish| self.flourishes.start(flourish, now, move_seconds));
    }

    pub fn end_flourishes(&mut self) {
        self.flourishes = Flourishes::default();
    }

    /// Has the pieces take shape one after another, as at the start of a game.
    pub fn materialise(&mut self, now: f64) {
        self.animation.materialising_since = Some(now);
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
            let touch =
                ui.region(grid.cell(square), square_id(square).saying(&model.label(square)), Role::Square, true);
            gesture = gesture.or(touch.gesture);
        }
        for (offer, button) in self.hand.swap_buttons(&grid, model) {
            let label = label!("board.swap_with", square = offer.to);
            gesture = gesture.or(ui.region(button, label.keyed(offer.to), Role::Button, true).gesture);
        }
        let chosen = gesture.and_then(|gesture| self.hand.act(gesture, ui.now, &grid, model));
        let targets: Vec<String> = self.hand.offers(model).iter().map(|offer| offer.to.to_string()).collect();
        if !targets.is_empty() {
            let targets = targets.join(", ");
            ui.announce(&text!("board.it_can_go_to", targets));
        }
        view::draw(ui, &grid, model, &self.hand, &self.animation);
        self.flourishes.draw(ui, &grid);
        chosen
    }

    /// Draws a board that takes no input, for diagrams and previews. `focus` shows that piece's offers.
    pub fn diagram(ui: &mut Ui, area: Rect, model: &BoardModel, focus: Option<Square>) {
        let grid = Grid::fit(area, model, ui.scene.scale);
        let flow = (std::mem::take(&mut ui.water), std::mem::take(&mut ui.water_flows));
        view::draw(ui, &grid, model, &Hand::on(focus), &Animation::default());
        (ui.water, ui.water_flows) = flow;
    }
}
