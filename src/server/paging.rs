//! Lists, a page at a time. A page begins where the last ended, so it costs the same however deep it lies.

use std::str::FromStr;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::Result;
use super::ids::Id;
use crate::core::online::{ApiError, ErrorCode, Paged};

pub(super) const PAGE: usize = 30;
/// What to select: one more than a page tells whether there is another.
pub(super) const ROWS: i64 = PAGE as i64 + 1;

/// A place in a list that descends by `(key, id)`.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub key: i64,
    pub id: Id,
}

impl Cursor {
    pub const FIRST: Cursor = Cursor { key: i64::MAX, id: Id::MAX };
}

impl FromStr for Cursor {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Cursor> {
        let cursor =
            text.split_once('_').and_then(|(key, id)| Some(Cursor { key: key.parse().ok()?, id: id.parse().ok()? }));
        cursor.ok_or_else(|| ErrorCode::Malformed.because("`before` is the `next` of an earlier page"))
    }
}

/// Each of the rows has the columns `page_key` and `page_id`.
pub(super) fn page<T>(rows: &[AnyRow], read: impl FnMut(&AnyRow) -> Result<T>) -> Result<Paged<T>> {
    let place = |row: &AnyRow| -> Result<String> {
        Ok(format!("{}_{}", row.try_get::<i64, _>("page_key")?, row.try_get::<Id, _>("page_id")?))
    };
    let next = (rows.len() > PAGE).then(|| place(&rows[PAGE - 1])).transpose()?;
    Ok(Paged { items: rows.iter().take(PAGE).map(read).collect::<Result<_>>()?, next })
}
