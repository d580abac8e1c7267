//! Where a server is, and the invitations that name one.

use serde::{Deserialize, Serialize};

use crate::core::json;
use crate::core::online::{API, INVITATION_PREFIX, LINK_PREFIX};

const LONGEST: usize = 200;
const REPLAY_PAGE: &str = "/replay/";
pub(in crate::app) const CODE_LENGTH: usize = 8;

/// A scheme, a host and perhaps a folder, with no slash at the end. Two ways of writing one address are equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct Address(String);

impl Address {
    /// As people type or paste it.
    pub fn parse(text: &str) -> Option<Address> {
        let text = text.trim().split(['?', '#']).next()?;
        let (scheme, rest) = text.split_once("://").map_or((None, text), |(scheme, rest)| (Some(scheme), rest));
        let (host, folder) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let host = host.to_ascii_lowercase();
        let is_made_of = |part: &str, marks: &str| part.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
        // An @ would let a link show one host and reach another.
        let is_host = host.contains(char::is_alphanumeric) && is_made_of(&host, ".-:[]");
        if !is_host || !is_made_of(folder, "/.-_~%") || text.len() > LONGEST {
            return None;
        }
        let (scheme, usual_port) = match scheme.map(str::to_ascii_lowercase).as_deref() {
            Some("http") => ("http", ":80"),
            None if is_this_device(&host) => ("http", ":80"),
            Some("https") | None => ("https", ":443"),
            Some(_) => return None,
        };
        let (host, folder) = (host.strip_suffix(usual_port).unwrap_or(&host), folder.trim_end_matches("/index.html"));
        Some(Address(format!("{scheme}://{host}{}", folder.trim_end_matches('/'))))
    }

    /// As it is shown. It reads back as the same address.
    pub fn name(&self) -> &str {
        self.0
            .split_once("://")
            .map(|(_, rest)| rest)
            .filter(|rest| Address::parse(rest).as_ref() == Some(self))
            .unwrap_or(&self.0)
    }

    /// Whether others on the way can read what is sent.
    pub fn is_exposed(&self) -> bool {
        self.0.strip_prefix("http://").is_some_and(|rest| !is_this_device(rest))
    }

    pub fn invitation(&self, code: &str) -> String {
        format!("{}/#{INVITATION_PREFIX}{code}", self.0)
    }

    pub fn link(&self, kind: &str, id: &str) -> String {
        format!("{}/#{LINK_PREFIX}{kind}.{id}", self.0)
    }

    /// The server's own page for a finished game.
    pub fn replay(&self, game: &str) -> String {
        format!("{}{REPLAY_PAGE}{}", self.0, super::escaped(game))
    }

    pub(super) fn call(&self, path: &str) -> String {
        format!("{}{API}{path}", self.0)
    }

    pub(super) fn socket(&self) -> String {
        self.call("/socket").replacen("http", "ws", 1)
    }
}

fn is_this_device(host: &str) -> bool {
    let is_whole = |rest: &str| rest.is_empty() || rest.starts_with([':', '/']);
    ["localhost", "127.0.0.1", "[::1]"].iter().any(|name| host.strip_prefix(name).is_some_and(is_whole))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Invitation {
    /// Without one, it is the player's own.
    pub server: Option<Address>,
    /// It may have been cut short.
    pub code: String,
}

impl Invitation {
    /// The invitation in a link or a message.
    pub fn find(text: &str) -> Option<Invitation> {
        let (server, rest) = split_at_prefix(text, INVITATION_PREFIX)?;
        let code = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
        Some(Invitation { server, code: tidy_code(code) })
    }

    /// What a player typed when asked for a code, which may be a whole link.
    pub fn typed(text: &str) -> Invitation {
        Invitation::find(text).unwrap_or_else(|| Invitation { server: None, code: tidy_code(text) })
    }
}

/// The way to a player, a club or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Link {
    /// Without one, it is the player's own.
    pub server: Option<Address>,
    pub kind: String,
    /// Only letters and digits, so it can stand in a call's path. It may have been cut short.
    pub id: String,
}

impl Link {
    /// On the player's own server.
    pub fn here(kind: &str, id: &str) -> Link {
        Link { server: None, kind: kind.to_owned(), id: id.to_owned() }
    }

    /// The link in a message.
    pub fn find(text: &str) -> Option<Link> {
        let Some((server, rest)) = split_at_prefix(text, LINK_PREFIX) else { return Link::to_replay_page(text) };
        let mut parts = rest.split(|c: char| !c.is_ascii_alphanumeric());
        let kind = parts.next()?.to_ascii_lowercase();
        let id = parts.next().filter(|_| rest[kind.len()..].starts_with('.')).unwrap_or_default();
        Some(Link { server, kind, id: id.to_owned() })
    }

    /// A record may name such a page among its tags, and is no link for that.
    fn to_replay_page(text: &str) -> Option<Link> {
        let (server, rest) = split_at_prefix(text, REPLAY_PAGE).filter(|_| !text.trim_start().starts_with('['))?;
        let id = rest.split(|c: char| !c.is_ascii_digit()).next()?.to_owned();
        Some(Link { server: Some(server?), kind: "replay".to_owned(), id })
    }
}

/// The server that a link in `text` names, and what follows its prefix.
fn split_at_prefix<'a>(text: &'a str, prefix: &str) -> Option<(Option<Address>, &'a str)> {
    let start = text.to_ascii_lowercase().find(prefix).filter(|_| !json::is_meant(text))?;
    let word = text[..start].rsplit(char::is_whitespace).next()?.replace("%23", "#");
    let link = word.to_ascii_lowercase().find("http").map(|at| &word[at..]);
    Some((link.and_then(Address::parse), &text[start + prefix.len()..]))
}

fn tidy_code(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()).collect()
}

#[cfg(test)]
mod tests;
