//! Movement and terrain, worked out once for each piece on each square.

use super::piece::{Kind, Piece, PieceType};
use super::setup::Setup;
use super::terrain::Effect;
use crate::core::game::Side;
use crate::core::square::{Square, SquareSet};

/// Where one piece can go from one square.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    /// Targets that nothing can block.
    pub direct: SquareSet,
    /// Other targets, each with the squares that must be empty on the way.
    pub by_path: Vec<(Square, SquareSet)>,
}

impl Reach {
    /// Every target on an empty board.
    pub fn all(&self) -> SquareSet {
        self.direct.or(self.by_path.iter().map(|&(to, _)| to).collect())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    /// By piece, then by square.
    reach: Vec<Reach>,
    /// By square.
    swap_partners: Vec<SquareSet>,
    /// By kind: the board without the rivers that do not admit it.
    footing: Vec<SquareSet>,
    pub bluff: SquareSet,
    pub marsh: SquareSet,
    pub fire: SquareSet,
}

impl Tables {
    pub fn new(setup: &Setup) -> Tables {
        let with_effect =
            |effect| setup.squares().filter(|&square| setup.terrain_at(square).effect == effect).collect();
        let mut reach = vec![Reach::default(); setup.pieces.len() * 2 * Square::COUNT];
        let mut swap_partners = vec![SquareSet::EMPTY; Square::COUNT];
        for from in setup.squares() {
            swap_partners[from.index()] = swap_partners_of(setup, from);
            for piece in setup.kinds().flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind })) {
                reach[piece.index() * Square::COUNT + from.index()] = reach_of(setup, piece, from);
            }
        }
        let footing_of =
            |piece: &PieceType| setup.squares().filter(|&square| setup.terrain_at(square).admits(&piece.id)).collect();
        Tables {
            reach,
            swap_partners,
            footing: setup.pieces.iter().map(footing_of).collect(),
            bluff: with_effect(Effect::Bluff),
            marsh: with_effect(Effect::Marsh),
            fire: with_effect(Effect::Fire),
        }
    }

    pub fn reach(&self, piece: Piece, from: Square) -> &Reach {
        &self.reach[piece.index() * Square::COUNT + from.index()]
    }

    pub fn swap_partners(&self, square: Square) -> SquareSet {
        self.swap_partners[square.index()]
    }

    pub fn footing(&self, kind: Kind) -> SquareSet {
        self.footing[kind.index()]
    }
}

fn swap_partners_of(setup: &Setup, from: Square) -> SquareSet {
    let range = if setup.swap_enabled { setup.swap_range as i8 } else { 0 };
    let along = |&(files, ranks): &(i8, i8)| (1..=range).filter_map(move |far| from.offset(files * far, ranks * far));
    setup.swap_directions.steps().iter().flat_map(along).filter(|&square| setup.has_square(square)).collect()
}

fn reach_of(setup: &Setup, piece: Piece, from: Square) -> Reach {
    let piece_type = &setup.pieces[piece.kind.index()];
    let turn = if piece.side == Side::White { 1 } else { -1 };
    let mut reach = Reach::default();
    for &(files, ranks) in &piece_type.moves {
        match landing(setup, piece_type, from, (files * turn, ranks * turn)) {
            Some((to, path)) if path.is_empty() => reach.direct.insert(to),
            Some(step) => reach.by_path.push(step),
            None => {}
        }
    }
    reach
}

/// Where one step ends, and the squares that it needs empty.
fn landing(setup: &Setup, piece: &PieceType, from: Square, step: (i8, i8)) -> Option<(Square, SquareSet)> {
    let after = |square: Square| square.offset(step.0, step.1).filter(|&to| setup.has_square(to));
    let to = after(from)?;
    let admitted = setup.terrain_at(to).admits(&piece.id);
    if piece.can_jump {
        return admitted.then_some((to, SquareSet::EMPTY));
    }
    let mut path = passed_over(from, step);
    if admitted {
        return Some((to, path));
    }
    // The piece wades through the river square and takes one more equal step.
    let beyond = after(to).filter(|&square| setup.terrain_at(square).effect != Effect::River)?;
    path.insert(to);
    Some((beyond, path.or(passed_over(to, step))))
}

/// The squares inside a straight or diagonal step. Any other step passes over none.
fn passed_over(from: Square, (files, ranks): (i8, i8)) -> SquareSet {
    let in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
    let length = if in_line { files.abs().max(ranks.abs()) } else { 0 };
    (1..length).filter_map(|far| from.offset(files.signum() * far, ranks.signum() * far)).collect()
}
