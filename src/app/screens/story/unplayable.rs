//! Stands in for a puzzle whose board the rules refuse, so that the rest of its chapter can be played.

use super::run::Stage;
use crate::app::kit::context::{Context, Screen};
use crate::core::story::progress::Mark;
use crate::ui::theme::{BODY, GAP, STRONG};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Ui};

pub(super) struct Unplayable {
    stage: Stage,
    reasons: Vec<String>,
    page: Page,
}

impl Unplayable {
    pub fn new(stage: Stage, reasons: Vec<String>) -> Unplayable {
        Unplayable { stage, reasons, page: Page::default() }
    }
}

impl Screen for Unplayable {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        if Button::primary(label!("common.skip")).show(ui, Page::footer(&mut area)) {
            self.stage.finish(Mark::Skipped, cx);
        }
        let leaves = self.page.show(ui, area, self.stage.title(), |ui, column| {
            ui.paragraph(column, text!("story.this_puzzle_cannot"), STRONG, ui.theme.bad, Align::Left);
            for reason in &self.reasons {
                column.cut_top(GAP);
                ui.paragraph(column, &format!("{reason}."), BODY, ui.theme.text, Align::Left);
            }
        });
        if leaves {
            cx.close();
        }
    }
}
