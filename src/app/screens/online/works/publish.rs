//! Sends a work of the library to the server, as a new one or as an update.

use serde_json::Value;

use super::card::Listing;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Fetch, escaped};
use crate::app::saves::copies;
use crate::app::screens::online::paged::PagedList;
use crate::app::screens::online::parts;
use crate::app::screens::online::typing::TypingPage;
use crate::core::json::document::Lenient;
use crate::core::online::{
    LARGEST_WORK, Submission, WORK_DESCRIPTION_LENGTH, WORK_TITLE_LENGTH, WorkCard, WorkKind, WorkState,
};
use crate::core::workshop::{self, Genre};
use crate::ui::geometry::Rect;
use crate::ui::theme::{GAP, SMALL, STRONG};
use crate::ui::widgets::{Button, Page, TextField};
use crate::ui::{Align, Label, Ui};

struct Publishing {
    page: TypingPage,
    file: Value,
    title: String,
    description: String,
    mine: PagedList<Listing>,
    /// The work to update. `None` until the player has chosen, or one of theirs has been taken for it.
    replaced: Option<Option<String>>,
    fetch: Option<Fetch<WorkCard>>,
    problem: Option<String>,
}

pub(in crate::app::screens::online) fn open(file: Value, cx: &mut Context) {
    cx.online.try_again();
    cx.open(Publishing {
        page: TypingPage::default(),
        title: workshop::title(&file).chars().take(*WORK_TITLE_LENGTH.end()).collect(),
        description: file.field("description").words().chars().take(*WORK_DESCRIPTION_LENGTH.end()).collect(),
        file,
        mine: PagedList::new("/me/works"),
        replaced: None,
        fetch: None,
        problem: None,
    });
}

fn option(ui: &mut Ui, column: &mut Rect, label: Label, is_chosen: bool) -> bool {
    let area = parts::next(column, 48.0);
    let is_tapped = ui.choice_frame(area, label, is_chosen);
    let (line, ink) = (area.inset(12.0, 0.0), if is_chosen { ui.theme.text } else { ui.theme.muted });
    ui.text(line, &STRONG.elide(label.words, line.w), STRONG, ink, Align::Left);
    is_tapped
}

impl Publishing {
    fn choose_what_it_replaces(&mut self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        let Publishing { file, title, description, mine, replaced, .. } = self;
        let kind = if Genre::of(file) == Some(Genre::Map) { WorkKind::Map } else { WorkKind::Chapter };
        if mine.items.iter().any(|listing| listing.card.kind == kind) {
            ui.heading(column, text!("works.publish_it_as"));
            if option(ui, column, label!("works.a_new_work"), replaced.iter().all(Option::is_none)) {
                *replaced = Some(None);
            }
        }
        mine.show(ui, column, cx, text!("works.first_work"), |ui, column, _, Listing { card, .. }, _| {
            if card.kind != kind {
                return;
            }
            let is_meant = replaced.is_none() && (copies::source(file) == Some(&card.id) || *title == card.title);
            let is_chosen = replaced.as_ref().is_some_and(|chosen| chosen.as_ref() == Some(&card.id));
            if option(ui, column, label!("works.update_of", title = card.title).keyed(&card.id), is_chosen) || is_meant
            {
                *replaced = Some(Some(card.id.clone()));
                if description.is_empty() {
                    description.clone_from(&card.description);
                }
                ui.keep_moving();
            }
        });
    }

    fn send(&mut self, cx: &mut Context) {
        let (title, description) = (Some(self.title.clone()), self.description.clone());
        let submission = Submission { file: self.file.clone(), title, description };
        let is_too_large = serde_json::to_string(&submission).is_ok_and(|body| body.len() > LARGEST_WORK);
        self.problem = is_too_large.then(|| text!("works.too_large", size = LARGEST_WORK / 1024));
        self.page.page = Page::default();
        let replaced = self.replaced.iter().flatten().map(|id| format!("/{}", escaped(id))).collect::<String>();
        cx.online.try_again();
        self.fetch = (!is_too_large).then(|| cx.online.calls.post(&format!("/works{replaced}"), &submission));
    }
}

impl Screen for Publishing {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let (footer, mut page) = (Page::footer(&mut area), std::mem::take(&mut self.page));
        let leaves = page.show(ui, area, text!("works.publish"), |ui, column, fields| {
            match &self.problem {
                Some(problem) => parts::warn(ui, column, problem),
                None => parts::say(ui, column, text!("works.what_publishing_means"), SMALL, Align::Left),
            }
            let title = TextField { longest: *WORK_TITLE_LENGTH.end(), ..TextField::line(label!("common.title"), "") };
            let description = TextField {
                longest: *WORK_DESCRIPTION_LENGTH.end(),
                ..TextField::line(label!("common.description"), text!("works.why_play_it"))
            };
            for (field, value) in [(title, &mut self.title), (description, &mut self.description)] {
                fields.show(ui, column, field, value).into_iter().for_each(|typed| *value = typed);
            }
            column.cut_top(2.0 * GAP);
            self.choose_what_it_replaces(ui, column, cx);
        });
        self.page = page;
        let publish = match self.replaced {
            _ if self.fetch.is_some() => label!("works.publish").saying(text!("account.please_wait")),
            Some(Some(_)) => label!("works.publish").saying(text!("works.publish_update")),
            _ => label!("works.publish"),
        };
        if Button::primary(publish).enabled(self.fetch.is_none() && !self.title.trim().is_empty()).show(ui, footer) {
            self.send(cx);
        } else if leaves {
            cx.close();
        }
        self.page.pass_on_wishes(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(card)) => {
                if card.state == WorkState::Published {
                    cx.notify(text!("works.it_is_published"));
                }
                cx.close();
                super::open(card.id, cx);
            }
            Some(Err(failure)) => self.problem = Some(failure.words()),
            None => {}
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.page.blur(cx);
    }
}
