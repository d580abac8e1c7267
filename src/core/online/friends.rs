//! What players are to each other.

use serde::{Deserialize, Serialize};

use super::lobby::Challenge;
use super::player::Player;

/// The topic of `changed` for my friends, requests, invitations and blocks.
pub(crate) const FRIENDS_TOPIC: &str = "friends";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tie {
    Friend,
    /// They have asked to be my friend.
    Asking,
    /// I have asked them.
    Asked,
    /// By me.
    Blocked,
    #[serde(other)]
    None,
}

/// Another player, as they stand to me. Only a friend shows more than the tie.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Acquaintance {
    pub player: Player,
    pub tie: Tie,
    pub online: bool,
    /// The live game that they are in.
    pub game: Option<String>,
    /// Mine, in all our games.
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// What waits for me.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Inbox {
    /// The newest of my friends' challenges to me.
    #[cfg_attr(feature = "server", schema(max_items = 20))]
    pub invitations: Vec<Challenge>,
    pub friend_requests: u32,
    pub friends_online: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ChosenPlayer {
    /// An id, or an account's name.
    pub player: String,
}
