use super::*;
use crate::core::random::Random;

#[test]
fn an_accent_and_its_letter_are_one_step_and_one_deletion() {
    let mut editing = Editing::new("cafe\u{301} é");
    [Key::Left, Key::Left, Key::SelectLeft].into_iter().for_each(|key| editing.press(key));
    assert_eq!(editing.selected(), "e\u{301}");
    [Key::Right, Key::Backspace].into_iter().for_each(|key| editing.press(key));
    assert_eq!(editing.text, "caf é");
}

#[test]
fn text_over_the_limit_can_be_shortened_but_not_lengthened() {
    let mut editing = Editing::new("abcdef");
    editing.insert("g", 4);
    editing.press(Key::Backspace);
    assert_eq!(editing.text, "abcde");
    editing.press(Key::SelectAll);
    editing.insert("ñandúes", 4);
    assert_eq!(editing.text, "ñand");
}

#[test]
fn the_caret_moves_by_drawn_lines_and_by_words() {
    let (mut editing, width) = (Editing::new("one two three\n\nfour"), FONT.width("one two t"));
    let mut after = |key| {
        press(&mut editing, key, width);
        editing.caret
    };
    let keys = [Key::Up, Key::Up, Key::End, Key::Up, Key::End, Key::WordLeft, Key::Home, Key::WordRight];
    let carets = keys.map(&mut after);
    assert_eq!([carets[0], carets[1], carets[2], carets[4], carets[5], carets[6], carets[7]], [14, 8, 13, 7, 4, 0, 3]);
}

#[test]
fn pasted_text_loses_control_characters() {
    assert_eq!(tidied("a\r\nb\tc\u{1b}\r\n", true), "a\nb c");
    assert_eq!(tidied("a\r\nb", false), "a b");
}

#[test]
fn any_keys_leave_the_caret_on_a_character_and_every_line_in_place() {
    use Key::*;
    let keys = [Left, Right, Up, Down, Home, End, SelectLeft, SelectDown, WordLeft, WordRight, Backspace, Delete, Cut];
    let (mut editing, mut random) = (Editing::default(), Random::new(6));
    for _ in 0..5000 {
        match random.pick(&["é", "e\u{301}", " ", "   ", "\n", "\r", "long-word", "\u{301}", "川", "", "", "", ""]) {
            Some("") | None => press(&mut editing, random.pick(&keys).unwrap(), 60.0),
            Some(text) => editing.insert(text, 40),
        }
        assert!(editing.text.is_char_boundary(editing.caret) && editing.text.is_char_boundary(editing.anchor));
        let lines = Lines::new(&editing.text, FONT, 60.0);
        let joined: String = lines.ranges.iter().map(|range| &editing.text[range.clone()]).collect();
        assert_eq!(joined, editing.text.replace('\n', ""));
    }
}
