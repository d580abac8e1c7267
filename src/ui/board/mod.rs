//! The board widget. It is told what stands where and what is on offer, and reports the offer chosen.

mod animation;
mod carved;
mod figure;
mod flourish;
mod gesture;
mod grid;
mod ground;
mod lens;
mod markers;
mod model;
mod space;
mod sparks;
mod stage;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use animation::Motion;
pub(crate) use figure::Figure;
pub(crate) use flourish::Flourish;
pub(crate) use grid::Grid;
pub(crate) use model::{BoardModel, Ground, Mark, Offer, OfferKind, Tone};

use super::geometry::{Point, Rect};
use super::pinch::Zoom;
use super::pointer::Gesture;
use super::scene::Role;
use super::{Id, Input, Ui};
use crate::core::Square;
use animation::Animation;
use flourish::Flourishes;
use gesture::Hand;
use lens::Lens;
use stage::Stage;

/// In squares. A shorter drag on bare ground is a clumsy tap, and leaves the camera alone.
const SHORTEST_TURN: f32 = 0.6;
/// The angle, in radians, from which a board that takes no input is seen.
const PORTRAIT_YAW: f32 = 0.42;

pub(crate) fn square_id(square: Square) -> Id {
    Id::new("square").keyed(square)
}

#[derive(Debug, Default)]
pub(crate) struct Board {
    hand: Hand,
    animation: Animation,
    flourishes: Flourishes,
    lens: Lens,
    /// Where the pointer that moves the camera last was.
    steered_from: Option<Point>,
    /// A square that a zoomed board must bring into view.
    to_reveal: Option<Square>,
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
        self.hand.act(gesture, ui.now, &stage(ui, area, model, self.lens))
    }

    pub fn clear_selection(&mut self) {
        self.hand = Hand::default();
    }

    /// Plays motions that lead to the model shown next. It replaces any animation in progress.
    pub fn animate(&mut self, mut motions: Vec<Motion>, now: f64, seconds: f64) {
        self.to_reveal = motions.iter().find_map(|motion| Some(motion.arrival()?.0));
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
        self.hand.follow(model);
        if !is_carved(ui, model) {
            return self.play(ui, area, model, None);
        }
        self.aim_camera(ui, area, model);
        let gesture = ui.region(area, label!("common.board"), Role::Stage, true).gesture;
        if self.lens.is_zoomed() {
            ui.clipped(area, |ui| self.play(ui, area, model, gesture))
        } else {
            self.play(ui, area, model, gesture)
        }
    }

    fn aim_camera(&mut self, ui: &mut Ui, area: Rect, model: &BoardModel) {
        let zoom = ui.take(|input| match *input {
            Input::Zoom(zoom) if area.contains(zoom.from) => Some(zoom),
            Input::Typed('+' | '=') => Some(Zoom::of_wheel(area.center(), -4.0)),
            Input::Typed('-') => Some(Zoom::of_wheel(area.center(), 4.0)),
            _ => None,
        });
        zoom.into_iter().for_each(|zoom| self.lens.zoom(area, zoom));
        let stage = stage(ui, area, model, self.lens);
        let focus = ui.scene.focus.as_ref().and_then(|stop| stage.squares().find(|&at| square_id(at) == stop.id));
        // The board may have changed under a motion that was never shown.
        let arrival = self.to_reveal.take().filter(|&at| stage.squares().any(|square| square == at));
        for square in arrival.into_iter().chain(focus) {
            self.lens.reveal(area, stage.region(square));
        }
    }

    fn play(&mut self, ui: &mut Ui, area: Rect, model: &BoardModel, mut gesture: Option<Gesture>) -> Option<Offer> {
        let stage = stage(ui, area, model, self.lens);
        for square in stage.squares() {
            let id = square_id(square);
            gesture = gesture
                .or(ui.region(stage.region(square), id.saying(&model.label(square)), Role::Square, true).gesture);
            if stage.is_carved {
                ui.tilt_outline(id, stage.camera.plane(stage.middle(square).z), stage.grid.cell(square));
            }
        }
        for (offer, button) in self.hand.swap_buttons(&stage) {
            let label = label!("board.swap_with", square = offer.to);
            gesture = gesture.or(ui.region(button, label.keyed(offer.to), Role::Button, true).gesture);
        }
        let gesture = gesture.map(|gesture| self.steer(area, &stage, gesture));
        let chosen = gesture.and_then(|gesture| self.hand.act(gesture, ui.now, &stage));
        let targets: Vec<String> = self.hand.offers(model).iter().map(|offer| offer.to.to_string()).collect();
        if !targets.is_empty() {
            let targets = targets.join(", ");
            ui.announce(&text!("board.it_can_go_to", targets));
        }
        view::draw(ui, &stage, &self.hand, &self.animation);
        self.flourishes.draw(ui, &stage);
        chosen
    }

    /// A drag that carries nothing moves the camera. Gives what is left of the gesture for the hand.
    fn steer(&mut self, area: Rect, stage: &Stage, gesture: Gesture) -> Gesture {
        let last = self.steered_from.take();
        match gesture {
            Gesture::Drag { origin, at } if stage.is_carved && self.hand.is_empty() => {
                if last.is_none() && origin.distance(at) < SHORTEST_TURN * stage.grid.side {
                    return gesture;
                }
                self.lens.drag(area, stage.model, at - last.unwrap_or(at));
                self.steered_from = Some(at);
                Gesture::Cancel
            }
            _ => gesture,
        }
    }

    /// Draws a flat board that takes no input, for diagrams. `focus` shows that piece's offers.
    pub fn diagram(ui: &mut Ui, area: Rect, model: &BoardModel, focus: Option<Square>) {
        draw_still(ui, &Stage::flat(ui, area, model), focus);
    }

    /// Draws a board that takes no input as the theme would, in 3D if need be, with any flourishes.
    pub fn portrait(&mut self, ui: &mut Ui, area: Rect, model: &BoardModel) {
        let camera = Lens::turned_to(PORTRAIT_YAW).camera(area, model, 0.0);
        let stage = if is_carved(ui, model) { Stage::carved(ui, camera, model) } else { Stage::flat(ui, area, model) };
        draw_still(ui, &stage, None);
        self.flourishes.draw(ui, &stage);
    }
}

/// Two who face each other across the table get the flat board, as one in 3D has a near side.
fn is_carved(ui: &Ui, model: &BoardModel) -> bool {
    ui.theme.flat_twin.is_some() && !model.across_table
}

fn stage<'a>(ui: &Ui, area: Rect, model: &'a BoardModel, lens: Lens) -> Stage<'a> {
    if is_carved(ui, model) {
        Stage::carved(ui, lens.camera(area, model, ui.water), model)
    } else {
        Stage::flat(ui, area, model)
    }
}

fn draw_still(ui: &mut Ui, stage: &Stage, focus: Option<Square>) {
    let flow = (std::mem::take(&mut ui.water), std::mem::take(&mut ui.water_flows));
    view::draw(ui, stage, &Hand::on(focus), &Animation::default());
    (ui.water, ui.water_flows) = flow;
}
