//! Wachesaw on the screen.

mod advice;
mod playable;
mod present;
pub(in crate::app) mod words;

pub(in crate::app) use present::{figure, offer, theme_squares};
