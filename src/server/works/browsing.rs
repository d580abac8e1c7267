//! Lists of works, and one work whole.

use serde::Deserialize;
use serde_json::Value;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::draft::Look;
use super::{search, unknown};
use crate::core::json::document::Lenient;
use crate::core::online::{Paged, Work, WorkCard, WorkKind, WorkState};
use crate::core::workshop::chapter;
use crate::server::db::{name_of, named};
use crate::server::ids::Id;
use crate::server::paging::{self, Cursor};
use crate::server::{Result, Shared, from_json, players, safety};

/// Word for word as the indexes have it.
const IS_LISTED: &str = "edition > 0 AND is_hidden = 0";

#[derive(Clone, Copy, Default, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::server) enum Order {
    #[default]
    Newest,
    Best,
    MostPlayed,
}

#[derive(Deserialize)]
pub(in crate::server) struct Selection {
    kind: Option<WorkKind>,
    #[serde(default)]
    order: Order,
    #[serde(default)]
    search: String,
}

/// The works whose ids are the `page_id`s of `page`, with `more` columns.
fn select(more: &str, page: &str) -> String {
    format!(
        "SELECT {}, page_key, page_id, kind, title, edition, is_hidden, plays, ratings, w.stars, problems, look,
            (SELECT COUNT(*) FROM work_checks WHERE work = w.id) AS checks {more}
            FROM ({page}) AS page CROSS JOIN works w CROSS JOIN players p CROSS JOIN work_files f
            WHERE w.id = page_id AND p.id = author AND f.work = w.id ORDER BY page_key DESC, page_id DESC",
        players::COLUMNS
    )
}

fn read(row: &AnyRow, viewer: Option<Id>) -> Result<WorkCard> {
    let number = |column: &str| row.try_get::<i64, _>(column).map(|number| number as u32);
    let Look { description, puzzles, matches, preview } = from_json(&row.try_get::<String, _>("look")?)?;
    let is_own = viewer == Some(row.try_get(0)?);
    let problems: Vec<String> = if is_own { from_json(&row.try_get::<String, _>("problems")?)? } else { Vec::new() };
    let state = match (number("is_hidden")?, number("checks")?) {
        (1, _) => WorkState::Hidden,
        (_, 1) if is_own => WorkState::Checking,
        _ if problems.is_empty() => WorkState::Published,
        _ => WorkState::Refused,
    };
    Ok(WorkCard {
        id: row.try_get::<Id, _>("page_id")?.to_string(),
        kind: named(row.try_get("kind")?)?,
        author: players::read(row, 0)?,
        title: row.try_get("title")?,
        description,
        edition: number("edition")?,
        puzzles,
        matches,
        preview,
        plays: number("plays")?,
        ratings: number("ratings")?,
        stars: number("stars")?,
        state,
        problems,
    })
}

/// The condition that others may see the work `w`.
pub(super) fn is_public() -> String {
    format!("{IS_LISTED} AND EXISTS (SELECT 1 FROM players a WHERE a.id = w.author AND {})", safety::not_banned("a"))
}

pub(in crate::server) async fn browse(
    server: Shared,
    viewer: Option<Id>,
    Selection { kind, order, search }: Selection,
    before: Cursor,
) -> Result<Paged<WorkCard>> {
    let mut key = match order {
        Order::Newest => "published_at",
        Order::Best => "score",
        Order::MostPlayed => "plays",
    }
    .to_owned();
    let mut conditions = vec![is_public(), safety::not_blocked("$1", "w.author")];
    conditions.extend(kind.map(|kind| format!("kind = '{}'", name_of(kind))));
    let (terms, mut source) = (search::terms(&server.db, &search).await?, "works w".to_owned());
    if !terms.is_empty() {
        let newest =
            format!("SELECT work FROM work_words WHERE word = $5 ORDER BY work DESC LIMIT {}", search::CANDIDATES);
        source = format!("({newest}) AS found CROSS JOIN works w");
        conditions.push("w.id = found.work".to_owned());
        // PostgreSQL would make `EXISTS` a join, and may then read every work that has a common word.
        let has_term =
            |index| format!("(SELECT COUNT(*) FROM work_words WHERE word = ${} AND work = w.id) > 0", 5 + index);
        conditions.extend((1..terms.len()).map(has_term));
        // Or the database may walk the whole of the order's index in search of a match.
        key += " + 0";
    }
    let page = format!(
        "SELECT {key} AS page_key, w.id AS page_id FROM {source} WHERE {} AND ({key}, w.id) < ($2, $3)
            ORDER BY {key} DESC, w.id DESC LIMIT $4",
        conditions.join(" AND ")
    );
    let statement = select("", &page);
    let query = sql!(&statement, viewer.unwrap_or(0), before.key, before.id, paging::ROWS);
    let rows = terms.iter().fold(query, |query, term| query.bind(term)).fetch_all(server.db.pool()).await?;
    paging::page(&rows, |row| read(row, viewer))
}

/// Whatever their state, the latest first.
pub(in crate::server) async fn of_author(server: Shared, author: Id, before: Cursor) -> Result<Paged<WorkCard>> {
    let page =
        "SELECT id AS page_key, id AS page_id FROM works WHERE author = $1 AND id < $2 ORDER BY id DESC LIMIT $3";
    let rows = sql!(&select("", page), author, before.id, paging::ROWS).fetch_all(server.db.pool()).await?;
    paging::page(&rows, |row| read(row, Some(author)))
}

pub(in crate::server) async fn look_up(server: Shared, viewer: Option<Id>, work: Id) -> Result<Work> {
    let more = ", file, (SELECT stars FROM work_plays WHERE player = $1 AND work = w.id) AS my_stars";
    let one =
        format!("SELECT id AS page_key, id AS page_id FROM works w WHERE id = $2 AND (author = $1 OR {})", is_public());
    let row = sql!(&select(more, &one), viewer.unwrap_or(0), work).fetch_optional(server.db.pool()).await?;
    let row = row.ok_or_else(unknown)?;
    safety::refuse_if_blocked(&server.db, viewer.unwrap_or(0), row.try_get(0)?).await?;
    let (card, mut file): (_, Value) = (read(&row, viewer)?, from_json(&row.try_get::<String, _>("file")?)?);
    // An operator may have renamed it.
    *file.field_mut(if card.kind == WorkKind::Map { "name" } else { "title" }) = card.title.as_str().into();
    if card.kind == WorkKind::Chapter {
        chapter::identify(&mut file, format!("work-{work}"));
    }
    let stars: Option<i64> = row.try_get("my_stars")?;
    Ok(Work {
        card,
        file,
        played: stars.is_some(),
        my_stars: stars.filter(|&stars| stars > 0).map(|stars| stars as u8),
    })
}
