//! A whole game, against the computer or between two people.

mod coach;
mod dialogs;
mod hand_over;
mod opponent;
mod reopen;
mod view;

use std::time::Duration;

use crate::app::variants::Playable;
pub(in crate::app) use reopen::open;

use crate::app::host::{Request, Sound};
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::games::{Details, Slot};
use crate::app::screens::review::ReviewScreen;
use crate::app::screens::story;
use crate::app::table::{Play, Wish};
use crate::core::{Pie, Player, Record, Side, Timeline};
use crate::ui::Ui;
use coach::Hint;
use dialogs::Question;
use opponent::{Decision, Opponent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Undo,
    Hint,
    Flip,
    Review,
    AskToResign,
    Resign,
    OfferDraw,
    AgreeDraw,
    HandOver,
    Rematch,
    AnswerPie { take_over: bool },
    Options,
    Copy,
    CopyPosition,
    Rules,
    Leave,
}

pub(in crate::app) struct Contest<G: Playable> {
    record: Record<G>,
    slot: Slot,
    play: Play<G>,
    /// The computer's turn in progress. Every change to the game drops it.
    opponent: Option<Opponent<G>>,
    hint: Option<Hint>,
    question: Option<Question>,
    /// Who has the device, in a game whose two players must not see each other's pieces.
    holder: Option<Side>,
    /// When the turn timer was last advanced, while it runs.
    timed_until: Option<f64>,
    /// The result's sound, and when it is due: after the last action's own.
    fanfare: Option<(Sound, f64)>,
}

impl<G: Playable> Contest<G> {
    /// Starts a game, or takes one up from a file. It is first saved when something happens in it.
    pub fn new(mut record: Record<G>, details: Details, cx: &mut Context) -> Contest<G> {
        if record.seed == 0 {
            record.seed = cx.random.next_u64();
        }
        let details = Details { title: record.timeline.rules().title(), ..details };
        Contest::in_slot(record, Slot::new(details, cx))
    }

    pub fn in_slot(record: Record<G>, slot: Slot) -> Contest<G> {
        let play = Play::new(&record.timeline, sole_human(&record).unwrap_or(Side::White));
        Contest {
            record,
            slot,
            play,
            opponent: None,
            hint: None,
            question: None,
            holder: None,
            timed_until: None,
            fanfare: None,
        }
    }

    fn timeline(&self) -> &Timeline<G> {
        &self.record.timeline
    }

    fn act(&mut self, action: G::Action, cx: &mut Context) {
        self.record.answer_pie(false);
        match self.record.timeline.play(action) {
            Ok(_) => self.changed(cx),
            Err(error) => cx.notify(text!("game.that_cannot_be_played", error = error.to_string())),
        }
    }

    /// Follows every change to the game.
    fn changed(&mut self, cx: &mut Context) {
        self.opponent = None;
        self.hint = None;
        self.fanfare = None;
        self.timed_until = self.timed_until.map(|_| cx.now);
        self.slot.save(&self.record, cx);
        let Some(outcome) = self.timeline().outcome() else { return };
        self.question = None;
        let human_won = outcome.winner.is_some_and(|winner| self.record.player(winner) == Player::Human);
        let sound = match outcome.winner {
            None => Sound::Draw,
            Some(_) if human_won => Sound::Win,
            Some(_) => Sound::Loss,
        };
        self.fanfare = Some((sound, cx.now + 0.3));
        if let Some(origin) = &self.slot.details.origin {
            story::match_ended(cx, origin, human_won);
        }
    }

    /// How many actions stay when the latest one by a person is taken back.
    fn undo_point(&self) -> Option<usize> {
        self.timeline().plies().iter().enumerate().rposition(|(index, ply)| {
            // After a takeover, White's first action was played by the one who now has Black.
            let side = if index == 0 && self.record.pie == Pie::Taken { !ply.side } else { ply.side };
            self.record.player(side) == Player::Human
        })
    }

    /// Makes a change after which the player may have the other colour, and turns the board to suit.
    fn reseat(&mut self, cx: &mut Context, change: impl FnOnce(&mut Record<G>)) {
        let was_taken = self.record.pie == Pie::Taken;
        change(&mut self.record);
        if was_taken != (self.record.pie == Pie::Taken) {
            self.play.bottom = !self.play.bottom;
        }
        self.play.forget_input();
        self.changed(cx);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Undo => {
                if let Some(count) = self.undo_point() {
                    self.reseat(cx, |record| record.rewind_to(count));
                }
            }
            Command::Hint => {
                self.play.look_at(self.timeline().plies().len());
                self.hint =
                    self.hint.take().map(Hint::next_stage).or_else(|| G::hint(self.timeline()).map(Hint::Searching));
            }
            Command::Review => cx.open(ReviewScreen::new(self.record.clone(), self.play.bottom)),
            Command::Flip => self.play.bottom = !self.play.bottom,
            Command::AskToResign => self.question = Some(Question::resign(self.player_at_hand())),
            Command::Resign => {
                self.record.timeline.resign(self.player_at_hand());
                self.play.forget_input();
                self.changed(cx);
            }
            Command::OfferDraw => match sole_human(&self.record) {
                None => self.question = Some(Question::draw(self.player_at_hand())),
                Some(human) if G::takes_draw(self.timeline(), !human) => self.obey(Command::AgreeDraw, cx),
                Some(_) => cx.notify(text!("game.computer_declines_draw")),
            },
            Command::AgreeDraw => {
                self.record.timeline.agree_draw();
                self.play.forget_input();
                self.changed(cx);
            }
            Command::HandOver => self.holder = None,
            Command::Rematch => self.rematch(cx),
            Command::AnswerPie { take_over } => self.reseat(cx, |record| record.answer_pie(take_over)),
            Command::Options => self.question = Some(Question::options()),
            Command::Copy => {
                cx.request(Request::Copy(G::as_text(&self.record)));
                cx.notify(text!("game.game_was_copied"));
            }
            Command::CopyPosition => {
                let shown = self.timeline().position_after(self.play.shown(self.timeline()));
                cx.request(Request::Copy(self.timeline().rules().write_position(shown)));
                cx.notify(text!("game.position_was_copied"));
            }
            Command::Rules => G::open_rules(self.timeline().rules(), cx),
            Command::Leave => cx.close(),
        }
    }

    /// The side of the person who is using the device.
    fn player_at_hand(&self) -> Side {
        sole_human(&self.record).or(self.holder).unwrap_or(self.timeline().side_to_move())
    }

    /// The same game again. Outside the story, the players change colours.
    fn rematch(&self, cx: &mut Context) {
        let mut record = self.record.clone();
        record.rewind_to(0);
        record.seed = cx.random.next_u64();
        let rules = record.timeline.rules().clone();
        let start = record.timeline.position_after(0).clone();
        let is_usual_start = start == rules.seeded_start(self.record.seed);
        let start = if is_usual_start { rules.seeded_start(record.seed) } else { start };
        record.timeline = Timeline::from_position(rules, start);
        if self.slot.details.origin.is_none() {
            std::mem::swap(&mut record.white, &mut record.black);
        }
        let rematch = Contest::new(record, self.slot.details.clone(), cx);
        cx.replace(rematch);
    }

    fn run_timer(&mut self, cx: &mut Context) {
        let Some(since) = self.timed_until.filter(|_| self.timeline().outcome().is_none()) else { return };
        self.timed_until = Some(cx.now);
        // The computer's pause is there for the player's sake, so it is not held against the computer.
        if self.record.player(self.timeline().side_to_move()) != Player::Human {
            return;
        }
        self.record.timeline.pass_time(Duration::from_secs_f64((cx.now - since).max(0.0)));
        match self.timeline().time_left() {
            Some(Duration::ZERO) => self.changed(cx),
            Some(left) => cx.wake_by(cx.now + f64::from(left.subsec_millis() + 1) / 1000.0),
            None => {}
        }
    }

    fn run_opponent(&mut self, cx: &mut Context) {
        let Player::Computer(level) = self.record.player(self.timeline().side_to_move()) else { return };
        if self.timeline().outcome().is_some() {
            return;
        }
        let opponent = self.opponent.get_or_insert_with(|| Opponent::new(&self.record, level, cx));
        match opponent.think(cx) {
            Some(Decision::Act(action)) => self.act(action, cx),
            Some(Decision::AnswerPie { take_over }) => self.obey(Command::AnswerPie { take_over }, cx),
            None => return,
        }
        // It may be the computer's turn still.
        cx.wake_by(cx.now);
    }
}

/// The player's side, in a game against the computer.
fn sole_human<G: Playable>(record: &Record<G>) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| record.player(side) == Player::Human && record.player(!side) != Player::Human)
}

impl<G: Playable> Screen for Contest<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.cover_board(ui, cx) {
            return;
        }
        let spec = self.spec(cx);
        match self.play.show(ui, cx, &self.record.timeline, spec) {
            Some(Wish::Act(action)) => self.act(action, cx),
            Some(Wish::Command(command)) => self.obey(command, cx),
            Some(Wish::Leave) => cx.close(),
            None => {}
        }
        if let Some(command) = self.ask(ui, cx) {
            self.obey(command, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.run_timer(cx);
        self.run_opponent(cx);
        if let Some(hint) = &mut self.hint {
            hint.update(cx);
        }
        if let Some((sound, _)) = self.fanfare.take_if(|(_, due)| *due <= cx.now) {
            cx.play_sound(sound);
        }
        if let Some((_, due)) = self.fanfare {
            cx.wake_by(due);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.run_timer(cx);
        if self.timed_until.take().is_some() && self.timeline().outcome().is_none() {
            self.slot.save(&self.record, cx);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.timed_until = self.timeline().time_left().filter(|_| !cx.is_paused).map(|_| cx.now);
        cx.wake_by(cx.now);
    }
}
