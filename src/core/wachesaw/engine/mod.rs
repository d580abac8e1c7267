//! Wachesaw in the form that the search and the prover run on.
//!
//! It restates the rules for speed. Property tests hold it to the reducer on random maps.

mod bits;
mod board;
mod evaluation;
mod moves;
mod node;
#[cfg(test)]
pub(super) mod tests;
mod tree;

use std::sync::Arc;

use super::flood::Rise;
use super::setup::Setup;
use super::tables::Tables;
pub(super) use bits::Bits;
pub(super) use board::Board;
pub(crate) use evaluation::tuning;
pub(super) use moves::Menace;
pub(super) use node::{Move, Node};

/// The tables of one set of rules, in the narrowest form that holds its board.
#[derive(Clone, Debug)]
pub(super) enum Engine {
    /// Only for open boards, so that its code is compiled without terrain.
    Small(Arc<Board<u32>>),
    Medium(Arc<Board<u64>>),
    Large(Arc<Board<u128>>),
}

impl Engine {
    pub fn new(setup: &Setup, tables: &Tables, rises: &[Rise]) -> Engine {
        match setup.width * setup.height {
            ..=32 if board::is_open(setup, tables) => Engine::Small(Arc::new(Board::new(setup, tables, rises))),
            ..=64 => Engine::Medium(Arc::new(Board::new(setup, tables, rises))),
            _ => Engine::Large(Arc::new(Board::new(setup, tables, rises))),
        }
    }
}

/// Evaluates `$body` with `$board` bound to the `&Arc<Board<_>>` of `$rules`, whatever its width.
macro_rules! with_board {
    ($rules:expr, |$board:ident| $body:expr) => {
        match &$rules.engine {
            $crate::core::wachesaw::engine::Engine::Small($board) => $body,
            $crate::core::wachesaw::engine::Engine::Medium($board) => $body,
            $crate::core::wachesaw::engine::Engine::Large($board) => $body,
        }
    };
}
pub(super) use with_board;
