//! What stands where, in either game.

use crate::core::chess_gold::{self, Flag};
use crate::core::play::{Eyes, Viewable};
use crate::core::wachesaw::{self, Effect};
use crate::core::{Side, Square};

/// The pictures of the chess pieces, in the order of their symbols.
const SHAPES: [&str; 6] = ["king", "queen", "rook", "bishop", "knight", "pawn"];

pub(in crate::server) struct Diagram {
    pub(super) width: u8,
    pub(super) height: u8,
    /// Each with the name of its colours in the theme.
    pub(super) ground: Vec<(Square, &'static str)>,
    pub(super) figures: Vec<(Square, Figure)>,
    pub(super) last_action: Vec<Square>,
}

pub(super) struct Figure {
    pub side: Side,
    pub picture: &'static str,
    /// Written on a token.
    pub letter: Option<char>,
    /// At the lower right, and at the upper left.
    pub badges: [Option<&'static str>; 2],
}

impl Figure {
    fn plain(side: Side, picture: &'static str) -> Figure {
        Figure { side, picture, letter: None, badges: [None; 2] }
    }
}

pub(in crate::server) trait Depicted: Viewable {
    /// It hides nothing.
    fn diagram(&self, position: &Self::Position, last_action: Option<Self::Action>) -> Diagram;
}

impl Depicted for wachesaw::Rules {
    fn diagram(&self, position: &wachesaw::Position, last_action: Option<wachesaw::Action>) -> Diagram {
        let ground = |square| {
            let terrain = self.setup.terrain_at(square);
            let kind = match (terrain.effect, terrain.visual.as_deref()) {
                (Effect::Flood, _) if self.rounds_dry(position, square).is_some() => return None,
                (Effect::Flood | Effect::River, _) | (Effect::None, Some("water" | "river")) => "water",
                (Effect::Bluff, _) | (Effect::None, Some("bluff")) => "bluff",
                (Effect::Marsh, _) | (Effect::None, Some("marsh")) => "marsh",
                (Effect::Fire, _) | (Effect::None, Some("fire")) => "fire",
                (Effect::None, _) => return None,
            };
            Some((square, kind))
        };
        let figure = |piece: wachesaw::Piece| {
            let kind = self.piece_type(piece.kind);
            match kind.symbol.and_then(|symbol| ('♔'..='♟').position(|chess| chess == symbol)) {
                Some(index) => Figure::plain(piece.side, SHAPES[index % SHAPES.len()]),
                None => Figure { letter: Some(kind.letter), ..Figure::plain(piece.side, "token") },
            }
        };
        Diagram {
            width: self.width(),
            height: self.height(),
            ground: self.setup.squares().filter_map(ground).collect(),
            figures: position.pieces().map(|(square, piece)| (square, figure(piece))).collect(),
            last_action: last_action.into_iter().flat_map(|action| [action.from, action.to]).collect(),
        }
    }
}

impl Depicted for chess_gold::Rules {
    fn diagram(&self, position: &chess_gold::Position, last_action: Option<chess_gold::Action>) -> Diagram {
        let square = |at: cozy_chess::Square| Square::new(at.file() as u8, at.rank() as u8).expect("a chessboard fits");
        let view = self.see(position, Eyes::All);
        let pieces = view.pieces().map(|chess_gold::Sighting { at, piece, item, is_upgraded }| {
            let picture = ["pawn", "knight", "bishop", "rook", "queen", "king"][piece.role.index()];
            let badges = [item.map(|item| item.name()), is_upgraded.then_some("bolt")];
            (square(at), Figure { badges, ..Figure::plain(piece.side, picture) })
        });
        let loot_box = view.loot_box().map(|loot_box| (square(loot_box.at), Figure::plain(Side::White, "box")));
        let centre = self.tuning.centre.iter().filter(|_| self.has(Flag::Pulse));
        let touched = match last_action {
            Some(chess_gold::Action::Move { from, to, .. }) => vec![from, to],
            other => other.map(chess_gold::Action::target).into_iter().collect(),
        };
        Diagram {
            width: 8,
            height: 8,
            ground: centre.map(|at| (square(at), "bluff")).collect(),
            figures: pieces.chain(loot_box).collect(),
            last_action: touched.into_iter().map(square).collect(),
        }
    }
}
