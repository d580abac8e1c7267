//! A match with a friend who is far away: each acts, and sends the other a link that holds the whole game.

use std::time::Duration;

use super::{Allowed, Prompt, Session, Step, tell_refusal};
use crate::app::host::Request;
use crate::app::kit::context::Context;
use crate::app::saves::games::{self, Correspondence, Details, Slot};
use crate::app::table::{Card, Mood, Tool};
use crate::app::variants::Playable;
use crate::core::play::{Command, Letter, Match, Proposal, Seat, SeatView, Secrecy, Times, Unwanted};
use crate::core::random::scramble;
use crate::core::{Pie, Record, Side};
use crate::ui::Icon;

pub(in crate::app) struct LinkSession<G: Playable> {
    game: Match<G>,
    view: SeatView<G>,
    post: Correspondence,
    id: u64,
}

/// Why these rules cannot be played by link, if they cannot.
pub(in crate::app) fn obstacle<G: Playable>(rules: &G) -> Option<&'static str> {
    match rules.secrecy() {
        Secrecy::None => None,
        Secrecy::Chance => Some(text!("link.boxes_are_secret")),
        Secrecy::Pieces => Some(text!("link.fog_is_secret")),
    }
}

/// A game that a letter has opened.
pub(in crate::app) struct Delivery<G: Playable> {
    pub session: LinkSession<G>,
    /// Whether the letter brought anything that the player has not seen.
    pub is_news: bool,
}

impl<G: Playable> LinkSession<G> {
    pub fn start(record: Record<G>, seat: Seat, cx: &mut Context) -> LinkSession<G> {
        LinkSession::begin(cx.random.next_u64(), record, seat, cx)
    }

    fn begin(id: u64, record: Record<G>, seat: Seat, cx: &mut Context) -> LinkSession<G> {
        let mut session = LinkSession::of(id, Match::new(record), Correspondence::new(seat));
        // White's game is first kept when White acts; Black's link is an invitation.
        if seat != session.game.seat_to_move() {
            session.post.is_owed = true;
            session.save(cx);
        }
        session
    }

    fn of(id: u64, game: Match<G>, post: Correspondence) -> LinkSession<G> {
        LinkSession { view: view_of(&game, post.seat), game, post, id }
    }

    /// The game as it is stored under this key now, whichever window played it last.
    pub fn find(key: &str, cx: &mut Context) -> Option<LinkSession<G>> {
        let id = u64::from_str_radix(key.strip_prefix("link-")?, 16).ok()?;
        let stored = games::find(&mut cx.store, key)?;
        Some(LinkSession::of(id, Match::new(stored.replay().ok()?), stored.details.link?))
    }

    /// Takes in a letter, or says in words why not. A game that is new here gives the reader the other seat.
    pub fn receive(letter: Letter<G>, cx: &mut Context) -> Result<Delivery<G>, &'static str> {
        let known = LinkSession::<G>::find(&key_of(letter.id), cx);
        let (game, seat) = match known {
            // Such as a game of the other kind, under the same id.
            None if games::find(&mut cx.store, &key_of(letter.id)).is_some() => {
                return Err(text!("link.changes_earlier"));
            }
            None => (letter.game, !letter.sender),
            Some(known) => match known.game.after_letter(&letter, known.post.seat) {
                Ok(game) => (game, known.post.seat),
                Err(unwanted) => return known.turn_away(unwanted, cx),
            },
        };
        let post = Correspondence { shared: game.timeline().plies().len(), ..Correspondence::new(seat) };
        let mut session = LinkSession::of(letter.id, game, post);
        session.save(cx);
        Ok(Delivery { session, is_news: true })
    }

    fn turn_away(self, unwanted: Unwanted, cx: &mut Context) -> Result<Delivery<G>, &'static str> {
        match unwanted {
            Unwanted::ChangesEarlierActions => return Err(text!("link.changes_earlier")),
            Unwanted::ActsForReader => return Err(text!("link.acts_for_you")),
            Unwanted::Stale => cx.notify(text!("link.old_link")),
            Unwanted::Own => cx.notify(text!("link.own_link")),
            Unwanted::NothingNew => {}
        }
        Ok(Delivery { session: self, is_news: false })
    }

    fn reload(&mut self, cx: &mut Context) {
        if let Some(stored) = LinkSession::find(&key_of(self.id), cx) {
            *self = stored;
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.post.is_my_turn = self.game.outcome().is_none() && self.game.seat_to_move() == self.post.seat;
        self.post.side = self.game.side_of(self.post.seat);
        self.view = view_of(&self.game, self.post.seat);
        let details = Details { title: self.title(), link: Some(self.post), ..Details::default() };
        Slot::fixed(&key_of(self.id), details, cx).save(self.game.record(), cx);
    }

    /// An action can be taken back for as long as no link has carried it.
    fn undo_point(&self) -> Option<usize> {
        let latest = self.game.latest_action_of(self.post.seat);
        latest.filter(|&index| index >= self.post.shared && self.game.outcome().is_none())
    }

    fn send_link(&mut self, cx: &mut Context) {
        let Some(code) = Letter::write(self.id, self.post.seat, self.game.record()) else {
            return cx.alert(text!("link.too_long"), text!("link.too_long_detail"));
        };
        let title = self.title();
        let message = match (self.view.outcome, self.view.plies.len()) {
            (Some(_), _) => text!("link.our_game_is_over", title),
            (None, 0 | 1) => text!("link.play_with_me", title),
            _ => text!("link.your_turn_in", title),
        };
        cx.request(Request::Share { message, code });
        (self.post.is_owed, self.post.shared) = (false, self.view.plies.len());
        self.save(cx);
    }

    fn about_the_post(&self) -> Prompt {
        let paste = Tool::plain(label!("link.paste_answer"), Icon("paste"), Step::PasteLink);
        if !self.post.is_owed {
            let card = Card::new(Icon("history"), text!("link.waiting"), text!("link.open_their_link"));
            return Prompt::Only(
                card,
                vec![Tool::plain(label!("link.send_again"), Icon("share"), Step::SendLink), paste],
            );
        }
        let body = match (self.view.plies.len(), self.view.pie, self.view.proposal) {
            (0, ..) => text!("link.they_move_first"),
            (1, Pie::Taken, _) => text!("link.tell_takeover"),
            (.., Some((Proposal::Draw, _))) => text!("link.it_carries_offer"),
            _ => text!("link.any_chat_will_do"),
        };
        let undo = self.undo_point().map(|_| Tool::plain(label!("common.undo"), Icon("undo"), Step::Undo));
        let card = Card::new(Icon("share"), text!("link.now_send_it"), body).mood(Mood::Good);
        Prompt::Only(card, undo.into_iter().chain([send_tool()]).collect())
    }
}

impl<G: Playable> Session<G> for LinkSession<G> {
    fn view(&self) -> &SeatView<G> {
        &self.view
    }

    fn allows(&self) -> Allowed {
        Allowed {
            play: true,
            answer: self.view.proposal.is_some_and(|(_, asker)| self.view.viewer != Some(asker)),
            review: self.view.outcome.is_some(),
            rematch: true,
            ..Allowed::default()
        }
    }

    fn title(&self) -> String {
        self.view.rules.title()
    }

    fn name_of(&self, side: Side) -> String {
        if self.own_side() == Some(side) { text!("game.you") } else { text!("link.your_friend") }.to_owned()
    }

    fn activity(&self) -> &'static str {
        if self.own_side() == Some(self.view.turn) { text!("common.your_turn") } else { text!("game.to_move") }
    }

    fn own_side(&self) -> Option<Side> {
        self.view.viewer
    }

    fn identity(&self) -> Option<String> {
        Some(key_of(self.id))
    }

    fn send(&mut self, command: Command<G::Action>, cx: &mut Context) {
        let shown = self.view.plies.len();
        self.reload(cx);
        if self.view.plies.len() != shown {
            return cx.notify(text!("link.moved_on_elsewhere"));
        }
        match self.game.apply(self.post.seat, command, Duration::ZERO) {
            Ok(()) => {
                self.post.is_owed |= command != Command::Decline;
                self.save(cx);
            }
            Err(refused) => tell_refusal(&refused, cx),
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        match self.view.outcome {
            Some(_) => self.post.is_owed.then(|| Prompt::Onward(send_tool())),
            None => (self.own_side() != Some(self.view.turn)).then(|| self.about_the_post()),
        }
    }

    fn take_step(&mut self, step: Step, cx: &mut Context) {
        self.reload(cx);
        match step {
            Step::SendLink => self.send_link(cx),
            Step::PasteLink => cx.request(Request::Paste),
            Step::Undo => {
                let Some(count) = self.undo_point() else { return };
                self.game = self.game.branch(count);
                self.save(cx);
            }
            _ => {}
        }
    }

    /// Its id follows from this game's, so two players who both ask for a rematch make one game.
    fn rematch(&mut self, cx: &mut Context) -> Option<Box<dyn Session<G>>> {
        let id = scramble(self.id);
        let next = LinkSession::find(&key_of(id), cx);
        Some(Box::new(next.unwrap_or_else(|| LinkSession::begin(id, self.game.again(0), !self.post.seat, cx))))
    }

    fn resume(&mut self, cx: &mut Context) {
        self.reload(cx);
    }
}

fn send_tool() -> Tool<Step> {
    Tool::primary(label!("link.send_link"), Icon("share"), Step::SendLink)
}

fn key_of(id: u64) -> String {
    format!("link-{id:016x}")
}

/// No time passes between letters, and nothing is queued: the answer comes to another window.
fn view_of<G: Playable>(game: &Match<G>, seat: Seat) -> SeatView<G> {
    SeatView { times: Times::default(), queueable: Vec::new(), ..game.view(Some(game.side_of(seat))) }
}
