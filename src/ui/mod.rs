//! Input, layout and drawing as plain data. Nothing here opens a window.

pub(crate) mod color;
pub(crate) mod geometry;
pub(crate) mod input;
pub(crate) mod picture;
pub(crate) mod scene;
pub(crate) mod text;
