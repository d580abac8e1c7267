//! Chapters, puzzles and progress.
