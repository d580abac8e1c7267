//! Where the world reaches this server, for what must name it in full.

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::http::uri::Authority;

use crate::core::online::{ApiError, ErrorCode};
use crate::server::options::Switch;
use crate::server::{Result, Shared};

const LONGEST_HOST: usize = 260;

/// With no slash at the end. Unless the operator has given it, it is the caller's word, and fit only for the caller.
pub(super) struct OwnAddress(pub String);

impl FromRequestParts<Shared> for OwnAddress {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<OwnAddress> {
        if let Some(address) = &server.options.public_url {
            return Ok(OwnAddress(address.clone()));
        }
        let host = parts.headers.get(header::HOST).filter(|host| host.len() <= LONGEST_HOST);
        let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host.ok_or_else(|| ErrorCode::Malformed.because("the Host header is missing, or names no host"))?;
        let is_secure = server.options.trust_proxy == Switch::On
            && parts.headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        Ok(OwnAddress(format!("{}://{host}", if is_secure { "https" } else { "http" })))
    }
}
