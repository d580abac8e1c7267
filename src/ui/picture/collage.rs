//! Pictures that place the same props again and again, each time in their own sizes and colours.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Color, Layer, Paint, Picture, Pose};
use crate::core::json;

/// Water foreshortens what it mirrors.
const REFLECTED_HEIGHT: f32 = 0.6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Collage {
    size: [f32; 2],
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Part {
    Placed(Placed),
    Drawn(Layer),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed {
    /// A prop's layers stand on its origin.
    prop: String,
    inks: Vec<Paint>,
    /// Each is `[x, y, scale]`, then if need be a scale for the height, and degrees. A negative scale mirrors.
    at: Vec<Vec<f32>>,
    reflection: Option<Color>,
}

pub(super) fn pictures(collages: &str, props: &str) -> Result<BTreeMap<String, Picture>, String> {
    let props: BTreeMap<String, Vec<Layer>> = json::typed(props).map_err(|error| error.to_string())?;
    let collages: BTreeMap<String, Collage> = json::typed(collages).map_err(|error| error.to_string())?;
    let mut pictures = BTreeMap::new();
    for (name, Collage { size, parts }) in collages {
        let mut layers = Vec::new();
        for part in parts {
            match part {
                Part::Drawn(layer) => layers.push(layer),
                Part::Placed(placed) => {
                    let prop = props.get(&placed.prop).ok_or_else(|| format!("{name} has an unknown prop"))?;
                    layers.extend(placed.layers(prop)?);
                }
            }
        }
        pictures.insert(name, Picture { size, layers });
    }
    Ok(pictures)
}

impl Placed {
    fn layers(&self, prop: &[Layer]) -> Result<Vec<Layer>, String> {
        let poses = self.at.iter().map(|numbers| pose(numbers)).collect::<Result<Vec<_>, _>>()?;
        let mut layers = Vec::new();
        if let Some(color) = self.reflection {
            let mirrored: Vec<Pose> = poses.iter().copied().map(reflected).collect();
            layers.extend(prop.iter().map(|layer| copy(layer, &mirrored, |_| Paint::Solid(color))));
        }
        let inked = |paint| match paint {
            Paint::Ink(index) => self.inks.get(usize::from(index)).copied().unwrap_or(paint),
            _ => paint,
        };
        layers.extend(prop.iter().map(|layer| copy(layer, &poses, inked)));
        Ok(layers)
    }
}

fn copy(layer: &Layer, poses: &[Pose], repaint: impl Fn(Paint) -> Paint) -> Layer {
    let (fill, stroke) = (layer.fill.map(&repaint), layer.stroke.map(&repaint));
    Layer { fill, stroke, poses: poses.to_vec(), ..layer.clone() }
}

fn pose(numbers: &[f32]) -> Result<Pose, String> {
    match *numbers {
        [x, y, scale] => pose(&[x, y, scale, scale.abs(), 0.0]),
        [x, y, width, height] => pose(&[x, y, width, height, 0.0]),
        [x, y, width, height, degrees] => Ok(Pose { at: [x, y], scale: [width, height], degrees }),
        _ => Err(format!("{numbers:?} is not a place")),
    }
}

fn reflected(Pose { at, scale: [width, height], degrees }: Pose) -> Pose {
    Pose { at, scale: [width, -height * REFLECTED_HEIGHT], degrees: -degrees * REFLECTED_HEIGHT }
}
