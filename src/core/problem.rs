//! What reading a file reports: each fault with its place and its cause.

use std::fmt;

/// One error or warning. It prints as `line 3, column 14, board.width: the cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Where in the file. It is empty when the fault is the whole file's.
    pub place: String,
    /// What is wrong.
    pub cause: String,
}

impl Problem {
    pub(crate) fn new(place: impl Into<String>, cause: impl Into<String>) -> Problem {
        Problem { place: place.into(), cause: cause.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.place.is_empty() { f.write_str(&self.cause) } else { write!(f, "{}: {}", self.place, self.cause) }
    }
}

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// The contents.
    pub value: T,
    /// Things that the author probably did not mean, such as a misspelt field.
    pub warnings: Vec<Problem>,
}

impl<T> Loaded<T> {
    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Loaded<U> {
        Loaded { value: convert(self.value), warnings: self.warnings }
    }
}

/// Why a file was refused. It prints one error on each line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// At least one.
    pub errors: Vec<Problem>,
    /// These often explain the errors.
    pub warnings: Vec<Problem>,
}

impl From<Problem> for Refusal {
    fn from(error: Problem) -> Refusal {
        Refusal { errors: vec![error], warnings: Vec::new() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.errors.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Refusal {}

/// Someone else's text, made short and safe to print in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
