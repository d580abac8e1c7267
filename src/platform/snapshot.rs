//! Paints scenes off screen for tests. It needs a display (`xvfb-run` will do), and miniquad allows
//! one window in a process, so run one such test at a time.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use super::paint::Painter;
use crate::ui::input::Viewport;
use crate::ui::scene::Scene;

pub(crate) fn save_pngs(shots: Vec<(PathBuf, Scene, Viewport)>) {
    with_painter(move |painter| {
        for (path, scene, viewport) in shots {
            write_png(&path, &painter.capture(&scene, viewport), viewport)
                .unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
        }
    });
}

/// Paints each scene, and tells `report` its name, its draw calls and its triangles.
pub(crate) fn tally(scenes: Vec<(String, Scene, Viewport)>, report: fn(&str, usize, usize)) {
    with_painter(move |painter| {
        for (name, scene, viewport) in scenes {
            // The first time also fills the atlas.
            (0..2).for_each(|_| drop(painter.capture(&scene, viewport)));
            let (calls, triangles) = painter.tally();
            report(&name, calls, triangles);
        }
    });
}

pub(super) fn with_painter(work: impl FnOnce(&mut Painter) + 'static) {
    macroquad::Window::new("Wachesaw snapshots", async { work(&mut Painter::new()) });
}

fn write_png(path: &Path, rgba: &[u8], viewport: Viewport) -> Result<(), png::EncodingError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = png::Encoder::new(file, viewport.width as u32, viewport.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(rgba)
}
