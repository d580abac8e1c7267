//! A transposition table that grows as it is filled.
//!
//! Clearing megabytes at once would miss a frame, and would dwarf a short search. So the table starts
//! tiny and each store adds a few slots (linear hashing) until it reaches its limit.

const FIRST_SLOTS: usize = 64;
const NEW_SLOTS_PER_STORE: usize = 4;
/// Past this the whole limit is reserved, so that no later growth has to move the slots.
const MOVABLE_SLOTS: usize = 4096;

pub(crate) struct Table<E> {
    slots: Vec<(u64, E)>,
    /// One less than a power of two. A slot that does not exist yet is found half the range lower.
    mask: usize,
    most_slots: usize,
}

impl<E: Copy + Default> Table<E> {
    pub fn new(most_bytes: usize) -> Table<E> {
        let most_slots = 1 << (most_bytes / size_of::<(u64, E)>()).max(FIRST_SLOTS).ilog2();
        Table { slots: vec![Default::default(); FIRST_SLOTS], mask: FIRST_SLOTS - 1, most_slots }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        let index = key as usize & self.mask;
        if index < self.slots.len() { index } else { index & (self.mask >> 1) }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<E> {
        let (stored, entry) = self.slots[self.index(key)];
        (stored == key).then_some(entry)
    }

    /// Starts to fetch the slot from memory, which takes longer than searching a node.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        let slot = &self.slots[self.index(key)];
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has the instruction, and it changes nothing but the cache.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(slot).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(slot.0);
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: E) {
        if self.slots.len() < self.most_slots {
            self.grow();
        }
        let index = self.index(key);
        self.slots[index] = (key, entry);
    }

    fn grow(&mut self) {
        let length = self.slots.len();
        if length > self.mask {
            self.mask = self.mask * 2 + 1;
        }
        if length == MOVABLE_SLOTS {
            self.slots.reserve_exact(self.most_slots - length);
        }
        let twin = length & (self.mask >> 1);
        self.slots.extend_from_within(twin..twin + NEW_SLOTS_PER_STORE);
    }
}
