//! The `pieces` section.

use crate::core::json::Field;
use crate::core::problem::quoted;
use crate::core::wachesaw::{Kind, PieceType, Setup};

/// Stands for a letter that is still to be chosen.
const NO_LETTER: char = '?';

pub(super) fn read(section: &Field, setup: &mut Setup) -> Option<()> {
    let mut lettered: Vec<usize> = Vec::new();
    for (key, field) in section.entries()? {
        let id = key.to_uppercase();
        let index = setup.pieces.iter().position(|piece| piece.id == id).unwrap_or(setup.pieces.len());
        if index == Kind::MAX {
            field.error(format_args!("there can be {} piece types, Classic's included", Kind::MAX));
            break;
        }
        let is_new = index == setup.pieces.len();
        if is_new {
            setup.pieces.push(blank_piece(id));
        }
        let Some(letter) = read_piece(&field, &mut setup.pieces[index], is_new) else { continue };
        match setup.pieces.iter().position(|piece| piece.letter == letter).filter(|&holder| holder != index) {
            Some(holder) if lettered.contains(&holder) => {
                field.error(format_args!("the letter {letter} is taken by {}", quoted(&setup.pieces[holder].id)));
            }
            // An inherited piece gives way to the file's own choice.
            Some(holder) => setup.pieces[holder].letter = NO_LETTER,
            None => {}
        }
        setup.pieces[index].letter = letter;
        lettered.push(index);
    }
    choose_missing_letters(&mut setup.pieces);
    Some(())
}

fn blank_piece(id: String) -> PieceType {
    let capitalised = |word: &str| {
        word.chars().enumerate().map(|(at, c)| if at == 0 { c } else { c.to_ascii_lowercase() }).collect::<String>()
    };
    let name: String = id.split('_').map(capitalised).collect::<Vec<_>>().join(" ");
    let name: String = name.chars().filter(|c| !c.is_control()).take(Field::LONGEST_NAME).collect();
    PieceType {
        name: if name.trim().is_empty() { "Piece".to_owned() } else { name.trim().to_owned() },
        id,
        letter: NO_LETTER,
        symbol: None,
        moves: Vec::new(),
        can_jump: false,
        can_cross_win: false,
        material_value: 0,
        is_leader: false,
    }
}

/// Reads the fields into `piece`, and gives the letter that the file asks for.
fn read_piece(field: &Field, piece: &mut PieceType, is_new: bool) -> Option<char> {
    let fields = field.object(&[
        "name",
        "letter",
        "symbol",
        "moves",
        "can_jump",
        "can_cross_win",
        "material_value",
        "is_leader",
    ])?;
    if is_new {
        fields.required("moves");
    }
    fields.update("name", &mut piece.name, Field::title);
    fields.update("symbol", &mut piece.symbol, |symbol| read_character(symbol).map(Some));
    fields.update("moves", &mut piece.moves, read_moves);
    fields.update("can_jump", &mut piece.can_jump, Field::boolean);
    fields.update("can_cross_win", &mut piece.can_cross_win, Field::boolean);
    fields.update("material_value", &mut piece.material_value, |value| value.integer(0..=1_000_000));
    fields.update("is_leader", &mut piece.is_leader, Field::boolean);
    let letter = fields.optional("letter")?;
    let character = read_character(letter)?.to_ascii_uppercase();
    if character.is_ascii_uppercase() { Some(character) } else { letter.refuse("expected a letter from A to Z") }
}

fn read_character(field: &Field) -> Option<char> {
    // Some keyboards follow a chess symbol with a variation selector.
    let character = field.text()?.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}']).parse().ok();
    character.or_else(|| field.refuse("expected a single character"))
}

fn read_moves(field: &Field) -> Option<Vec<(i8, i8)>> {
    let mut moves = Vec::new();
    for step in field.list()?.iter().filter_map(read_step) {
        if !moves.contains(&step) {
            moves.push(step);
        }
    }
    Some(moves)
}

fn read_step(field: &Field) -> Option<(i8, i8)> {
    let [files, ranks] = &field.list()?[..] else { return field.refuse("a move is two numbers: [dx, dy]") };
    match (files.integer(-8..=8), ranks.integer(-8..=8)) {
        (Some(0), Some(0)) => field.refuse("[0, 0] goes nowhere"),
        (files, ranks) => files.zip(ranks),
    }
}

fn choose_missing_letters(pieces: &mut [PieceType]) {
    while let Some(index) = pieces.iter().position(|piece| piece.letter == NO_LETTER) {
        let mut candidates = pieces[index].id.chars().filter(char::is_ascii_uppercase).chain('A'..='Z');
        let Some(letter) = candidates.find(|&letter| pieces.iter().all(|piece| piece.letter != letter)) else { return };
        pieces[index].letter = letter;
    }
}
