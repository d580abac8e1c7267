//! Positions and actions as text.

use super::action::Action;
use super::piece::Piece;
use super::position::Position;
use super::rules::Rules;
use super::terrain::Effect;
use crate::core::game::Side;
use crate::core::problem::quoted;
use crate::core::square::Square;

const PLAYED: &str = "played:";

pub(super) fn read_action(text: &str) -> Result<Action, String> {
    let squares = text.trim().split_at_checked(2).filter(|(_, to)| to.len() == 2);
    let action = squares.and_then(|(from, to)| Some(Action { from: from.parse().ok()?, to: to.parse().ok()? }));
    action.ok_or_else(|| format!("{} is not an action such as a1a2", quoted(text)))
}

pub(super) fn read_position(rules: &Rules, text: &str) -> Result<Position, String> {
    let mut fields = text.split_whitespace();
    let rows: Vec<&str> = fields.next().ok_or("the position is empty")?.split('/').collect();
    if rows.len() != usize::from(rules.height()) {
        return Err(format!("the position has {} rows, but the board has {}", rows.len(), rules.height()));
    }
    let mut pieces = Vec::new();
    for (row, rank) in rows.into_iter().zip((0..rules.height()).rev()) {
        read_row(rules, row, rank, &mut pieces)
            .map_err(|cause| format!("rank {} ({}) {cause}", rank + 1, quoted(row)))?;
    }
    let to_move = match fields.next() {
        Some("w" | "W") => Side::White,
        Some("b" | "B") => Side::Black,
        Some(other) => return Err(format!("the side to move must be w or b, not {}", quoted(other))),
        None => return Err("the side to move, w or b, is missing after the rows".to_owned()),
    };
    let mut position = rules.position_of(&pieces, to_move).map_err(|faults| faults.join("; "))?;
    // Chess programs pad a position with dashes and move counters.
    for field in fields.filter(|field| *field != "-" && field.parse::<u32>().is_err()) {
        match field.strip_prefix(PLAYED) {
            Some(count) => read_played(rules, count, &mut position)?,
            None => field.split(',').try_for_each(|timer| read_timer(rules, timer, &mut position))?,
        }
    }
    Ok(position)
}

fn read_row(rules: &Rules, row: &str, rank: u8, pieces: &mut Vec<(Square, Piece)>) -> Result<(), String> {
    let mut file = 0_usize;
    for letter in row.chars() {
        if let Some(gap) = letter.to_digit(10).filter(|&gap| gap > 0) {
            file += gap as usize;
            continue;
        }
        let kind = rules.kinds().find(|&kind| rules.piece_type(kind).letter == letter.to_ascii_uppercase());
        let kind = kind.ok_or_else(|| format!("has {}, which is no piece's letter", quoted(&letter.to_string())))?;
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        let square = u8::try_from(file).ok().and_then(|file| Square::new(file, rank));
        pieces.extend(square.map(|square| (square, Piece { side, kind })));
        file += 1;
    }
    if file != usize::from(rules.width()) {
        return Err(format!("has {file} squares, but the board is {} wide", rules.width()));
    }
    Ok(())
}

/// Reads the count in `played:3`, which says how near the floods are.
fn read_played(rules: &Rules, count: &str, position: &mut Position) -> Result<(), String> {
    let played: u32 = count.parse().map_err(|_| format!("{} is not a count of actions", quoted(count)))?;
    position.set_played(played.min(rules.last_rise().into()) as u8);
    let drowned = position.pieces().find(|&(at, piece)| !rules.tables_in(position).footing(piece.kind).contains(at));
    drowned.map_or(Ok(()), |(at, _)| Err(format!("the piece on {at} cannot stand there once the water has risen")))
}

/// Reads `c3:1`: the turns for which the piece on c3 is stuck, or has left in fire.
fn read_timer(rules: &Rules, text: &str, position: &mut Position) -> Result<(), String> {
    let parts = text.split_once(':').and_then(|(square, turns)| Some((square.parse().ok()?, turns.parse().ok()?)));
    let (square, turns): (Square, u8) = parts.ok_or_else(|| format!("{} is not a timer such as c3:1", quoted(text)))?;
    let piece = position.take(square).ok_or_else(|| format!("{square} has a timer but no piece"))?;
    match rules.setup.terrain_at(square).effect {
        effect @ (Effect::Marsh | Effect::Fire) if (1..=effect.timer_on_arrival()).contains(&turns) => {
            position.put(square, piece, turns);
            Ok(())
        }
        _ => Err(format!("the terrain on {square} cannot have a timer of {turns}")),
    }
}

pub(super) fn write_position(rules: &Rules, position: &Position) -> String {
    let mut text = String::with_capacity(32);
    for rank in (0..rules.height()).rev() {
        write_row(&mut text, rules, position, rank);
        text.push(if rank > 0 { '/' } else { ' ' });
    }
    text.push(if position.side_to_move() == Side::White { 'w' } else { 'b' });
    let timed = position.all_occupied().filter(|&square| position.timer_at(square) > 0);
    for (index, square) in timed.enumerate() {
        text += &format!("{}{square}:{}", if index == 0 { ' ' } else { ',' }, position.timer_at(square));
    }
    if position.played() > 0 {
        text += &format!(" {PLAYED}{}", position.played());
    }
    text
}

fn write_row(text: &mut String, rules: &Rules, position: &Position, rank: u8) {
    let write_gap = |text: &mut String, gap: u8| text.extend((gap > 0).then(|| char::from(b'0' + gap)));
    let mut gap = 0;
    for file in 0..rules.width() {
        let Some(Piece { side, kind }) = Square::new(file, rank).and_then(|square| position.piece_at(square)) else {
            gap += 1;
            continue;
        };
        write_gap(text, std::mem::take(&mut gap));
        let letter = rules.piece_type(kind).letter;
        text.push(if side == Side::White { letter } else { letter.to_ascii_lowercase() });
    }
    write_gap(text, gap);
}
