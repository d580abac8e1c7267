//! Where a push message may go. A client names the address, so anything but a known push service is refused.

use std::str::FromStr;

use axum::http::Uri;

use crate::core::online::ErrorCode;
use crate::server::Result;

/// Those of Chrome and its kin, Firefox, Safari and Edge.
pub(in crate::server) const KNOWN_SERVICES: &str = "https://fcm.googleapis.com,https://*.push.services.mozilla.com,https://*.push.apple.com,https://*.notify.windows.com";
const LONGEST_ENDPOINT: usize = 2_000;

/// An origin, whose host may begin with `*.`.
#[derive(Clone)]
pub(in crate::server) struct Service {
    scheme: String,
    authority: String,
}

impl FromStr for Service {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Service, &'static str> {
        match text.trim().trim_end_matches('/').to_ascii_lowercase().split_once("://") {
            Some((scheme @ ("http" | "https"), authority)) if is_plain(authority.trim_start_matches("*.")) => {
                Ok(Service { scheme: scheme.to_owned(), authority: authority.to_owned() })
            }
            _ => Err("a push service is like https://push.example.org, or https://*.example.org"),
        }
    }
}

impl Service {
    fn covers(&self, scheme: &str, authority: &str) -> bool {
        let is_under = |domain| authority.ends_with(domain);
        scheme == self.scheme && self.authority.strip_prefix('*').map_or(authority == self.authority, is_under)
    }
}

/// A host and perhaps a port, with nothing that two readers of addresses could differ over.
fn is_plain(authority: &str) -> bool {
    authority.starts_with(|c: char| c.is_ascii_alphanumeric())
        && authority.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c))
}

/// The origin of an endpoint, if it is at one of these services.
pub(super) fn origin_of(endpoint: &str, services: &[Service]) -> Result<String> {
    let address = endpoint.parse::<Uri>().ok().filter(|_| endpoint.len() <= LONGEST_ENDPOINT);
    let parts = address.as_ref().and_then(|address| Some((address.scheme_str()?, address.authority()?.as_str())));
    match parts.filter(|(_, authority)| is_plain(authority)) {
        Some((scheme, authority)) if services.iter().any(|service| service.covers(scheme, authority)) => {
            Ok(format!("{scheme}://{authority}"))
        }
        _ => Err(ErrorCode::Invalid.because("this server sends notices only to the push services that it knows")),
    }
}
