//! What an account carries between devices. To the server a part is only text: the devices do the merging.

use serde::{Deserialize, Serialize};

/// In one call, either way.
pub(crate) const MOST_SYNC_PARTS: usize = 100;
pub(crate) const LARGEST_SYNC_PART: usize = 1 << 20;
/// A call takes no further part once its texts come to this many bytes.
pub(crate) const SYNC_BATCH_BYTES: usize = 1 << 18;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SyncPart {
    /// Up to 128 lower-case letters, digits, `-`, `.` and `/`.
    pub key: String,
    /// `null` is a removal.
    pub text: Option<String>,
}

/// The parts that have changed since a revision, the oldest change first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SyncPage {
    #[cfg_attr(feature = "server", schema(max_items = 100))]
    pub parts: Vec<SyncPart>,
    /// How far they reach. It is below the one asked for only if the server has lost changes.
    pub revision: u64,
    /// The next page's `after`, if there are more.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SyncChanges {
    /// The account's latest revision, so that nothing unseen is replaced.
    pub after: u64,
    #[cfg_attr(feature = "server", schema(max_items = 100))]
    pub parts: Vec<SyncPart>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Synced {
    pub revision: u64,
}
