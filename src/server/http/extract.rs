//! The parts of a call. Whatever is wrong with one becomes a refusal in the interface's own form.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{Method, header};
use serde::de::DeserializeOwned;

use crate::core::online::{ApiError, ErrorCode};
use crate::server::ids::Id;
use crate::server::limits::{Address, LARGEST_BODY, read_json};
use crate::server::options::Switch;
use crate::server::paging::Cursor;
use crate::server::players::{self, Caller};
use crate::server::{Result, Shared, games};

const BODY_TIME: Duration = Duration::from_secs(15);
/// Their data is still theirs.
const LEFT_TO_THE_BANNED: [&str; 3] = ["/me/export", "/me/delete", "/me/sign-out"];

impl FromRequestParts<Shared> for Address {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Address> {
        let ConnectInfo(peer) = parts.extensions.get::<ConnectInfo<SocketAddr>>().expect("the service records it");
        // Only the last is the proxy's own word.
        let forwarded = || {
            let last = parts.headers.get_all("x-forwarded-for").iter().next_back()?;
            last.to_str().ok()?.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
        };
        let believed = (server.options.trust_proxy == Switch::On).then(forwarded).flatten();
        Ok(believed.unwrap_or(peer.ip()).into())
    }
}

/// The caller, where a token may be left out. One that is given must be valid.
pub(super) struct Visitor(pub Option<Caller>);

impl Visitor {
    pub fn id(&self) -> Option<Id> {
        self.0.as_ref().map(|caller| caller.id)
    }
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Visitor> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(Visitor(None)) };
        let words = value.to_str().ok().and_then(|text| text.split_once(' '));
        let Some((_, token)) = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            return Err(ErrorCode::Unauthorized.because("the header is `Authorization: Bearer TOKEN`"));
        };
        let caller = match LEFT_TO_THE_BANNED.iter().any(|call| parts.uri.path().ends_with(call)) {
            true => Caller::even_if_banned(&server.db, token.trim()).await?,
            false => Caller::with_token(&server.db, token.trim()).await?,
        };
        server.limits.requests.spend(&caller.id)?;
        // A game is as fast as its players.
        if parts.method == Method::POST && !parts.uri.path().ends_with("/actions") {
            server.limits.writes.spend(&caller.id)?;
        }
        Ok(Visitor(Some(caller)))
    }
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Caller> {
        Visitor::from_request_parts(parts, server).await?.0.ok_or_else(Caller::missing)
    }
}

/// The one part of the path that varies.
pub(super) struct Named(pub String);

impl FromRequestParts<Shared> for Named {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Named> {
        let path = Path::from_request_parts(parts, server).await;
        path.map(|Path(name)| Named(name)).map_err(|_| ErrorCode::NotFound.because("nothing has that name"))
    }
}

pub(super) struct GameId(pub Id);

impl FromRequestParts<Shared> for GameId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<GameId> {
        games::read_id(&Named::from_request_parts(parts, server).await?.0).map(GameId)
    }
}

/// The path's one id.
pub(super) struct NamedId(pub Id);

impl FromRequestParts<Shared> for NamedId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<NamedId> {
        let Named(name) = Named::from_request_parts(parts, server).await?;
        name.parse().map(NamedId).map_err(|_| ErrorCode::NotFound.because("nothing has that id"))
    }
}

/// The player whom the path names, by id or by an account's name.
pub(super) struct PlayerId(pub Id);

impl FromRequestParts<Shared> for PlayerId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<PlayerId> {
        players::find(&server.db, &Named::from_request_parts(parts, server).await?.0).await.map(PlayerId)
    }
}

impl FromRequestParts<Shared> for Cursor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Cursor> {
        #[derive(serde::Deserialize)]
        struct Page {
            before: Option<String>,
        }
        let Params(Page { before }) = Params::from_request_parts(parts, server).await?;
        before.map_or(Ok(Cursor::FIRST), |before| before.parse())
    }
}

/// What follows the `?`.
pub(super) struct Params<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Shared> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Params<T>> {
        let query = Query::try_from_uri(&parts.uri).map(|Query(params)| Params(params));
        query.map_err(|cause| ErrorCode::Malformed.because(cause.body_text().chars().take(300).collect::<String>()))
    }
}

/// JSON, whatever type it claims to be. No body counts as `{}`.
pub(super) struct Body<T, const LARGEST: usize = LARGEST_BODY>(pub T);

impl<T: DeserializeOwned, const LARGEST: usize> FromRequest<Shared> for Body<T, LARGEST> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &Shared) -> Result<Self> {
        let too_large = || ErrorCode::TooLarge.because(format!("a body holds at most {LARGEST} bytes"));
        let bytes = tokio::time::timeout(BODY_TIME, axum::body::to_bytes(request.into_body(), LARGEST)).await;
        let bytes =
            bytes.map_err(|_| ErrorCode::Malformed.because("the body did not arrive"))?.map_err(|_| too_large())?;
        read_json(if bytes.is_empty() { b"{}" } else { &bytes }).map(Body)
    }
}
