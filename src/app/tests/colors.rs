//! Player check 12, and the contrast of text.

use crate::ui::color::Color;
use crate::ui::skin::Skin;
use crate::ui::theme::{BoardColors, Theme};

/// Relative luminance, as WCAG defines it: what is left of a colour in greyscale.
fn luminance(color: Color) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}

fn over(top: Color, under: Color) -> Color {
    under.mix(Color { a: 255, ..top }, f32::from(top.a) / 255.0)
}

fn contrast(top: Color, under: Color) -> f32 {
    let (one, other) = (luminance(over(top, under)) + 0.05, luminance(under) + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn in_greyscale_every_marker_shows_on_every_square() {
    let squares = |board: &BoardColors| {
        let skins = Skin::all().iter().filter_map(|skin| Some(skin.colors?.squares));
        let own = [[board.light, board.dark], board.water, board.bluff, board.marsh, board.fire];
        own.into_iter().chain(skins).flatten()
    };
    for (board, square) in every_theme().flat_map(|theme| squares(&theme.board).map(|square| (&theme.board, square))) {
        let markers = [
            ("selected", board.selected),
            ("partner", board.partner),
            ("last action", board.last_action),
            ("capture", board.capture),
        ];
        let shapes = markers.map(|(name, marker)| (name, marker.edge, over(marker.wash, square)));
        let plain =
            [("target", board.target), ("advice", board.advice), ("danger", board.danger), ("plan", board.plan)];
        for (name, shape, ground) in shapes.into_iter().chain(plain.map(|(name, color)| (name, color, square))) {
            assert!(contrast(shape, ground) >= 2.0, "{name} on {square:?}: {}", contrast(shape, ground));
        }
    }
}

#[test]
fn text_meets_wcag_aa_in_every_theme_and_aaa_in_high_contrast() {
    for theme in every_theme() {
        let least = if theme.outlined_controls { 7.0 } else { 4.5 };
        for ground in [theme.background, theme.panel, theme.control] {
            for ink in [theme.text, theme.muted, theme.good, theme.caution, theme.bad, theme.info] {
                assert!(contrast(ink, ground) >= least, "{}: {ink:?} on {ground:?}", theme.id);
            }
        }
        assert!(contrast(theme.on_accent, theme.accent) >= least, "{}", theme.id);
    }
}

fn every_theme() -> impl Iterator<Item = &'static Theme> {
    [false, true].into_iter().flat_map(Theme::all)
}
