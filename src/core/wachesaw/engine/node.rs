//! A compact position, and what a move does to it.

use super::bits::Bits;
use super::board::Board;
use crate::core::game::Side;
use crate::core::random::scramble;
use crate::core::wachesaw::Position;

const TURN_KEY: u64 = scramble(u64::MAX);

/// An action, by square numbers. The default is no action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(2))]
pub(crate) struct Move {
    pub from: u8,
    pub to: u8,
}

impl Move {
    #[inline]
    pub(super) fn new(from: usize, to: usize) -> Move {
        Move { from: from as u8, to: to as u8 }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<B: Bits> {
    /// The piece on each occupied square. Other squares hold leftovers.
    cells: B::Cells,
    /// The pieces of the side to move.
    pub(super) ours: B,
    pub(super) theirs: B,
    pub(super) leaders: B,
    /// The pieces whose terrain timer stands at 1, and at 2.
    pub(super) timers: [B; 2],
    pub key: u64,
    pub to_move: Side,
    /// The material of the side to move, less the other's.
    pub(super) lead: i32,
    last_capturer: Option<Side>,
    /// Set by the move that ended the game. Running out of actions is worked out when asked.
    pub winner: Option<Side>,
}

impl<B: Bits> Node<B> {
    #[inline]
    pub(super) fn piece(&self, square: usize) -> usize {
        self.cells[square % B::SQUARES].into()
    }

    /// The same pieces with the other side to move.
    #[inline]
    pub fn passed(&self) -> Node<B> {
        Node {
            lead: -self.lead,
            ours: self.theirs,
            theirs: self.ours,
            to_move: !self.to_move,
            key: self.key ^ TURN_KEY,
            ..*self
        }
    }

    /// 1 if material or the last capture gives the side to move the tie-break, -1 if the other side, else 0.
    #[inline]
    pub(super) fn tie_break(&self) -> i32 {
        let captured_last = |side| i32::from(self.last_capturer == Some(side));
        (2 * self.lead + captured_last(self.to_move) - captured_last(!self.to_move)).signum()
    }

    /// Rotated, or a small set would hash to the key of some piece.
    fn timer_key(&self) -> u64 {
        scramble(self.timers[0].folded()).rotate_left(41) ^ scramble(self.timers[1].folded()).rotate_left(17)
    }
}

impl<B: Bits> Board<B> {
    pub(super) fn pack(&self, position: &Position) -> Node<B> {
        let to_move = position.side_to_move();
        let mut node = Node {
            cells: B::NO_CELLS,
            ours: B::EMPTY,
            theirs: B::EMPTY,
            leaders: B::EMPTY,
            timers: [B::EMPTY; 2],
            key: if to_move == Side::Black { TURN_KEY } else { 0 },
            to_move,
            lead: 0,
            last_capturer: position.last_capturer,
            winner: position.decided.and_then(|outcome| outcome.winner),
        };
        for (square, piece) in position.pieces() {
            let number = self.number_of(square);
            let bit = B::only(number);
            node.cells[number] = piece.index() as u8;
            node.key ^= self.spot(piece.index(), number).key;
            node.lead += self.roles[piece.index()].material * if piece.side == to_move { 1 } else { -1 };
            node.ours |= bit.when(piece.side == to_move);
            node.theirs |= bit.when(piece.side != to_move);
            node.leaders |= bit.when(self.roles[piece.index()].is_leader);
            node.timers[0] |= bit.when(position.timer_at(square) == 1);
            node.timers[1] |= bit.when(position.timer_at(square) == 2);
        }
        node.key ^= node.timer_key();
        node
    }

    #[inline(always)]
    pub(super) fn apply(&self, node: &Node<B>, choice: Move) -> Node<B> {
        let (from, to) = (usize::from(choice.from) % B::SQUARES, usize::from(choice.to) % B::SQUARES);
        let (origin, target) = (B::only(from), B::only(to));
        let (piece, other) = (node.piece(from), node.piece(to));
        // The turn has passed in `next`, so the mover's pieces are `theirs` there.
        let mut next = node.passed();
        next.cells[to] = piece as u8;
        next.key ^= self.spot(piece, from).key ^ self.spot(piece, to).key;
        next.leaders = node.leaders & !(origin | target) | target.when(node.leaders.has(from));
        if node.ours.has(to) {
            next.cells[from] = other as u8;
            next.key ^= self.spot(other, to).key ^ self.spot(other, from).key;
            next.leaders |= origin.when(node.leaders.has(to));
        } else {
            next.theirs ^= origin | target;
            let mut wins = self.roles[piece].goal.has(to);
            if node.theirs.has(to) {
                next.ours ^= target;
                next.key ^= self.spot(other, to).key;
                next.lead -= self.roles[other].material;
                next.last_capturer = Some(node.to_move);
                wins |= self.win_by_capture && node.leaders.has(to);
            }
            next.winner = wins.then_some(node.to_move);
        }
        if !self.is_open() && (self.marsh | self.fire).any() && next.winner.is_none() {
            self.run_timers(&mut next, origin | target);
        }
        next
    }

    /// Ends the turn of the side that has just changed the `touched` squares.
    fn run_timers(&self, next: &mut Node<B>, touched: B) {
        let (stayers, arrivals) = (next.theirs & !touched, next.theirs & touched);
        let [one_left, two_left] = next.timers;
        next.key ^= next.timer_key();
        next.timers = [
            one_left & next.ours | two_left & stayers | arrivals & self.marsh,
            two_left & next.ours | arrivals & self.fire,
        ];
        next.key ^= next.timer_key();
        let burned = one_left & stayers & self.fire;
        for square in burned.squares() {
            next.key ^= self.spot(next.piece(square), square).key;
            next.lead += self.roles[next.piece(square)].material;
        }
        next.winner = (burned & next.leaders).any().then_some(next.to_move);
        next.theirs &= !burned;
        next.leaders &= !burned;
    }
}
