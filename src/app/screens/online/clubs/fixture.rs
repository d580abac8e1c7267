//! A match between two clubs: as a row of a list, and as a screen.

use std::cmp::Ordering;

use super::super::parts;
use super::super::remote::{Errand, Remote};
use super::{club_row, emblem_row, name_of};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Interest, Place, Topic};
use crate::app::session::online::{name_of as players_name, terms_words};
use crate::core::online::{CLUB_TOPIC, ClubBoard, ClubMatch, ClubMatchStage, ClubMatchView, ClubRole, Done};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, STRONG};
use crate::ui::widgets::{Button, Lead, Page, Row};
use crate::ui::{Align, Icon, Ui};

/// Seconds. Onlookers are not told of changes, and nobody is told of a seat that lapses.
const LOOK_AGAIN_AFTER: f64 = 20.0;
const DAY_MS: u64 = 86_400_000;

struct Fixture {
    page: Page,
    path: String,
    view: Remote<ClubMatchView>,
    errand: Errand,
    declining: Errand,
    /// The player has sat down on this screen, so their game opens when it comes.
    awaits_game: bool,
    _presence: Interest,
}

enum Deed {
    /// The last part of a call's path.
    Call(&'static str),
    Decline,
    See(String),
}

pub(super) fn open(id: &str, cx: &mut Context) {
    let (path, _presence) = (format!("/club-matches/{id}"), cx.online.want(Topic::Presence));
    let view = Remote::new(&path).on(CLUB_TOPIC).every(LOOK_AGAIN_AFTER);
    let (errand, declining) = Default::default();
    cx.open(Fixture { page: Page::default(), path, view, errand, declining, awaits_game: false, _presence });
}

/// It is told from the side of `club`.
pub(super) fn row(ui: &mut Ui, column: &mut Rect, number: usize, one: &ClubMatch, club: &str, cx: &mut Context) {
    let is_home = one.home.club.id == club;
    let (ours, theirs) = if is_home { (&one.home, &one.away) } else { (&one.away, &one.home) };
    let score = format!("{}–{}", ours.score, theirs.score);
    let state = match (one.stage, ours.score.cmp(&theirs.score)) {
        (ClubMatchStage::Offered, _) if is_home => text!("clubs.offer_sent").to_owned(),
        (ClubMatchStage::Offered, _) => text!("clubs.offers_a_match").to_owned(),
        (ClubMatchStage::Playing, _) if theirs.waiting > 0 => text!("clubs.opponent_waits", score),
        (ClubMatchStage::Playing, _) => text!("clubs.under_way", score),
        (ClubMatchStage::Over, Ordering::Greater) => format!("{} {score}", text!("online.won")),
        (ClubMatchStage::Over, Ordering::Less) => format!("{} {score}", text!("online.lost")),
        (ClubMatchStage::Over, Ordering::Equal) => format!("{} {score}", text!("common.draw")),
    };
    let title = text!("clubs.against", name = name_of(&theirs.club));
    let look = Row::new(Lead::Icon(Icon("reeds")), &title, &state);
    if emblem_row(ui, column, label!("clubs.match_number", number).keyed(&one.id), &theirs.club, look) {
        open(&one.id, cx);
    }
}

fn own_game<'a>(view: &'a ClubMatchView, cx: &Context) -> Option<&'a ClubBoard> {
    let is_mine = |board: &&ClubBoard| parts::is_me(&board.home.id, cx) || parts::is_me(&board.away.id, cx);
    view.games.iter().filter(|board| board.home_score.is_none()).find(is_mine)
}

/// For how many more days a game can begin, if one can.
fn days_open(ClubMatchView { summary, games, .. }: &ClubMatchView, cx: &Context) -> Option<u64> {
    let left = summary.closes_at.saturating_sub(cx.clock.unix_time() as u64 * 1000);
    (left > 0 && games.len() < summary.boards as usize).then(|| left.div_ceil(DAY_MS))
}

fn state_words(view: &ClubMatchView, cx: &Context) -> String {
    let ClubMatch { home, away, boards, stage, terms, .. } = &view.summary;
    match (stage, days_open(view, cx), home.score.cmp(&away.score)) {
        (ClubMatchStage::Offered, ..) => text!("clubs.awaits_answer", name = name_of(&away.club), boards),
        (ClubMatchStage::Playing, None, _) => text!("clubs.awaits_last_games").to_owned(),
        (ClubMatchStage::Playing, ..) if view.seated && terms.is_live() => text!("clubs.you_wait_online").to_owned(),
        (ClubMatchStage::Playing, ..) if view.seated => text!("clubs.you_wait").to_owned(),
        (ClubMatchStage::Playing, Some(1), _) => text!("clubs.last_day", begun = view.games.len(), boards),
        (ClubMatchStage::Playing, Some(days), _) => text!("clubs.days_left", begun = view.games.len(), boards, days),
        (ClubMatchStage::Over, _, Ordering::Greater) => text!("clubs.has_won", name = name_of(&home.club)),
        (ClubMatchStage::Over, _, Ordering::Less) => text!("clubs.has_won", name = name_of(&away.club)),
        (ClubMatchStage::Over, _, Ordering::Equal) => text!("clubs.is_drawn").to_owned(),
    }
}

fn present(ui: &mut Ui, column: &mut Rect, view: &ClubMatchView, cx: &mut Context) {
    let ClubMatch { home, away, terms, stage, .. } = &view.summary;
    for (number, side) in [(1usize, home), (2, away)] {
        let detail = match (stage, side.waiting) {
            (ClubMatchStage::Offered, _) => super::figures(&side.club),
            (_, 0) => text!("clubs.score", score = side.score),
            (_, count) => text!("clubs.score_and_waiting", score = side.score, count),
        };
        club_row(ui, column, label!("clubs.club_number", number), &side.club, name_of(&side.club), &detail, cx);
    }
    parts::say(ui, column, &terms_words(terms), STRONG, Align::Left);
    parts::say(ui, column, &state_words(view, cx), BODY, Align::Left);
    if !view.games.is_empty() {
        ui.heading(column, text!("clubs.games"));
    }
    for (number, board) in (1usize..).zip(&view.games) {
        let (icon, result) = match board.home_score {
            Some(score) => ("check", format!("{score}–{}", 2u32.saturating_sub(score))),
            None => ("eye", text!("friends.playing").to_owned()),
        };
        let title = text!("online.against", white = players_name(&board.home), black = players_name(&board.away));
        let label = label!("online.game_number", number);
        if parts::row(ui, column, label.keyed(&board.game), Row::new(Lead::Icon(Icon(icon)), &title, &result)) {
            cx.go_online(Place::Game(board.game.clone()));
        }
    }
}

fn choices(view: &ClubMatchView, cx: &Context) -> Vec<(Button<'static>, Deed)> {
    let ClubMatch { home, away, stage, .. } = &view.summary;
    let club = view.membership.club.as_ref().map(|club| &club.id);
    let role = view.membership.role.filter(|_| club == Some(&home.club.id) || club == Some(&away.club.id));
    let (plays, arranges) = (role >= Some(ClubRole::Member), role >= Some(ClubRole::Officer));
    let only = match (stage, own_game(view, cx)) {
        (_, Some(board)) => (Button::primary(label!("online.see_game")), Deed::See(board.game.clone())),
        (ClubMatchStage::Offered, _) if arranges && club == Some(&away.club.id) => {
            let accept = (Button::primary(label!("game.accept")), Deed::Call("accept"));
            return vec![(Button::new(label!("friends.decline")), Deed::Decline), accept];
        }
        (ClubMatchStage::Offered, _) if arranges => (Button::new(label!("online.withdraw")), Deed::Decline),
        (ClubMatchStage::Playing, _) if view.seated => (Button::new(label!("clubs.stop_waiting")), Deed::Call("stand")),
        (ClubMatchStage::Playing, _) if plays && days_open(view, cx).is_some() => {
            (Button::primary(label!("clubs.play_for_club")).icon(Icon("play")), Deed::Call("sit"))
        }
        _ => return Vec::new(),
    };
    vec![only]
}

impl Screen for Fixture {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let choices = self.view.poll(cx).map(|view| choices(view, cx)).unwrap_or_default();
        let (buttons, deeds): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let mut area = Page::area(ui);
        let footer = (!buttons.is_empty()).then(|| Page::footer(&mut area));
        let leaves = self.page.show(ui, area, text!("clubs.club_match"), |ui, column| {
            self.view.show(ui, column, cx).into_iter().for_each(|view| present(ui, column, view, cx));
        });
        match footer.and_then(|footer| parts::buttons(ui, footer, &buttons)).map(|index| &deeds[index]) {
            Some(Deed::Call(deed)) => {
                self.awaits_game = *deed == "sit";
                self.errand.send(cx, &format!("{}/{deed}", self.path), &Done {});
            }
            Some(Deed::Decline) => self.declining.send(cx, &format!("{}/decline", self.path), &Done {}),
            Some(Deed::See(game)) => cx.go_online(Place::Game(game.clone())),
            None if leaves => cx.close(),
            None => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.declining.succeeded(cx) {
            return cx.close();
        }
        if self.errand.finish(cx).is_some() {
            self.view.reload();
        }
        // The attendant opens a live game.
        let view = self.view.get().filter(|view| self.awaits_game && !view.summary.terms.is_live());
        if let Some(board) = view.and_then(|view| own_game(view, cx)) {
            self.awaits_game = false;
            cx.go_online(Place::Game(board.game.clone()));
        }
    }

    fn resume(&mut self, _: &mut Context) {
        self.view.reload();
    }
}
