//! Input, layout and drawing as plain data. Nothing here opens a window.

#[macro_use]
mod label;

pub(crate) mod board;
pub(crate) mod burst;
pub(crate) mod color;
mod draw;
pub(crate) mod effect_pack;
pub(crate) mod feat;
pub(crate) mod focus;
pub(crate) mod geometry;
pub(crate) mod gif;
mod icon;
pub(crate) mod input;
mod pass;
pub(crate) mod picture;
pub(crate) mod piece_set;
pub(crate) mod pinch;
pub(crate) mod pointer;
pub(crate) mod scene;
pub(crate) mod skin;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod widgets;

pub(crate) use draw::Align;
pub(crate) use icon::Icon;
pub(crate) use label::{Id, Label};
pub(crate) use pass::{Input, Ui};
