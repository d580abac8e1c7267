//! A map or a chapter as one word, which survives a chat message or a link.
//!
//! A code is `wz1.`, then in URL-safe Base64 the CRC-32 of the JSON and the deflated JSON.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;
use serde_json::Value;

use crate::core::json::MAX_BYTES;
use crate::core::problem::{Problem, Refusal, excerpt, quoted};

const VERSION: &str = "1";
/// In characters. Browsers take longer links, but few other programs pass them on.
pub(crate) const LONGEST: usize = 65_536;
const LISTED_CHARACTERS: usize = 10;

/// `None` if the work is too large for a code.
pub(crate) fn write(work: &Value) -> Option<String> {
    let json = work.to_string();
    let mut bytes = crc32fast::hash(json.as_bytes()).to_be_bytes().to_vec();
    bytes.extend(miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 9));
    let code = format!("wz{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes));
    (code.len() <= LONGEST && json.len() <= MAX_BYTES).then_some(code)
}

/// The version and the rest of the code in `text`, which is a code alone or a link that ends in one.
fn split(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"'`<>“”".contains(c));
    let is_link = |(address, _): &(&str, &str)| !address.contains(['{', '[', '\n']);
    let code = text.split_once('#').filter(is_link).map_or(text, |(_, code)| code);
    // A phone's keyboard capitalises the first letter.
    let (prefix, rest) = code.split_at_checked(2)?;
    let (version, body) = rest.split_once('.').filter(|_| prefix.eq_ignore_ascii_case("wz"))?;
    (!version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit())).then_some((version, body))
}

/// The file that a code holds, or `None` if `text` is not meant as a code.
pub(crate) fn read(text: &str) -> Option<Result<Vec<u8>, Refusal>> {
    let (version, body) = split(text)?;
    let mut errors = Vec::new();
    if version != VERSION {
        errors.push(Problem::new("", format!("a code of version {} needs a newer Wachesaw", excerpt(version))));
        return Some(Err(Refusal { errors, warnings: Vec::new() }));
    }
    // Mail and chat programs break long lines, and a sentence may end after the code.
    let body = body.trim_end_matches(['.', '=']);
    let characters = (version.len() + 4..).zip(body.chars()).filter(|(_, c)| !c.is_whitespace());
    let length = characters.clone().count() + version.len() + 3;
    if length > LONGEST {
        errors.push(Problem::new("", format!("the code has {length} characters, and the most is {LONGEST}")));
    }
    let strays = characters.clone().filter(|(_, c)| !c.is_ascii_alphanumeric() && !"-_".contains(*c));
    errors.extend(strays.take(LISTED_CHARACTERS).map(|(place, stray)| {
        Problem::new(format!("character {place}"), format!("{} cannot be part of a code", quoted(&stray.to_string())))
    }));
    if !errors.is_empty() {
        return Some(Err(Refusal { errors, warnings: Vec::new() }));
    }
    Some(unpack(&characters.map(|(_, c)| c).collect::<String>(), length).map_err(Refusal::from))
}

fn unpack(body: &str, length: usize) -> Result<Vec<u8>, Problem> {
    let cut_short = || Problem::new(format!("after character {length}"), "the code is cut short; copy all of it");
    let changed = || Problem::new("", "the code is damaged: some of its characters have been changed or lost");
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| cut_short())?;
    let (checksum, packed) = bytes.split_first_chunk::<4>().ok_or_else(cut_short)?;
    match miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MAX_BYTES) {
        Ok(json) if crc32fast::hash(&json).to_be_bytes() == *checksum => Ok(json),
        Ok(_) => Err(changed()),
        Err(error) => Err(match error.status {
            TINFLStatus::HasMoreOutput => Problem::new("", "the code unpacks to more than 4 MiB"),
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => cut_short(),
            _ => changed(),
        }),
    }
}
