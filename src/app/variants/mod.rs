//! How Wachesaw and Chess Gold look and speak.

pub(super) mod chess_gold;
mod playable;
pub(super) mod wachesaw;

pub(super) use playable::{Advice, Playable};
