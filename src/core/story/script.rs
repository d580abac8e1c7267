//! The opponent's scripted replies: `Kd4`, `Rxb4`, and `Qswc2` for a swap.

use crate::core::wachesaw::{Action, Position, Rules};
use crate::core::{Game, Square};

/// A reply as the author wrote it. Whether it is legal depends on what the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScriptedReply {
    letter: Option<char>,
    from: Option<Square>,
    to: Square,
    is_swap: bool,
}

impl ScriptedReply {
    /// Reads `Kd4`, `Rxb4` or `Qswc2`. An origin may follow the letter (`Rb5b4`) or replace it (`b5b4`).
    pub fn read(text: &str) -> Option<ScriptedReply> {
        let text: String = text.chars().filter(|&c| !c.is_whitespace() && !"+#!?-".contains(c)).collect();
        let text = text.to_lowercase();
        let (mover, to) = text.split_at_checked(text.len().checked_sub(2)?)?;
        let without =
            |marks: [&str; 2]| marks.iter().find_map(|mark| mover.strip_suffix(mark)).filter(|m| !m.is_empty());
        let swapper = without(["sw", "⇄"]);
        // A capture mark is only a comment: the reply stands even if its victim has moved away.
        let mover = swapper.or_else(|| without(["x", "×"])).unwrap_or(mover);
        let (letter, from) = match mover.len() {
            1 => (mover, None),
            _ => mover.split_at_checked(mover.len().checked_sub(2)?).map(|(letter, from)| (letter, Some(from)))?,
        };
        let letter = match letter.as_bytes() {
            [] => None,
            [letter] if letter.is_ascii_alphabetic() => Some(char::from(letter.to_ascii_uppercase())),
            _ => return None,
        };
        let from = from.map(str::parse).transpose().ok()?;
        Some(ScriptedReply { letter, from, to: to.parse().ok()?, is_swap: swapper.is_some() })
    }

    /// Whether any position of these rules could allow it.
    pub fn fits(self, rules: &Rules) -> bool {
        let has_letter = |letter| rules.kinds().any(|kind| rules.piece_type(kind).letter == letter);
        self.letter.is_none_or(has_letter)
            && self.from.into_iter().chain([self.to]).all(|at| rules.setup.has_square(at))
    }

    /// The legal action that it names here. If two pieces fit, the one on the lower square acts.
    pub fn action(self, rules: &Rules, position: &Position) -> Option<Action> {
        let fits = |action: &Action| {
            let letter = position.piece_at(action.from).map(|piece| rules.piece_type(piece.kind).letter);
            // Two bare squares are the command line's notation, in which a swap has no mark.
            let kind_fits = position.is_swap(*action) == self.is_swap || (self.letter.is_none() && !self.is_swap);
            action.to == self.to
                && kind_fits
                && self.from.is_none_or(|from| from == action.from)
                && self.letter.is_none_or(|wanted| letter == Some(wanted))
        };
        let both_ways = |action: Action| [Some(action), position.is_swap(action).then(|| action.reversed())];
        rules.actions(position).into_iter().flat_map(both_ways).flatten().find(fits)
    }
}
