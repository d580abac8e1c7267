//! A game, as one viewer may see it.

use serde::{Deserialize, Serialize};

use super::player::{Player, Rating};
use super::terms::Terms;
use crate::core::game::{Reason, Side};
use crate::core::play::Sheet;

/// The whole of a game. It replaces whatever the reader held, unless that has a higher `seq`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GameView {
    pub id: String,
    pub terms: Terms,
    pub white: Seated,
    pub black: Seated,
    /// The viewer's side, which the pie rule can change, or `null` for a spectator.
    pub side: Option<Side>,
    pub started_at: u64,
    #[serde(flatten)]
    pub state: GameState,
    /// Every action so far. One that the viewer may not see is `null`.
    pub actions: Vec<Option<String>>,
    /// A player's own map or mode, where `terms.rules` has no name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule_file: Option<serde_json::Value>,
    /// What the game's own screens draw from: all that the viewer witnessed.
    #[cfg_attr(feature = "server", schema(value_type = Object))]
    pub sheet: Sheet,
}

/// One step of a game. It follows the message whose `seq` is one lower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GameUpdate {
    pub game: String,
    #[serde(flatten)]
    pub state: GameState,
    /// The actions that this step adds: one or none.
    pub actions: Vec<Option<String>>,
    /// The view from the first of those actions on.
    #[cfg_attr(feature = "server", schema(value_type = Object))]
    pub sheet: Sheet,
}

/// All that changes from step to step. Its times are as of the moment that it was sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GameState {
    /// How many steps of the game the viewer has been shown: actions, offers, arrivals and so on.
    pub seq: u32,
    /// How many actions stand. Under fog, one that leaves no trace and keeps the turn is not counted for others.
    pub ply: u32,
    pub turn: Side,
    /// Without whatever the viewer cannot see.
    pub position: String,
    /// Empty unless it is the viewer's turn.
    pub legal: Vec<String>,
    pub clock: Option<ClockState>,
    pub outcome: Option<Ending>,
    /// Black may take over White now. Acting declines.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pie_open: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<OpenOffer>,
    /// Present while either player may abort: how long until the server does so itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abort_in_ms: Option<u64>,
    /// The players who are not watching the game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "server", schema(max_items = 2))]
    pub away: Vec<Absence>,
    /// The latest time given back. A whole game always has it; an update, only if this step gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_back: Option<GivenBack>,
    /// The game that followed this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ClockState {
    pub white_ms: u64,
    pub black_ms: u64,
    /// Whose time is running.
    pub running: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Ending {
    /// `null` for a draw or an aborted game.
    pub winner: Option<Side>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct OpenOffer {
    pub kind: OfferKind,
    pub by: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Absence {
    pub side: Side,
    /// How long until the other may claim the game; 0 is now. Absent where no claim is coming.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim_in_ms: Option<u64>,
}

/// The server or its database was down, and the clock that was running has had that time returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GivenBack {
    /// The step that gave it. Tell the player if it is later than the last that they saw.
    pub seq: u32,
    pub side: Side,
    pub ms: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Seated {
    #[serde(flatten)]
    pub player: Player,
    /// As the game began.
    pub rating: Rating,
    /// Once a rated game has ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating_change: Option<i32>,
}

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GameCard {
    pub id: String,
    pub terms: Terms,
    pub white: Seated,
    pub black: Seated,
    /// The side of the player whose list this is.
    pub side: Option<Side>,
    pub started_at: u64,
    pub ply: u32,
    /// `null` once it is over.
    pub turn: Option<Side>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<ClockState>,
    pub outcome: Option<Ending>,
}

impl GameCard {
    pub fn is_my_turn(&self) -> bool {
        self.side.is_some() && self.side == self.turn
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GameList {
    #[cfg_attr(feature = "server", schema(max_items = 100))]
    pub games: Vec<GameCard>,
    /// If there are more, pass this as `before`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}

#[cfg(feature = "server")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NewAction {
    /// How many actions stood when this one was chosen.
    pub ply: u32,
    pub action: String,
}

#[cfg(feature = "server")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct PieAnswer {
    /// Whether to take over White.
    pub take: bool,
}

/// A word about a draw, a takeback or a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Say {
    /// To offer what the other has offered accepts it.
    Offer,
    Accept,
    /// It also withdraws one's own offer.
    Decline,
}

#[cfg(feature = "server")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Saying {
    pub say: Say,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Emote {
    Hello,
    GoodLuck,
    NiceMove,
    Thinking,
    Oops,
    Wow,
    Thanks,
    GoodGame,
}

#[cfg(feature = "game")]
impl Emote {
    pub const ALL: [Emote; 8] = {
        use Emote::*;
        [Hello, GoodLuck, NiceMove, Thinking, Oops, Wow, Thanks, GoodGame]
    };
}

#[cfg(feature = "server")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NewEmote {
    pub emote: Emote,
}
