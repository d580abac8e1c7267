//! Who plays whom, among those who wait.

use crate::server::ids::Id;
use crate::server::{Millis, SECOND};

/// How far apart two ratings may be at once, and how much further for each second of waiting.
const WINDOW: i64 = 100;
const WIDENING: i64 = 50;

#[derive(Clone, Debug)]
pub(super) struct Seeker {
    pub player: Id,
    pub server: Id,
    pub socket: Id,
    /// As it is stored, so that equal wishes are equal texts.
    pub seek: String,
    pub rating: i64,
    pub is_bot: bool,
    /// Negated if they began it as Black.
    pub latest_game: Id,
    pub since: Millis,
}

/// The nearest in rating go together, each pair with White first. A bot meets only bots.
pub(super) fn pairs(mut seekers: Vec<Seeker>, now: Millis) -> Vec<[Seeker; 2]> {
    seekers.sort_by_cached_key(|seeker| (seeker.seek.clone(), seeker.is_bot, seeker.rating, seeker.since));
    let gap = |index: usize| {
        let (one, other) = (&seekers[index], &seekers[index + 1]);
        let window = WINDOW + WIDENING * (now - one.since.min(other.since)).max(0) / SECOND;
        let is_alike = one.seek == other.seek && one.is_bot == other.is_bot;
        Some((other.rating - one.rating, index)).filter(|&(gap, _)| is_alike && gap <= window)
    };
    let mut gaps: Vec<_> = (0..seekers.len().saturating_sub(1)).filter_map(gap).collect();
    gaps.sort_unstable();
    let (mut is_free, mut pairs) = (vec![true; seekers.len()], Vec::new());
    for (_, index) in gaps {
        if is_free[index] && is_free[index + 1] {
            is_free[index..=index + 1].fill(false);
            let mut pair = [seekers[index].clone(), seekers[index + 1].clone()];
            // Both change sides if they can, and otherwise whoever played more lately does.
            pair.sort_by_key(|seeker| seeker.latest_game);
            pairs.push(pair);
        }
    }
    pairs
}
