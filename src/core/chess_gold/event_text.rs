//! An event as a few words, such as `moved P e2 e4`, for a viewer who may not know the action behind it.

use cozy_chess::{BitBoard, Square};

use super::event::Event;
use super::piece::{Gold, Item, Piece, Prize, Role};
use crate::core::game::Side;
#[cfg(any(test, feature = "server"))]
use crate::core::json::name_of;

#[cfg(any(test, feature = "server"))]
pub(super) fn write(event: Event) -> String {
    let letter = |Piece { side, role }| match side {
        Side::White => role.letter(),
        Side::Black => role.letter().to_ascii_lowercase(),
    };
    let name = |side| name_of(&Side::NAMES, side);
    match event {
        Event::Moved { piece, from, to } => format!("moved {} {from} {to}", letter(piece)),
        Event::Converted { piece, from, to } => format!("converted {} {from} {to}", letter(piece)),
        Event::Struck { piece, from, to } => format!("struck {} {from} {to}", letter(piece)),
        Event::Captured { piece, at } => format!("captured {} {at}", letter(piece)),
        Event::Pierced { piece, at } => format!("pierced {} {at}", letter(piece)),
        Event::ShellBroke { piece, at } => format!("shell_broke {} {at}", letter(piece)),
        Event::Placed { piece, at } => format!("placed {} {at}", letter(piece)),
        Event::Promoted { piece, at } => format!("promoted {} {at}", letter(piece)),
        Event::Emerged { piece, at } => format!("emerged {} {at}", letter(piece)),
        Event::Vanished { piece, at } => format!("vanished {} {at}", letter(piece)),
        Event::Equipped { piece, item, at } => format!("equipped {} {at} {}", letter(piece), item.name()),
        Event::Crowned { piece, was, at } => format!("crowned {} {at} {}", letter(piece), was.name()),
        Event::Earned { side, amount } => format!("earned {} {amount}", name(side)),
        Event::Spent { side, amount } => format!("spent {} {amount}", name(side)),
        Event::BoxAppeared { at } => format!("box_appeared {at}"),
        Event::BoxHit { at, hits_left } => format!("box_hit {at} {hits_left}"),
        Event::BoxOpened { side, at, prize } => {
            let prize = prize.map_or("?".to_owned(), |prize| match prize {
                Prize::Gold(amount) => amount.to_string(),
                Prize::Piece(role) => role.name().to_owned(),
                Prize::Item(item) => item.name().to_owned(),
            });
            format!("box_opened {} {at} {prize}", name(side))
        }
        Event::Pulsed { upgraded } => upgraded.iter().fold("pulsed".to_owned(), |text, at| format!("{text} {at}")),
        Event::Checked { side, king } => format!("checked {} {king}", name(side)),
    }
}

pub(super) fn read(text: &str) -> Option<Event> {
    let square = |word: &str| word.parse::<Square>().ok();
    let side = |word| named(&Side::NAMES, word);
    Some(match text.split(' ').collect::<Vec<_>>()[..] {
        ["earned", by, amount] => Event::Earned { side: side(by)?, amount: Gold::parse(amount)? },
        ["spent", by, amount] => Event::Spent { side: side(by)?, amount: Gold::parse(amount)? },
        ["checked", whose, king] => Event::Checked { side: side(whose)?, king: square(king)? },
        ["box_appeared", at] => Event::BoxAppeared { at: square(at)? },
        ["box_hit", at, hits_left] => Event::BoxHit { at: square(at)?, hits_left: hits_left.parse().ok()? },
        ["box_opened", by, at, prize] => {
            Event::BoxOpened { side: side(by)?, at: square(at)?, prize: read_prize(prize) }
        }
        ["pulsed", ref squares @ ..] => {
            Event::Pulsed { upgraded: squares.iter().map(|at| square(at)).collect::<Option<BitBoard>>()? }
        }
        [deed, letter, at, ref rest @ ..] => read_deed(deed, read_piece(letter)?, square(at)?, rest)?,
        _ => return None,
    })
}

fn read_deed(deed: &str, piece: Piece, at: Square, rest: &[&str]) -> Option<Event> {
    Some(match (deed, rest) {
        ("moved", [to]) => Event::Moved { piece, from: at, to: to.parse().ok()? },
        ("converted", [to]) => Event::Converted { piece, from: at, to: to.parse().ok()? },
        ("struck", [to]) => Event::Struck { piece, from: at, to: to.parse().ok()? },
        ("captured", []) => Event::Captured { piece, at },
        ("pierced", []) => Event::Pierced { piece, at },
        ("shell_broke", []) => Event::ShellBroke { piece, at },
        ("placed", []) => Event::Placed { piece, at },
        ("promoted", []) => Event::Promoted { piece, at },
        ("emerged", []) => Event::Emerged { piece, at },
        ("vanished", []) => Event::Vanished { piece, at },
        ("equipped", [item]) => Event::Equipped { piece, item: named(&Item::NAMES, item)?, at },
        ("crowned", [was]) => Event::Crowned { piece, was: named(&Role::NAMES, was)?, at },
        _ => return None,
    })
}

fn read_piece(word: &str) -> Option<Piece> {
    let letter: char = word.parse().ok()?;
    let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
    Some(Piece { side, role: Role::from_letter(letter)? })
}

fn read_prize(word: &str) -> Option<Prize> {
    let piece = || named(&Role::NAMES, word).map(Prize::Piece);
    Gold::parse(word).map(Prize::Gold).or_else(piece).or_else(|| named(&Item::NAMES, word).map(Prize::Item))
}

fn named<T: Copy>(names: &[(&str, T)], word: &str) -> Option<T> {
    names.iter().find(|(name, _)| *name == word).map(|&(_, value)| value)
}
