//! Shows an import's progress, and then says truly how it went.

use crate::app::kit::context::{Context, Screen};
use crate::app::kit::store::Trouble;
use crate::app::saves::backup::{Import, Outcome};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP};
use crate::ui::widgets::Page;
use crate::ui::{Align, Ui};

pub(in crate::app) struct Importing {
    import: Import,
    page: Page,
}

impl Importing {
    pub fn new(import: Import) -> Importing {
        Importing { import, page: Page::default() }
    }
}

fn tell(Outcome { games, mut faults, trouble }: Outcome, cx: &mut Context) {
    faults.extend(trouble.map(|trouble| match trouble {
        Trouble::NotSaved(cause) => text!("store.import_could_not_be_stored", cause = cause.to_string()),
        trouble => trouble.to_string(),
    }));
    match faults.is_empty() {
        true => cx.notify(text!("store.your_progress_was_imported", games)),
        false => cx.alert(text!("store.not_all_of_backup"), faults.join("\n")),
    }
}

impl Screen for Importing {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let percent = self.import.percent();
        let leaves = self.page.show(ui, Page::area(ui), text!("store.importing"), |ui, column| {
            column.cut_top(GAP);
            let bar = column.cut_top(8.0);
            ui.fill(bar, 4.0, ui.theme.panel);
            ui.fill(Rect { w: bar.w * percent as f32 / 100.0, ..bar }, 4.0, ui.theme.good);
            column.cut_top(GAP);
            ui.paragraph(column, &text!("store.percent_is_done", percent), BODY, ui.theme.muted, Align::Left);
        });
        if leaves {
            cx.notify(text!("store.import_was_stopped"));
            cx.close();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(outcome) = self.import.advance(cx) {
            tell(outcome, cx);
            cx.go_home();
        }
    }
}
