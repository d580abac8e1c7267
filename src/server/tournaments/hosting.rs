//! Making a tournament, and what only its host may do.

use std::ops::RangeInclusive;

use super::entering::enter;
use super::stored::Head;
use crate::core::online::{ErrorCode, Fixture, NewTournament, Phase, TOURNAMENT_NAME_LENGTH, Terms};
use crate::server::db::{Transaction, name_of};
use crate::server::finding::settle_terms;
use crate::server::ids::{self, Id};
use crate::server::{DAY, Millis, Result, SECOND, Shared, now, players, safety, to_json};

/// How far ahead a start can be, and how long a tournament waits for its host.
const LONGEST_WAIT: Millis = 14 * DAY;

pub(super) enum Host {
    Player(Id),
    /// The server, for this starting time.
    Schedule {
        slot: Millis,
        section: i64,
    },
}

/// The host is its first entrant.
pub(in crate::server) async fn create(server: Shared, player: Id, wish: NewTournament) -> Result<Id> {
    let name = safety::public_text("a tournament's name", &wish.name, TOURNAMENT_NAME_LENGTH)?;
    if wish.public && wish.starts_in_seconds.is_none() {
        return Err(ErrorCode::Invalid.because("a public tournament needs a starting time"));
    }
    insert(server, Host::Player(player), NewTournament { name, ..wish }).await
}

fn within(field: &str, value: Option<u32>, range: RangeInclusive<u32>) -> Result<Option<u32>> {
    let Some(value) = value.filter(|value| !range.contains(value)) else { return Ok(value) };
    Err(ErrorCode::Invalid.because(format!("`{field}` is {} to {}, not {value}", range.start(), range.end())))
}

pub(super) async fn insert(server: Shared, host: Host, wish: NewTournament) -> Result<Id> {
    let most_rounds = within("rounds", wish.rounds, 1..=9)?.unwrap_or(5);
    let break_seconds = within("break_seconds", wish.break_seconds, 0..=600)?.unwrap_or(15);
    let wait_seconds = within("wait_seconds", wish.wait_seconds, 1..=600)?.unwrap_or(60);
    let starts_in = within("starts_in_seconds", wish.starts_in_seconds, 1..=(LONGEST_WAIT / SECOND) as u32)?;
    let (ruleset, terms) = settle_terms(server.rulebook.choose(&wish.rules)?, Some(wish.clock), wish.rated, false)?;
    safety::check_title("the rules' name", &terms)?;
    let id = ids::new_id();
    let terms = Terms { tournament: Some(Box::new(Fixture { id: id.to_string(), wait_seconds })), ..terms };
    let (mut tx, player, regular) = match host {
        Host::Schedule { slot, section } => (server.db.begin().await?, None, Some((slot, section))),
        Host::Player(player) => {
            server.limits.creations.spend(&player)?;
            let [me, _] = players::seated(&server.db, [player; 2], terms.pool).await?;
            let mut tx = players::lock(&server.db, [player; 2]).await?;
            enter(&mut tx, id, player, 0, me.rating.value).await?;
            (tx, Some(player), None)
        }
    };
    let (slot, section) = regular.unzip();
    let starts_at = slot.or(starts_in.map(|seconds| now() + Millis::from(seconds) * SECOND));
    let statement = "INSERT INTO tournaments (id, name, host, slot, section, is_public, format, rules, terms,
            most_rounds, break_seconds, phase, next_at, due_at, list_key)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 0 - $14) ON CONFLICT (slot, section) DO NOTHING";
    sql!(statement, id, &wish.name, player, slot, section, i64::from(wish.public), name_of(wish.format), &ruleset.id)
        .bind(to_json(&terms))
        .bind(i64::from(most_rounds))
        .bind(i64::from(break_seconds))
        .bind(name_of(Phase::Open))
        .bind(starts_at)
        .bind(starts_at.unwrap_or(now() + LONGEST_WAIT))
        .execute(&mut *tx)
        .await?;
    ruleset.keep_for_a_while(&mut tx).await?;
    tx.commit().await.map(|()| id)
}

/// `None` if it is in the `wanted` phase already.
async fn lock_own(server: Shared, id: Id, player: Id, wanted: Phase) -> Result<Option<(Transaction, Head)>> {
    let mut tx = server.db.begin().await?;
    let head = Head::lock(server, &mut tx, id).await?;
    match head.phase {
        _ if head.host != Some(player) => Err(ErrorCode::Forbidden.because("only the tournament's host can do that")),
        Phase::Open => Ok(Some((tx, head))),
        phase if phase == wanted => tx.commit().await.map(|()| None),
        Phase::Playing => Err(ErrorCode::NotNow.because("the tournament has started")),
        Phase::Finished | Phase::Cancelled => Err(ErrorCode::NotNow.because("the tournament is over")),
    }
}

pub(in crate::server) async fn start(server: Shared, id: Id, player: Id) -> Result<()> {
    let Some((mut tx, head)) = lock_own(server, id, player, Phase::Playing).await? else { return Ok(()) };
    // Those who joined for a stated time may not be here before it.
    if head.next_at.is_some() {
        return Err(ErrorCode::NotNow.because("this tournament starts by itself, at its time"));
    }
    let members = head.members(&mut tx).await?;
    if members.len() < 2 {
        return Err(ErrorCode::NotNow.because("a tournament needs two players"));
    }
    head.close_entries(&mut tx, &members).await?;
    head.commit(server, tx).await
}

pub(in crate::server) async fn cancel(server: Shared, id: Id, player: Id) -> Result<()> {
    let Some((mut tx, head)) = lock_own(server, id, player, Phase::Cancelled).await? else { return Ok(()) };
    head.end(&mut tx, Phase::Cancelled, None).await?;
    head.commit(server, tx).await
}
