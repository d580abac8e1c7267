//! The steps that change more than their own game: the last one, and a rematch.

use std::sync::Arc;

use super::beginning::{Beginning, Origin};
use super::journal::{self, Entry};
use super::table::Table;
use crate::core::play::Seat;
use crate::core::{Outcome, Reason, Side};
use crate::server::cluster::{Letter, Notice, commit_and_announce};
use crate::server::db::name_of;
use crate::server::ids::Id;
use crate::server::{Result, Shared, clubs, friends, players, tournaments};

/// Stores the last step with the result and the ratings, all or none. `false` if another step took its number.
pub(super) async fn finish(server: Shared, table: &mut Table, outcome: Outcome, entry: Entry) -> Result<bool> {
    let (first_side, plies) = (table.side_of(Seat::First), table.plies() as i64);
    let verdict = table.verdict(outcome);
    let setup = &mut table.setup;
    let mut tx = players::lock(&server.db, setup.players).await?;
    if !journal::insert(&server.db, &mut tx, std::slice::from_ref(&entry)).await?.is_empty() {
        return Ok(false);
    }
    sql!("DELETE FROM ongoing WHERE game = $1", setup.id).execute(&mut *tx).await?;
    let mut changes = [None; 2];
    let winner = outcome.winner.map(|side| if side == first_side { Seat::First } else { Seat::Second });
    let victor = winner.map(|seat| setup.players[seat.index()]);
    let mut notices = vec![Notice::Card { game: setup.id, players: setup.players.to_vec() }];
    if setup.origin == Origin::Club {
        notices.push(clubs::count_game(server, &mut tx, setup.id, outcome, victor).await?);
    }
    if outcome.reason != Reason::Aborted {
        friends::count_game(&mut tx, setup.players, victor).await?;
        let pool = setup.terms.rated.then_some(setup.terms.pool);
        changes = players::count_result(server, &mut tx, setup.players, winner, pool).await?;
    }
    if let Some(fixture) = &setup.terms.tournament {
        tournaments::hear_result(server, &mut tx, &fixture.id, setup.id, verdict).await?;
    }
    let statement = "UPDATE games SET ended_at = $2, winner = $3, reason = $4, plies = $5, first_side = $6,
        first_change = $7, second_change = $8 WHERE id = $1";
    sql!(
        statement,
        setup.id,
        entry.at,
        outcome.winner.map(name_of),
        name_of(outcome.reason),
        plies,
        name_of(first_side)
    )
    .bind(changes[0].map(i64::from))
    .bind(changes[1].map(i64::from))
    .execute(&mut *tx)
    .await?;
    commit_and_announce(server, tx, notices).await?;
    setup.seated.iter_mut().zip(changes).for_each(|(seated, change)| seated.rating_change = change);
    server.metrics.game_finished(&setup.terms);
    server.bus.send(|| Letter::Steps(vec![entry]));
    Ok(true)
}

/// Starts the game `id` with the sides exchanged, together with the step that names it.
pub(super) async fn rematch(server: Shared, table: &Table, id: Id, caller: Id, entry: Entry) -> Result<bool> {
    let mut players = table.setup.players;
    if table.side_of(Seat::First) == Side::White {
        players.reverse();
    }
    let rules = (Arc::clone(&table.setup.ruleset), table.setup.terms.clone());
    let beginning = Beginning::prepare(server, id, rules, Origin::Rematch, players).await?;
    let mut tx = players::lock(&server.db, players).await?;
    if !journal::insert(&server.db, &mut tx, std::slice::from_ref(&entry)).await?.is_empty() {
        return Ok(false);
    }
    beginning.commit(server, tx, caller, None).await?;
    server.bus.send(|| Letter::Steps(vec![entry]));
    Ok(true)
}
