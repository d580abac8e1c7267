//! Wachesaw on the screen.

mod advice;
mod how_to_play;
mod playable;
mod present;
pub(super) mod words;

pub(super) use how_to_play::HowToPlay;
pub(super) use present::{figure, offer};
