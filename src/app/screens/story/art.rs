//! The speakers' portraits and the scenes of the land.

use std::sync::LazyLock;

use crate::core::json::{name_of, normal_name};
use crate::core::story::chapter::Background;
use crate::ui::Ui;
use crate::ui::color::Color;
use crate::ui::geometry::{Rect, point};
use crate::ui::picture::{Album, Picture};
use crate::ui::scene::{Shape, Stamp};

static PORTRAITS: LazyLock<Album> =
    LazyLock::new(|| Album::parse(include_str!("../../../../assets/art/portraits.json")));
static SCENERY: LazyLock<Album> = LazyLock::new(|| Album::parse(include_str!("../../../../assets/art/scenery.json")));

/// A scene is rasterised no larger than this and then magnified, since a larger one stalls a phone.
const SCENE_PIXELS: f32 = 1400.0;
/// The height in each scene, from the top, that stays in view when a wide screen crops it.
const HORIZON: f32 = 0.52;

pub(in crate::app) const CAST: [&str; 6] = ["Wren", "Tupelo", "Burr", "Otter", "Sedge", "Heron"];

/// A figure, and a face laid over it.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) struct Portrait {
    figure: &'static Picture,
    face: Option<&'static Picture>,
}

impl Portrait {
    /// Width over height.
    pub const SHAPE: f32 = 200.0 / 220.0;

    /// `wren_sad`, or just `Wren`. An unknown expression is a calm one, and an unknown person is neutral.
    pub fn named(name: &str) -> Portrait {
        let name = normal_name(name);
        let (person, expression) = name.split_once('_').unwrap_or((&name, "calm"));
        let face = |expression: &str| PORTRAITS.get(&format!("{person}_{expression}"));
        let figure = PORTRAITS.get(person).or(PORTRAITS.get("neutral")).expect("embedded art is checked by tests");
        Portrait { figure, face: face(expression).or_else(|| face("calm")) }
    }

    /// The heroine keeps to the left, so that a change of speaker is seen at a glance.
    pub fn stands_left(self) -> bool {
        PORTRAITS.get("wren").is_some_and(|wren| std::ptr::eq(wren, self.figure))
    }

    /// As large as fits, standing on the bottom edge of `area`.
    pub fn draw(self, ui: &mut Ui, mut area: Rect) {
        let height = area.h.min(area.w / Portrait::SHAPE);
        let place = area.cut_bottom(height).narrowed_to(height * Portrait::SHAPE);
        for picture in [Some(self.figure), self.face].into_iter().flatten() {
            ui.draw(Shape::Picture(Stamp::new(picture, place, [Color::BLACK; 3])));
        }
    }
}

/// Covers `area` with a scene.
pub(in crate::app) fn scene(ui: &mut Ui, area: Rect, background: Background) {
    let picture = SCENERY.get(name_of(&Background::NAMES, background)).expect("embedded art is checked by tests");
    let side = area.w.max(area.h);
    let lift = (side * (HORIZON - 0.5) + area.h * 0.08).min((side - area.h) / 2.0);
    let rasterised = side.min(SCENE_PIXELS / ui.scene.scale);
    let rect = Rect::around(area.center() - point(0.0, lift), rasterised, rasterised);
    // The extra hair keeps rounding from leaving a bare edge.
    let stamp = Stamp { zoom: (side + 2.0) / rasterised, ..Stamp::new(picture, rect, [Color::BLACK; 3]) };
    ui.clipped(area, |ui| ui.draw(Shape::Picture(stamp)));
}

/// A scene over the whole screen, dim enough for text and a board in front of it.
pub(super) fn backdrop(ui: &mut Ui, background: Background) {
    scene(ui, ui.screen, background);
    ui.fill(ui.screen, 0.0, ui.theme.background.faded(0.84));
}

/// A scene over the whole screen, shaded at the top for a header.
pub(super) fn setting(ui: &mut Ui, background: Background) {
    scene(ui, ui.screen, background);
    let rect = Rect { h: ui.safe.y - ui.screen.y + 110.0, ..ui.screen };
    ui.draw(Shape::Blend { rect, top: Color::BLACK.faded(0.7), bottom: Color::BLACK.faded(0.0) });
}
