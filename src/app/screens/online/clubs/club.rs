//! One club: who is in it, what it has played, and what the player can do about it.

use super::super::paged::PagedList;
use super::super::remote::{Errand, Remote};
use super::super::safety::{self, Subject};
use super::super::{community, parts};
use super::members::Members;
use super::{Own, charter, emblem, figures, fixture, name_of, offering};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Interest, Topic};
use crate::core::online::{CLUB_TOPIC, Club, ClubMatch, ClubRole, ClubView, Done, Membership, Reportable};
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, MARGIN, SMALL, TOUCH};
use crate::ui::widgets::{Button, Page};
use crate::ui::{Align, Icon, Ui};

const LEAVING: &str = "/me/leave-club";

struct ClubScreen {
    page: Page,
    view: Remote<ClubView>,
    own: Own,
    shows_matches: bool,
    members: Members,
    matches: PagedList<ClubMatch>,
    errand: Errand,
    leaving: Errand,
    _presence: Interest,
}

#[derive(Clone, Copy)]
enum Deed {
    Join,
    Withdraw,
    Leave,
    Share,
    OfferMatch,
}

pub(in crate::app::screens::online) fn open(id: String, cx: &mut Context) {
    let screen = ClubScreen {
        page: Page::default(),
        view: Remote::new(format!("/clubs/{id}")).on(CLUB_TOPIC),
        own: Own::default(),
        shows_matches: false,
        members: Members::new(&id),
        matches: PagedList::new(format!("/clubs/{id}/matches")).on(CLUB_TOPIC),
        errand: Errand::default(),
        leaving: Errand::default(),
        _presence: cx.online.want(Topic::Presence),
    };
    cx.open(screen);
}

fn present(ui: &mut Ui, column: &mut Rect, ClubView { club, motto, place, role, .. }: &ClubView) {
    let (mut area, Club { wins, draws, losses, .. }) = (parts::next(column, 80.0), club);
    let standing = place.map_or_else(|| figures(club), |place| text!("clubs.place", place, figures = figures(club)));
    let results = text!("online.results", wins, draws, losses);
    ui.status(area, &format!("{}. {standing}. {results}", name_of(club)));
    emblem::draw(ui, area.cut_left(72.0), club.emblem);
    area.cut_left(12.0);
    let (mut words, name) = (area.inset(0.0, 5.0), Font::bold(18.0).elide(name_of(club), area.w));
    ui.fitted_text(words.cut_top(28.0), &name, Font::bold(21.0), ui.theme.text, Align::Left);
    for line in [standing, results] {
        ui.fitted_text(words.cut_top(21.0), &line, SMALL, ui.theme.muted, Align::Left);
    }
    if !motto.is_empty() {
        parts::say(ui, column, motto, BODY, Align::Left);
    }
    if *role == Some(ClubRole::Applicant) {
        parts::say(ui, column, text!("clubs.you_have_asked"), BODY, Align::Left);
    }
}

fn choices(view: &ClubView, own: Option<&Membership>) -> Vec<(Button<'static>, Deed)> {
    let share = (Button::new(label!("clubs.share")).icon(Icon("share")), Deed::Share);
    let join = Button::primary(if view.closed { label!("clubs.ask_to_join") } else { label!("clubs.join") });
    match (view.role, own.map(|own| own.role)) {
        (Some(ClubRole::Applicant), _) => vec![share, (Button::new(label!("online.withdraw")), Deed::Withdraw)],
        (Some(_), _) => vec![(Button::new(label!("clubs.leave")), Deed::Leave), share],
        (None, Some(role)) if role >= Some(ClubRole::Officer) => {
            vec![share, (Button::primary(label!("clubs.offer_match")), Deed::OfferMatch)]
        }
        (None, Some(Some(_))) => vec![share],
        (None, _) => vec![share, (join, Deed::Join)],
    }
}

/// The leader edits the club, and anyone else can report it.
fn corner(ui: &mut Ui, area: Rect, view: &ClubView, cx: &mut Context) {
    let place = Rect { x: area.right() - MARGIN - 88.0, y: area.y + GAP / 2.0, w: 88.0, h: TOUCH };
    if view.role == Some(ClubRole::Leader) {
        if Button::new(label!("clubs.edit")).show(ui, place) {
            charter::open(Some(view), cx);
        }
    } else if Button::new(label!("safety.report")).show(ui, place) {
        let Club { id, name, .. } = &view.club;
        safety::open(Subject { kind: Reportable::Club, id, name, owner: Some(&view.leader) }, cx);
    }
}

impl ClubScreen {
    fn carry_out(&mut self, deed: Deed, view: &ClubView, cx: &mut Context) {
        let Club { id, name, members, .. } = &view.club;
        match deed {
            Deed::Join => self.errand.send(cx, &format!("/clubs/{id}/join"), &Done {}),
            Deed::Withdraw => self.errand.send(cx, LEAVING, &Done {}),
            Deed::Share => community::share("club", id, text!("clubs.see_the_club", name), cx),
            Deed::OfferMatch => offering::open(view.club.clone(), cx),
            Deed::Leave => {
                let meaning = match view.role {
                    _ if *members == 1 => text!("clubs.leaving_ends_it"),
                    Some(ClubRole::Leader) => text!("clubs.leaving_passes_it_on"),
                    _ => text!("clubs.leaving_loses_points"),
                };
                let title = text!("clubs.leave_name", name = name_of(&view.club));
                self.leaving.ask_first((title, meaning, label!("clubs.leave")), LEAVING.to_owned(), &Done {});
            }
        }
    }
}

impl Screen for ClubScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = Page::area(ui);
        let footer = Page::footer(&mut area);
        let leaves = self.page.show(ui, area, text!("clubs.club"), |ui, column| {
            let Some(view) = self.view.show(ui, column, cx) else { return };
            present(ui, column, view);
            let tabs = [(label!("clubs.members"), false), (label!("clubs.matches"), true)];
            ui.choices(column, &tabs, 2, &mut self.shows_matches);
            if !self.shows_matches {
                return self.members.show(ui, column, view, &mut self.errand, cx);
            }
            self.matches.show(ui, column, cx, text!("clubs.no_matches_yet"), |ui, column, number, one, cx| {
                fixture::row(ui, column, number, one, &view.club.id, cx);
            });
        });
        if leaves {
            cx.close();
        }
        let Some(view) = self.view.get().cloned() else { return };
        corner(ui, area, &view, cx);
        let (buttons, deeds): (Vec<_>, Vec<_>) = choices(&view, self.own.poll(cx)).into_iter().unzip();
        if let Some(index) = parts::buttons(ui, footer, &buttons) {
            self.carry_out(deeds[index], &view, cx);
        }
        self.members.show_choices(ui, &view, &mut self.errand, cx);
        self.errand.show_question(ui, cx);
        self.leaving.show_question(ui, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        if self.leaving.succeeded(cx) {
            cx.close();
        } else if self.errand.finish(cx).is_some() {
            self.resume(cx);
        }
    }

    fn resume(&mut self, _: &mut Context) {
        self.view.reload();
        self.own.reload();
        self.members.list.reload();
        self.matches.reload();
    }
}
