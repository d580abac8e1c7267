//! A stable sort that is compiled once. The standard one is compiled afresh for each call, at a kilobyte of download each.

use std::cmp::Ordering;

pub(crate) trait Sorting<T> {
    /// As `sort_by_cached_key`.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (place, source) in swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other])).into_iter().enumerate() {
            self.swap(place, source);
        }
    }
}

/// For each place in turn, where its item is by then.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An item that began in an earlier place has been swapped on.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::random::Random;

    #[test]
    fn it_orders_as_the_standard_sort_does() {
        let mut random = Random::new(7);
        for count in 0..200 {
            let mut ours: Vec<(usize, usize)> = (0..count).map(|place| (random.below(9), place)).collect();
            let mut standard = ours.clone();
            ours.order_by(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
