//! Bytes as one word, which survives a chat message or a link.
//!
//! A code is a prefix such as `wz1.`, then in URL-safe Base64 a CRC-32 and a payload. Mail and chat programs
//! break long words and people write on after them, so only the checksum can tell where a code ends.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::json;
use super::problem::{Problem, Refusal, excerpt, quoted};

/// In characters. Browsers take longer links, but few other programs pass them on.
pub(crate) const LONGEST: usize = 65_536;
const LISTED_CHARACTERS: usize = 10;
/// A chat program may show a shortened link before the whole one.
const MOST_TRIES: usize = 8;
/// What programs put into a word that they wrap, quote or escape.
const FILLERS: &str = ">\\\u{ad}\u{200b}\u{200c}\u{200d}\u{2060}\u{feff}";

/// The code that [`find`] reads.
pub(crate) fn seal(prefix: &str, payload: &[u8]) -> String {
    spell(prefix, crc32fast::hash(payload), payload)
}

pub(super) fn spell(prefix: &str, checksum: u32, payload: &[u8]) -> String {
    format!("{prefix}{}", URL_SAFE_NO_PAD.encode([&checksum.to_be_bytes(), payload].concat()))
}

/// The checked payload of the code in a message or a link; `None` if no code has the letters of `prefix`.
pub(crate) fn find(text: &str, prefix: &str) -> Option<Result<Vec<u8>, Refusal>> {
    find_with(text, prefix, |body| {
        let (mut hasher, mut hashed) = (crc32fast::Hasher::new(), 0);
        let end = body.word_ends.iter().find(|&&end| {
            hasher.update(&body.payload[std::mem::replace(&mut hashed, end)..end]);
            hasher.clone().finalize() == body.checksum
        });
        Ok(body.payload[..*end.ok_or(Damage::Unknown)?].to_vec())
    })
}

/// As [`find`], for a kind of code that does its own checking.
pub(super) fn find_with(
    text: &str,
    prefix: &str,
    open: impl Fn(&Body) -> Result<Vec<u8>, Damage>,
) -> Option<Result<Vec<u8>, Refusal>> {
    let letters = prefix.trim_end_matches(|c: char| !c.is_alphabetic());
    let known_version = prefix[letters.len()..].trim_end_matches('.');
    let mut first_refusal = None;
    for (version, rest) in starts(text, letters).take(MOST_TRIES) {
        let opened = match version == known_version {
            true => Body::read(rest).and_then(|body| open(&body)).map_err(|damage| damage.explain(prefix, rest)),
            false => {
                Err(Problem::new("", format!("a code of version {} needs a newer Wachesaw", excerpt(version))).into())
            }
        };
        match opened {
            Ok(payload) => return Some(Ok(payload)),
            Err(refusal) => first_refusal.get_or_insert(refusal),
        };
    }
    first_refusal.map(Err)
}

/// The version of each code, and all the text after its prefix. A file that only mentions a code has none.
fn starts<'a>(text: &'a str, letters: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let text = if json::is_meant(text) { "" } else { text };
    text.match_indices('.').filter_map(move |(dot, _)| {
        let unnumbered = text[..dot].trim_end_matches(|c: char| c.is_ascii_digit());
        let (before, written) = unnumbered.split_at_checked(unnumbered.len().checked_sub(letters.len())?)?;
        // A link inside another link has its # escaped.
        let starts_word = !before.ends_with(|c: char| c.is_ascii_alphanumeric()) || before.ends_with("%23");
        // A phone's keyboard capitalises the first letter.
        let is_code = starts_word && written.eq_ignore_ascii_case(letters) && unnumbered.len() < dot;
        is_code.then(|| (&text[unnumbered.len()..dot], &text[dot + 1..]))
    })
}

/// All that may belong to a code: its payload runs on into any words that follow.
pub(super) struct Body {
    pub checksum: u32,
    pub payload: Vec<u8>,
    /// The lengths at which the payload may end.
    word_ends: Vec<usize>,
}

impl Body {
    fn read(rest: &str) -> Result<Body, Damage> {
        let (mut digits, mut word_ends) = (String::new(), Vec::new());
        for word in words(rest) {
            digits.extend(word.chars().take(LONGEST - digits.len()));
            word_ends.extend((digits.len() * 3 / 4).checked_sub(4));
            if digits.len() == LONGEST {
                break;
            }
        }
        let length = digits.len() * 3 / 4;
        digits.extend(std::iter::repeat_n('A', digits.len().next_multiple_of(4) - digits.len()));
        let bytes = URL_SAFE_NO_PAD.decode(digits).map_err(|_| Damage::Unknown)?;
        let (checksum, payload) = bytes[..length].split_first_chunk().ok_or(Damage::CutShort)?;
        Ok(Body { checksum: u32::from_be_bytes(*checksum), payload: payload.to_vec(), word_ends })
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || FILLERS.contains(c)
}

/// The runs of Base64 digits, up to the first character that is neither a digit nor a gap.
fn words(rest: &str) -> impl Iterator<Item = &str> {
    let end = rest.find(|c| !is_digit(c) && !is_gap(c)).unwrap_or(rest.len());
    rest[..end].split(is_gap).filter(|word| !word.is_empty())
}

#[derive(Clone, Copy)]
pub(super) enum Damage {
    CutShort,
    Changed,
    TooLarge,
    Unknown,
}

impl Damage {
    fn explain(self, prefix: &str, rest: &str) -> Refusal {
        let first_word = rest.split(is_gap).next().unwrap_or_default().trim_end_matches(|c| !is_digit(c));
        let length = prefix.len() + words(rest).map(str::len).sum::<usize>().max(first_word.chars().count());
        let too_long = format!("the code has {length} characters, and the most is {LONGEST}");
        let mut errors = Vec::from_iter((length > LONGEST).then(|| Problem::new("", too_long)));
        let strays = (prefix.len() + 1..).zip(first_word.chars()).filter(|&(_, c)| !is_digit(c));
        errors.extend(strays.take(LISTED_CHARACTERS).map(|(place, stray)| {
            let cause = format!("{} cannot be part of a code", quoted(&stray.to_string()));
            Problem::new(format!("character {place}"), cause)
        }));
        if errors.is_empty() {
            errors.push(match self {
                Damage::CutShort => {
                    Problem::new(format!("after character {length}"), "the code is cut short; copy all of it")
                }
                Damage::Changed => {
                    Problem::new("", "the code is damaged: some of its characters have been changed or lost")
                }
                Damage::TooLarge => Problem::new("", "the code unpacks to more than 4 MiB"),
                Damage::Unknown => Problem::new("", "the code is cut short or damaged; copy all of it"),
            });
        }
        Refusal { errors, warnings: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::random::Random;

    #[test]
    fn a_code_is_found_in_any_message_and_a_cut_one_never_opens() {
        let mut random = Random::new(1);
        for length in 0..80 {
            let payload: Vec<u8> = (0..length).map(|_| random.below(256) as u8).collect();
            let code = seal("wzg1.", &payload);
            let (head, tail) = code.split_at(5 + random.below(code.len() - 5));
            for message in [
                code.clone(),
                format!("[12:03] Ann: your turn :( {code} it is fun"),
                format!("See https://a.example/#{code}, then answer."),
                format!("https://b.example/?to=https%3A%2F%2Fa.example%2F%23{code}&from=chat"),
                format!("> W{}\r\n> {tail}\r\n\r\nSent from my phone", &head[1..]),
                format!("[{head}…](https://a.example/#{code})"),
                format!("请看{}。", code.replace('_', "\\_")),
            ] {
                assert_eq!(find(&message, "wzg1."), Some(Ok(payload.clone())), "{message}");
                assert_eq!(find(&message, "wz1."), None);
            }
            assert!(length == 0 || find(&format!("{head} and so on"), "wzg1.").unwrap().is_err());
        }
        assert!(find("wzg2.abc", "wzg1.").unwrap().unwrap_err().to_string().contains("newer Wachesaw"));
    }
}
