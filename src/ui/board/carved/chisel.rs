//! Light, and the faces that it falls on.

use crate::ui::Ui;
use crate::ui::board::space::{Spot, spot};
use crate::ui::board::stage::Stage;
use crate::ui::color::Color;
use crate::ui::scene::Facet;

/// Towards an afternoon sun over the player's left shoulder, scaled so that level ground gets 1.
const SUN: Spot = spot(-0.72, 0.6, 1.0);
pub(super) const SHADOW: Color = Color::rgb(0x241005);

/// How much sun falls on a face whose corners run clockwise.
pub(super) fn sunlight([a, b, c, d]: [Spot; 4]) -> f32 {
    let normal = (c - a).cross(d - b);
    (normal.dot(SUN) / normal.length().max(f32::EPSILON)).max(-0.3)
}

/// Shade takes more blue than red, which keeps it warm.
pub(super) fn lit(color: Color, sunlight: f32) -> Color {
    let channel = |value: u8, share: f32| (f32::from(value) * (1.0 + share * (sunlight - 1.0))) as u8;
    Color { r: channel(color.r, 0.38), g: channel(color.g, 0.45), b: channel(color.b, 0.5), a: color.a }
}

/// Cuts faces in the board's space. Corners run clockwise as seen from outside, and other faces are not drawn.
pub(super) struct Chisel<'a> {
    pub ui: &'a mut Ui,
    pub stage: &'a Stage<'a>,
}

impl Chisel<'_> {
    pub fn face(&mut self, corners: [Spot; 4], color: Color) {
        self.unlit(corners, [lit(color, sunlight(corners)); 4]);
    }

    pub fn triangle(&mut self, [a, b, c]: [Spot; 3], color: Color) {
        self.face([a, b, c, c], color);
    }

    /// An upright face under an edge that runs from left to right, darker towards its foot.
    pub fn wall(&mut self, [left, right]: [Spot; 2], bottom: f32, color: Color) {
        let corners = [left, right, Spot { z: bottom, ..right }, Spot { z: bottom, ..left }];
        let top = lit(color, sunlight(corners));
        let foot = top.mix(SHADOW, 0.25);
        self.unlit(corners, [top, top, foot, foot]);
    }

    pub fn unlit(&mut self, corners: [Spot; 4], colors: [Color; 4]) {
        let corners = corners.map(|corner| self.stage.camera.show(corner));
        if Facet::faces_viewer(corners) {
            self.ui.facet(Facet { corners, colors });
        }
    }
}
