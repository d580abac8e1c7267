//! sRGB colours with straight alpha.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    pub const WHITE: Color = Color::rgb(0xffffff);
    pub const BLACK: Color = Color::rgb(0x000000);

    pub const fn rgb(hex: u32) -> Color {
        let [_, r, g, b] = hex.to_be_bytes();
        Color { r, g, b, a: 255 }
    }

    /// The same colour with its opacity multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Color {
        Color { a: (f32::from(self.a) * opacity.clamp(0.0, 1.0)).round() as u8, ..self }
    }

    pub fn mix(self, other: Color, amount: f32) -> Color {
        let channel = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * amount).round() as u8;
        Color {
            r: channel(self.r, other.r),
            g: channel(self.g, other.g),
            b: channel(self.b, other.b),
            a: channel(self.a, other.a),
        }
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Color, String> {
        let digits = text.strip_prefix('#').unwrap_or_default();
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(hex)) => Ok(Color::rgb(hex)),
            (8, Ok(hex)) => Ok(Color { a: hex as u8, ..Color::rgb(hex >> 8) }),
            _ => Err(format!("\"{text}\" is not a colour like #rrggbb or #rrggbbaa")),
        }
    }
}
