//! What earns a piece set, a board skin or an effect pack.

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feat {
    /// Finishing this chapter of the story.
    Chapter(usize),
    /// Beating the rival with this id.
    Rival(String),
    /// The achievement with this id.
    Achievement(String),
}
