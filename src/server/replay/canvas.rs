//! Pixels, and the game's own art and letters to put on them. The game's painter needs a graphics card.

use std::sync::LazyLock;

use serde_json::Value;
use ttf_parser::{Face, OutlineBuilder};
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, PathData, Stroke, Style, Transform};

/// Red, green, blue and opacity.
pub(super) type Color = [u8; 4];

const EMBEDDED: &str = "what is embedded is checked by tests";

pub(super) fn embedded(file: &str) -> Value {
    serde_json::from_str(file).expect(EMBEDDED)
}

/// `#rrggbb` or `#rrggbbaa`.
pub(super) fn color(written: &Value) -> Option<Color> {
    let digits = written.as_str()?.strip_prefix('#')?;
    u32::from_str_radix(&format!("{digits:f<8}"), 16).ok().map(u32::to_be_bytes)
}

/// A square of the canvas, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub left: usize,
    pub top: usize,
    pub side: usize,
}

pub(super) struct Canvas {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    pub fn new([width, height]: [usize; 2], [red, green, blue, _]: Color) -> Canvas {
        Canvas { width, pixels: vec![[red, green, blue]; width * height] }
    }

    pub fn fill(&mut self, cell: Cell, color: Color) {
        let [red, green, blue, opacity] = color;
        if opacity < u8::MAX {
            return self.cover(cell, color, &vec![u8::MAX; cell.side * cell.side]);
        }
        let row = vec![[red, green, blue]; cell.side];
        for top in cell.top..cell.top + cell.side {
            self.pixels[top * self.width + cell.left..][..cell.side].copy_from_slice(&row);
        }
    }

    /// One of the pieces' pictures, `size` times the cell's, with its middle moved right and down by `shift` cells.
    pub fn stamp(&mut self, cell: Cell, name: &str, inks: &Value, size: f32, shift: f32) {
        static ALBUMS: LazyLock<[Value; 2]> = LazyLock::new(|| {
            [include_str!("../../../assets/art/chess-pieces.json"), include_str!("../../../assets/art/chess-gold.json")]
                .map(embedded)
        });
        let picture = ALBUMS.iter().find_map(|album| album.get(name)).expect(EMBEDDED);
        let number = |value: &Value| value.as_f64().unwrap_or_default() as f32;
        let (side, corner) = (cell.side as f32 * size, cell.side as f32 * (shift + (1.0 - size) / 2.0));
        let scale = side / number(&picture["size"][0]);
        let place = Transform::scale(scale, scale).then_translate(corner, corner);
        // A paint is an ink's number, a colour, or a blend, which at this size may as well be flat.
        let paint =
            |paint: &Value| color(paint.as_u64().map_or(paint.get("top").unwrap_or(paint), |ink| &inks[ink as usize]));
        for layer in picture["layers"].as_array().into_iter().flatten() {
            let drawn = layer["path"].as_str().unwrap_or_default();
            let path: Vec<Command> = drawn.commands().map(|command| command.transform(&place)).collect();
            if let Some(color) = paint(&layer["fill"]) {
                self.trace(cell, &path, Fill::NonZero.into(), color);
            }
            if let Some(color) = paint(&layer["stroke"]) {
                let mut stroke = Stroke::new(number(&layer["width"]) * scale);
                self.trace(cell, &path, stroke.cap(Cap::Round).join(Join::Round).into(), color);
            }
        }
    }

    /// In the middle of the cell, with an em of `size` cells.
    pub fn letter(&mut self, cell: Cell, letter: char, size: f32, color: Color) {
        static FACE: LazyLock<Face> = LazyLock::new(|| {
            Face::parse(include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"), 0).expect(EMBEDDED)
        });
        let mut outline = Outline(Vec::new());
        let Some(bounds) = FACE.glyph_index(letter).and_then(|glyph| FACE.outline_glyph(glyph, &mut outline)) else {
            return;
        };
        let (scale, middle) = (cell.side as f32 * size / f32::from(FACE.units_per_em()), cell.side as f32 / 2.0);
        let centred = Transform::translation(
            -f32::from(bounds.x_min + bounds.x_max) / 2.0,
            -f32::from(bounds.y_min + bounds.y_max) / 2.0,
        );
        let place = centred.then_scale(scale, -scale).then_translate(middle, middle);
        let path: Vec<Command> = outline.0.iter().map(|command| command.transform(&place)).collect();
        self.trace(cell, &path, Fill::NonZero.into(), color);
    }

    fn trace(&mut self, cell: Cell, path: &[Command], style: Style, color: Color) {
        let (coverage, _) = Mask::new(path).style(style).size(cell.side as u32, cell.side as u32).render();
        self.cover(cell, color, &coverage);
    }

    fn cover(&mut self, cell: Cell, color: Color, coverage: &[u8]) {
        let rows = self.pixels.chunks_exact_mut(self.width).skip(cell.top).zip(coverage.chunks_exact(cell.side));
        for (row, coverage) in rows {
            for (pixel, &covered) in row[cell.left..].iter_mut().zip(coverage).filter(|(_, covered)| **covered > 0) {
                let share = u32::from(covered) * u32::from(color[3]) / 255;
                for (channel, ink) in pixel.iter_mut().zip(color) {
                    *channel = ((u32::from(*channel) * (255 - share) + u32::from(ink) * share) / 255) as u8;
                }
            }
        }
    }

    pub fn into_png(self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, (self.pixels.len() / self.width) as u32);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(self.pixels.as_flattened()));
        written.expect("the pixels fill the picture, and memory takes any bytes");
        file
    }
}

struct Outline(Vec<Command>);

impl OutlineBuilder for Outline {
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
