//! A position as the search carries it.

use cozy_chess::BitBoard;

use super::evaluation::ambush_risk;
use crate::core::chess_gold::position::Position;
use crate::core::chess_gold::rules::Rules;
use crate::core::game::Side;
use crate::core::search::Score;

#[derive(Clone)]
pub(crate) struct Node {
    pub(super) position: Position,
    pub(super) key: u64,
    /// Under fog, until the first turn has ended: the squares that the computer cannot see.
    pub(super) dark: BitBoard,
    /// Under fog, for White: the price of the chance that this line's first turn loses the king unawares.
    pub(super) risk: Score,
}

impl Rules {
    pub(super) fn keyed(&self, position: Position) -> Node {
        Node { key: self.repetition_key(&position), position, dark: BitBoard::EMPTY, risk: 0 }
    }

    /// The node that follows `parent` with `position`.
    pub(super) fn child(&self, parent: &Node, position: Position) -> Node {
        let mut child = Node { risk: parent.risk, ..self.keyed(position) };
        let side = parent.position.turn;
        if child.position.turn == side {
            child.dark = parent.dark;
        } else if !parent.dark.is_empty() {
            child.risk = ambush_risk(&child.position, side, parent.dark) * if side == Side::White { -1 } else { 1 };
        }
        child.key ^= child.risk as u64;
        child
    }

    pub(super) fn score(&self, node: &Node) -> Score {
        self.evaluation(&node.position) + if node.position.turn == Side::White { node.risk } else { -node.risk }
    }
}
