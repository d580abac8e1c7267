//! A match on a server. The server holds the truth; the player's own action shows before it has answered.

mod errands;
mod filing;
mod remarks;
mod replay;

use std::sync::Arc;

pub(in crate::app) use filing::file;
pub(in crate::app) use remarks::{emote_words, name_of, rating_words, terms_words};
pub(in crate::app) use replay::Replay;

use super::{Allowed, Prompt, Session, Step};
use crate::app::kit::context::Context;
use crate::app::kit::online::{Condition, Failure, Interest, Link, Memory, Place, Standing};
use crate::app::table::Card;
use crate::app::variants::Playable;
use crate::core::online::{Ask, ErrorCode, GameState, GameUpdate, GameView, GivenBack, News, OfferKind, Say, Seated};
use crate::core::play::{Command, Proposal, SeatView, Viewable};
use crate::core::{Reason, Side, json};
use crate::ui::Label;
use errands::Errands;

/// One online game is open at a time.
pub(in crate::app) const IDENTITY: &str = "online game";

pub(in crate::app) struct OnlineSession<G: Playable> {
    interest: Interest,
    /// As last told whole, with the state of every update since.
    game: GameView,
    /// When `game.state` came. Its times count from then.
    heard_at: f64,
    confirmed: SeatView<G>,
    /// With the player's own action, and the time that has passed.
    view: SeatView<G>,
    errands: Errands<G::Action>,
    /// With when it came.
    given_back: Option<(GivenBack, f64)>,
    condition: Condition,
    now: f64,
    /// When the game was last known to be as the server has it.
    in_step_at: f64,
    is_muted: bool,
}

/// `None` if this version of the game cannot follow it.
fn read_view<G: Viewable>(game: &GameView) -> Option<SeatView<G>> {
    let rules = match &game.rule_file {
        Some(file) => Arc::new(json::read(file.to_string().as_bytes(), G::read_embedded).ok()?.value),
        None => G::known_as(game.terms.rules.as_deref()?)?,
    };
    let tag = |(side, seated): (Side, &Seated)| (side.to_string(), name_of(&seated.player));
    let tags = [(Side::White, &game.white), (Side::Black, &game.black)].map(tag).into();
    Some(SeatView { tags, ..game.sheet.read(&rules, None)? })
}

impl<G: Playable> OnlineSession<G> {
    /// `later` is what has come since the game. `None` if this version cannot follow it.
    pub fn join(
        interest: Interest,
        game: GameView,
        later: Vec<(f64, News)>,
        cx: &mut Context,
    ) -> Option<OnlineSession<G>> {
        let confirmed = read_view::<G>(&game)?;
        let mut session = OnlineSession {
            interest,
            // A player who comes back in a new window has not been told either.
            given_back: game
                .state
                .given_back
                .filter(|given| given.seq + 2 > game.state.seq)
                .map(|given| (given, cx.now)),
            game,
            heard_at: cx.now,
            view: confirmed.clone(),
            confirmed,
            errands: Errands::default(),
            condition: Condition::Connected,
            now: cx.now,
            in_step_at: cx.now,
            is_muted: cx.store.load::<Memory>().is_muted,
        };
        file(&session.game, cx);
        later.into_iter().for_each(|(at, news)| session.hear(news, at, cx));
        session.foresee();
        Some(session)
    }

    fn seated(&self, side: Side) -> &Seated {
        if side == Side::White { &self.game.white } else { &self.game.black }
    }

    fn hear(&mut self, news: News, at: f64, cx: &mut Context) {
        let seq = self.game.state.seq;
        match news {
            News::Game(game) => match read_view(&game) {
                Some(view) => {
                    let earlier = std::mem::replace(&mut self.game, *game).state;
                    self.confirm(view, &earlier, at, cx);
                    file(&self.game, cx);
                }
                None => cx.alert(text!("game.this_game_cannot"), text!("online_trouble.too_old")),
            },
            News::Update(update) if update.state.seq > seq => {
                let GameUpdate { state, sheet, .. } = *update;
                match sheet.read(&self.confirmed.rules, Some(&self.confirmed)).filter(|_| state.seq == seq + 1) {
                    Some(view) => {
                        let earlier = std::mem::replace(&mut self.game.state, state);
                        self.confirm(SeatView { tags: self.confirmed.tags.clone(), ..view }, &earlier, at, cx);
                    }
                    None => self.interest.renew(),
                }
            }
            News::Emote { side, emote, .. } if !self.is_muted || self.own_side() == Some(side) => {
                let name = name_of(&self.seated(side).player);
                cx.notify(text!("online.says", name, words = emote_words(emote)));
            }
            News::Ok { id } => self.errands.finish(id),
            News::Refused { id: Some(id), error } => match self.errands.refuse(id, Failure::Refused(error), at) {
                Some(failure) if !failure.is(ErrorCode::GameOver) => cx.notify(failure.words()),
                _ => {}
            },
            _ => {}
        }
    }

    fn confirm(&mut self, view: SeatView<G>, earlier: &GameState, at: f64, cx: &mut Context) {
        (self.confirmed, self.heard_at) = (view, at);
        let (id, state) = (&self.game.id, &self.game.state);
        if let Some(given) = state.given_back.filter(|given| given.seq > earlier.seq) {
            self.given_back = Some((given, at));
        }
        if let Some(next) = state.rematch.as_ref().filter(|_| earlier.rematch.is_none()) {
            cx.go_online(Place::Game(next.clone()));
        }
        let was_mine = earlier.offer.is_some_and(|offer| Some(offer.by) == self.game.side);
        let is_unmoved = state.offer.is_none()
            && (state.ply, state.outcome, &state.rematch) == (earlier.ply, earlier.outcome, &None);
        if was_mine && is_unmoved && self.errands.is_empty() {
            cx.notify(text!("online.offer_declined"));
        }
        if let Some(card) = cx.online.games.iter_mut().find(|card| card.id == *id) {
            (card.ply, card.turn, card.side) = (state.ply, Some(state.turn), self.game.side);
        }
        self.errands.keep_those_for(state);
    }

    fn foresee(&mut self) {
        self.view =
            self.errands.action().map_or_else(|| self.confirmed.clone(), |action| self.confirmed.foreseeing(action));
    }

    /// What is left now of a time that the server gave.
    fn left_of(&self, milliseconds: u64) -> u64 {
        milliseconds.saturating_sub(((self.now - self.heard_at) * 1000.0) as u64)
    }

    /// Until an action has arrived, its player's time goes on.
    fn run_clocks(&mut self) {
        let mut times = self.confirmed.times;
        let is_sure = self.errands.action().is_none() && self.interest.standing() != Standing::Doubted;
        if let Some(left) =
            times.clocks_ms.as_mut().filter(|_| times.is_running).map(|both| &mut both[self.confirmed.turn.index()])
        {
            *left = self.left_of(*left);
            times.is_running = is_sure && *left > 0;
        }
        times.turn_ms = times.turn_ms.map(|left| self.left_of(left)).filter(|&left| is_sure && left > 0);
        self.view.times = times;
    }

    fn run(&mut self, ask: Ask, action: Option<G::Action>, cx: &mut Context) {
        self.errands.add(ask, action, cx.now);
        self.foresee();
        self.update(cx);
    }

    fn say(&self, kind: OfferKind, say: Say) -> Ask {
        let game = self.game.id.clone();
        match kind {
            OfferKind::Draw => Ask::Draw { game, say },
            OfferKind::Takeback => Ask::Takeback { game, say },
            OfferKind::Rematch => Ask::Rematch { game, say },
        }
    }
}

impl<G: Playable> Session<G> for OnlineSession<G> {
    fn view(&self) -> &SeatView<G> {
        &self.view
    }

    fn allows(&self) -> Allowed {
        let (view, is_player) = (&self.confirmed, self.game.side.is_some());
        let play = is_player && !matches!(self.condition, Condition::Halted(_));
        Allowed {
            play,
            answer: play && self.view.proposal.is_some_and(|(_, asker)| view.viewer != Some(asker)),
            review: view.outcome.is_some(),
            abort: play && self.game.state.abort_in_ms.is_some() && self.game.terms.tournament.is_none(),
            takeback: (play && !self.game.terms.rated)
                .then(|| view.proposal.is_none() && view.plies.iter().any(|ply| view.viewer == Some(ply.side))),
            emotes: play.then_some(!self.is_muted),
            ..Allowed::default()
        }
    }

    fn title(&self) -> String {
        self.game.terms.title.clone()
    }

    fn name_of(&self, side: Side) -> String {
        name_of(&self.seated(side).player)
    }

    fn rating_of(&self, side: Side) -> Option<String> {
        let Seated { rating, rating_change, .. } = *self.seated(side);
        Some(rating_words(rating) + &rating_change.map(|change| format!(" {change:+}")).unwrap_or_default())
    }

    fn activity(&self) -> &'static str {
        if self.own_side() == Some(self.view.turn) { text!("common.your_turn") } else { text!("game.to_move") }
    }

    fn own_side(&self) -> Option<Side> {
        self.game.side
    }

    fn identity(&self) -> Option<String> {
        Some(IDENTITY.to_owned())
    }

    fn send(&mut self, command: Command<G::Action>, cx: &mut Context) {
        let (game, GameState { ply, offer, .. }) = (self.game.id.clone(), &self.game.state);
        let ask = match (command, offer) {
            (Command::Act(_), _) if self.errands.action().is_some() => return,
            (Command::Act(action), _) => {
                let written = self.confirmed.write(action);
                return self.run(Ask::Act { game, ply: *ply, action: written }, Some(action), cx);
            }
            (Command::AnswerPie { take_over }, _) => Ask::Pie { game, take: take_over },
            (Command::Resign, _) => Ask::Resign { game },
            (Command::Propose(Proposal::Draw), _) => self.say(OfferKind::Draw, Say::Offer),
            (Command::Propose(Proposal::Takeback), _) => self.say(OfferKind::Takeback, Say::Offer),
            (Command::Accept, Some(offer)) => self.say(offer.kind, Say::Accept),
            (Command::Decline, Some(offer)) => self.say(offer.kind, Say::Decline),
            (Command::Accept | Command::Decline, None) => return,
        };
        self.run(ask, None, cx);
    }

    fn prompt(&self) -> Option<Prompt> {
        self.rematch_tool().map(Prompt::Onward).or_else(|| self.claim())
    }

    fn trouble(&self) -> Option<Card> {
        self.about_the_connection()
    }

    fn remark(&self) -> Option<Card> {
        self.about_the_game()
    }

    fn options(&self) -> Vec<(Label<'static>, &'static str, Step)> {
        let profile =
            |side, label| (!self.seated(side).player.name.is_empty()).then_some((label, "person", Step::Profile(side)));
        let is_asked_again = self
            .game
            .state
            .offer
            .is_some_and(|offer| offer.kind == OfferKind::Rematch && self.game.side == Some(!offer.by));
        let decline =
            is_asked_again.then_some((label!("online.decline_rematch"), "close", Step::Rematch(Say::Decline)));
        let profiles = match self.own_side() {
            Some(side) => [profile(!side, label!("online.opponents_profile")), None],
            None => [
                profile(Side::White, label!("online.whites_profile")),
                profile(Side::Black, label!("online.blacks_profile")),
            ],
        };
        let is_worth_sharing = self.confirmed.outcome.is_some_and(|outcome| outcome.reason != Reason::Aborted);
        decline
            .into_iter()
            .chain(is_worth_sharing.then(replay::share_option))
            .chain(profiles.into_iter().flatten())
            .collect()
    }

    fn take_step(&mut self, step: Step, cx: &mut Context) {
        let game = self.game.id.clone();
        match (step, &self.game.state.rematch) {
            (Step::Abort, _) => self.run(Ask::Abort { game }, None, cx),
            (Step::GoOn, _) => {
                if let Some(fixture) = &self.game.terms.tournament {
                    cx.close();
                    cx.go_online(Place::Link(Link::here("tournament", &fixture.id)));
                }
            }
            (Step::Claim, _) => self.run(Ask::Claim { game }, None, cx),
            (Step::Rematch(_), Some(next)) => cx.go_online(Place::Game(next.clone())),
            (Step::Rematch(say), None) => self.run(self.say(OfferKind::Rematch, say), None, cx),
            (Step::Emote(emote), _) => self.run(Ask::Emote { game, emote }, None, cx),
            (Step::HearEmotes(hears), _) => {
                self.is_muted = cx.store.update(|memory: &mut Memory| memory.is_muted = !hears).is_muted;
            }
            (Step::ShareReplay, _) => replay::share(self, replay::link_to(&self.game, cx), cx),
            (Step::Profile(side), _) => cx.go_online(Place::Profile(self.seated(side).player.id.clone())),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let news = self.interest.take_news();
        if !news.is_empty() {
            news.into_iter().for_each(|(at, news)| self.hear(news, at, cx));
            self.foresee();
        }
        let standing = self.interest.standing();
        let is_in_step = standing == Standing::Granted && cx.online.condition() == Condition::Connected;
        self.now = cx.now;
        self.condition = match standing {
            Standing::Refused(failure) => Condition::Halted(failure),
            _ => cx.online.condition(),
        };
        if is_in_step {
            self.in_step_at = cx.now;
            self.errands.send(&mut cx.online, cx.now);
        }
        self.run_clocks();
        if let Some(wait) = self.seconds_to_next_remark(is_in_step) {
            cx.wake_by(cx.now + wait);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.in_step_at = cx.now;
        self.update(cx);
    }
}
