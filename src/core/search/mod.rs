//! The computer opponent. It knows no game: each one describes itself as a tree.

pub(crate) mod benchmark;
mod guard;
mod level;
mod master;
mod moves;
mod path;
pub(crate) mod pie;
mod plain;
pub(crate) mod review;
mod score;
mod table;
mod task;
mod temper;
#[cfg(test)]
mod tests;
mod thinker;
mod tree;

pub(crate) use guard::loses_at_once;
pub use level::Level;
pub(crate) use level::Style;
pub(crate) use moves::MoveStack;
pub(crate) use review::{Fault, Find, Judgement, Point, Review, Reviewable, Spoil, judge_latest, review};
pub(crate) use score::{SCORE_PER_LOGIT, Score, plies_to_end, winning_chance};
pub(crate) use table::Table;
pub(crate) use task::{FRAME_SHARE, Meter, SLICE_NODES, Task};
pub(crate) use temper::Temper;
pub use thinker::Thinker;
pub(crate) use thinker::{Order, Report, analyse};
pub(crate) use tree::{Searchable, Tension, Tree, Verdict};
