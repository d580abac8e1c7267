//! The interface's words, which live in data/strings. build/strings.rs makes them into macros.

use std::fmt::Display;

use crate::core::chess_gold::{Gold, Item, Prize, Role};
use crate::core::search::Level;
use crate::core::{Side, Square};

include!(concat!(env!("OUT_DIR"), "/strings.rs"));

/// `text!("menu.play")` is a literal. `text!("game.resign_as", side)`, or `side = !winner`, fills a
/// string's blanks and gives a `String`.
macro_rules! text {
    ($key:tt) => {
        plain_text!($key)
    };
    ($key:tt, $($blank:ident $(= $value:expr)?),+ $(,)?) => {
        format!(template!($key), $($blank = $crate::strings::Worded::worded(&filling!($blank $(, $value)?))),+)
    };
}

macro_rules! filling {
    ($blank:ident) => {
        $blank
    };
    ($blank:ident, $value:expr) => {
        $value
    };
}

pub(crate) mod reasons;
#[cfg(test)]
mod tests;

/// What can fill a blank. Names that files and commands keep in English are translated here.
pub(crate) trait Worded {
    fn worded(&self) -> impl Display;
}

impl<T: Worded + ?Sized> Worded for &T {
    fn worded(&self) -> impl Display {
        (**self).worded()
    }
}

macro_rules! worded_as_displayed {
    ($($type:ty),+) => {
        $(impl Worded for $type {
            fn worded(&self) -> impl Display {
                self
            }
        })+
    };
}

worded_as_displayed!(str, String, char, u8, u16, u32, u64, u128, usize, i8, i32, i64, f32, f64);
worded_as_displayed!(Square, cozy_chess::Square, Gold);

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map(|first| first.to_uppercase().chain(characters).collect()).unwrap_or_default()
}

pub(crate) fn side_name(side: Side) -> &'static str {
    match side {
        Side::White => text!("common.white"),
        Side::Black => text!("common.black"),
    }
}

pub(crate) fn level_name(level: Level) -> &'static str {
    match level {
        Level::Beginner => text!("levels.beginner"),
        Level::Easy => text!("levels.easy"),
        Level::Medium => text!("levels.medium"),
        Level::Hard => text!("levels.hard"),
        Level::Expert => text!("levels.expert"),
        Level::Master => text!("levels.master"),
    }
}

impl Worded for Side {
    fn worded(&self) -> impl Display {
        side_name(*self)
    }
}

impl Worded for Level {
    fn worded(&self) -> impl Display {
        level_name(*self)
    }
}

impl Worded for Role {
    fn worded(&self) -> impl Display {
        match self {
            Role::Pawn => text!("in_a_sentence.pawn"),
            Role::Knight => text!("in_a_sentence.knight"),
            Role::Bishop => text!("in_a_sentence.bishop"),
            Role::Rook => text!("in_a_sentence.rook"),
            Role::Queen => text!("in_a_sentence.queen"),
            Role::King => text!("in_a_sentence.king"),
        }
    }
}

impl Worded for Item {
    fn worded(&self) -> impl Display {
        match self {
            Item::Crossbow => text!("in_a_sentence.crossbow"),
            Item::Shell => text!("in_a_sentence.shell"),
            Item::Crown => text!("in_a_sentence.crown"),
        }
    }
}

impl Worded for Prize {
    fn worded(&self) -> impl Display {
        match self {
            Prize::Gold(amount) => text!("gold_play.amount_gold", amount),
            Prize::Piece(role) => text!("in_a_sentence.one_of", name = role),
            Prize::Item(item) => text!("in_a_sentence.one_of", name = item),
        }
    }
}
