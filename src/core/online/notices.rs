//! Being told that a slow game waits, while the game is closed. A page or a phone's shell is the other end.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a push message holds, and what a phone shows.
#[derive(Serialize, ToSchema)]
pub(crate) struct TurnNotice {
    pub game: String,
    /// A turn needs telling once. The next has another number.
    pub ply: u32,
    pub title: String,
    /// It holds other players' words, so show it as plain text.
    pub body: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Turns {
    #[schema(max_items = 100)]
    pub turns: Vec<TurnNotice>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct PushKey {
    /// The `applicationServerKey` to subscribe with, in base64url.
    pub key: String,
}

/// As a browser's `PushSubscription.toJSON()` gives it.
#[derive(Deserialize, ToSchema)]
pub(crate) struct PushSubscription {
    pub endpoint: String,
    pub keys: BrowserKeys,
}

/// In base64url.
#[derive(Deserialize, ToSchema)]
pub(crate) struct BrowserKeys {
    pub p256dh: String,
    pub auth: String,
}
