//! Where a game or a position starts, in a text that may be a message about it.

use super::tags::Tag;
use super::tokens::{Token, Tokens};
use crate::core::chess_gold::fen;

/// No message runs on for more words than this before it comes to its game.
const MOST_WORDS: usize = 2000;
/// In bytes: enough to see that moves begin.
const GLIMPSE: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(super) enum Start<'a> {
    Game(&'a str),
    Position(&'a str),
}

/// The text from where its game or its position starts.
pub(crate) fn find(text: &str) -> Option<&str> {
    locate(text).map(|(Start::Game(rest) | Start::Position(rest))| rest)
}

/// Whether `text` is surely PGN, whatever its tags and comments mention.
pub(crate) fn starts_with_tag(text: &str) -> bool {
    Tag::split_off(text.trim_start()).is_some()
}

pub(super) fn locate(text: &str) -> Option<Start<'_>> {
    let is_lone_move = || matches!(first_tokens(text), [Some(Token::Move(..)), None]);
    if matches!(first_tokens(text), [Some(Token::Tag(_)), _]) || opens_with_moves(text) || is_lone_move() {
        return Some(Start::Game(text));
    }
    let mut brackets = text.match_indices('[').take(MOST_WORDS).map(|(at, _)| &text[at..]);
    if let Some(tagged) = brackets.find(|rest| Tag::split_off(rest).is_some()) {
        return Some(Start::Game(tagged));
    }
    if let Some(position) = fen::find(text) {
        return Some(Start::Position(position));
    }
    let gaps = text.match_indices(|c: char| c.is_whitespace() || ":\"'`*“".contains(c));
    let mut words = gaps.take(MOST_WORDS).map(|(at, gap)| &text[at + gap.len()..]);
    let starts_moves = |rest: &&str| {
        let glimpse = first_tokens(&rest[..rest.floor_char_boundary(GLIMPSE)]);
        matches!(glimpse, [Some(Token::Number(1) | Token::Move(..)), Some(Token::Move(..))])
    };
    words.find(starts_moves).map(Start::Game)
}

pub(super) fn opens_with_moves(text: &str) -> bool {
    match first_tokens(text) {
        [Some(Token::Number(_)), Some(Token::Move(..))] => true,
        [Some(Token::Move(..)), Some(second)] => !matches!(second, Token::Word(_)),
        _ => false,
    }
}

fn first_tokens(text: &str) -> [Option<Token<'_>>; 2] {
    let mut tokens = Tokens::new(text).ahead();
    [tokens.next(), tokens.next()]
}
