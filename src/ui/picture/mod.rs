//! Vector art: pieces, icons, portraits and scenery. The painter rasterises it at the size shown.

mod collage;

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

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    /// SVG path data, filled by the non-zero rule.
    pub path: String,
    pub fill: Option<Paint>,
    /// Painted over the fill, with round caps and joins.
    pub stroke: Option<Paint>,
    #[serde(default)]
    pub width: f32,
    /// The path is painted once in each.
    #[serde(skip, default = "as_drawn")]
    pub poses: Vec<Pose>,
}

/// A path is scaled, then turned clockwise about its origin, which is then moved to `at`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub at: [f32; 2],
    pub scale: [f32; 2],
    pub degrees: f32,
}

fn as_drawn() -> Vec<Pose> {
    vec![Pose { at: [0.0; 2], scale: [1.0; 2], degrees: 0.0 }]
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
    /// Light that fades from the middle of the path to its edge.
    Glow {
        glow: Color,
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

    /// Pictures that are put together from props.
    pub fn compose(pictures: &str, props: &str) -> Album {
        Album(collage::pictures(pictures, props).expect("embedded art is checked by tests"))
    }

    pub fn get(&self, name: &str) -> Option<&Picture> {
        self.0.get(name)
    }
}
