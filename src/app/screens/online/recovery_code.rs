//! The recovery code, which is shown only once. Only its own button closes it.

use super::parts;
use crate::app::host::Request;
use crate::app::kit::context::{Context, Screen};
use crate::ui::text::Font;
use crate::ui::theme::BODY;
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

pub(super) struct RecoveryCode {
    page: Page,
    code: String,
}

impl RecoveryCode {
    pub fn new(code: &str) -> RecoveryCode {
        RecoveryCode { page: Page::default(), code: parts::spaced(code) }
    }
}

impl Screen for RecoveryCode {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("account.recovery_code"), |ui, column| {
            parts::say(ui, column, text!("account.keep_this_code"), BODY, Align::Left);
            parts::say(ui, column, &self.code, Font::bold(24.0), Align::Center);
        });
        match parts::buttons(
            ui,
            footer,
            &[Button::new(label!("widgets.copy")).icon(Icon("copy")), Button::primary(label!("account.i_have_it"))],
        ) {
            Some(0) => {
                cx.request(Request::Copy(self.code.clone()));
                cx.notify(text!("account.code_was_copied"));
            }
            Some(_) => cx.close(),
            None if leaves => cx.notify(text!("account.keep_it_first")),
            None => {}
        }
    }
}
