//! The calls that carry an account's progress between devices.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Params};
use crate::core::online::{LARGEST_SYNC_PART, SyncChanges, SyncPage, Synced};
use crate::server::players::Caller;
use crate::server::{Result, Shared, sync};

/// A batch that ends with the largest part, even if JSON has to escape every byte of them.
const LARGEST_CHANGES: usize = 3 * LARGEST_SYNC_PART;

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(fetch_synced, change_synced))
}

#[derive(Deserialize)]
struct Since {
    #[serde(default)]
    after: u64,
}

/// What my account carries, or only what has changed after a revision.
#[utoipa::path(
    get, path = "/me/sync", params(("after" = Option<u64>, Query)), security(("token" = [])),
    responses((status = OK, body = SyncPage))
)]
async fn fetch_synced(
    State(server): State<Shared>,
    caller: Caller,
    Params(since): Params<Since>,
) -> Result<Json<SyncPage>> {
    sync::changes_after(server, &caller, since.after).await.map(Json)
}

/// Add, replace and remove parts of what my account carries.
#[utoipa::path(
    post, path = "/me/sync", request_body = SyncChanges, security(("token" = [])),
    responses((status = OK, body = Synced))
)]
async fn change_synced(
    State(server): State<Shared>,
    caller: Caller,
    Body(changes): Body<SyncChanges, LARGEST_CHANGES>,
) -> Result<Json<Synced>> {
    sync::change(server, &caller, changes).await.map(Json)
}
