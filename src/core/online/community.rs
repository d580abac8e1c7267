//! What the community's features share: pages of lists, links, and reports.

use serde::{Deserialize, Serialize};

/// A link to a player, a club or the like is the server's address, `/#`, this, the kind, a dot and the id.
pub(crate) const LINK_PREFIX: &str = "wzo1.";
/// In characters.
pub(crate) const LONGEST_REPORT_NOTE: usize = 200;

/// One page of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Paged<T> {
    pub items: Vec<T>,
    /// Give it as `before` for the next page. The last page has none.
    pub next: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema, clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reportable {
    Player,
    Club,
    Tournament,
    Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Complaint {
    Offensive,
    Cheating,
    Spam,
    Other,
}

/// Only the server's operator reads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Report {
    pub kind: Reportable,
    pub id: String,
    pub reason: Complaint,
    /// At most 200 characters.
    #[serde(default)]
    pub note: String,
}
