//! Games. Each is a row and its numbered steps in the database, which replay into a [`Table`].

/// Evaluates the expression on the match, of whichever game it is.
macro_rules! on_match {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::server::games::table::AnyMatch::Wachesaw($game) => $body,
            $crate::server::games::table::AnyMatch::ChessGold($game) => $body,
        }
    };
}

mod beginning;
mod ending;
mod forfeit;
mod hall;
mod journal;
mod lists;
mod referee;
mod showing;
mod sitting;
mod step;
mod stored;
mod table;
mod upkeep;

pub(super) use beginning::{Beginning, Origin};
pub(super) use hall::{Hall, Slot};
pub(super) use journal::{Entry, Journal};
pub(super) use lists::{export, in_progress, past, to_watch};
pub(super) use referee::{Deed, LONGEST_LAG};
pub(super) use upkeep::{find_missed_steps, forget_games_of, hear_of, look_over, send_cards, show_emote, sweep};

use super::Result;
use super::ids::Id;
use crate::core::online::{ApiError, ErrorCode};

pub(super) fn read_id(text: &str) -> Result<Id> {
    text.parse().map_err(|_| no_such_game())
}

fn no_such_game() -> ApiError {
    ErrorCode::NotFound.because("there is no such game")
}
