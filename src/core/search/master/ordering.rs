//! Which quiet moves have been cutting the search off, and so should be tried first.

use crate::core::search::score::MAX_PLY;

const CLASSES: usize = 1 << 13;
const PAIRS: usize = 1 << 15;
const MOST_MERIT: i32 = 1 << 13;
/// Above the merit of any quiet move.
const KILLER_RANK: i32 = 3 * MOST_MERIT;
pub(super) const CAPTURE_RANK: i32 = 4 * MOST_MERIT;

pub(super) struct Ordering<M> {
    /// By class of move.
    merit: Box<[i16; CLASSES]>,
    /// By a hash of the class and that of the move before.
    merit_as_reply: Box<[i16; PAIRS]>,
    /// The move that last cut the search off at each ply.
    killers: [M; MAX_PLY + 1],
    /// The hashed class of the move that led to each ply.
    arrivals: [usize; MAX_PLY + 1],
}

impl<M: Copy + Default + Eq> Ordering<M> {
    pub fn new() -> Ordering<M> {
        Ordering {
            merit: Box::new([0; CLASSES]),
            merit_as_reply: Box::new([0; PAIRS]),
            killers: [M::default(); MAX_PLY + 1],
            arrivals: [0; MAX_PLY + 1],
        }
    }

    /// Notes that a move of this class is being played at `ply`.
    #[inline]
    pub fn enter(&mut self, ply: usize, class: usize) {
        self.arrivals[ply + 1] = class % CLASSES * 1237;
    }

    #[inline]
    pub fn rank(&self, ply: usize, choice: M, class: usize) -> i32 {
        std::hint::select_unpredictable(choice == self.killers[ply], KILLER_RANK, self.merit(ply, class))
    }

    #[inline]
    pub fn merit(&self, ply: usize, class: usize) -> i32 {
        i32::from(self.merit[class % CLASSES]) + i32::from(self.merit_as_reply[(self.arrivals[ply] ^ class) % PAIRS])
    }

    /// A cheaper rank, which takes no account of the move before.
    #[inline]
    pub fn rough_rank(&self, class: usize) -> i32 {
        self.merit[class % CLASSES].into()
    }

    /// Rewards the move that cut the search off, and marks down those that were tried in vain.
    pub fn reward(&mut self, ply: usize, depth: i32, (choice, class): (M, usize), tried_in_vain: &[u16]) {
        let weight = (depth * 128 - 64).min(1024);
        self.killers[ply] = choice;
        self.adjust(ply, class, weight);
        for &class in tried_in_vain {
            self.adjust(ply, class.into(), -weight);
        }
    }

    #[inline]
    fn adjust(&mut self, ply: usize, class: usize, weight: i32) {
        for merit in [&mut self.merit[class % CLASSES], &mut self.merit_as_reply[(self.arrivals[ply] ^ class) % PAIRS]]
        {
            // Old merit fades as new comes, which also keeps it within `MOST_MERIT`.
            *merit += (weight - i32::from(*merit) * weight.abs() / MOST_MERIT) as i16;
        }
    }
}
