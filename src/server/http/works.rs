//! The calls about published maps and chapters.

use axum::Json;
use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, NamedId, Params, Visitor};
use crate::core::online::{Done, LARGEST_WORK, Paged, Submission, Work, WorkCard, WorkKind, WorkRating};
use crate::server::limits::Address;
use crate::server::paging::Cursor;
use crate::server::players::Caller;
use crate::server::works::{self, Order, Selection};
use crate::server::{Result, Shared};

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(browse_works, publish_work))
        .routes(routes!(work, update_work))
        .routes(routes!(withdraw_work))
        .routes(routes!(play_work))
        .routes(routes!(rate_work))
        .routes(routes!(my_works))
}

/// Published maps and chapters.
#[utoipa::path(
    get, path = "/works",
    params(
        ("kind" = inline(Option<WorkKind>), Query),
        ("order" = inline(Option<Order>), Query),
        ("search" = Option<String>, Query, description = "Up to four words of the title or the description"),
        ("before" = Option<String>, Query),
    ),
    responses((status = OK, body = Paged<WorkCard>))
)]
async fn browse_works(
    State(server): State<Shared>,
    visitor: Visitor,
    Params(selection): Params<Selection>,
    before: Cursor,
) -> Result<Json<Paged<WorkCard>>> {
    works::browse(server, visitor.id(), selection, before).await.map(Json)
}

/// Publish a map or a chapter. One with puzzles is `checking` until they are proved.
#[utoipa::path(
    post, path = "/works", request_body = Submission, security(("token" = [])),
    responses((status = OK, body = WorkCard))
)]
async fn publish_work(
    State(server): State<Shared>,
    from: Address,
    caller: Caller,
    Body(submission): Body<Submission, LARGEST_WORK>,
) -> Result<Json<WorkCard>> {
    works::submit(server, (caller.id, from), None, submission).await.map(Json)
}

/// A work with its file.
#[utoipa::path(get, path = "/works/{id}", params(("id" = String, Path)), responses((status = OK, body = Work)))]
async fn work(State(server): State<Shared>, visitor: Visitor, NamedId(id): NamedId) -> Result<Json<Work>> {
    works::look_up(server, visitor.id(), id).await.map(Json)
}

/// Update my work. The earlier edition stays until this one has passed its check.
#[utoipa::path(
    post, path = "/works/{id}", params(("id" = String, Path)), request_body = Submission, security(("token" = [])),
    responses((status = OK, body = WorkCard))
)]
async fn update_work(
    State(server): State<Shared>,
    from: Address,
    caller: Caller,
    NamedId(id): NamedId,
    Body(submission): Body<Submission, LARGEST_WORK>,
) -> Result<Json<WorkCard>> {
    works::submit(server, (caller.id, from), Some(id), submission).await.map(Json)
}

/// Withdraw my work. Players keep their copies.
#[utoipa::path(
    post, path = "/works/{id}/withdraw", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn withdraw_work(State(server): State<Shared>, caller: Caller, NamedId(id): NamedId) -> Result<Json<Done>> {
    works::withdraw(server, caller.id, id).await.map(|()| Json(Done {}))
}

/// Say that I have played a work. It counts once.
#[utoipa::path(
    post, path = "/works/{id}/plays", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Done))
)]
async fn play_work(State(server): State<Shared>, caller: Caller, NamedId(id): NamedId) -> Result<Json<Done>> {
    works::count_play(server, caller.id, id).await.map(|()| Json(Done {}))
}

/// Rate a work that I have played.
#[utoipa::path(
    post, path = "/works/{id}/rating", params(("id" = String, Path)), request_body = WorkRating,
    security(("token" = [])), responses((status = OK, body = Done))
)]
async fn rate_work(
    State(server): State<Shared>,
    caller: Caller,
    NamedId(id): NamedId,
    Body(WorkRating { stars }): Body<WorkRating>,
) -> Result<Json<Done>> {
    works::rate(server, caller.id, id, stars).await.map(|()| Json(Done {}))
}

/// My works, whatever their state.
#[utoipa::path(
    get, path = "/me/works", params(("before" = Option<String>, Query)), security(("token" = [])),
    responses((status = OK, body = Paged<WorkCard>))
)]
async fn my_works(State(server): State<Shared>, caller: Caller, before: Cursor) -> Result<Json<Paged<WorkCard>>> {
    works::of_author(server, caller.id, before).await.map(Json)
}
