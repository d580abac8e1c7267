//! Every screen.

mod appearance;
mod challenge_form;
pub(super) mod challenges;
pub(super) mod chess_gold;
mod fairness;
pub(super) mod gallery;
pub(super) mod game;
mod history;
mod home_screen;
mod importing;
pub(super) mod lessons;
mod link_games;
mod map_picker;
mod menu;
mod new_game;
pub(super) mod online;
mod review;
pub(super) mod rivals;
pub(super) mod rules;
mod seating;
mod settings;
mod shortcuts;
mod small_print;
pub(super) mod story;
pub(super) mod workshop;

pub(super) use importing::Importing;
pub(super) use menu::Menu;
pub(super) use new_game::NewGame;
pub(super) use shortcuts::Shortcuts;
