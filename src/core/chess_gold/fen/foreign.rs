//! Positions from other programs: EPD, X-FEN, stale fields, and a FEN inside a message or a link.

use cozy_chess::{BitBoard, Rank, Square};

use super::{check_sense, read_board, read_fields};
use crate::core::chess_gold::pgn::is_dash;
use crate::core::chess_gold::piece::{Role, own_rank};
use crate::core::chess_gold::position::Position;
use crate::core::chess_gold::rules::Rules;
use crate::core::game::Side;

pub(crate) const CHESS960: &str = "this is Chess960, which Wachesaw does not play";
/// With fewer rows of pieces, words and slashes are something else.
const FEWEST_ROWS: usize = 6;

pub(crate) struct Found<'a> {
    pub position: Position,
    /// What could not be true of the position, and was dropped.
    pub slips: Vec<String>,
    /// The text after the position and any EPD operations.
    pub rest: &'a str,
}

/// The text from its first board on.
pub(crate) fn find(text: &str) -> Option<&str> {
    let is_row = |row: &&str| !row.is_empty() && row.chars().all(|c| "12345678pnbrqkPNBRQK".contains(c));
    let mut start = 0;
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '/') {
        let run = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        if run.split('/').filter(is_row).count() >= FEWEST_ROWS {
            // In a link, the board is the end of the path.
            let path = run.rmatch_indices('/').nth(Rank::NUM - 1).map_or("", |(slash, _)| &run[..=slash]);
            return Some(&text[start + if path.split('/').any(|row| is_row(&row)) { 0 } else { path.len() }..]);
        }
        start += piece.len();
    }
    None
}

/// Reads the position that `text` starts with.
pub(crate) fn read_foreign<'a>(rules: &Rules, text: &'a str) -> Result<Found<'a>, String> {
    let (mut fields, mut rest) = split_fields(text);
    let line = rest.split('\n').next().unwrap_or_default();
    if let Some((operations, _)) = line.rsplit_once(';') {
        let operand = |opcode| operations.split(';').find_map(|operation| operation.trim().strip_prefix(opcode));
        if fields.len() == 4 {
            fields.extend([operand("hmvc ").unwrap_or("0"), operand("fmvn ").unwrap_or("1")].map(str::to_owned));
        }
        rest = &rest[line.len()..];
    }
    if let [board, _, rights, ..] = &mut fields[..] {
        *rights = usual_rights(&read_board(board)?, rights)?;
    }
    let mut slips = Vec::new();
    let position = read_fields(rules, &fields.join(" "), &mut |slip| {
        slips.push(format!("{slip}, so it is dropped"));
        Ok(())
    })?;
    check_sense(rules, &position)?;
    Ok(Found { position, slips, rest })
}

/// The words that belong to the position, and the text after them. Links join the fields with underscores.
fn split_fields(mut text: &str) -> (Vec<String>, &str) {
    let is_gap = |c: char| c.is_whitespace() || c == '_';
    let mut fields = Vec::new();
    loop {
        let start = text.trim_start_matches(is_gap);
        let (word, rest) = start.split_at(start.find(is_gap).unwrap_or(start.len()));
        let field = word.trim_end_matches(|c: char| !c.is_alphanumeric() && !is_dash(c) && !word.contains('='));
        let field = field.replace(is_dash, "-");
        let is_talk = || field.len() > 1 && field.chars().all(char::is_alphabetic);
        let belongs = match fields.len() {
            _ if field.is_empty() => false,
            0 | 1 => true,
            _ if field.contains('=') => true,
            2 => !is_talk() || field.chars().all(|c| "KQkq".contains(c)) || rest.trim_start().starts_with('-'),
            3 => !is_talk(),
            4 | 5 => field.parse::<i64>().is_ok(),
            _ => false,
        };
        // "30." numbers a move, unless it is the last field and ends a sentence.
        let is_move_number = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('.');
        if !belongs || is_move_number && (2..5).contains(&fields.len()) {
            return (fields, text);
        }
        fields.push(field);
        text = rest;
    }
}

/// Castling rights as `KQkq`. Programs that play Chess960 may name the rooks' files instead.
fn usual_rights(board: &Position, rights: &str) -> Result<String, String> {
    let usual = rights.replace('H', "K").replace('A', "Q").replace('h', "k").replace('a', "q");
    let king = |side| (board.pieces(side, Role::King) & own_rank(side, Rank::First).bitboard()).next_square();
    // For each right, the king and the rooks that it could castle with in Chess960.
    let partners = |letter: char| -> Option<(Square, BitBoard)> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        let king = king(side)?;
        let fits = |rook: &Square| match letter.to_ascii_lowercase() {
            'k' => rook.file() > king.file(),
            'q' => rook.file() < king.file(),
            file => char::from(rook.file()) == file,
        };
        let rooks: BitBoard = (board.pieces(side, Role::Rook) & king.rank().bitboard()).iter().filter(fits).collect();
        (!rooks.is_empty()).then_some((king, rooks))
    };
    let is_shuffled = |(king, rooks): &(Square, BitBoard)| {
        char::from(king.file()) != 'e' || rooks.iter().all(|rook| !"ah".contains(char::from(rook.file())))
    };
    let pairs = usual.chars().map(partners).collect::<Option<Vec<_>>>().unwrap_or_default();
    // One right that only Chess960 allows may well be stale, unless it names a file.
    let is_telling = pairs.len() == 4 || rights.contains(|c: char| !"KQkq".contains(c));
    if is_telling && pairs.iter().any(is_shuffled) { Err(CHESS960.to_owned()) } else { Ok(usual) }
}
