//! What each feature holds about a player, so that an export misses none of it and a deletion leaves none.

use serde_json::{Map, Value};
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{Column, Row, ValueRef};

use crate::server::Result;
use crate::server::db::{Database, Transaction};
use crate::server::ids::Id;

/// In each statement, `$1` is the player.
pub(in crate::server) struct Holding {
    /// A list's name in the export, and its rows. An id is cast to text, since JSON's numbers would round it.
    pub exports: &'static [(&'static str, &'static str)],
    pub erasures: &'static [&'static str],
}

const HOLDINGS: &[Holding] = &[
    crate::server::safety::HOLDING,
    crate::server::friends::HOLDING,
    crate::server::clubs::HOLDING,
    crate::server::push::HOLDING,
    crate::server::tournaments::HOLDING,
    crate::server::leaderboards::HOLDING,
    crate::server::works::HOLDING,
    crate::server::sync::HOLDING,
];

pub(super) async fn export(db: &Database, player: Id) -> Result<Map<String, Value>> {
    let mut lists = Map::new();
    for (name, statement) in HOLDINGS.iter().flat_map(|holding| holding.exports) {
        let rows = sql!(statement, player).fetch_all(db.pool()).await?;
        lists.insert((*name).to_owned(), rows.iter().map(as_object).collect::<Result<_>>()?);
    }
    Ok(lists)
}

pub(super) async fn erase(tx: &mut Transaction, player: Id) -> Result<()> {
    for statement in HOLDINGS.iter().flat_map(|holding| holding.erasures) {
        sql!(statement, player).execute(&mut **tx).await?;
    }
    Ok(())
}

fn as_object(row: &AnyRow) -> Result<Value> {
    let field = |index: usize| -> Result<Value> {
        Ok(match row.try_get_raw(index)?.type_info().kind() {
            AnyTypeInfoKind::Null => Value::Null,
            AnyTypeInfoKind::Text => row.try_get::<Option<String>, _>(index)?.into(),
            AnyTypeInfoKind::Real | AnyTypeInfoKind::Double => row.try_get::<Option<f64>, _>(index)?.into(),
            _ => row.try_get::<Option<i64>, _>(index)?.into(),
        })
    };
    row.columns().iter().map(|column| Ok((column.name(), field(column.ordinal())?))).collect()
}
