//! The moves of a node, and the wins that are one move away.

use super::bits::Bits;
use super::board::Board;
use super::node::{Move, Node};
use crate::core::square::Square;
use crate::core::wachesaw::{Goal, Piece};

/// What one side could do if it were to move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Menace<B> {
    /// The squares that its pieces attack or guard.
    pub(super) reached: B,
    /// Where an enemy Chief would be taken, if that meets the goal.
    pub(super) deadly: B,
    /// The pieces that can win at once.
    pub(super) winners: B,
    /// Those of them that can cross, which no step of a Chief escapes.
    pub(super) crossers: B,
}

/// Both sides' menaces, to any goal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Survey<B> {
    pub(super) ours: Menace<B>,
    pub(super) theirs: Menace<B>,
}

impl<B: Bits> Menace<B> {
    #[inline]
    pub fn can_win(&self) -> bool {
        self.winners.any()
    }
}

impl<B: Bits> Board<B> {
    /// Those of `army` that no marsh holds.
    #[inline]
    pub(super) fn free(&self, node: &Node<B>, army: B) -> B {
        if self.is_open() { army } else { army & !(node.timers[0] & self.marsh) }
    }

    /// Where the piece on `from` can go, and the friends that it guards.
    #[inline(always)]
    pub(super) fn reach(&self, node: &Node<B>, from: usize) -> B {
        if self.is_open() { self.spot(node.piece(from), from).direct } else { self.reach_over_terrain(node, from) }
    }

    fn reach_over_terrain(&self, node: &Node<B>, from: usize) -> B {
        let (piece, occupied, tide) = (node.piece(from), node.ours | node.theirs, self.tide(node));
        let (direct, paths) = (tide.direct[piece * B::SQUARES + from], &tide.paths[piece * B::SQUARES + from]);
        let reach = paths.iter().fold(direct, |reach, &(to, path)| reach | to.when(!(path & occupied).any()));
        reach & !(self.roles[piece].barred & occupied)
    }

    /// The friends among `candidates` that the piece on `from` can swap with.
    #[inline(always)]
    fn partners(&self, node: &Node<B>, from: usize, candidates: B) -> B {
        let near = self.swap_partners[from] & candidates;
        if self.is_open() {
            return near;
        }
        let footing = &self.tide(node).footing;
        let reachable = near & footing[node.piece(from)];
        let willing = reachable.squares().filter(|&to| footing[node.piece(to)].has(from));
        willing.fold(B::EMPTY, |partners, to| partners | B::only(to))
    }

    /// Visits every legal move, in the order of the squares. A swap comes once, lower square first.
    #[inline]
    pub fn each_move(&self, node: &Node<B>, visit: impl FnMut(Move)) {
        self.each_sound_move(node, &Menace::default(), visit);
    }

    /// Visits the legal moves, less some that plainly let the enemy's `menace` win.
    #[inline(always)]
    pub fn each_sound_move(&self, node: &Node<B>, menace: &Menace<B>, mut visit: impl FnMut(Move)) {
        // Terrain offers too many other defences to rule any move out.
        let Menace { deadly, winners, crossers, .. } = if self.is_open() { *menace } else { Menace::default() };
        let taking_all = |pieces: B| if pieces.any() { pieces.when(!pieces.without_lowest().any()) } else { !B::EMPTY };
        let (remedies, refuges) = (taking_all(winners), taking_all(crossers) & !deadly);
        let mut later = self.free(node, node.ours);
        for from in later.squares() {
            later = later.without_lowest();
            let (targets, partners) = if node.leaders.has(from) {
                (refuges, refuges)
            } else {
                (remedies, remedies & !node.leaders | node.leaders.when(refuges.has(from)))
            };
            let moves = self.reach(node, from) & !node.ours & targets;
            for to in (moves | self.partners(node, from, later & partners)).squares() {
                visit(Move::new(from, to));
            }
        }
    }

    /// Visits the captures that do not plainly lose a better piece, and the safe steps to the brink of crossing.
    #[inline(always)]
    pub(super) fn each_urgent_move(&self, node: &Node<B>, guarded: B, mut visit: impl FnMut(Move)) {
        let free = self.free(node, node.ours);
        for from in free.squares() {
            let (role, reach) = (&self.roles[node.piece(from)], self.reach(node, from));
            let advances = (reach & !node.ours | self.partners(node, from, free)) & role.brink & !guarded;
            for to in (reach & node.theirs | advances).squares() {
                if !guarded.has(to) || self.standing(node.piece(to)) + 1 >= self.standing(node.piece(from)) {
                    visit(Move::new(from, to));
                }
            }
        }
    }

    #[inline]
    pub fn has_moves(&self, node: &Node<B>) -> bool {
        let free = self.free(node, node.ours);
        free.squares().any(|from| (self.reach(node, from) & !node.ours | self.partners(node, from, free)).any())
    }

    /// How the side to move can meet `goal` with one move or capture.
    #[inline(always)]
    pub fn our_menace(&self, node: &Node<B>, goal: Goal) -> Menace<B> {
        self.menace(node, node.ours, goal)
    }

    /// How the other side could, if it were to move.
    #[inline(always)]
    pub fn their_menace(&self, node: &Node<B>, goal: Goal) -> Menace<B> {
        self.menace(node, node.theirs, goal)
    }

    #[inline(always)]
    fn menace(&self, node: &Node<B>, army: B, goal: Goal) -> Menace<B> {
        let capture_counts = self.win_by_capture && goal != Goal::CrossPiece;
        let prey = (node.leaders & !army).when(capture_counts);
        let landings = (!army).when(goal != Goal::CaptureChief);
        let (mut reached, mut crossings) = (B::EMPTY, B::EMPTY);
        for from in self.free(node, army).squares() {
            let reach = self.reach(node, from);
            reached |= reach;
            crossings |= reach & self.spot(node.piece(from), from).goal;
        }
        let mut menace = Menace { reached, deadly: reached.when(capture_counts), ..Menace::default() };
        if (reached & prey | crossings & landings).any() {
            for from in self.free(node, army).squares() {
                let reach = self.reach(node, from);
                let crossing = reach & self.roles[node.piece(from)].goal & landings;
                menace.crossers |= B::only(from).when(crossing.any());
                menace.winners |= B::only(from).when((crossing | reach & prey).any());
            }
        }
        menace
    }

    /// Whether this move or capture meets `goal` on the spot.
    pub fn meets(&self, node: &Node<B>, choice: Move, goal: Goal) -> bool {
        let prey = (node.leaders & node.theirs).when(self.win_by_capture && goal != Goal::CrossPiece);
        let landings = self.roles[node.piece(choice.from.into())].goal.when(goal != Goal::CaptureChief);
        (prey | landings & !node.ours).has(choice.to.into())
    }

    /// False only if the enemy will have an action that does not lose its Chief to the terrain, whatever is played now.
    #[inline]
    pub fn might_strand(&self, node: &Node<B>) -> bool {
        let open = !node.theirs & !self.bluff;
        let is_mobile = |&from: &usize| (self.spot(node.piece(from), from).direct & open).any();
        // One move takes at most one piece.
        (node.leaders & node.theirs & self.fire).any()
            || !self.is_open() && self.tides.len() > 1
            || self.free(node, node.theirs).squares().filter(is_mobile).nth(1).is_none()
    }

    /// Whether the piece could win with its next move from where this one takes it, were nothing in the way.
    #[inline]
    pub fn threatens(&self, node: &Node<B>, choice: Move) -> bool {
        let piece = node.piece(choice.from.into());
        (self.spot(piece, choice.to.into()).direct & (self.roles[piece].goal | node.leaders & node.theirs)).any()
    }

    /// Whether `piece` stands on `square`.
    pub fn holds(&self, node: &Node<B>, piece: Piece, square: Square) -> bool {
        let number = self.number_of(square);
        (node.ours | node.theirs).has(number) && node.piece(number) == piece.index()
    }

    /// The pieces that will be swept away within a round, unless they move.
    #[inline]
    pub(super) fn about_to_drown(&self, node: &Node<B>) -> B {
        self.next_tide(node).filter(|tide| tide.after <= node.played + 2).map_or(B::EMPTY, |tide| tide.sweeps(node))
    }

    /// A number below `move_classes` for the piece and its target, under which moves are remembered.
    #[inline]
    pub fn class_of(&self, node: &Node<B>, choice: Move) -> usize {
        node.piece(choice.from.into()) * B::SQUARES + usize::from(choice.to)
    }

    pub fn move_classes(&self) -> usize {
        self.spots.len()
    }
}
