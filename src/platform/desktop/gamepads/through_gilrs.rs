//! Gamepads on Windows and macOS.

use std::sync::mpsc::Sender;

use gilrs::{Axis, Gamepad, GilrsBuilder};

use super::Change;
use crate::platform::gamepad::{Button, Reading};

const BUTTONS: [(gilrs::Button, Button); 13] = [
    (gilrs::Button::South, Button::A),
    (gilrs::Button::East, Button::B),
    (gilrs::Button::West, Button::X),
    (gilrs::Button::North, Button::Y),
    (gilrs::Button::LeftTrigger, Button::LeftShoulder),
    (gilrs::Button::RightTrigger, Button::RightShoulder),
    (gilrs::Button::LeftTrigger2, Button::LeftTrigger),
    (gilrs::Button::RightTrigger2, Button::RightTrigger),
    (gilrs::Button::Start, Button::Start),
    (gilrs::Button::DPadUp, Button::Up),
    (gilrs::Button::DPadDown, Button::Down),
    (gilrs::Button::DPadLeft, Button::Left),
    (gilrs::Button::DPadRight, Button::Right),
];

pub(super) fn watch(report: &Sender<Change>) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        if let Some(event) = gilrs.next_event_blocking(None) {
            report.send((event.id.into(), gilrs.connected_gamepad(event.id).map(reading))).ok();
        }
    }
}

fn reading(pad: Gamepad) -> Reading {
    Reading {
        buttons: BUTTONS.iter().filter(|(theirs, _)| pad.is_pressed(*theirs)).map(|(_, ours)| ours.bit()).sum(),
        stick: [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)],
    }
}
