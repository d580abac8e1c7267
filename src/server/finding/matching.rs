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
    /// The seekers whom they have blocked.
    pub shuns: Vec<Id>,
}

/// The nearest in rating go together, each pair with White first. A bot meets only bots.
pub(super) fn pairs(mut seekers: Vec<Seeker>, now: Millis) -> Vec<[Seeker; 2]> {
    seekers.sort_by_cached_key(|seeker| (seeker.seek.clone(), seeker.is_bot, seeker.rating, seeker.since));
    let gap = |index: usize| {
        let one = &seekers[index];
        let may_meet = |other: &Seeker| !one.shuns.contains(&other.player) && !other.shuns.contains(&one.player);
        let (next, other) = seekers.iter().enumerate().skip(index + 1).find(|(_, other)| may_meet(other))?;
        let window = WINDOW + WIDENING * (now - one.since.min(other.since)).max(0) / SECOND;
        let is_alike = one.seek == other.seek && one.is_bot == other.is_bot;
        Some((other.rating - one.rating, index, next)).filter(|&(gap, ..)| is_alike && gap <= window)
    };
    let mut gaps: Vec<_> = (0..seekers.len().saturating_sub(1)).filter_map(gap).collect();
    gaps.sort_unstable();
    let (mut is_free, mut pairs) = (vec![true; seekers.len()], Vec::new());
    for (_, index, next) in gaps {
        if is_free[index] && is_free[next] {
            (is_free[index], is_free[next]) = (false, false);
            let mut pair = [seekers[index].clone(), seekers[next].clone()];
            // Both change sides if they can, and otherwise whoever played more lately does.
            pair.sort_by_key(|seeker| seeker.latest_game);
            pairs.push(pair);
        }
    }
    pairs
}
