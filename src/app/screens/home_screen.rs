//! Takes the player's progress from Safari, which deletes what unvisited sites have saved, to the game on the Home
//! Screen, which starts with storage of its own. The clipboard is what the two share.

use crate::app::host::{Habitat, Request};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::app::saves::backup;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, MARGIN};
use crate::ui::widgets::{Button, Lead, Page};
use crate::ui::{Align, Icon, Label, Ui};

struct Guide {
    title: Label<'static>,
    detail: &'static str,
    icon: Icon,
    why: &'static str,
    steps: [&'static str; 3],
    button: Label<'static>,
    press: fn(&mut Context),
}

static LEAVING: Guide = Guide {
    title: label!("home_screen.keep_your_progress"),
    detail: text!("home_screen.this_browser_may_delete"),
    icon: Icon("warning"),
    why: text!("home_screen.why_leave"),
    steps: [text!("home_screen.first_copy"), text!("home_screen.then_add"), text!("home_screen.then_open")],
    button: label!("home_screen.copy_progress"),
    press: copy_progress,
};

static ARRIVING: Guide = Guide {
    title: label!("home_screen.bring_your_progress"),
    detail: text!("home_screen.if_you_played_in_browser"),
    icon: Icon("import"),
    why: text!("home_screen.why_empty"),
    steps: [text!("home_screen.first_return"), text!("home_screen.then_copy"), text!("home_screen.then_paste")],
    button: label!("home_screen.paste_progress"),
    press: |cx| cx.request(Request::Paste),
};

fn copy_progress(cx: &mut Context) {
    let contents = backup::export(cx);
    cx.request(Request::Copy(contents));
    cx.notify(text!("home_screen.progress_is_copied"));
}

impl Guide {
    fn of(habitat: Habitat) -> Option<&'static Guide> {
        match habitat {
            Habitat::Lasting => None,
            Habitat::SafariTab => Some(&LEAVING),
            Habitat::HomeScreen => Some(&ARRIVING),
        }
    }

    fn open(&'static self, cx: &mut Context) {
        cx.open(GuideScreen { guide: self, page: Page::default() });
    }
}

/// Offered in the tab once there is something to lose, and on the Home Screen until there is.
pub(super) fn menu_entry(cx: &mut Context) -> Option<MenuEntry> {
    let guide = Guide::of(cx.abilities.habitat)?;
    let has_saves = !cx.store.keys("").is_empty();
    (has_saves == (cx.abilities.habitat == Habitat::SafariTab))
        .then(|| MenuEntry::row(Lead::Icon(guide.icon), guide.title, guide.detail, |cx| guide.open(cx)))
}

/// Settings always offers it.
pub(super) fn link(ui: &mut Ui, cx: &mut Context, column: &mut Rect) {
    let Some(guide) = Guide::of(cx.abilities.habitat) else { return };
    column.cut_top(GAP);
    if Button::new(guide.title).icon(guide.icon).show(ui, column.cut_top(48.0)) {
        guide.open(cx);
    }
}

struct GuideScreen {
    guide: &'static Guide,
    page: Page,
}

impl Screen for GuideScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Guide { title, why, steps, button, press, .. } = *self.guide;
        let mut area = Page::area(ui);
        if Button::primary(button).show(ui, Page::footer(&mut area)) {
            press(cx);
        }
        let leaves = self.page.show(ui, area, title.words, |ui, column| {
            ui.paragraph(column, why, BODY, ui.theme.muted, Align::Left);
            for step in steps {
                column.cut_top(MARGIN);
                ui.paragraph(column, step, BODY, ui.theme.text, Align::Left);
            }
        });
        if leaves {
            cx.close();
        }
    }
}
