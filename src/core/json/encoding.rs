//! Bytes to text: UTF-8 and UTF-16, with or without a byte-order mark.

use super::line_and_column;
use crate::core::problem::Problem;

pub(crate) const MAX_BYTES: usize = 4 << 20;

/// The text of a file, with every line ending as `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, not_unicode) = decode_lossy(bytes)?;
    not_unicode.map_or(Ok(text), Err)
}

/// As [`decode`], but letters that are not UTF-8 are replaced, and the first of them is given as a problem.
pub(crate) fn decode_lossy(bytes: &[u8]) -> Result<(String, Option<Problem>), Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::new("", "the file is larger than 4 MiB"));
    }
    let mut not_unicode = None;
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => Err(Problem::new("", "the file is not text in UTF-8 or UTF-16")),
        // Without a mark, the zero half of the first ASCII character gives UTF-16 away.
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            not_unicode = check_utf8(bytes).err();
            Ok(String::from_utf8_lossy(bytes).into_owned())
        }
    }?;
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    Ok((unfenced(&text).unwrap_or(text), not_unicode))
}

/// What a chat program's code block holds, with every line keeping its number.
fn unfenced(text: &str) -> Option<String> {
    let (before, block) = text.split_once("```").filter(|(before, _)| before.trim().is_empty())?;
    let block = block.trim_end().strip_suffix("```")?;
    let is_language = |line: &str| line.trim().chars().all(|letter| letter.is_ascii_alphabetic());
    let start = block.find('\n').filter(|&end| is_language(&block[..end])).unwrap_or(0);
    Some(format!("{before}{}", &block[start..]))
}

fn check_utf8(bytes: &[u8]) -> Result<(), Problem> {
    str::from_utf8(bytes).map(drop).map_err(|error| {
        let valid = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        Problem::new(line_and_column(&valid, valid.len()), "this is not UTF-8 or UTF-16 text; save the file as UTF-8")
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok().filter(|_| rest.is_empty()).ok_or_else(|| Problem::new("", "the file's UTF-16 text is damaged"))
}
