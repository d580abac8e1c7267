//! The rules as dense tables, with squares numbered along each rank and no gaps.

use super::bits::Bits;
use super::evaluation::Evaluation;
use super::node::Node;
use crate::core::game::Side;
use crate::core::random::scramble;
use crate::core::search::Score;
use crate::core::square::{Square, SquareSet};
use crate::core::wachesaw::flood::Rise;
use crate::core::wachesaw::tables::Tables;
use crate::core::wachesaw::{Effect, Piece, Setup};

/// A piece costs this much even if it cannot move.
const TOIL_OF_STANDING: u32 = 2;
/// About that of Classic's start.
const TOIL_OF_A_NODE: u32 = 120;

/// One piece on one square.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot<B> {
    pub key: u64,
    /// The targets that nothing can block, before any flood.
    pub direct: B,
    /// Its role's goal, kept here too because the hottest loop needs both.
    pub goal: B,
    /// Its worth to the levels below Master.
    pub plain_score: Score,
}

/// One type of piece of one side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Role<B> {
    /// The bluffs on which it cannot capture.
    pub barred: B,
    /// Where a move of its wins by crossing.
    pub goal: B,
    /// Where it is one move from crossing.
    pub brink: B,
    pub is_leader: bool,
    pub material: i32,
    /// What it adds to the cost of a position: about one for each move that it can have.
    pub toil: u32,
}

/// Where pieces can go over terrain, while the water stands at one height.
#[derive(Debug)]
pub(super) struct Tide<B> {
    /// The number of actions after which it holds.
    pub after: u8,
    /// By piece, then by square: the targets that nothing can block.
    pub direct: Vec<B>,
    /// Likewise: further targets, each with the squares that must be empty.
    pub paths: Vec<Vec<(B, B)>>,
    /// By piece: where it may stop.
    pub footing: Vec<B>,
}

impl<B: Bits> Tide<B> {
    fn new(after: u8, setup: &Setup, tables: &Tables, pieces: &[Piece]) -> Tide<B> {
        let pack = |squares| pack(squares, setup.width);
        let (mut direct, mut paths) =
            (vec![B::EMPTY; pieces.len() * B::SQUARES], vec![Vec::new(); pieces.len() * B::SQUARES]);
        for (&piece, square) in pieces.iter().flat_map(|piece| setup.squares().map(move |square| (piece, square))) {
            let (index, reach) =
                (piece.index() * B::SQUARES + number_of(square, setup.width), tables.reach(piece, square));
            direct[index] = pack(reach.direct);
            paths[index]
                .extend(reach.by_path.iter().map(|&(to, path)| (B::only(number_of(to, setup.width)), pack(path))));
        }
        Tide { after, direct, paths, footing: pieces.iter().map(|piece| pack(tables.footing(piece.kind))).collect() }
    }

    /// The pieces that have no footing in it.
    pub fn sweeps(&self, node: &Node<B>) -> B {
        let swept = (node.ours | node.theirs).squares().filter(|&at| !self.footing[node.piece(at)].has(at));
        swept.fold(B::EMPTY, |bits, at| bits | B::only(at))
    }
}

fn pack<B: Bits>(squares: SquareSet, width: u8) -> B {
    squares.fold(B::EMPTY, |bits, square| bits | B::only(number_of(square, width)))
}

#[derive(Debug)]
pub(crate) struct Board<B> {
    width: u8,
    /// By piece, then by square.
    pub(super) spots: Vec<Spot<B>>,
    /// The dry board, and then one for each rise of the water.
    pub(super) tides: Vec<Tide<B>>,
    /// By piece.
    pub(super) roles: Vec<Role<B>>,
    /// By piece: its type's place by worth, from 1. There is room for any byte, which spares a bounds check.
    standings: [u8; 256],
    pub(super) swap_partners: Vec<B>,
    pub(super) bluff: B,
    pub(super) marsh: B,
    pub(super) fire: B,
    pub(super) win_by_capture: bool,
    is_open: bool,
    pub(super) evaluation: Evaluation<B>,
}

impl<B: Bits> Board<B> {
    pub(super) fn new(setup: &Setup, tables: &Tables, rises: &[Rise]) -> Board<B> {
        let pack = |squares| pack::<B>(squares, setup.width);
        let pieces: Vec<Piece> = setup.kinds().flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind })).collect();
        let mut spots = vec![Spot::default(); pieces.len() * B::SQUARES];
        for &piece in &pieces {
            for square in setup.squares() {
                let index = piece.index() * B::SQUARES + number_of(square, setup.width);
                let reach = tables.reach(piece, square);
                spots[index] = Spot {
                    key: scramble(index as u64),
                    direct: pack(reach.direct),
                    goal: pack(goal_of(setup, piece)),
                    plain_score: plain_score(setup, piece, square),
                };
            }
        }
        let heights = std::iter::once((0, tables)).chain(rises.iter().map(|rise| (rise.after, &rise.tables)));
        let role_of = |&piece: &Piece| {
            let piece_type = &setup.pieces[piece.kind.index()];
            let goal = goal_of(setup, piece);
            let brink = setup.squares().filter(|&from| !tables.reach(piece, from).all().and(goal).is_empty());
            let toil_on = |from| {
                let reach = tables.reach(piece, from);
                reach.direct.count() + 2 * reach.by_path.len() + tables.swap_partners(from).count() / 2
            };
            Role {
                toil: TOIL_OF_STANDING + setup.squares().map(toil_on).max().unwrap_or(0) as u32,
                barred: pack(tables.bluff).when(!piece_type.can_jump),
                goal: pack(goal),
                brink: pack(brink.collect()),
                is_leader: piece_type.is_leader,
                material: piece_type.material_value,
            }
        };
        let roles: Vec<Role<B>> = pieces.iter().map(role_of).collect();
        Board {
            width: setup.width,
            is_open: is_open(setup, tables),
            spots,
            tides: heights.map(|(after, tables)| Tide::new(after, setup, tables, &pieces)).collect(),
            roles,
            standings: std::array::from_fn(|index| pieces.get(index).map_or(0, |&piece| standing_of(setup, piece))),
            swap_partners: setup.squares().map(|square| pack(tables.swap_partners(square))).collect(),
            bluff: pack(tables.bluff),
            marsh: pack(tables.marsh),
            fire: pack(tables.fire),
            win_by_capture: setup.win_by_capture,
            evaluation: Evaluation::new(setup, tables),
        }
    }

    #[inline(always)]
    pub(super) fn is_open(&self) -> bool {
        B::SQUARES == 32 || self.is_open
    }

    /// How many of Classic's positions take as long to search as one with the pieces of `node`.
    pub fn effort(&self, node: &Node<B>) -> u32 {
        let toil: u32 = (node.ours | node.theirs).squares().map(|at| self.roles[node.piece(at)].toil).sum();
        (toil / TOIL_OF_A_NODE).max(1)
    }

    #[inline]
    pub(super) fn tide(&self, node: &Node<B>) -> &Tide<B> {
        &self.tides[usize::from(node.tide)]
    }

    /// The next rise of the water, if one is to come.
    #[inline]
    pub(super) fn next_tide(&self, node: &Node<B>) -> Option<&Tide<B>> {
        if self.is_open() { None } else { self.tides.get(usize::from(node.tide) + 1) }
    }

    pub(super) fn number_of(&self, square: Square) -> usize {
        number_of(square, self.width)
    }

    pub(super) fn square_of(&self, number: u8) -> Square {
        Square::from_index(usize::from(number / self.width * Square::MAX_SIDE + number % self.width))
    }

    #[inline]
    pub(super) fn spot(&self, piece: usize, square: usize) -> &Spot<B> {
        &self.spots[piece * B::SQUARES + square]
    }

    #[inline]
    pub(super) fn standing(&self, piece: usize) -> i32 {
        self.standings[piece].into()
    }
}

/// No terrain and no step that can be blocked: where a piece reaches depends on its square alone.
pub(super) fn is_open(setup: &Setup, tables: &Tables) -> bool {
    let is_unblockable =
        |square, kind| Side::BOTH.iter().all(|&side| tables.reach(Piece { side, kind }, square).by_path.is_empty());
    setup.squares().all(|square| {
        setup.terrain_at(square).effect == Effect::None && setup.kinds().all(|kind| is_unblockable(square, kind))
    })
}

/// Where a move of `piece` wins by crossing.
pub(super) fn goal_of(setup: &Setup, piece: Piece) -> SquareSet {
    let crosses = setup.win_by_crossing && setup.pieces[piece.kind.index()].can_cross_win;
    setup.squares().filter(|square| crosses && square.rank() == setup.goal_rank(piece.side)).collect()
}

fn standing_of(setup: &Setup, piece: Piece) -> u8 {
    let piece_type = &setup.pieces[piece.kind.index()];
    let cheaper = setup.pieces.iter().filter(|other| other.material_value < piece_type.material_value);
    if piece_type.is_leader && setup.win_by_capture { 31 } else { cheaper.count() as u8 + 1 }
}

pub(super) fn number_of(square: Square, width: u8) -> usize {
    usize::from(square.rank() * width + square.file())
}

/// Its value, 18 for each row that a crossing piece has advanced, and 6 × (4 − distance from the centre).
fn plain_score(setup: &Setup, piece: Piece, square: Square) -> Score {
    let piece_type = &setup.pieces[piece.kind.index()];
    let rows_up = Score::from(square.rank()) - Score::from(setup.home_ranks[piece.side.index()]);
    let advanced = if piece.side == Side::White { rows_up } else { -rows_up };
    let crosses = setup.win_by_crossing && piece_type.can_cross_win;
    // Counted in half squares, as an even board's centre lies between squares.
    let off_centre = |at: u8, length: u8| Score::from((2 * at).abs_diff(length - 1));
    let half_squares = off_centre(square.file(), setup.width) + off_centre(square.rank(), setup.height);
    piece_type.material_value + 18 * advanced * Score::from(crosses) + 6 * 4 - 3 * half_squares
}
