//! The moves of every node on the line being searched, in one growing stack.

use std::hint::select_unpredictable;

/// A node's untried moves are the top of the stack, from the height at which it found it.
pub(crate) struct MoveStack<M> {
    ranked: Vec<(i32, M)>,
}

impl<M: Copy> MoveStack<M> {
    pub fn new() -> MoveStack<M> {
        MoveStack { ranked: Vec::with_capacity(128) }
    }

    #[inline]
    pub fn height(&self) -> usize {
        self.ranked.len()
    }

    #[inline]
    pub fn push(&mut self, choice: M, rank: i32) {
        self.ranked.push((rank, choice));
    }

    /// Removes the highest-ranked move above `floor`. Most nodes stop early, so sorting would be waste.
    #[inline]
    pub fn take_best(&mut self, floor: usize) -> Option<M> {
        let untried = &self.ranked[floor..];
        let (mut best, mut highest) = (0, untried.first()?.0);
        for (index, &(rank, _)) in untried.iter().enumerate().skip(1) {
            best = select_unpredictable(rank > highest, index, best);
            highest = highest.max(rank);
        }
        Some(self.ranked.swap_remove(floor + best).1)
    }

    /// Drops the moves above `floor` that are not to be kept.
    #[inline]
    pub fn sift(&mut self, floor: usize, keep: impl Fn(M) -> bool) {
        let mut height = floor;
        for index in floor..self.ranked.len() {
            self.ranked[height] = self.ranked[index];
            height += usize::from(keep(self.ranked[index].1));
        }
        self.ranked.truncate(height);
    }

    #[inline]
    pub fn drop_to(&mut self, floor: usize) {
        self.ranked.truncate(floor);
    }
}
