//! The main line of a PGN text as tokens. Comments, variations and annotation marks are passed over.

use super::Score;
use super::moves::Written;
use super::tags::Tag;
use crate::core::problem::Problem;

const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];
/// What annotators write between moves without braces. "e" and "p" are what the dots leave of "e.p.".
const REMARKS: [&str; 14] =
    ["e", "p", "ep", "n", "tn", "d", "ch", "mate", "checkmate", "white", "black", "resigns", "draw", "drawn"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(Tag),
    Number(u32),
    Move(&'a str, Written),
    NullMove(&'a str),
    End(Score),
    /// Anything else.
    Word(&'a str),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// The main line's latest comment in braces, if no move has come since.
    pub comment: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, comment: "" }
    }

    /// The tokens up to the end or the first fault.
    pub fn ahead(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let mut tokens = self.clone();
        std::iter::from_fn(move || tokens.next().ok().flatten()).fuse()
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, Problem> {
        let (mut variations, mut has_skipped_moves) = (0_usize, false);
        loop {
            self.rest = self.rest.trim_start_matches(is_separator);
            match self.rest.chars().next() {
                // An opening bracket with no moves after it is a face in a message.
                None if variations > 0 && has_skipped_moves => {
                    return Err(Problem::new("", "a variation lacks its closing )"));
                }
                None => return Ok(None),
                Some('{') => {
                    let comment = self.through('}')?;
                    self.comment = if variations == 0 { comment } else { self.comment };
                }
                Some(';' | '%') => self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest),
                Some('[') => match Tag::split_off(self.rest) {
                    Some((tag, rest)) => {
                        self.rest = rest;
                        return Ok(Some(Token::Tag(tag)));
                    }
                    None if self.through(']')?.contains('"') => {
                        return Err(Problem::new("", "a tag is not of the form [Name \"value\"]"));
                    }
                    // A mark for a diagram, or a program's command.
                    None => {}
                },
                Some(bracket @ ('(' | ')')) => {
                    variations = if bracket == '(' { variations + 1 } else { variations.saturating_sub(1) };
                    self.rest = &self.rest[1..];
                }
                Some(_) => match self.word() {
                    Some(token) if variations == 0 => return Ok(Some(token)),
                    token => has_skipped_moves |= matches!(token, Some(Token::Move(..))),
                },
            }
        }
    }

    /// `None` for a word that says nothing about the moves.
    fn word(&mut self) -> Option<Token<'a>> {
        if let Some((score, rest)) = Score::split_off(self.rest) {
            self.rest = rest;
            return Some(Token::End(score));
        }
        let text = self.rest;
        let ends = text.char_indices().skip(1).find(|&(_, c)| is_separator(c) || "{;[()$*".contains(c));
        let mut end = ends.map_or(text.len(), |(end, _)| end);
        if matches!(text.as_bytes()[end..], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]) {
            end += 3;
        }
        let word = &text[..end];
        self.rest = &text[end..];
        let digits = word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len());
        if NULL_MOVES.contains(&word) {
            Some(Token::NullMove(word))
        } else if digits > 0 && (digits == word.len() || !word.starts_with('0')) {
            self.rest = &text[digits..];
            Some(Token::Number(word[..digits].parse().unwrap_or(u32::MAX)))
        } else if word.starts_with('$') || is_remark(word) {
            None
        } else {
            Some(Written::read(word).map_or(Token::Word(word), |written| Token::Move(word, written)))
        }
    }

    fn through(&mut self, closing: char) -> Result<&'a str, Problem> {
        let inside;
        (inside, self.rest) =
            self.rest.split_once(closing).ok_or_else(|| Problem::new("", format!("a closing {closing} is missing")))?;
        Ok(inside)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '.' | '…' | ',')
}

fn is_remark(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    word.is_empty() || REMARKS.iter().any(|remark| word.eq_ignore_ascii_case(remark))
}
