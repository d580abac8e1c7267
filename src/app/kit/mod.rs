//! What every screen needs: its context, the store, the settings, the connection and shared forms. It knows no screen.

pub(super) mod context;
pub(super) mod faces;
pub(super) mod forms;
pub(super) mod menu_entry;
mod notices;
pub(super) mod online;
pub(super) mod settings;
pub(super) mod store;
