//! One piece in 3D: its model, placed, lit and outlined, and its shadow.

use super::chisel::{SHADOW, lit};
use super::solid::{self, Part};
use crate::ui::board::Figure;
use crate::ui::board::figure::Pose;
use crate::ui::board::space::{Camera, Spot, spot, up};
use crate::ui::board::stage::Stage;
use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, Tilt, point};
use crate::ui::piece_set::Shapes;
use crate::ui::scene::{Facet, Shape, Stamp};
use crate::ui::text::Font;
use crate::ui::{Align, Ui};

/// Pieces lean back from the camera, so that it sees them from this height and their outlines stay plain.
const PITCH: f32 = 0.58;
/// For the same reason they turn with the board only this much.
const TURN: f32 = 0.6;
/// A piece shrinks by this share of the height that it stands on, or it would hide the square behind.
const MODESTY: f32 = 0.6;
/// The side in pixels at which a shadow is rasterised. Stretching it is what makes it soft.
const SHADOW_PIXELS: f32 = 16.0;

pub(in crate::ui::board) struct Statue<'a> {
    stage: &'a Stage<'a>,
    figure: &'a Figure,
    parts: &'static [Part],
    foot: Spot,
    pose: Pose,
    /// Sees the model's own space.
    camera: Camera,
}

impl<'a> Statue<'a> {
    /// `None` on a flat board, and for a figure that has no model.
    pub fn new(stage: &'a Stage, figure: &'a Figure, foot: Spot, pose: Pose) -> Option<Statue<'a>> {
        if !stage.is_carved {
            return None;
        }
        let parts = match figure.set(stage.pieces).shapes {
            Shapes::Chess => solid::model(figure.shape),
            Shapes::River => solid::model(&format!("river {}", figure.shape)),
        }?;
        // Wood cannot fade, so it dwindles.
        let pose = Pose { zoom: pose.zoom * pose.opacity.sqrt() * (1.0 - MODESTY * foot.z.max(0.0)), ..pose };
        let board = &stage.camera;
        let yaw = TURN * (-board.down.x).asin();
        let camera = Camera::orbiting(board.show(foot + up(pose.lift)), board.side * pose.zoom, yaw, PITCH);
        Some(Statue { stage, figure, parts, foot, pose, camera })
    }

    pub fn is_on_high(&self) -> bool {
        self.foot.z > 0.0
    }

    /// A piece in the air passes over the ground on both sides of it.
    pub fn nearness(&self) -> f32 {
        self.stage.camera.nearness(self.foot) + (4.0 * self.pose.lift).min(0.6)
    }

    /// Where a part's points are on the screen.
    fn project(&self, part: &Part) -> Vec<Point> {
        part.points.iter().map(|&at| self.camera.show(at)).collect()
    }

    pub fn covers(&self, at: Point) -> bool {
        let part_covers = |part: &Part| {
            let points = self.project(part);
            let mut faces = part.faces.iter().map(|(face, _)| face.map(|corner| points[corner]));
            faces.any(|corners| Facet::faces_viewer(corners) && Facet { corners, colors: [SHADOW; 4] }.contains(at))
        };
        self.camera.origin.distance(at) < self.camera.side && self.parts.iter().any(part_covers)
    }

    /// The figure's flat picture, laid on the ground away from the sun, and a pool of shade at its foot.
    pub fn draw_shadow(&self, ui: &mut Ui) {
        let (board, size) = (&self.stage.camera, self.camera.side);
        let origin = board.show(self.foot + spot(0.45, -0.2, 0.0) * self.pose.lift);
        let rect = Rect::around(point(0.03, 0.0) * size, size * 0.62, size * 0.52);
        let pool = Shape::Glow { rect, radius: size, blur: size * 0.09, color: SHADOW.faded(0.45) };
        ui.tilted(Tilt { origin, right: board.right, down: board.down }, |ui| ui.draw(pool));
        let on_ground = |x: f32, y: f32| board.right * x + board.down * y;
        let side = SHADOW_PIXELS / ui.scene.scale;
        let area = Rect::around(point(0.0, -0.42 * size), side, side);
        let outline = Stamp::new(self.figure.picture(self.stage.pieces), area, [SHADOW; 3]);
        if !self.figure.is_prop && self.figure.letter.is_none() && !self.is_on_high() {
            let tilt = Tilt { origin, right: on_ground(0.45, 0.45), down: on_ground(-0.72, 0.36) };
            ui.tilted(tilt, |ui| ui.draw(Shape::Picture(Stamp { zoom: size / side, opacity: 0.26, ..outline })));
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        if self.pose.zoom < 0.05 {
            return;
        }
        let inks @ [body, outline, carving] = self.stage.pieces.inks(self.figure.side);
        // A dark body has little light to lose, so its faces would all look alike.
        let is_dark = body.g < 128;
        for part in self.parts {
            let color = part.color.unwrap_or(if part.is_inlay { carving } else { body });
            self.draw_part(ui, part, outline, |sun| match is_dark && color == body {
                true => lit(body, sun + 0.4).mix(carving, 0.22 * sun.max(0.0).powi(2)),
                false => lit(color, sun - 0.12),
            });
        }
        let side = self.stage.camera.side;
        let middle = self.camera.show(up(0.3));
        self.figure.draw_badges(ui, Rect::around(middle, side.round() * 0.9, side.round() * 0.9), inks, self.pose);
        if let Some(letter) = self.figure.letter.filter(|_| self.pose.opacity > 0.6) {
            let place = Rect::around(self.camera.show(spot(0.0, 0.08, 0.42)), side, side);
            ui.text(place, &letter.to_string(), Font::bold((side * 0.34).round()), carving, Align::Center);
        }
    }

    fn draw_part(&self, ui: &mut Ui, part: &Part, outline: Color, color_in: impl Fn(f32) -> Color) {
        let points = self.project(part);
        let corners = |face: &[usize; 4]| face.map(|corner| points[corner]);
        let is_seen: Vec<bool> = part.faces.iter().map(|(face, _)| Facet::faces_viewer(corners(face))).collect();
        let width = self.camera.side * 0.022 + 1.0 / ui.scene.scale + 0.4;
        for ([from, to], meeting) in part.edges.iter().filter(|_| !part.is_inlay) {
            if meeting.iter().filter(|&&face| is_seen[face]).count() == 1 {
                ui.draw(Shape::Line { from: points[*from], to: points[*to], width, color: outline });
            }
        }
        let seen = part.faces.iter().zip(is_seen).filter(|&(_, is_seen)| is_seen);
        let facets = seen.map(|((face, sun), _)| Facet { corners: corners(face), colors: [color_in(*sun); 4] });
        ui.draw(Shape::Facets(facets.collect()));
    }
}
