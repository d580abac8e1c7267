//! Reads the JSON that we write ourselves into its type.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// By way of a tree: `serde_json::from_slice` would add a copy of the parser to the download for each type.
pub(crate) fn typed<T: DeserializeOwned>(json: impl AsRef<[u8]>) -> serde_json::Result<T> {
    T::deserialize(&tree(json.as_ref())?)
}

#[inline(never)]
fn tree(json: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_slice(json)
}
