//! The story, the daily puzzle and endless puzzles.

use serde_json::Value;

use super::context::Context;
use super::games::Origin;
use super::screens::MenuEntry;
use super::store::Store;

pub(super) fn menu_entries(_cx: &mut Context) -> Vec<MenuEntry> {
    Vec::new()
}

/// Records the end of a game that a story step began.
pub(super) fn match_ended(_cx: &mut Context, _origin: &Origin, _player_won: bool) {}

/// Merges one document of a backup, if `key` is the story's.
pub(super) fn import(_store: &mut Store, _key: &str, _value: &Value) -> Option<Result<(), String>> {
    None
}

/// Visits each screen, for the layout test and the screenshots.
#[cfg(test)]
pub(super) fn tour(_driver: &mut super::tests::Driver, _visit: super::tests::tour::Visitor) {}
