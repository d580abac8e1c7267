//! Effect packs: what the board's particles are made of.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Ui;
use super::color::Color;
use super::feat::Feat;
use super::geometry::{Point, Rect, point};
use super::scene::Shape;
use crate::core::json;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EffectPack {
    pub id: String,
    pub name: String,
    /// Without one it is free.
    pub earned_by: Option<Feat>,
    mote: Mote,
    /// What rises, bursts and falls: its colour, and its brightest.
    pub ember: Color,
    pub gleam: Color,
    /// What swirls and flows.
    pub deep: Color,
    pub spray: Color,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mote {
    Spark,
    Glow,
    Leaf,
    Bubble,
    Star,
}

impl EffectPack {
    /// The default first.
    pub fn all() -> &'static [EffectPack] {
        static PACKS: LazyLock<Vec<EffectPack>> = LazyLock::new(|| {
            json::typed(include_str!("../../data/effect-packs.json")).expect("the packs are checked by tests")
        });
        &PACKS
    }

    /// The default, if there is none of that id.
    pub fn named(id: &str) -> &'static EffectPack {
        EffectPack::all().iter().find(|pack| pack.id == id).unwrap_or(&EffectPack::all()[0])
    }

    /// One particle. `turn` is in radians.
    pub fn draw_mote(&self, ui: &mut Ui, at: Point, size: f32, turn: f32, color: Color) {
        let square = |side: f32| Rect::around(at, side, side);
        let (along, across) = (point(turn.cos(), turn.sin()) * size, point(-turn.sin(), turn.cos()) * size);
        let mut lozenge = |long: Point, short: Point| {
            ui.draw(Shape::Polygon { corners: vec![at + long, at + short, at - long, at - short], color });
        };
        match self.mote {
            Mote::Spark => ui.disc(at, size, color),
            Mote::Leaf => lozenge(along * 1.2, across * 0.55),
            Mote::Star => {
                lozenge(along * 1.3, across * 0.3);
                lozenge(across * 1.3, along * 0.3);
            }
            Mote::Glow => {
                ui.draw(Shape::Glow { rect: square(size * 1.8), radius: size, blur: size, color: color.faded(0.7) });
                ui.disc(at, size * 0.6, color.mix(Color { a: color.a, ..Color::WHITE }, 0.6));
            }
            Mote::Bubble => {
                ui.disc(at, size * 1.6, color.faded(0.35));
                ui.outline(square(size * 1.6), size, size * 0.22, color);
            }
        }
    }
}
