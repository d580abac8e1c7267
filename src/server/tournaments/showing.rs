//! Tournaments as the interface shows them. Standings are worked out from the pairings each time.

use serde::Deserialize;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::no_such_tournament;
use super::stored::Head;
use crate::core::online::{Entrant, Format, Paged, Phase, TournamentCard, TournamentView};
use crate::core::tournament::Tally;
use crate::server::db::{name_of, named};
use crate::server::ids::Id;
use crate::server::paging::{self, Cursor};
use crate::server::players::Caller;
use crate::server::{Millis, Result, Shared, from_json, now, players, safety};

/// Which tournaments to list.
#[derive(Clone, Copy, Default, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::server) enum Shelf {
    /// Public ones, the soonest first.
    #[default]
    Open,
    Playing,
    Finished,
    /// Those that the caller has entered, the newest first.
    Mine,
}

/// For the viewer `$1`, from a table called `t`.
const CARD: &str = "h.id, h.name, h.portrait, h.is_bot, h.login, w.id, w.name, w.portrait, w.is_bot, w.login,
    t.id AS page_id, t.name AS title, t.format, t.terms, t.phase, t.round, t.most_rounds, t.next_at,
    (SELECT COUNT(*) FROM entrants WHERE tournament = t.id AND (seed > 0 OR is_withdrawn = 0)) AS entrants,
    (SELECT COUNT(*) FROM entrants WHERE tournament = t.id AND player = $1 AND is_withdrawn = 0) AS joined";
const PEOPLE: &str = "LEFT JOIN players h ON h.id = t.host LEFT JOIN players w ON w.id = t.winner";

fn read_card(row: &AnyRow) -> Result<TournamentCard> {
    let number = |column: &str| row.try_get::<i64, _>(column).map(|number| number as u32);
    let player = |first| row.try_get::<Option<Id>, _>(first)?.map(|_| players::read(row, first)).transpose();
    let (format, phase): (Format, Phase) = (named(row.try_get("format")?)?, named(row.try_get("phase")?)?);
    let (round, entrants) = (number("round")?, number("entrants")?);
    Ok(TournamentCard {
        id: row.try_get::<Id, _>("page_id")?.to_string(),
        name: row.try_get("title")?,
        format,
        terms: from_json(&row.try_get::<String, _>("terms")?)?,
        host: player(0)?,
        phase,
        next_in_ms: row.try_get::<Option<Millis>, _>("next_at")?.map(|at| (at - now()).max(0) as u64),
        round,
        rounds: if phase == Phase::Finished { round } else { format.rounds(entrants, number("most_rounds")?) },
        entrants,
        winner: player(5)?,
        joined: number("joined")? == 1,
    })
}

pub(in crate::server) async fn list(
    server: Shared,
    viewer: Option<Id>,
    shelf: Shelf,
    before: Cursor,
) -> Result<Paged<TournamentCard>> {
    let listed = |phase: Phase| {
        format!(
            "SELECT {CARD}, t.list_key AS page_key FROM tournaments t {PEOPLE}
                WHERE t.is_public = 1 AND t.is_hidden = 0 AND t.phase = '{}' AND (t.list_key, t.id) < ($2, $3)
                AND (t.host IS NULL OR ({} AND {})) ORDER BY t.list_key DESC, t.id DESC LIMIT $4",
            name_of(phase),
            safety::not_blocked("$1", "t.host"),
            safety::not_banned("h")
        )
    };
    let statement = match shelf {
        Shelf::Open => listed(Phase::Open),
        Shelf::Playing => listed(Phase::Playing),
        Shelf::Finished => listed(Phase::Finished),
        Shelf::Mine if viewer.is_none() => return Err(Caller::missing()),
        Shelf::Mine => format!(
            "SELECT {CARD}, $2 AS page_key FROM entrants e JOIN tournaments t ON t.id = e.tournament {PEOPLE}
                WHERE e.player = $1 AND e.tournament < $3 AND t.is_hidden = 0 ORDER BY e.tournament DESC LIMIT $4"
        ),
    };
    let rows = sql!(&statement, viewer.unwrap_or(0), before.key, before.id, paging::ROWS);
    paging::page(&rows.fetch_all(server.db.pool()).await?, read_card)
}

/// A Swiss shows the pairings of `round`, or else of its latest.
pub(in crate::server) async fn view(
    server: Shared,
    viewer: Option<Id>,
    id: Id,
    round: Option<u32>,
) -> Result<TournamentView> {
    let mut connection = server.db.pool().acquire().await?;
    let statement = format!("SELECT {CARD} FROM tournaments t {PEOPLE} WHERE t.id = $2 AND t.is_hidden = 0");
    let row = sql!(&statement, viewer.unwrap_or(0), id).fetch_optional(&mut *connection).await?;
    let card = read_card(&row.ok_or_else(no_such_tournament)?)?;
    let (mut tournament, members) = Head::load(&mut connection, id, "").await?.whole(&mut connection).await?;
    let entrant = |Tally { seed, half_points, buchholz, sonneborn_berger, .. }| {
        let member = &members[seed as usize - 1];
        Entrant {
            player: member.player.clone(),
            seed,
            rating: member.rating,
            withdrawn: member.is_withdrawn,
            points: half_points as f32 / 2.0,
            buchholz: buchholz as f32 / 2.0,
            sonneborn_berger: sonneborn_berger as f32 / 4.0,
        }
    };
    let standings = tournament.standings().into_iter().map(entrant).collect();
    let round = round.unwrap_or(card.round);
    tournament.pairings.retain(|pairing| card.format == Format::Knockout || pairing.round == round);
    Ok(TournamentView { card, standings, pairings: tournament.pairings })
}
