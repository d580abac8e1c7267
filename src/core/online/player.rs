//! Guests, accounts and profiles.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[cfg(feature = "server")]
use super::game::GameCard;
#[cfg(feature = "server")]
use super::lobby::Challenge;

/// In characters, which are ASCII letters, digits, `_` and `-`. A guest's name has spaces, so no account can take it.
pub(crate) const NAME_LENGTH: RangeInclusive<usize> = 3..=20;
/// In characters.
pub(crate) const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=200;
/// A portrait is one of these, alone or followed by `_` and one of the [`EXPRESSIONS`].
pub(crate) const PORTRAITS: [&str; 7] = ["neutral", "wren", "tupelo", "burr", "otter", "sedge", "heron"];
#[cfg(feature = "server")]
pub(crate) const EXPRESSIONS: [&str; 5] = ["calm", "happy", "sad", "stern", "surprised"];

/// What anyone may know of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Player {
    pub id: String,
    /// Empty if the player has deleted their data.
    pub name: String,
    pub portrait: String,
    pub guest: bool,
    /// To be shown wherever the name is.
    pub bot: bool,
}

/// The games that share a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pool {
    Wachesaw,
    /// Standard Chess.
    Chess,
    /// Every other mode of Chess Gold.
    ChessGold,
}

#[cfg(feature = "server")]
impl Pool {
    pub const ALL: [Pool; 3] = [Pool::Wachesaw, Pool::Chess, Pool::ChessGold];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Rating {
    pub value: i32,
    /// Too few recent games stand behind it.
    pub provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct PoolRating {
    pub pool: Pool,
    pub rating: Rating,
    /// How many rated games.
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Profile {
    pub player: Player,
    /// In milliseconds since 1970, as every date is.
    pub joined_at: u64,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// One for each pool.
    #[cfg_attr(feature = "server", schema(max_items = 3))]
    pub ratings: Vec<PoolRating>,
}

/// The optional body of `POST /guests`.
#[cfg(feature = "server")]
#[derive(Default, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NewGuest {
    /// A program must say so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

/// A token, and whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Session {
    pub token: String,
    pub player: Player,
    /// After a recovery, the code that replaces the one just used. It is never shown again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
}

/// A name and a password, to register or to sign in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Registered {
    pub player: Player,
    /// It is never shown again.
    pub recovery_code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Recovery {
    pub name: String,
    pub recovery_code: String,
    pub new_password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct PasswordChange {
    pub password: String,
    pub new_password: String,
}

/// The optional body of `POST /me/sign-out`.
#[derive(Default, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SignOut {
    /// End every token of the account, not only this one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub everywhere: bool,
}

/// What is left out stays as it is.
#[derive(Default, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ProfileChange {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<String>,
    /// A bot stays one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

/// The body of `POST /me/delete`, which a guest may leave out.
#[derive(Default, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Deletion {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}

/// All that the server holds about a player, but for the hashes of their secrets.
#[cfg(feature = "server")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Export {
    /// `wachesaw-export`.
    pub format: String,
    pub version: u32,
    pub profile: Profile,
    /// When each token that still holds was issued.
    pub signed_in_at: Vec<u64>,
    pub challenges: Vec<Challenge>,
    /// Newest first.
    pub games: Vec<ExportedGame>,
    /// Friends, blocks, reports and the like, each as a list of rows.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(value_type = Object))]
    pub community: serde_json::Map<String, serde_json::Value>,
}

#[cfg(feature = "server")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ExportedGame {
    #[serde(flatten)]
    pub card: GameCard,
    /// As the player may see them.
    pub actions: Vec<Option<String>>,
}

/// The reply of a call that has nothing to tell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Done {}
