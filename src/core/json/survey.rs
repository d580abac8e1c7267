//! What can be told of a text before it is parsed.

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

/// How many opening braces of a message are tried.
const MOST_TRIES: usize = 16;

/// The tokens up to the first that is not JSON, each with its end, and without the comments.
fn tokens(text: &str) -> impl Iterator<Item = (Token<'_>, usize)> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    std::iter::from_fn(move || Some((scanner.scan().ok()??, scanner.token_end())))
        .filter(|(token, _)| !matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)))
}

/// Whether `text` starts as a JSON object does, and not as a remark in braces.
pub(crate) fn is_meant(text: &str) -> bool {
    match &first_tokens(text)[..] {
        [Token::OpenBrace, Token::CloseBrace] => true,
        [Token::OpenBrace, Token::Word(_), Token::Colon, value] => !matches!(value, Token::Word(_)),
        _ => starts_with_field(text),
    }
}

fn starts_with_field(text: &str) -> bool {
    matches!(first_tokens(text)[..], [Token::OpenBrace, Token::String(_), Token::Colon, ..])
}

fn first_tokens(text: &str) -> Vec<Token<'_>> {
    tokens(text).map(|(token, _)| token).take(4).collect()
}

/// Whether `text` has a `"name":`, so that it is JSON however broken.
pub(crate) fn has_fields(text: &str) -> bool {
    text.contains(['{', '}']) && ["\":", "\" :", "”:"].iter().any(|colon| text.contains(colon))
}

/// The object in `text` without any message around it. Its lines and columns keep their numbers.
pub(crate) fn find(text: &str) -> Option<String> {
    let mut braces = text.match_indices('{').map(|(at, _)| at).take(MOST_TRIES);
    let start = if is_meant(text) { 0 } else { braces.find(|&at| starts_with_field(&text[at..]))? };
    let (before, object) = text.split_at(start);
    if before.contains("\":") || before.contains("”:") || before.trim_end().ends_with('[') {
        return Some(text.to_owned());
    }
    let mut depth = 0_isize;
    let closing = tokens(object).find(|(token, _)| {
        depth += isize::from(*token == Token::OpenBrace) - isize::from(*token == Token::CloseBrace);
        depth == 0
    });
    let end = closing.map(|(_, end)| end).filter(|&end| !object[end..].contains(['{', '}', '[', ']', '"']));
    let blanks = before.chars().map(|c| if c == '\n' { c } else { ' ' });
    Some(blanks.collect::<String>() + &object[..end.unwrap_or(object.len())])
}

/// Whether `text` holds more than `most` values. Parsing it would take memory for each.
pub(super) fn has_more_values(text: &str, most: usize) -> bool {
    let starts_value =
        |(token, _): &(Token, usize)| matches!(token, Token::Comma | Token::OpenBrace | Token::OpenBracket);
    text.len() > most && tokens(text).filter(starts_value).nth(most).is_some()
}
