//! One tournament: where it has got to, its standings and games, and joining or leaving it.

use super::{bracket, tables, words};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Failure, Fetch, Interest, Place, Topic, escaped};
use crate::app::screens::online::remote::Errand;
use crate::app::screens::online::safety::{self, Subject};
use crate::app::screens::online::{community, parts};
use crate::app::session::online::{name_of, terms_words};
use crate::core::online::{Done, ErrorCode, Format, GameCard, Phase, Reportable, TournamentView};
use crate::ui::geometry::Rect;
use crate::ui::text::Font;
use crate::ui::theme::{BODY, GAP, RADIUS, SMALL, TITLE, TOUCH};
use crate::ui::widgets::{Answer, Button, Dialog, Page};
use crate::ui::{Align, Icon, Ui};

/// Seconds between fetches: at least, however often it changes; and at most, since onlookers are told of no change.
const SOONEST_AGAIN: f64 = 1.5;
const LATEST_AGAIN: f64 = 8.0;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Join,
    Withdraw,
    Start,
    Cancel,
    Invite,
    Play,
}

struct TournamentPage {
    page: Page,
    id: String,
    _presence: Interest,
    fetch: Option<Fetch<TournamentView>>,
    /// When it was last asked for, and at which revision.
    asked: (f64, u32),
    view: Option<TournamentView>,
    heard_at: f64,
    failure: Option<Failure>,
    /// The bracket or a round's games, in place of the standings. Until the player chooses, it is so for a knockout.
    shows_games: Option<bool>,
    /// The round that the player has turned to.
    round: Option<u32>,
    errand: Errand,
    /// A step that cannot be undone, and the question about it.
    doubt: Option<(Step, Dialog)>,
}

pub(in crate::app::screens::online) fn open(id: &str, cx: &mut Context) {
    let _presence = cx.online.want(Topic::Presence);
    cx.open(TournamentPage {
        page: Page::default(),
        id: escaped(id),
        _presence,
        fetch: None,
        asked: (0.0, 0),
        view: None,
        heard_at: 0.0,
        failure: None,
        shows_games: None,
        round: None,
        errand: Errand::default(),
        doubt: None,
    });
}

fn own_game(view: &TournamentView, cx: &Context) -> Option<String> {
    let is_its = |game: &&GameCard| game.terms.tournament == view.card.terms.tournament;
    cx.online.games.iter().find(is_its).map(|game| game.id.clone())
}

fn is_host(view: &TournamentView, cx: &Context) -> bool {
    view.card.host.as_ref().is_some_and(|host| parts::is_me(&host.id, cx))
}

/// What the footer offers, the likeliest last.
fn steps(view: &TournamentView, cx: &Context) -> Vec<Step> {
    let (card, is_swiss) = (&view.card, view.card.format == Format::Swiss);
    let own = view.standings.iter().find(|entrant| parts::is_me(&entrant.player.id, cx));
    let has_lost = |seed| {
        let mut decided = view.pairings.iter().filter(|pairing| pairing.has(seed) && pairing.verdict.is_some());
        !is_swiss && decided.any(|pairing| pairing.winner(card.format) != Some(seed))
    };
    match card.phase {
        Phase::Open if is_host(view, cx) && card.next_in_ms.is_none() && card.joined => vec![Step::Invite, Step::Start],
        Phase::Playing if own_game(view, cx).is_some() => vec![Step::Withdraw, Step::Play],
        Phase::Playing if !is_swiss && own.is_none_or(|own| own.withdrawn || has_lost(own.seed)) => vec![Step::Invite],
        Phase::Open | Phase::Playing if card.joined => vec![Step::Withdraw, Step::Invite],
        Phase::Open | Phase::Playing => vec![Step::Invite, Step::Join],
        Phase::Finished => vec![Step::Invite],
        Phase::Cancelled => Vec::new(),
    }
}

fn banner(ui: &mut Ui, column: &mut Rect, view: &TournamentView, age: f64, cx: &Context) {
    let own = view.standings.iter().position(|entrant| parts::is_me(&entrant.player.id, cx));
    let (state, outlook) = (words::state(&view.card, age, true), words::outlook(view, own));
    // It has room for two lines whatever it says, so that little moves under the thumb.
    let lines = BODY.height_of(&outlook, column.w - 24.0);
    let panel = parts::next(column, 30.0 + lines.max(2.0 * BODY.line_height()) + 16.0);
    ui.fill(panel, RADIUS, ui.theme.panel);
    let mut content = Rect::around(panel.center(), panel.w - 24.0, 30.0 + lines);
    let (line, ink) =
        (content.cut_top(30.0), if view.card.winner.is_some() { ui.theme.caution } else { ui.theme.text });
    ui.fitted_text(line, &Font::bold(17.0).elide(&state, line.w), Font::bold(20.0), ink, Align::Center);
    ui.status(line, &state);
    ui.paragraph(&mut content, &outlook, BODY, ui.theme.muted, Align::Center);
    ui.announce(&outlook);
    let terms = format!("{} · {}", words::format(view.card.format), terms_words(&view.card.terms));
    parts::say(ui, column, &terms, SMALL, Align::Center);
}

impl TournamentPage {
    fn ask(&mut self, cx: &mut Context) {
        let is_swiss = self.view.as_ref().is_some_and(|view| view.card.format == Format::Swiss);
        let query = self.round.filter(|_| is_swiss).map(|round| format!("?round={round}")).unwrap_or_default();
        self.fetch = Some(cx.online.calls.get(&format!("/tournaments/{}{query}", self.id)));
        self.asked = (cx.now, self.revision(cx));
    }

    fn revision(&self, cx: &Context) -> u32 {
        cx.online.revision(&format!("tournament/{}", self.id))
    }

    fn content(&mut self, ui: &mut Ui, column: &mut Rect, view: &TournamentView, cx: &mut Context) {
        let (card, is_knockout) = (&view.card, view.card.format == Format::Knockout);
        banner(ui, column, view, cx.now - self.heard_at, cx);
        let mut shows_games = card.round > 0 && self.shows_games.unwrap_or(is_knockout);
        let tabs = match is_knockout {
            true => [(label!("tournaments.bracket"), true), (label!("tournaments.players"), false)],
            false => [(label!("tournaments.standings"), false), (label!("tournaments.games"), true)],
        };
        if card.round == 0 {
            ui.heading(column, &words::players(card.entrants));
        } else if ui.choices(column, &tabs, 2, &mut shows_games) {
            self.shows_games = Some(shows_games);
        }
        match (shows_games, is_knockout) {
            (true, true) => bracket::show(ui, column, view, &mut self.round, cx),
            (true, false) => self.swiss_round(ui, column, view, cx),
            (false, _) => tables::standings(ui, column, view, cx),
        }
        column.cut_top(GAP);
        if card.phase == Phase::Open {
            let advice = if card.entrants < 2 { text!("tournaments.needs_two") } else { text!("tournaments.turn_up") };
            parts::say(ui, column, advice, BODY, Align::Left);
        }
        parts::say(ui, column, words::how_it_works(card.format), SMALL, Align::Left);
        let Some(host) = &card.host else { return };
        parts::say(ui, column, &text!("tournaments.hosted_by", name = name_of(host)), SMALL, Align::Left);
        safety::button(
            ui,
            column,
            Subject { kind: Reportable::Tournament, id: &card.id, name: &card.name, owner: Some(host) },
            cx,
        );
        if is_host(view, cx)
            && card.phase == Phase::Open
            && parts::button(ui, column, label!("tournaments.call_off"), "bin")
        {
            self.doubt = Some((Step::Cancel, Dialog::default()));
        }
    }

    fn swiss_round(&mut self, ui: &mut Ui, column: &mut Rect, view: &TournamentView, cx: &mut Context) {
        let (round, latest) = (self.round.unwrap_or(view.card.round), view.card.round);
        let arrows =
            [(label!("tournaments.round_before"), round > 1), (label!("tournaments.round_after"), round < latest)];
        let step = ui.pager(column.cut_top(TOUCH), &words::round(&view.card, round), arrows);
        if step != 0 {
            self.round = Some(round.saturating_add_signed(step)).filter(|&round| round < latest);
        }
        tables::games(ui, column, view, cx);
    }

    fn button(&self, step: Step, view: &TournamentView) -> Button<'static> {
        let has_room =
            view.card.phase == Phase::Open || view.card.format == Format::Swiss && view.card.winner.is_none();
        let button = match step {
            Step::Join => Button::primary(label!("tournaments.join")).icon(Icon("add")),
            Step::Withdraw | Step::Cancel => Button::new(label!("online.withdraw")),
            Step::Start => {
                return Button::primary(label!("tournaments.start"))
                    .icon(Icon("play"))
                    .enabled(view.card.entrants >= 2);
            }
            Step::Invite if has_room => Button::new(label!("tournaments.invite")).icon(Icon("share")),
            Step::Invite => Button::new(label!("tournaments.share")).icon(Icon("share")),
            Step::Play => Button::primary(label!("tournaments.to_game")).icon(Icon("play")),
        };
        button.enabled(!self.errand.is_busy())
    }

    fn take(&mut self, step: Step, view: &TournamentView, cx: &mut Context) {
        let verb = match step {
            Step::Invite => {
                return community::share(
                    "tournament",
                    &self.id,
                    text!("tournaments.invitation", name = view.card.name),
                    cx,
                );
            }
            Step::Play => return own_game(view, cx).into_iter().for_each(|game| cx.go_online(Place::Game(game))),
            Step::Join => "join",
            Step::Withdraw => "withdraw",
            Step::Start => "start",
            Step::Cancel => "cancel",
        };
        if step == Step::Join {
            // Even if the player leaves before the reply, their games must find them.
            cx.online.expect_tournament(&mut cx.store);
        }
        self.errand.send(cx, &format!("/tournaments/{}/{verb}", self.id), &Done {});
    }

    fn confirm(&mut self, ui: &mut Ui, view: &TournamentView, cx: &mut Context) {
        let Some((step, dialog)) = &mut self.doubt else { return };
        let (step, label, message) = match *step {
            Step::Cancel => (Step::Cancel, label!("tournaments.call_off"), text!("tournaments.nobody_plays")),
            step => (step, label!("online.withdraw"), text!("tournaments.no_way_back")),
        };
        let answer = dialog.ask(ui, label.words, message, &[Button::new(label!("online.not_now")), Button::new(label)]);
        self.doubt.take_if(|_| answer.is_some());
        if answer == Some(Answer::Button(1)) {
            self.take(step, view, cx);
        }
    }
}

impl Screen for TournamentPage {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (view, mut page, mut area) = (self.view.take(), std::mem::take(&mut self.page), Page::area(ui));
        let steps = view.as_ref().map(|view| steps(view, cx)).unwrap_or_default();
        let footer = (!steps.is_empty()).then(|| Page::footer(&mut area));
        let name = view.as_ref().map_or(text!("tournaments.tournament"), |view| &view.card.name);
        let title = Font { size: TITLE.size - 3.0, ..TITLE }.elide(name, area.w - TOUCH - 2.0 * GAP);
        let (mut tries_again, round) = (false, self.round);
        let leaves = page.show(ui, area, &title, |ui, column| {
            match &self.failure {
                Some(failure) if failure.is(ErrorCode::NotFound) => {
                    parts::warn(ui, column, text!("tournaments.no_such"))
                }
                Some(failure) => tries_again = parts::failed(ui, column, failure, cx),
                None if view.is_none() => parts::say(ui, column, text!("online.connecting"), BODY, Align::Center),
                None => {}
            }
            view.iter().for_each(|view| self.content(ui, column, view, cx));
        });
        if let Some((view, footer)) = view.as_ref().zip(footer) {
            let buttons: Vec<_> = steps.iter().map(|&step| self.button(step, view)).collect();
            let is_final = view.card.format == Format::Knockout && view.card.phase == Phase::Playing;
            match parts::buttons(ui, footer, &buttons).map(|index| steps[index]) {
                Some(Step::Withdraw) if is_final => self.doubt = Some((Step::Withdraw, Dialog::default())),
                Some(step) => self.take(step, view, cx),
                None => {}
            }
            self.confirm(ui, view, cx);
        }
        let has_turned = round != self.round && view.as_ref().is_some_and(|view| view.card.format == Format::Swiss);
        (self.view, self.page) = (view, page);
        if tries_again || has_turned {
            self.ask(cx);
        } else if leaves {
            cx.close();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match Fetch::finish(&mut self.fetch) {
            Some(Ok(view)) => {
                if view.card.joined && matches!(view.card.phase, Phase::Open | Phase::Playing) {
                    cx.online.expect_tournament(&mut cx.store);
                }
                (self.view, self.heard_at, self.failure) = (Some(view), cx.now, None);
            }
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        if self.errand.succeeded(cx) {
            self.ask(cx);
        }
        let card = self.view.as_ref().map(|view| &view.card);
        let is_settled = match &self.failure {
            Some(failure) => !failure.is_passing(),
            None => card.is_some_and(|card| matches!(card.phase, Phase::Finished | Phase::Cancelled)),
        };
        if is_settled || cx.is_paused {
            return;
        }
        let left = card.and_then(|card| words::seconds_left(card, cx.now - self.heard_at));
        if let Some(wait) = card.and_then(|card| card.next_in_ms).filter(|_| matches!(left, Some(1..=3_600))) {
            cx.wake_by(cx.now + (wait as f64 / 1000.0 - (cx.now - self.heard_at)).fract() + 0.01);
        }
        let is_stale = self.asked.1 != self.revision(cx) || left == Some(0) && self.failure.is_none();
        // A large one changes all the time, and has many looking at it.
        let soonest = SOONEST_AGAIN + card.map_or(0.0, |card| f64::from(card.entrants / 40));
        match self.asked.0 + if is_stale { soonest.min(LATEST_AGAIN) } else { LATEST_AGAIN } {
            _ if self.fetch.is_some() => {}
            due if due <= cx.now => self.ask(cx),
            due => cx.wake_by(due),
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.ask(cx);
    }

    fn subject(&self) -> Option<String> {
        Some("tournament".to_owned())
    }
}
