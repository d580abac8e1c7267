//! The iOS shell's decisions, kept where tests reach them. ios/Sources only reports what UIKit says, and obeys.
//!
//! The game's commands come in the middle of a frame, where some of them would start another. So they wait here
//! as orders until the frame is over.

mod keys;
mod reports;

use std::collections::VecDeque;
use std::mem;

use serde::Serialize;

use super::protocol::{Command, Message};
use super::{SharedInbox, to_json};
use reports::{Presence, Report};

/// What ios/Sources does beyond the commands of every shell.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Order {
    /// Starts or stops `Report::Refresh`.
    Refreshes {
        on: bool,
    },
    Draw,
    /// iOS ends an app that uses OpenGL in the background, or leaves work for it unfinished.
    Graphics {
        allowed: bool,
    },
    /// Hides the game from the app switcher.
    Cover {
        shown: bool,
    },
}

pub(super) struct Stage {
    inbox: SharedInbox,
    /// Each is JSON and its bytes.
    orders: VecDeque<(Vec<u8>, Vec<u8>)>,
    presence: Presence,
    /// Pixels in a point, once the view has been laid out.
    scale: Option<f32>,
    wants_frame: bool,
    is_secret: bool,
    /// The water's volume outside a pause.
    water: f32,
    is_refreshing: bool,
    is_covered: bool,
}

impl Stage {
    pub fn new(inbox: SharedInbox) -> Stage {
        Stage {
            inbox,
            orders: VecDeque::new(),
            presence: Presence::Background,
            scale: None,
            wants_frame: true,
            is_secret: false,
            water: 0.0,
            is_refreshing: false,
            is_covered: false,
        }
    }

    /// Takes a `Report` or a `Message`. `false` means a key that is left to the system.
    pub fn receive(&mut self, json: &[u8], bytes: Vec<u8>) -> bool {
        match serde_json::from_slice(json).unwrap_or(Report::Message) {
            Report::Refresh => self.draw(),
            Report::Scene { presence } => self.move_to(presence),
            Report::Layout(layout) => {
                self.scale = Some(layout.scale);
                self.tell(layout.viewport());
            }
            Report::Touch(touch) => self.tell(touch.pointer(self.scale.unwrap_or(1.0))),
            Report::Press(press) if press.is_paste() => self.queue(&Command::Paste, &[]),
            Report::Press(press) => return press.message().map(|message| self.tell(message)).is_some(),
            Report::Message => {
                self.inbox.lock().receive(json, bytes);
                self.wants_frame = true;
            }
        }
        true
    }

    /// Takes a command from the game.
    pub fn relay(&mut self, command: &Command, bytes: &[u8]) {
        let is_active = self.presence == Presence::Active;
        match *command {
            Command::Wake { seconds: Some(seconds) } if seconds <= 0.0 => self.wants_frame |= is_active,
            Command::Secret { secret } => self.is_secret = secret,
            Command::Ambience { volume } => {
                self.water = volume;
                self.order_water(bytes);
            }
            // An iPhone's app has no way to leave, and no window to enlarge.
            Command::Leave | Command::ToggleFullScreen => {}
            _ => self.queue(command, bytes),
        }
    }

    pub fn next_order(&mut self) -> Option<(Vec<u8>, Vec<u8>)> {
        // Only once a frame has had its say, so that an animation does not stop and start the refreshes.
        if self.orders.is_empty() {
            let shown = self.is_secret && self.presence != Presence::Active;
            if mem::replace(&mut self.is_covered, shown) != shown {
                self.queue(&Order::Cover { shown }, &[]);
            }
            let on = self.is_frame_due();
            if mem::replace(&mut self.is_refreshing, on) != on {
                self.queue(&Order::Refreshes { on }, &[]);
            }
        }
        self.orders.pop_front()
    }

    fn move_to(&mut self, presence: Presence) {
        let was_active = self.presence == Presence::Active;
        if presence == Presence::Active {
            self.tell(Message::Resumed);
        } else if was_active {
            self.tell(Message::Paused);
            // The screen may not refresh again before the app is suspended.
            self.draw();
        }
        let allowed = presence != Presence::Background;
        if (mem::replace(&mut self.presence, presence) != Presence::Background) != allowed {
            self.wants_frame = true;
            self.queue(&Order::Graphics { allowed }, &[]);
        }
        if self.water > 0.0 {
            self.order_water(&[]);
        }
    }

    fn is_frame_due(&self) -> bool {
        self.wants_frame && self.scale.is_some() && self.presence != Presence::Background
    }

    fn draw(&mut self) {
        if self.is_frame_due() {
            self.wants_frame = false;
            self.queue(&Order::Draw, &[]);
        }
    }

    fn order_water(&mut self, file: &[u8]) {
        let volume = if self.presence == Presence::Active { self.water } else { 0.0 };
        self.queue(&Command::Ambience { volume }, file);
    }

    fn tell(&mut self, message: Message) {
        self.inbox.lock().accept(message, Vec::new());
        self.wants_frame = true;
    }

    fn queue(&mut self, order: &impl Serialize, bytes: &[u8]) {
        self.orders.push_back((to_json(order), bytes.to_vec()));
    }
}

#[cfg(test)]
mod tests;
