//! Particles. Each is a function of its number and of the time, so none needs any state. They fly in the
//! board's own space, and so serve a flat board and one in 3D alike.
//!
//! `progress` runs from 0 to 1, and everything has faded out by 1. Sizes are in squares.

use std::f32::consts::{PI, TAU};

use super::carved;
use super::space::{Spot, spot, up};
use super::stage::Stage;
use crate::core::Square;
use crate::core::random::scramble;
use crate::ui::Ui;
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::scene::Shape;

/// Four steady numbers from 0 to 1.
pub(super) fn lot(number: u64) -> [f32; 4] {
    [0, 16, 32, 48].map(|shift| f32::from((scramble(number) >> shift) as u16) / 65535.0)
}

fn lots(count: u64) -> impl Iterator<Item = [f32; 4]> {
    (0..count).map(lot)
}

pub(super) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// 0 at both ends and 1 in the middle.
pub(super) fn swell(progress: f32) -> f32 {
    (progress.clamp(0.0, 1.0) * PI).sin()
}

/// Full strength, and a fade towards the end.
fn waning(progress: f32) -> f32 {
    (1.0 - progress).min(0.4) / 0.4
}

fn heading(angle: f32) -> Spot {
    spot(angle.cos(), angle.sin(), 0.0)
}

pub(super) struct Sparks<'a> {
    pub ui: &'a mut Ui,
    pub stage: &'a Stage<'a>,
}

impl Sparks<'_> {
    fn mote(&mut self, at: Spot, size: f32, turn: f32, color: Color) {
        // Among grain and facets, a mote must be larger to be seen.
        let (camera, size) = (&self.stage.camera, size * (1.0 + self.stage.in_depth(0.4)));
        self.ui.effects.draw_mote(self.ui, camera.show(at), size * camera.side, turn * TAU, color);
    }

    pub fn glow(&mut self, at: Spot, size: f32, color: Color) {
        let size = size * self.stage.camera.side;
        let rect = Rect::around(self.stage.camera.show(at), size, size);
        self.ui.draw(Shape::Glow { rect, radius: size / 2.0, blur: size / 3.0, color });
    }

    /// It lies level, at the height of `at`.
    fn ring(&mut self, at: Spot, size: f32, width: f32, color: Color) {
        let (side, middle) = (self.stage.grid.side, self.stage.grid.area.center());
        let circle = Rect::around(middle + point(at.x, at.y) * side, size * side, size * side);
        self.stage.on_plane(self.ui, at.z, |ui| ui.outline(circle, circle.w / 2.0, width * side, color));
    }

    /// The board's width and length.
    fn extent(&self) -> (f32, f32) {
        (f32::from(self.stage.model.width), f32::from(self.stage.model.height))
    }

    /// A ring that spreads from a square.
    pub fn ripple(&mut self, at: Square, progress: f32) {
        self.ring(self.stage.middle(at), 0.6 + progress, 0.1, Color::WHITE.faded(1.0 - progress));
    }

    /// A soft light that beats behind the selected piece.
    pub fn pulse(&mut self, at: Square, progress: f32) {
        let beat = (progress * 2.5 * PI).sin().powi(2);
        self.glow(self.stage.body(at), 0.85, Color::WHITE.faded(0.55 * waning(progress) * beat));
    }

    /// Embers that rise from the selected piece.
    pub fn embers(&mut self, at: Square, progress: f32) {
        let (pack, reach) = (self.ui.effects, 0.9 + self.stage.in_depth(0.7));
        for [across, start, size, sway] in lots(9) {
            let life = (progress * 2.5 + start).fract();
            let x = (across - 0.5) * 0.85 + 0.05 * (life * 7.0 + sway * TAU).sin();
            let color =
                pack.ember.mix(pack.gleam, sway).faded(swell(life) * waning(progress) * (progress * 10.0).min(1.0));
            self.mote(self.stage.middle(at) + spot(x, 0.35, reach * life), 0.045 + 0.04 * size, sway + life, color);
        }
    }

    /// Two gentle rings around a legal target.
    pub fn invitation(&mut self, at: Square, progress: f32) {
        if progress < 0.8 {
            let spread = (progress * 2.5).fract();
            let color = self.ui.theme.board.target.faded(0.5 * (1.0 - spread));
            self.ring(self.stage.middle(at), 0.28 + 0.5 * ease_out(spread), 0.03, color);
        }
    }

    /// Light that follows a moving piece.
    pub fn trail(&mut self, from: Square, to: Square, progress: f32) {
        let (pack, start, end) = (self.ui.effects, self.stage.body(from), self.stage.body(to));
        let hop = self.stage.in_depth(0.25 * (end - start).length().min(2.4));
        for (step, [aside, size, tint, turn]) in lots(12).enumerate() {
            let along = step as f32 / 12.0;
            let age = (progress - along * 0.3) / 0.7;
            if age > 0.0 {
                let at = start.lerp(end, along * 0.8) + up(hop * swell(along * 0.8));
                let width = (0.12 + 0.2 * along) * (1.0 - 0.5 * age);
                self.glow(at, width * (1.0 + self.stage.in_depth(0.5)), pack.gleam.faded(0.6 * (1.0 - age)));
                let color = pack.ember.mix(pack.gleam, tint).faded(1.0 - age);
                self.mote(at + heading(aside * TAU) * (0.25 * age), 0.025 + 0.03 * size, turn + age, color);
            }
        }
    }

    /// Chips that fly from a captured piece, as far as `reach` squares.
    pub fn burst(&mut self, at: Square, chip: Color, reach: f32, progress: f32) {
        let (pack, flown, left) = (self.ui.effects, ease_out(progress) * reach, 1.0 - progress);
        self.ring(self.stage.middle(at), 0.5 + flown * 1.2, 0.06 * left, pack.gleam.faded(0.8 * left));
        for [angle, speed, size, tint] in lots((20.0 * reach) as u64) {
            let height =
                self.stage.in_depth(swell(progress) * reach * (1.0 - 0.8 * speed)) - 0.25 * progress * progress;
            let at = self.stage.body(at) + heading(angle * TAU) * (flown * (0.45 + 0.55 * speed)) + up(height);
            let color = if tint < 0.4 { pack.ember } else { chip }.faded(2.0 * left);
            self.mote(at, (0.05 + 0.08 * size) * (1.0 - 0.6 * progress), angle + progress, color);
        }
    }

    /// Two arms that wind between swapping pieces.
    pub fn swirl(&mut self, [one, other]: [Square; 2], progress: f32) {
        let (pack, middle) = (self.ui.effects, self.stage.middle(one).lerp(self.stage.middle(other), 0.5));
        for step in 0..24 {
            let along = (step / 2) as f32 / 12.0;
            let angle = PI * (step % 2) as f32 - along * 3.0 + ease_out(progress) * 5.0;
            let height = self.stage.in_depth(0.1 + along * progress);
            let at = middle + heading(angle) * ((0.12 + 0.55 * along) * (0.6 + 0.4 * progress)) + up(height);
            self.mote(
                at,
                0.1 * (1.0 - 0.6 * along),
                angle / TAU,
                pack.deep.mix(pack.spray, along).faded(swell(progress)),
            );
        }
    }

    /// Water that wells up over a square, throws spray, and settles.
    pub fn rise(&mut self, at: Square, progress: f32) {
        let (middle, cell, left) = (self.stage.middle(at), self.stage.grid.cell(at), waning(progress));
        if self.stage.is_carved {
            carved::surge(self.ui, self.stage, at, 0.5 * swell(progress.sqrt()), left);
        } else {
            let mut crest = { cell }.cut_bottom(cell.h * (0.56 + 0.44 * ease_out(progress)));
            self.ui.fill(crest, 0.0, Color::WHITE.faded(0.4 * (1.0 - progress)));
            self.ui.fill(crest.cut_top(cell.h * 0.05), 0.0, Color::WHITE.faded(left));
        }
        for [angle, far, size, height] in lots(14) {
            let away = heading(angle * TAU) * (0.2 + 0.5 * far * progress) + up((0.4 + 0.7 * height) * swell(progress));
            self.mote(middle + away, 0.04 + 0.05 * size, angle, self.ui.effects.spray.faded(left));
        }
    }

    /// A river that runs across the board to the row that was reached.
    pub fn river(&mut self, goal: Square, progress: f32) {
        let (pack, (width, length), mouth) = (self.ui.effects, self.extent(), self.stage.body(goal));
        let source = spot(0.0, if mouth.y < 0.0 { length } else { -length } / 2.0, 0.0);
        for [start, lane, size, tint] in lots(170) {
            let along = (progress - start * 0.55) / 0.45;
            if (0.0..1.0).contains(&along) {
                let bend = (along * TAU).sin() * 0.2 * (1.0 - along * 0.5) + (lane - 0.5) * 0.22;
                let at =
                    source.lerp(mouth, along) + spot(bend * width, 0.0, self.stage.in_depth(0.7 * tint * swell(along)));
                let color = pack.deep.mix(pack.spray, tint).faded(1.6 * swell(along));
                self.mote(at, width * (0.012 + 0.022 * size), lane + along, color);
            }
        }
        self.glow(mouth, 1.0, pack.spray.faded(0.5 * swell((progress - 0.35) / 0.65)));
    }

    /// One flash, a wide burst, and embers that fall over the board.
    pub fn triumph(&mut self, at: Square, progress: f32) {
        let (pack, (width, length), area) = (self.ui.effects, self.extent(), self.stage.grid.area);
        self.stage.on_plane(self.ui, 0.0, |ui| ui.fill(area, 0.0, pack.gleam.faded(0.45 * (1.0 - progress * 6.0))));
        if progress < 0.45 {
            self.burst(at, pack.gleam, 2.4, progress / 0.45);
        }
        for [across, start, size, sway] in lots(70) {
            let fallen = (progress - 0.1 - start * 0.35) / 0.55;
            if (0.0..1.0).contains(&fallen) {
                let x = width * (0.92 * across - 0.46 + 0.025 * (fallen * 6.0 + sway * TAU).sin());
                let drop = length * (0.55 + 0.4 * size);
                let color = pack.ember.mix(pack.gleam, sway * 0.7).faded(1.5 * swell(fallen));
                let at = spot(x, drop - length / 2.0, drop * (1.0 - fallen));
                self.mote(at, width * (0.008 + 0.014 * size), sway + fallen, color);
            }
        }
    }

    /// Motes that gather where a piece takes shape.
    pub fn gathering(&mut self, at: Square, progress: f32) {
        for [angle, far, size, turn] in lots(7) {
            let away = heading((angle + 0.13 * f32::from(at.file())) * TAU) + up(self.stage.in_depth(2.0 * turn));
            let place = self.stage.body(at) + away * ((0.4 + 0.3 * far) * (1.0 - ease_out(progress)));
            self.mote(place, 0.04 + 0.04 * size, turn, self.ui.effects.gleam.faded(swell(progress)));
        }
    }
}
