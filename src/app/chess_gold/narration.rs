//! One action in the move list and in words, made only from the events that the player witnessed.

use cozy_chess::{File, Square};

use super::{art, words};
use crate::app::play::Entry;
use crate::core::Side;
use crate::core::chess_gold::{Event, Piece, Role};

/// The pieces that were captured, and where.
pub(super) fn losses(events: &[Event]) -> impl Iterator<Item = (Piece, Square)> {
    events.iter().filter_map(|event| match *event {
        Event::Captured { piece, at } | Event::Pierced { piece, at } => Some((piece, at)),
        _ => None,
    })
}

fn castling(events: &[Event]) -> Option<&'static str> {
    match *events {
        [Event::Moved { piece: Piece { role: Role::King, .. }, to, .. }, Event::Moved { .. }, ..] => {
            Some(if to.file() == File::G { "O-O" } else { "O-O-O" })
        }
        _ => None,
    }
}

pub(super) fn entry(side: Side, events: &[Event]) -> Entry {
    let lost_on = losses(events).next().map(|(_, at)| at);
    let capture = if lost_on.is_some() { "×" } else { "" };
    let deed = events.iter().find_map(|event| match *event {
        Event::Moved { piece, to: at, .. } | Event::Emerged { piece, at } => {
            Some((art::piece(piece), format!("{capture}{at}")))
        }
        Event::Vanished { piece, at } if lost_on.is_none() => Some((art::piece(piece), format!("{at}→?"))),
        Event::Struck { piece, to, .. } => Some((art::piece(piece), format!("*{to}"))),
        Event::Placed { piece, at } => Some((art::piece(piece), format!("@{at}"))),
        Event::Promoted { piece, at } | Event::Crowned { piece, at, .. } => Some((art::piece(piece), format!("={at}"))),
        Event::Equipped { item, at, .. } => Some((art::item(item), at.to_string())),
        _ => None,
    });
    let (figure, text) = deed.unzip();
    let mut text = match (castling(events), text, lost_on) {
        (Some(castling), ..) => castling.to_owned(),
        (None, Some(text), _) => text,
        (None, None, Some(at)) => format!("? ×{at}"),
        (None, None, None) => "?".to_owned(),
    };
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::Promoted { piece, .. } if index > 0 => text.push(piece.role.letter()),
            Event::Checked { .. } => text.push('+'),
            _ => {}
        }
    }
    let spoken = spoken(side, events, figure.is_some());
    Entry { figure: figure.filter(|_| castling(events).is_none()), is_swap: false, text, spoken }
}

fn spoken(side: Side, events: &[Event], is_seen: bool) -> String {
    let (opening, rest) = match castling(events) {
        Some("O-O") => (Some(format!("{side} castles on the king's side")), &events[2..]),
        Some(_) => (Some(format!("{side} castles on the queen's side")), &events[2..]),
        None => ((!is_seen).then(|| format!("{side} plays out of sight")), events),
    };
    opening.into_iter().chain(rest.iter().filter_map(|&event| sentence(event))).collect::<Vec<_>>().join(". ")
}

fn sentence(event: Event) -> Option<String> {
    let named = |piece: Piece| format!("{} {}", piece.side, piece.role.name());
    Some(match event {
        Event::Moved { piece, from, to } => format!("{} from {from} to {to}", named(piece)),
        Event::Captured { piece, at } => format!("{} captured on {at}", named(piece)),
        Event::Pierced { piece, at } => format!("The bolt also takes the {} on {at}", piece.role.name()),
        Event::Converted { piece, to, .. } => format!("It joins {} on {to}", piece.side),
        Event::Struck { piece, from, to } => format!("{} on {from} strikes {to}", named(piece)),
        Event::ShellBroke { at, .. } => format!("The shell on {at} breaks"),
        Event::Placed { piece, at } => format!("{} placed on {at}", named(piece)),
        Event::Promoted { piece, at } => format!("The pawn on {at} becomes a {}", piece.role.name()),
        Event::Equipped { piece, item, at } => format!("{} on {at} gets a {}", named(piece), item.name()),
        Event::Crowned { piece, was, at } => format!("The {} on {at} is crowned a {}", was.name(), piece.role.name()),
        Event::BoxAppeared { at } => format!("A box appears on {at}"),
        Event::BoxHit { hits_left: hits_left @ 1.., .. } => format!("The box is hit: {}", words::hits_left(hits_left)),
        Event::BoxOpened { side, prize: Some(prize), .. } => format!("{side} opens the box and finds {prize}"),
        Event::BoxOpened { side, prize: None, .. } => format!("{side} opens the box"),
        Event::Pulsed { .. } => "The centre pulses".to_owned(),
        Event::Checked { .. } => "Check".to_owned(),
        Event::Emerged { piece, at } => format!("{} comes into view on {at}", named(piece)),
        Event::Vanished { piece, at } => format!("{} leaves {at} for the dark", named(piece)),
        Event::BoxHit { .. } | Event::Earned { .. } | Event::Spent { .. } => return None,
    })
}
