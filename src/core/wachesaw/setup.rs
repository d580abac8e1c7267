//! Everything that a rule file says, with rows counted from White's end.

use super::piece::{Kind, Piece, PieceType};
use super::rule_file;
use super::rules::Rules;
use super::terrain::TerrainType;
use crate::core::game::Side;
use crate::core::json::{Field, normal_name};
use crate::core::square::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub name: String,
    /// A sentence for the map picker; it may be empty.
    pub description: String,
    pub theme: MapTheme,
    pub width: u8,
    pub height: u8,
    pub terrain_types: Vec<TerrainType>,
    /// Indices into `terrain_types`, by rank and then by file.
    pub terrain: Vec<Vec<usize>>,
    pub pieces: Vec<PieceType>,
    /// White's, then Black's.
    pub home_ranks: [u8; 2],
    /// Sorted by square.
    pub start: Vec<(Square, Piece)>,
    pub swap_enabled: bool,
    pub swap_range: u8,
    pub swap_directions: SwapDirections,
    pub win_by_capture: bool,
    pub win_by_crossing: bool,
    pub repetition_limit: u32,
    /// 0 is off.
    pub turn_timer_seconds: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SwapDirections {
    #[default]
    AllAdjacent,
    Orthogonal,
    Diagonal,
}

/// The colours of a map's plain squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MapTheme {
    /// Whatever the player has chosen.
    #[default]
    Classic,
    Sand,
    Forest,
    Stone,
    Dusk,
}

impl MapTheme {
    pub const NAMES: [(&str, MapTheme); 5] = [
        ("classic", MapTheme::Classic),
        ("sand", MapTheme::Sand),
        ("forest", MapTheme::Forest),
        ("stone", MapTheme::Stone),
        ("dusk", MapTheme::Dusk),
    ];
}

impl SwapDirections {
    pub const NAMES: [(&str, SwapDirections); 3] = [
        ("all_adjacent", SwapDirections::AllAdjacent),
        ("orthogonal", SwapDirections::Orthogonal),
        ("diagonal", SwapDirections::Diagonal),
    ];

    pub fn steps(self) -> &'static [(i8, i8)] {
        const STEPS: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        match self {
            SwapDirections::AllAdjacent => &STEPS,
            SwapDirections::Orthogonal => &STEPS[..4],
            SwapDirections::Diagonal => &STEPS[4..],
        }
    }
}

impl Setup {
    /// Reads a map without asking whether it can be played.
    pub fn read(file: &Field) -> Option<Setup> {
        rule_file::read_setup(file, &Rules::classic().setup)
    }

    /// A file that leaves nothing out.
    pub fn to_json(&self) -> serde_json::Value {
        rule_file::write(self)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.width, self.height)
    }

    pub fn has_square(&self, square: Square) -> bool {
        square.file() < self.width && square.rank() < self.height
    }

    pub fn terrain_at(&self, square: Square) -> &TerrainType {
        &self.terrain_types[self.terrain[usize::from(square.rank())][usize::from(square.file())]]
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        (0..self.pieces.len() as u8).map(Kind)
    }

    /// Finds a piece type by its id or its name, in any letter case.
    pub fn kind_named(&self, name: &str) -> Option<Kind> {
        let wanted = normal_name(name);
        let find = |text: fn(&PieceType) -> &str| {
            self.kinds().find(|kind| normal_name(text(&self.pieces[kind.index()])) == wanted)
        };
        find(|piece| &piece.id).or_else(|| find(|piece| &piece.name))
    }

    /// The rank that `side` must reach to cross.
    pub fn goal_rank(&self, side: Side) -> u8 {
        self.home_ranks[(!side).index()]
    }
}
