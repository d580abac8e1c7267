//! A match on this device: against the computer, or between two people who share it.

use std::rc::Rc;
use std::time::Duration;

use super::coaching::{self, Warning};
use super::computer::Turn;
use super::hand_over::HandOver;
use super::{Allowed, Prompt, Session, Step, tell_refusal};
use crate::app::kit::context::Context;
use crate::app::saves::games::{Details, Slot};
use crate::app::saves::journal;
use crate::app::table::Tool;
use crate::app::variants::{Advice, Playable};
use crate::core::play::{Command, Match, Proposal, Seat, SeatView, Secrecy};
use crate::core::rivals::Rival;
use crate::core::search::Task;
use crate::core::{Player, Record, Side};
use crate::strings::side_name;
use crate::ui::Icon;

/// A running clock is saved this often, so a crash gives back no more than that.
const SAVE_EVERY_SECONDS: f64 = 5.0;

/// Whoever opened a game for a purpose of their own, such as a step of the story.
pub(in crate::app) trait Opener {
    fn hear_ending(&self, player_won: bool, cx: &mut Context);

    /// The player has won, and the game's screen has closed.
    fn go_on(&self, cx: &mut Context);
}

pub(in crate::app) struct DeviceSession<G: Playable> {
    game: Match<G>,
    view: SeatView<G>,
    slot: Slot,
    saved_at: f64,
    opener: Option<Rc<dyn Opener>>,
    /// The computer's turn in progress. Every change to the game drops it.
    computers_turn: Option<Turn<G>>,
    /// In a game whose two players must not see each other's pieces.
    hand_over: Option<HandOver>,
    is_in_sight: bool,
}

impl<G: Playable> DeviceSession<G> {
    /// Starts a game, or takes one up from a file.
    pub fn new(mut record: Record<G>, details: Details, cx: &mut Context) -> DeviceSession<G> {
        if record.seed == 0 {
            record.seed = cx.random.next_u64();
        }
        let details = Details { title: record.timeline.rules().title(), ..details };
        let mut session = DeviceSession::in_slot(record, Slot::new(details, cx));
        if session.slot.details.is_pasted {
            session.save(cx);
        }
        session
    }

    pub fn in_slot(record: Record<G>, slot: Slot) -> DeviceSession<G> {
        let is_handed_over = record.timeline.rules().secrecy() == Secrecy::Pieces && sole_human(&record).is_none();
        let game = Match::new(record);
        let mut session = DeviceSession {
            view: game.view(None),
            game,
            slot,
            saved_at: 0.0,
            opener: None,
            computers_turn: None,
            hand_over: is_handed_over.then(HandOver::default),
            is_in_sight: false,
        };
        session.view = session.game.view(session.viewer());
        session
    }

    pub fn opened_by(self, opener: Option<Rc<dyn Opener>>) -> DeviceSession<G> {
        DeviceSession { opener, ..self }
    }

    fn turn(&self) -> Side {
        self.game.timeline().side_to_move()
    }

    fn hand_over_in_play(&self) -> Option<&HandOver> {
        self.hand_over.as_ref().filter(|_| self.game.outcome().is_none())
    }

    fn awaits_hand_over(&self) -> bool {
        self.hand_over_in_play().is_some_and(|hand_over| hand_over.is_due(self.turn()))
    }

    /// The side of the person who is using the device, unless it is being passed.
    fn viewer(&self) -> Option<Side> {
        self.hand_over_in_play().map_or(self.own_side().or(Some(self.turn())), |hand_over| hand_over.holder)
    }

    fn apply(&mut self, seat: Seat, command: Command<G::Action>, cx: &mut Context) {
        self.pass_time(cx);
        match self.game.apply(seat, command, moment(cx)) {
            Ok(()) => self.changed(cx),
            Err(refused) => tell_refusal(&refused, cx),
        }
    }

    /// Follows every change to the game.
    fn changed(&mut self, cx: &mut Context) {
        self.computers_turn = None;
        // First, so that no game is ever saved as ended without its opener knowing.
        if let Some((opener, outcome)) = self.opener.as_ref().zip(self.game.outcome()) {
            opener.hear_ending(outcome.winner.is_some() && outcome.winner == self.own_side(), cx);
        }
        if let Some(player) = self.own_side().filter(|_| self.slot.details.is_on_ladder) {
            coaching::rate(self.game.record(), player, cx);
        }
        self.save(cx);
        journal::hear_ending(self.game.record(), &self.slot.details, cx);
        self.refresh(cx);
    }

    fn save(&mut self, cx: &mut Context) {
        self.saved_at = cx.now;
        self.slot.save(self.game.record(), cx);
    }

    /// Time runs only while the player to move can see the board.
    fn refresh(&mut self, cx: &mut Context) {
        match self.is_in_sight && !self.awaits_hand_over() {
            true => self.game.resume(moment(cx)),
            false => self.game.pause(moment(cx)),
        }
        self.view = self.game.view(self.viewer());
        // The app switcher may take its picture after a pause has begun.
        if let Some(hand_over) = self.hand_over.as_mut().filter(|_| !cx.is_paused) {
            hand_over.tell_platform(self.is_in_sight && self.view.is_fogged() && self.view.viewer.is_some(), cx);
        }
        cx.wake_by(cx.now);
    }

    fn pass_time(&mut self, cx: &mut Context) {
        let was_over = self.game.outcome().is_some();
        self.game.advance(moment(cx));
        self.view.times = self.game.times();
        if self.game.outcome().is_some() && !was_over {
            self.changed(cx);
        }
    }

    fn run_computer(&mut self, cx: &mut Context) {
        let Player::Computer(level) = self.game.record().player(self.turn()) else { return };
        if self.game.outcome().is_none()
            && let Some(command) =
                self.computers_turn.get_or_insert_with(|| Turn::new(self.game.record(), level, cx)).think(cx)
        {
            self.apply(self.game.seat_to_move(), command, cx);
        }
    }

    /// How many actions stay after Undo. An ending off the board is taken back by itself.
    fn undo_point(&self) -> Option<usize> {
        let played = self.game.timeline().plies().len();
        let is_human = |seat| self.game.record().player(self.game.side_of(seat)) == Player::Human;
        match self.game.outcome() {
            Some(outcome) if outcome.reason.is_off_the_board() => Some(played),
            _ => (0..played).rfind(|&index| is_human(self.game.author_of(index))),
        }
    }
}

impl<G: Playable> Session<G> for DeviceSession<G> {
    fn view(&self) -> &SeatView<G> {
        &self.view
    }

    fn allows(&self) -> Allowed {
        let (details, is_over) = (&self.slot.details, self.view.outcome.is_some());
        let is_open_table = self.own_side().is_none() && self.hand_over.is_none();
        let has_a_person = self.view.viewer.is_some_and(|side| self.game.record().player(side) == Player::Human);
        let play = has_a_person && !self.awaits_hand_over();
        Allowed {
            play,
            answer: self
                .view
                .proposal
                .is_some_and(|(_, asker)| is_open_table || (play && self.view.viewer != Some(asker))),
            undo: self.hand_over.is_none().then(|| self.undo_point().is_some()),
            coach: true,
            review: is_over || details.is_pasted,
            rematch: true,
            across_table: is_open_table.then_some(details.across_table),
            is_overheard: self.hand_over_in_play().is_some(),
            ..Allowed::default()
        }
    }

    fn title(&self) -> String {
        let details = &self.slot.details;
        details.origin.as_ref().map_or(&details.title, |origin| &origin.title).clone()
    }

    fn is_name_given(&self, side: Side) -> bool {
        self.game.record().name_of(side).is_some()
    }

    fn name_of(&self, side: Side) -> String {
        let record = self.game.record();
        let story_name = || self.slot.details.origin.as_ref()?.opponent.clone();
        match (record.player(side), record.name_of(side)) {
            (Player::Computer(level), _) => {
                let name = story_name().or(record.rival.map(|rival| rival.name.clone()));
                name.unwrap_or_else(|| text!("game.computer_level", level))
            }
            (_, Some(name)) => name.to_owned(),
            _ if self.own_side().is_some() => text!("game.you").to_owned(),
            _ => side_name(side).to_owned(),
        }
    }

    fn activity(&self) -> &'static str {
        match self.game.record().player(self.turn()) {
            Player::Computer(_) => text!("game.thinking"),
            _ if self.awaits_hand_over() => text!("common.next"),
            _ => text!("common.your_turn"),
        }
    }

    fn own_side(&self) -> Option<Side> {
        sole_human(self.game.record())
    }

    fn bottom(&self) -> Side {
        let holder = self.hand_over.as_ref().and_then(|hand_over| hand_over.holder);
        self.own_side().or(holder).unwrap_or(self.game.side_of(Seat::First))
    }

    fn send(&mut self, command: Command<G::Action>, cx: &mut Context) {
        let side = match (command, self.view.proposal) {
            (Command::Accept | Command::Decline, Some((_, asker))) => !asker,
            _ => self.view.viewer.unwrap_or(self.turn()),
        };
        let seat = self.game.seat_of(side);
        let asks_computer = command == Command::Propose(Proposal::Draw) && self.own_side().is_some();
        if asks_computer && !G::takes_draw(self.game.timeline(), !side) {
            return cx.notify(text!("game.computer_declines_draw"));
        }
        self.apply(seat, command, cx);
        if asks_computer && self.game.proposal().is_some() {
            self.apply(!seat, Command::Accept, cx);
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        let has_won = self.view.outcome.is_some_and(|outcome| outcome.winner == self.own_side());
        if has_won && self.opener.is_some() {
            return Some(Prompt::Onward(Tool::primary(label!("common.continue"), Icon("play"), Step::GoOn)));
        }
        self.hand_over_in_play()?.prompt(self.turn())
    }

    fn take_step(&mut self, step: Step, cx: &mut Context) {
        match step {
            Step::Undo => {
                let Some(count) = self.undo_point() else { return };
                self.game = self.game.branch(count);
                if self.own_side().is_some() {
                    self.game.mark_aided();
                }
                self.changed(cx);
            }
            Step::FaceAcrossTable(faces) => {
                self.slot.details.across_table = faces;
                self.save(cx);
            }
            Step::HandOver | Step::Uncover => {
                let holder = (step == Step::Uncover).then(|| self.turn());
                self.hand_over.iter_mut().for_each(|hand_over| hand_over.holder = holder);
                self.refresh(cx);
            }
            Step::GoOn => {
                cx.close();
                self.opener.iter().for_each(|opener| opener.go_on(cx));
            }
            _ => {}
        }
    }

    fn hint(&self) -> Option<Task<Advice>> {
        G::hint(self.game.timeline())
    }

    fn warning(&self, action: G::Action) -> Option<Warning<G::Action>> {
        self.own_side().and_then(|_| coaching::warning(self.game.timeline(), action))
    }

    fn mark_aided(&mut self, cx: &mut Context) {
        if self.own_side().is_some() && self.game.mark_aided() {
            self.save(cx);
        }
    }

    fn is_aided(&self) -> bool {
        self.game.record().is_aided
    }

    fn rival(&self) -> Option<&'static Rival> {
        self.game.record().rival
    }

    /// Unless someone opened the game for a purpose, the players change colours.
    fn rematch(&mut self, cx: &mut Context) -> Option<Box<dyn Session<G>>> {
        let mut record = self.game.again(cx.random.next_u64());
        if self.slot.details.origin.is_none() {
            std::mem::swap(&mut record.white, &mut record.black);
        }
        let details = Details { is_pasted: false, ..self.slot.details.clone() };
        Some(Box::new(DeviceSession::new(record, details, cx).opened_by(self.opener.clone())))
    }

    fn update(&mut self, cx: &mut Context) {
        self.pass_time(cx);
        self.run_computer(cx);
        if self.view.times.is_running && cx.now > self.saved_at + SAVE_EVERY_SECONDS {
            self.save(cx);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.pass_time(cx);
        if self.game.deadline().is_some() {
            self.save(cx);
        }
        self.is_in_sight = false;
        // Whoever comes back to the app may be the other player.
        let is_put_down = cx.is_paused && self.game.outcome().is_none();
        self.hand_over.iter_mut().filter(|_| is_put_down).for_each(|hand_over| hand_over.holder = None);
        self.refresh(cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        self.is_in_sight = !cx.is_paused;
        self.refresh(cx);
    }
}

fn moment(cx: &Context) -> Duration {
    Duration::from_secs_f64(cx.now.max(0.0))
}

/// The player's side, in a game against the computer.
fn sole_human<G: Playable>(record: &Record<G>) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| record.player(side) == Player::Human && record.player(!side) != Player::Human)
}
