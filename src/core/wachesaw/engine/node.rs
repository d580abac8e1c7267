//! A compact position, and what a move does to it.

use super::bits::Bits;
use super::board::{Board, Tide};
use crate::core::game::Side;
use crate::core::random::scramble;
use crate::core::wachesaw::position::{Position, played_key};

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
    /// The actions played, until the last flood, and the index of the tide that they have brought.
    pub(super) played: u8,
    pub(super) tide: u8,
    pub key: u64,
    pub to_move: Side,
    /// The material of the side to move, less the other's.
    pub(super) lead: i32,
    /// 1 if the side to move made the last capture, -1 if the other side did, and 0 before any.
    last_capture: i32,
    /// Set by the move that ended the game. Running out of actions is worked out when asked.
    pub winner: Option<Side>,
}

impl<B: Bits> Node<B> {
    #[inline]
    pub(super) fn piece(&self, square: usize) -> usize {
        self.cells[square % B::SQUARES].into()
    }

    /// Gives the turn to the other side.
    #[inline(always)]
    pub fn pass(&mut self) {
        (self.ours, self.theirs) = (self.theirs, self.ours);
        (self.lead, self.last_capture) = (-self.lead, -self.last_capture);
        self.to_move = !self.to_move;
        self.key ^= TURN_KEY;
    }

    /// 1 if material or the last capture gives the side to move the tie-break, -1 if the other side, else 0.
    #[inline]
    pub(super) fn tie_break(&self) -> i32 {
        (2 * self.lead + self.last_capture).signum()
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
            played: position.played(),
            tide: self.tides[1..].iter().filter(|tide| tide.after <= position.played()).count() as u8,
            key: played_key(position.played()) ^ if to_move == Side::Black { TURN_KEY } else { 0 },
            to_move,
            lead: 0,
            last_capture: position.last_capturer.map_or(0, |side| if side == to_move { 1 } else { -1 }),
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
    pub(super) fn apply(&self, node: &mut Node<B>, choice: Move) {
        let (from, to) = (usize::from(choice.from) % B::SQUARES, usize::from(choice.to) % B::SQUARES);
        let (origin, target) = (B::only(from), B::only(to));
        let (piece, other, mover, leaders) = (node.piece(from), node.piece(to), node.to_move, node.leaders);
        // From here on the mover's pieces are `theirs`.
        node.pass();
        node.cells[to] = piece as u8;
        node.key ^= self.spot(piece, from).key ^ self.spot(piece, to).key;
        node.leaders = leaders & !(origin | target) | target.when(leaders.has(from));
        if node.theirs.has(to) {
            node.cells[from] = other as u8;
            node.key ^= self.spot(other, to).key ^ self.spot(other, from).key;
            node.leaders |= origin.when(leaders.has(to));
        } else {
            node.theirs ^= origin | target;
            let mut wins = self.roles[piece].goal.has(to);
            if node.ours.has(to) {
                node.ours ^= target;
                node.key ^= self.spot(other, to).key;
                node.lead -= self.roles[other].material;
                node.last_capture = -1;
                wins |= self.win_by_capture && leaders.has(to);
            }
            node.winner = wins.then_some(mover);
        }
        if !self.is_open() && (self.marsh | self.fire).any() && node.winner.is_none() {
            self.run_timers(node, origin | target);
        }
        if let Some(tide) = self.next_tide(node).filter(|_| node.winner.is_none()) {
            self.let_water_rise(node, tide);
        }
    }

    fn let_water_rise(&self, next: &mut Node<B>, tide: &Tide<B>) {
        next.key ^= played_key(next.played) ^ played_key(next.played + 1);
        next.played += 1;
        if next.played < tide.after {
            return;
        }
        let swept = tide.sweeps(next);
        for square in swept.squares() {
            next.key ^= self.spot(next.piece(square), square).key;
            next.lead += self.roles[next.piece(square)].material * if next.ours.has(square) { -1 } else { 1 };
        }
        let lost_leaders = swept & next.leaders;
        let winner = if (lost_leaders & next.theirs).any() { next.to_move } else { !next.to_move };
        next.winner = lost_leaders.any().then_some(winner);
        next.tide += 1;
        for army in [&mut next.ours, &mut next.theirs, &mut next.leaders] {
            *army &= !swept;
        }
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
