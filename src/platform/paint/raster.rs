//! Rasterises glyphs and pictures into premultiplied RGBA.

use ttf_parser::{GlyphId, OutlineBuilder};
use zeno::{Angle, Bounds, Cap, Command, Fill, Join, Mask, PathBuilder, PathData, Stroke, Style, Transform};

use super::mesh::{premultiplied, scaled};
use crate::ui::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::picture::{Inks, Paint, Picture, Pose};
use crate::ui::text::Typeface;

/// A phone's whole screen at full density. Larger pictures are stretched, which bounds memory.
const MOST_PIXELS: f32 = 3_200_000.0;
/// Every graphics driver takes textures this large.
const LONGEST_SIDE: f32 = 4096.0;
/// Blending in sRGB thins light text on a dark ground; a little more coverage gives the weight back.
const TEXT_GAMMA: f32 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    /// The size at which to rasterise something shown `width` by `height` pixels.
    pub fn capped(width: f32, height: f32) -> Size {
        let shrink = (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height)).min(1.0);
        let side = |length: f32| ((length * shrink).round() as u32).max(1);
        Size { width: side(width), height: side(height) }
    }

    pub fn pixels(self) -> usize {
        self.width as usize * self.height as usize
    }
}

pub(super) struct Bitmap {
    pub size: Size,
    /// Row by row from the top.
    pub pixels: Vec<[u8; 4]>,
    /// From a glyph's origin to the bitmap's top left corner.
    pub bearing: (i32, i32),
}

impl Bitmap {
    /// Adds a clear pixel all round, so that filtering never reaches a neighbour in the atlas.
    pub fn framed(&self) -> Bitmap {
        let size = Size { width: self.size.width + 2, height: self.size.height + 2 };
        let mut pixels = vec![[0; 4]; size.pixels()];
        let width = self.size.width as usize;
        for (framed, row) in pixels.chunks_exact_mut(width + 2).skip(1).zip(self.pixels.chunks_exact(width.max(1))) {
            framed[1..=width].copy_from_slice(row);
        }
        Bitmap { size, pixels, bearing: (self.bearing.0 - 1, self.bearing.1 - 1) }
    }
}

/// A white glyph of `em` pixels, moved right by the fraction of a pixel `shift`.
pub(super) fn glyph(typeface: &Typeface, glyph: GlyphId, em: f32, shift: f32) -> Bitmap {
    let mut outline = GlyphOutline(Vec::new());
    typeface.outline(glyph, &mut outline);
    let scale = em / typeface.units_per_em();
    let transform = Transform::scale(scale, -scale).then_translate(shift, 0.0);
    let path: Vec<Command> = outline.0.iter().map(|command| command.transform(&transform)).collect();
    let mut coverage = Vec::new();
    let (bearing, size) = rasterise(&path, Fill::NonZero.into(), None, &mut coverage);
    let white = |covered: u8| [((f32::from(covered) / 255.0).powf(TEXT_GAMMA) * 255.0).round() as u8; 4];
    Bitmap { size, pixels: coverage.into_iter().map(white).collect(), bearing }
}

/// The part `view` of a picture.
pub(super) fn picture(picture: &Picture, view: Rect, inks: Inks, size: Size) -> Bitmap {
    let stretch = [size.width as f32 / view.w, size.height as f32 / view.h];
    let mut canvas = Canvas { pixels: vec![[0; 4]; size.pixels()], coverage: Vec::new(), size, view, inks };
    for layer in &picture.layers {
        let drawn: Vec<Command> = layer.path.as_str().commands().collect();
        for &Pose { at, scale, degrees } in &layer.poses {
            // Stretching the path first lets curves and strokes be flattened to the pixel, not to the picture's unit.
            let transform = Transform::scale(scale[0], scale[1])
                .then_rotate(Angle::from_degrees(degrees))
                .then_translate(at[0] - view.x, at[1] - view.y)
                .then_scale(stretch[0], stretch[1]);
            let path: Vec<Command> = drawn.iter().map(|command| command.transform(&transform)).collect();
            if let Some(paint) = layer.fill {
                canvas.paint(&path, Fill::NonZero.into(), paint);
            }
            if let Some(paint) = layer.stroke {
                let mut stroke = Stroke::new(layer.width * transform.determinant().abs().sqrt());
                canvas.paint(&path, stroke.cap(Cap::Round).join(Join::Round).into(), paint);
            }
        }
    }
    Bitmap { size, pixels: canvas.pixels, bearing: (0, 0) }
}

struct Canvas {
    pixels: Vec<[u8; 4]>,
    coverage: Vec<u8>,
    size: Size,
    view: Rect,
    inks: Inks,
}

impl Canvas {
    fn paint(&mut self, path: &[Command], style: Style, paint: Paint) {
        let ((left, top), size) = rasterise(path, style, Some(self.size), &mut self.coverage);
        let (left, top, width) = (left as usize, top as usize, (size.width as usize).max(1));
        let glow = matches!(paint, Paint::Glow { .. }).then(|| zeno::bounds(path, style, None));
        for (y, coverage) in (top..).zip(self.coverage.chunks_exact_mut(width)) {
            if let Some(bounds) = glow {
                fade_outwards(coverage, left, y, bounds);
            }
            let height = self.view.y + (y as f32 + 0.5) * self.view.h / self.size.height as f32;
            let color = premultiplied(color_at(paint, self.inks, height));
            let pixels = &mut self.pixels[y * self.size.width as usize + left..];
            for (pixel, &covered) in pixels.iter_mut().zip(&*coverage) {
                cover(pixel, color, covered);
            }
        }
    }
}

/// Fills `coverage` for the pixels that a path touches inside `limit`, and gives their corner and size.
fn rasterise(path: &[Command], style: Style, limit: Option<Size>, coverage: &mut Vec<u8>) -> ((i32, i32), Size) {
    let bounds = zeno::bounds(path, style, None);
    let span = |from: f32, to: f32, limit: Option<u32>| {
        let inside = |edge: f32| limit.map_or(edge, |limit| edge.clamp(0.0, limit as f32));
        (inside(from.floor()), (inside(to.ceil()) - inside(from.floor())) as u32)
    };
    let (left, width) = span(bounds.min.x, bounds.max.x, limit.map(|size| size.width));
    let (top, height) = span(bounds.min.y, bounds.max.y, limit.map(|size| size.height));
    let size = Size { width, height };
    coverage.clear();
    coverage.resize(size.pixels(), 0);
    if size.pixels() > 0 {
        let to_corner = Transform::translation(-left, -top);
        Mask::new(path).style(style).transform(Some(to_corner)).size(width, height).render_into(coverage, None);
    }
    ((left as i32, top as i32), size)
}

/// Thins a row of coverage, which starts at `left`, towards the ellipse in `bounds`.
fn fade_outwards(coverage: &mut [u8], left: usize, y: usize, bounds: Bounds) {
    let from_middle = |at: usize, from: f32, length: f32| 2.0 * (at as f32 - from) / length - 1.0;
    let down = from_middle(y, bounds.min.y, bounds.height());
    for (x, covered) in (left..).zip(coverage).filter(|(_, covered)| **covered > 0) {
        let across = from_middle(x, bounds.min.x, bounds.width());
        let nearness = (1.0 - (across * across + down * down).sqrt()).max(0.0);
        *covered = (f32::from(*covered) * nearness * nearness) as u8;
    }
}

fn color_at(paint: Paint, inks: Inks, height: f32) -> Color {
    match paint {
        Paint::Ink(index) => inks.get(usize::from(index)).copied().unwrap_or_default(),
        Paint::Solid(color) | Paint::Glow { glow: color } => color,
        Paint::Blend { top, bottom, span: [from, to] } => {
            top.mix(bottom, ((height - from) / (to - from)).clamp(0.0, 1.0))
        }
    }
}

fn cover(pixel: &mut [u8; 4], color: [u8; 4], covered: u8) {
    match (covered, color[3]) {
        (0, _) => {}
        (255, 255) => *pixel = color,
        _ => {
            let source = color.map(|channel| scaled(channel, covered));
            *pixel = std::array::from_fn(|channel| source[channel] + scaled(pixel[channel], 255 - source[3]));
        }
    }
}

struct GlyphOutline(Vec<Command>);

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to([x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to([x, y]);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.0.quad_to([control_x, control_y], [x, y]);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.0.curve_to([first_x, first_y], [second_x, second_y], [x, y]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
