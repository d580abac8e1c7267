//! Pieces on their way. The model already holds the result; motions only say where they came from.

use std::f32::consts::PI;

use super::Figure;
use super::figure::Pose;
use super::space::{Spot, spot};
use super::stage::Stage;
use crate::core::Square;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Motion {
    /// `curved` bends the path, so that two swapping pieces pass each other.
    Slide {
        figure: Figure,
        from: Square,
        to: Square,
        curved: bool,
    },
    Vanish {
        figure: Figure,
        at: Square,
    },
    Appear {
        figure: Figure,
        at: Square,
    },
}

impl Motion {
    /// The motion that takes this one back.
    pub fn reversed(self) -> Motion {
        match self {
            Motion::Slide { figure, from, to, curved } => Motion::Slide { figure, from: to, to: from, curved },
            Motion::Vanish { figure, at } => Motion::Appear { figure, at },
            Motion::Appear { figure, at } => Motion::Vanish { figure, at },
        }
    }

    /// The figure that this motion leaves on the board, and where.
    pub(super) fn arrival(&self) -> Option<(Square, &Figure)> {
        match self {
            Motion::Slide { figure, to: at, .. } | Motion::Appear { figure, at } => Some((*at, figure)),
            Motion::Vanish { .. } => None,
        }
    }

    pub(super) fn at(&self, progress: f32, stage: &Stage) -> (&Figure, Spot, Pose) {
        match self {
            Motion::Slide { figure, from, to, curved } => {
                let (start, end, travelled) = (stage.foot(*from), stage.foot(*to), ease(progress));
                let (path, arc) = (end - start, (travelled * PI).sin());
                let sideways = spot(-path.y, path.x, 0.0) * (if *curved { 0.3 * arc / path.length() } else { 0.0 });
                let lift = stage.in_depth(0.25 * path.length().min(2.4) * arc);
                (figure, start.lerp(end, travelled) + sideways, Pose { zoom: 1.0 + 0.08 * arc, lift, ..Pose::AT_REST })
            }
            Motion::Vanish { figure, at } => {
                // It holds until the captor is almost there.
                let gone = ease(((progress - 0.35) / 0.65).max(0.0));
                (figure, stage.foot(*at), Pose { zoom: 1.0 - 0.5 * gone, opacity: 1.0 - gone, ..Pose::AT_REST })
            }
            Motion::Appear { figure, at } => {
                let come = ease(progress);
                (figure, stage.foot(*at), Pose { zoom: 0.6 + 0.4 * come, opacity: come, ..Pose::AT_REST })
            }
        }
    }
}

/// Starts briskly and lands softly.
fn ease(progress: f32) -> f32 {
    let smooth = progress * progress * (3.0 - 2.0 * progress);
    1.0 - (1.0 - smooth) * (1.0 - progress)
}

#[derive(Debug, Default)]
pub(super) struct Animation {
    pub motions: Vec<Motion>,
    pub since: f64,
    pub seconds: f64,
    pub materialising_since: Option<f64>,
}
