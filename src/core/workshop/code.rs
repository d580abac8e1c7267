//! A map or a chapter as a code: `wz1.`, then in URL-safe Base64 the CRC-32 of the JSON and the deflated JSON.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde_json::Value;

pub(crate) use crate::core::code::LONGEST;
use crate::core::code::{self, Damage};
use crate::core::json::MAX_BYTES;
use crate::core::problem::Refusal;

const PREFIX: &str = "wz1.";

/// `None` if the work is too large for a code.
pub(crate) fn write(work: &Value) -> Option<String> {
    let json = work.to_string();
    let packed = miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 9);
    let code = code::spell(PREFIX, crc32fast::hash(json.as_bytes()), &packed);
    (code.len() <= LONGEST && json.len() <= MAX_BYTES).then_some(code)
}

/// The file that a code holds, or `None` if there is no code in `text`.
pub(crate) fn read(text: &str) -> Option<Result<Vec<u8>, Refusal>> {
    // Deflated data marks its own end, so the words after a code do no harm.
    code::find_with(text, PREFIX, |body| match decompress_to_vec_with_limit(&body.payload, MAX_BYTES) {
        Ok(json) if crc32fast::hash(&json) == body.checksum => Ok(json),
        Ok(_) => Err(Damage::Changed),
        Err(error) => Err(match error.status {
            TINFLStatus::HasMoreOutput => Damage::TooLarge,
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => Damage::CutShort,
            _ => Damage::Changed,
        }),
    })
}
