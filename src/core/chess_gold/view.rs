//! What one player may know. The screens and the computer get this, never a position.

use cozy_chess::{BitBoard, Square, get_between_rays, get_pawn_attacks};

use super::event::Event;
use super::mode::Flag;
use super::piece::{Item, Piece, Role, color};
use super::position::{Holdings, LootBox, Position};
use super::reach::{ahead, attacks, pawn_steps};
use super::rules::Rules;
use crate::core::game::Side;
use crate::core::play::Eyes;

/// A position without what the viewer cannot see: the seed of the boxes, and whatever fog hides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    /// Hidden things are absent from it, so no method can give them away.
    pub(super) known: Position,
    /// For each side, whether its purse, inventory and unseen pieces are hidden.
    hidden: [bool; 2],
    pub sight: BitBoard,
    /// The king that is in check.
    pub checked: Option<Square>,
    /// How many turns must end before the next pulse.
    pub plies_to_pulse: Option<u32>,
}

/// A piece in view, with what it carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub at: Square,
    pub piece: Piece,
    pub item: Option<Item>,
    pub is_upgraded: bool,
}

/// The ways out of a check that its attackers leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    Flee,
    FleeOrCapture,
    FleeCaptureOrBlock,
}

impl View {
    /// The whole position but for the seed of the boxes, unless some of it is hidden.
    pub fn whole(&self) -> Option<&Position> {
        (self.hidden == [false; 2]).then_some(&self.known)
    }

    pub fn answers_to_check(&self) -> Option<Answers> {
        let king = self.checked?;
        let attackers = self.known.attackers(!self.turn(), king, self.known.obstacles());
        Some(match attackers.next_square() {
            Some(attacker) if attackers.len() == 1 && get_between_rays(attacker, king).is_empty() => {
                Answers::FleeOrCapture
            }
            Some(_) if attackers.len() == 1 => Answers::FleeCaptureOrBlock,
            _ => Answers::Flee,
        })
    }

    pub fn turn(&self) -> Side {
        self.known.turn
    }

    /// Counted from 1.
    pub fn round(&self) -> u32 {
        self.known.plies / 2 + 1
    }

    pub fn at(&self, at: Square) -> Option<Sighting> {
        let (item, is_upgraded) = (self.known.item_at(at), self.known.upgraded.has(at));
        self.known.piece_at(at).map(|piece| Sighting { at, piece, item, is_upgraded })
    }

    pub fn pieces(&self) -> impl Iterator<Item = Sighting> {
        self.known.occupied().iter().filter_map(|at| self.at(at))
    }

    /// Whether a legal move attacks a piece, en passant included.
    pub fn is_capture(&self, from: Square, to: Square) -> bool {
        self.known.piece_at(from).is_some_and(|piece| self.known.victim_square(piece, from, to).is_some())
    }

    pub fn loot_box(&self) -> Option<LootBox> {
        self.known.loot_box
    }

    /// Of a hidden side, only the captures and the boxes are filled in.
    pub fn holdings(&self, side: Side) -> &Holdings {
        self.known.holdings(side)
    }

    pub fn hides(&self, side: Side) -> bool {
        self.hidden[side.index()]
    }
}

impl Rules {
    /// The squares that `side` sees.
    pub(super) fn sight(&self, position: &Position, side: Side) -> BitBoard {
        if !self.has(Flag::Fog) {
            return BitBoard::FULL;
        }
        let obstacles = position.obstacles();
        let mut sight = position.side(side) | position.box_square();
        for role in Role::ALL {
            let piece = Piece { side, role };
            for from in position.pieces(side, role) {
                sight |= attacks(piece, from, obstacles);
                if role == Role::Pawn {
                    sight |= pawn_steps(side, from, obstacles);
                }
                if position.upgraded.has(from) {
                    sight |= position.upgraded_span(piece, from);
                }
            }
        }
        if let Some(skipped) = position.en_passant.filter(|_| position.turn == side)
            && !get_pawn_attacks(skipped, color(!side)).is_disjoint(position.pieces(side, Role::Pawn))
        {
            sight |= ahead(!side, skipped.bitboard());
        }
        sight
    }

    /// What `viewer` knows. With no viewer, as after the game, the fog is lifted.
    pub(crate) fn view(&self, position: &Position, viewer: Option<Side>) -> View {
        self.view_through(position, viewer.map_or(Eyes::All, Eyes::Of))
    }

    pub(super) fn view_through(&self, position: &Position, eyes: Eyes) -> View {
        let eyes = if self.has(Flag::Fog) { eyes } else { Eyes::All };
        let sight = match eyes {
            Eyes::All => BitBoard::FULL,
            Eyes::Of(viewer) => self.sight(position, viewer),
            // Whatever a spectator saw, a player could see by watching their own game.
            Eyes::Spectator => BitBoard::EMPTY,
        };
        let hidden = Side::BOTH.map(|side| eyes != Eyes::All && eyes != Eyes::Of(side));
        let mut known = Position { seed: None, ..position.clone() };
        known.clear(!sight);
        for side in Side::BOTH.into_iter().filter(|side| hidden[side.index()]) {
            known.castling -= known.side(side);
            known.en_passant = known.en_passant.filter(|_| position.turn != side);
            // The count would tell whether an unseen turn moved a pawn.
            known.quiet_plies = 0;
            let Holdings { taken, boxes, .. } = *position.holdings(side);
            *known.holdings_mut(side) = Holdings { taken, boxes, ..Holdings::default() };
        }
        let every = self.tuning.pulse_every_plies;
        View {
            known,
            hidden,
            sight,
            checked: position.sole_king(position.turn).filter(|_| self.is_in_check(position, position.turn)),
            plies_to_pulse: self.has(Flag::Pulse).then(|| every - position.plies % every),
        }
    }

    /// The events of one action, as far as `viewer` witnessed them under fog.
    pub(super) fn witnessed(&self, before: &Position, after: &Position, events: &[Event], viewer: Side) -> Vec<Event> {
        let (saw, sees) = (self.sight(before, viewer), self.sight(after, viewer));
        let is_own = before.turn == viewer;
        let witness = |event| match event {
            Event::Earned { side, .. } | Event::Spent { side, .. } => (side == viewer).then_some(event),
            Event::Pulsed { upgraded } => Some(Event::Pulsed { upgraded: upgraded & sees }),
            Event::ShellBroke { at, .. } => (saw | sees).has(at).then_some(event),
            _ if is_own => Some(event),
            Event::Moved { piece, from, to } => match (saw.has(from), sees.has(to)) {
                (true, true) => Some(event),
                (true, false) => Some(Event::Vanished { piece, at: from }),
                // A pawn that promotes as it arrives is only ever seen as its new self.
                (false, true) => after.piece_at(to).map(|piece| Event::Emerged { piece, at: to }),
                (false, false) => None,
            },
            Event::Placed { piece, at } | Event::Converted { piece, to: at, .. } => {
                sees.has(at).then_some(Event::Emerged { piece, at })
            }
            Event::Promoted { at, .. } => {
                let came_unseen = |&event: &Event| matches!(event, Event::Moved { from, .. } if !saw.has(from));
                (sees.has(at) && !events.iter().any(came_unseen)).then_some(event)
            }
            Event::Struck { from: at, .. } | Event::Equipped { at, .. } | Event::Crowned { at, .. } => {
                sees.has(at).then_some(event)
            }
            Event::BoxOpened { side, at, .. } => Some(Event::BoxOpened { side, at, prize: None }),
            Event::Captured { .. } | Event::Pierced { .. } | Event::BoxHit { .. } | Event::BoxAppeared { .. } => {
                Some(event)
            }
            Event::Checked { .. } => Some(event),
            Event::Emerged { .. } | Event::Vanished { .. } => None,
        };
        events.iter().copied().filter_map(witness).collect()
    }
}
