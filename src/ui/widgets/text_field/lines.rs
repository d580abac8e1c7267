//! Where a field's text breaks into lines, and where each place in it is drawn.

use std::ops::Range;

use crate::ui::geometry::{Point, point};
use crate::ui::text::Font;

pub(super) struct Lines<'a> {
    text: &'a str,
    font: Font,
    /// Each holds the spaces at its end, but not its line break.
    pub ranges: Vec<Range<usize>>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, font: Font, width: f32) -> Lines<'a> {
        let (mut ranges, mut start) = (Vec::new(), 0);
        for paragraph in text.split('\n') {
            let (mut starts, mut done) = (Vec::new(), 0);
            for line in font.wrap(paragraph, width) {
                done += paragraph[done..].find(&line).unwrap_or(0);
                starts.push(start + done);
                done += line.len();
            }
            let ends = starts.iter().skip(1).copied().chain([start + paragraph.len()]);
            ranges.extend(starts.iter().zip(ends).map(|(&from, to)| from..to));
            start += paragraph.len() + 1;
        }
        Lines { text, font, ranges }
    }

    pub fn line_of(&self, place: usize) -> usize {
        self.ranges.iter().rposition(|range| range.start <= place).unwrap_or(0)
    }

    /// How far along a line a place is. Places on other lines count as its ends.
    pub fn across(&self, line: usize, place: usize) -> f32 {
        let range = &self.ranges[line];
        self.font.width(&self.text[range.start..place.clamp(range.start, range.end)])
    }

    /// The top of the caret at `place`, from the top left corner of the text.
    pub fn point_of(&self, place: usize) -> Point {
        let line = self.line_of(place);
        point(self.across(line, place), line as f32 * self.font.line_height())
    }

    pub fn place_at(&self, at: Point) -> usize {
        let line = (at.y / self.font.line_height()).floor();
        let Some(range) = self.ranges.get(line as usize).filter(|_| line >= 0.0) else {
            return if line < 0.0 { 0 } else { self.text.len() };
        };
        let text = &self.text[range.clone()];
        // The end of a wrapped line is the start of the next, so the caret stops before its last space.
        let is_wrapped = self.line_of(range.end) > line as usize;
        let end = if is_wrapped { text.trim_end_matches(' ').len() } else { text.len() };
        let glyph = self.font.place(text).find(|glyph| at.x < (glyph.left + glyph.right) / 2.0);
        range.start + glyph.map_or(end, |glyph| glyph.offset)
    }
}
