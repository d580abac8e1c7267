//! Turns the window's raw input into the app's events, in order.

use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::app::host::Request;
use crate::platform::keys::{Modifiers, key_named};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::input::{Event, Phase, Pointer};

const LINES_PER_WHEEL_UNIT: f32 = if cfg!(windows) {
    3.0 / 120.0
} else if cfg!(target_os = "macos") {
    1.0 / 10.0
} else {
    3.0
};

#[derive(Default)]
pub(super) struct Input {
    /// The window's inside, in physical pixels.
    pub window: Rect,
    pub events: Vec<Event>,
    /// What keyboard shortcuts ask of the platform itself.
    pub shortcuts: Vec<Request>,
    /// The window has lost the focus.
    pub is_paused: bool,
    mouse: Point,
    pressed: bool,
}

impl Input {
    /// Takes an event from another thread. Gamepads are heard whichever window has the focus.
    pub fn push_posted(&mut self, event: Event) {
        if !self.is_paused || matches!(event, Event::ReducedMotion(_) | Event::Network(_)) {
            self.events.push(event);
        }
    }

    /// On macOS, miniquad reports a moved window as minimised and never as restored.
    fn end_pause(&mut self) {
        if self.is_paused {
            self.window_restored_event();
        }
    }

    fn push_mouse(&mut self, phase: Phase, at: Point) {
        self.mouse = at;
        self.events.push(Event::Pointer { pointer: Pointer::Mouse, phase, at });
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push_mouse(Phase::Move, point(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.end_pause();
        if button == MouseButton::Left {
            // Windows does not report a release outside the window.
            if self.pressed {
                self.push_mouse(Phase::Cancel, self.mouse);
            }
            self.pressed = true;
            self.push_mouse(Phase::Down, point(x, y));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && std::mem::take(&mut self.pressed) {
            // macroquad invents a release when a drag comes back into the window, so both places must be inside.
            let is_inside = self.window.contains(self.mouse) && self.window.contains(point(x, y));
            self.push_mouse(if is_inside { Phase::Up } else { Phase::Cancel }, point(x, y));
        }
    }

    fn mouse_wheel_event(&mut self, _sideways: f32, up: f32) {
        self.events.push(Event::Wheel { at: self.mouse, lines: -up * LINES_PER_WHEEL_UNIT });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.events.push(Event::Pointer { pointer: Pointer::Finger(id), phase, at: point(x, y) });
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.end_pause();
        let shortcut = match code {
            KeyCode::V if held(modifiers).is_command() => Request::Paste,
            KeyCode::F11 => Request::ToggleFullScreen,
            KeyCode::Enter if modifiers.alt => Request::ToggleFullScreen,
            KeyCode::Left if modifiers.alt && !cfg!(target_os = "macos") => return self.events.push(Event::Back),
            _ => return self.events.extend(key_named(&browser_name(code), held(modifiers)).map(Event::Key)),
        };
        if !repeat {
            self.shortcuts.push(shortcut);
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // macOS reports arrows and function keys as private-use characters.
        let is_text = !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character);
        if is_text && !held(modifiers).is_command() {
            self.events.push(Event::Typed(character));
        }
    }

    fn window_minimized_event(&mut self) {
        (self.pressed, self.is_paused) = (false, true);
        self.events.push(Event::Paused);
    }

    fn window_restored_event(&mut self) {
        self.is_paused = false;
        self.events.push(Event::Resumed);
    }
}

fn held(keys: KeyMods) -> Modifiers {
    Modifiers { shift: keys.shift, control: keys.ctrl, alt: keys.alt, meta: keys.logo }
}

fn browser_name(code: KeyCode) -> String {
    match code {
        KeyCode::KpEnter => "Enter".to_owned(),
        KeyCode::Space => " ".to_owned(),
        KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down => format!("Arrow{code:?}"),
        _ => format!("{code:?}"),
    }
}

#[cfg(test)]
mod tests;
