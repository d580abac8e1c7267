use super::*;
use crate::ui::geometry::rect;
use crate::ui::input::Key;

const CONTROL: KeyMods = KeyMods { ctrl: true, shift: false, alt: false, logo: false };

fn pressed_input() -> Input {
    let mut input = Input { window: rect(0.0, 0.0, 100.0, 100.0), ..Input::default() };
    input.mouse_button_down_event(MouseButton::Left, 50.0, 50.0);
    input
}

fn phases(input: &Input) -> Vec<Phase> {
    let phase = |event: &Event| if let Event::Pointer { phase, .. } = event { Some(*phase) } else { None };
    input.events.iter().filter_map(phase).collect()
}

#[test]
fn a_click_within_one_frame_arrives_whole() {
    let mut input = pressed_input();
    input.mouse_button_down_event(MouseButton::Right, 50.0, 50.0);
    input.mouse_button_up_event(MouseButton::Right, 50.0, 50.0);
    input.mouse_button_up_event(MouseButton::Left, 50.0, 50.0);
    assert_eq!(phases(&input), [Phase::Down, Phase::Up]);
}

#[test]
fn a_release_outside_the_window_cancels() {
    let mut input = pressed_input();
    input.mouse_button_up_event(MouseButton::Left, 150.0, 50.0);
    assert_eq!(phases(&input), [Phase::Down, Phase::Cancel]);
}

#[test]
fn the_release_invented_on_coming_back_cancels() {
    let mut input = pressed_input();
    input.mouse_motion_event(150.0, 50.0);
    input.mouse_button_up_event(MouseButton::Left, 99.0, 50.0);
    input.mouse_button_up_event(MouseButton::Left, 60.0, 50.0);
    assert_eq!(phases(&input), [Phase::Down, Phase::Move, Phase::Cancel]);
}

#[test]
fn a_press_whose_release_was_never_reported_is_cancelled_by_the_next() {
    let mut input = pressed_input();
    input.mouse_button_down_event(MouseButton::Left, 10.0, 10.0);
    assert_eq!(phases(&input), [Phase::Down, Phase::Cancel, Phase::Down]);
}

#[test]
fn no_release_follows_lost_focus() {
    let mut input = pressed_input();
    input.window_minimized_event();
    input.mouse_button_up_event(MouseButton::Left, 50.0, 50.0);
    assert_eq!(input.events[1..], [Event::Paused]);
}

#[test]
fn keys_are_named_as_in_a_browser() {
    let mut input = Input::default();
    for code in [KeyCode::Escape, KeyCode::KpEnter, KeyCode::Delete, KeyCode::Right, KeyCode::S, KeyCode::F1] {
        input.key_down_event(code, CONTROL, false);
    }
    assert_eq!(input.events, [Key::Escape, Key::Enter, Key::Delete, Key::WordRight, Key::Save].map(Event::Key));
}

#[test]
fn shortcuts_are_not_typed() {
    let mut input = Input::default();
    input.char_event('v', CONTROL, false);
    input.key_down_event(KeyCode::V, CONTROL, false);
    input.key_down_event(KeyCode::F11, KeyMods::default(), false);
    input.key_down_event(KeyCode::F11, KeyMods::default(), true);
    input.char_event('\r', KeyMods::default(), false);
    input.char_event('ł', KeyMods { alt: true, ..CONTROL }, false);
    assert_eq!(input.shortcuts, [Request::Paste, Request::ToggleFullScreen]);
    assert_eq!(input.events, [Event::Typed('ł')]);
}

#[test]
fn the_focus_keys_are_known() {
    let mut input = Input::default();
    for code in [KeyCode::Tab, KeyCode::PageUp, KeyCode::PageDown] {
        input.key_down_event(code, KeyMods { shift: true, ..KeyMods::default() }, false);
    }
    assert_eq!(input.events, [Key::BackTab, Key::PageUp, Key::PageDown].map(Event::Key));
}

#[test]
fn a_gamepad_is_ignored_during_a_pause_which_any_key_ends() {
    let mut input = Input::default();
    input.window_minimized_event();
    input.push_posted(Event::Back);
    input.push_posted(Event::ReducedMotion(true));
    input.key_down_event(KeyCode::F1, KeyMods::default(), false);
    input.push_posted(Event::Back);
    assert_eq!(input.events, [Event::Paused, Event::ReducedMotion(true), Event::Resumed, Event::Back]);
}
