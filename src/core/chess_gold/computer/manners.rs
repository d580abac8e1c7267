//! The look of an action of Chess Gold, for the rivals' tastes.

use cozy_chess::Rank;

use super::squares::distance;
use crate::core::chess_gold::action::Action;
use crate::core::chess_gold::mode::Flag;
use crate::core::chess_gold::piece::{Role, own_rank};
use crate::core::chess_gold::position::Position;
use crate::core::chess_gold::rules::Rules;
use crate::core::rivals::{Manner, Mannered};
use crate::core::timeline::Timeline;

impl Mannered for Rules {
    const IS_CHESS: bool = true;

    fn as_mover_knows(timeline: &Timeline<Rules>) -> Position {
        let rules = timeline.rules();
        rules.guess(&rules.view(timeline.position(), Some(timeline.side_to_move())))
    }

    fn has_manner(&self, position: &Position, action: Action, manner: Manner) -> bool {
        let (role, from, to) = match action {
            Action::Move { from, to, .. } => (position.role_at(from), Some(from), to),
            Action::Place { role, at } => (Some(role), None, at),
            _ => return false,
        };
        let (side, is_king) = (position.turn, role == Some(Role::King));
        let captures = position.side(!side).has(to);
        match manner {
            Manner::Charge => {
                let king = position.pieces(!side, Role::King).next_square().filter(|_| !is_king);
                captures || from.zip(king).is_some_and(|(from, king)| distance(to, king) < distance(from, king))
            }
            Manner::Race => role == Some(Role::Pawn),
            // Nothing swaps in chess. The nearest thing is castling, or regrouping along a rank.
            Manner::Swap => from.is_some_and(|from| from.rank() == to.rank() && (!is_king || distance(from, to) > 1)),
            Manner::Trade | Manner::Guard => {
                let after = self.board_after(position, action);
                let is_reached_by = |side| !after.attackers(side, to, after.obstacles()).is_empty();
                let is_at_home =
                    [Rank::First, Rank::Second, Rank::Third].map(|rank| own_rank(side, rank)).contains(&to.rank());
                match manner {
                    Manner::Trade => is_reached_by(!side) && (is_reached_by(side) || captures),
                    _ => !is_king && !is_reached_by(!side) && is_reached_by(side) && is_at_home,
                }
            }
        }
    }

    /// Where there is check, the rules forbid it.
    fn gives_leader_away(&self, position: &Position, action: Action) -> bool {
        let side = position.turn;
        self.has(Flag::NoCheck) && action.ends_turn() && {
            let after = self.board_after(position, action);
            let is_attacked = |king| !after.attackers(!side, king, after.obstacles()).is_empty();
            after.sole_king(side).is_some_and(is_attacked) && !after.pieces(!side, Role::King).is_empty()
        }
    }
}
