//! What a board shows, as plain data that any game can supply.

use super::Figure;
use crate::core::{Side, Square};
use crate::ui::color::Color;

#[derive(Clone, Debug)]
pub(crate) struct BoardModel {
    pub width: u8,
    pub height: u8,
    pub ground: Vec<(Square, Ground)>,
    /// The name of the ground wherever it changes play, for a screen reader.
    pub effects: Vec<(Square, String)>,
    pub figures: Vec<(Square, Figure)>,
    /// What may be chosen. A swap is listed from both ends.
    pub offers: Vec<Offer>,
    /// Whose pieces may be picked up.
    pub movable: Option<Side>,
    /// What may be brought onto the board, by slot.
    pub wares: Vec<(u8, Figure)>,
    /// Squares that the player cannot see.
    pub fog: Vec<Square>,
    /// Squares that the game is fought over, such as a centre to hold.
    pub zone: Vec<Square>,
    pub checked: Option<Square>,
    pub last_action: Vec<Square>,
    pub marks: Vec<Mark>,
    /// The side whose home row is at the bottom.
    pub bottom: Side,
    /// Turns the top side's pieces to face a player across the table.
    pub across_table: bool,
    pub coordinates: bool,
    /// The colours of plain squares, light then dark, where they are not the theme's.
    pub squares: Option<[Color; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Scenery only.
    Water,
    /// Water that stops pieces.
    River,
    Bluff,
    Marsh,
    Fire,
    /// Dry for this many more rounds.
    Flood(u8),
    /// A river with a fence standing in it.
    Stakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub from: Square,
    pub to: Square,
    pub kind: OfferKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OfferKind {
    Move,
    Capture,
    Swap,
    /// The ware in this slot goes onto the target, which is also the origin.
    Drop(u8),
}

/// Something that the coach or a puzzle points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Ring(Square, Tone),
    /// A swap's arrow has a head at both ends.
    Arrow(Offer, Tone),
    /// A small number in the corner, such as a terrain timer.
    Count(Square, u8),
    /// The square that a puzzle asks a piece to reach.
    Goal(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Advice,
    Danger,
    /// The player's own action, not yet played.
    Plan,
}

impl BoardModel {
    pub fn empty(width: u8, height: u8) -> BoardModel {
        BoardModel {
            width,
            height,
            ground: Vec::new(),
            effects: Vec::new(),
            figures: Vec::new(),
            offers: Vec::new(),
            movable: None,
            wares: Vec::new(),
            fog: Vec::new(),
            zone: Vec::new(),
            checked: None,
            last_action: Vec::new(),
            marks: Vec::new(),
            bottom: Side::White,
            across_table: false,
            coordinates: false,
            squares: None,
        }
    }

    pub fn figure_at(&self, square: Square) -> Option<&Figure> {
        self.figures.iter().find(|(at, _)| *at == square).map(|(_, figure)| figure)
    }

    pub fn ground_at(&self, square: Square) -> Option<Ground> {
        self.ground.iter().find(|(at, _)| *at == square).map(|&(_, ground)| ground)
    }

    pub(super) fn is_movable(&self, square: Square) -> bool {
        self.figure_at(square).is_some_and(|figure| !figure.is_prop && Some(figure.side) == self.movable)
    }

    pub(super) fn offers_from(&self, from: Option<Square>) -> impl Iterator<Item = Offer> + '_ {
        let is_move = |offer: &Offer| !matches!(offer.kind, OfferKind::Drop(_));
        self.offers.iter().copied().filter(move |offer| Some(offer.from) == from && is_move(offer))
    }

    pub fn drops(&self, slot: u8) -> impl Iterator<Item = Offer> + '_ {
        self.offers.iter().copied().filter(move |offer| offer.kind == OfferKind::Drop(slot))
    }

    pub fn ware(&self, slot: u8) -> Option<&Figure> {
        self.wares.iter().find(|(known, _)| *known == slot).map(|(_, figure)| figure)
    }

    pub(super) fn label(&self, square: Square) -> String {
        let effect = self.effects.iter().find(|(at, _)| *at == square).map(|(_, effect)| effect.clone());
        let goal = self.marks.contains(&Mark::Goal(square)).then(|| text!("board.the_goal").to_owned());
        [self.contents(square)].into_iter().chain(effect).chain(goal).collect::<Vec<_>>().join(", ")
    }

    fn contents(&self, square: Square) -> String {
        let check = if self.checked == Some(square) { text!("board.in_check") } else { "" };
        match self.figure_at(square) {
            Some(figure) if figure.is_prop => format!("{square}, {}", figure.name),
            Some(figure) => {
                format!("{square}, {}{check}", text!("common.side_piece", side = figure.side, piece = figure.name))
            }
            None if self.fog.contains(&square) => text!("board.square_unseen", square),
            None => text!("common.square_empty", square),
        }
    }
}
