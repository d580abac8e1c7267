//! The story's credits.

use super::art::{self, CAST, Portrait};
use crate::app::context::{Context, Screen};
use crate::core::story::chapter::Background;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, MARGIN, SMALL};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Ui};

const PARAGRAPHS: [&str; 3] = [
    "This story is fiction. Its people, villages and events are invented, and it has not been reviewed by the Waccamaw.",
    "The Waccamaw are a living people of the Waccamaw and Pee Dee rivers in the Carolinas. Nothing here is their \
     history, custom or language.",
    "The story, pictures and puzzles were made for this game. The typeface is Inter, under the SIL Open Font License.",
];

#[derive(Default)]
pub(super) struct Credits {
    /// Opened early from the map, they give nothing away.
    is_the_end: bool,
    page: Page,
}

impl Credits {
    pub fn at_the_end() -> Credits {
        Credits { is_the_end: true, page: Page::default() }
    }
}

impl Screen for Credits {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        art::backdrop(ui, Background::Sky);
        let mut area = Page::area(ui);
        if self.is_the_end && Button::primary("Done").show(ui, Page::footer(&mut area)) {
            cx.go_home();
        }
        let leaves = self.page.show(ui, area, "Credits", |ui, column| {
            if self.is_the_end {
                let name = "Happy Hunting, and\nPlace of Great Weeping";
                name.lines()
                    .for_each(|line| ui.paragraph(column, line, Font::bold(22.0), ui.theme.caution, Align::Center));
                column.cut_top(MARGIN);
            }
            for names in CAST.chunks(3) {
                for (name, mut place) in names.iter().zip(column.cut_top(120.0).narrowed_to(340.0).columns(3, GAP)) {
                    ui.text(place.cut_bottom(24.0), name, SMALL, ui.theme.text, Align::Center);
                    Portrait::named(&format!("{name}_{}", if self.is_the_end { "happy" } else { "calm" }))
                        .draw(ui, place);
                }
            }
            let afterword =
                self.is_the_end.then_some("Thank you for playing. A new puzzle waits in the menu every day.");
            for paragraph in PARAGRAPHS.into_iter().chain(afterword) {
                column.cut_top(MARGIN);
                ui.paragraph(column, paragraph, BODY, ui.theme.text, Align::Center);
            }
        });
        if leaves {
            cx.close();
        }
    }
}
