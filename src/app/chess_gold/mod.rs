//! Chess Gold on the screen.

use serde_json::Value;

use super::context::Context;
use super::screens::MenuEntry;
use super::store::Store;

pub(super) fn menu_entries(_cx: &mut Context) -> Vec<MenuEntry> {
    Vec::new()
}

/// Merges one document of a backup, if `key` is Chess Gold's.
pub(super) fn import(_store: &mut Store, _key: &str, _value: &Value) -> Option<Result<(), String>> {
    None
}

/// Visits each screen, for the layout test and the screenshots.
#[cfg(test)]
pub(super) fn tour(_driver: &mut super::tests::Driver, _visit: super::tests::tour::Visitor) {}
