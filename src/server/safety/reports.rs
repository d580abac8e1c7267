//! A player tells the operator about a name or a work.

use sqlx::Row;

use super::{content, wording};
use crate::core::online::{ErrorCode, LONGEST_REPORT_NOTE, Report};
use crate::server::db::name_of;
use crate::server::ids::Id;
use crate::server::{Result, Shared, now, players};

const MOST_OPEN: i64 = 100;

/// A second report of the same thing replaces the first.
pub(in crate::server) async fn report(server: Shared, reporter: Id, report: Report) -> Result<()> {
    // It may well quote what the filter would refuse.
    let note = wording::one_line("a note", &report.note, 0..=LONGEST_REPORT_NOTE)?;
    server.limits.reports.spend(&reporter)?;
    let mut tx = players::lock(&server.db, [reporter; 2]).await?;
    let found = content::find(&mut tx, report.kind, &report.id).await?;
    if found.owner == reporter {
        return Err(ErrorCode::Invalid.because("you cannot report what is your own"));
    }
    let statement = "INSERT INTO reports (kind, subject, reporter, owner, name, reason, note, at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        ON CONFLICT (kind, subject, reporter) DO UPDATE SET owner = $4, name = $5, reason = $6, note = $7, at = $8";
    sql!(statement, name_of(report.kind), found.id, reporter, found.owner, found.name, name_of(report.reason), note)
        .bind(now())
        .execute(&mut *tx)
        .await?;
    let count = sql!("SELECT COUNT(*) FROM reports WHERE reporter = $1", reporter).fetch_one(&mut *tx).await?;
    if count.try_get::<i64, _>(0)? > MOST_OPEN {
        return Err(ErrorCode::TooMany.because(format!("{MOST_OPEN} reports of yours are waiting to be read")));
    }
    tx.commit().await
}
