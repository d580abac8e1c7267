//! What taps and drags on the board mean. Nothing is played until the pointer lifts.

use super::space::spot;
use super::stage::{HEART, Stage};
use super::{BoardModel, Offer, OfferKind};
use crate::core::Square;
use crate::ui::geometry::{Point, Rect};
use crate::ui::pointer::Gesture;
use crate::ui::theme::TOUCH;

/// A second tap this soon, on the same spot, is a double tap: it was not aimed at a button that
/// appeared under the finger.
const DOUBLE_TAP_SECONDS: f64 = 0.5;
const DOUBLE_TAP_REACH: f32 = 14.0;
/// In squares. A thumb that rolls over the line less than this has tapped, not dragged.
const SHORTEST_MOVE: f32 = 0.3;
const SHORTEST_SWAP: f32 = 0.55;
/// Rows lie closer in 3D, and swap buttons would reach the middles of pieces. This much of each is kept clear.
const CORE: f32 = 0.22;

#[derive(Clone, Copy, Debug)]
enum Press {
    SwapButton(Offer),
    Target(Offer),
    OwnPiece { square: Square, was_selected: bool },
    Ware { was_selected: bool },
    Elsewhere(Square),
}

/// What the player has hold of.
#[derive(Debug, Default)]
pub(super) struct Hand {
    pub focus: Option<Square>,
    /// The slot of the ware that is held instead of a piece.
    pub ware: Option<u8>,
    /// Where the focused piece or the ware is being carried.
    pub carried_to: Option<Point>,
    /// The origin and target of the offer just chosen by a drop.
    pub dropped: Option<(Square, Square)>,
    press: Option<Press>,
    /// When and where the focused piece was pressed.
    pub selected_at: Option<(f64, Point)>,
    /// Whether the focus was the player's own piece in the last pass.
    holds_own: bool,
}

impl Hand {
    pub fn on(focus: Option<Square>) -> Hand {
        Hand { focus, ..Hand::default() }
    }

    /// Lets go of a piece that was captured, or whose turn has passed, while it was held.
    pub fn follow(&mut self, model: &BoardModel) {
        if self.holds_own && !self.focus.is_some_and(|square| model.is_movable(square)) {
            *self = Hand { dropped: self.dropped, ..Hand::default() };
        }
    }

    /// The focus, if it is a piece that the player may move.
    pub fn selection(&self, model: &BoardModel) -> Option<Square> {
        self.focus.filter(|&square| model.is_movable(square))
    }

    /// What may be done with the piece or the ware that is held.
    pub fn offers(&self, model: &BoardModel) -> Vec<Offer> {
        match self.ware {
            Some(slot) => model.drops(slot).collect(),
            None => model.offers_from(self.focus).collect(),
        }
    }

    /// Whether a drag would carry nothing.
    pub fn is_empty(&self) -> bool {
        matches!(self.press, None | Some(Press::Elsewhere(_)))
    }

    /// A press on a ware, off the board. The rest of its gesture goes to `act`.
    pub fn pick_up_ware(&mut self, slot: u8) {
        let press = Some(Press::Ware { was_selected: self.ware == Some(slot) });
        *self = Hand { ware: Some(slot), press, ..Hand::default() };
    }

    /// Each swap on offer with its button, which sits on the partner's near edge.
    pub fn swap_buttons(&self, stage: &Stage) -> Vec<(Offer, Rect)> {
        // On small squares it shrinks, so that the middle of the partner still selects it.
        let size = TOUCH.min(stage.grid.side * if stage.is_carved { 1.0 } else { 0.8 });
        let swaps = stage.model.offers_from(self.focus).filter(|offer| offer.kind == OfferKind::Swap);
        let button = |offer: Offer| {
            let (partner, towards) = (stage.middle(offer.to), stage.middle(offer.from) - stage.middle(offer.to));
            let [x, y] = [towards.x, towards.y].map(|distance| distance.clamp(-0.5, 0.5));
            let edge = spot(partner.x + x, partner.y + y, stage.in_depth(HEART));
            (offer, Rect::around(stage.camera.show(edge), size, size))
        };
        swaps.map(button).collect()
    }

    pub fn act(&mut self, gesture: Gesture, now: f64, stage: &Stage) -> Option<Offer> {
        let chosen = match gesture {
            Gesture::Press(at) => self.press(at, now, stage),
            Gesture::Drag { origin, at } => self.drag(origin, at, stage),
            Gesture::Tap(_) => self.tap(),
            Gesture::Drop { origin, at } => self.drop(origin, at, stage),
            Gesture::Cancel => self.cancel(),
            Gesture::Wheel { .. } => None,
        };
        // The position may have changed since the press.
        let chosen = chosen.filter(|offer| stage.model.offers.contains(offer));
        if chosen.is_some() {
            (self.focus, self.ware) = (None, None);
        }
        self.holds_own = self.selection(stage.model).is_some();
        chosen
    }

    fn press(&mut self, at: Point, now: f64, stage: &Stage) -> Option<Offer> {
        self.dropped = None;
        let square = stage.square_at(at)?;
        let target =
            self.offers(stage.model).into_iter().find(|offer| offer.to == square && offer.kind != OfferKind::Swap);
        self.ware.take_if(|_| target.is_none());
        self.press = Some(match (self.swap_button_at(at, now, stage), target) {
            (Some(offer), _) => Press::SwapButton(offer),
            (None, Some(offer)) => Press::Target(offer),
            (None, None) if stage.model.is_movable(square) => {
                self.selected_at = Some((now, at));
                self.pick_up(square)
            }
            (None, None) => Press::Elsewhere(square),
        });
        None
    }

    fn swap_button_at(&self, at: Point, now: f64, stage: &Stage) -> Option<Offer> {
        let is_repeat =
            |(time, spot): (f64, Point)| now - time < DOUBLE_TAP_SECONDS && spot.distance(at) < DOUBLE_TAP_REACH;
        let is_on_a_piece = |square| stage.center(square).distance(at) < stage.in_depth(CORE) * stage.grid.side;
        if self.selected_at.is_some_and(is_repeat) || stage.squares().any(is_on_a_piece) {
            return None;
        }
        let distance = |button: &Rect| button.center().distance(at);
        let hit = self.swap_buttons(stage).into_iter().filter(|(_, button)| distance(button) <= button.w / 2.0);
        hit.min_by(|(_, one), (_, other)| distance(one).total_cmp(&distance(other))).map(|(offer, _)| offer)
    }

    fn pick_up(&mut self, square: Square) -> Press {
        Press::OwnPiece { square, was_selected: self.focus.replace(square) == Some(square) }
    }

    fn drag(&mut self, origin: Point, at: Point, stage: &Stage) -> Option<Offer> {
        // A swap button overlaps two pieces; dragging from it means the piece beneath.
        if let Some(Press::SwapButton(_)) = self.press {
            self.press = stage
                .square_at(origin)
                .filter(|&square| stage.model.is_movable(square))
                .map(|square| self.pick_up(square));
        }
        let has_travelled = self.carried_to.is_some() || origin.distance(at) >= stage.grid.side * SHORTEST_MOVE;
        let can_carry = match self.press {
            Some(Press::Ware { .. }) => !self.offers(stage.model).is_empty(),
            press => matches!(press, Some(Press::OwnPiece { .. })),
        };
        if can_carry && has_travelled {
            self.carried_to = Some(at);
        }
        None
    }

    fn tap(&mut self) -> Option<Offer> {
        match self.press.take()? {
            Press::SwapButton(offer) | Press::Target(offer) => return Some(offer),
            Press::OwnPiece { square, was_selected } => self.focus = (!was_selected).then_some(square),
            Press::Ware { was_selected } => self.ware = self.ware.filter(|_| !was_selected),
            Press::Elsewhere(square) => self.focus = (self.focus != Some(square)).then_some(square),
        }
        None
    }

    fn drop(&mut self, origin: Point, at: Point, stage: &Stage) -> Option<Offer> {
        if self.carried_to.take().is_none() {
            let stayed = stage.square_at(at) == stage.square_at(origin)
                || matches!(self.press, Some(Press::OwnPiece { .. } | Press::Ware { .. }));
            return if stayed { self.tap() } else { self.cancel() };
        }
        self.press = None;
        let offer = self.offers(stage.model).into_iter().find(|offer| Some(offer.to) == stage.square_at(at));
        if offer.is_some_and(|offer| offer.kind == OfferKind::Swap)
            && origin.distance(at) < stage.grid.side * SHORTEST_SWAP
        {
            return None;
        }
        (self.focus, self.ware) = (None, None);
        self.dropped = offer.map(|offer| (offer.from, offer.to));
        offer
    }

    fn cancel(&mut self) -> Option<Offer> {
        self.carried_to = None;
        if let Some(Press::OwnPiece { .. } | Press::Ware { .. }) = self.press.take() {
            (self.focus, self.ware) = (None, None);
        }
        None
    }
}
