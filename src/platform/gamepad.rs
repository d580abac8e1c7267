//! Turns what is held on gamepads into keys, the same on the desktop and the web.

use crate::ui::input::{Event, Key};

/// Seconds before a held control repeats, and between its repeats.
const FIRST_REPEAT: f64 = 0.4;
const NEXT_REPEAT: f64 = 0.11;
/// The stick takes a direction beyond the first tilt and keeps it down to the second, so a tremor is one press.
const TAKING_TILT: f32 = 0.6;
const KEEPING_TILT: f32 = 0.35;

/// Named as on an Xbox pad, and numbered as in a browser's standard mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    A = 0,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Start = 9,
    Up = 12,
    Down,
    Left,
    Right,
}

/// What each button means, and whether it repeats.
const MEANINGS: [(Button, Event, bool); 13] = [
    (Button::Up, Event::Key(Key::Up), true),
    (Button::Down, Event::Key(Key::Down), true),
    (Button::Left, Event::Key(Key::Left), true),
    (Button::Right, Event::Key(Key::Right), true),
    (Button::LeftShoulder, Event::Key(Key::BackTab), true),
    (Button::RightShoulder, Event::Key(Key::Tab), true),
    (Button::LeftTrigger, Event::Key(Key::PageUp), true),
    (Button::RightTrigger, Event::Key(Key::PageDown), true),
    (Button::A, Event::Key(Key::Enter), false),
    (Button::B, Event::Back, false),
    (Button::X, Event::Typed('u'), false),
    (Button::Y, Event::Typed('h'), false),
    (Button::Start, Event::Typed('?'), false),
];

impl Button {
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// One pad at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
pub(super) struct Reading {
    /// The `Button::bit` of each that is down.
    pub buttons: u32,
    /// The left stick, from -1 to 1, rightwards and downwards.
    pub stick: [f32; 2],
}

/// All the pads, which act as one.
#[derive(Default)]
pub(super) struct Gamepads {
    held: u32,
    tilted: Option<Button>,
    /// The button pressed last, if it repeats, and when it next does.
    repeat: Option<(Button, f64)>,
}

impl Gamepads {
    /// The events since the last call. `now` is in seconds.
    pub fn read(&mut self, pads: &[Reading], now: f64) -> Vec<Event> {
        let is_kept = |way: &Button| pads.iter().any(|pad| tilt(pad.stick, *way) > KEEPING_TILT);
        self.tilted = self.tilted.filter(is_kept).or_else(|| pads.iter().find_map(|pad| direction(pad.stick)));
        let held = pads.iter().fold(self.tilted.map_or(0, Button::bit), |held, pad| held | pad.buttons);
        let pressed = held & !std::mem::replace(&mut self.held, held);
        self.repeat = self.repeat.filter(|(button, _)| pressed == 0 && held & button.bit() != 0);

        let mut events = Vec::new();
        for (button, event, repeats) in MEANINGS {
            if pressed & button.bit() != 0 {
                self.repeat = repeats.then_some((button, now + FIRST_REPEAT));
                events.push(event);
            } else if self.repeat.is_some_and(|(repeating, due)| repeating == button && due <= now) {
                self.repeat = Some((button, now + NEXT_REPEAT));
                events.push(event);
            }
        }
        events
    }

    /// When `read` will have a repeat to give, if nothing changes first.
    #[cfg(desktop)]
    pub fn next_repeat(&self) -> Option<f64> {
        self.repeat.map(|(_, due)| due)
    }
}

fn tilt([right, down]: [f32; 2], way: Button) -> f32 {
    match way {
        Button::Left => -right,
        Button::Right => right,
        Button::Up => -down,
        _ => down,
    }
}

fn direction(stick: [f32; 2]) -> Option<Button> {
    let ways = [Button::Left, Button::Right, Button::Up, Button::Down].into_iter();
    ways.max_by(|one, other| tilt(stick, *one).total_cmp(&tilt(stick, *other)))
        .filter(|way| tilt(stick, *way) > TAKING_TILT)
}

#[cfg(test)]
mod tests;
