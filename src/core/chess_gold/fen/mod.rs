//! A position as FEN, followed by `name=value` fields for what chess does not have.

mod extras;
mod foreign;

use cozy_chess::{BitBoard, File, Rank, Square, get_pawn_attacks};

use super::mode::{Flag, Start};
use super::pgn::is_dash;
use super::piece::{Piece, Role, color, own_rank};
use super::position::Position;
use super::reach::ahead;
use super::rules::Rules;
use crate::core::game::Side;
use crate::core::problem::quoted;
pub(super) use foreign::{CHESS960, find, read_foreign};

const CASTLING: [(char, Square); 4] = [('K', Square::H1), ('Q', Square::A1), ('k', Square::H8), ('q', Square::A8)];
const LAST_ROUND: u32 = 1_000_000;

/// Is told of a field that the board contradicts. It refuses the position, or lets the field be dropped.
type OnSlip<'a> = &'a mut dyn FnMut(String) -> Result<(), String>;

pub(super) fn write(rules: &Rules, position: &Position) -> String {
    let rows: Vec<String> = Rank::ALL.into_iter().rev().map(|rank| write_row(position, rank)).collect();
    let rights: String =
        CASTLING.iter().filter(|(_, rook)| position.castling.has(*rook)).map(|right| right.0).collect();
    format!(
        "{} {} {} {} {} {}{}",
        rows.join("/"),
        if position.turn == Side::White { 'w' } else { 'b' },
        if rights.is_empty() { "-" } else { &rights },
        position.en_passant.map_or("-".to_owned(), |square| square.to_string()),
        position.quiet_plies,
        position.plies / 2 + 1,
        extras::write(rules, position),
    )
}

fn write_row(position: &Position, rank: Rank) -> String {
    let pieces = File::ALL.map(|file| position.piece_at(Square::new(file, rank)));
    let runs = pieces.chunk_by(|left, right| left.is_none() && right.is_none());
    runs.map(|run| match run[0] {
        Some(Piece { side: Side::White, role }) => role.letter(),
        Some(Piece { side: Side::Black, role }) => role.letter().to_ascii_lowercase(),
        None => char::from(b'0' + run.len() as u8),
    })
    .collect()
}

/// The fields after the side to move may be left out.
pub(super) fn read(rules: &Rules, text: &str) -> Result<Position, String> {
    let position = read_partial(rules, text)?;
    check_sense(rules, &position)?;
    Ok(position)
}

/// As much of a position as fog lets someone see, which need not make sense as a whole.
pub(super) fn read_partial(rules: &Rules, text: &str) -> Result<Position, String> {
    read_fields(rules, text, &mut Err)
}

fn read_fields(rules: &Rules, text: &str, on_slip: OnSlip) -> Result<Position, String> {
    // Word processors and chat programs lengthen a lone hyphen.
    let text = &text.replace(is_dash, "-");
    let mut fields = text.split_whitespace().filter(|field| !field.contains('='));
    let mut position = read_board(fields.next().ok_or("the position is empty")?)?;
    position.turn = match fields.next() {
        Some("w" | "W") => Side::White,
        Some("b" | "B") => Side::Black,
        _ => return Err("the rows must be followed by the side to move, w or b".to_owned()),
    };
    position.castling = read_castling(rules, &position, fields.next().unwrap_or("-"), on_slip)?;
    position.en_passant = read_en_passant(&position, fields.next().unwrap_or("-"), on_slip)?;
    let (quiet, round) = (fields.next().unwrap_or("0"), fields.next().unwrap_or("1"));
    position.quiet_plies = quiet.parse().map_err(|_| format!("{} is not a count of quiet plies", quoted(quiet)))?;
    let number = round.parse::<u32>().ok().filter(|&number| number <= LAST_ROUND);
    let number = number.ok_or_else(|| format!("{} is not a move number", quoted(round)))?;
    position.plies = number.saturating_sub(1) * 2 + position.turn as u32;
    if let Some(surplus) = fields.next() {
        return Err(format!("{} is one field too many", quoted(surplus)));
    }
    extras::read(rules, &mut position, text.split_whitespace().filter_map(|field| field.split_once('=')))?;
    Ok(position)
}

fn read_board(text: &str) -> Result<Position, String> {
    let mut position = Position::empty();
    if text.split('/').count() != Rank::NUM {
        return Err(format!("the board needs 8 rows, not {}", text.split('/').count()));
    }
    for (row, rank) in text.split('/').zip(Rank::ALL.into_iter().rev()) {
        let mut files = 0;
        for letter in row.chars() {
            if let Some(gap) = letter.to_digit(10) {
                files += gap as usize;
                continue;
            }
            let role =
                Role::from_letter(letter).ok_or_else(|| format!("{} is not a piece", quoted(&letter.to_string())))?;
            let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
            if let Some(file) = File::try_index(files) {
                position.put(Square::new(file, rank), Piece { side, role });
            }
            files += 1;
        }
        if files != File::NUM {
            return Err(format!("rank {rank} has {files} squares, not 8"));
        }
    }
    Ok(position)
}

fn read_castling(rules: &Rules, position: &Position, text: &str, on_slip: OnSlip) -> Result<BitBoard, String> {
    let mut rights = BitBoard::EMPTY;
    for (index, letter) in text.char_indices().filter(|&(_, letter)| letter != '-') {
        let found = CASTLING.iter().find(|(known, _)| *known == letter);
        let &(_, rook) = found.ok_or_else(|| format!("{} is not a list of castling rights", quoted(text)))?;
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        let king = Square::new(File::E, rook.rank());
        if rules.start != Start::Standard {
            return Err("castling exists only in modes with the standard start".to_owned());
        } else if position.pieces(side, Role::Rook).has(rook) && position.pieces(side, Role::King).has(king) {
            rights |= rook.bitboard();
        } else if text.find(letter) == Some(index) {
            on_slip(format!("the castling right {letter} needs {side}'s king on {king} and rook on {rook}"))?;
        }
    }
    Ok(rights)
}

fn read_en_passant(position: &Position, text: &str, on_slip: OnSlip) -> Result<Option<Square>, String> {
    if text == "-" {
        return Ok(None);
    }
    let side = position.turn;
    let was_skipped = |square: &Square| {
        square.rank() == own_rank(side, Rank::Sixth)
            && !position.occupied().has(*square)
            && ahead(!side, square.bitboard()).is_subset(position.pieces(!side, Role::Pawn))
    };
    let slip = || format!("{} is not a square that a pawn has just skipped", quoted(text));
    let skipped = text.to_ascii_lowercase().parse().map_err(|_| slip())?;
    if !was_skipped(&skipped) {
        return on_slip(slip()).map(|()| None);
    }
    let attackers = get_pawn_attacks(skipped, color(!side)) & position.pieces(side, Role::Pawn);
    Ok((!attackers.is_empty()).then_some(skipped))
}

fn check_sense(rules: &Rules, position: &Position) -> Result<(), String> {
    for side in Side::BOTH {
        let has_just_lost = rules.has(Flag::NoCheck) && side == position.turn;
        match position.pieces(side, Role::King).len() {
            0 if !has_just_lost => return Err(format!("{side} has no king")),
            2.. if !rules.has(Flag::Loot) => return Err(format!("{side} has more than one king")),
            _ => {}
        }
    }
    let stranded = position.role(Role::Pawn) & (Rank::First.bitboard() | Rank::Eighth.bitboard());
    if let Some(square) = stranded.next_square().filter(|_| rules.is_standard()) {
        return Err(format!("a pawn cannot stand on {square}"));
    }
    if rules.is_in_check(position, !position.turn) {
        return Err(format!("{} is in check, but it is {}'s turn", !position.turn, position.turn));
    }
    Ok(())
}
