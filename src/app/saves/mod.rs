//! What the player keeps: games, progress, the library, and all of it as a backup. There are no screens here.

pub(super) mod achievements;
pub(super) mod backup;
pub(super) mod copies;
pub(super) mod games;
pub(super) mod journal;
mod ladder;
pub(super) mod practice;
mod progress;
pub(super) mod results;
pub(super) mod shelves;
pub(super) mod sync;
