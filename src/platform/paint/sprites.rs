//! Keeps rasterised glyphs and pictures on the graphics card, within a fixed budget.

use std::collections::HashMap;

use miniquad::{RenderingBackend, TextureAccess, TextureId, TextureParams, TextureSource};

use super::atlas::{self, Atlas};
use super::batch::Batch;
use super::raster::{Bitmap, Size};
use crate::ui::geometry::{Rect, rect};
use crate::ui::picture::{Inks, Picture};
use crate::ui::text::Weight;

/// For images too large for the atlas: 48 MB of texture.
const LARGE_PIXEL_BUDGET: usize = 12_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// The size and the shift are in quarters of a pixel.
    Glyph { weight: Weight, glyph: u16, size: u16, shift: u8 },
    Picture {
        picture: *const Picture,
        /// The bits of its rectangle.
        view: [u32; 4],
        inks: Inks,
        size: Size,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pub texture: TextureId,
    /// In fractions of the texture's size.
    pub source: Rect,
    /// In pixels, from a glyph's origin.
    pub bounds: Rect,
}

pub(super) struct Sprites {
    atlas_texture: TextureId,
    atlas: Atlas,
    in_atlas: HashMap<Key, Sprite>,
    /// The one used longest ago comes first.
    large: Vec<(Key, Sprite)>,
}

impl Sprites {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Sprites {
        let size = Size { width: atlas::SIDE, height: atlas::SIDE };
        let atlas_texture = new_texture(gpu, size, TextureSource::Empty);
        Sprites { atlas_texture, atlas: Atlas::default(), in_atlas: HashMap::new(), large: Vec::new() }
    }

    pub fn atlas_texture(&self) -> TextureId {
        self.atlas_texture
    }

    /// The sprite stays valid only until the next call, so add it to the batch at once.
    pub fn get(&mut self, batch: &mut Batch, key: Key, rasterise: impl FnOnce() -> Bitmap) -> Sprite {
        if let Some(&sprite) = self.in_atlas.get(&key) {
            return sprite;
        }
        let sprite = match self.large.iter().position(|(known, _)| *known == key) {
            Some(index) => self.large.remove(index).1,
            None => {
                let bitmap = rasterise();
                if bitmap.size.width.max(bitmap.size.height) <= atlas::LARGEST_ITEM {
                    return self.add_to_atlas(batch, key, &bitmap);
                }
                self.upload_large(batch, &bitmap)
            }
        };
        self.large.push((key, sprite));
        sprite
    }

    fn add_to_atlas(&mut self, batch: &mut Batch, key: Key, bitmap: &Bitmap) -> Sprite {
        let framed = bitmap.framed();
        let (left, top) = self.atlas.reserve(framed.size).unwrap_or_else(|| {
            // What is still in use comes back within a frame, which is cheaper than tracking it.
            batch.flush();
            self.in_atlas.clear();
            self.atlas = Atlas::default();
            self.atlas.reserve(framed.size).expect("an empty atlas has room for its largest item")
        });
        let (width, height) = (framed.size.width as i32, framed.size.height as i32);
        let bytes = framed.pixels.as_flattened();
        batch.gpu.texture_update_part(self.atlas_texture, left as i32, top as i32, width, height, bytes);
        let fraction = |pixels: u32| pixels as f32 / atlas::SIDE as f32;
        let Size { width, height } = bitmap.size;
        let source = rect(fraction(left + 1), fraction(top + 1), fraction(width), fraction(height));
        let sprite = Sprite { texture: self.atlas_texture, source, bounds: bounds(bitmap) };
        self.in_atlas.insert(key, sprite);
        sprite
    }

    fn upload_large(&mut self, batch: &mut Batch, bitmap: &Bitmap) -> Sprite {
        let pixels = |(_, sprite): &(Key, Sprite)| (sprite.bounds.w * sprite.bounds.h) as usize;
        let room = LARGE_PIXEL_BUDGET.saturating_sub(bitmap.size.pixels());
        while self.large.iter().map(pixels).sum::<usize>() > room {
            batch.flush();
            batch.use_texture(self.atlas_texture);
            batch.gpu.delete_texture(self.large.remove(0).1.texture);
            // miniquad would go on believing the texture bound, and the driver may reuse its name.
            batch.gpu.commit_frame();
        }
        let texture = new_texture(batch.gpu.as_mut(), bitmap.size, TextureSource::Bytes(bitmap.pixels.as_flattened()));
        Sprite { texture, source: rect(0.0, 0.0, 1.0, 1.0), bounds: bounds(bitmap) }
    }
}

fn bounds(bitmap: &Bitmap) -> Rect {
    rect(bitmap.bearing.0 as f32, bitmap.bearing.1 as f32, bitmap.size.width as f32, bitmap.size.height as f32)
}

fn new_texture(gpu: &mut dyn RenderingBackend, Size { width, height }: Size, source: TextureSource) -> TextureId {
    gpu.new_texture(TextureAccess::Static, source, TextureParams { width, height, ..TextureParams::default() })
}
