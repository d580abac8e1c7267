use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const BODY: Font = Font::regular(16.0);

#[test]
fn both_weights_hold_accents_and_typographic_marks() {
    for character in "AzÀßÿĀłőžșʼ‘’“”–—…·•×−←→↔½°©★✓".chars() {
        assert!(can_show(character), "{character}");
        assert!(Typeface::of(Weight::Bold).has(character), "{character}");
    }
}

#[test]
fn an_unknown_character_is_a_box() {
    assert!(!can_show('語'));
    assert!(can_show('□'));
    assert_eq!(BODY.width("語"), BODY.width("□"));
    assert_eq!(BODY.width("a\tb"), BODY.width("a b"));
}

#[test]
fn pairs_are_kerned() {
    for font in [BODY, Font::bold(16.0)] {
        for (pair, left, right) in [("AV", "A", "V"), ("To", "T", "o"), ("Wa", "W", "a")] {
            assert!(font.width(pair) < font.width(left) + font.width(right) - 0.3, "{pair}");
        }
    }
}

#[test]
fn measures_grow_with_size_and_weight() {
    assert_eq!(BODY.width(""), 0.0);
    assert!((Font::regular(32.0).width("Chief") - 2.0 * BODY.width("Chief")).abs() < 0.001);
    assert!(Font::bold(16.0).width("Chief") > BODY.width("Chief"));
    assert!((11.0..12.5).contains(&BODY.cap_height()));
    assert!(BODY.line_height() > BODY.size);
}

#[test]
fn lines_break_between_words_and_at_newlines() {
    assert_eq!(BODY.wrap("one two three", BODY.width("one two")), ["one two", "three"]);
    assert_eq!(BODY.wrap("one\r\n\ntwo", 500.0), ["one", "", "two"]);
    assert_eq!(BODY.wrap("a five-minute game", BODY.width("a five-minut")), ["a five-", "minute", "game"]);
    assert_eq!(BODY.wrap("", 100.0), [""]);
}

#[test]
fn a_word_wider_than_the_line_is_broken() {
    assert_eq!(BODY.wrap("mmmmm", BODY.width("mm")), ["mm", "mm", "m"]);
    assert_eq!(BODY.wrap("éa", 0.0), ["é", "a"]);
}

#[test]
fn elision_keeps_what_fits() {
    assert_eq!(BODY.elide("White Chief", BODY.width("White Chief")), "White Chief");
    assert_eq!(BODY.elide("White Chief", BODY.width("White…")), "White…");
    assert_eq!(BODY.elide("White Chief", 1.0), "");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn wrapped_lines_fit_and_lose_nothing(text in "[a-zAVTé語 \n—-]{0,120}", width in 20.0f32..300.0) {
        let lines = BODY.wrap(&text, width);
        for line in &lines {
            prop_assert!(BODY.width(line) <= width + SLACK, "{line:?}");
        }
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }

    #[test]
    fn elided_text_fits(text in "\\PC{0,40}", width in 0.0f32..300.0) {
        prop_assert!(BODY.width(&BODY.elide(&text, width)) <= width + SLACK);
    }
}
