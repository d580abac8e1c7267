//! One action in the move list and in words, made only from the events that the player witnessed.

use cozy_chess::{File, Square};

use super::{art, words};
use crate::app::table::Entry;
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
            Some(if to.file() == File::G { text!("gold_said.castles_short") } else { text!("gold_said.castles_long") })
        }
        _ => None,
    }
}

pub(super) fn entry(side: Side, events: &[Event], is_mate: bool) -> Entry {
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
            Event::Checked { .. } => text.push(if is_mate { '#' } else { '+' }),
            _ => {}
        }
    }
    let spoken = spoken(side, events, figure.is_some(), is_mate);
    Entry { figure: figure.filter(|_| castling(events).is_none()), is_swap: false, text, spoken }
}

fn spoken(side: Side, events: &[Event], is_seen: bool, is_mate: bool) -> String {
    let (opening, rest) = match castling(events) {
        Some(text!("gold_said.castles_short")) => (Some(text!("gold_said.castles_on_kings_side", side)), &events[2..]),
        Some(_) => (Some(text!("gold_said.castles_on_queens_side", side)), &events[2..]),
        None => ((!is_seen).then(|| text!("gold_said.plays_out_of_sight", side)), events),
    };
    opening.into_iter().chain(rest.iter().filter_map(|&event| sentence(event, is_mate))).collect::<Vec<_>>().join(". ")
}

fn sentence(event: Event, is_mate: bool) -> Option<String> {
    let named = |piece: Piece| text!("common.side_piece", side = piece.side, piece = piece.role);
    Some(match event {
        Event::Moved { piece, from, to } => text!("gold_said.piece_from_to", piece = named(piece), from, to),
        Event::Captured { piece, at } => text!("gold_said.captured_on", piece = named(piece), at),
        Event::Pierced { piece, at } => text!("gold_said.bolt_also_takes_on", piece = piece.role, at),
        Event::Converted { piece, to, .. } => text!("gold_said.it_joins_on", side = piece.side, to),
        Event::Struck { piece, from, to } => text!("gold_said.on_strikes", piece = named(piece), from, to),
        Event::ShellBroke { at, .. } => text!("gold_said.shell_on_breaks", at),
        Event::Placed { piece, at } => text!("gold_said.placed_on", piece = named(piece), at),
        Event::Promoted { piece, at } => text!("gold_said.pawn_on_becomes", at, piece = piece.role),
        Event::Equipped { piece, item, at } => text!("gold_said.on_gets", piece = named(piece), at, item),
        Event::Crowned { piece, was, at } => text!("gold_said.on_is_crowned", was, at, piece = piece.role),
        Event::BoxAppeared { at } => text!("gold_said.box_appears_on", at),
        Event::BoxHit { hits_left: hits_left @ 1.., .. } => {
            text!("gold_said.box_is_hit", hits_left = words::hits_left(hits_left))
        }
        Event::BoxOpened { side, prize: Some(prize), .. } => text!("gold_said.opens_box_and_finds", side, prize),
        Event::BoxOpened { side, prize: None, .. } => text!("gold_said.opens_box", side),
        Event::Pulsed { .. } => text!("gold_said.centre_pulses").to_owned(),
        Event::Checked { .. } if is_mate => text!("gold_said.checkmate").to_owned(),
        Event::Checked { .. } => text!("gold_said.check").to_owned(),
        Event::Emerged { piece, at } => text!("gold_said.comes_into_view_on", piece = named(piece), at),
        Event::Vanished { piece, at } => text!("gold_said.leaves_for_dark", piece = named(piece), at),
        Event::BoxHit { .. } | Event::Earned { .. } | Event::Spent { .. } => return None,
    })
}
