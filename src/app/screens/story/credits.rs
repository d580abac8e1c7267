//! The story's credits.

use super::art::{self, CAST, Portrait};
use crate::app::host::Track;
use crate::app::kit::context::{Context, Screen};
use crate::core::story::chapter::Background;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, MARGIN, SMALL};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Ui};

const PARAGRAPHS: [&str; 3] = [
    text!("credits.this_story_is_fiction"),
    text!("credits.waccamaw_are_living_people"),
    text!("credits.story_pictures_and_puzzles"),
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
    fn music(&self) -> Option<Track> {
        Some(Track::Calm)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        art::backdrop(ui, if self.is_the_end { Background::Morning } else { Background::Sky });
        let mut area = Page::area(ui);
        if self.is_the_end && Button::primary(label!("common.done")).show(ui, Page::footer(&mut area)) {
            cx.go_home();
        }
        let leaves = self.page.show(ui, area, text!("common.credits"), |ui, column| {
            if self.is_the_end {
                let name = text!("credits.happy_hunting");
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
            let afterword = [text!("credits.thank_you_for_playing"), text!("credits.hard_puzzles_are_open")];
            let afterword = afterword.into_iter().filter(|_| self.is_the_end);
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
