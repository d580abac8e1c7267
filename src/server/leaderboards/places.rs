//! A page of a leaderboard, with everyone's place on it and the caller's own.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::board::Board;
use super::scores::EVERYWHERE;
use crate::core::online::{Among, Leaderboard, Paged, Placing, Ranking};
use crate::server::db::named;
use crate::server::ids::Id;
use crate::server::paging::{self, Cursor};
use crate::server::players::{COLUMNS, Caller};
use crate::server::{Result, Shared, players, safety, to_json};

/// The viewer `$1` and their friends, of whom there are at most a few hundred.
const CIRCLE: &str = "(SELECT friend AS member FROM friendships WHERE player = $1 UNION ALL SELECT $1) AS circle
    CROSS JOIN scores s WHERE s.player = member AND s.board = $2";

/// Merits, each with how many players have at most that and more than the next lower.
struct Counts(Vec<(i64, i64)>);

impl Counts {
    fn place(&self, merit: i64) -> u32 {
        1 + self.0.iter().filter(|&&(other, _)| other > merit).map(|&(_, players)| players).sum::<i64>() as u32
    }
}

pub(in crate::server) async fn page(
    server: Shared,
    viewer: Option<Id>,
    (ranking, period): (Ranking, Option<i32>),
    among: Among,
    before: Cursor,
) -> Result<Leaderboard> {
    let (board, pool) = (Board::to_read(server, ranking, period)?, server.db.pool());
    let viewer = viewer.or((among == Among::Everyone).then_some(0)).ok_or_else(Caller::missing)?;
    let statement = format!(
        "SELECT {COLUMNS}, p.region, merit AS page_key
            FROM players p LEFT JOIN scores s ON s.player = p.id AND s.board = $2 WHERE p.id = $1"
    );
    let me = sql!(&statement, viewer, board.0).fetch_optional(pool).await?;
    let chosen = me.as_ref().map(|me| me.try_get::<String, _>("region")).transpose()?.filter(|name| !name.is_empty());
    let (scores, region) = match (among, &chosen) {
        (Among::Everyone, _) => ("scores s WHERE s.board = $2", EVERYWHERE),
        (Among::Friends, _) => (CIRCLE, EVERYWHERE),
        (Among::Region, Some(region)) => ("scores s WHERE s.board = $2 AND s.region = $6", &**region),
        (Among::Region, None) => {
            return Ok(Leaderboard { items: Vec::new(), next: None, total: 0, mine: None, region: None });
        }
    };
    let statement = format!(
        "SELECT {COLUMNS}, page_key, page_id FROM (
            SELECT s.merit AS page_key, s.player AS page_id FROM {scores} AND (s.merit, s.player) < ($3, $4) AND {}
            ORDER BY s.merit DESC, s.player DESC LIMIT $5
        ) AS page JOIN players p ON p.id = page_id ORDER BY page_key DESC, page_id DESC",
        safety::not_blocked("$1", "s.player")
    );
    let query = sql!(&statement, viewer, board.0, before.key, before.id, paging::ROWS);
    let rows = if among == Among::Region { query.bind(region) } else { query }.fetch_all(pool).await?;

    let me = me.filter(|me| me.try_get::<i64, _>("page_key").is_ok());
    let merits = rows.iter().chain(&me).map(|row| row.try_get("page_key")).collect::<Result<Vec<i64>, _>>()?;
    let counts = match among {
        Among::Friends => count_friends(server, board, viewer).await?,
        _ => count_between(server, board, region, merits).await?,
    };
    let placing = |row: &AnyRow| {
        let merit = row.try_get("page_key")?;
        let (score, provisional) = board.score(merit);
        Ok(Placing { place: counts.place(merit), player: players::read(row, 0)?, score, provisional })
    };
    let Paged { items, next } = paging::page(&rows, placing)?;
    let (mine, region) = (me.as_ref().map(placing).transpose()?, chosen.map(named).transpose()?);
    Ok(Leaderboard { items, next, total: counts.place(i64::MIN) - 1, mine, region })
}

fn read_counts(rows: &[AnyRow]) -> Result<Counts> {
    rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect::<Result<_>>().map(Counts)
}

async fn count_friends(server: Shared, board: Board, viewer: Id) -> Result<Counts> {
    let statement = format!("SELECT s.merit, COUNT(*) FROM {CIRCLE} GROUP BY s.merit");
    read_counts(&sql!(&statement, viewer, board.0).fetch_all(server.db.pool()).await?)
}

/// Enough counts to place each of `merits`: the database adds up all that lies between one and the next.
async fn count_between(server: Shared, board: Board, region: &str, mut merits: Vec<i64>) -> Result<Counts> {
    merits.extend([i64::MIN, i64::MAX]);
    merits.sort_unstable();
    merits.dedup();
    let statement = format!(
        "SELECT CAST(value ->> 1 AS BIGINT), (
            SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM score_counts WHERE board = $2 AND region = $3
            AND merit > CAST(value ->> 0 AS BIGINT) AND merit <= CAST(value ->> 1 AS BIGINT)
        ) FROM {}",
        server.db.items()
    );
    let spans = to_json(&merits.windows(2).collect::<Vec<_>>());
    read_counts(&sql!(&statement, spans, board.0, region).fetch_all(server.db.pool()).await?)
}
