//! One published work: play it, keep it, rate it, or withdraw it if it is the player's own.

use std::sync::Arc;

use super::card::{self, Look};
use super::playing::Playable;
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Failure, Fetch, escaped};
use crate::app::saves::copies;
use crate::app::saves::shelves::Library;
use crate::app::screens::NewGame;
use crate::app::screens::online::remote::Errand;
use crate::app::screens::online::safety::{self, Subject};
use crate::app::screens::online::{community, parts};
use crate::app::screens::seating::Opponent;
use crate::core::online::{Done, ErrorCode, Reportable, WORK_STARS, Work, WorkCard, WorkRating, WorkState};
use crate::ui::geometry::Rect;
use crate::ui::scene::Role;
use crate::ui::theme::{BODY, SMALL, STRONG};
use crate::ui::widgets::{Answer, Button, Dialog, Page};
use crate::ui::{Align, Icon, Ui};

/// While the server proves its puzzles.
const LOOK_AGAIN_AFTER: f64 = 1.5;

#[derive(Default)]
struct WorkPage {
    page: Page,
    path: String,
    fetch: Option<Fetch<Work>>,
    fetched_at: f64,
    failure: Option<Failure>,
    shown: Option<Shown>,
    /// Nobody need be told if it fails: it is sent again on the next visit.
    play: Option<Fetch<Done>>,
    rating: Errand,
    question: Option<Dialog>,
    withdrawal: Errand,
}

struct Shown {
    work: Work,
    look: Look,
    playable: Option<Playable>,
    kept_edition: Option<u32>,
}

pub(in crate::app::screens::online) fn open(id: String, cx: &mut Context) {
    cx.online.try_again();
    cx.open(WorkPage { path: format!("/works/{}", escaped(&id)), ..WorkPage::default() });
}

/// What only its author is told.
fn standing(ui: &mut Ui, column: &mut Rect, card: &WorkCard) {
    let earlier = if card.edition > 0 { text!("works.earlier_edition_stays") } else { "" };
    match card.state {
        WorkState::Published => {}
        WorkState::Hidden => parts::warn(ui, column, text!("works.operator_hid_it")),
        WorkState::Checking => {
            parts::say(ui, column, text!("works.server_is_proving", earlier).trim(), STRONG, Align::Left);
        }
        WorkState::Refused => {
            parts::warn(ui, column, &text!("works.it_was_refused", earlier, problems = card.problems.join("\n")));
        }
    }
}

/// Gives the number of stars that was tapped.
fn stars(ui: &mut Ui, column: &mut Rect, given: Option<u8>) -> Option<u8> {
    ui.heading(column, if given.is_some() { text!("works.your_rating") } else { text!("works.how_was_it") });
    let mut tapped = None;
    for (count, area) in WORK_STARS.zip(parts::next(column, 48.0).narrowed_to(280.0).columns(5, 0.0)) {
        let label = label!("works.stars_of_five", count);
        let touch = ui.region(area, label.keyed(count), Role::Choice(given == Some(count)), true);
        ui.surface(area, None, touch);
        let (size, ink) = if given >= Some(count) { (38.0, ui.theme.caution) } else { (28.0, ui.theme.muted) };
        ui.icon(Icon("star"), area.center(), size, ink);
        tapped = tapped.or(touch.clicked.then_some(count));
    }
    tapped
}

impl Shown {
    fn footer(&mut self, ui: &mut Ui, area: Rect, cx: &mut Context) {
        let keep = match self.kept_edition {
            None => Button::new(label!("works.keep")).icon(Icon("import")),
            Some(kept) if kept < self.work.card.edition => Button::new(label!("works.update_my_copy")),
            Some(_) => Button::new(label!("works.kept")).icon(Icon("check")).enabled(false),
        };
        let play = Button::primary(label!("common.play")).icon(Icon("play")).enabled(self.playable.is_some());
        match (parts::buttons(ui, area, &[keep, play]), &self.playable) {
            (Some(0), _) => {
                copies::keep(&self.work, cx);
                self.kept_edition = Some(self.work.card.edition);
                cx.notify_if_saved::<Library>(text!("works.it_plays_offline"));
            }
            (Some(_), Some(playable)) => playable.play(cx),
            _ => {}
        }
    }

    fn ways_to_pass_it_on(&self, ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
        let card = &self.work.card;
        if let Some(Playable::Map(rules)) = &self.playable
            && parts::button(ui, column, label!("online.challenge_a_friend"), "people")
        {
            let screen = NewGame::new(Arc::clone(rules), Opponent::Online, cx);
            cx.open(screen);
        }
        let is_public = card.edition > 0 && card.state != WorkState::Hidden;
        if is_public && parts::button(ui, column, label!("link.send_link"), "share") {
            community::share("work", &card.id, text!("works.try_this", title = card.title), cx);
        }
    }
}

impl WorkPage {
    fn present(&mut self, ui: &mut Ui, column: &mut Rect, picture_height: f32, cx: &mut Context) {
        let Some(shown) = &mut self.shown else { return };
        let is_mine = parts::is_me(&shown.work.card.author.id, cx);
        standing(ui, column, &shown.work.card);
        if shown.playable.is_none() {
            parts::warn(ui, column, text!("works.needs_newer_game"));
        }
        shown.look.draw(ui, parts::next(column, picture_height), shown.work.card.kind);
        let summary = format!("{}\n{}", shown.look.outline, card::reception(&shown.work.card));
        parts::say(ui, column, &summary, SMALL, Align::Center);
        if shown.work.played
            && let Some(stars) = stars(ui, column, shown.work.my_stars).filter(|_| !self.rating.is_busy())
        {
            shown.work.my_stars = Some(stars);
            self.rating.send(cx, &format!("{}/rating", self.path), &WorkRating { stars });
        }
        let WorkCard { id, title, description, author, .. } = &shown.work.card;
        if !description.is_empty() {
            parts::say(ui, column, description, BODY, Align::Left);
        }
        parts::player_row(ui, column, 1, author, text!("works.author"), cx);
        shown.ways_to_pass_it_on(ui, column, cx);
        safety::button(ui, column, Subject { kind: Reportable::Work, id, name: title, owner: Some(author) }, cx);
        if is_mine && parts::button(ui, column, label!("online.withdraw"), "bin") {
            self.question = Some(Dialog::default());
        }
        if is_mine {
            parts::say(ui, column, text!("works.how_to_update"), SMALL, Align::Left);
        }
    }

    fn confirm_withdrawal(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(dialog) = &mut self.question else { return };
        let buttons = [Button::new(label!("common.cancel")), Button::primary(label!("works.withdraw_it"))];
        let answer = dialog.ask(ui, text!("works.withdraw_question"), text!("works.copies_stay"), &buttons);
        self.question.take_if(|_| answer.is_some());
        if answer == Some(Answer::Button(1)) {
            self.withdrawal.send(cx, &format!("{}/withdraw", self.path), &Done {});
        }
    }

    fn take_in(&mut self, work: Work, cx: &mut Context) {
        let (playable, card) = (Playable::read(&work.file), &work.card);
        let is_uncounted = !work.played && !parts::is_me(&card.author.id, cx);
        if is_uncounted && playable.as_ref().is_some_and(|playable| playable.was_played(cx)) {
            self.play = Some(cx.online.calls.post(&format!("{}/plays", self.path), &Done {}));
        }
        let was_checking = self.shown.as_ref().is_some_and(|shown| shown.work.card.state == WorkState::Checking);
        if was_checking && card.state == WorkState::Published {
            cx.notify(text!("works.it_is_published"));
        }
        let kept_edition = copies::kept_edition(&cx.store.load(), &card.id);
        self.shown = Some(Shown { look: Look::of(card), playable, kept_edition, work });
    }

    fn reload(&mut self, cx: &mut Context) {
        (self.failure, self.fetch) = (None, Some(cx.online.calls.get(&self.path)));
    }
}

impl Screen for WorkPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = self.shown.is_some().then(|| Page::footer(&mut area));
        let title = self.shown.as_ref().map_or(text!("works.maps_and_chapters"), |shown| &shown.work.card.title);
        let (title, mut page) = (title.to_owned(), std::mem::take(&mut self.page));
        let leaves = page.show(ui, area, &title, |ui, column| {
            match self.failure.clone() {
                Some(failure) if failure.is(ErrorCode::NotFound) => parts::warn(ui, column, text!("works.it_is_gone")),
                Some(failure) if parts::failed(ui, column, &failure, cx) => self.reload(cx),
                None if self.shown.is_none() => parts::say(ui, column, text!("online.connecting"), BODY, Align::Center),
                _ => {}
            }
            self.present(ui, column, (area.h * 0.4).min(column.w), cx);
        });
        self.page = page;
        ui.excuse_cut(&title);
        if let Some((shown, area)) = self.shown.as_mut().zip(footer) {
            shown.footer(ui, area, cx);
        }
        if leaves {
            cx.close();
        }
        self.confirm_withdrawal(ui, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(reply) = Fetch::finish(&mut self.fetch) {
            self.fetched_at = cx.now;
            match reply {
                Ok(work) => self.take_in(work, cx),
                // What has arrived can be played and kept while the line is down.
                Err(failure) => {
                    self.shown.take_if(|_| !failure.is_passing());
                    self.failure = Some(failure);
                }
            }
        }
        let was_rating = self.rating.is_busy();
        if self.rating.succeeded(cx) {
            cx.notify(text!("works.thanks_for_rating"));
        }
        if matches!(Fetch::finish(&mut self.play), Some(Ok(_))) || (was_rating && !self.rating.is_busy()) {
            self.reload(cx);
        }
        if self.withdrawal.succeeded(cx) {
            cx.notify(text!("works.it_is_withdrawn"));
            cx.close();
        }
        let is_checking = self.shown.as_ref().is_some_and(|shown| shown.work.card.state == WorkState::Checking);
        if is_checking && self.fetch.is_none() && self.failure.is_none() && !cx.is_paused {
            match self.fetched_at + LOOK_AGAIN_AFTER {
                due if due <= cx.now => self.reload(cx),
                due => cx.wake_by(due),
            }
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    fn subject(&self) -> Option<String> {
        Some(self.path.clone())
    }
}
