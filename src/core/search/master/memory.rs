//! What Master has learned of the nodes that it searched.

use crate::core::search::score::{Score, Window, is_decisive};
use crate::core::search::table::Table;

const TABLE_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the move is of use.
    #[default]
    None,
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    pub fn of(score: Score, window: Window) -> Bound {
        match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Lesson<M> {
    pub score: Score,
    pub best: M,
    pub depth: u8,
    pub bound: Bound,
}

impl<M> Lesson<M> {
    /// Whether the true score is known to lie outside the window, on the side where `score` lies.
    pub fn settles(&self, window: Window) -> bool {
        match self.bound {
            Bound::None => false,
            Bound::AtLeast => self.score >= window.beta,
            Bound::AtMost => self.score <= window.alpha,
            Bound::Exact => true,
        }
    }
}

/// A win is stored as a distance from its node, since the node may come again at another ply.
pub(super) struct Memory<M>(Table<Lesson<M>>);

impl<M: Copy + Default> Memory<M> {
    pub fn new() -> Memory<M> {
        Memory(Table::new(TABLE_BYTES))
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        self.0.prefetch(key);
    }

    #[inline]
    pub fn recall(&self, key: u64, ply: usize) -> Lesson<M> {
        let lesson = self.0.get(key).unwrap_or_default();
        Lesson { score: hastened(lesson.score, -(ply as Score)), ..lesson }
    }

    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, lesson: Lesson<M>) {
        self.0.put(key, Lesson { score: hastened(lesson.score, ply as Score), ..lesson });
    }
}

#[inline]
fn hastened(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}
