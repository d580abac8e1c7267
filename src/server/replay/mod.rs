//! A finished game as a page and as pictures, for anyone with its link.

mod canvas;
mod diagram;
mod page;
mod picture;

pub(super) use diagram::{Depicted, Diagram};
pub(super) use page::{missing_page, page};
pub(super) use picture::{Frame, picture};

use crate::core::online::GameCard;

pub(super) struct Replay {
    pub card: GameCard,
    pub actions: Vec<String>,
    /// How many of them lead to the diagram.
    pub shown: usize,
    pub diagram: Diagram,
}
