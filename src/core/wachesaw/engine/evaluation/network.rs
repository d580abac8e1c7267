//! The evaluation for Classic's board and pieces: one hidden layer of rectified units.
//!
//! Each piece adds one row of weights, chosen by what it is, where it stands, and whether it is attacked
//! and guarded. The score is the first half of the units less the second. Four 16-bit units share a
//! `u64`, which keeps it fast where there are no vector instructions, as in plain WebAssembly.

use std::sync::LazyLock;

use crate::core::game::Side;
use crate::core::random::scramble;
use crate::core::search::Score;
use crate::core::wachesaw::engine::bits::Bits;
use crate::core::wachesaw::engine::moves::Survey;
use crate::core::wachesaw::engine::node::Node;
use crate::core::wachesaw::{Effect, Setup};

pub(super) const UNITS: usize = 32;
const WORDS: usize = UNITS / 4;
const SIDE: usize = 5;
const SQUARES: usize = SIDE * SIDE;
const PIECES: usize = 10;
/// Attacked or not, guarded or not.
const STATES: usize = 4;
/// Swaps on or off, and the tie-break ours, theirs or open.
const BIASES: usize = 6;
const INPUTS: usize = PIECES * SQUARES * STATES;

/// The file holds fewer rows than there are inputs: an input's row is the sum of one for the piece on
/// its square and one for the piece in its state on its rank. The rows of biases come last.
pub(super) const STORED_ROWS: usize = PIECES * SQUARES + PIECES * SIDE * STATES + BIASES;
const FIRST_BIAS_ROW: usize = STORED_ROWS - BIASES;
/// With weights within this, no sum of units can overflow its 16 bits.
pub(super) const GREATEST_WEIGHT: i16 = (u16::MAX as usize / (WORDS / 2) / (2 * PIECES + 1)) as i16;

/// The fingerprint of the rules, then the stored rows as 16-bit numbers, all little-endian.
pub(super) const FILE: &[u8] = include_bytes!("../../../../../data/engine/network.bin");
static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(&FILE[8..]));

const SIGNS: u64 = 0x8000_8000_8000_8000;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row([u64; WORDS]);

#[derive(Debug)]
pub(super) struct Network {
    rows: Vec<Row>,
    /// Each unit is raised by 2^15, so that its top bit says it is positive.
    biases: [Row; BIASES],
}

impl Network {
    /// The network, if it was trained on this board and these pieces.
    pub fn trained_for(setup: &Setup) -> Option<&'static Network> {
        FILE.starts_with(&fingerprint(setup)?.to_le_bytes()).then(|| &*NETWORK)
    }

    fn read(bytes: &[u8]) -> Network {
        let weight = |at: usize| i64::from(i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]));
        let word = |row: usize, word: usize| {
            (0..4).map(|lane| weight(row * UNITS + word * 4 + lane) << (16 * lane)).sum::<i64>() as u64
        };
        let row =
            |[first, second]: [usize; 2]| Row(std::array::from_fn(|at| word(first, at).wrapping_add(word(second, at))));
        let bias = |bias| Row(std::array::from_fn(|at| word(FIRST_BIAS_ROW + bias, at).wrapping_add(SIGNS)));
        Network { rows: (0..INPUTS).map(stored_rows).map(row).collect(), biases: std::array::from_fn(bias) }
    }

    #[inline]
    pub fn score<B: Bits>(&self, node: &Node<B>, survey: &Survey<B>, has_swaps: bool) -> Score {
        let Row(mut sums) = self.biases[bias_row(node, has_swaps) - FIRST_BIAS_ROW];
        each_input(node, survey, |input| {
            let Row(row) = &self.rows[input];
            sums = std::array::from_fn(|at| sums[at].wrapping_add(row[at]));
        });
        let total = |words: &[u64]| {
            let lanes: u64 = words.iter().map(|&word| word & ((word & SIGNS) - ((word & SIGNS) >> 15))).sum();
            let pairs = (lanes & 0xffff_0000_ffff) + (lanes >> 16 & 0xffff_0000_ffff);
            (pairs + (pairs >> 32)) as u32 as Score
        };
        total(&sums[..WORDS / 2]) - total(&sums[WORDS / 2..])
    }
}

/// Whether the node is like those of real games. A composed position may not be.
#[inline]
pub(super) fn knows<B: Bits>(node: &Node<B>) -> bool {
    (node.leaders & node.ours).any()
        && (node.leaders & node.theirs).any()
        && (node.ours | node.theirs).count() <= PIECES as i32
}

/// Visits one input for each piece, with the board turned so that the side to move plays up it.
#[inline(always)]
pub(super) fn each_input<B: Bits>(node: &Node<B>, survey: &Survey<B>, mut visit: impl FnMut(usize)) {
    let is_turned = node.to_move == Side::Black;
    for square in (node.ours | node.theirs).squares() {
        let piece = node.piece(square) ^ usize::from(is_turned);
        let seen_at = if is_turned { SQUARES - 1 - square } else { square };
        let state = usize::from(survey.ours.reached.has(square)) * 2 + usize::from(survey.theirs.reached.has(square));
        visit((piece * SQUARES + seen_at) * STATES + state);
    }
}

pub(super) fn stored_rows(input: usize) -> [usize; 2] {
    let (placing, state) = (input / STATES, input % STATES);
    [placing, PIECES * SQUARES + placing / SIDE * STATES + state]
}

#[inline]
pub(super) fn bias_row<B: Bits>(node: &Node<B>, has_swaps: bool) -> usize {
    FIRST_BIAS_ROW + (node.tie_break() + 1) as usize * 2 + usize::from(has_swaps)
}

/// The input for the same piece with the board mirrored from left to right.
pub(super) fn mirrored(input: usize) -> usize {
    let file = input / STATES % SIDE;
    input + (SIDE - 1 - file) * STATES - file * STATES
}

/// A hash of all that the network's judgement rests on. `None` if it cannot describe these rules at all.
pub(super) fn fingerprint(setup: &Setup) -> Option<u64> {
    let is_bare = setup.squares().all(|square| setup.terrain_at(square).effect == Effect::None);
    let fits = [setup.width, setup.height] == [SIDE as u8; 2] && setup.pieces.len() * 2 == PIECES;
    let mut facts = vec![setup.win_by_capture.into(), setup.win_by_crossing.into()];
    facts.extend(setup.home_ranks.map(u64::from));
    for piece in &setup.pieces {
        let steps =
            piece.moves.iter().map(|&(files, ranks)| scramble((i64::from(files) * 64 + i64::from(ranks)) as u64));
        facts.push(steps.fold(0, u64::wrapping_add));
        facts.extend([piece.can_jump, piece.can_cross_win, piece.is_leader].map(u64::from));
        facts.push(piece.material_value as u64);
    }
    (is_bare && fits).then(|| facts.into_iter().fold(0, |hash, fact| scramble(hash ^ fact)))
}
