//! Starting a game, in the transaction that settles who gets it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sqlx::Row;

use super::table::{Setup, Table};
use super::upkeep::next_sweep;
use crate::core::online::{ErrorCode, Terms};
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::db::{Transaction, name_of};
use crate::server::ids::{self, Id};
use crate::server::rulebook::Ruleset;
use crate::server::{Result, Shared, now, players, safety, to_json};

const MOST_GAMES_IN_PROGRESS: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::server) enum Origin {
    Challenge,
    Club,
    Pairing,
    Rematch,
    Tournament,
}

/// A game that is ready to be stored.
pub(in crate::server) struct Beginning(Box<Table>);

impl Beginning {
    /// The first player has White. It reads the database, so call it before the transaction begins.
    pub async fn prepare(
        server: Shared,
        id: Id,
        (ruleset, terms): (Arc<Ruleset>, Terms),
        origin: Origin,
        players: [Id; 2],
    ) -> Result<Beginning> {
        if matches!(origin, Origin::Challenge | Origin::Rematch) {
            safety::refuse_if_blocked(&server.db, players[0], players[1]).await?;
        }
        let seated = players::seated(&server.db, players, terms.pool).await?;
        if seated.iter().any(|seated| seated.player.name.is_empty()) {
            return Err(ErrorCode::NotNow.because("the other player has left this server"));
        }
        let setup = Setup { id, ruleset, terms, origin, seed: ids::random(), started_at: now(), players, seated };
        Ok(Beginning(Box::new(Table::new(setup))))
    }

    /// `tx` holds the lock on both players. A refusal is worded for `caller`.
    pub async fn commit(self, server: Shared, mut tx: Transaction, caller: Id, code: Option<String>) -> Result<()> {
        let setup = &self.0.setup;
        self.take_seats(&mut tx, caller).await?;
        let [first, second] = setup.seated.each_ref().map(|seated| seated.rating);
        let statement = "INSERT INTO games (id, rules, terms, origin, seed, started_at,
                first_player, first_rating, first_is_provisional, second_player, second_rating, second_is_provisional)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)";
        sql!(statement, setup.id, &setup.ruleset.id, to_json(&setup.terms), name_of(setup.origin))
            .bind(setup.seed as i64)
            .bind(setup.started_at)
            .bind(setup.players[0])
            .bind(i64::from(first.value))
            .bind(i64::from(first.provisional))
            .bind(setup.players[1])
            .bind(i64::from(second.value))
            .bind(i64::from(second.provisional))
            .execute(&mut *tx)
            .await?;
        if !setup.ruleset.is_built_in {
            setup.ruleset.keep_for_good(&mut tx).await?;
        }
        let mut notices = self.withdraw_offers(&mut tx, caller).await?;
        notices.push(Notice::Started { game: setup.id, players: setup.players, code });

        // Whoever hears of the game waits here for its table, and need not read it back.
        let slot = server.hall.slot(setup.id);
        let mut sitting = slot.lock(server).await;
        commit_and_announce(server, tx, notices).await?;
        server.metrics.game_started(&setup.terms);
        if !setup.terms.is_live() && setup.players[0] != caller {
            server.push.note_turn(setup.id, setup.players[0], server.sockets.of(setup.players[0]).is_empty());
        }
        sitting.begin_with(self.0);
        Ok(())
    }

    async fn take_seats(&self, tx: &mut Transaction, caller: Id) -> Result<()> {
        let setup = &self.0.setup;
        let is_live = setup.terms.is_live();
        let rating: i64 = setup.seated.iter().map(|seated| i64::from(seated.rating.value)).sum();
        let [first, second] = setup.players;
        let statement = "INSERT INTO ongoing (game, player, is_live, rating, due_at)
            VALUES ($1, $2, $4, $5, $6), ($1, $3, $4, $5, NULL) ON CONFLICT DO NOTHING RETURNING player";
        let seating = sql!(statement, setup.id, first, second, i64::from(is_live), rating / 2, next_sweep(&self.0));
        let seated = seating.fetch_all(&mut **tx).await?;
        match seated.as_slice() {
            [_, _] => {}
            [only] if only.try_get::<Id, _>(0)? == caller => {
                return Err(ErrorCode::OpponentBusy.because("the other player is in a live game"));
            }
            _ => return Err(ErrorCode::AlreadyPlaying.because("you are in a live game already")),
        }
        let statement = "SELECT player FROM ongoing WHERE player IN ($1, $2) GROUP BY player HAVING COUNT(*) > $3";
        let is_counted = !is_live && setup.origin != Origin::Tournament;
        if is_counted && !sql!(statement, first, second, MOST_GAMES_IN_PROGRESS).fetch_all(&mut **tx).await?.is_empty()
        {
            let cause = format!("a player may have at most {MOST_GAMES_IN_PROGRESS} games in progress");
            return Err(ErrorCode::TooMany.because(cause));
        }
        Ok(())
    }

    /// A live game takes both players out of quick pairing and the lobby. A slow one ends only the caller's seek.
    async fn withdraw_offers(&self, tx: &mut Transaction, caller: Id) -> Result<Vec<Notice>> {
        let Setup { terms, players: [first, second], .. } = &self.0.setup;
        if terms.is_live() {
            sql!("DELETE FROM seeks WHERE player IN ($1, $2)", *first, *second).execute(&mut **tx).await?;
            let statement =
                "DELETE FROM challenges WHERE challenger IN ($1, $2) AND game IS NULL AND is_live + is_public = 2";
            sql!(statement, *first, *second).execute(&mut **tx).await?;
            return Ok(Vec::new());
        }
        let ended = sql!("DELETE FROM seeks WHERE player = $1 RETURNING socket", caller).fetch_all(&mut **tx).await?;
        ended.iter().map(|row| Ok(Notice::SeekEnded { player: caller, socket: row.try_get(0)? })).collect()
    }
}
