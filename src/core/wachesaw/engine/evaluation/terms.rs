//! The evaluation for any rule file: a weighted sum of things that can be read off its move tables.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::core::game::Side;
use crate::core::search::Score;
use crate::core::square::{Square, SquareSet};
use crate::core::wachesaw::engine::bits::Bits;
use crate::core::wachesaw::engine::board::{Board, goal_of, number_of};
use crate::core::wachesaw::engine::moves::Survey;
use crate::core::wachesaw::engine::node::Node;
use crate::core::wachesaw::tables::Tables;
use crate::core::wachesaw::{Piece, Setup};

macro_rules! terms {
    ($($(#[$comment:meta])* $term:ident,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Term { $($(#[$comment])* $term,)* }
        pub(super) const NAMES: &[&str] = &[$(stringify!($term),)*];
    };
}

terms! {
    /// Each piece but a Chief.
    Piece,
    /// Its material value, against the dearest piece's.
    Value,
    /// Its moves from an average square.
    Range,
    /// Its moves from this square.
    Freedom,
    Centre,
    Advance,
    OnBluff,
    /// It can cross from here, in any number of moves.
    Crosser,
    /// One over that number of moves.
    Nearness,
    ChiefFreedom,
    ChiefCentre,
    ChiefAdvance,
    Turn,
    /// Who would win by repetition.
    TieBreak,
    /// The nearness of each crosser with no enemy in the cone before it.
    OurClearRun,
    TheirClearRun,
    /// Attacked and unguarded.
    OurLoosePiece,
    TheirLoosePiece,
    Guarded,
    /// Squares that one side reaches and the other does not.
    Territory,
    /// Squares to which a Chief can safely step.
    ChiefRefuge,
    Stuck,
    Burning,
}

/// Amounts are in sixteenths.
pub(super) const ONE: i32 = 16;

static WEIGHTS: LazyLock<Vec<Score>> = LazyLock::new(|| {
    let by_name: HashMap<&str, Score> = serde_json::from_str(include_str!("../../../../../data/engine/terms.json"))
        .expect("data/engine/terms.json maps names to whole numbers");
    NAMES.iter().map(|name| by_name.get(name).copied().unwrap_or(0)).collect()
});

/// One piece on one square.
#[derive(Clone, Copy, Debug, Default)]
struct Placing<B> {
    /// The weighted sum of the terms that no other piece affects.
    worth: Score,
    nearness: i32,
    cone: B,
}

#[derive(Debug)]
pub(super) struct Terms<B> {
    weights: [Score; NAMES.len()],
    placings: Vec<Placing<B>>,
}

impl<B: Bits> Terms<B> {
    pub fn new(setup: &Setup, tables: &Tables) -> Terms<B> {
        let weights: [Score; NAMES.len()] = std::array::from_fn(|index| WEIGHTS[index]);
        let mut placings = vec![Placing::default(); setup.pieces.len() * 2 * B::SQUARES];
        for piece in setup.kinds().flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind })) {
            let profile = Profile::new(setup, tables, piece);
            for square in setup.squares() {
                let placing = &mut placings[piece.index() * B::SQUARES + number_of(square, setup.width)];
                profile.each_term(square, |term, amount| placing.worth += weights[term as usize] * amount);
                placing.nearness = profile.nearness[square.index()];
                if placing.nearness > 0 {
                    profile.cone(square).for_each(|ahead| placing.cone |= B::only(number_of(ahead, setup.width)));
                }
            }
        }
        Terms { weights, placings }
    }

    /// Kept out of line, so that the network's short path does not pay for its stack frame.
    #[inline(never)]
    pub fn score(&self, board: &Board<B>, node: &Node<B>, survey: &Survey<B>) -> Score {
        let worth = |army: B| army.squares().map(|square| self.placing(node, square).worth).sum::<Score>();
        let mut total = worth(node.ours) - worth(node.theirs);
        self.each_shared_term(board, node, survey, |term, amount| total += self.weights[term as usize] * amount);
        total / ONE
    }

    #[inline]
    fn placing(&self, node: &Node<B>, square: usize) -> &Placing<B> {
        &self.placings[node.piece(square) * B::SQUARES + square]
    }

    /// The terms that depend on several pieces, for the side to move.
    #[inline]
    pub fn each_shared_term(
        &self,
        board: &Board<B>,
        node: &Node<B>,
        survey: &Survey<B>,
        mut add: impl FnMut(Term, i32),
    ) {
        add(Term::Turn, ONE);
        add(Term::TieBreak, ONE * node.tie_break());
        let (our_reach, their_reach) = (survey.ours.reached, survey.theirs.reached);
        for (sign, army, enemy, guarded, attacked, clear_run, loose) in [
            (1, node.ours, node.theirs, our_reach, their_reach, Term::OurClearRun, Term::OurLoosePiece),
            (-1, node.theirs, node.ours, their_reach, our_reach, Term::TheirClearRun, Term::TheirLoosePiece),
        ] {
            for placing in army.squares().map(|square| self.placing(node, square)) {
                add(clear_run, sign * placing.nearness * i32::from(!(placing.cone & enemy).any()));
            }
            let mut count = |term, squares: B| add(term, sign * ONE * squares.count());
            count(loose, army & attacked & !guarded);
            count(Term::Guarded, army & guarded & !node.leaders);
            count(Term::Territory, guarded & !attacked);
            for chief in (army & node.leaders).squares() {
                count(Term::ChiefRefuge, board.spot(node.piece(chief), chief).direct & !attacked);
            }
            if (board.marsh | board.fire).any() {
                count(Term::Stuck, army & board.marsh & node.timers[0]);
                count(Term::Burning, army & board.fire);
            }
            // Either way, a turn must go on getting out.
            count(Term::Burning, army & board.about_to_drown(node));
        }
    }
}

/// What the move tables say of one piece.
pub(super) struct Profile<'a> {
    setup: &'a Setup,
    tables: &'a Tables,
    piece: Piece,
    range: i32,
    /// By square: one over the moves needed to cross an empty board, or 0 if it never can.
    nearness: [i32; Square::COUNT],
}

impl<'a> Profile<'a> {
    pub fn new(setup: &'a Setup, tables: &'a Tables, piece: Piece) -> Profile<'a> {
        let targets: Vec<(Square, SquareSet)> =
            setup.squares().map(|from| (from, tables.reach(piece, from).all())).collect();
        let mut nearness = [0; Square::COUNT];
        let (mut frontier, mut moves) = (goal_of(setup, piece), 1);
        while !frontier.is_empty() {
            let leads_there =
                |&&(from, to): &&(Square, SquareSet)| nearness[from.index()] == 0 && !to.and(frontier).is_empty();
            frontier = targets.iter().filter(leads_there).map(|&(from, _)| from).collect();
            frontier.for_each(|from| nearness[from.index()] = (ONE / moves).max(1));
            moves += 1;
        }
        let all_moves: u32 = targets.iter().map(|(_, to)| to.0.count_ones()).sum();
        Profile { setup, tables, piece, range: ONE * all_moves as i32 / targets.len() as i32, nearness }
    }

    /// The terms that no other piece affects.
    pub fn each_term(&self, square: Square, mut add: impl FnMut(Term, i32)) {
        let (setup, piece_type) = (self.setup, &self.setup.pieces[self.piece.kind.index()]);
        let freedom = ONE * self.tables.reach(self.piece, square).all().0.count_ones() as i32;
        let (last_file, last_rank) = (i32::from(setup.width) - 1, i32::from(setup.height) - 1);
        let centre = ONE - ONE * (2 * i32::from(square.file()) - last_file).abs() / last_file;
        let advance = ONE * i32::from(square.rank().abs_diff(setup.home_ranks[self.piece.side.index()])) / last_rank;
        if piece_type.is_leader && setup.win_by_capture {
            add(Term::ChiefFreedom, freedom);
            add(Term::ChiefCentre, centre);
            add(Term::ChiefAdvance, advance);
        } else {
            let dearest = setup.pieces.iter().map(|other| other.material_value).fold(1, i32::max);
            add(Term::Piece, ONE);
            add(Term::Value, ONE * piece_type.material_value / dearest);
            add(Term::Range, self.range);
            add(Term::Freedom, freedom);
            add(Term::Centre, centre);
            add(Term::Advance, advance);
        }
        add(Term::OnBluff, ONE * i32::from(self.tables.bluff.contains(square)));
        add(Term::Crosser, ONE * i32::from(self.nearness[square.index()] > 0));
        add(Term::Nearness, self.nearness[square.index()]);
    }

    /// The squares between `from` and the goal row from which a defender could still head the piece off.
    fn cone(&self, from: Square) -> impl Iterator<Item = Square> {
        let rows_left = move |square: Square| square.rank().abs_diff(self.setup.goal_rank(self.piece.side));
        self.setup.squares().filter(move |&square| {
            rows_left(square) < rows_left(from) && square.file().abs_diff(from.file()) < rows_left(from)
        })
    }
}
