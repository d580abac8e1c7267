//! The computer opponent. It knows no game: each one describes itself as a tree.

mod level;
mod moves;
mod path;
mod plain;
mod score;
mod table;
mod task;
mod thinker;
mod tree;

pub use level::Level;
pub(crate) use moves::MoveStack;
pub(crate) use score::Score;
pub(crate) use table::Table;
pub(crate) use task::{Meter, Task};
pub use thinker::Thinker;
pub(crate) use thinker::{Order, Report};
pub(crate) use tree::{Searchable, Tree, Verdict};
