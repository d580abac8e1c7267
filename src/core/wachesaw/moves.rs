//! Which actions are legal, and why the others are not.

use super::action::{Action, Illegal};
use super::piece::Piece;
use super::position::Position;
use super::rules::Rules;
use crate::core::square::{Square, SquareSet};

impl Rules {
    /// Where `piece` on `from` can move or capture, if it is free to act.
    pub(crate) fn targets(&self, position: &Position, from: Square, piece: Piece) -> SquareSet {
        let reach = self.tables_in(position).reach(piece, from);
        let mut targets = reach.direct;
        for &(to, path) in &reach.by_path {
            if path.and(position.all_occupied()).is_empty() {
                targets.insert(to);
            }
        }
        if !self.piece_type(piece.kind).can_jump {
            targets = targets.without(self.tables.bluff.and(position.occupied(!piece.side)));
        }
        targets.without(position.occupied(piece.side))
    }

    /// The pieces of the side to move that no marsh holds.
    fn free_pieces(&self, position: &Position) -> SquareSet {
        let own = position.occupied(position.side_to_move());
        own.without(own.and(self.tables.marsh).filter(|&square| position.timer_at(square) > 0).collect())
    }

    fn has_footing(&self, position: &Position, from: Square, to: Square) -> bool {
        position.piece_at(from).is_some_and(|piece| self.tables_in(position).footing(piece.kind).contains(to))
    }

    pub(super) fn for_each_action(&self, position: &Position, mut visit: impl FnMut(Action)) {
        if position.decided.is_some() {
            return;
        }
        let mut unvisited = self.free_pieces(position);
        while let Some(from) = unvisited.next() {
            let Some(piece) = position.piece_at(from) else { continue };
            for to in self.targets(position, from, piece) {
                visit(Action { from, to });
            }
            // Pairing only with later squares lists each swap once.
            for to in self.tables.swap_partners(from).and(unvisited) {
                if self.has_footing(position, from, to) && self.has_footing(position, to, from) {
                    visit(Action { from, to });
                }
            }
        }
    }

    pub(super) fn check_action(&self, position: &Position, action: Action) -> Result<(), Illegal> {
        let Action { from, to } = action;
        if position.decided.is_some() {
            return Err(Illegal::GameIsOver);
        }
        if let Some(square) = [from, to].into_iter().find(|&square| !self.setup.has_square(square)) {
            return Err(Illegal::OffTheBoard(square));
        }
        let piece = position.piece_at(from).ok_or(Illegal::NoPiece(from))?;
        if piece.side != position.side_to_move() {
            return Err(Illegal::NotYourPiece(from));
        }
        if from != to && position.occupied(piece.side).contains(to) {
            return self.check_swap(position, action);
        }
        self.check_can_leave(position, action)?;
        let reach = self.tables_in(position).reach(piece, from);
        let mut paths = reach.by_path.iter().filter(|(target, _)| *target == to).map(|&(_, path)| path).peekable();
        if self.targets(position, from, piece).contains(to) {
            Ok(())
        } else if !reach.direct.contains(to) && paths.peek().is_none() {
            Err(Illegal::OutOfReach(from, to))
        } else if !reach.direct.contains(to) && paths.all(|path| !path.and(position.all_occupied()).is_empty()) {
            Err(Illegal::PathIsBlocked(from, to))
        } else {
            Err(Illegal::ShelteredByBluff(to))
        }
    }

    fn check_swap(&self, position: &Position, action: Action) -> Result<(), Illegal> {
        if !self.setup.swap_enabled {
            return Err(Illegal::SwapsAreOff);
        }
        if !self.tables.swap_partners(action.from).contains(action.to) {
            return Err(Illegal::NotSwapPartners(action.from, action.to));
        }
        self.check_can_leave(position, action)?;
        self.check_can_leave(position, action.reversed())
    }

    fn check_can_leave(&self, position: &Position, Action { from, to }: Action) -> Result<(), Illegal> {
        if !self.free_pieces(position).contains(from) {
            return Err(Illegal::StuckInMarsh(from));
        }
        if !self.has_footing(position, from, to) {
            return Err(Illegal::CannotStopInRiver(to));
        }
        Ok(())
    }
}
