//! Piece sets: a family of shapes in the colours of one material. They change nothing in play.

use std::sync::LazyLock;

use serde::Deserialize;

use super::feat::Feat;
use super::picture::{Album, Inks, Picture};
use crate::core::{Side, json};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceSet {
    pub id: String,
    pub name: String,
    /// Without one it is free.
    pub earned_by: Option<Feat>,
    pub shapes: Shapes,
    /// Body, outline and carving.
    white: Inks,
    black: Inks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shapes {
    Chess,
    River,
}

impl PieceSet {
    pub fn all() -> &'static [PieceSet] {
        static SETS: LazyLock<Vec<PieceSet>> = LazyLock::new(|| {
            json::typed(include_str!("../../data/piece-sets.json")).expect("the sets are checked by tests")
        });
        &SETS
    }

    /// The chess symbols, which have every shape.
    pub fn chess() -> &'static PieceSet {
        &PieceSet::all()[0]
    }

    pub fn named(id: &str) -> Option<&'static PieceSet> {
        PieceSet::all().iter().find(|set| set.id == id)
    }

    /// The picture that stands for a chess shape such as "rook", if this set has one.
    pub fn shape(&self, name: &str) -> Option<&'static Picture> {
        static CHESS: LazyLock<Album> =
            LazyLock::new(|| Album::parse(include_str!("../../assets/art/chess-pieces.json")));
        static RIVER: LazyLock<Album> =
            LazyLock::new(|| Album::parse(include_str!("../../assets/art/river-pieces.json")));
        match self.shapes {
            Shapes::Chess => CHESS.get(name),
            Shapes::River => RIVER.get(name),
        }
    }

    /// The material's motif, drawn at the heart of each shape. It is the picture with the set's own id.
    pub fn grain(&self) -> Option<&'static Picture> {
        self.shape(&self.id)
    }

    pub fn inks(&self, side: Side) -> Inks {
        if side == Side::White { self.white } else { self.black }
    }
}
