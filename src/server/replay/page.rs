//! The page behind a replay's link. It works without scripts, and its head is what a chat shows.

use super::{Frame, Replay};
use crate::core::online::{GameCard, LINK_PREFIX, Seated};
use crate::core::play::TimeControl;
use crate::core::{Reason, Side};
use crate::server::players::shown_name;

/// `site` is the server's own address, and `has_game` whether the web game is served there.
pub(in crate::server) fn page(Replay { card, actions, shown, diagram }: &Replay, site: &str, has_game: bool) -> String {
    let (id, shown, last) = (&card.id, *shown, actions.len());
    let [white, black] = [&card.white, &card.black].map(|seated| shown_name(&seated.player));
    let ([width, height], _) = Frame::Board.measure(diagram);
    let action = |(ply, action): (usize, &String)| {
        let mark = if ply == shown { r#" aria-current="step""# } else { "" };
        format!(r#"<li><a href="?ply={ply}"{mark}>{}</a></li>"#, escaped(action))
    };
    let onward = format!(r#"<a class="onward" href="../#{LINK_PREFIX}replay.{id}">Review it in the game</a>"#);
    fill(include_str!("page.html"), |blank| match blank {
        "title" => escaped(&format!("{white} – {black} · {}", card.terms.title)),
        "summary" => escaped(&format!("{} {}", result(card), terms(card))),
        "address" => escaped(&format!("{site}/replay/{id}")),
        "white" => escaped(&nameplate(&card.white)),
        "black" => escaped(&nameplate(&card.black)),
        "id" => escaped(id),
        "width" => width.to_string(),
        "height" => height.to_string(),
        "shown" => shown.to_string(),
        "previous" => shown.saturating_sub(1).to_string(),
        "next" => (shown + 1).min(last).to_string(),
        "last" => last.to_string(),
        "actions" => (1..).zip(actions).map(action).collect(),
        "onward" if has_game => onward.clone(),
        _ => String::new(),
    })
}

pub(in crate::server) fn missing_page(cause: &str) -> String {
    fill(include_str!("missing.html"), |_| escaped(cause))
}

/// Replaces each `{{blank}}` in one pass, so that what is put in is never searched for more.
fn fill(template: &str, value: impl Fn(&str) -> String) -> String {
    let part = |part: &str| part.split_once("}}").map_or(part.to_owned(), |(blank, rest)| value(blank) + rest);
    template.split("{{").map(part).collect()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

fn nameplate(Seated { player, rating, rating_change }: &Seated) -> String {
    let (doubt, change) =
        (if rating.provisional { "?" } else { "" }, rating_change.map(|change| format!(" {change:+}")));
    format!("{} · {}{doubt}{}", shown_name(player), rating.value, change.unwrap_or_default())
}

fn terms(GameCard { terms, .. }: &GameCard) -> String {
    let clock = match terms.clock {
        Some(TimeControl::Live { seconds, increment }) if seconds % 60 == 0 => format!("{}+{increment}", seconds / 60),
        Some(TimeControl::Live { seconds, increment }) => format!("{seconds} s + {increment}"),
        Some(TimeControl::Slow { days: 1 }) => "1 day a turn".to_owned(),
        Some(TimeControl::Slow { days }) => format!("{days} days a turn"),
        None => "no clock".to_owned(),
    };
    format!("{}, {clock}.", if terms.rated { "Rated" } else { "Casual" })
}

fn result(card: &GameCard) -> String {
    let Some(ending) = card.outcome else { return String::new() };
    let how = match ending.reason {
        Reason::Aborted => return "The game was called off.".to_owned(),
        Reason::LeaderCaptured => "by capturing the Chief",
        Reason::LeaderBurned => "when the other Chief burned",
        Reason::LeaderSweptAway => "when the water took the other Chief",
        Reason::Crossed => "by crossing",
        Reason::NoActions => "when the other side could not move",
        Reason::RepetitionMaterial
        | Reason::RepetitionLastCapture
        | Reason::RepetitionCaused
        | Reason::RepetitionDrawn => "by repetition",
        Reason::Resigned => "by resignation",
        Reason::TimedOut => "on time",
        Reason::Abandoned => "when the other player left",
        Reason::Checkmate => "by checkmate",
        Reason::KingCaptured => "by capturing the king",
        Reason::AllConverted => "by converting every piece",
        Reason::AllEliminated => "by capturing every piece",
        Reason::BoxesCollected => "by opening the boxes",
        Reason::CentreOccupied => "by holding the centre",
        Reason::MorePieces => "with more pieces",
        Reason::Stalemate => "by stalemate",
        Reason::NoProgress => "for lack of progress",
        Reason::InsufficientMaterial => "for lack of pieces",
        Reason::DrawAgreed => "by agreement",
    };
    match ending.winner {
        Some(Side::White) => format!("{} won as White {how}.", shown_name(&card.white.player)),
        Some(Side::Black) => format!("{} won as Black {how}.", shown_name(&card.black.player)),
        None => format!("Drawn {how}."),
    }
}
