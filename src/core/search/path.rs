//! The positions that have stood, in the game and then in the line being searched.

const BUCKETS: usize = 4096;

pub(super) struct Path {
    keys: Vec<u64>,
    /// How many of `keys` fall in each bucket, which spares nearly every scan.
    crowding: Box<[u32; BUCKETS]>,
    limit: u32,
    /// Where in `keys` the line being searched starts.
    root: usize,
}

impl Path {
    pub fn new(keys: impl Iterator<Item = u64>, repetition_limit: u32) -> Path {
        let mut path = Path { keys: Vec::new(), crowding: Box::new([0; BUCKETS]), limit: repetition_limit, root: 0 };
        keys.for_each(|key| path.push(key));
        path.root = path.keys.len().saturating_sub(1);
        path
    }

    #[inline]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.crowding[key as usize % BUCKETS] += 1;
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.crowding[key as usize % BUCKETS] -= 1;
        }
    }

    /// False for nearly every key that has not stood.
    #[inline]
    pub fn may_hold(&self, key: u64) -> bool {
        self.crowding[key as usize % BUCKETS] > 0
    }

    /// Whether reaching `key` now would bring the line being searched back to one of its own nodes.
    pub fn would_circle(&self, key: u64) -> bool {
        self.keys[self.root..].contains(&key)
    }

    /// Whether reaching `key` now would end the game by repetition.
    #[inline]
    pub fn would_end(&self, key: u64) -> bool {
        self.crowding[key as usize % BUCKETS] + 1 >= self.limit
            && self.keys.iter().filter(|&&earlier| earlier == key).count() as u32 + 1 >= self.limit
    }
}
