//! How boards are numbered, and how a score becomes a merit. Migration 5 and the export know both too.

use std::ops::{Range, RangeInclusive};

use crate::core::online::{ErrorCode, Pool, Ranking, Rating};
use crate::server::{DAY, Result, Shared, now};

const DAILY: i64 = 1_000_000;
const WEEKLY: i64 = 2_000_000;
/// Lifts a settled rating above every provisional one.
const SETTLED: i64 = 100_000;
const KEPT_DAYS: i64 = 35;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Board(pub i64);

/// The day in UTC, counted from 1970.
fn today(server: Shared) -> i64 {
    server.options.leaderboard_day.map_or_else(|| now() / DAY, i64::from)
}

fn week_of(day: i64) -> i64 {
    (day + 3).div_euclid(7)
}

impl Board {
    pub fn of_pool(pool: Pool) -> Board {
        Board(pool as i64)
    }

    /// One that is still kept. Without a period, it is the present one in UTC.
    pub fn to_read(server: Shared, ranking: Ranking, period: Option<i32>) -> Result<Board> {
        Board::within(server, ranking, period, KEPT_DAYS).map_err(|periods| {
            ErrorCode::NotFound.because(format!("the periods kept are {} to {}", periods.start(), periods.end()))
        })
    }

    /// One that takes results. Calendars run a day ahead of UTC or behind it, and a device may be offline for one more.
    pub fn to_enter(server: Shared, ranking: Ranking, period: i32) -> Result<Board> {
        Board::within(server, ranking, Some(period), 2)
            .map_err(|_| ErrorCode::NotNow.because("that leaderboard has closed, or is yet to open"))
    }

    fn within(
        server: Shared,
        ranking: Ranking,
        period: Option<i32>,
        days_back: i64,
    ) -> Result<Board, RangeInclusive<i64>> {
        let (base, period_of): (i64, fn(i64) -> i64) = match ranking {
            Ranking::Wachesaw => return Ok(Board::of_pool(Pool::Wachesaw)),
            Ranking::Chess => return Ok(Board::of_pool(Pool::Chess)),
            Ranking::ChessGold => return Ok(Board::of_pool(Pool::ChessGold)),
            Ranking::Daily => (DAILY, |day| day),
            Ranking::Weekly => (WEEKLY, week_of),
        };
        let today = today(server);
        let (period, periods) =
            (period.map_or(period_of(today), i64::from), period_of(today - days_back)..=period_of(today + 1));
        if periods.contains(&period) { Ok(Board(base + period)) } else { Err(periods) }
    }

    /// The numbers of those that are no longer kept.
    pub fn expired(server: Shared) -> [Range<i64>; 2] {
        let oldest = today(server) - KEPT_DAYS;
        [DAILY..DAILY + oldest, WEEKLY..WEEKLY + week_of(oldest)]
    }

    /// What a merit on this board shows as, and whether it is a provisional rating.
    pub fn score(self, merit: i64) -> (i32, bool) {
        match merit {
            _ if self.0 >= DAILY => (-merit as i32, false),
            _ if merit > SETTLED / 2 => ((merit - SETTLED) as i32, false),
            _ => (merit as i32, true),
        }
    }
}

pub(super) fn merit_of_rating(Rating { value, provisional }: Rating) -> i64 {
    i64::from(value) + if provisional { 0 } else { SETTLED }
}

/// For seconds and actions, where fewer is better.
pub(super) fn merit_of_cost(cost: u32) -> i64 {
    -i64::from(cost)
}
