//! Pieces, items, gold, and what a box can hold.

use std::fmt;

use cozy_chess::{Color, Rank};

use crate::core::game::Side;
use crate::core::json::name_of;

/// A type of chess piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    pub(crate) const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    pub(crate) const FOR_SALE: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    pub(crate) const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];
    pub(crate) const NAMES: [(&str, Role); 6] = [
        ("pawn", Role::Pawn),
        ("knight", Role::Knight),
        ("bishop", Role::Bishop),
        ("rook", Role::Rook),
        ("queen", Role::Queen),
        ("king", Role::King),
    ];

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn name(self) -> &'static str {
        name_of(&Role::NAMES, self)
    }

    pub(crate) fn letter(self) -> char {
        char::from(b"PNBRQK"[self.index()])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub(crate) side: Side,
    pub(crate) role: Role,
}

/// Gear from a loot box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Crossbow,
    Shell,
    Crown,
}

impl Item {
    pub(crate) const ALL: [Item; 3] = [Item::Crossbow, Item::Shell, Item::Crown];
    pub(crate) const NAMES: [(&str, Item); 3] =
        [("crossbow", Item::Crossbow), ("shell", Item::Shell), ("crown", Item::Crown)];

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn name(self) -> &'static str {
        name_of(&Item::NAMES, self)
    }
}

/// An amount of gold, which counts in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Gold {
    pub(crate) halves: u16,
}

impl Gold {
    pub(crate) const NONE: Gold = Gold { halves: 0 };

    /// Reads `3` or `3.5`.
    pub(crate) fn parse(text: &str) -> Option<Gold> {
        let halves = text.trim().parse::<f64>().ok()? * 2.0;
        (halves.fract() == 0.0 && (0.0..=f64::from(u16::MAX)).contains(&halves))
            .then_some(Gold { halves: halves as u16 })
    }

    pub(crate) const fn plus(self, other: Gold) -> Gold {
        Gold { halves: self.halves.saturating_add(other.halves) }
    }

    pub(crate) const fn minus(self, other: Gold) -> Gold {
        Gold { halves: self.halves.saturating_sub(other.halves) }
    }
}

impl fmt::Display for Gold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.halves / 2, if self.halves % 2 == 1 { ".5" } else { "" })
    }
}

/// What a box holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Gold(Gold),
    Piece(Role),
    Item(Item),
}

impl fmt::Display for Prize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Prize::Gold(amount) => write!(f, "{amount} gold"),
            Prize::Piece(role) => write!(f, "a {}", role.name()),
            Prize::Item(item) => write!(f, "a {}", item.name()),
        }
    }
}

pub(super) const fn color(side: Side) -> Color {
    match side {
        Side::White => Color::White,
        Side::Black => Color::Black,
    }
}

/// A rank as `side` counts them, from its own end of the board.
pub(super) const fn own_rank(side: Side, rank: Rank) -> Rank {
    rank.relative_to(color(side))
}
