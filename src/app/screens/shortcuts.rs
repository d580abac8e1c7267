//! The list of keys and gamepad buttons.

use crate::app::kit::context::{Context, Screen};
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::Page;
use crate::ui::{Align, Label, Ui};

const KEYS: [(&str, &str); 10] = [
    (text!("shortcuts.arrows"), text!("shortcuts.move_between_squares")),
    (text!("shortcuts.tab"), text!("shortcuts.next_button")),
    (text!("shortcuts.enter_space"), text!("shortcuts.tap_what_has_ring")),
    (text!("shortcuts.esc"), text!("shortcuts.back_or_cancel")),
    (text!("shortcuts.page_up"), text!("shortcuts.scroll_or_step_through")),
    (text!("shortcuts.home_end"), text!("shortcuts.first_or_latest_move")),
    ("+, -", text!("shortcuts.zoom_in_3d")),
    (text!("shortcuts.ctrl_v"), text!("shortcuts.open_pasted_game")),
    (text!("shortcuts.key_f11"), text!("common.full_screen")),
    ("?", text!("shortcuts.this_list")),
];
const BUTTONS: [(&str, &str); 7] = [
    (text!("shortcuts.pad_stick"), text!("shortcuts.move_between_squares")),
    (text!("shortcuts.shoulders"), text!("shortcuts.button_before")),
    (text!("shortcuts.button_a"), text!("shortcuts.tap_what_has_ring")),
    (text!("shortcuts.button_b"), text!("shortcuts.back_or_cancel")),
    (text!("shortcuts.buttons_x_y"), text!("shortcuts.undo_and_hint")),
    (text!("shortcuts.triggers"), text!("shortcuts.scroll_or_step_through")),
    (text!("common.start"), text!("shortcuts.this_list")),
];

#[derive(Default)]
pub(in crate::app) struct Shortcuts {
    page: Page,
}

impl Shortcuts {
    pub const TITLE: &str = text!("shortcuts.keyboard_and_gamepad");
    /// Each letter presses this control, wherever there is one.
    pub const LETTERS: [(char, Label<'static>); 7] = [
        ('u', label!("common.undo")),
        ('h', label!("common.hint")),
        ('f', label!("common.flip")),
        ('r', label!("common.retry")),
        ('o', label!("common.options")),
        (',', label!("common.previous")),
        ('.', label!("common.next")),
    ];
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
            ui.heading(column, text!("shortcuts.keyboard"));
            KEYS.iter().for_each(|(key, meaning)| line(ui, column, key, meaning));
            Shortcuts::LETTERS
                .iter()
                .for_each(|(letter, label)| line(ui, column, &letter.to_uppercase().to_string(), label.words));
            ui.heading(column, text!("shortcuts.gamepad"));
            BUTTONS.iter().for_each(|(button, meaning)| line(ui, column, button, meaning));
        });
        if leaves {
            cx.close();
        }
    }
}
