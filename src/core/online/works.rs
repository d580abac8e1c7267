//! Maps and chapters that players publish.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::player::Player;

/// In characters.
pub(crate) const WORK_TITLE_LENGTH: RangeInclusive<usize> = 1..=60;
pub(crate) const WORK_DESCRIPTION_LENGTH: RangeInclusive<usize> = 0..=300;
pub(crate) const WORK_STARS: RangeInclusive<u8> = 1..=5;
/// Of a whole [`Submission`], in bytes.
pub(crate) const LARGEST_WORK: usize = 256 * 1024;
/// The field in which a kept copy says what it is a copy of. Readers pass over a name that starts with `$`.
pub(crate) const WORK_STAMP: &str = "$published";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum WorkKind {
    Map,
    Chapter,
}

/// What its author is told of a work's latest submission. To anyone else it is always `published`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum WorkState {
    /// Its puzzles wait to be proved. Any earlier edition stays in view.
    Checking,
    /// See `problems`. Any earlier edition stays in view.
    Refused,
    /// By the server's operator.
    Hidden,
    #[serde(other)]
    Published,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Submission {
    /// A map's or a chapter's file.
    #[cfg_attr(feature = "server", schema(value_type = Object))]
    pub file: Value,
    /// The file's own, if left out.
    pub title: Option<String>,
    #[serde(default)]
    pub description: String,
}

/// A board to show: a map as it starts, or a chapter's first puzzle or match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct WorkPreview {
    /// A built-in name, or a rule file.
    pub rules: Value,
    pub position: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct WorkCard {
    pub id: String,
    pub kind: WorkKind,
    pub author: Player,
    pub title: String,
    pub description: String,
    /// It rises when the file changes, and is 0 until one has passed its check.
    pub edition: u32,
    /// How many of a chapter's steps are puzzles, and how many are matches.
    pub puzzles: u32,
    pub matches: u32,
    pub preview: Option<WorkPreview>,
    /// How many players have played it, its author aside.
    pub plays: u32,
    pub ratings: u32,
    /// The sum of all the ratings.
    pub stars: u32,
    pub state: WorkState,
    /// Why it was refused.
    #[cfg_attr(feature = "server", schema(max_items = 8))]
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Work {
    pub card: WorkCard,
    /// A chapter has the same `id` in every edition, so progress in it carries over.
    #[cfg_attr(feature = "server", schema(value_type = Object))]
    pub file: Value,
    /// Whether the caller has played it, and may therefore rate it.
    pub played: bool,
    /// The caller's rating.
    pub my_stars: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct WorkRating {
    /// From 1 to 5.
    pub stars: u8,
}
