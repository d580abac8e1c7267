//! How Wachesaw and Chess Gold look and speak.

pub(super) mod chess_gold;
mod playable;
pub(super) mod wachesaw;

pub(super) use playable::{Advice, Playable};

/// News stays up for a reply, so that it can be read.
const NEWS_PLIES: usize = 2;
