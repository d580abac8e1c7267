//! What a server and its clients say to each other: every request, reply, refusal and socket message.
//!
//! The JSON is a public interface, described in `docs/api.md`. Fields and messages may be added, never taken away, so
//! every reader here ignores what it does not know.

mod clubs;
mod community;
mod friends;
mod game;
mod leaderboard;
mod lobby;
#[cfg(feature = "server")]
mod notices;
mod player;
mod refusal;
mod socket;
mod sync;
mod terms;
#[cfg(test)]
mod tests;
mod tournament;
mod works;

pub(crate) use clubs::*;
pub(crate) use community::*;
pub(crate) use friends::*;
pub(crate) use game::*;
pub(crate) use leaderboard::*;
pub(crate) use lobby::*;
#[cfg(feature = "server")]
pub(crate) use notices::*;
pub(crate) use player::*;
pub(crate) use refusal::*;
pub(crate) use socket::*;
pub(crate) use sync::*;
pub(crate) use terms::*;
pub(crate) use tournament::*;
pub(crate) use works::*;

/// Every call's path begins with it.
pub(crate) const API: &str = "/api/v1";
/// Raised when clients must understand something new. A client names its own in `hello` and in [`PROTOCOL_HEADER`].
pub(crate) const PROTOCOL: u32 = 1;
pub(crate) const PROTOCOL_HEADER: &str = "wachesaw-protocol";
/// An invitation is the server's address, `/#`, this, and the challenge's code.
#[cfg(feature = "game")]
pub(crate) const INVITATION_PREFIX: &str = "wzc1.";
/// The server's page where a player exports or deletes their data.
#[cfg(feature = "server")]
pub(crate) const ACCOUNT_PAGE: &str = "/account";

/// The value of the `authorization` header.
#[cfg(feature = "game")]
pub(crate) fn bearer(token: &str) -> String {
    format!("Bearer {token}")
}
