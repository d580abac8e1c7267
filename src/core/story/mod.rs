//! Chapters, puzzles, and what the player has done in them.

pub(crate) mod attempt;
pub(crate) mod campaign;
pub(crate) mod chapter;
pub(crate) mod chapter_file;
pub(crate) mod daily;
pub(crate) mod endless;
pub(crate) mod foresight;
pub(crate) mod mining;
pub(crate) mod pool;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod script;
pub(crate) mod study;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod verdict;
