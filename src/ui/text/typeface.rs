//! The embedded font files. Measures are in ems.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI16, Ordering};

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Weight;

const REPLACEMENT: char = '□';
const NOT_LOOKED_UP: i16 = i16::MIN;

static REGULAR: LazyLock<Typeface> =
    LazyLock::new(|| Typeface::parse(include_bytes!("../../../assets/fonts/Inter-Regular.otf")));
static BOLD: LazyLock<Typeface> =
    LazyLock::new(|| Typeface::parse(include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")));

pub(crate) struct Typeface {
    face: Face<'static>,
    /// The glyph of each ASCII character, since nearly all text is made of them.
    ascii: Vec<Option<GlyphId>>,
    replacement: GlyphId,
    /// Each lookup adds to a pair's kerning what the first of its subtables to know the pair says.
    kerning_lookups: Vec<Vec<PairAdjustment<'static>>>,
    /// The kerning of every pair of glyphs, filled in as pairs are met: screens measure their text each frame.
    known_kerning: Vec<AtomicI16>,
}

impl Typeface {
    pub fn of(weight: Weight) -> &'static Typeface {
        match weight {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    fn parse(file: &'static [u8]) -> Typeface {
        let face = Face::parse(file, 0).expect("embedded fonts are checked by tests");
        // The subsets keep no positioning feature but kerning, so every lookup applies.
        let lookups = face.tables().gpos.into_iter().flat_map(|table| table.lookups);
        let kerning_lookups = lookups
            .map(|lookup| {
                let pairs = lookup.subtables.into_iter().filter_map(|subtable| match subtable {
                    PositioningSubtable::Pair(pairs) => Some(pairs),
                    _ => None,
                });
                pairs.collect()
            })
            .collect();
        let pair_count = usize::from(face.number_of_glyphs()).pow(2);
        Typeface {
            ascii: ('\0'..='\x7f').map(|character| face.glyph_index(character)).collect(),
            replacement: face.glyph_index(REPLACEMENT).unwrap_or_default(),
            kerning_lookups,
            known_kerning: (0..pair_count).map(|_| AtomicI16::new(NOT_LOOKED_UP)).collect(),
            face,
        }
    }

    pub fn has(&self, character: char) -> bool {
        self.find(character).is_some()
    }

    pub fn glyph(&self, character: char) -> GlyphId {
        self.find(if character.is_whitespace() && !self.has(character) { ' ' } else { character })
            .unwrap_or(self.replacement)
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) / self.units_per_em()
    }

    pub fn cap_height(&self) -> f32 {
        f32::from(self.face.capital_height().unwrap_or(0)) / self.units_per_em()
    }

    pub fn kerning(&self, left: GlyphId, right: GlyphId) -> f32 {
        let index = usize::from(left.0) * usize::from(self.face.number_of_glyphs()) + usize::from(right.0);
        let mut units = self.known_kerning[index].load(Ordering::Relaxed);
        if units == NOT_LOOKED_UP {
            let of_lookup =
                |subtables: &Vec<PairAdjustment>| subtables.iter().find_map(|pairs| adjustment(pairs, left, right));
            units = self.kerning_lookups.iter().filter_map(of_lookup).sum();
            self.known_kerning[index].store(units, Ordering::Relaxed);
        }
        f32::from(units) / self.units_per_em()
    }

    /// Traces a glyph in font units, with `y` growing upwards.
    pub fn outline(&self, glyph: GlyphId, builder: &mut dyn OutlineBuilder) {
        self.face.outline_glyph(glyph, builder);
    }

    pub fn units_per_em(&self) -> f32 {
        f32::from(self.face.units_per_em())
    }

    fn find(&self, character: char) -> Option<GlyphId> {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| self.face.glyph_index(character))
    }
}

fn adjustment(pairs: &PairAdjustment, left: GlyphId, right: GlyphId) -> Option<i16> {
    let covered = pairs.coverage().get(left)?;
    let (first, _) = match pairs {
        PairAdjustment::Format1 { sets, .. } => sets.get(covered)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => matrix.get((classes.0.get(left), classes.1.get(right)))?,
    };
    Some(first.x_advance)
}
