//! Chess Gold: chess in which you buy your army, and its other modes.
//!
//! Positions and actions are reached through [`Game`](crate::core::Game) and its notation.
//!
//! ```
//! use wachesaw::core::chess_gold::Rules;
//! use wachesaw::core::{Game, Timeline};
//!
//! let mut game = Timeline::new(Rules::built_in("chess-gold").expect("it is built in"));
//! game.play(game.rules().read_action("N@c3")?)?;
//! assert_eq!(game.rules().write_position(game.position()), "4k3/8/8/8/8/2N5/8/4K3 b - - 0 1 gold=1/4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod computer;
mod ending;
mod event;
mod event_text;
mod fen;
mod file;
mod game;
mod legal;
mod loot;
mod mode;
mod notation;
pub(crate) mod pgn;
mod piece;
mod position;
mod reach;
mod reducer;
mod refusal;
mod rules;
#[cfg(test)]
pub(crate) mod tests;
mod tuning;
mod view;
mod viewable;

pub(crate) use action::Action;
pub(crate) use computer::Threat;
pub(crate) use event::Event;
pub(crate) use file::File;
pub(crate) use mode::{Flag, Flags, Senseless, Start, Win};
pub(crate) use piece::{Gold, Item, Piece, Prize, Role};
pub(crate) use position::Position;
pub(crate) use rules::Preset;
pub use rules::Rules;
pub(crate) use view::{Answers, Sighting, View};
