//! What every screen needs: its context, the store, the settings and shared forms. It knows no feature.

pub(super) mod context;
pub(super) mod forms;
pub(super) mod menu_entry;
mod notices;
pub(super) mod settings;
pub(super) mod store;
