//! Where each thing that can be reported is kept.

use sqlx::{AnyConnection, Row};

use crate::core::online::{ErrorCode, Reportable};
use crate::server::Result;
use crate::server::db::name_of;
use crate::server::ids::Id;

/// A table with the columns `id` and, but for the players' own, `is_hidden`.
pub(super) struct Content {
    pub kind: Reportable,
    pub table: &'static str,
    /// The column that players read.
    pub name: &'static str,
    /// The column with the player who answers for it.
    pub owner: &'static str,
}

const CONTENT: &[Content] = &[
    Content { kind: Reportable::Player, table: "players", name: "name", owner: "id" },
    Content { kind: Reportable::Club, table: "clubs", name: "name", owner: "leader" },
    Content { kind: Reportable::Tournament, table: "tournaments", name: "name", owner: "host" },
    Content { kind: Reportable::Work, table: "works", name: "title", owner: "author" },
];

pub(super) struct Found {
    pub content: &'static Content,
    pub id: Id,
    pub name: String,
    pub owner: Id,
}

pub(super) async fn find(connection: &mut AnyConnection, kind: Reportable, id: &str) -> Result<Found> {
    let missing = || ErrorCode::NotFound.because(format!("there is no such {}", name_of(kind)));
    let content = CONTENT.iter().find(|content| content.kind == kind).ok_or_else(missing)?;
    let Content { table, name, owner, .. } = content;
    let id = id.parse().map_err(|_| missing())?;
    let statement = format!("SELECT {name}, {owner} FROM {table} WHERE id = $1 AND {name} <> ''");
    let row = sql!(&statement, id).fetch_optional(connection).await?.ok_or_else(missing)?;
    Ok(Found { content, id, name: row.try_get(0)?, owner: row.try_get::<Option<Id>, _>(1)?.unwrap_or_default() })
}
