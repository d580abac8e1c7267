//! What can be told of a text without parsing it.

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

/// The tokens up to the first that is not JSON, without the comments.
fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    std::iter::from_fn(move || scanner.scan().ok().flatten())
        .filter(|token| !matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)))
}

/// Whether `text` starts as a JSON object does, and not as a remark in braces.
pub(crate) fn is_meant(text: &str) -> bool {
    let mut tokens = tokens(text);
    matches!(
        [tokens.next(), tokens.next(), tokens.next()],
        [Some(Token::OpenBrace), Some(Token::String(_)), Some(Token::Colon)]
    )
}
