//! What can be read of clubs and their matches. A `viewer` of 0 is a stranger.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::matches::no_such_match;
use super::no_such_club;
use crate::core::online::{
    Club, ClubBoard, ClubMatch, ClubMatchView, ClubRole, ClubSide, ClubView, ErrorCode, Member, Membership, Paged,
};
use crate::server::db::{Database, named};
use crate::server::ids::Id;
use crate::server::paging::{self, Cursor};
use crate::server::{Result, from_json, now, players};

const IS_LISTED: &str = "c.members > 0 AND c.is_hidden = 0";
/// Beyond it, counting would take too long.
const LAST_PLACE_SHOWN: i64 = 1_000;
const CLUB_COLUMNS: usize = 7;

fn columns(c: &str) -> String {
    format!(
        "{c}.id, CASE {c}.is_hidden WHEN 0 THEN {c}.name ELSE '' END, {c}.emblem, {c}.members, {c}.wins, {c}.losses, {c}.draws"
    )
}

fn count(row: &AnyRow, index: usize) -> Result<u32> {
    Ok(row.try_get::<i64, _>(index)? as u32)
}

fn read(row: &AnyRow, first: usize) -> Result<Club> {
    let (wins, losses, draws) = (count(row, first + 4)?, count(row, first + 5)?, count(row, first + 6)?);
    Ok(Club {
        id: row.try_get::<Id, _>(first)?.to_string(),
        name: row.try_get(first + 1)?,
        emblem: from_json(&row.try_get::<String, _>(first + 2)?)?,
        members: count(row, first + 3)?,
        points: 3 * wins + draws,
        wins,
        losses,
        draws,
    })
}

/// With a `name`, it is one page of the clubs whose names begin so.
pub(in crate::server) async fn table(db: &Database, name: Option<&str>, before: Cursor) -> Result<Paged<Club>> {
    let select = format!("SELECT {}, standing AS page_key, id AS page_id FROM clubs c WHERE {IS_LISTED}", columns("c"));
    let Some(name) = name.map(str::trim) else {
        let statement = format!("{select} AND (standing, id) < ($1, $2) ORDER BY standing DESC, id DESC LIMIT $3");
        let rows = sql!(&statement, before.key, before.id, paging::ROWS).fetch_all(db.pool()).await?;
        return paging::page(&rows, |row| read(row, 0));
    };
    if name.contains(char::is_control) {
        return Err(ErrorCode::Invalid.because("a name has no control characters"));
    }
    let statement = format!("{select} AND LOWER(name) >= LOWER($1) ORDER BY LOWER(name) LIMIT $2");
    let rows = sql!(&statement, name, paging::PAGE as i64).fetch_all(db.pool()).await?;
    let mut page = paging::page(&rows, |row| read(row, 0))?;
    page.items.retain(|club| club.name.to_lowercase().starts_with(&name.to_lowercase()));
    Ok(page)
}

/// A hidden club is still there for its members, so that they can leave it.
pub(in crate::server) async fn view(db: &Database, viewer: Id, club: Id) -> Result<ClubView> {
    let statement = format!(
        "SELECT {}, {}, motto, is_closed, is_hidden, standing, role FROM clubs c JOIN players p ON p.id = leader
            LEFT JOIN club_members m ON m.player = $2 AND m.club = c.id
            WHERE c.id = $1 AND members > 0 AND (is_hidden = 0 OR role IS NOT NULL)",
        columns("c"),
        players::COLUMNS
    );
    let row = sql!(&statement, club, viewer).fetch_optional(db.pool()).await?.ok_or_else(no_such_club)?;
    let is_shown = row.try_get::<i64, _>("is_hidden")? == 0;
    let statement = format!(
        "SELECT COUNT(*) FROM (SELECT 1 FROM clubs c WHERE {IS_LISTED} AND (standing, id) > ($1, $2)
            ORDER BY standing, id LIMIT $3) AS above"
    );
    let counting = sql!(&statement, row.try_get::<i64, _>("standing")?, club, LAST_PLACE_SHOWN);
    let above = count(&counting.fetch_one(db.pool()).await?, 0)?;
    Ok(ClubView {
        club: read(&row, 0)?,
        motto: if is_shown { row.try_get("motto")? } else { String::new() },
        closed: row.try_get::<i64, _>("is_closed")? == 1,
        leader: players::read(&row, CLUB_COLUMNS)?,
        place: (is_shown && i64::from(above) < LAST_PLACE_SHOWN).then_some(above + 1),
        role: row.try_get::<Option<String>, _>("role")?.map(named).transpose()?,
    })
}

/// Only the player sees an application, or a hidden club.
pub(in crate::server) async fn membership(db: &Database, viewer: Id, player: Id) -> Result<Membership> {
    let statement = format!(
        "SELECT {}, role FROM club_members JOIN clubs c ON id = club
            WHERE player = $1 AND (player = $2 OR (role <> 'applicant' AND is_hidden = 0))",
        columns("c")
    );
    Ok(match sql!(&statement, player, viewer).fetch_optional(db.pool()).await? {
        Some(row) => Membership { club: Some(read(&row, 0)?), role: Some(named(row.try_get("role")?)?) },
        None => Membership { club: None, role: None },
    })
}

/// By the points that they have won for the club. Officers see the applicants, ahead of all.
pub(in crate::server) async fn members_of(
    db: &Database,
    viewer: Id,
    club: Id,
    before: Cursor,
) -> Result<Paged<Member>> {
    let sees_applicants = view(db, viewer, club).await?.role >= Some(ClubRole::Officer);
    let statement = format!(
        "SELECT {}, points, games, role, page_key, page_id FROM (SELECT club_members.*, -player AS page_id,
                CASE role WHEN 'applicant' THEN 1000000000000 ELSE points END AS page_key
                FROM club_members WHERE club = $1 AND (role <> 'applicant' OR $2 = 1)) AS m
            JOIN players p ON p.id = player WHERE (page_key, page_id) < ($3, $4) ORDER BY page_key DESC, page_id DESC LIMIT $5",
        players::COLUMNS
    );
    let selection = sql!(&statement, club, i64::from(sees_applicants), before.key, before.id, paging::ROWS);
    paging::page(&selection.fetch_all(db.pool()).await?, |row| {
        let number = |column: &str| row.try_get::<i64, _>(column).map(|number| number as u32);
        let (player, role) = (players::read(row, 0)?, named(row.try_get("role")?)?);
        Ok(Member { player, role, points: number("points")?, games: number("games")? })
    })
}

/// `$1` is the present.
fn select_matches() -> String {
    let side = |club: &str, score: &str| {
        let waiting =
            format!("SELECT COUNT(*) FROM club_seats WHERE club_match = m.id AND club = {club}.id AND kept_until > $1");
        format!("{}, {score}, ({waiting})", columns(club))
    };
    format!(
        "SELECT {}, {}, terms, boards, stage, closes_at, 0 AS page_key, m.id AS page_id
            FROM club_matches m JOIN clubs h ON h.id = home JOIN clubs a ON a.id = away",
        side("h", "home_score"),
        side("a", "away_score")
    )
}

fn read_match(row: &AnyRow) -> Result<ClubMatch> {
    let side = |first: usize| -> Result<ClubSide> {
        let (score, waiting) = (count(row, first + CLUB_COLUMNS)?, count(row, first + CLUB_COLUMNS + 1)?);
        Ok(ClubSide { club: read(row, first)?, score, waiting })
    };
    Ok(ClubMatch {
        id: row.try_get::<Id, _>("page_id")?.to_string(),
        home: side(0)?,
        away: side(CLUB_COLUMNS + 2)?,
        terms: from_json(&row.try_get::<String, _>("terms")?)?,
        boards: row.try_get::<i64, _>("boards")? as u32,
        stage: named(row.try_get("stage")?)?,
        closes_at: row.try_get::<i64, _>("closes_at")? as u64,
    })
}

/// The newest first.
pub(in crate::server) async fn matches_of(
    db: &Database,
    viewer: Id,
    club: Id,
    before: Cursor,
) -> Result<Paged<ClubMatch>> {
    view(db, viewer, club).await?;
    let latest = |side: &str| {
        format!(
            "SELECT id FROM (SELECT id FROM club_matches WHERE {side} = $2 AND id < $3 ORDER BY id DESC LIMIT $4) AS {side}_ones"
        )
    };
    let (select, at_home, away) = (select_matches(), latest("home"), latest("away"));
    let statement = format!("{select} WHERE m.id IN ({at_home} UNION ALL {away}) ORDER BY m.id DESC LIMIT $4");
    paging::page(&sql!(&statement, now(), club, before.id, paging::ROWS).fetch_all(db.pool()).await?, read_match)
}

pub(in crate::server) async fn match_view(db: &Database, viewer: Id, id: Id) -> Result<ClubMatchView> {
    let statement = format!("{} WHERE m.id = $2", select_matches());
    let summary = sql!(&statement, now(), id).fetch_optional(db.pool()).await?.ok_or_else(no_such_match)?;
    let statement = format!(
        "SELECT game, home_score, {}, {} FROM club_boards JOIN players p ON p.id = home_player
            JOIN players q ON q.id = away_player WHERE club_match = $1 ORDER BY game",
        players::COLUMNS,
        players::columns_of("q")
    );
    let board = |row: &AnyRow| {
        Ok(ClubBoard {
            game: row.try_get::<Id, _>(0)?.to_string(),
            home_score: row.try_get::<Option<i64>, _>(1)?.map(|score| score as u32),
            home: players::read(row, 2)?,
            away: players::read(row, 2 + players::WIDTH)?,
        })
    };
    let games = sql!(&statement, id).fetch_all(db.pool()).await?.iter().map(board).collect::<Result<_>>()?;
    let seat =
        sql!("SELECT 1 FROM club_seats WHERE club_match = $1 AND player = $2 AND kept_until > $3", id, viewer, now());
    Ok(ClubMatchView {
        summary: read_match(&summary)?,
        games,
        seated: seat.fetch_optional(db.pool()).await?.is_some(),
        membership: membership(db, viewer, viewer).await?,
    })
}
