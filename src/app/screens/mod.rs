//! The screens that belong to no one game.

mod appearance;
mod history;
mod menu;
mod new_game;
mod settings;
mod shortcuts;

pub(super) use menu::{Menu, MenuEntry};
pub(super) use new_game::{NewGame, Opponent, Seating, choose_level};
pub(super) use settings::setting_switch;
pub(super) use shortcuts::Shortcuts;
