//! A challenge that is kept for one friend.

use sqlx::Row;

use super::{changed_for, is_online};
use crate::core::online::{Challenge, ErrorCode, Inbox, News};
use crate::server::cluster::{Notice, commit_and_announce};
use crate::server::ids::Id;
use crate::server::{Result, Shared, finding, players, safety};

/// It leaves the lobby, if it was there.
pub(in crate::server) async fn invite(server: Shared, player: Id, code: &str, friend: Id) -> Result<Challenge> {
    server.limits.offers.spend(&player)?;
    let challenge = finding::look_up(server, code).await?;
    if challenge.challenger.id != player.to_string() {
        return Err(ErrorCode::Forbidden.because("only its challenger can invite anyone to a challenge"));
    }
    let mut tx = players::lock(&server.db, [player, friend]).await?;
    safety::refuse_if_blocked_in(&mut *tx, player, friend).await?;
    let statement = format!(
        "SELECT {} FROM friendships JOIN players p ON p.id = friend WHERE player = $1 AND friend = $2",
        players::COLUMNS
    );
    let row = sql!(&statement, player, friend).fetch_optional(&mut *tx).await?;
    let row = row.ok_or_else(|| ErrorCode::Forbidden.because("only a friend can be invited"))?;
    let statement = "UPDATE challenges SET invitee = $2, is_public = 0
        WHERE code = $1 AND game IS NULL AND COALESCE(invitee, $2) = $2";
    if sql!(statement, &challenge.code, friend).execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(ErrorCode::ChallengeTaken.because("the challenge has been taken, or is kept for another friend"));
    }
    let is_new = challenge.invitee.is_none();
    let challenge = Challenge { invitee: Some(players::read(&row, 0)?), public: false, rule_file: None, ..challenge };
    let invited =
        Notice::Tell { players: vec![friend], news: News::Invited { challenge: Box::new(challenge.clone()) } };
    commit_and_announce(server, tx, if is_new { vec![invited, changed_for(&[friend])] } else { Vec::new() }).await?;
    Ok(challenge)
}

/// The challenge ends with it.
pub(in crate::server) async fn decline(server: Shared, player: Id, code: &str) -> Result<()> {
    let Challenge { code, .. } = finding::look_up(server, code).await?;
    let mut tx = server.db.begin().await?;
    let statement = "DELETE FROM challenges WHERE code = $1 AND invitee = $2 AND game IS NULL RETURNING challenger";
    let rows = sql!(statement, &code, player).fetch_all(&mut *tx).await?;
    let row = rows.first().ok_or_else(|| ErrorCode::Forbidden.because("you have no such invitation"))?;
    let declined = Notice::Tell { players: vec![row.try_get(0)?], news: News::Declined { code } };
    commit_and_announce(server, tx, vec![declined, changed_for(&[player])]).await
}

pub(in crate::server) async fn inbox(server: Shared, player: Id) -> Result<Inbox> {
    let statement = format!(
        "SELECT (SELECT COUNT(*) FROM friend_requests WHERE recipient = $1),
            (SELECT COUNT(*) FROM friendships WHERE player = $1 AND {})",
        is_online("friend")
    );
    let counts = sql!(&statement, player).fetch_one(server.db.pool()).await?;
    Ok(Inbox {
        invitations: finding::invitations_to(server, player).await?,
        friend_requests: counts.try_get::<i64, _>(0)? as u32,
        friends_online: counts.try_get::<i64, _>(1)? as u32,
    })
}
