//! Vector art: pieces, icons, portraits and scenery. The painter rasterises it at the size shown.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::color::Color;

/// Layers of SVG paths, painted in order.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Picture {
    /// The width and height of the space that the paths are drawn in.
    pub size: [f32; 2],
    pub layers: Vec<Layer>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    /// SVG path data, filled by the non-zero rule.
    pub path: String,
    pub fill: Option<Paint>,
    /// Painted over the fill, with round caps and joins.
    pub stroke: Option<Paint>,
    #[serde(default)]
    pub width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub(crate) enum Paint {
    /// An index into the inks given when the picture is drawn, so one shape serves both sides.
    Ink(u8),
    Solid(Color),
    /// A vertical blend between the heights `span[0]` and `span[1]`.
    Blend {
        top: Color,
        bottom: Color,
        span: [f32; 2],
    },
}

pub(crate) type Inks = [Color; 3];

/// The pictures of one embedded art file, by name.
#[derive(Debug, Deserialize)]
pub(crate) struct Album(BTreeMap<String, Picture>);

impl Album {
    pub fn parse(json: &str) -> Album {
        serde_json::from_str(json).expect("embedded art is checked by tests")
    }

    pub fn get(&self, name: &str) -> Option<&Picture> {
        self.0.get(name)
    }
}
