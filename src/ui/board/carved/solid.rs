//! The pieces' models, grown from the few numbers in assets/art/carvings.json.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use serde::Deserialize;

use super::chisel::sunlight;
use crate::core::json;
use crate::core::sorting::Sorting;
use crate::ui::board::space::{Spot, spot};
use crate::ui::color::Color;

/// One part of a model, as the file has it. Measures are in hundredths of a square.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    /// Turned on a lathe with this many sides: `points` are radii and heights, from the bottom up. With none it is
    /// a blade that faces the player: `points` are its outline, clockwise, and then the boss that its facets meet at.
    #[serde(default)]
    sides: usize,
    points: Vec<[f32; 2]>,
    /// A blade's half thickness at its edge, and at its boss.
    #[serde(default)]
    thick: [f32; 2],
    /// How far it stands to the right of the middle, and in front of it.
    #[serde(default)]
    at: [f32; 2],
    /// It has the colour of the set's carving, and no outline.
    #[serde(default)]
    inlay: bool,
    /// A colour of its own, whatever the set.
    color: Option<Color>,
}

pub(super) struct Part {
    pub points: Vec<Spot>,
    /// Clockwise corners and the sun on them, in an order that is far to near from every place of the camera.
    pub faces: Vec<([usize; 4], f32)>,
    /// The ends of each edge, and the one or two faces that meet there.
    pub edges: Vec<([usize; 2], Vec<usize>)>,
    pub is_inlay: bool,
    pub color: Option<Color>,
}

/// The parts of the model with this name, from the far and low to the near and high.
pub(super) fn model(name: &str) -> Option<&'static [Part]> {
    static MODELS: LazyLock<Vec<(String, Vec<Part>)>> = LazyLock::new(|| {
        let recipes: BTreeMap<String, Vec<Recipe>> =
            json::typed(include_str!("../../../../assets/art/carvings.json")).expect("the models are checked by tests");
        recipes.into_iter().map(|(name, parts)| (name, parts.iter().map(Part::new).collect())).collect()
    });
    MODELS.iter().find(|(known, _)| known == name).map(|(_, parts)| parts.as_slice())
}

impl Part {
    fn new(recipe: &Recipe) -> Part {
        let (points, faces) = if recipe.sides > 0 { turned(recipe) } else { blade(recipe) };
        let points: Vec<Spot> =
            points.into_iter().map(|at| (at + spot(recipe.at[0], recipe.at[1], 0.0)) * 0.01).collect();
        let mut edges: Vec<([usize; 2], Vec<usize>)> = Vec::new();
        for (index, face) in faces.iter().enumerate() {
            for (from, to) in
                (0..4).map(|corner| (face[corner], face[(corner + 1) % 4])).filter(|(from, to)| from != to)
            {
                match edges.iter_mut().find(|(ends, _)| *ends == [to, from]) {
                    Some((_, meeting)) => meeting.push(index),
                    None => edges.push(([from, to], vec![index])),
                }
            }
        }
        let faces =
            faces.into_iter().map(|face| (face, sunlight(face.map(|corner| leaning(points[corner]))))).collect();
        Part { points, faces, edges, is_inlay: recipe.inlay, color: recipe.color }
    }
}

/// Pieces lean back from the camera, and so their fronts catch more sun.
fn leaning(Spot { x, y, z }: Spot) -> Spot {
    spot(x, 0.94 * y - 0.34 * z, 0.34 * y + 0.94 * z)
}

fn turned(&Recipe { sides, ref points, .. }: &Recipe) -> (Vec<Spot>, Vec<[usize; 4]>) {
    let ring = |&[radius, z]: &[f32; 2]| {
        // Half a step round, so that a face and not an edge is towards the player.
        let angles = (0..sides).map(move |side| TAU * (0.25 + (side as f32 + 0.5) / sides as f32));
        angles.map(move |angle| spot(radius * angle.cos(), radius * angle.sin(), z))
    };
    let face = |index: usize| {
        let next = index - index % sides + (index + 1) % sides;
        [next, next + sides, index + sides, index]
    };
    (points.iter().flat_map(ring).collect(), (0..sides * (points.len() - 1)).map(face).collect())
}

fn blade(&Recipe { ref points, thick: [edge, boss], .. }: &Recipe) -> (Vec<Spot>, Vec<[usize; 4]>) {
    let count = points.len() - 1;
    let layer = |y: f32| points[..count].iter().map(move |&[x, z]| spot(x, y, z));
    let spots = layer(-edge).chain(layer(edge)).chain([spot(points[count][0], boss, points[count][1])]).collect();
    let next = |index: usize| (index + 1) % count;
    let mut rim: Vec<usize> = (0..count).collect();
    rim.order_by(|&index| (points[index][1] + points[next(index)][1]) as i32);
    let rim = rim.into_iter().map(|index| [index, next(index), count + next(index), count + index]);
    (spots, rim.chain((0..count).map(|index| [count + index, count + next(index), 2 * count, 2 * count])).collect())
}
