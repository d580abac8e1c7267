//! One move as programs, books and people write it: algebraic, long, in figurines or as two squares.

use cozy_chess::{File, Rank, Square};

use super::is_dash;
use crate::core::chess_gold::action::Action;
use crate::core::chess_gold::piece::{Piece, Role};
use crate::core::chess_gold::position::Position;
use crate::core::chess_gold::refusal::is_castling;

const LONGEST: usize = 24;
/// Words that annotators join to a move. The "e" is what the dots leave of "e.p.".
const SUFFIXES: [&str; 4] = ["ep", "e", "ch", "mate"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    /// With the file that the king goes to.
    Castling(File),
    Step {
        letter: Option<char>,
        file: Option<File>,
        rank: Option<Rank>,
        to: Square,
        promotion: Option<Role>,
    },
}

impl Written {
    pub fn read(word: &str) -> Option<Written> {
        let is_mark = |&c: &char| is_dash(c) || "xX×:=/()".contains(c);
        let word = Some(word).filter(|word| word.len() <= LONGEST)?;
        let plain: String = word.chars().map(unfigured).filter(|c| !is_mark(c)).collect();
        let plain = plain.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let plain = SUFFIXES.iter().find_map(|suffix| plain.strip_suffix(suffix)).unwrap_or(plain);
        if plain.chars().all(|c| "Oo0".contains(c)) {
            // A bare "00" or "oo" is more likely a number or a cry.
            let is_spelt_out = word.contains(is_dash) || word.starts_with('O');
            let file = [(2, File::G), (3, File::C)].into_iter().find(|&(length, _)| length == plain.len());
            return file.filter(|_| is_spelt_out).map(|(_, file)| Written::Castling(file));
        }
        let (plain, promotion) = match plain.chars().last().and_then(Role::from_letter) {
            Some(role) => (&plain[..plain.len() - 1], Some(role)),
            None => (plain, None),
        };
        let (origin, to) = plain.split_at_checked(plain.len().checked_sub(2)?)?;
        let mut origin = origin.chars().rev().peekable();
        let rank = origin.next_if(char::is_ascii_digit).map(|digit| Rank::try_from(digit).ok());
        // A "B" that stands first is left to `candidates`, as it may be the file or the bishop.
        let is_alone = origin.clone().count() == 1;
        let file = origin.next_if(|c| matches!(c, 'a'..='h' | 'A'..='H') && !(is_alone && matches!(c, 'b' | 'B')));
        let letter = origin.next();
        if origin.next().is_some() || rank == Some(None) || letter.is_some_and(|c| Role::from_letter(c).is_none()) {
            return None;
        }
        let file = file.and_then(|file| File::try_from(file.to_ascii_lowercase()).ok());
        Some(Written::Step { letter, file, rank: rank.flatten(), to: to.to_ascii_lowercase().parse().ok()?, promotion })
    }

    /// The actions among `legal` that it may mean.
    pub fn candidates(self, position: &Position, legal: &[Action]) -> Vec<Action> {
        let mut readings = vec![self];
        if let Written::Step { letter: Some(letter @ ('b' | 'B')), file: None, rank, to, promotion } = self {
            let from_b_file = Written::Step { letter: None, file: Some(File::B), rank, to, promotion };
            // A capital is the bishop, unless a whole square shows that a phone's keyboard made it one.
            match letter {
                'b' => readings.insert(0, from_b_file),
                _ => readings.extend(rank.map(|_| from_b_file)),
            }
        }
        let meant =
            |reading: &Written| legal.iter().copied().filter(|&action| reading.fits(position, action)).collect();
        readings.iter().map(meant).find(|actions: &Vec<Action>| !actions.is_empty()).unwrap_or_default()
    }

    fn fits(self, position: &Position, action: Action) -> bool {
        let Action::Move { from, to: target, promotion: promoted } = action else { return false };
        let Some(piece @ Piece { role, .. }) = position.piece_at(from) else { return false };
        match self {
            Written::Castling(file) => is_castling(piece, from, target) && target.file() == file,
            Written::Step { letter, file, rank, to, promotion } => {
                let is_right_piece = match (letter, file, rank) {
                    (Some(letter), ..) => Role::from_letter(letter) == Some(role),
                    (None, Some(_), Some(_)) => true,
                    (None, Some(_), None) => role == Role::Pawn,
                    (None, None, _) => role == Role::Pawn && from.file() == to.file(),
                };
                // After any other move, an "N" marks a novelty.
                let is_right_promotion = match promoted {
                    Some(_) => promotion.is_none() || promotion == promoted,
                    None => matches!(promotion, None | Some(Role::Knight)),
                };
                target == to
                    && is_right_piece
                    && is_right_promotion
                    && file.is_none_or(|file| file == from.file())
                    && rank.is_none_or(|rank| rank == from.rank())
            }
        }
    }
}

fn unfigured(c: char) -> char {
    match c {
        '♔'..='♟' => char::from(b"KQRBNP"[(c as usize - '♔' as usize) % 6]),
        // Keyboards add these to pick a figurine's look; as a capture mark they are dropped.
        '\u{fe0e}' | '\u{fe0f}' => 'x',
        _ => c,
    }
}
