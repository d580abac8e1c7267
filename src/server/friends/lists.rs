//! A player's friends and requests, as one list.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::is_online;
use crate::core::online::{Acquaintance, Paged, Tie};
use crate::server::db::{Database, named};
use crate::server::ids::Id;
use crate::server::paging::{self, Cursor};
use crate::server::{Result, players};

/// Everyone who has a tie to `$1`. There are some hundreds at most.
fn ties() -> String {
    format!(
        "SELECT friend AS other, 'friend' AS tie, CASE WHEN played_at > since THEN played_at ELSE since END AS at,
                CASE WHEN {} THEN 1 ELSE 0 END AS online,
                (SELECT game FROM ongoing WHERE ongoing.player = friend AND is_live = 1) AS game, wins, losses, draws
                FROM friendships WHERE player = $1
            UNION ALL SELECT sender, 'asking', since, 0, NULL, 0, 0, 0 FROM friend_requests WHERE recipient = $1
            UNION ALL SELECT recipient, 'asked', since, 0, NULL, 0, 0, 0 FROM friend_requests WHERE sender = $1",
        is_online("friend")
    )
}

const TIE_COLUMNS: &str = "t.tie, t.online, t.game, t.wins, t.losses, t.draws";

fn read(row: &AnyRow) -> Result<Acquaintance> {
    let count = |column: &str| row.try_get::<Option<i64>, _>(column).map(|count| count.unwrap_or(0) as u32);
    Ok(Acquaintance {
        player: players::read(row, 0)?,
        tie: row.try_get::<Option<String>, _>("tie")?.map_or(Ok(Tie::None), named)?,
        online: count("online")? == 1,
        game: row.try_get::<Option<Id>, _>("game")?.map(|game| game.to_string()),
        wins: count("wins")?,
        losses: count("losses")?,
        draws: count("draws")?,
    })
}

/// Requests to me, friends who are online, the other friends, and my own requests: in each, the latest first.
pub(in crate::server) async fn acquaintances(db: &Database, player: Id, before: Cursor) -> Result<Paged<Acquaintance>> {
    // The group lies above every digit of a date.
    let statement = format!(
        "SELECT {}, {TIE_COLUMNS}, page_key, other AS page_id FROM (SELECT * FROM (SELECT ties.*,
                at + 100000000000000 * CASE tie WHEN 'asking' THEN 3 WHEN 'friend' THEN 1 + online ELSE 0 END AS page_key
                FROM ({}) AS ties) AS keyed WHERE (page_key, other) < ($2, $3) ORDER BY page_key DESC, other DESC LIMIT $4
            ) AS t JOIN players p ON p.id = other ORDER BY page_key DESC, other DESC",
        players::COLUMNS,
        ties()
    );
    paging::page(&sql!(&statement, player, before.key, before.id, paging::ROWS).fetch_all(db.pool()).await?, read)
}

pub(in crate::server) async fn acquaintance(db: &Database, player: Id, other: Id) -> Result<Acquaintance> {
    let statement = format!(
        "SELECT {}, {TIE_COLUMNS}, (SELECT since FROM blocks WHERE player = $1 AND blocked = $2) AS blocked_since
            FROM players p LEFT JOIN (SELECT * FROM ({}) AS ties WHERE other = $2) AS t ON true WHERE p.id = $2",
        players::COLUMNS,
        ties()
    );
    let row = sql!(&statement, player, other).fetch_one(db.pool()).await?;
    let (known, blocked_since) = (read(&row)?, row.try_get::<Option<i64>, _>("blocked_since")?);
    Ok(Acquaintance { tie: blocked_since.map_or(known.tie, |_| Tie::Blocked), ..known })
}
