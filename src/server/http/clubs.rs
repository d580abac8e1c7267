//! The calls about clubs and their matches.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, NamedId, Params, PlayerId, Visitor};
use crate::core::online::{
    Appointment, Charter, Club, ClubMatch, ClubMatchView, ClubView, Done, Member, Membership, NewClubMatch, Paged,
};
use crate::server::paging::Cursor;
use crate::server::players::{self, Caller};
use crate::server::{Result, Shared, clubs};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(club_table))
        .routes(routes!(found_club))
        .routes(routes!(club))
        .routes(routes!(amend_club))
        .routes(routes!(join_club))
        .routes(routes!(leave_club))
        .routes(routes!(club_of_player))
        .routes(routes!(club_members))
        .routes(routes!(give_club_role))
        .routes(routes!(club_matches))
        .routes(routes!(offer_club_match))
        .routes(routes!(club_match))
        .routes(routes!(accept_club_match))
        .routes(routes!(decline_club_match))
        .routes(routes!(sit_down_for_club))
        .routes(routes!(stand_up_from_club_match))
}

#[derive(Deserialize)]
struct Search {
    name: Option<String>,
}

/// The table of clubs, or with `name` those whose names begin so.
#[utoipa::path(
    get, path = "/clubs", params(("before" = Option<String>, Query), ("name" = Option<String>, Query)),
    responses((status = OK, body = Paged<Club>))
)]
async fn club_table(
    State(server): State<Shared>,
    _: Visitor,
    Params(search): Params<Search>,
    before: Cursor,
) -> Result<Json<Paged<Club>>> {
    clubs::table(&server.db, search.name.as_deref(), before).await.map(Json)
}

/// Found a club, as its leader.
#[utoipa::path(
    post, path = "/clubs", request_body = Charter,
    security(("token" = [])), responses((status = OK, body = ClubView))
)]
async fn found_club(
    State(server): State<Shared>,
    caller: Caller,
    Body(charter): Body<Charter>,
) -> Result<Json<ClubView>> {
    clubs::view(&server.db, caller.id, clubs::found(server, caller.id, charter).await?).await.map(Json)
}

/// A club.
#[utoipa::path(
    get, path = "/clubs/{id}", params(("id" = String, Path)),
    responses((status = OK, body = ClubView))
)]
async fn club(State(server): State<Shared>, visitor: Visitor, NamedId(club): NamedId) -> Result<Json<ClubView>> {
    clubs::view(&server.db, visitor.id().unwrap_or(0), club).await.map(Json)
}

/// As its leader, change a club's motto, emblem and openness.
#[utoipa::path(
    post, path = "/clubs/{id}/charter", params(("id" = String, Path)), request_body = Charter,
    security(("token" = [])), responses((status = OK, body = ClubView))
)]
async fn amend_club(
    State(server): State<Shared>,
    caller: Caller,
    NamedId(club): NamedId,
    Body(charter): Body<Charter>,
) -> Result<Json<ClubView>> {
    clubs::amend(server, caller.id, club, charter).await?;
    clubs::view(&server.db, caller.id, club).await.map(Json)
}

/// Join a club, or ask to join a closed one.
#[utoipa::path(
    post, path = "/clubs/{id}/join", params(("id" = String, Path)),
    security(("token" = [])), responses((status = OK, body = ClubView))
)]
async fn join_club(State(server): State<Shared>, caller: Caller, NamedId(club): NamedId) -> Result<Json<ClubView>> {
    clubs::join(server, caller.id, club).await?;
    clubs::view(&server.db, caller.id, club).await.map(Json)
}

/// Leave my club, or withdraw my application. A club ends with its last member.
#[utoipa::path(
    post, path = "/me/leave-club",
    security(("token" = [])), responses((status = OK, body = Done))
)]
async fn leave_club(State(server): State<Shared>, caller: Caller) -> Result<Json<Done>> {
    clubs::leave(server, caller.id).await.map(|()| Json(Done {}))
}

/// A player's club.
#[utoipa::path(
    get, path = "/players/{id}/club", params(("id" = String, Path)),
    responses((status = OK, body = Membership))
)]
async fn club_of_player(
    State(server): State<Shared>,
    visitor: Visitor,
    PlayerId(player): PlayerId,
) -> Result<Json<Membership>> {
    clubs::membership(&server.db, visitor.id().unwrap_or(0), player).await.map(Json)
}

/// A club's members, by the points that they have won for it.
#[utoipa::path(
    get, path = "/clubs/{id}/members", params(("id" = String, Path), ("before" = Option<String>, Query)),
    responses((status = OK, body = Paged<Member>))
)]
async fn club_members(
    State(server): State<Shared>,
    visitor: Visitor,
    NamedId(club): NamedId,
    before: Cursor,
) -> Result<Json<Paged<Member>>> {
    clubs::members_of(&server.db, visitor.id().unwrap_or(0), club, before).await.map(Json)
}

/// Admit an applicant, give a member a role, or remove either.
#[utoipa::path(
    post, path = "/clubs/{id}/roles", params(("id" = String, Path)), request_body = Appointment,
    security(("token" = [])), responses((status = OK, body = Done))
)]
async fn give_club_role(
    State(server): State<Shared>,
    caller: Caller,
    NamedId(club): NamedId,
    Body(Appointment { player, role }): Body<Appointment>,
) -> Result<Json<Done>> {
    let other = players::find(&server.db, &player).await?;
    clubs::appoint(server, caller.id, club, other, role).await.map(|()| Json(Done {}))
}

/// A club's matches and offers, the newest first.
#[utoipa::path(
    get, path = "/clubs/{id}/matches", params(("id" = String, Path), ("before" = Option<String>, Query)),
    responses((status = OK, body = Paged<ClubMatch>))
)]
async fn club_matches(
    State(server): State<Shared>,
    visitor: Visitor,
    NamedId(club): NamedId,
    before: Cursor,
) -> Result<Json<Paged<ClubMatch>>> {
    clubs::matches_of(&server.db, visitor.id().unwrap_or(0), club, before).await.map(Json)
}

/// As an officer, offer another club a match.
#[utoipa::path(
    post, path = "/club-matches", request_body = NewClubMatch,
    security(("token" = [])), responses((status = OK, body = ClubMatchView))
)]
async fn offer_club_match(
    State(server): State<Shared>,
    caller: Caller,
    Body(wish): Body<NewClubMatch>,
) -> Result<Json<ClubMatchView>> {
    clubs::match_view(&server.db, caller.id, clubs::offer(server, caller.id, wish).await?).await.map(Json)
}

/// A match, with its games.
#[utoipa::path(
    get, path = "/club-matches/{id}", params(("id" = String, Path)),
    responses((status = OK, body = ClubMatchView))
)]
async fn club_match(
    State(server): State<Shared>,
    visitor: Visitor,
    NamedId(id): NamedId,
) -> Result<Json<ClubMatchView>> {
    clubs::match_view(&server.db, visitor.id().unwrap_or(0), id).await.map(Json)
}

/// As an officer, accept a match.
#[utoipa::path(
    post, path = "/club-matches/{id}/accept", params(("id" = String, Path)),
    security(("token" = [])), responses((status = OK, body = Done))
)]
async fn accept_club_match(State(server): State<Shared>, caller: Caller, NamedId(id): NamedId) -> Result<Json<Done>> {
    clubs::accept(server, caller.id, id).await.map(|()| Json(Done {}))
}

/// As an officer of either club, decline or withdraw an offer.
#[utoipa::path(
    post, path = "/club-matches/{id}/decline", params(("id" = String, Path)),
    security(("token" = [])), responses((status = OK, body = Done))
)]
async fn decline_club_match(State(server): State<Shared>, caller: Caller, NamedId(id): NamedId) -> Result<Json<Done>> {
    clubs::decline(server, caller.id, id).await.map(|()| Json(Done {}))
}

/// Wait for a member of the other club. The game comes as `started`, at once if one is waiting.
#[utoipa::path(
    post, path = "/club-matches/{id}/sit", params(("id" = String, Path)),
    security(("token" = [])), responses((status = OK, body = ClubMatchView))
)]
async fn sit_down_for_club(
    State(server): State<Shared>,
    caller: Caller,
    NamedId(id): NamedId,
) -> Result<Json<ClubMatchView>> {
    clubs::sit_down(server, caller.id, id).await?;
    clubs::match_view(&server.db, caller.id, id).await.map(Json)
}

/// Wait no longer.
#[utoipa::path(
    post, path = "/club-matches/{id}/stand", params(("id" = String, Path)),
    security(("token" = [])), responses((status = OK, body = Done))
)]
async fn stand_up_from_club_match(
    State(server): State<Shared>,
    caller: Caller,
    NamedId(id): NamedId,
) -> Result<Json<Done>> {
    clubs::stand_up(server, caller.id, id).await.map(|()| Json(Done {}))
}
