//! The WebSocket's messages: one JSON object in each text frame.

#[cfg(feature = "game")]
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::game::{Emote, GameCard, GameUpdate, GameView, Say};
use super::lobby::{Challenge, Lobby, Seek};
use super::player::Player;
use super::refusal::ApiError;
use crate::core::game::Side;

/// How often a client in a game should send `ping`.
#[cfg(feature = "game")]
pub(crate) const PING_EVERY: Duration = Duration::from_secs(2);
/// A client that has heard nothing for this long since a ping should connect again.
#[cfg(feature = "game")]
pub(crate) const PONG_WITHIN: Duration = Duration::from_millis(2_500);

/// What a client sends. A socket's requests are carried out in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Request {
    /// With one, success is answered by `ok`, after the news that it caused. A refusal is always answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    #[serde(flatten)]
    pub ask: Ask,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Ask {
    /// The first message, unless the token came in the header. With no token at all, one can only watch.
    Hello {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        protocol: Option<u32>,
    },
    /// Answered at once by `pong`, ahead of any request that is waiting.
    Ping,
    /// Answered by `game`, and then by every step. A player who watches their own game is present at it.
    Watch {
        game: String,
    },
    Unwatch {
        game: String,
    },
    Act {
        game: String,
        ply: u32,
        action: String,
    },
    Pie {
        game: String,
        take: bool,
    },
    Draw {
        game: String,
        say: Say,
    },
    Takeback {
        game: String,
        say: Say,
    },
    Rematch {
        game: String,
        say: Say,
    },
    Resign {
        game: String,
    },
    Abort {
        game: String,
    },
    /// Wins a game that the other player has abandoned.
    Claim {
        game: String,
    },
    Emote {
        game: String,
        emote: Emote,
    },
    /// Waits for quick pairing, in place of any earlier seek, for as long as this socket lasts.
    Seek(Seek),
    Unseek,
    /// Answered by `lobby`, now and whenever it changes.
    WatchLobby,
    UnwatchLobby,
}

/// What a server sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum News {
    Welcome(Box<Welcome>),
    Pong,
    Ok {
        id: u32,
    },
    Refused {
        id: Option<u32>,
        error: ApiError,
    },
    Game(Box<GameView>),
    Update(Box<GameUpdate>),
    Emote {
        game: String,
        side: Side,
        emote: Emote,
    },
    /// A game of mine has begun, by a challenge, a pairing or a rematch. A live one ends my seek.
    Started {
        game: Box<GameCard>,
        /// The challenge that it came from.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        code: Option<String>,
    },
    /// A game of mine has ended, or it has become my turn in a slow game that I am not watching.
    Card {
        game: Box<GameCard>,
    },
    /// This socket's seek is over without a game, as when the player seeks on another device.
    SeekEnded,
    Lobby(Lobby),
    /// This player has asked to be my friend.
    FriendRequest {
        player: Player,
    },
    /// A friend has kept a challenge for me.
    Invited {
        challenge: Box<Challenge>,
    },
    /// The friend whom I invited has said no, and the challenge is over.
    Declined {
        code: String,
    },
    /// Something that concerns me has changed, such as `friends`. Fetch it again.
    Changed {
        topic: String,
    },
    /// The last message. After `unauthorized`, `banned` or `too_old` it is no use to connect again as before.
    Bye {
        error: ApiError,
    },
    /// A message from a later server.
    #[serde(other)]
    Other,
}

/// The first message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Welcome {
    pub protocol: u32,
    pub player: Option<Player>,
    /// The player's games in progress.
    pub games: Vec<GameCard>,
    /// The player's open challenges.
    pub challenges: Vec<Challenge>,
    /// A tournament may call the player to a game, so they should stay connected.
    #[serde(default)]
    pub in_tournament: bool,
}
