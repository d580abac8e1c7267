//! Text fields, as the editor uses them.

use crate::app::host::Request;
use crate::app::tests::{Device, Driver, viewport};
use crate::ui::geometry::point;
use crate::ui::input::{Insets, Key, Phase, Viewport};

#[test]
fn a_field_has_a_caret_a_selection_and_the_clipboard() {
    let mut driver = Driver::new();
    driver.taps(&["Workshop", "New chapter", "Title"]);
    assert_eq!(driver.requests.last(), Some(&Request::Keyboard(true)));
    [Key::WordLeft, Key::SelectEnd, Key::Cut, Key::Home].into_iter().for_each(|key| driver.press(key));
    assert_eq!(driver.handed_out(), "chapter");
    driver.paste("Première\n");
    driver.type_text(": ");
    driver.expect("Title, Première: New ");

    let field = driver.find("Title");
    let start = point(field.x + 14.0, field.center().y);
    driver.tap_at(start);
    driver.tap_at(start);
    driver.tap("Copy");
    assert_eq!(driver.handed_out(), "Première");
    driver.carry(&[start, field.center() + point(100.0, 0.0)]);
    driver.touch(Phase::Up, field.center() + point(100.0, 0.0));
    driver.type_text("Øne two");
    driver.press(Key::Undo);
    assert_eq!(driver.control("Title").unwrap().label, "Title, Øne");
    driver.press(Key::Escape);
    assert_eq!(driver.requests.last(), Some(&Request::Keyboard(false)));
    driver.expect("Steps");
}

#[test]
fn the_caret_stays_in_view_above_a_phones_keyboard() {
    let phone = viewport(320.0, 568.0, 2.0);
    let mut driver = Driver::start(&Device::default(), phone, None);
    driver.taps(&["Workshop", "New chapter", "Puzzle", "Words", "Title"]);
    driver.resize(Viewport { insets: Insets { bottom: 540.0, ..phone.insets }, ..phone });
    [Key::Tab, Key::Tab].into_iter().for_each(|key| driver.press(key));
    driver.type_text("Look left");
    driver.settle();
    let hint = driver.control("Hint").unwrap();
    assert!(hint.label == "Hint, Look left" && hint.rect.h > 30.0 && hint.rect.bottom() < 298.0, "{hint:?}");
}
