//! The list of keys and gamepad buttons.

use crate::app::context::{Context, Screen};
use crate::app::keyboard::LETTERS;
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::Page;
use crate::ui::{Align, Ui};

const KEYS: [(&str, &str); 9] = [
    ("Arrows", "Move between squares and buttons"),
    ("Tab", "The next button; with Shift, the one before"),
    ("Enter, Space", "Tap what has the ring"),
    ("Esc", "Back, or cancel"),
    ("Page Up, Down", "Scroll, or step through the game"),
    ("Home, End", "The first or the latest move"),
    ("Ctrl+V", "Open a pasted game or share code"),
    ("F11", "Full screen"),
    ("?", "This list"),
];
const BUTTONS: [(&str, &str); 7] = [
    ("Pad, stick", "Move between squares and buttons"),
    ("Shoulders", "The button before, and the next"),
    ("A", "Tap what has the ring"),
    ("B", "Back, or cancel"),
    ("X, Y", "Undo, and Hint"),
    ("Triggers", "Scroll, or step through the game"),
    ("Start", "This list"),
];

#[derive(Default)]
pub(in crate::app) struct Shortcuts {
    page: Page,
}

impl Shortcuts {
    pub const TITLE: &str = "Keyboard and gamepad";
}

fn line(ui: &mut Ui, column: &mut Rect, key: &str, meaning: &str) {
    const KEY_WIDTH: f32 = 116.0;
    let meaning_width = column.w - KEY_WIDTH - 12.0;
    let text_height = BODY.height_of(meaning, meaning_width);
    let mut row = column.cut_top(text_height.max(28.0));
    column.cut_top(GAP);
    let cap = Rect::around(row.cut_left(KEY_WIDTH).center(), KEY_WIDTH, 28.0);
    ui.fill(cap, 6.0, ui.theme.control);
    ui.fitted_text(cap.inset(4.0, 0.0), key, Font::bold(14.0), ui.theme.text, Align::Center);
    ui.status(cap, key);
    let mut words = Rect::around(row.cut_right(meaning_width).center(), meaning_width, text_height);
    ui.paragraph(&mut words, meaning, BODY, ui.theme.muted, Align::Left);
}

impl Screen for Shortcuts {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), Shortcuts::TITLE, |ui, column| {
            ui.heading(column, "Keyboard");
            KEYS.iter().for_each(|(key, meaning)| line(ui, column, key, meaning));
            LETTERS.iter().for_each(|(letter, id)| line(ui, column, &letter.to_uppercase().to_string(), id));
            ui.heading(column, "Gamepad");
            BUTTONS.iter().for_each(|(button, meaning)| line(ui, column, button, meaning));
        });
        if leaves {
            cx.close();
        }
    }
}
