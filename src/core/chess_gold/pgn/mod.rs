//! Standard games as PGN and positions as FEN or EPD, to exchange with other chess programs.

mod locate;
mod moves;
mod read;
mod tags;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

use crate::core::game::Side;
pub(crate) use locate::{find, starts_with_tag};
pub(crate) use read::read;
pub(crate) use write::write;

/// The marker that ends a game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Score {
    Win(Side),
    Draw,
    Open,
}

impl Score {
    fn of(outcome: Option<crate::core::Outcome>) -> Score {
        outcome.map_or(Score::Open, |outcome| outcome.winner.map_or(Score::Draw, Score::Win))
    }

    fn marker(self) -> &'static str {
        match self {
            Score::Win(Side::White) => "1-0",
            Score::Win(Side::Black) => "0-1",
            Score::Draw => "1/2-1/2",
            Score::Open => "*",
        }
    }

    /// The marker at the start of `text`, however it is typeset, and what follows it.
    fn split_off(text: &str) -> Option<(Score, &str)> {
        fn halves(text: &str) -> Option<(u8, &str)> {
            let spellings = [("1/2", 1), ("½", 1), ("0.5", 1), ("1", 2), ("0", 0)];
            spellings.iter().find_map(|&(spelling, halves)| Some((halves, text.strip_prefix(spelling)?)))
        }
        if let Some(rest) = text.strip_prefix('*') {
            return Some((Score::Open, rest));
        }
        let (white, after) = halves(text)?;
        let joint = after.trim_start_matches(' ').strip_prefix(|c| is_dash(c) || c == ':');
        let (score, rest) = match (white, joint.and_then(|rest| halves(rest.trim_start_matches(' ')))) {
            (2, Some((0, rest))) => (Score::Win(Side::White), rest),
            (0, Some((2, rest))) => (Score::Win(Side::Black), rest),
            (1, Some((1, rest))) => (Score::Draw, rest),
            (1, None) if !text.starts_with('0') => (Score::Draw, after),
            _ => return None,
        };
        (!rest.starts_with(char::is_alphanumeric)).then_some((score, rest))
    }
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}
