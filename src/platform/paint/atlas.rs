//! Finds room for small images in one square texture, on shelves of like heights.

use super::raster::Size;

pub(super) const SIDE: u32 = 2048;
/// Anything larger gets a texture of its own.
pub(super) const LARGEST_ITEM: u32 = SIDE / 4;
const SHELF_STEP: u32 = 8;

#[derive(Default)]
pub(super) struct Atlas {
    shelves: Vec<Shelf>,
}

struct Shelf {
    top: u32,
    height: u32,
    used_width: u32,
}

impl Atlas {
    /// The top left corner of a free area, or `None` when the atlas is too full.
    pub fn reserve(&mut self, size: Size) -> Option<(u32, u32)> {
        let height = size.height.next_multiple_of(SHELF_STEP);
        let has_room = |shelf: &Shelf| shelf.height == height && shelf.used_width + size.width <= SIDE;
        let index = self.shelves.iter().position(has_room).or_else(|| {
            let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
            (top + height <= SIDE && size.width <= SIDE).then(|| {
                self.shelves.push(Shelf { top, height, used_width: 0 });
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        let left = shelf.used_width;
        shelf.used_width += size.width;
        Some((left, shelf.top))
    }
}
