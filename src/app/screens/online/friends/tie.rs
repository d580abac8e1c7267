//! The part of a profile that says how its player stands to me, and changes that.

use super::super::parts;
use super::super::remote::{Errand, Remote};
use super::super::safety::{self, Subject};
use super::{LOOK_AGAIN_AFTER, inviting, path_of, whereabouts};
use crate::app::kit::context::Context;
use crate::app::kit::online::{Interest, Place, Topic, escaped};
use crate::app::session::online::name_of;
use crate::core::online::{Acquaintance, Done, FRIENDS_TOPIC, Player, Tie};
use crate::ui::geometry::Rect;
use crate::ui::theme::{BODY, STRONG};
use crate::ui::widgets::Button;
use crate::ui::{Align, Icon, Ui};

pub(in crate::app::screens::online) struct TiePanel {
    tie: Remote<Acquaintance>,
    errand: Errand,
    _presence: Interest,
}

pub(super) fn answer_request(ui: &mut Ui, column: &mut Rect, from: &Player, errand: &mut Errand, cx: &mut Context) {
    if let Some(accepts) = parts::answer(ui, column, from, label!("game.accept")) {
        errand.send(cx, &path_of(from, if accepts { "befriend" } else { "unfriend" }), &Done {});
    }
}

fn show_friend(ui: &mut Ui, column: &mut Rect, friend: &Acquaintance, cx: &mut Context) {
    parts::say(ui, column, &text!("friends.your_friend_is", whereabouts = whereabouts(friend)), STRONG, Align::Left);
    let score = match friend {
        Acquaintance { wins: 0, losses: 0, draws: 0, .. } => text!("friends.no_games_yet").to_owned(),
        Acquaintance { wins, losses, draws, .. } => text!("friends.our_score", wins, draws, losses),
    };
    parts::say(ui, column, &score, BODY, Align::Left);
    let buttons = [
        Button::primary(label!("friends.invite")).icon(Icon("play")),
        Button::new(label!("online.watch")).icon(Icon("eye")).enabled(friend.game.is_some()),
    ];
    match (parts::buttons(ui, parts::next(column, 48.0), &buttons), &friend.game) {
        (Some(0), _) => inviting::open(friend.clone(), cx),
        (Some(_), Some(game)) => cx.go_online(Place::Game(game.clone())),
        _ => {}
    }
}

impl TiePanel {
    pub fn new(player: &str, cx: &mut Context) -> TiePanel {
        let tie = Remote::new(format!("/players/{}/tie", escaped(player))).on(FRIENDS_TOPIC).every(LOOK_AGAIN_AFTER);
        TiePanel { tie, errand: Errand::default(), _presence: cx.online.want(Topic::Presence) }
    }

    pub fn reload(&mut self) {
        self.tie.reload();
    }

    pub fn show(&mut self, ui: &mut Ui, column: &mut Rect, player: &Player, cx: &mut Context) {
        let TiePanel { tie, errand, .. } = self;
        if errand.finish(cx).is_some() {
            tie.reload();
        }
        let known = tie.show(ui, column, cx);
        let (label, deed) = match known.map(|known| (known, known.tie)) {
            None => (None, ""),
            Some((friend, Tie::Friend)) => {
                show_friend(ui, column, friend, cx);
                (Some(label!("friends.remove_friend")), "unfriend")
            }
            Some((_, Tie::Asking)) => {
                parts::say(ui, column, text!("friends.asks_you"), STRONG, Align::Left);
                answer_request(ui, column, player, errand, cx);
                (None, "")
            }
            Some((_, Tie::Asked)) => {
                parts::say(ui, column, text!("friends.you_have_asked"), BODY, Align::Left);
                (Some(label!("online.withdraw")), "unfriend")
            }
            Some((_, Tie::Blocked)) => {
                parts::say(ui, column, text!("friends.you_have_blocked"), BODY, Align::Left);
                (Some(label!("safety.unblock")), "unblock")
            }
            Some((_, Tie::None)) => (Some(label!("friends.add_friend")), "befriend"),
        };
        let change = label.map(if deed == "befriend" { Button::primary } else { Button::new });
        let buttons: Vec<_> = change.into_iter().chain([Button::new(label!("safety.report_or_block"))]).collect();
        match parts::buttons(ui, parts::next(column, 48.0), &buttons) {
            Some(index) if index + 1 == buttons.len() => safety::open(Subject::of(player), cx),
            Some(_) if known.is_some_and(|known| known.tie == Tie::Friend) => {
                let title = text!("friends.remove_name", name = name_of(player));
                let words = (title, text!("friends.what_removing_does"), label!("friends.remove"));
                errand.ask_first(words, path_of(player, deed), &Done {});
            }
            Some(_) => errand.send(cx, &path_of(player, deed), &Done {}),
            None => {}
        }
    }

    /// Call it after the rest of the screen.
    pub fn show_question(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.errand.show_question(ui, cx);
    }
}
