//! The speakers' portraits and the scenes of the land.

use std::sync::LazyLock;

use crate::app::host::Track;
use crate::app::kit::faces::PORTRAITS;
use crate::core::json::{name_of, normal_name};
use crate::core::story::chapter::Background;
use crate::ui::Ui;
use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::picture::{Album, Picture};
use crate::ui::scene::{Shape, Stamp};

static SCENERY: LazyLock<Album> = LazyLock::new(|| Album::parse(include_str!("../../../../assets/art/scenery.json")));
static SCENES: LazyLock<Album> = LazyLock::new(|| {
    Album::compose(
        include_str!("../../../../assets/art/scenes.json"),
        include_str!("../../../../assets/art/props.json"),
    )
});

/// A scene is a square of this side, in its own units.
const SIDE: f32 = 1000.0;
/// All that matters in a scene lies in a square of this side, around this point.
const SUBJECT: (f32, Point) = (560.0, point(500.0, 490.0));
/// A scene is rasterised in about this many pixels at most, and then magnified, since more would stall a phone.
const SCENE_PIXELS: f32 = 1_200_000.0;
/// The part that is rasterised grows in steps, so that a window being resized seldom needs a new one.
const VIEW_STEP: f32 = 50.0;
/// Every scene darkens to about this at its foot.
const FOOT: Color = Color::rgb(0x0e1216);
/// The shares of an upright screen that bring a scene's subject into view.
const ABOVE_A_BOARD: f32 = 0.29;
const ABOVE_WORDS: f32 = 0.82;
/// Someone who listens stands a little back, and in the shade.
const LISTENER: (f32, f32) = (0.9, 0.7);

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

    /// The same person, with a calm face.
    pub(super) fn at_rest(self) -> Portrait {
        CAST.into_iter().map(Portrait::named).find(|calm| std::ptr::eq(calm.figure, self.figure)).unwrap_or(self)
    }

    pub(super) fn is_the_heroine(self) -> bool {
        PORTRAITS.get("wren").is_some_and(|wren| std::ptr::eq(wren, self.figure))
    }

    /// As large as fits, standing on the bottom edge of `area`, and looking to the right.
    pub fn draw(self, ui: &mut Ui, area: Rect) {
        self.draw_in_company(ui, area, false, true);
    }

    pub(super) fn draw_in_company(self, ui: &mut Ui, mut area: Rect, looks_left: bool, is_speaking: bool) {
        let (zoom, brightness) = if is_speaking { (1.0, 1.0) } else { LISTENER };
        let height = area.h.min(area.w / Portrait::SHAPE);
        let sunk = point(0.0, height * (1.0 - zoom) / 2.0);
        let place = area.cut_bottom(height).narrowed_to(height * Portrait::SHAPE).shifted(sunk);
        for picture in [Some(self.figure), self.face].into_iter().flatten() {
            let stamp = Stamp::new(picture, place, [Color::BLACK; 3]);
            ui.draw(Shape::Picture(Stamp { zoom, brightness, is_mirrored: looks_left, ..stamp }));
        }
    }
}

/// A picture of assets/art/scenes.json.
pub(super) fn piece(name: &str) -> Option<&'static Picture> {
    SCENES.get(name)
}

/// Covers `area` with a scene.
pub(in crate::app) fn scene(ui: &mut Ui, area: Rect, background: Background) {
    faint_scene(ui, area, background, 1.0);
}

fn faint_scene(ui: &mut Ui, area: Rect, background: Background, opacity: f32) {
    if area.w.min(area.h) < 1.0 {
        return;
    }
    let name = name_of(&Background::NAMES, background);
    let picture = piece(name).or_else(|| SCENERY.get(name)).expect("embedded art is checked by tests");
    let points_per_unit = (area.w.max(area.h) / SIDE).max(area.w.min(area.h) / SUBJECT.0);
    let (w, h) = (area.w / points_per_unit, area.h / points_per_unit);
    let start = |middle: f32, length: f32| (middle - length / 2.0).min(SIDE - length).max(0.0);
    let seen = rect(start(SUBJECT.1.x, w), start(SUBJECT.1.y, h), w, h);
    let (x, y) = ((seen.x / VIEW_STEP).floor() * VIEW_STEP, (seen.y / VIEW_STEP).floor() * VIEW_STEP);
    let end = |edge: f32| ((edge / VIEW_STEP).ceil() * VIEW_STEP).min(SIDE);
    let view = rect(x, y, end(seen.right()) - x, end(seen.bottom()) - y);

    let sharpest = (SCENE_PIXELS / (view.w * view.h)).sqrt();
    let pixels_per_unit = ((points_per_unit * ui.scene.scale * 4.0).ceil() / 4.0).min(sharpest);
    let rasterised = pixels_per_unit / ui.scene.scale;
    let center = area.center() + (view.center() - seen.center()) * points_per_unit;
    let place = Rect::around(center, view.w * rasterised, view.h * rasterised);
    // The extra hair keeps rounding from leaving a bare edge.
    let zoom = 1.01 * points_per_unit / rasterised;
    let stamp = Stamp { view, zoom, opacity, ..Stamp::new(picture, place, [Color::BLACK; 3]) };
    ui.clipped(area, |ui| ui.draw(Shape::Picture(stamp)));
}

/// Lets the bottom of `area` sink into a colour, which goes on to the bottom of the screen.
pub(in crate::app) fn sink(ui: &mut Ui, mut area: Rect, height: f32, color: Color) {
    ui.fill(Rect { y: area.bottom(), h: ui.screen.bottom() - area.bottom(), ..area }, 0.0, color);
    ui.draw(Shape::Blend { rect: area.cut_bottom(height), top: color.faded(0.0), bottom: color });
}

/// A scene over the whole screen or, if that is upright, over this share of it, clear of what stands below.
fn stage(ui: &mut Ui, background: Background, upright_share: f32, opacity: f32) {
    let is_upright = ui.screen.h > 1.2 * ui.screen.w;
    let area = Rect { h: if is_upright { ui.safe.y + ui.safe.h * upright_share } else { ui.screen.h }, ..ui.screen };
    faint_scene(ui, area, background, opacity);
    if is_upright {
        sink(ui, area, 90.0, FOOT);
    }
}

/// A scene dim enough for text and a board in front of it.
pub(super) fn backdrop(ui: &mut Ui, background: Background) {
    stage(ui, background, ABOVE_A_BOARD, 1.0);
    let is_dark = matches!(track(background), Track::Night | Track::Storm);
    let veil = match (ui.theme.outlined_controls, is_dark) {
        (true, _) => 0.88,
        (false, true) => 0.3,
        (false, false) => 0.56,
    };
    ui.fill(ui.screen, 0.0, FOOT.faded(veil));
}

/// A scene over the whole screen, shaded at the top for a header.
pub(super) fn setting(ui: &mut Ui, background: Background) {
    changing_setting(ui, background, background, 1.0);
}

/// The same, `progress` of the way from one scene to the next.
pub(super) fn changing_setting(ui: &mut Ui, from: Background, to: Background, progress: f32) {
    if progress < 1.0 {
        stage(ui, from, ABOVE_WORDS, 1.0);
    }
    stage(ui, to, ABOVE_WORDS, progress);
    let rect = Rect { h: ui.safe.y - ui.screen.y + 110.0, ..ui.screen };
    ui.draw(Shape::Blend { rect, top: Color::BLACK.faded(0.7), bottom: Color::BLACK.faded(0.0) });
}

/// The music and weather of a scene.
pub(in crate::app) fn track(background: Background) -> Track {
    use Background::*;
    match background {
        Forest | River | Sky | Landing | SettingOut | Weir | LowSun | Gap | Morning => Track::Calm,
        Dark | Embers | SmallHours => Track::Night,
        Marsh | Dusk | Hunt | YellowDawn | Afloat | Island | NineCanoes => Track::Wind,
        Lending | Bluff | Lightning | Ladder | Crossing => Track::Storm,
    }
}
