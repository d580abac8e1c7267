//! The `[Name "value"]` pairs before a game's moves.

use std::fmt;

/// The standard's limit for a name and for a value.
pub(super) const LONGEST: usize = 255;
/// In bytes. A bracket that is not closed within this is no tag.
const FARTHEST_END: usize = 4096;
/// The tags that every exported game starts with, and what stands for an unknown value.
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "Casual game"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "-"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
/// These follow from the game, so they are written afresh and never kept.
pub(super) const DERIVED: [&str; 4] = ["Result", "FEN", "SetUp", "PlyCount"];
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tag {
    pub name: String,
    pub value: String,
}

impl Tag {
    /// The tag at the start of `text`, and what follows it. A name that means something here gets its usual case.
    pub fn split_off(text: &str) -> Option<(Tag, &str)> {
        let opened = text[..text.floor_char_boundary(FARTHEST_END)].strip_prefix('[')?.trim_start();
        let (name, after_name) = opened.split_at(opened.find(|c| !is_name_letter(c)).filter(|&end| end > 0)?);
        let names = ROSTER.iter().map(|(name, _)| name).chain(&DERIVED).chain(&["Variant", "Termination"]);
        let known = names.copied().find(|known| known.eq_ignore_ascii_case(name));
        let (value, rest) = match after_name.trim_start().strip_prefix(QUOTES) {
            Some(quoted) => {
                unquote(quoted, if after_name.trim_start().starts_with('"') { &QUOTES[..1] } else { &QUOTES })?
            }
            None => known.and(after_name.split_once(']')).map(|(value, rest)| (value.replace('\'', ""), rest))?,
        };
        let value = value.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        let tag = Tag { name: known.unwrap_or(name).to_owned(), value: value.collect::<Vec<_>>().join(" ") };
        Some((tag, &text[text.floor_char_boundary(FARTHEST_END) - rest.len()..]))
    }
}

fn is_name_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// A value ends at the quote before the closing bracket, since many programs escape nothing inside it.
fn unquote<'a>(text: &'a str, quotes: &[char]) -> Option<(String, &'a str)> {
    let (mut value, mut letters) = (String::new(), text.chars());
    loop {
        let letter = letters.next()?;
        let rest = letters.as_str();
        // In `"C:\"]` the backslash is a folder's, and the line ends with the tag.
        let ends_tag = |rest: &str| rest.strip_prefix("\"]").is_some_and(|rest| rest.starts_with('\n'));
        if letter == '\\' && rest.starts_with(['\\', '"']) && !ends_tag(rest) {
            value.extend(letters.next());
        } else if quotes.contains(&letter)
            && let Some(rest) = rest.trim_start().strip_prefix(']')
        {
            return Some((value, rest));
        } else if letter == ']' && rest.starts_with("\n[") {
            // The closing quote was forgotten.
            return Some((value, rest));
        } else {
            value.push(letter);
        }
    }
}

/// Whatever the name and the value hold, they stay one tag on one line.
impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.replace(|c| !is_name_letter(c), "_");
        let value = self.value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
        write!(f, "[{name} \"{value}\"]")
    }
}

/// Whether a Termination tag or a last comment says that a clock ran out, in any program's words.
pub(super) fn tells_of_time(text: &str) -> bool {
    let text = text.to_lowercase();
    ["time forfeit", "on time", "ran out of time"].iter().any(|words| text.contains(words))
}
