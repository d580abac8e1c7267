//! An offer of a game, which goes to the first who accepts its code.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::lobby::LISTED_FOR;
use super::settle_terms;
use crate::core::online::{ApiError, Challenge, ErrorCode, NewChallenge, SideChoice};
use crate::server::cluster::commit_and_announce;
use crate::server::db::{name_of, named};
use crate::server::games::{Beginning, Origin};
use crate::server::ids::{self, Id};
use crate::server::{DAY, Result, Shared, friends, from_json, now, players, safety, to_json};

const MOST_OPEN: i64 = 20;

/// Those that have not expired by `$1`, with their challengers.
pub(super) fn select(condition: &str) -> String {
    format!(
        "SELECT {}, {}, rating, deviation, volatility, rated_at, code, rules, terms, side, is_public, expires_at, taker,
            game, invitee FROM challenges c JOIN players p ON p.id = challenger LEFT JOIN players i ON i.id = invitee
            LEFT JOIN ratings r ON r.player = challenger AND r.pool = c.pool WHERE expires_at > $1 AND {condition}",
        players::COLUMNS,
        players::columns_of("i")
    )
}

pub(super) fn read(row: &AnyRow) -> Result<Challenge> {
    Ok(Challenge {
        code: row.try_get("code")?,
        challenger: players::read(row, 0)?,
        rating: players::rating_in(row)?,
        terms: from_json(&row.try_get::<String, _>("terms")?)?,
        side: named(row.try_get("side")?)?,
        public: row.try_get::<i64, _>("is_public")? == 1,
        expires_at: row.try_get::<i64, _>("expires_at")? as u64,
        invitee: row.try_get::<Option<Id>, _>("invitee")?.map(|_| players::read(row, players::WIDTH)).transpose()?,
        game: row.try_get::<Option<Id>, _>("game")?.map(|game| game.to_string()),
        rule_file: None,
    })
}

async fn row_of(server: Shared, code: &str) -> Result<AnyRow> {
    let statement = select("code = $2");
    let row = sql!(&statement, now(), ids::normal_code(code)).fetch_optional(server.db.pool()).await?;
    row.ok_or_else(|| ErrorCode::NotFound.because("there is no such challenge; it may have been cancelled, or expired"))
}

fn taken() -> ApiError {
    ErrorCode::ChallengeTaken.because("the challenge has been taken")
}

pub(in crate::server) async fn challenge(server: Shared, player: Id, wish: NewChallenge) -> Result<Challenge> {
    server.limits.offers.spend(&player)?;
    let (ruleset, terms) = settle_terms(server.rulebook.choose(&wish.rules)?, wish.clock, wish.rated, wish.pie)?;
    safety::check_title("the name of a map or mode", &terms)?;
    let (code, now, is_live) = (ids::new_code::<8>(), now(), terms.is_live());
    let expires_at = now + if is_live { DAY } else { 14 * DAY };
    let mut tx = players::lock(&server.db, [player; 2]).await?;
    let statement = "INSERT INTO challenges
        (code, challenger, rules, terms, pool, side, is_live, is_public, created_at, expires_at, listed_until)
        SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11
        WHERE (SELECT COUNT(*) FROM challenges WHERE challenger = $2 AND game IS NULL AND expires_at > $9) < $12";
    let insertion =
        sql!(statement, &code, player, &ruleset.id, to_json(&terms), name_of(terms.pool), name_of(wish.side))
            .bind(i64::from(is_live))
            .bind(i64::from(wish.public))
            .bind(now)
            .bind(expires_at)
            .bind(if is_live { now + LISTED_FOR } else { expires_at })
            .bind(MOST_OPEN);
    if insertion.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(ErrorCode::TooMany.because(format!("you have {MOST_OPEN} open challenges: cancel one first")));
    }
    ruleset.keep_for_a_while(&mut tx).await?;
    tx.commit().await?;
    read(&row_of(server, &code).await?)
}

pub(in crate::server) async fn look_up(server: Shared, code: &str) -> Result<Challenge> {
    let row = row_of(server, code).await?;
    let (challenge, rules): (_, String) = (read(&row)?, row.try_get("rules")?);
    let ruleset = server.rulebook.stored(&server.db, &rules, &challenge.terms).await?;
    Ok(Challenge { rule_file: ruleset.file_to_send(), ..challenge })
}

pub(in crate::server) async fn open_challenges(server: Shared, player: Id) -> Result<Vec<Challenge>> {
    let statement = select("challenger = $2 AND game IS NULL ORDER BY created_at DESC");
    sql!(&statement, now(), player).fetch_all(server.db.pool()).await?.iter().map(read).collect()
}

/// The newest.
pub(in crate::server) async fn invitations_to(server: Shared, player: Id) -> Result<Vec<Challenge>> {
    let statement = select("invitee = $2 AND game IS NULL ORDER BY created_at DESC LIMIT $3");
    sql!(&statement, now(), player, MOST_OPEN).fetch_all(server.db.pool()).await?.iter().map(read).collect()
}

/// Gives the game. Whoever got it may ask again.
pub(in crate::server) async fn accept(server: Shared, taker: Id, code: &str) -> Result<Id> {
    loop {
        let row = row_of(server, code).await?;
        if let Some(game) = row.try_get::<Option<Id>, _>("game")? {
            return if row.try_get::<Id, _>("taker")? == taker { Ok(game) } else { Err(taken()) };
        }
        let (challenger, rules): (Id, String) = (row.try_get(0)?, row.try_get("rules")?);
        if challenger == taker {
            return Err(ErrorCode::OwnChallenge.because("this is your own challenge: send it to someone else"));
        }
        if row.try_get::<Option<Id>, _>("invitee")?.is_some_and(|invitee| invitee != taker) {
            return Err(ErrorCode::Forbidden.because("this challenge is kept for another player"));
        }
        let Challenge { code, terms, side, .. } = read(&row)?;
        let has_white = side == SideChoice::White || (side == SideChoice::Random && ids::random().is_multiple_of(2));
        let (game, seats) = (ids::new_id(), if has_white { [challenger, taker] } else { [taker, challenger] });
        let ruleset = server.rulebook.stored(&server.db, &rules, &terms).await?;
        let beginning = Beginning::prepare(server, game, (ruleset, terms), Origin::Challenge, seats).await?;
        let mut tx = players::lock(&server.db, seats).await?;
        let statement = "UPDATE challenges SET taker = $2, game = $3 WHERE code = $1 AND game IS NULL AND COALESCE(invitee, $2) = $2";
        if sql!(statement, &code, taker, game).execute(&mut *tx).await?.rows_affected() == 1 {
            return beginning.commit(server, tx, taker, Some(code)).await.map(|()| game);
        }
        // Someone got in first. Their change can be read once this commit is through.
        tx.commit().await?;
    }
}

pub(in crate::server) async fn cancel(server: Shared, player: Id, code: &str) -> Result<()> {
    let row = row_of(server, code).await?;
    if row.try_get::<Id, _>(0)? != player {
        return Err(ErrorCode::Forbidden.because("only its challenger can cancel a challenge"));
    }
    let mut tx = server.db.begin().await?;
    let removal = sql!("DELETE FROM challenges WHERE code = $1 AND game IS NULL", ids::normal_code(code));
    if removal.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(taken());
    }
    let invitee: Option<Id> = row.try_get("invitee")?;
    commit_and_announce(server, tx, invitee.map(|invitee| friends::changed_for(&[invitee])).into_iter().collect()).await
}
