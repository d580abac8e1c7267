//! The country that the river runs through, one reach of it for each chapter.

use std::f32::consts::PI;

use crate::app::screens::story::art;
use crate::core::json::name_of;
use crate::core::random::scramble;
use crate::core::story::chapter::Background;
use crate::ui::Ui;
use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::scene::{Shape, Stamp};

/// At the top of a reach the river bends round a landmark, and the land changes.
pub(super) const BEND: f32 = 104.0;
pub(super) const CANOE_WIDTH: f32 = 84.0;
/// The river is drawn in straight pieces this long.
const PIECE: f32 = 8.0;
/// At most one plant grows in a plot.
const PLOT: Point = point(46.0, 40.0);

#[derive(Clone, Copy)]
pub(super) struct Country {
    ground: Color,
    water: Color,
    leaves: Color,
    plant: &'static str,
    river_width: f32,
    /// The share of plots on which rain falls.
    rain: f32,
}

impl Country {
    /// The river widens and the light goes, as the sea and the storm come nearer.
    pub fn of(background: Background) -> Country {
        let ([ground, water, leaves], plant, river_width, rain) = match background {
            Background::Weir => ([0x1f3c2b, 0x466c6c, 0x2f6440], "map_tree", 54.0, 0.0),
            Background::Marsh => ([0x3e4127, 0x6b8a82, 0x737f3c], "map_reeds", 58.0, 0.0),
            Background::Island => ([0x28373d, 0x54748a, 0x48604e], "map_reeds", 68.0, 0.25),
            Background::Bluff => ([0x191d30, 0x3b4f7e, 0x27393e], "map_pine", 76.0, 0.6),
            _ => ([0x324c2d, 0x62a0a2, 0x4f7f42], "map_tree", 50.0, 0.0),
        };
        let [ground, water, leaves] = [ground, water, leaves].map(Color::rgb);
        Country { ground, water, leaves, plant, river_width, rain }
    }
}

/// One chapter's part of the map.
pub(super) struct Reach {
    /// As wide as the screen.
    pub area: Rect,
    /// The part of its width that holds the river and the words.
    pub column: Rect,
    /// Where the first reach starts.
    pub source: f32,
    pub background: Background,
    pub upstream: Country,
}

impl Reach {
    /// The middle of the river at a height on the screen.
    pub fn course(&self, y: f32) -> Point {
        let sway = ((self.column.w - 270.0) / 3.5).clamp(0.0, 55.0);
        let wander = sway * (1.0 - ((y - self.source) / 85.0).cos());
        let bend = (PI * ((y - self.area.y) / BEND).clamp(0.0, 1.0)).sin().powi(2);
        point(self.column.x + CANOE_WIDTH / 2.0 + wander + 22.0 * bend, y)
    }

    /// `words` are the places where nothing may grow.
    pub fn draw(&self, ui: &mut Ui, in_view: Rect, words: &[Rect]) {
        let seen = self.area.intersection(in_view.inset(0.0, -BEND));
        if seen.h <= 0.0 {
            return;
        }
        let country = Country::of(self.background);
        ui.fill(seen, 0.0, country.ground);
        ui.draw(Shape::Blend {
            rect: Rect { h: BEND, ..self.area },
            top: self.upstream.ground,
            bottom: country.ground,
        });
        ui.clipped(self.area, |ui| self.river(ui, seen, country));
        let beside = self.course(self.area.y + BEND / 2.0).x + country.river_width / 2.0 + 80.0;
        let landmark = Rect::around(point(beside, self.area.y + BEND / 2.0 - 2.0), 117.0, 99.0);
        self.plots(ui, seen, country, &[words, &[landmark]].concat());
        let name = format!("landmark_{}", name_of(&Background::NAMES, self.background));
        stamp(ui, if art::piece(&name).is_some() { &name } else { "landmark_forest" }, landmark, [Color::BLACK; 3]);
    }

    fn river(&self, ui: &mut Ui, seen: Rect, country: Country) {
        let first = ((seen.y - self.area.y) / PIECE) as i32 - 6;
        let heights = (first..first + (seen.h / PIECE) as i32 + 12).map(|piece| self.area.y + piece as f32 * PIECE);
        for is_bank in [true, false] {
            for y in heights.clone() {
                let change = ((y - self.area.y) / BEND - 0.3).clamp(0.0, 1.0);
                let width = self.upstream.river_width + (country.river_width - self.upstream.river_width) * change;
                let water = self.upstream.water.mix(country.water, change);
                let (width, color) =
                    if is_bank { (width + 7.0, water.mix(Color::BLACK, 0.62)) } else { (width, water) };
                ui.draw(Shape::Line { from: self.course(y), to: self.course(y + PIECE), width, color });
            }
        }
        for (piece, y) in (first..).zip(heights).filter(|(piece, _)| piece % 2 == 0) {
            let [across, length, ..] = chances(piece, -1);
            let from = self.course(y) + point((across - 0.6) * 0.6 * self.upstream.river_width, 0.0);
            let to = from + point(4.0 + 7.0 * length, 0.0);
            ui.draw(Shape::Line { from, to, width: 1.5, color: Color::WHITE.faded(0.22) });
        }
    }

    fn plots(&self, ui: &mut Ui, seen: Rect, country: Country, clearings: &[Rect]) {
        let rows = ((seen.y - self.area.y) / PLOT.y) as i32 + 1..((seen.bottom() - self.area.y) / PLOT.y) as i32;
        for (row, across) in rows.flat_map(|row| (0..=(seen.w / PLOT.x) as i32).map(move |across| (row, across))) {
            let [x, y, growth, wetness] = chances(row, across);
            let foot = point(seen.x + (across as f32 + x - 0.3) * PLOT.x, self.area.y + (row as f32 + y) * PLOT.y);
            let (height, shade) = if growth < 0.3 { (63.0, 0.0) } else { (45.0, 0.3) };
            let place = rect(foot.x - height * 7.0 / 18.0, foot.y - height, height * 7.0 / 9.0, height);
            let is_dry = (foot.x - self.course(foot.y).x).abs() > country.river_width / 2.0 + 16.0;
            let is_clear = |clearing: &Rect| clearing.intersection(place).w * clearing.intersection(place).h <= 0.0;
            if growth < 0.7 && is_dry && clearings.iter().all(is_clear) {
                let leaves = country.leaves.mix(country.ground, shade);
                stamp(ui, country.plant, place, [country.ground.mix(Color::BLACK, 0.45), leaves, leaves]);
            }
            if wetness < country.rain {
                let color = Color::WHITE.faded(0.13);
                ui.draw(Shape::Line { from: foot + point(7.0, -17.0), to: foot, width: 1.0, color });
            }
        }
    }
}

pub(super) fn canoe(ui: &mut Ui, at: Point) {
    let halo = Rect::around(at, CANOE_WIDTH - 14.0, 30.0);
    ui.draw(Shape::Glow { rect: halo, radius: 15.0, blur: 16.0, color: Color::rgb(0xfff2c8).faded(0.55) });
    stamp(ui, "map_canoe", Rect::around(at - point(0.0, 4.0), CANOE_WIDTH, 0.5 * CANOE_WIDTH), [Color::BLACK; 3]);
}

fn stamp(ui: &mut Ui, name: &str, place: Rect, inks: [Color; 3]) {
    let picture = art::piece(name).expect("embedded art is checked by tests");
    ui.draw(Shape::Picture(Stamp::new(picture, place, inks)));
}

/// Numbers from 0 to 1 that are always the same for a plot.
fn chances(row: i32, across: i32) -> [f32; 4] {
    let bytes = scramble((i64::from(row) * 4096 + i64::from(across)).cast_unsigned()).to_le_bytes();
    std::array::from_fn(|index| f32::from(bytes[index]) / 255.0)
}
