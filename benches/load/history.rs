//! A long past for a database, written straight into it.

use sqlx::{AnyConnection, Connection, Executor};

use crate::Result;

/// Copies its oldest game, which must be over, with all its steps. The copies take the lowest ids.
pub async fn add_finished_games(database: &str, count: u32) -> Result<()> {
    sqlx::any::install_default_drivers();
    let is_file = !database.contains("://");
    let url = if is_file { format!("sqlite://{database}") } else { database.to_owned() };
    let mut connection = AnyConnection::connect(&url).await?;
    let numbers =
        format!("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})");
    let columns =
        "rules, terms, origin, seed, started_at, first_player, first_rating, first_is_provisional, second_player,
        second_rating, second_is_provisional, ended_at, winner, reason, plies, first_side, first_change, second_change";
    let statements = format!(
        "CREATE TEMPORARY TABLE model AS SELECT * FROM games ORDER BY id LIMIT 1;
        CREATE TEMPORARY TABLE model_steps AS SELECT * FROM steps WHERE game = (SELECT id FROM model);
        {numbers} INSERT INTO games (id, {columns}) SELECT n, {columns} FROM numbers CROSS JOIN model;
        {numbers} INSERT INTO steps SELECT n, seq, at, step FROM numbers CROSS JOIN model_steps"
    );
    connection.execute(statements.as_str()).await?;
    if !is_file {
        connection.execute("CHECKPOINT").await?;
    }
    Ok(connection.close().await?)
}
