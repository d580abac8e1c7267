//! The calls about leaderboards.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Named, Params, Visitor};
use crate::core::online::{Among, DailyEntry, Done, ErrorCode, Leaderboard, Ranking, RegionChoice, WeeklyEntry};
use crate::server::paging::Cursor;
use crate::server::players::Caller;
use crate::server::{Result, Shared, leaderboards};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(leaderboard))
        .routes(routes!(choose_region))
        .routes(routes!(enter_daily))
        .routes(routes!(enter_weekly))
}

#[derive(Deserialize)]
struct Scope {
    #[serde(default)]
    among: Among,
    period: Option<i32>,
}

/// A page of a leaderboard, and my own place. `period` is the daily puzzle's day, or the weekly challenge's week.
#[utoipa::path(
    get, path = "/leaderboards/{ranking}",
    params(
        ("ranking" = inline(Ranking), Path), ("among" = inline(Option<Among>), Query),
        ("period" = Option<i32>, Query), ("before" = Option<String>, Query)
    ),
    responses((status = OK, body = Leaderboard))
)]
async fn leaderboard(
    State(server): State<Shared>,
    visitor: Visitor,
    Named(name): Named,
    Params(Scope { among, period }): Params<Scope>,
    before: Cursor,
) -> Result<Json<Leaderboard>> {
    let ranking =
        serde_json::from_value(name.into()).map_err(|_| ErrorCode::NotFound.because("there is no such leaderboard"))?;
    leaderboards::page(server, visitor.id(), (ranking, period), among, before).await.map(Json)
}

/// Choose the region that I am ranked in.
#[utoipa::path(
    post, path = "/me/region", request_body = RegionChoice, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn choose_region(
    State(server): State<Shared>,
    caller: Caller,
    Body(choice): Body<RegionChoice>,
) -> Result<Json<Done>> {
    leaderboards::choose_region(server, caller.id, choice.region).await.map(|()| Json(Done {}))
}

/// Send in my solution of a daily puzzle. It is replayed, and my first stands.
#[utoipa::path(
    post, path = "/me/daily-puzzles", request_body = DailyEntry, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn enter_daily(
    State(server): State<Shared>,
    caller: Caller,
    Body(entry): Body<DailyEntry>,
) -> Result<Json<Done>> {
    leaderboards::enter_daily(server, &caller, entry).await.map(|()| Json(Done {}))
}

/// Send in my win of a weekly challenge. It is replayed against the rival, and my shortest stands.
#[utoipa::path(
    post, path = "/me/weekly-challenges", request_body = WeeklyEntry, security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn enter_weekly(
    State(server): State<Shared>,
    caller: Caller,
    Body(entry): Body<WeeklyEntry>,
) -> Result<Json<Done>> {
    leaderboards::enter_weekly(server, &caller, entry).await.map(|()| Json(Done {}))
}
