//! A tournament as the database holds it.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::no_such_tournament;
use crate::core::online::{Format, Pairing, Phase, Player, Terms};
use crate::core::tournament::Tournament;
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::db::{Transaction, name_of, named};
use crate::server::ids::Id;
use crate::server::{Millis, Result, Shared, from_json, now, players};

/// Its own row.
pub(super) struct Head {
    pub id: Id,
    pub host: Option<Id>,
    pub is_hidden: bool,
    pub format: Format,
    pub rules: String,
    pub terms: Terms,
    pub most_rounds: u32,
    pub break_seconds: i64,
    pub phase: Phase,
    pub next_at: Option<Millis>,
    pub due_at: Option<Millis>,
}

pub(super) struct Member {
    pub id: Id,
    pub player: Player,
    pub rating: i32,
    pub is_withdrawn: bool,
}

impl Head {
    pub async fn load(connection: &mut AnyConnection, id: Id, locking: &str) -> Result<Head> {
        let statement = format!("SELECT * FROM tournaments WHERE id = $1 {locking}");
        let row = sql!(&statement, id).fetch_optional(connection).await?.ok_or_else(no_such_tournament)?;
        Ok(Head {
            id,
            host: row.try_get("host")?,
            is_hidden: row.try_get::<i64, _>("is_hidden")? == 1,
            format: named(row.try_get("format")?)?,
            rules: row.try_get("rules")?,
            terms: from_json(&row.try_get::<String, _>("terms")?)?,
            most_rounds: row.try_get::<i64, _>("most_rounds")? as u32,
            break_seconds: row.try_get("break_seconds")?,
            phase: named(row.try_get("phase")?)?,
            next_at: row.try_get("next_at")?,
            due_at: row.try_get("due_at")?,
        })
    }

    /// The transaction has the tournament to itself from here on.
    pub async fn lock(server: Shared, tx: &mut Transaction, id: Id) -> Result<Head> {
        Head::load(tx, id, if server.db.can_be_shared() { "FOR UPDATE" } else { "" }).await
    }

    /// In order of seed. Before the start, those who withdrew are left out.
    pub async fn members(&self, connection: &mut AnyConnection) -> Result<Vec<Member>> {
        let statement = format!(
            "SELECT {}, rating, is_withdrawn FROM entrants e JOIN players p ON p.id = player
                WHERE tournament = $1 AND (seed > 0 OR is_withdrawn = 0) ORDER BY seed, rating DESC, e.joined_at, player",
            players::COLUMNS
        );
        let read = |row: &AnyRow| {
            let (rating, is_withdrawn): (i64, i64) = (row.try_get("rating")?, row.try_get("is_withdrawn")?);
            let player = players::read(row, 0)?;
            Ok(Member { id: row.try_get(0)?, player, rating: rating as i32, is_withdrawn: is_withdrawn == 1 })
        };
        sql!(&statement, self.id).fetch_all(connection).await?.iter().map(read).collect()
    }

    pub async fn whole(&self, connection: &mut AnyConnection) -> Result<(Tournament, Vec<Member>)> {
        // Entrants are read second, so that even without the lock they include all who have been paired.
        let statement = "SELECT * FROM pairings WHERE tournament = $1 ORDER BY round, board";
        let rows = sql!(statement, self.id).fetch_all(&mut *connection).await?;
        let (pairings, members) =
            (rows.iter().map(read_pairing).collect::<Result<_>>()?, self.members(connection).await?);
        let withdrawn = members.iter().map(|member| member.is_withdrawn).collect();
        Ok((Tournament { format: self.format, most_rounds: self.most_rounds, withdrawn, pairings }, members))
    }

    /// Stores a pairing that has no game under way, and withdraws whoever forfeited it.
    pub async fn store(&self, tx: &mut Transaction, pairing: &Pairing) -> Result<()> {
        let statement = "INSERT INTO pairings
            (tournament, round, board, first_seed, second_seed, is_replayed, game, verdict, changed_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (tournament, round, board) DO UPDATE
            SET first_seed = $4, second_seed = $5, is_replayed = $6, game = $7, verdict = $8, changed_at = $9";
        sql!(statement, self.id, i64::from(pairing.round), i64::from(pairing.board), i64::from(pairing.first))
            .bind(pairing.second.map(i64::from))
            .bind(i64::from(pairing.replayed))
            .bind(pairing.game.as_ref().and_then(|game| game.parse::<Id>().ok()))
            .bind(pairing.verdict.map(name_of))
            .bind(now())
            .execute(&mut **tx)
            .await?;
        for seed in pairing.absentees() {
            let statement = "UPDATE entrants SET is_withdrawn = 1 WHERE tournament = $1 AND seed = $2";
            sql!(statement, self.id, i64::from(seed)).execute(&mut **tx).await?;
        }
        Ok(())
    }

    pub async fn end(&self, tx: &mut Transaction, phase: Phase, winner: Option<Id>) -> Result<()> {
        let statement = "UPDATE tournaments SET phase = $2, winner = $3, list_key = $4, next_at = NULL, due_at = NULL
            WHERE id = $1";
        sql!(statement, self.id, name_of(phase), winner, now()).execute(&mut **tx).await?;
        sql!("UPDATE entrants SET is_over = 1 WHERE tournament = $1", self.id).execute(&mut **tx).await?;
        Ok(())
    }

    /// Commits, and tells the entrants and the host to look again.
    pub async fn commit(&self, server: Shared, mut tx: Transaction) -> Result<()> {
        let rows = sql!("SELECT player FROM entrants WHERE tournament = $1", self.id).fetch_all(&mut *tx).await?;
        let mut players = rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<Id>, _>>()?;
        players.extend(self.host.filter(|host| !players.contains(host)));
        commit_and_announce(server, tx, vec![Notice::changed(players, format!("tournament/{}", self.id))]).await
    }
}

pub(super) fn read_pairing(row: &AnyRow) -> Result<Pairing> {
    let number = |column: &str| row.try_get::<i64, _>(column).map(|number| number as u32);
    Ok(Pairing {
        round: number("round")?,
        board: number("board")?,
        first: number("first_seed")?,
        second: row.try_get::<Option<i64>, _>("second_seed")?.map(|seed| seed as u32),
        replayed: number("is_replayed")? == 1,
        game: row.try_get::<Option<Id>, _>("game")?.map(|game| game.to_string()),
        verdict: row.try_get::<Option<String>, _>("verdict")?.map(named).transpose()?,
    })
}
