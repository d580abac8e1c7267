//! Turns shapes into triangles. All measures here are in physical pixels.

use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, Tilt, point, rect};
use crate::ui::scene::Facet;

const FACET: f32 = -2.0;
const TEXTURED: f32 = -1.0;
const FLAT: f32 = 0.0;
/// Half a pixel on either side of an edge: smooth, yet sharp where the edge lies between pixels.
const CRISP: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub(super) struct Vertex {
    pub position: [f32; 2],
    /// The texture coordinate, or the offset from a rounded rectangle's centre.
    pub local: [f32; 2],
    /// A rounded rectangle's half width, half height, radius and band width (zero when filled). For a facet,
    /// how far inside each of its edges the vertex lies.
    pub outline: [f32; 4],
    /// How far that rectangle's edge fades on either side, or else `FLAT`, `TEXTURED` or `FACET`.
    pub softness: f32,
    pub color: [u8; 4],
}

#[derive(Default)]
pub(super) struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    /// The plane that flat shapes are laid on.
    pub tilt: Option<Tilt>,
}

/// Where a rectangle lies once it is turned about its centre.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub area: Rect,
    /// The unit vector along the turned rectangle's top edge.
    pub direction: Point,
}

impl Placement {
    pub fn upright(area: Rect) -> Placement {
        Placement { area, direction: point(1.0, 0.0) }
    }

    fn position(self, from_center: Point) -> Point {
        let down = point(-self.direction.y, self.direction.x);
        self.area.center() + self.direction * from_center.x + down * from_center.y
    }
}

impl Mesh {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }

    pub fn fill(&mut self, area: Rect, radius: f32, color: Color) {
        if radius > 0.0 || self.tilt.is_some() {
            self.rounded(self.sharpened(area, radius), radius, 0.0, CRISP, color);
        } else {
            self.blend(area, color, color);
        }
    }

    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        if width > 0.0 {
            self.rounded(self.sharpened(area, radius), radius, width.round().max(1.0), CRISP, color);
        }
    }

    pub fn glow(&mut self, area: Rect, radius: f32, blur: f32, color: Color) {
        self.rounded(Placement::upright(area), radius, 0.0, blur.max(CRISP), color);
    }

    pub fn blend(&mut self, area: Rect, top: Color, bottom: Color) {
        let [top_left, top_right, bottom_right, bottom_left] = corners(snapped(area));
        self.quad([flat(top_left, top), flat(top_right, top), flat(bottom_right, bottom), flat(bottom_left, bottom)]);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let length = from.distance(to);
        let direction = if length > 0.0 { (to - from) * (1.0 / length) } else { point(1.0, 0.0) };
        let area = Rect::around(from.lerp(to, 0.5), length + width, width);
        self.rounded(Placement { area, direction }, width / 2.0, 0.0, CRISP, color);
    }

    /// A fan with a rim one pixel wide that fades out. It adds two vertices for each corner.
    pub fn polygon(&mut self, corners: &[Point], color: Color) {
        let count = corners.len();
        if count < 3 {
            return;
        }
        let next = |index: usize| (index + 1) % count;
        let twice_area: f32 = (0..count).map(|index| corners[index].cross(corners[next(index)])).sum();
        let outward = |index: usize| {
            let edge = corners[next(index)] - corners[index];
            point(edge.y, -edge.x) * (twice_area.signum() / edge.length().max(f32::EPSILON))
        };
        let first = self.vertices.len();
        let inner = |index: usize| (first + 2 * index) as u16;
        let outer = |index: usize| inner(index) + 1;
        for (index, &corner) in corners.iter().enumerate() {
            let mean = outward((index + count - 1) % count).lerp(outward(index), 0.5);
            // The limit keeps a needle-sharp corner from growing a spike.
            let mitre = mean * (CRISP / mean.length().powi(2).max(0.1));
            self.extend(&[flat(corner - mitre, color), flat(corner + mitre, color.faded(0.0))]);
            let after = next(index);
            self.indices.extend([inner(index), outer(index), outer(after), inner(index), outer(after), inner(after)]);
        }
        self.indices.extend((1..count - 1).flat_map(|index| [inner(0), inner(index), inner(index + 1)]));
    }

    /// Solid right up to its edges, so that it leaves no seam, and fading over one pixel beyond them.
    pub fn facet(&mut self, Facet { corners, colors }: Facet) {
        let mut outward = [None; 4];
        for (index, normal) in outward.iter_mut().enumerate() {
            let edge = corners[(index + 1) % 4] - corners[index];
            let length = (edge.x * edge.x + edge.y * edge.y).sqrt();
            *normal = (length > 0.01).then(|| point(edge.y, -edge.x) * (1.0 / length));
        }
        // A triangle's repeated corner has an edge of no length, and looks past it.
        let nearest = |edge: usize, step: usize| outward[edge % 4].or(outward[(edge + step) % 4]).unwrap_or_default();
        self.quad(std::array::from_fn(|index| {
            let mean = nearest(index + 3, 3).lerp(nearest(index, 1), 0.5);
            let at = corners[index] + mean * (1.0 / dot(mean, mean).max(0.12));
            let outline = std::array::from_fn(|edge| dot(corners[edge] - at, nearest(edge, 1)));
            Vertex { outline, softness: FACET, ..flat(at, colors[index]) }
        }));
    }

    /// Shows the part `source` of a texture, in fractions of its size, multiplied by `tint`.
    pub fn image(&mut self, placement: Placement, source: Rect, tint: Color) {
        let offsets = corners(Rect::around(Point::default(), placement.area.w, placement.area.h));
        let sources = corners(source);
        self.quad(std::array::from_fn(|corner| Vertex {
            local: [sources[corner].x, sources[corner].y],
            softness: TEXTURED,
            ..flat(placement.position(offsets[corner]), tint)
        }));
    }

    fn rounded(&mut self, placement: Placement, radius: f32, band: f32, softness: f32, color: Color) {
        let Rect { w, h, .. } = placement.area;
        if w <= 0.0 || h <= 0.0 {
            return;
        }
        let outline = [w / 2.0, h / 2.0, radius.max(0.0).min(w.min(h) / 2.0), band];
        let reach = Rect::around(Point::default(), w + 2.0 * softness, h + 2.0 * softness);
        self.quad(corners(reach).map(|offset| Vertex {
            local: [offset.x, offset.y],
            outline,
            softness,
            ..flat(placement.position(offset), color)
        }));
    }

    fn quad(&mut self, vertices: [Vertex; 4]) {
        let first = self.vertices.len() as u16;
        self.extend(&vertices);
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    fn extend(&mut self, vertices: &[Vertex]) {
        let Some(tilt) = self.tilt else { return self.vertices.extend_from_slice(vertices) };
        self.vertices.extend(vertices.iter().map(|&vertex| {
            let Point { x, y } = tilt.apply(point(vertex.position[0], vertex.position[1]));
            Vertex { position: [x, y], ..vertex }
        }));
    }

    /// A circle has no straight edge to sharpen, and snapping would squash it. A tilted edge meets no pixel's.
    fn sharpened(&self, area: Rect, radius: f32) -> Placement {
        let is_round = 2.0 * radius >= area.w.max(area.h) - 0.01;
        Placement::upright(if is_round || self.tilt.is_some() { area } else { snapped(area) })
    }
}

/// Moves each edge to the nearest pixel boundary, so that neighbours meet with no seam.
pub(super) fn snapped(area: Rect) -> Rect {
    // The bias makes two computations of one edge agree when it falls on a pixel's middle.
    let snap = |edge: f32| (edge + 0.51).floor();
    let span = |start: f32, length: f32| (snap(start + length) - snap(start)).max(f32::from(length > 0.0));
    rect(snap(area.x), snap(area.y), span(area.x, area.w), span(area.y, area.h))
}

pub(super) fn premultiplied(color: Color) -> [u8; 4] {
    [scaled(color.r, color.a), scaled(color.g, color.a), scaled(color.b, color.a), color.a]
}

/// `value` times `fraction` / 255, rounded.
pub(super) fn scaled(value: u8, fraction: u8) -> u8 {
    let product = u16::from(value) * u16::from(fraction) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

fn flat(position: Point, color: Color) -> Vertex {
    let position = [position.x, position.y];
    Vertex { position, local: [0.0; 2], outline: [0.0; 4], softness: FLAT, color: premultiplied(color) }
}

/// Clockwise from the top left.
fn corners(area: Rect) -> [Point; 4] {
    let (right, bottom) = (area.right(), area.bottom());
    [point(area.x, area.y), point(right, area.y), point(right, bottom), point(area.x, bottom)]
}

fn dot(first: Point, second: Point) -> f32 {
    first.x * second.x + first.y * second.y
}
