//! What a tournament does unasked: it starts, pairs each round, begins the games, and ends.

use futures_util::{StreamExt, stream};
use sqlx::Row;

use super::stored::{Head, Member, read_pairing};
use crate::core::online::{Pairing, Phase, Verdict};
use crate::core::tournament::{Next, Tournament};
use crate::server::db::{Transaction, damaged, in_time, name_of};
use crate::server::games::{Beginning, Origin};
use crate::server::ids::{self, Id};
use crate::server::{Millis, Result, SECOND, Shared, now, players};

/// A pairing waits this many times as long for a player who is in another live game as for a first action.
const PATIENCE_WITH_THE_BUSY: Millis = 3;

/// A game that can begin.
struct Call {
    pairing: Pairing,
    players: [Id; 2],
}

pub(in crate::server) async fn direct(server: Shared) -> Result<()> {
    // An outage must be on record before anyone is called late.
    if !server.pulse.is_steady() {
        return Ok(());
    }
    let statement = "SELECT id FROM tournaments WHERE due_at <= $1 ORDER BY due_at LIMIT 200";
    let rows = in_time(async { Ok(sql!(statement, now()).fetch_all(server.db.pool()).await?) }).await?;
    let due = rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<Id>, _>>()?;
    // What fails stays due.
    let directing = stream::iter(due).for_each_concurrent(2, |id| async move {
        let Ok((head, calls)) = in_time(look_over(server, id)).await else { return };
        let head = &head;
        let begin = |call| async move { drop(in_time(begin_game(server, head, call)).await) };
        stream::iter(calls).for_each_concurrent(4, begin).await;
    });
    directing.await;
    Ok(())
}

/// Takes in a game's result, in the transaction that ends the game.
pub(in crate::server) async fn hear_result(
    server: Shared,
    tx: &mut Transaction,
    tournament: &str,
    game: Id,
    verdict: Verdict,
) -> Result<()> {
    let head = Head::lock(server, tx, tournament.parse().map_err(damaged)?).await?;
    let row = sql!("SELECT * FROM pairings WHERE tournament = $1 AND game = $2", head.id, game);
    let mut pairing = read_pairing(&row.fetch_one(&mut **tx).await?)?;
    pairing.decide(verdict, head.format);
    head.store(tx, &pairing).await?;
    head.plan(tx, None, Some(now())).await
}

async fn look_over(server: Shared, id: Id) -> Result<(Head, Vec<Call>)> {
    let mut tx = server.db.begin().await?;
    let head = Head::lock(server, &mut tx, id).await?;
    // Another server may have got here first.
    if head.due_at.is_none_or(|due_at| due_at > now()) {
        return Ok((head, Vec::new()));
    }
    let goes_on = head.phase == Phase::Playing || head.start_or_give_up(&mut tx).await?;
    let calls = if goes_on { head.advance(server, &mut tx).await? } else { Vec::new() };
    head.commit(server, tx).await?;
    Ok((head, calls))
}

impl Head {
    async fn plan(&self, tx: &mut Transaction, next_at: Option<Millis>, due_at: Option<Millis>) -> Result<()> {
        let statement = "UPDATE tournaments SET next_at = $2, due_at = $3 WHERE id = $1";
        sql!(statement, self.id, next_at, due_at).execute(&mut **tx).await?;
        Ok(())
    }

    /// One that is due with no starting time has waited too long for its host.
    async fn start_or_give_up(&self, tx: &mut Transaction) -> Result<bool> {
        let members = self.members(tx).await?;
        if self.next_at.is_some() && members.len() >= 2 {
            return self.close_entries(tx, &members).await.map(|()| true);
        }
        self.end(tx, Phase::Cancelled, None).await?;
        let statement = "DELETE FROM tournaments
            WHERE id = $1 AND host IS NULL AND NOT EXISTS (SELECT 1 FROM entrants WHERE tournament = $1)";
        sql!(statement, self.id).execute(&mut **tx).await?;
        Ok(false)
    }

    /// Seeds the entrants, and leaves the first round due.
    pub(super) async fn close_entries(&self, tx: &mut Transaction, members: &[Member]) -> Result<()> {
        for (seed, member) in (1_i64..).zip(members) {
            let statement = "UPDATE entrants SET seed = $3 WHERE tournament = $1 AND player = $2";
            sql!(statement, self.id, member.id, seed).execute(&mut **tx).await?;
        }
        sql!("DELETE FROM entrants WHERE tournament = $1 AND seed = 0", self.id).execute(&mut **tx).await?;
        let statement = "UPDATE tournaments SET phase = $2, list_key = $3, next_at = $3, due_at = $3 WHERE id = $1";
        sql!(statement, self.id, name_of(Phase::Playing), now()).execute(&mut **tx).await?;
        Ok(())
    }

    /// Goes as far as it can without a game's result, and says when to come back.
    async fn advance(&self, server: Shared, tx: &mut Transaction) -> Result<Vec<Call>> {
        let (mut tournament, members) = self.whole(tx).await?;
        let mut next_at = self.next_at;
        loop {
            let (calls, is_waiting) = self.call_players(server, tx, &mut tournament, &members).await?;
            let pairings = match tournament.next() {
                Next::Wait => return self.plan(tx, None, is_waiting.then(|| now() + SECOND)).await.map(|()| calls),
                Next::Over => {
                    let winner = members[tournament.standings()[0].seed as usize - 1].id;
                    return self.end(tx, Phase::Finished, Some(winner)).await.map(|()| calls);
                }
                Next::Round(pairings) => pairings,
            };
            // The pairings are made again after the break, from whoever is still there.
            let begins_at = next_at.take().unwrap_or(now() + self.break_seconds * SECOND);
            if begins_at > now() && pairings.iter().any(|pairing| pairing.verdict.is_none()) {
                return self.plan(tx, Some(begins_at), Some(begins_at)).await.map(|()| calls);
            }
            for pairing in &pairings {
                self.store(tx, pairing).await?;
            }
            tournament.pairings.extend(pairings);
            let statement = "UPDATE tournaments SET round = $2 WHERE id = $1";
            sql!(statement, self.id, i64::from(tournament.round())).execute(&mut **tx).await?;
        }
    }

    /// Of the pairings with no game yet: forfeits those that will have none, and gives those that can begin.
    /// Says too whether any is left without a game.
    async fn call_players(
        &self,
        server: Shared,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        members: &[Member],
    ) -> Result<(Vec<Call>, bool)> {
        let statement = "SELECT * FROM pairings WHERE tournament = $1 AND game IS NULL AND verdict IS NULL";
        let rows = sql!(statement, self.id).fetch_all(&mut **tx).await?;
        let busy = if self.terms.is_live() && !rows.is_empty() { self.busy_players(tx).await? } else { Vec::new() };
        let (mut calls, mut is_waiting) = (Vec::new(), false);
        for row in rows {
            let mut pairing = read_pairing(&row)?;
            let both = [pairing.first, pairing.second.unwrap_or(pairing.first)].map(|seed| &members[seed as usize - 1]);
            let is_late = self.has_waited_enough(server, row.try_get("changed_at")?);
            let can_come = both.map(|member| !(member.is_withdrawn || is_late && busy.contains(&member.id)));
            let Some(forfeit) = Verdict::by_forfeit(can_come) else {
                is_waiting = true;
                let players = both.map(|member| member.id);
                calls.extend(players.iter().all(|id| !busy.contains(id)).then_some(Call { pairing, players }));
                continue;
            };
            pairing.decide(forfeit, self.format);
            self.store(tx, &pairing).await?;
            pairing.absentees().for_each(|seed| tournament.withdrawn[seed as usize - 1] = true);
            let is_it = |other: &&mut Pairing| (other.round, other.board) == (pairing.round, pairing.board);
            tournament.pairings.iter_mut().filter(is_it).for_each(|stale| stale.verdict = pairing.verdict);
        }
        Ok((calls, is_waiting))
    }

    async fn busy_players(&self, tx: &mut Transaction) -> Result<Vec<Id>> {
        let statement = "SELECT o.player FROM entrants e JOIN ongoing o ON o.player = e.player AND o.is_live = 1
            WHERE e.tournament = $1";
        sql!(statement, self.id).fetch_all(&mut **tx).await?.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    /// The wait begins again after an outage, which held up the other game too.
    fn has_waited_enough(&self, server: Shared, since: Millis) -> bool {
        let since = server.pulse.outages_after(since).last().map_or(since, |outage| outage.ended_at);
        let wait_seconds = self.terms.tournament.as_ref().map_or(0, |fixture| fixture.wait_seconds);
        now() > since + PATIENCE_WITH_THE_BUSY * Millis::from(wait_seconds) * SECOND
    }
}

async fn begin_game(server: Shared, head: &Head, Call { pairing, players }: Call) -> Result<()> {
    let (game, ruleset) = (ids::new_id(), server.rulebook.stored(&server.db, &head.rules, &head.terms).await?);
    let beginning =
        Beginning::prepare(server, game, (ruleset, head.terms.clone()), Origin::Tournament, players).await?;
    let mut tx = players::lock(&server.db, players).await?;
    Head::lock(server, &mut tx, head.id).await?;
    let statement = "UPDATE pairings SET game = $2
        WHERE tournament = $1 AND round = $3 AND board = $4 AND first_seed = $5 AND game IS NULL AND verdict IS NULL
        AND NOT EXISTS (SELECT 1 FROM entrants WHERE tournament = $1 AND player IN ($6, $7) AND is_withdrawn = 1)";
    let claim = sql!(statement, head.id, game, i64::from(pairing.round), i64::from(pairing.board))
        .bind(i64::from(pairing.first))
        .bind(players[0])
        .bind(players[1]);
    if claim.execute(&mut *tx).await?.rows_affected() == 1 {
        beginning.commit(server, tx, players[0], None).await?;
    }
    Ok(())
}
