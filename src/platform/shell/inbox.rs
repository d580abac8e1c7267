//! Holds what the shell has said until the next frame.

use super::protocol::{Message, Setup};
use crate::core::json;
#[cfg(any(test, target_arch = "wasm32"))]
use crate::platform::gamepad::Gamepads;
use crate::platform::keys::key_named;
use crate::platform::{file_opened, pasted};
use crate::ui::geometry::point;
use crate::ui::input::{Event, Insets, Key, Pointer, Viewport};

pub(super) struct Inbox {
    pub setup: Setup,
    pub viewport: Viewport,
    pub events: Vec<Event>,
    pub graphics_lost: bool,
    pub paused: bool,
    #[cfg(any(test, target_arch = "wasm32"))]
    gamepads: Gamepads,
}

impl Default for Inbox {
    fn default() -> Inbox {
        Inbox {
            setup: Setup::default(),
            viewport: Viewport { width: 320.0, height: 568.0, density: 1.0, insets: Insets::default() },
            events: Vec::new(),
            graphics_lost: false,
            paused: false,
            #[cfg(any(test, target_arch = "wasm32"))]
            gamepads: Gamepads::default(),
        }
    }
}

impl Inbox {
    pub fn receive(&mut self, json: &[u8], bytes: Vec<u8>) {
        match json::typed(json) {
            Ok(message) => self.accept(message, bytes),
            Err(error) => self.events.push(Event::Notice(format!("The game could not read an input: {error}"))),
        }
    }

    pub fn accept(&mut self, message: Message, bytes: Vec<u8>) {
        match message {
            Message::Setup(setup) => self.setup = setup,
            Message::Viewport { width, height, density, insets: [left, top, right, bottom] } => {
                // A hidden frame or a surface on its way out reports no area; the last layout serves better.
                if width >= 1.0 && height >= 1.0 && density > 0.0 {
                    let insets = Insets { left, top, right, bottom };
                    self.viewport = Viewport { width: width.round(), height: height.round(), density, insets };
                }
            }
            Message::Pointer { finger, phase, x, y } => {
                let pointer = finger.map_or(Pointer::Mouse, Pointer::Finger);
                self.events.push(Event::Pointer { pointer, phase, at: point(x, y) });
            }
            Message::Wheel { x, y, lines } => self.events.push(Event::Wheel { at: point(x, y), lines }),
            Message::Key { name, held } => self.events.extend(key_named(&name, held).map(Event::Key)),
            Message::Typed { text } => self.events.extend(text.chars().filter_map(typed)),
            #[cfg(any(test, target_arch = "wasm32"))]
            Message::Gamepads { pads, seconds } => {
                // A browser reports pads to a visible page even while another window has the focus.
                self.events.extend(self.gamepads.read(&pads, seconds).into_iter().filter(|_| !self.paused));
            }
            Message::Activate { id } => self.events.push(Event::Activate(id)),
            Message::Focus { id } => self.events.push(Event::Focus(id)),
            Message::ReducedMotion { reduced } => self.events.push(Event::ReducedMotion(reduced)),
            Message::Back => self.events.push(Event::Back),
            Message::Paused => self.set_paused(true),
            Message::Resumed => self.set_paused(false),
            Message::Pasted { text } => self.events.push(pasted(text)),
            Message::File { name } => self.events.push(file_opened(name, bytes)),
            Message::FileChanged { name, step } => self.events.push(Event::FileChanged { name, bytes, step }),
            #[cfg(not(target_arch = "wasm32"))]
            Message::Link { text } => self.events.extend(crate::platform::links::received(&text)),
            #[cfg(not(target_arch = "wasm32"))]
            Message::Saved { name, failure } => self.events.push(Event::Notice(match failure {
                None => text!("device.saved_as", file = name),
                Some(cause) => text!("device.could_not_save", file = name, cause = cause),
            })),
            #[cfg(not(target_arch = "wasm32"))]
            Message::NotOpened { name, failure } => {
                self.events.push(Event::Notice(text!("device.could_not_open", file = name, cause = failure)));
            }
            #[cfg(not(target_arch = "wasm32"))]
            Message::NoApp => self.events.push(Event::Notice(text!("device.no_app").to_owned())),
            Message::Notice { text } => self.events.push(Event::Notice(text)),
            #[cfg(target_arch = "wasm32")]
            Message::Network { heard } => self.events.push(Event::Network(heard)),
            Message::TurnNotices { permit } => self.events.push(Event::TurnNotices(permit)),
            Message::GraphicsLost => self.graphics_lost = true,
            Message::Tick => {}
        }
    }

    /// Platforms repeat themselves: a browser reports both lost focus and a hidden page.
    fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) != paused {
            self.events.push(if paused { Event::Paused } else { Event::Resumed });
        }
    }
}

/// Soft keyboards send their return key as text.
fn typed(character: char) -> Option<Event> {
    match character {
        '\n' => Some(Event::Key(Key::Enter)),
        _ => (!character.is_control()).then_some(Event::Typed(character)),
    }
}
