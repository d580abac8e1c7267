//! The first online screen: the player's games, quick pairing, and the way to everything else.

use super::form::{self, Purpose};
use super::friends::InboxPart;
use super::quick::Quick;
use super::{account, community, hosting, parts, searching, turn_notices, watch_list};
use crate::app::kit::context::{Context, Screen};
use crate::app::kit::online::{Condition, Failure, Interest, Invitation, Place, Topic};
use crate::app::screens::chess_gold::ModePicker;
use crate::app::screens::seating::Opponent;
use crate::app::screens::{NewGame, link_games};
use crate::app::session::online::{name_of, rating_words, terms_words};
use crate::app::variants::chess_gold::art;
use crate::core::online::ErrorCode;
use crate::core::sorting::Sorting;
use crate::core::wachesaw::Rules;
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, GAP, SMALL};
use crate::ui::widgets::{Button, Dialog, Lead, Page, Row};
use crate::ui::{Align, Icon, Ui};

struct Lobby {
    page: Page,
    interest: Interest,
    quick: Quick,
    inbox: InboxPart,
    /// Asks which game a challenge is to be in.
    choice: Option<Dialog>,
}

pub(super) fn open(cx: &mut Context) {
    if !matches!(cx.online.condition(), Condition::Halted(failure) if failure.is(ErrorCode::Unauthorized)) {
        cx.online.try_again();
    }
    let (interest, quick) = (cx.online.want(Topic::Lobby), Quick::new(cx));
    cx.open(Lobby { page: Page::default(), interest, quick, inbox: InboxPart::default(), choice: None });
}

fn halted(ui: &mut Ui, column: &mut Rect, failure: &Failure, cx: &mut Context) {
    parts::failed(ui, column, failure, cx);
    if failure.is(ErrorCode::Unauthorized) {
        if parts::button(ui, column, label!("account.sign_in"), "lock") {
            form::open(Purpose::SignIn, cx);
        }
        if parts::button(ui, column, label!("online.play_as_guest"), "person") {
            cx.online.try_again();
        }
    }
    // A banned player can still export and delete their data.
    if failure.is(ErrorCode::Banned) && parts::button(ui, column, label!("account.account"), "settings") {
        account::open(cx);
    }
    ui.heading(column, text!("online.other_ways"));
    let by_link = label!("link.play_by_link");
    if parts::row(
        ui,
        column,
        by_link,
        Row::new(Lead::Icon(Icon("share")), by_link.words, text!("online.needs_no_server")),
    ) {
        link_games::open_list(cx);
    }
    let (server, name) =
        (label!("online.server"), cx.online.server().map_or(text!("online.none_is_set"), |server| server.name()));
    if parts::row(ui, column, server, Row::new(Lead::Icon(Icon("globe")), server.words, name)) {
        form::open(Purpose::Server, cx);
    }
}

fn own_games(ui: &mut Ui, column: &mut Rect, cx: &mut Context) {
    let (mut games, challenges) = (cx.online.games.clone(), cx.online.challenges.clone());
    games.order_by(|game| (!game.terms.is_live(), !game.is_my_turn()));
    if !games.is_empty() || !challenges.is_empty() {
        ui.heading(column, text!("online.your_games"));
    }
    (1..).zip(&games).for_each(|(number, game)| parts::game_row(ui, column, number, game, cx));
    let has_slow = games
        .iter()
        .map(|game| &game.terms)
        .chain(challenges.iter().map(|open| &open.terms))
        .any(|terms| !terms.is_live());
    for (number, challenge) in (1usize..).zip(challenges) {
        let (title, detail) =
            (text!("online.open_challenge", code = parts::spaced(&challenge.code)), terms_words(&challenge.terms));
        if parts::row(
            ui,
            column,
            label!("online.challenge_number", number).keyed(&challenge.code),
            Row::new(Lead::Icon(Icon("share")), &title, &detail),
        ) {
            hosting::reopen(challenge, cx);
        }
    }
    if has_slow {
        turn_notices::switch(ui, column, cx);
    }
}

/// It keeps its height whatever it says, so that nothing moves under the thumb.
fn quick_heading(ui: &mut Ui, column: &mut Rect, cx: &Context) {
    let line = Rect { y: column.y + GAP, h: 30.0, ..*column };
    ui.heading(column, text!("online.quick_game"));
    let (words, ink) = match (cx.online.condition(), &cx.online.lobby) {
        (Condition::Connected, Some(lobby)) => {
            (text!("online.head_count", online = lobby.online, playing = lobby.playing), ui.theme.muted)
        }
        (Condition::Reconnecting, _) => (text!("online.reconnecting").to_owned(), ui.theme.bad),
        _ => (text!("online.connecting").to_owned(), ui.theme.muted),
    };
    ui.text(line, &words, SMALL, ink, Align::Right);
    ui.status(line, &words);
}

fn open_offers(ui: &mut Ui, column: &mut Rect, quick: &Quick, cx: &mut Context) {
    let Some(lobby) = cx.online.lobby.clone() else { return };
    ui.heading(column, text!("online.open_offers"));
    let me = cx.online.player().map(|me| me.id.clone());
    let challenges = lobby.challenges.iter().filter(|challenge| Some(&challenge.challenger.id) != me.as_ref());
    let mut number = 0usize;
    for (queue, title) in lobby.queues.iter().filter_map(|queue| Some((queue, quick.title_of(&queue.seek.rules)?))) {
        number += 1;
        let (waiting, detail) =
            (text!("online.count_waiting", count = queue.waiting), searching::seek_words(&queue.seek, title));
        if parts::row(
            ui,
            column,
            label!("online.offer_number", number).keyed(&queue.seek),
            Row::new(Lead::Icon(Icon("people")), &waiting, &detail),
        ) {
            searching::open(queue.seek.clone(), title.to_owned(), cx);
        }
    }
    for challenge in challenges {
        number += 1;
        let title = format!("{} {}", name_of(&challenge.challenger), rating_words(challenge.rating));
        let (icon, detail) =
            (if challenge.challenger.bot { "computer" } else { "person" }, terms_words(&challenge.terms));
        if parts::row(
            ui,
            column,
            label!("online.offer_number", number).keyed(&challenge.code),
            Row::new(Lead::Icon(Icon(icon)), &title, &detail),
        ) {
            cx.go_online(Place::Invitation(Invitation::typed(&challenge.code)));
        }
    }
    if number == 0 {
        parts::say(ui, column, text!("online.no_offers"), BODY, Align::Left);
    }
}

/// Says whether the player wants to make a challenge.
fn tiles(ui: &mut Ui, column: &mut Rect, inbox: &InboxPart, cx: &mut Context) -> bool {
    column.cut_top(GAP);
    let tile = |label, icon| Button::new(label).icon(Icon(icon));
    let friends = [tile(label!("online.challenge"), "add"), tile(label!("online.enter_code"), "pencil")];
    let clicked = parts::buttons(ui, parts::next(column, 48.0), &friends);
    if clicked == Some(1) {
        form::open(Purpose::Code, cx);
    }
    let me = cx.online.player().map(|me| me.id.clone());
    let others = [tile(label!("online.watch"), "eye"), tile(label!("online.profile"), "person").enabled(me.is_some())];
    match (parts::buttons(ui, parts::next(column, 48.0), &others), me) {
        (Some(0), _) => watch_list::open(cx),
        (Some(_), Some(me)) => cx.go_online(Place::Profile(me)),
        _ => {}
    }
    let together = label!("community.community");
    let headline = inbox.headline();
    let detail = headline.as_deref().unwrap_or(text!("community.what_it_holds"));
    let look = Row::new(Lead::Icon(Icon("people")), together.words, detail);
    if parts::row(ui, column, together, look) {
        community::open(cx);
    }
    clicked == Some(0)
}

/// Says whether the question is over.
fn ask_which_game(ui: &mut Ui, dialog: &mut Dialog, cx: &mut Context) -> bool {
    let answer =
        dialog.show(ui, text!("online.challenge_a_friend"), &[Button::new(label!("common.cancel"))], |ui, column| {
            let (wachesaw, chess_gold) = (label!("menu.wachesaw"), label!("gold_play.chess_gold"));
            if parts::row(
                ui,
                column,
                wachesaw,
                Row::new(Lead::Icon(Icon("map")), wachesaw.words, text!("link.on_any_map")),
            ) {
                let screen = NewGame::new(Rules::classic(), Opponent::Online, cx);
                cx.open(screen);
            }
            if parts::row(
                ui,
                column,
                chess_gold,
                Row::new(Lead::Figure(art::coin()), chess_gold.words, text!("online.in_any_mode")),
            ) {
                cx.open(ModePicker::against(Opponent::Online));
            }
        });
    answer.is_some() || !cx.navigation.is_empty()
}

impl Screen for Lobby {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let leaves = self.page.show(ui, Page::area(ui), text!("online.play_online"), |ui, column| {
            if let Condition::Halted(failure) = cx.online.condition() {
                return halted(ui, column, &failure, cx);
            }
            if cx.online.condition() == Condition::Reconnecting && cx.online.lobby.is_none() {
                return halted(ui, column, &Failure::Unreachable, cx);
            }
            self.inbox.show_invitations(ui, column, cx);
            own_games(ui, column, cx);
            quick_heading(ui, column, cx);
            self.quick.show(ui, column, cx);
            if tiles(ui, column, &self.inbox, cx) {
                self.choice = Some(Dialog::default());
            }
            open_offers(ui, column, &self.quick, cx);
        });
        if leaves {
            cx.close();
        }
        self.quick.pick(ui, cx);
        self.choice.take_if(|dialog| ask_which_game(ui, dialog, cx));
    }

    /// Under a game, the lobby's news would only cost data.
    fn suspend(&mut self, cx: &mut Context) {
        if !cx.is_paused {
            self.interest = cx.online.want(Topic::Presence);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.interest = cx.online.want(Topic::Lobby);
        self.inbox.reload();
    }
}
