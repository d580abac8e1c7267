use serde_json::json;

use super::iphone::SCALE;
use super::{Iphone, at_the_board};
use crate::ui::input::{Event, Key};

const SHIFT: u32 = 1 << 17;
const COMMAND: u32 = 1 << 20;

fn has_chief(phone: &Iphone, square: &str) -> bool {
    phone.region(square).label.contains("White Chief")
}

#[test]
fn a_drag_plays_a_move_unless_a_second_finger_joins_it() {
    let (mut phone, _folder) = at_the_board();
    for (second_finger, chief) in [(&["down", "up"][..], "c1"), (&[], "b2")] {
        phone.touch(1, "down", "c1");
        phone.touch(1, "move", "c2");
        second_finger.iter().for_each(|phase| phone.touch(2, phase, "e4"));
        phone.touch(1, "move", "b2");
        phone.touch(1, "up", "b2");
        phone.settle();
        assert!(has_chief(&phone, chief));
    }
}

#[test]
fn a_drag_that_the_system_takes_over_plays_nothing() {
    // The cancellation may come before the scene resigns, or after.
    for is_cancelled_first in [true, false] {
        let (mut phone, _folder) = at_the_board();
        phone.touch(1, "down", "c1");
        phone.touch(1, "move", "b2");
        if is_cancelled_first {
            phone.touch(1, "cancel", "b2");
        }
        phone.scene("inactive");
        if !is_cancelled_first {
            phone.touch(1, "cancel", "b2");
        }
        phone.scene("active");
        phone.settle();
        assert!(has_chief(&phone, "c1"));
    }
}

#[test]
fn touches_find_their_squares_after_a_turn_to_landscape() {
    let (mut phone, _folder) = at_the_board();
    phone.lay_out([844.0, 390.0], [47.0, 0.0, 47.0, 21.0], [0.0; 4]);
    phone.settle();
    assert_eq!((phone.viewport().width, phone.viewport().insets.left), (2532.0, 141.0));
    phone.tap("c1");
    phone.tap("b2");
    assert!(has_chief(&phone, "b2"));
}

#[test]
fn only_a_docked_keyboard_takes_room() {
    let (mut phone, _folder) = at_the_board();
    let (docked, floating, hidden) =
        ([0.0, 508.0, 390.0, 336.0], [40.0, 300.0, 320.0, 250.0], [0.0, 844.0, 390.0, 336.0]);
    for (keyboard, bottom) in [(docked, 336.0), (floating, 34.0), (hidden, 34.0), ([0.0; 4], 34.0)] {
        phone.lay_out([390.0, 844.0], [0.0, 47.0, 0.0, 34.0], keyboard);
        assert_eq!(phone.viewport().insets.bottom, bottom * SCALE, "{keyboard:?}");
    }
}

#[test]
fn a_hardware_keyboard_reaches_the_game_but_for_what_the_system_composes() {
    let (mut phone, _folder) = at_the_board();
    let mut press = |code: u32, flags: u32, characters: &str, typing: bool| {
        phone.events.clear();
        let is_used = phone.report(json!({
            "type": "press", "code": code, "flags": flags, "typing": typing,
            "characters": characters, "unmodified": characters,
        }));
        phone.refresh();
        (is_used, phone.events.pop())
    };
    assert_eq!(press(0x2b, SHIFT, "\t", false), (true, Some(Event::Key(Key::BackTab))));
    assert_eq!(press(0x50, 0, "UIKeyInputLeftArrow", true), (true, Some(Event::Key(Key::Left))));
    assert_eq!(press(0x1d, COMMAND, "z", true), (true, Some(Event::Key(Key::Undo))));
    assert_eq!(press(0x09, 0, "f", false), (true, Some(Event::Typed('f'))));
    for (code, characters) in [(0x09, "f"), (0x2c, " "), (0x28, "\r"), (0x2a, "\u{8}")] {
        assert_eq!(press(code, 0, characters, true), (false, None));
    }
    assert_eq!(press(0x3a, 0, "UIKeyInputF1", false), (false, None));
    assert_eq!(press(0x0b, COMMAND, "h", false), (false, None));
    assert_eq!(press(0x19, COMMAND, "v", true), (true, None));
    phone.last_order("paste");
}
