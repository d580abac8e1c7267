//! The pure part: no window, clock, file or global random state.
//!
//! ```
//! use wachesaw::core::wachesaw::Rules;
//! use wachesaw::core::{Game, Side, Timeline};
//!
//! let mut game = Timeline::new(Rules::classic());
//! let action = game.rules().read_action("a1a2")?;
//! game.play(action)?;
//! assert_eq!(game.side_to_move(), Side::Black);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some crate-private items serve only the screens and the commands.
#![cfg_attr(not(all(feature = "game", desktop)), allow(dead_code, unused_imports))]

pub(crate) mod challenges;
pub mod chess_gold;
pub(crate) mod code;
pub(crate) mod content;
pub(crate) mod fair;
mod game;
pub(crate) mod json;
pub(crate) mod lessons;
#[cfg(any(feature = "game", feature = "server"))]
pub(crate) mod online;
pub(crate) mod play;
pub(crate) mod problem;
pub(crate) mod random;
pub(crate) mod record;
#[cfg(any(test, feature = "server"))]
pub(crate) mod replaying;
pub(crate) mod rivals;
pub mod search;
pub(crate) mod sorting;
pub(crate) mod square;
pub(crate) mod story;
#[cfg(test)]
pub(crate) mod testing;
mod timeline;
#[cfg(any(test, feature = "server"))]
pub(crate) mod tournament;
pub mod wachesaw;
pub(crate) mod workshop;

pub(crate) use game::Recordable;
pub use game::{Game, NotationError, Outcome, Reason, Side, perft};
pub use problem::{Loaded, Problem, Refusal};
pub use record::{Pie, Player, Record};
pub use square::Square;
pub use timeline::{PlayError, Ply, Timeline};
