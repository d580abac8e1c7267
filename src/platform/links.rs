//! Share codes on their way out of an installed app, and on their way in.

use crate::ui::input::Event;

/// Where the web build is served, if the build was told. The build script has checked it.
pub(super) const SITE: Option<&str> = match option_env!("WACHESAW_SITE") {
    Some(site) if !site.is_empty() => Some(site),
    _ => None,
};
const SCHEME: &str = "wachesaw:";

/// What to give a friend: a link where there is a site, and otherwise the code itself.
pub(super) fn to(code: &str) -> String {
    // An invitation is a link to its own server already.
    SITE.filter(|_| !code.starts_with("http")).map_or_else(|| code.to_owned(), |site| format!("{site}#{code}"))
}

pub(super) fn with_message(message: &str, code: &str) -> String {
    let gap = if message.ends_with('\n') { "" } else { " " };
    format!("{message}{gap}{}", to(code))
}

/// Opens a link that was followed, or text that was shared to the game. The game finds the code in it.
pub(super) fn received(text: &str) -> Option<Event> {
    let name = text!("device.shared_text").to_owned();
    (!only_opens_the_game(text, SITE)).then(|| super::file_opened(name, text.into()))
}

/// A link to the game with no code in it. Every code begins with `wz`.
fn only_opens_the_game(text: &str, site: Option<&str>) -> bool {
    let text = text.trim().to_ascii_lowercase();
    let after_site = site.and_then(|site| text.strip_prefix(&site.trim_end_matches('/').to_ascii_lowercase()));
    text.is_empty() || text.strip_prefix(SCHEME).or(after_site).is_some_and(|rest| !rest.contains("wz"))
}

#[cfg(test)]
mod tests;
