//! The computer opponent. It knows no game: each one describes itself as a tree.

pub(crate) mod benchmark;
mod level;
mod master;
mod moves;
mod path;
pub(crate) mod pie;
mod plain;
mod review;
mod score;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod thinker;
mod tree;

pub use level::Level;
pub(crate) use level::Style;
pub(crate) use moves::MoveStack;
pub(crate) use review::{Judgement, Note, Review, Reviewable, review};
pub(crate) use score::{SCORE_PER_LOGIT, Score, plies_to_end, winning_chance};
pub(crate) use table::Table;
pub(crate) use task::{FRAME_SHARE, Meter, SLICE_NODES, Task};
pub use thinker::Thinker;
pub(crate) use thinker::{Order, Report, analyse};
pub(crate) use tree::{Searchable, Tension, Tree, Verdict};
