//! A hardware keyboard's keys.

use serde::Deserialize;

use crate::platform::keys::{Modifiers, key_named};
use crate::platform::shell::protocol::Message;

/// The fields of a `UIKey`.
#[derive(Deserialize)]
pub(super) struct Press {
    /// The key's usage in USB's table for keyboards.
    code: u32,
    flags: u32,
    characters: String,
    unmodified: String,
    /// A text field has the keys. The system composes its text, and reports that by itself.
    typing: bool,
}

impl Press {
    pub fn is_paste(&self) -> bool {
        self.held().meta && self.unmodified == "v"
    }

    /// `None` leaves the key to the system.
    pub fn message(&self) -> Option<Message> {
        let held = self.held();
        if let Some(name) = self.name().or(held.meta.then_some(&self.unmodified)) {
            return key_named(name, held).map(|_| Message::Key { name: name.to_owned(), held });
        }
        // A key with no character is given a long name instead, such as "UIKeyInputF1".
        let is_text = !self.typing && !held.is_command() && self.characters.chars().count() == 1;
        is_text.then(|| Message::Typed { text: self.characters.clone() })
    }

    /// The bits are those of `UIKeyModifierFlags`.
    fn held(&self) -> Modifiers {
        let [shift, control, alt, meta] = [17, 18, 19, 20].map(|bit| self.flags >> bit & 1 == 1);
        Modifiers { shift, control, alt, meta }
    }

    fn name(&self) -> Option<&str> {
        Some(match self.code {
            0x28 | 0x58 if !self.typing => "Enter",
            0x29 => "Escape",
            0x2a if !self.typing => "Backspace",
            0x2b => "Tab",
            0x2c if !self.typing => " ",
            0x4a => "Home",
            0x4b => "PageUp",
            0x4c => "Delete",
            0x4d => "End",
            0x4e => "PageDown",
            0x4f => "ArrowRight",
            0x50 => "ArrowLeft",
            0x51 => "ArrowDown",
            0x52 => "ArrowUp",
            _ => return None,
        })
    }
}
