//! Paints a `Scene` with one shader and one atlas.
//!
//! macroquad's own shapes have hard edges and its glyph cache never evicts, so this draws through
//! miniquad. Holding its own backend also lets it start afresh after a browser drops the GL context.

mod atlas;
mod batch;
mod mesh;
mod raster;
mod sprites;

use crate::ui::color::Color;
use crate::ui::geometry::{Point, Rect, Tilt, point, rect};
use crate::ui::input::Viewport;
use crate::ui::scene::{Facet, Scene, Shape, Stamp, TextRun};
use crate::ui::text::Typeface;
use batch::{Batch, MOST_VERTICES};
use mesh::{Placement, snapped};
use raster::Size;
use sprites::{Key, Sprites};

const QUAD: usize = 4;
/// Below this size in pixels, glyphs are placed to a quarter of a pixel so that letters space evenly.
const FINE_TEXT_BELOW: f32 = 40.0;
const LARGEST_TEXT: f32 = 1024.0;

pub(super) struct Painter {
    batch: Batch,
    sprites: Sprites,
}

impl Painter {
    pub fn new() -> Painter {
        let mut gpu = miniquad::window::new_rendering_backend();
        let sprites = Sprites::new(gpu.as_mut());
        Painter { batch: Batch::new(gpu, sprites.atlas_texture()), sprites }
    }

    pub fn paint(&mut self, scene: &Scene, viewport: Viewport) {
        self.batch.begin(rect(0.0, 0.0, viewport.width, viewport.height), scene.background);
        for shape in &scene.shapes {
            self.shape(shape, scene.scale);
        }
        self.batch.end();
    }

    /// Paints off screen and returns the RGBA rows from the top.
    pub fn capture(&mut self, scene: &Scene, viewport: Viewport) -> Vec<u8> {
        let (width, height) = (viewport.width as u32, viewport.height as u32);
        let gpu = &mut self.batch.gpu;
        let texture = gpu.new_render_texture(miniquad::TextureParams { width, height, ..Default::default() });
        let target = gpu.new_render_pass(texture, None);
        gpu.begin_pass(Some(target), miniquad::PassAction::Nothing);
        self.paint(scene, viewport);
        let row_length = width as usize * 4;
        let mut from_bottom = vec![0; row_length * height as usize];
        // miniquad's own way to read a texture asks for what WebGL 1 lacks.
        // SAFETY: the buffer has four bytes for each pixel of the framebuffer that is bound.
        unsafe {
            use miniquad::gl::{GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels};
            glReadPixels(0, 0, width as i32, height as i32, GL_RGBA, GL_UNSIGNED_BYTE, from_bottom.as_mut_ptr().cast());
        }
        self.batch.gpu.end_render_pass();
        self.batch.gpu.delete_render_pass(target);
        // miniquad would go on believing the deleted texture bound.
        self.batch.gpu.commit_frame();
        from_bottom.rchunks_exact(row_length).collect::<Vec<_>>().concat()
    }

    /// The draw calls and the triangles of the last frame.
    #[cfg(all(test, desktop))]
    pub fn tally(&self) -> (usize, usize) {
        self.batch.tally
    }

    fn shape(&mut self, shape: &Shape, scale: f32) {
        let area = |area: Rect| in_pixels(area, scale);
        let mesh = self.batch.mesh(QUAD);
        match *shape {
            Shape::Fill { rect, radius, color } => mesh.fill(area(rect), radius * scale, color),
            Shape::Outline { rect, radius, width, color } => {
                mesh.outline(area(rect), radius * scale, width * scale, color);
            }
            Shape::Glow { rect, radius, blur, color } => mesh.glow(area(rect), radius * scale, blur * scale, color),
            Shape::Blend { rect, top, bottom } => mesh.blend(area(rect), top, bottom),
            Shape::Line { from, to, width, color } => mesh.line(from * scale, to * scale, width * scale, color),
            Shape::Polygon { ref corners, color } => {
                let corners: Vec<Point> = corners.iter().take(MOST_VERTICES / 2).map(|&at| at * scale).collect();
                self.batch.mesh(2 * corners.len()).polygon(&corners, color);
            }
            Shape::Text(ref run) => self.text(run, scale),
            Shape::Picture(ref stamp) => self.stamp(stamp, scale),
            Shape::Facets(ref facets) => {
                for facet in facets {
                    self.batch.mesh(QUAD).facet(Facet { corners: facet.corners.map(|at| at * scale), ..*facet });
                }
            }
            Shape::Tilt(tilt) => mesh.tilt = tilt.map(|tilt| Tilt { origin: tilt.origin * scale, ..tilt }),
            Shape::Clip(clip) => self.batch.clip(clip.map(|clip| snapped(area(clip)))),
        }
    }

    fn text(&mut self, run: &TextRun, scale: f32) {
        let quarters = ((run.font.size * scale).min(LARGEST_TEXT) * 4.0).round() as u16;
        let em = f32::from(quarters) / 4.0;
        let origin = point((run.origin.x * scale).round(), (run.origin.y * scale).round());
        let forward = if run.upside_down { -1.0 } else { 1.0 };
        let steps_per_pixel = if em < FINE_TEXT_BELOW { 4.0 } else { 1.0 };
        let weight = run.font.weight;
        for placed in run.font.place(&run.text) {
            let pen = (placed.left * scale * steps_per_pixel).round() / steps_per_pixel;
            let glyph_origin = origin + point(pen.floor() * forward, 0.0);
            if !self.shows(Rect::around(glyph_origin, 3.0 * em, 3.0 * em)) {
                continue;
            }
            let shift = pen - pen.floor();
            let key = Key::Glyph { weight, glyph: placed.glyph.0, size: quarters, shift: (shift * 4.0) as u8 };
            let rasterise = || raster::glyph(Typeface::of(weight), placed.glyph, em, shift);
            let sprite = self.sprites.get(&mut self.batch, key, rasterise);
            let area = Rect::around(glyph_origin + sprite.bounds.center() * forward, sprite.bounds.w, sprite.bounds.h);
            self.batch.use_texture(sprite.texture);
            self.batch.mesh(QUAD).image(Placement { area, direction: point(forward, 0.0) }, sprite.source, run.color);
        }
    }

    fn stamp(&mut self, stamp: &Stamp, scale: f32) {
        let exact = in_pixels(stamp.rect, scale);
        // The size must not depend on the position, or a sliding piece would be rasterised anew.
        let whole = Rect { w: (exact.w - 0.01).ceil(), h: (exact.h - 0.01).ceil(), ..snapped(exact) };
        let center = if self.batch.is_tilted() { exact.center() } else { whole.center() };
        let area = Rect::around(center, whole.w * stamp.zoom, whole.h * stamp.zoom);
        let diagonal = area.w.hypot(area.h);
        let reach = if stamp.rotation == 0.0 { area } else { Rect::around(area.center(), diagonal, diagonal) };
        if stamp.opacity <= 0.0 || !self.shows(reach) {
            return;
        }
        let size = Size::capped(whole.w, whole.h);
        let Stamp { picture, inks, view, .. } = *stamp;
        let key = Key::Picture { picture, view: [view.x, view.y, view.w, view.h].map(f32::to_bits), inks, size };
        let sprite = self.sprites.get(&mut self.batch, key, || raster::picture(picture, view, inks, size));
        let placement = Placement { area, direction: point(stamp.rotation.cos(), stamp.rotation.sin()) };
        self.batch.use_texture(sprite.texture);
        let source = sprite.source;
        let source = if stamp.is_mirrored { Rect { x: source.right(), w: -source.w, ..source } } else { source };
        let tint = Color::BLACK.mix(Color::WHITE, stamp.brightness).faded(stamp.opacity);
        self.batch.mesh(QUAD).image(placement, source, tint);
    }

    fn shows(&self, area: Rect) -> bool {
        let shown = area.intersection(self.batch.visible());
        area.w > 0.0 && area.h > 0.0 && (self.batch.is_tilted() || shown.w > 0.0 && shown.h > 0.0)
    }
}

fn in_pixels(area: Rect, scale: f32) -> Rect {
    rect(area.x * scale, area.y * scale, area.w * scale, area.h * scale)
}

#[cfg(all(test, desktop))]
mod tests;
