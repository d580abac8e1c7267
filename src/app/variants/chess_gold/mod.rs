//! Chess Gold on the screen.

pub(in crate::app) mod art;
mod narration;
mod playable;
mod present;
mod shop;
mod tips;
pub(in crate::app) mod words;
