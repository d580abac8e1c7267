//! What a game must tell about its secrets, so that it can be seen from a seat.

use std::fmt::Debug;
use std::sync::Arc;

use crate::core::game::{Game, Side};
use crate::core::timeline::Ply;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eyes {
    Of(Side),
    Spectator,
    /// As after the game.
    All,
}

/// What the rules keep from the players until the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secrecy {
    None,
    /// What chance has in store.
    Chance,
    /// Some of the other side's pieces and actions too.
    Pieces,
}

pub(crate) trait Viewable: Game + Debug + PartialEq + 'static {
    /// A position without its secrets.
    type Seen: Clone + Debug + PartialEq;

    fn see(&self, position: &Self::Position, eyes: Eyes) -> Self::Seen;

    /// The same position with the other side to move, for actions that are chosen ahead of their turn.
    fn out_of_turn(&self, position: &Self::Position) -> Self::Position;

    /// A position that holds only what is seen.
    fn known_position(&self, seen: &Self::Seen) -> Self::Position;

    /// What is seen after an action on the known position. `None` if chance has a say in the action itself.
    fn foresee(&self, _before: &Self::Seen, ply: &Ply<Self>, eyes: Eyes) -> Option<Self::Seen> {
        Some(self.see(&ply.position, eyes))
    }

    /// In the notation of a position.
    fn write_seen(&self, seen: &Self::Seen) -> String;

    /// The name that every copy of the game knows these rules by, unless they are a player's own.
    fn known_name(&self) -> Option<String>;

    fn known_as(name: &str) -> Option<Arc<Self>>;

    /// Whether `side` should win when the other's time runs out.
    fn could_still_win(&self, _position: &Self::Position, _side: Side) -> bool {
        true
    }

    // The rest concerns only games with secrets. Any other is told by its actions alone.

    fn secrecy(&self) -> Secrecy {
        Secrecy::None
    }

    fn witness(&self, _before: &Self::Position, ply: &Ply<Self>, _eyes: Eyes) -> Vec<Self::Event> {
        ply.events.clone()
    }

    fn read_seen(&self, _text: &str, _eyes: Eyes) -> Option<Self::Seen> {
        None
    }

    #[cfg(any(test, feature = "server"))]
    fn write_event(&self, _event: &Self::Event) -> Option<String> {
        None
    }

    fn read_event(&self, _text: &str) -> Option<Self::Event> {
        None
    }
}
