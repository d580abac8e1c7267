//! A club's emblem, drawn from its parts. The order of each list is part of the server's interface.

use crate::core::online::Emblem;
use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::scene::Shape;
use crate::ui::{Icon, Ui};

const COLORS: [u32; Emblem::CHOICES.color as usize] =
    [0xb23a3a, 0xb8621b, 0x8f7a14, 0x3a7d44, 0x1f7f85, 0x3562b0, 0x7a4ba8, 0x4b5563];
const SIGNS: [&str; Emblem::CHOICES.sign as usize] =
    ["reeds", "waves", "peak", "flame", "star", "target", "flag", "book", "eye", "globe", "swap", "hint"];
const RIM: Color = Color::rgb(0xf1e6c8);

/// Corners around the centre, in halves of the side.
const SHIELD: &[(f32, f32)] = &[
    (-0.85, -0.92),
    (0.85, -0.92),
    (0.85, 0.15),
    (0.72, 0.48),
    (0.44, 0.76),
    (0.0, 1.0),
    (-0.44, 0.76),
    (-0.72, 0.48),
    (-0.85, 0.15),
];
const HEXAGON: &[(f32, f32)] = &[(0.0, -1.0), (0.88, -0.5), (0.88, 0.5), (0.0, 1.0), (-0.88, 0.5), (-0.88, -0.5)];

/// A part that this version lacks is drawn as one that it has.
pub(super) fn draw(ui: &mut Ui, area: Rect, Emblem { shape, pattern, color, sign }: Emblem) {
    let side = area.w.min(area.h);
    let (center, whole) = (area.center(), Rect::around(area.center(), side, side));
    let field = Color::rgb(COLORS[usize::from(color) % COLORS.len()]);
    fill(ui, center, side, shape, RIM);
    fill(ui, center, 0.88 * side, shape, field);
    let shaded = match pattern {
        1 => Some({ whole }.cut_right(side / 2.0)),
        2 => Some({ whole }.cut_bottom(side / 2.0)),
        3 => Some(whole.narrowed_to(side / 3.0)),
        _ => None,
    };
    if let Some(part) = shaded {
        ui.clipped(part, |ui| fill(ui, center, 0.88 * side, shape, field.mix(Color::BLACK, 0.4)));
    }
    ui.icon(Icon(SIGNS[usize::from(sign) % SIGNS.len()]), center, (0.52 * side).round(), RIM);
}

fn fill(ui: &mut Ui, center: Point, side: f32, shape: u8, color: Color) {
    let corners = match shape {
        1 => return ui.disc(center, side, color),
        2 => HEXAGON,
        3 => return ui.fill(Rect::around(center, 0.9 * side, 0.9 * side), side / 6.0, color),
        _ => SHIELD,
    };
    let corners = corners.iter().map(|&(x, y)| center + point(x * side / 2.0, y * side / 2.0)).collect();
    ui.draw(Shape::Polygon { corners, color });
}
