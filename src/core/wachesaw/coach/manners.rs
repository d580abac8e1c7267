//! The look of an action of Wachesaw, for the rivals' tastes.

use crate::core::rivals::{Manner, Mannered};
use crate::core::wachesaw::{Action, Piece, Position, Rules};
use crate::core::{Game, Outcome, Reason, Square};

impl Mannered for Rules {
    fn has_manner(&self, position: &Position, action @ Action { from, to }: Action, manner: Manner) -> bool {
        let Some(piece @ Piece { side, kind }) = position.piece_at(from).filter(|_| !position.is_swap(action)) else {
            return manner == Manner::Swap;
        };
        let rows_left = |square: Square| square.rank().abs_diff(self.setup.goal_rank(side));
        let steps = |one: Square, other: Square| one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank());
        let captures = position.piece_at(to).is_some();
        match manner {
            Manner::Swap => false,
            Manner::Charge => {
                let mut enemies = position.pieces().filter(|(_, other)| other.side != side);
                let chief = enemies.find(|(_, other)| self.piece_type(other.kind).is_leader);
                captures || chief.is_some_and(|(chief, _)| steps(to, chief) < steps(from, chief))
            }
            Manner::Race => {
                let mut runners =
                    position.pieces().filter(|(_, other)| other.side == side && self.can_cross(other.kind));
                self.can_cross(kind) && runners.all(|(square, _)| rows_left(to) < rows_left(square))
            }
            Manner::Trade | Manner::Guard => {
                let after = self.play(position, action);
                let (is_attacked, is_guarded) =
                    (self.can_take(&after, to, piece), self.can_take(&after, to, Piece { side: !side, kind }));
                match manner {
                    Manner::Trade => is_attacked && (is_guarded || captures),
                    _ => !is_attacked && is_guarded && 2 * rows_left(to) >= self.height(),
                }
            }
        }
    }

    fn gives_leader_away(&self, position: &Position, action: Action) -> bool {
        let (enemy, after) = (!position.side_to_move(), self.play(position, action));
        let takes_leader =
            |reply| self.play(&after, reply).decided == Some(Outcome::win(enemy, Reason::LeaderCaptured));
        match after.decided {
            Some(outcome) => outcome.winner == Some(enemy),
            None => {
                self.actions(&after).into_iter().filter(|reply| after.piece_at(reply.to).is_some()).any(takes_leader)
            }
        }
    }
}

impl Rules {
    /// Whether an enemy of `victim` could take it, if it stood on `square`.
    fn can_take(&self, position: &Position, square: Square, victim: Piece) -> bool {
        let mut position = *position;
        position.take(square);
        position.put(square, victim, 0);
        let mut enemies = position.pieces().filter(|(_, piece)| piece.side != victim.side);
        enemies.any(|(from, piece)| self.targets(&position, from, piece).contains(square))
    }
}
