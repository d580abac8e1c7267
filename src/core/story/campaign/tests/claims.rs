//! Holds each puzzle's words against its position and its proved line.
//!
//! The story keeps to a few set phrases so that they can be checked: "your Hunter on b4", "their Chief
//! guards a4", "attacks your Chief", "start with", "offer", "swap", "fork", "they need two", "cannot pass".

use super::{PROVED, Proved};
use crate::core::story::study::Theme;
use crate::core::wachesaw::{Goal, Piece, Position, prover};
use crate::core::{Game, Square};

fn number(word: &str) -> Option<u32> {
    ["one", "two", "three", "four", "five"].iter().zip(1..).find(|(name, _)| **name == word).map(|(_, value)| value)
}

impl Proved {
    /// The piece that "your Hunter" or "their Chief" means, and its square if it is on the board.
    fn named(&self, words: &[&str]) -> Option<(Option<Square>, Piece)> {
        let Proved { puzzle, .. } = self;
        let side = match *words.first()? {
            "your" => puzzle.player(),
            "their" => !puzzle.player(),
            _ => return None,
        };
        let piece = Piece { side, kind: puzzle.rules.setup.kind_named(words.get(1)?)? };
        Some((puzzle.start.pieces().find(|&(_, other)| other == piece).map(|(at, _)| at), piece))
    }

    fn square_of(&self, words: &[&str]) -> Option<Square> {
        self.named(words)?.0
    }

    fn reaches(&self, from: Square, to: Square) -> bool {
        let Some(piece) = self.puzzle.start.piece_at(from) else { return false };
        self.puzzle.rules.tables.reach(piece, from).direct.contains(to)
    }

    fn starts_with(&self, square: Square) -> bool {
        self.study.first_actions.iter().all(|action| action.from == square)
    }

    fn is_offered(&self, square: Square) -> bool {
        let (rules, (start, first)) = (&self.puzzle.rules, self.study.line[0]);
        let after: Position = rules.play(&start, first);
        self.starts_with(square) && rules.actions(&after).iter().any(|reply| reply.to == first.to)
    }

    /// Whether the claim at the start of `words` is true, or `None` if none starts there.
    fn holds(&self, words: &[&str]) -> Option<bool> {
        let Proved { puzzle, study, .. } = self;
        let shows = |theme| study.themes.contains(&theme);
        let square_or_piece = |words: &[&str]| self.square_of(words).or_else(|| words.first()?.parse().ok());
        Some(match words {
            ["start", "with", piece @ ..] => self.starts_with(self.square_of(piece)?),
            ["offer", _, _, "on", square, ..] if square.parse::<Square>().is_ok() => {
                self.is_offered(self.square_of(&words[1..])?) && square.parse() == Ok(study.line[0].1.to)
            }
            ["offer", piece @ ..] => self.square_of(piece).map_or(shows(Theme::Sacrifice), |at| self.is_offered(at)),
            ["give", "up", ..] => shows(Theme::Sacrifice),
            ["swap", "your", _, "and", ..] => {
                let pair = [self.square_of(&words[1..])?, self.square_of(&words[4..])?];
                study.first_actions.iter().all(|action| pair.contains(&action.from) && pair.contains(&action.to))
            }
            ["swap", ..] => shows(Theme::Swap),
            ["fork", ..] => shows(Theme::Fork),
            ["cannot", "pass", ..] => shows(Theme::Zugzwang),
            ["they", "need", count, ..] => {
                prover::prove(&puzzle.rules, &puzzle.start.passed(), Goal::Any, 5).finish().win_in == number(count)
            }
            ["you", "need", count, ..] | ["in", count, "actions", ..] => Some(study.length) == number(count),
            [_, _, "on", square, ..] if self.named(words).is_some() && square.parse::<Square>().is_ok() => {
                let offered_there =
                    square.parse() == Ok(study.line[0].1.to) && self.starts_with(self.square_of(words)?);
                self.square_of(words) == square.parse().ok() || offered_there
            }
            [_, _, "guards" | "attacks", target @ ..] if square_or_piece(target).is_some() => {
                self.reaches(self.square_of(words)?, square_or_piece(target)?)
            }
            ["from", square, ..] if square.parse::<Square>().is_ok() => {
                let first = study.line[0].1;
                [first.from, first.to].map(Ok).contains(&square.parse())
            }
            _ => self.named(words)?.0.is_some(),
        })
    }

    /// Each claim in `text`, and whether it is true.
    fn claims(&self, text: &str) -> Vec<(String, bool)> {
        let text = text.to_lowercase().replace("river runner", "river_runner");
        let sentence_claims = |sentence: &str| {
            let is_break = |c: char| !c.is_alphanumeric() && c != '_';
            let words: Vec<&str> = sentence.split(is_break).filter(|word| !word.is_empty()).collect();
            let claim = |start: usize| Some((words[start..].join(" "), self.holds(&words[start..])?));
            (0..words.len()).filter_map(claim).collect::<Vec<_>>()
        };
        text.split(['.', ':']).flat_map(sentence_claims).collect()
    }
}

#[test]
fn titles_descriptions_and_hints_are_true() {
    for proved in PROVED.iter() {
        let hint = proved.puzzle.hint.as_ref().expect(&proved.step.id);
        let claims = proved.claims(&format!("{}. {} {hint}", proved.step.title, proved.puzzle.description));
        assert!(!claims.is_empty(), "{} says nothing that can be checked", proved.step.id);
        for (claim, is_true) in claims {
            assert!(is_true, "{}: \"{claim}\" is false", proved.step.id);
        }
    }
}

#[test]
fn false_words_are_caught() {
    let proved = PROVED.iter().find(|proved| proved.step.id == "out-of-reach").unwrap();
    for text in [
        "Your Keeper waits",
        "Start with your Hunter",
        "Their Chief guards d4",
        "Your Hunter on b3",
        "Begin with a swap",
        "Offer your River Runner",
        "They need two",
        "Cross in three actions",
        "Find the fork",
    ] {
        assert!(proved.claims(text).iter().any(|(_, is_true)| !is_true), "{text}");
    }
}
