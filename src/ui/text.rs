//! Fonts, and the measuring and wrapping of text.

mod typeface;

use ttf_parser::GlyphId;

pub(crate) use typeface::Typeface;

const LINE_SPACING: f32 = 1.35;
const ELLIPSIS: char = '…';
/// Lets text fit a width that was computed from its own measure, despite rounding.
const SLACK: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    /// The em size, in points.
    pub size: f32,
    pub weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// One character's place on a line, in points from the line's start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedGlyph {
    pub glyph: GlyphId,
    /// Where the character starts in the text, in bytes.
    pub offset: usize,
    pub left: f32,
    pub right: f32,
}

/// Whether the fonts hold `character`. Any other is drawn as a hollow box.
pub(crate) fn can_show(character: char) -> bool {
    Typeface::of(Weight::Regular).has(character)
}

impl Font {
    pub const fn regular(size: f32) -> Font {
        Font { size, weight: Weight::Regular }
    }

    pub const fn bold(size: f32) -> Font {
        Font { size, weight: Weight::Bold }
    }

    /// From one baseline to the next.
    pub fn line_height(self) -> f32 {
        self.size * LINE_SPACING
    }

    /// From the baseline to the top of a capital letter.
    pub fn cap_height(self) -> f32 {
        self.size * Typeface::of(self.weight).cap_height()
    }

    pub fn width(self, text: &str) -> f32 {
        self.place(text).last().map_or(0.0, |placed| placed.right)
    }

    /// Sets `text` on one line, with kerning.
    pub fn place(self, text: &str) -> impl Iterator<Item = PlacedGlyph> {
        let typeface = Typeface::of(self.weight);
        let mut previous: Option<PlacedGlyph> = None;
        text.char_indices().map(move |(offset, character)| {
            let glyph = typeface.glyph(character);
            let left = previous.map_or(0.0, |last| last.right + self.size * typeface.kerning(last.glyph, glyph));
            *previous.insert(PlacedGlyph { glyph, offset, left, right: left + self.size * typeface.advance(glyph) })
        })
    }

    /// Breaks `text` into lines of at most `width`: at each `\n`, between words, and inside a word
    /// that is too long for a line of its own. There is always at least one line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n') {
            let mut rest = paragraph.trim_end_matches(['\r', ' ']);
            loop {
                let (line, after) = rest.split_at(self.line_end(rest, width));
                lines.push(line.trim_end_matches(' ').to_owned());
                rest = after.trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// `text` if it fits in `width`, or else as much of it as fits before an ellipsis.
    pub fn elide(self, text: &str, width: f32) -> String {
        let Some(overflow) = self.overflow(text, width) else { return text.to_owned() };
        let mut kept = &text[..overflow];
        loop {
            let elided = format!("{}{ELLIPSIS}", kept.trim_end());
            if self.overflow(&elided, width).is_none() {
                return elided;
            }
            match kept.char_indices().next_back() {
                Some((last, _)) => kept = &kept[..last],
                None => return String::new(),
            }
        }
    }

    /// The offset of the first character that ends beyond `width`.
    fn overflow(self, text: &str, width: f32) -> Option<usize> {
        self.place(text).find(|placed| placed.right > width + SLACK).map(|placed| placed.offset)
    }

    /// How many bytes of `text` go on its first line: one character at the least.
    fn line_end(self, text: &str, width: f32) -> usize {
        let Some(overflow) = self.overflow(text, width) else { return text.len() };
        if overflow == 0 {
            return text.chars().next().map_or(0, char::len_utf8);
        }
        if text[overflow..].starts_with(' ') {
            return overflow;
        }
        let last_break = text[..overflow].char_indices().rev().find(|&(offset, character)| {
            matches!(character, ' ' | '-' | '–' | '—') && offset > 0 && !text[..offset].ends_with(' ')
        });
        last_break.map_or(overflow, |(offset, character)| offset + character.len_utf8())
    }
}

#[cfg(test)]
mod tests;
