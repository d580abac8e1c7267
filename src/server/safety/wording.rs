//! The filter on text that other players will read.

use std::ops::RangeInclusive;

use rustrict::{Censor, Type};

use crate::core::Square;
use crate::core::online::{ErrorCode, Terms};
use crate::core::story::script::ScriptedReply;
use crate::server::Result;

const LINK_ENDINGS: [&str; 10] = ["com", "net", "org", "io", "gg", "ru", "xyz", "ly", "tv", "app"];

/// One line, as it is to be stored. `what` is its subject in a refusal, such as "a title".
pub(in crate::server) fn public_text(what: &str, text: &str, length: RangeInclusive<usize>) -> Result<String> {
    let line = one_line(what, text, length)?;
    if line.split(' ').any(is_link) {
        return Err(ErrorCode::Invalid.because(format!("{what} cannot hold a link")));
    }
    check_wording(what, &line).map(|()| line)
}

/// Refuses abuse, however it is spelt or spaced. Mild oaths pass.
fn check_wording(what: &str, text: &str) -> Result<()> {
    refuse_from(Type::MODERATE_OR_HIGHER, what, &without_notation(text))
}

/// A name is read as one word, so its digits count as the letters that they look like.
pub(in crate::server) fn check_name(name: &str) -> Result<()> {
    refuse_from(Type::MODERATE_OR_HIGHER, "a name", name)
}

/// Only a player's own rules have a title to check. The filter's tables take about 20 MB once they are used.
pub(in crate::server) fn check_title(what: &str, terms: &Terms) -> Result<()> {
    if terms.rules.is_none() { check_wording(what, &terms.title) } else { Ok(()) }
}

/// For a story's worth of text, where the ends of innocent words often spell another, as in "Isn’t it so". Only the worst
/// is looked for across words.
pub(in crate::server) fn check_prose(what: &str, text: &str) -> Result<()> {
    let text = without_notation(text);
    refuse_from(Type::SEVERE, what, &text)?;
    text.split_whitespace().try_for_each(|word| refuse_from(Type::MODERATE_OR_HIGHER, what, word))
}

fn refuse_from(severity: Type, what: &str, text: &str) -> Result<()> {
    match Censor::from_str(text).with_ignore_self_censoring(true).analyze().is(Type::INAPPROPRIATE & severity) {
        true => Err(ErrorCode::Invalid.because(format!("{what} cannot hold words that may offend"))),
        false => Ok(()),
    }
}

/// The filter reads digits as letters, and so finds abuse in "Day 30", "puzzle_5", "from b3 it can" and "Ng4".
fn without_notation(text: &str) -> String {
    let is_break = |c: char| !c.is_alphanumeric();
    let parts = text.split_inclusive(is_break).flat_map(|part| {
        let (word, rest) = part.split_at(part.trim_end_matches(is_break).len());
        [if is_notation(word) { "there" } else { word }, rest]
    });
    parts.collect()
}

fn is_notation(word: &str) -> bool {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number || word.parse::<Square>().is_ok() || ScriptedReply::read(word).is_some()
}

/// With single spaces, and nothing that could disturb a screen or a terminal.
pub(super) fn one_line(what: &str, text: &str, length: RangeInclusive<usize>) -> Result<String> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let cause = match (length.contains(&line.chars().count()), length.into_inner()) {
        (false, (0, longest)) => format!("{what} has at most {longest} characters"),
        (false, (shortest, longest)) => format!("{what} has {shortest} to {longest} characters"),
        _ if line.chars().any(is_unseen) => format!("{what} cannot hold invisible or control characters"),
        _ => return Ok(line),
    };
    Err(ErrorCode::Invalid.because(cause))
}

/// The joiners, which Persian and emoji need, are let through.
fn is_unseen(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}')
}

fn is_link(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let is_ending =
        |part: &str| LINK_ENDINGS.contains(&part.split(|c: char| !c.is_alphanumeric()).next().unwrap_or(""));
    word.contains("://") || word.starts_with("www.") || word.split('.').skip(1).any(is_ending)
}
