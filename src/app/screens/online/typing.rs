//! A page with text fields: it keeps the caret in view, and brings up the keyboard and the clipboard.

use crate::app::host::Request;
use crate::app::kit::context::Context;
use crate::ui::Ui;
use crate::ui::geometry::Rect;
use crate::ui::theme::MARGIN;
use crate::ui::widgets::{Page, TextFields, TextWish};

#[derive(Default)]
pub(super) struct TypingPage {
    pub page: Page,
    pub fields: TextFields,
    height: f32,
}

impl TypingPage {
    /// As [`Page::show`]. Call it before any other control of the screen, and `pass_on_wishes` after the last.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        title: &str,
        content: impl FnOnce(&mut Ui, &mut Rect, &mut TextFields),
    ) -> bool {
        let TypingPage { page, fields, height } = self;
        fields.begin(ui);
        let clipboard = (fields.has_focus() && area.h > 200.0).then(|| area.cut_bottom(44.0).inset(MARGIN, 0.0));
        let mut top = 0.0;
        let leaves = page.show(ui, area, title, |ui, column| {
            top = column.y;
            content(ui, column, fields);
        });
        clipboard.into_iter().for_each(|area| fields.bar(ui, area));
        let has_resized = std::mem::replace(height, area.h) != area.h;
        if let Some(caret) = fields.caret_to_reveal(has_resized) {
            page.scroll.reveal(caret.y - top - MARGIN, caret.h + 2.0 * MARGIN);
            ui.keep_moving();
        }
        leaves
    }

    pub fn pass_on_wishes(&mut self, cx: &mut Context) {
        for wish in self.fields.end() {
            cx.request(match wish {
                TextWish::Keyboard(is_shown) => Request::Keyboard(is_shown),
                TextWish::Copy(text) => Request::Copy(text),
                TextWish::Paste => Request::Paste,
            });
        }
    }

    /// For `Screen::suspend`.
    pub fn blur(&mut self, cx: &mut Context) {
        self.fields.blur();
        self.pass_on_wishes(cx);
    }
}
