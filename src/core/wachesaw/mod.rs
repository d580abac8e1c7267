//! The game of Wachesaw, played by whatever a rule file says.

mod action;
pub(crate) mod coach;
mod engine;
mod flood;
mod goal;
mod moves;
mod notation;
mod piece;
mod position;
pub(crate) mod prover;
mod reducer;
mod rule_file;
mod rules;
mod setup;
mod tables;
mod terrain;
#[cfg(test)]
pub(crate) mod tests;
mod viewable;

pub use action::{Action, Event, Illegal};
pub(crate) use engine::tuning;
pub(crate) use goal::Goal;
pub use piece::{Kind, Piece, PieceType};
pub use position::Position;
pub use rules::Rules;
pub(crate) use setup::{MapTheme, Setup, SwapDirections};
pub(crate) use terrain::{Effect, TerrainType};
