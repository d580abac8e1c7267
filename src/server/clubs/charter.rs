//! Founding a club, and changing how it looks.

use super::{changed, lock, members, require};
use crate::core::online::{CLUB_NAME_LENGTH, Charter, ClubRole, Emblem, ErrorCode, LONGEST_MOTTO};
use crate::server::cluster::commit_and_announce;
use crate::server::ids::{self, Id};
use crate::server::{Result, Shared, players, safety, to_json};

/// The motto and the emblem, as they are stored.
fn checked(charter: &Charter) -> Result<(String, String)> {
    if charter.emblem.parts().into_iter().zip(Emblem::CHOICES.parts()).any(|(part, choices)| part >= choices) {
        let [shape, pattern, color, sign] = Emblem::CHOICES.parts().map(|choices| choices - 1);
        let cause = format!(
            "an emblem's shape is 0 to {shape}, its pattern to {pattern}, its color to {color}, its sign to {sign}"
        );
        return Err(ErrorCode::Invalid.because(cause));
    }
    Ok((safety::public_text("a motto", &charter.motto, 0..=LONGEST_MOTTO)?, to_json(&charter.emblem)))
}

pub(in crate::server) async fn found(server: Shared, player: Id, charter: Charter) -> Result<Id> {
    let name = safety::public_text("a club's name", &charter.name, CLUB_NAME_LENGTH)?;
    let ((motto, emblem), club) = (checked(&charter)?, ids::new_id());
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    members::enrol(&mut tx, player, club, ClubRole::Leader).await?;
    let statement = "INSERT INTO clubs (id, name, motto, emblem, is_closed, leader, members)
        VALUES ($1, $2, $3, $4, $5, $6, 1) ON CONFLICT DO NOTHING";
    let founding = sql!(statement, club, &name, motto, emblem, i64::from(charter.closed), player);
    if founding.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(ErrorCode::NameTaken.because(format!("the name {name} is taken")));
    }
    // Last, so that trying names costs nothing.
    server.limits.creations.spend(&player)?;
    let notice = changed(&mut tx, [club; 2]).await?;
    commit_and_announce(server, tx, vec![notice]).await.map(|()| club)
}

/// The name stays, so that a club is known by it and the operator's renaming holds.
pub(in crate::server) async fn amend(server: Shared, player: Id, club: Id, charter: Charter) -> Result<()> {
    let (motto, emblem) = checked(&charter)?;
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    lock(&server.db, &mut tx, [club; 2]).await?;
    require(&mut tx, player, &[club], ClubRole::Leader).await?;
    let statement = "UPDATE clubs SET motto = $2, emblem = $3, is_closed = $4 WHERE id = $1";
    sql!(statement, club, motto, emblem, i64::from(charter.closed)).execute(&mut *tx).await?;
    let notice = changed(&mut tx, [club; 2]).await?;
    commit_and_announce(server, tx, vec![notice]).await
}
