use super::*;

fn holding(buttons: &[Button]) -> [Reading; 1] {
    [Reading { buttons: buttons.iter().map(|button| button.bit()).sum(), ..Reading::default() }]
}

fn tilting(right: f32, down: f32) -> [Reading; 1] {
    [Reading { buttons: 0, stick: [right, down] }]
}

#[test]
fn the_standard_mapping_gives_these_keys() {
    let meaning = |index: u32| Gamepads::default().read(&[Reading { buttons: 1 << index, stick: [0.0; 2] }], 0.0).pop();
    let faces = [Event::Key(Key::Enter), Event::Back, Event::Typed('u'), Event::Typed('h'), Event::Typed('?')];
    assert_eq!([0, 1, 2, 3, 9].map(meaning), faces.map(Some));
    let keys = [Key::BackTab, Key::Tab, Key::PageUp, Key::PageDown, Key::Up, Key::Down, Key::Left, Key::Right];
    assert_eq!([4, 5, 6, 7, 12, 13, 14, 15].map(meaning), keys.map(|key| Some(Event::Key(key))));
    assert_eq!([8, 10, 11, 16].map(meaning), [None, None, None, None]);
}

#[test]
fn a_held_direction_repeats_after_a_delay_until_it_is_let_go() {
    let mut pads = Gamepads::default();
    let counts = [0.0, 0.39, 0.41, 0.5, 0.53, 9.0, 9.01].map(|now| pads.read(&holding(&[Button::Left]), now).len());
    assert_eq!(counts, [1, 0, 1, 0, 1, 1, 0]);
    assert_eq!(pads.read(&holding(&[]), 20.0), []);
    assert_eq!(pads.next_repeat(), None);
}

#[test]
fn a_held_a_presses_once_and_ends_a_repeat() {
    let mut pads = Gamepads::default();
    pads.read(&holding(&[Button::Down]), 0.0);
    assert_eq!(pads.read(&holding(&[Button::Down, Button::A]), 1.0), [Event::Key(Key::Enter)]);
    assert_eq!(pads.read(&holding(&[Button::Down, Button::A]), 9.0), []);
}

#[test]
fn a_drifting_stick_does_nothing_and_a_trembling_one_presses_once() {
    let mut pads = Gamepads::default();
    assert_eq!(pads.read(&tilting(0.5, -0.4), 0.0), []);
    assert_eq!(pads.read(&tilting(0.65, -0.7), 0.0), [Event::Key(Key::Up)]);
    for (right, down) in [(0.7, -0.65), (0.1, -0.5), (0.0, -0.7)] {
        assert_eq!(pads.read(&tilting(right, down), 0.1), []);
    }
    assert_eq!(pads.read(&tilting(0.9, -0.2), 0.2), [Event::Key(Key::Right)]);
}

#[test]
fn either_pad_presses_and_an_unplugged_one_lets_go() {
    let mut pads = Gamepads::default();
    assert_eq!(pads.read(&[holding(&[]), tilting(0.0, 1.0)].concat(), 0.0), [Event::Key(Key::Down)]);
    assert_eq!(pads.read(&holding(&[]), 1.0), []);
    assert_eq!(pads.next_repeat(), None);
}
