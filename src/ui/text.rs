//! Fonts, and the measuring and wrapping of text.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    /// The em size, in points.
    pub size: f32,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}
